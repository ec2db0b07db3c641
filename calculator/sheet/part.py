"""What a rule set supplies to the Sheet: `PART` in its sheet.py."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from calculator import registry
from calculator.hand.part import hand_parts
from calculator.pay.part import PayPart, pay_parts
from calculator.scoring.entries import Claim, Entry, Kong, Won
from calculator.scoring.game import Game
from calculator.scoring.referee import BaseReferee
from calculator.scoring.table import Position
from calculator.sheet.kinds import Kind, Seating
from calculator.sheet.win_kind import Usual
from calculator.web.api import Json
from calculator.web.caching import once_per_language
from calculator.web.fields import Number
from calculator.web.forms import TableForm
from calculator.web.text import Text

WINDS = (
    pgettext_lazy("sheet wind", "East"),
    pgettext_lazy("sheet wind", "South"),
    pgettext_lazy("sheet wind", "West"),
    pgettext_lazy("sheet wind", "North"),
)


class Words(NamedTuple):
    """What tables call things differs between rule sets, in Chinese above all."""

    win: Text
    winner: Text
    won_off: Text  # with {winner}, {discarder} and {value}
    wins: Text  # this and the next head a count of them
    deal_ins: Text
    false_win: Text
    results: Text = ""  # where a result is not the score itself
    value: Text = ""  # where it is more than one Pay parameter


def rounds_field() -> Number:
    hint = gettext_lazy("0: until you stop")
    brief = gettext_lazy("rounds: {}")
    return Number(gettext_lazy("Rounds"), 0, 99, hint=hint, brief=brief, style="wide")


class SheetPart(ABC):
    id: ClassVar[str]
    table_form: ClassVar[type[TableForm]]  # has a parameter for every table rule
    words: ClassVar[Words]
    # The Pay parameters that state a value: those behind "Other", and those always in view.
    spelled_values: ClassVar[tuple[str, ...]]
    extra_values: ClassVar[tuple[str, ...]] = ()
    counters: ClassVar[tuple[str, ...]] = ()  # what its referee may count, for the API
    grid_columns: ClassVar[int] = 6
    advice_styles: ClassVar[str] = ""  # a static file

    @cached_property
    def pay(self) -> PayPart[Any, Any]:
        return pay_parts()[self.id]

    @property
    def scores_tiles(self) -> bool:
        return self.id in hand_parts()

    @abstractmethod
    def referee(self, rules: Any) -> BaseReferee: ...

    @abstractmethod
    def usual(self, rules: Any) -> list[Usual]: ...

    @abstractmethod
    def kinds(self, seating: Seating) -> list[Kind]:
        """The win comes first."""

    def value_json(self, win: Any) -> Json:
        """The value as it was agreed, without what the game fills in."""
        extras = {name: getattr(win, name) for name in self.extra_values if getattr(win, name)}
        return {name: getattr(win, name) for name in self.spelled_values} | extras

    def value(self, win: Any, rules: Any) -> str:
        return self.pay.value(win)

    def situation_of(self, won: Won, claim: Claim[Any]) -> dict[str, bool]:
        """The Hand page's switches that the entry turns on."""
        return {}

    def as_the_tiles_say(self, won: Won, claim: Claim[Any], situation: Any) -> tuple[Won, Any]:
        """The entry and the claim, with whatever the scored hand's situation says of payments."""
        return won, claim

    def hand_name(self, position: Position) -> str:
        return _("Hand {number}").format(number=position.hands + 1)

    def remarks(self, game: Game, names: Sequence[str]) -> list[str]:
        """What else the table keeps count of, in words."""
        return []

    def advice(self, game: Game, rules: Any, names: Sequence[str]) -> str:
        """HTML for the players to study before the coming hand."""
        return ""

    # Where a hand has several events, each is recorded as it happens, as a piece of one entry.

    def pieces(self, entry: Entry) -> list[Entry | Kong]:
        return [entry]

    def joined(self, pieces: Sequence[Any]) -> Entry:
        entry: Entry = pieces[0]
        return entry

    def is_open(self, entry: Entry) -> bool:
        return False


@once_per_language
def _two_winds(round_wind: int, chair: int) -> str:
    deals = (
        pgettext("deal as a wind", "1"),
        pgettext("deal as a wind", "2"),
        pgettext("deal as a wind", "3"),
        pgettext("deal as a wind", "4"),
    )
    words = pgettext("deal as a wind", "{wind} {deal}")
    return words.format(wind=WINDS[round_wind], deal=deals[chair])


def two_winds(position: Position) -> str:
    """Chinese tables name the deal by a wind too, as in 東風南."""
    return _two_winds(position.round_wind, position.chair)


def wind_and_deal(position: Position) -> str:
    wind = WINDS[position.round_wind]
    return _("{wind} {deal}").format(wind=wind, deal=position.chair + 1)


def sheet_parts() -> dict[str, SheetPart]:
    return registry.parts("sheet", SheetPart)
