"""One game on a sheet: its lines, and what they come to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from django.utils.translation import get_language

from calculator.scoring.entries import Entry, HandEntry
from calculator.scoring.errors import RuleError
from calculator.scoring.game import Game, Row, Step, replay
from calculator.scoring.table import Table
from calculator.sheet.part import SheetPart
from calculator.sheet.people import Person, shown_names
from calculator.sheet.table_rules import TableRules


class Event(NamedTuple):
    id: str  # of the record that added it
    entry: Entry


class Version(NamedTuple):
    id: str  # of the record that replaced it
    entry: Entry


@dataclass(eq=False)
class Line:
    """One entry on the sheet. Its id is that of the record that added it."""

    id: str
    part: SheetPart
    table: TableRules  # the rules that it was played under
    players: tuple[int, ...] = ()  # who had the chairs
    events: list[Event] = field(default_factory=list)  # one, unless a hand has several
    earlier: list[Version] = field(default_factory=list)  # what it said before each correction
    removed: bool = False

    @property
    def entry(self) -> Entry:
        return self.part.joined([event.entry for event in self.events], self.table.rules)

    @property
    def is_open(self) -> bool:
        return self.part.is_open(self.entry)

    def write(self, entry: Entry, record_id: str) -> None:
        """An event that is already there keeps its id."""
        unused, events = list(self.events), []
        for index, each in enumerate(self.part.events(entry, self.table.rules)):
            same = next((event for event in unused if event.entry == each), None)
            if same:
                unused.remove(same)
            events.append(same or Event(f"{record_id}.{index}" if index else record_id, each))
        self.events = events

    def index(self, event_id: str | None) -> int | None:
        ids = [event.id for event in self.events]
        return ids.index(event_id) if event_id in ids else None


@dataclass
class Roster:
    people: list[Person] = field(default_factory=list)  # by number
    undone: set[int] = field(default_factory=set)  # those whose arrival was taken back
    _names: dict[str | None, tuple[str, ...]] = field(default_factory=dict)  # by language

    @property
    def shown(self) -> list[Person]:
        return [person for person in self.people if person.number not in self.undone]

    @property
    def names(self) -> tuple[str, ...]:
        """In the active language. One page asks for them some fifty times."""
        if (language := get_language()) not in self._names:
            self._names[language] = shown_names(self.people, self.shown)
        return self._names[language]


@dataclass(eq=False)
class SheetGame:
    id: str  # of the record that began it
    number: int  # from 1
    part: SheetPart
    roster: Roster
    table: TableRules  # the rules in force now
    first_players: Sequence[int]  # in their first seats
    lines: list[Line] = field(default_factory=list)
    declaring: list[int] = field(default_factory=list)  # in the hand that is being played
    clock_ends: datetime | None = None
    time_is_called: bool = False
    first_table: Table = field(init=False)
    state: Game = field(init=False)
    _replayed: object = None

    def replay(self, first: Table, known: "SheetGame | None") -> None:
        """`known` is this game before the latest change, which may have left it as it was."""
        steps = [Step(line.entry, line.table.referee, self._chairs(line)) for line in self.kept]
        self.first_table = first
        self._replayed = (first, steps, self.table.referee)
        if known and known._replayed == self._replayed:
            self.state = known.state
        else:
            self.state = replay(first, steps, self.table.referee, strict=False)

    def _chairs(self, line: Line) -> tuple[int, ...]:
        is_hand = not line.events or isinstance(line.events[0].entry, HandEntry)
        return line.players if is_hand else ()

    @property
    def name(self) -> str:
        return self.part.game_name(self.number)

    @property
    def names(self) -> tuple[str, ...]:
        return self.roster.names

    @property
    def rules(self) -> Any:
        return self.table.rules

    @property
    def rules_query(self) -> dict[str, str]:
        return self.table.form.query()

    @property
    def players(self) -> tuple[int, ...]:
        return self.state.players

    @cached_property
    def kept(self) -> list[Line]:
        return [line for line in self.lines if not line.removed]

    @cached_property
    def rows(self) -> dict[str, Row]:
        return {line.id: row for line, row in zip(self.kept, self.state.rows, strict=True)}

    @cached_property
    def has_begun(self) -> bool:
        state = self.state
        return bool(state.position.hands or state.table.chombos or any(r.moves for r in state.rows))

    @cached_property
    def open_line(self) -> Line | None:
        """The hand that is still being played, where a hand has several events."""
        for line in reversed(self.kept):
            if self.rows[line.id].position.hands < self.state.position.hands:
                break
            if line.is_open and not self.state.over:
                return line
        return None

    @property
    def out(self) -> set[int]:
        """Who has left the hand that is being played."""
        if (line := self.open_line) is None:
            return set()
        return set(self.part.out_after([event.entry for event in line.events], line.table.rules))

    @cached_property
    def hands(self) -> list[Line]:
        return [line for line in self.kept if isinstance(self.rows[line.id].entry, HandEntry)]

    @property
    def hand(self) -> str:
        """Names the coming hand, by the one before it."""
        return self.hands[-1].id if self.hands else self.id

    @cached_property
    def declared(self) -> tuple[int, ...]:
        """A correction may since have taken away someone's seat, or the points to declare."""
        return tuple(filter(self.can_declare, () if self.state.over else self.declaring))

    def can_declare(self, player: int) -> bool:
        try:
            self.table.referee.declared(self.state.table, [player])
        except RuleError:
            return False
        return True

    @cached_property
    def live(self) -> Table:
        """The table in the middle of the hand."""
        return self.table.referee.declared(self.state.table, self.declared)

    def table_before(self, line: Line) -> Table:
        """As it stood when the line's turn came."""
        earlier = [each for each in self.lines[: self.lines.index(line)] if not each.removed]
        if earlier:
            return self.rows[earlier[-1].id].after
        return self.first_table
