"""One change to a club, as the functions that make it see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import TypeVar

from django.db.models import Model, QuerySet
from django.utils.translation import gettext as _

from calculator.club.models import Club
from calculator.sheet import replies
from calculator.sheet.controls import Typed
from calculator.sheet.errors import SheetError
from calculator.sheet.keys import Links
from calculator.sheet.replies import Answer

Row = TypeVar("Row", bound=Model)
NEW_PERSON = "new"


class UnconfirmedError(Exception):
    """Nothing is saved until the question is answered."""

    def __init__(self, message: str, details: list[str], answers: list[Answer]) -> None:
        self.reply = replies.question(message, details, [Answer(_("Cancel"), None), *answers])


@dataclass(frozen=True)
class Change:
    club: Club  # locked, and saved afterwards
    links: Links
    typed: Typed
    id: str
    night: date  # when it was made, however long it waited in the outbox

    def text(self, name: str) -> str:
        return self.typed.get(name, "")

    def member(self, name: str) -> int:
        return self.club.roster.main(self.club.roster.read(self.text(name)))

    def confirm(self, name: str, message: str, details: list[str], label: str) -> None:
        if not self.text(name):
            raise UnconfirmedError(message, details, [Answer(label, {name: "1"})])

    def players(self, suffixes: list[str], before: Sequence[int] = ()) -> list[int]:
        """Each is chosen from the roster in `member<suffix>`, or is new and in `name<suffix>`.

        A form offers one spelling of each person. So that a merge can still be undone, they keep
        the spelling that they had `before` this correction, or else the one that was typed.
        """
        roster = self.club.roster
        players: list[int] = []
        for suffix in suffixes:
            chosen, name = self.typed.get(f"member{suffix}", NEW_PERSON), self.text(f"name{suffix}")
            player = roster.find_or_add(name) if chosen == NEW_PERSON else roster.read(chosen)
            spellings = roster.spellings(roster.main(player))
            preferred = (*before, roster.find(name), player)
            player = next(each for each in preferred if each is not None and each in spellings)
            if roster.main(player) in map(roster.main, players):
                message = _("{player} is named twice.").format(player=roster.name(player))
                raise SheetError("repeated_player", message)
            players.append(player)
        return players


def by_id(rows: QuerySet[Row], text: str) -> Row | None:
    is_id = text.isascii() and text.isdecimal() and len(text) < 10
    return rows.filter(pk=int(text)).first() if is_id else None
