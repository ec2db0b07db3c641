"""The stretches of time that have standings: a night, a season, and all time."""

from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from calculator.sheet.errors import SheetError
from calculator.web.text import tidy

ALL_TIME = "all"


class Period(NamedTuple):
    id: str
    name: str
    first: date = date.min
    last: date = date.max
    minimum: int = 0  # of games, to be ranked

    def has(self, night: date) -> bool:
        return self.first <= night <= self.last

    @property
    def is_night(self) -> bool:
        return self.id == self.first.isoformat()

    @property
    def dates(self) -> str:
        if self.is_night:
            return self.id
        if self.first == date.min:
            return ""
        return f"{self.first} – {self.last if self.last < date.max else ''}".strip()


class Season(NamedTuple):
    id: str
    name: str
    start: str
    end: str  # "" while it is open
    minimum: int

    @property
    def period(self) -> Period:
        last = date.fromisoformat(self.end) if self.end else date.max
        return Period(self.id, self.name, date.fromisoformat(self.start), last, self.minimum)


def one_night(night: date, name: str = "") -> Period:
    return Period(night.isoformat(), name or night.isoformat(), night, night)


def read_date(text: str) -> date:
    try:
        year, month, day = map(int, tidy(text).replace("/", "-").replace(".", "-").split("-"))
        if 1900 <= year < 3000:
            return date(year, month, day)
    except (ValueError, OverflowError):
        pass
    raise SheetError("invalid", _("Write a date as in 2027-01-31."))
