"""The people on a sheet, and their names."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from django.utils.translation import gettext as _

from calculator.sheet import limits
from calculator.sheet.errors import SheetError

# Controls, and the marks that reverse the text after them.
_UNPRINTED = dict.fromkeys(
    [*range(32), *range(127, 160), *range(0x202A, 0x202F), *range(0x2066, 0x206A), 0x200B, 0xFEFF],
    " ",
)


class Person(NamedTuple):
    number: int  # what entries hold, and the index of every tuple that is by player
    id: str  # what forms hold: it is the same on a phone and on the server
    typed_name: str


def one_line(text: str) -> str:
    """As it was typed, bar its spacing."""
    return " ".join(unicodedata.normalize("NFC", text.translate(_UNPRINTED)).split())


def clean_name(text: str) -> str:
    if len(name := one_line(text[: limits.FIELD_LENGTH])) > limits.NAME_LENGTH:
        message = _("A name has at most {most} characters.").format(most=limits.NAME_LENGTH)
        raise SheetError("too_long", message)
    return name


def clean_title(text: str) -> str:
    if len(title := one_line(text[: limits.FIELD_LENGTH])) > limits.TITLE_LENGTH:
        message = _("A title has at most {most} characters.").format(most=limits.TITLE_LENGTH)
        raise SheetError("too_long", message)
    return title


def likeness(name: str) -> str:
    """The same for names that a reader would take for one: Ann, ann and Ａｎｎ."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(each for each in plain if unicodedata.category(each) not in ("Cf", "Zs"))


def check_unused(name: str, others: Iterable[str]) -> None:
    if name and likeness(name) in map(likeness, others):
        raise SheetError("same_name", _("Two players are called {name}.").format(name=name))


def default_name(number: int) -> str:
    """Short, so that five of them in a phone's width can still be told apart."""
    return _("P{number}").format(number=number + 1)


def shown_names(people: Sequence[Person], roster: Sequence[Person]) -> tuple[str, ...]:
    """By number. A blank name shows as a number, and no two on the roster show alike."""
    names = [person.typed_name or default_name(person.number) for person in people]
    taken: set[str] = set()
    for person in sorted(roster, key=lambda each: not each.typed_name):
        name = names[person.number]
        for copy in count(2):
            if likeness(names[person.number]) not in taken:
                break
            names[person.number] = f"{name} ({copy})"
        taken.add(likeness(names[person.number]))
    return tuple(names)


def name_of(player: int | None, names: Sequence[str]) -> str:
    if player is None:
        return _("The table")
    return names[player] if player < len(names) else default_name(player)
