"""Where on the sheet an entry's form writes."""

from dataclasses import replace
from typing import Any, NamedTuple

from calculator.scoring.entries import Entry, HandEntry, PlayOn, Stop
from calculator.scoring.table import Table
from calculator.sheet.controls import Typed
from calculator.sheet.errors import no_row
from calculator.sheet.kinds import Kind
from calculator.sheet.night import Night
from calculator.sheet.records import Op, Record
from calculator.sheet.scene import Scene
from calculator.sheet.sheet_game import Event, Line, SheetGame

NEW = "new"
RECENT_HANDS = 50


class Place(NamedTuple):
    """Where a form's entry goes:

    - no `line`: at the end of the game;
    - `line` and `event`: in place of that event (most lines have just one);
    - `line` alone: after the last event of a hand that has several;
    - `insert` "row" or "event": before that line or event.
    """

    night: Night
    game: SheetGame
    line: Line | None = None
    event: Event | None = None
    insert: str = ""

    @property
    def replaced(self) -> Entry | None:
        return self.event.entry if self.event and not self.insert else None

    @property
    def query(self) -> dict[str, str]:
        """What `place_of` reads."""
        if self.line is None:
            return {} if self.game is self.night.current else {"game": self.game.id}
        query = {"row": self.line.id} | ({"insert": self.insert} if self.insert else {})
        if self.insert != "row" and _has_events(self.line):
            query["event"] = self.event.id if self.event else NEW
        return query

    @property
    def kinds(self) -> list[Kind[Any]]:
        part = self.night.part
        if self.line is None:
            useless = Stop if self.game.state.over else PlayOn
            return [kind for kind in part.kinds.values() if kind.entry_type is not useless]
        if self.insert == "row":
            return list(part.kinds.values())
        has_events = _has_events(self.line)
        return [
            kind for kind in part.kinds.values() if part.is_event(kind.entry_type) == has_events
        ]

    def host(self, kind: Kind[Any]) -> Line | None:
        """The line that an entry of this kind changes or joins."""
        if self.line is None:
            return self.game.open_line if self.night.part.is_event(kind.entry_type) else None
        return None if self.insert == "row" else self.line

    def table(self, kind: Kind[Any]) -> Table:
        host = self.host(kind)
        if host and host.id in self.game.rows:
            return self.game.rows[host.id].before
        return self.game.table_before(self.line) if self.line else self.game.state.table

    def scene(self, kind: Kind[Any]) -> Scene:
        night, game, host = self.night, self.game, self.host(kind)
        rules = (host or self.line or game).table
        events = host.events if host else []
        index = events.index(self.event) if self.event in events else len(events)
        earlier = [event.entry for event in events[:index]]
        rows = [row for each in night.games[-2:] for row in each.state.rows[-RECENT_HANDS:]]
        return Scene(
            rules.rules,
            rules.spelled_out(),
            rules.referee,
            self.table(kind),
            night.people,
            night.names,
            roster=[person.number for person in night.roster],
            players=game.players,
            out=frozenset(night.part.out_after(earlier, rules.rules)),
            events=earlier,
            declared=() if self.line else game.declared,
            recent=[claim.win for row in reversed(rows) for claim in row.claims],
            replaced=self.replaced,
        )

    def record(self, blank: Record, entry: Entry) -> Record:
        """`blank` has the change's id, time and phone."""
        part = self.night.part
        kind = part.kind_of(entry)
        if (host := self.host(kind)) is None:
            rules = (self.line or self.game).table.rules
            return replace(
                blank,
                op="add",
                game=self.game.id,
                row=self.line.id if self.line else None,
                entry=part.joined([entry], rules),
                players=self.table(kind).position.seats if kind.is_play else None,
            )
        if not _has_events(host):
            return replace(blank, op="correct", row=host.id, entry=entry)
        target = self.event and self.event.id
        op: Op = "correct" if self.replaced else "extend"
        return replace(blank, op=op, row=host.id, target=target, event=entry)


def _has_events(line: Line) -> bool:
    return isinstance(line.entry, HandEntry) and line.part.is_event(type(line.entry))


def event_of(night: Night, line: Line, event_id: str) -> Event:
    record = night.record(event_id)
    for event in line.events:
        if event.id in (event_id, record and record.id, record and record.target):
            return event
    raise no_row()


def place_of(night: Night, typed: Typed) -> Place:
    if not typed.get("row"):
        return Place(night, night.game(typed["game"]) if typed.get("game") else night.current)
    game, line = night.find(typed["row"])
    insert, named = typed.get("insert", ""), typed.get("event", "")
    if insert == "row":
        return Place(night, game, line, insert=insert)
    if not _has_events(line):
        return Place(night, game, line, line.events[0])
    if named == NEW or not line.events:
        return Place(night, game, line)
    event = event_of(night, line, named) if named else line.events[0]
    return Place(night, game, line, event, "event" if insert == "event" else "")
