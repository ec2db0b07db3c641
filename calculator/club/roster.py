"""A club's members. Each has a number for good, so a merge changes no game and can be undone."""

import re
from typing import TypedDict

from django.utils.translation import gettext as _

from calculator.club import limits
from calculator.sheet.errors import SheetError
from calculator.sheet.limits import FIELD_LENGTH
from calculator.sheet.people import clean_name, likeness

_BETWEEN_NAMES = re.compile(r"[\n\r\t,;，、；]")
# As in a list of names that was signed in a chat.
_LIST_NUMBER = re.compile(r"^\s*\d{1,3}\s*[.．、)）](?!\d)", re.MULTILINE)
# Three or more, since two such words may be one Japanese name.
_SPACED_CHINESE_NAMES = re.compile(r"(?:[一-鿿]{2,4}\s+){2,}[一-鿿]{2,4}")


class Member(TypedDict):
    name: str
    merged_into: int | None
    away: bool  # left off tonight's list


class Roster:
    """It changes the list that it is given."""

    def __init__(self, members: list[Member]) -> None:
        self.members = members

    def main(self, number: int) -> int:
        """Who this member is, after any merges."""
        while (merged_into := self.members[number]["merged_into"]) is not None:
            number = merged_into
        return number

    def name(self, number: int) -> str:
        return self.members[self.main(number)]["name"]

    def spellings(self, number: int) -> list[int]:
        return [each for each in range(len(self.members)) if self.main(each) == number]

    @property
    def people(self) -> list[int]:
        return [n for n, member in enumerate(self.members) if member["merged_into"] is None]

    @property
    def is_full(self) -> bool:
        return len(self.members) >= limits.MEMBERS

    def find(self, name: str) -> int | None:
        wanted = likeness(name)
        alike = (n for n, member in enumerate(self.members) if likeness(member["name"]) == wanted)
        return next(alike, None)

    def find_or_add(self, name: str) -> int:
        if (found := self.find(name := required_name(name))) is not None:
            return found
        if self.is_full:
            message = _("A club has at most {most} people.").format(most=limits.MEMBERS)
            raise SheetError("full", message)
        self.members.append({"name": name, "merged_into": None, "away": False})
        return len(self.members) - 1

    def add_all(self, text: str) -> list[int]:
        if len(text) >= FIELD_LENGTH:  # the form has cut it short
            raise SheetError("too_long", _("This list is too long. Add it in parts."))
        names = _BETWEEN_NAMES.split(_LIST_NUMBER.sub("", text))
        if _SPACED_CHINESE_NAMES.fullmatch(text.strip()):
            names = text.split()
        return [self.main(self.find_or_add(name)) for name in names if likeness(clean_name(name))]

    def read(self, text: str) -> int:
        """A member's number, from a form."""
        if not re.fullmatch("[0-9]{1,4}", text) or int(text) >= len(self.members):
            raise SheetError("no_person", _("Choose someone from the club."))
        return int(text)

    def rename(self, number: int, name: str) -> None:
        name = required_name(name)
        other = self.find(name)
        if other is not None and self.main(other) != number:
            message = _("The club already has {name}. If they are one person, merge them.")
            raise SheetError("same_name", message.format(name=name))
        if other is not None and other != number:
            # One of their own spellings becomes the main one. Each keeps its games, for an undo.
            self.members[other]["merged_into"] = None
            self.members[number]["merged_into"] = other
        self.members[self.main(number)]["name"] = name


def required_name(text: str) -> str:
    if not likeness(name := clean_name(text)):
        raise SheetError("required", _("Enter a name."))
    return name
