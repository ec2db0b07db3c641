"""An answer as the page shows it (templates/endgame/answer.html). Each rule set fills these in."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from django.utils.translation import gettext as _

from calculator.scoring.payment import Amount
from calculator.web.text import Text, with_minus


class Figure(NamedTuple):
    """One of the headline's cells."""

    label: Text
    value: Text
    note: str = ""
    style: str = ""  # classes in endgame.css


class Detail(NamedTuple):
    """One way of winning, in full."""

    way: Text
    hand: str
    outcome: str  # the scores or the result afterwards
    warning: str = ""
    alternatives: Sequence[str] = ()


class Cell(NamedTuple):
    text: Text
    notes: Sequence[str] = ()
    style: str = ""


class Ledger(NamedTuple):
    """A table of figures. Each row is a heading and its cells; `columns` heads all of them."""

    rows: Sequence[tuple[Text, Sequence[Cell]]]
    columns: Sequence[Text] = ()
    caption: str = ""
    note: str = ""


class Display(NamedTuple):
    title: str
    line: str  # the whole answer, for a chat
    figures: Sequence[Figure]
    details: Sequence[Detail] = ()
    ledgers: Sequence[Ledger] = ()
    notice: str = ""
    badge: str = ""  # draws attention to the notice


class Answer(Protocol):
    def json(self) -> Mapping[str, object]: ...

    def display(self, names: Sequence[Text]) -> Display: ...


def answer_line(title: str, parts: Sequence[str]) -> str:
    if not parts:
        return title
    return _("{question}: {answer}").format(question=title, answer=" · ".join(parts))


def needs_title(name: Text, place: Text) -> str:
    return _("{seat} needs, for {place}").format(seat=name, place=place)


def listed_scores(scores: Sequence[Amount]) -> str:
    return " / ".join(map(with_minus, scores))
