"""A sheet's log, replayed into its people and its games."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from functools import cached_property
from operator import add
from typing import Literal

from django.utils.translation import gettext as _

from calculator.scoring.entries import HandEntry
from calculator.scoring.game import first_table
from calculator.scoring.payment import Amount
from calculator.sheet import limits
from calculator.sheet.errors import SheetError, no_game, no_row, wrong_name_count
from calculator.sheet.part import SheetPart
from calculator.sheet.people import Person
from calculator.sheet.records import Record, check_rule_changes
from calculator.sheet.sheet_game import Event, Line, Roster, SheetGame, Version
from calculator.sheet.table_rules import TableRules
from calculator.web.text import amount


class Night:
    """A whole sheet. It never changes once built, and leaves out every record that is undone."""

    table: TableRules  # the rules for what comes next

    def __init__(
        self, part: SheetPart, records: Sequence[Record], before: "Night | None" = None
    ) -> None:
        """`before` is the same night without its last record, which saves replaying every game."""
        self.part, self.records = part, records
        self.numbers = {record.id: number for number, record in enumerate(records, 1)}
        self.undone: set[str] = set()
        self._redo: list[str] = []
        for record in records:
            self._note_undo(record)

        self.title = ""
        self._roster = Roster()
        self.games: list[SheetGame] = []
        self._games: dict[str, SheetGame] = {}
        self.lines: dict[str, tuple[SheetGame, Line]] = {}
        for index, record in enumerate(records):
            try:
                self._arrive(record)
                if record.id not in self.undone:
                    self._apply(record)
            except SheetError as error:
                raise error.within(index) from None
        self._replay(before)

    def _note_undo(self, record: Record) -> None:
        target = record.target or ""
        if record.op == "undo":
            self.undone.add(target)
            self._redo.append(target)
        elif record.op == "redo":
            self.undone.discard(target)
            self._redo = [each for each in self._redo if each != target]
        elif record.op != "same":
            self._redo.clear()

    def _arrive(self, record: Record) -> None:
        """Someone whose arrival is undone keeps their number, since later people have theirs."""
        people = self._roster.people
        if record.op == "start":
            people += [Person(n, str(n), name) for n, name in enumerate(record.names or ())]
        elif record.name is not None and record.op != "rename":
            if record.id in self.undone:
                self._roster.undone.add(len(people))
            people.append(Person(len(people), record.id, record.name))

    def _apply(self, record: Record) -> None:
        game = self._games.get(record.game or "")
        found = self.lines.get(record.row or "")
        if record.title is not None:
            self.title = record.title
        match record.op:
            case "start" | "next_game":
                self._begin_game(record)
            case "add" if game:
                self._add(record, game, found[1] if found and found[0] is game else None)
            case "extend" | "correct" | "remove" if found:
                _edit(record, found[1])
            case "declare" | "withdraw" if game and record.person is not None:
                game.declaring = [player for player in game.declaring if player != record.person]
                game.declaring += [record.person] if record.op == "declare" else []
            case "rename":
                self._rename(record)
            case "rules":
                self._change_rules(record)
            case "clock" if game:
                ends = record.at + timedelta(minutes=record.minutes) if record.minutes else None
                game.clock_ends, game.time_is_called = ends, False
        for row, entry in record.amended or ():
            if row in self.lines:
                self.lines[row][1].write(entry, record.id)

    def _begin_game(self, record: Record) -> None:
        if record.table:
            self.table = record.table
        players = record.players or range(self.table.referee.players)
        number = len(self.games) + 1
        game = SheetGame(record.id, number, self.part, self._roster, self.table, players)
        self._check_seating(game.first_players, game.table)
        self.games.append(game)
        self._games[game.id] = game

    def _check_seating(self, players: Sequence[int], table: TableRules) -> None:
        known = set(players).intersection(range(len(self.people)))
        if len(known) != len(players) or len(players) not in table.referee.sizes:
            raise wrong_name_count()

    def _add(self, record: Record, game: SheetGame, before: Line | None) -> None:
        assert record.entry
        line = Line(record.id, self.part, before.table if before else game.table)
        line.write(record.entry, record.id)
        if record.players:
            self._check_seating(record.players, line.table)
            line.players = record.players
        added, signal = [line], self.part.time_signal
        game.time_is_called |= record.entry == signal
        if isinstance(record.entry, HandEntry) and not before:
            game.declaring = []
            if (
                signal
                and game.clock_ends
                and game.clock_ends <= record.at
                and not game.time_is_called
            ):
                game.time_is_called, id_ = True, f"{record.id}.time"
                added.insert(0, Line(id_, self.part, line.table, events=[Event(id_, signal)]))
        place = game.lines.index(before) if before else len(game.lines)
        game.lines[place:place] = added
        self.lines.update({each.id: (game, each) for each in added})

    def _rename(self, record: Record) -> None:
        people = self._roster.people
        names = dict(enumerate(record.names or ()))
        if record.person is not None:
            names[record.person] = record.name or ""
        for number, name in names.items():
            if number >= len(people):
                raise wrong_name_count()
            people[number] = people[number]._replace(typed_name=name)

    def _change_rules(self, record: Record) -> None:
        assert record.table
        self.table, game = record.table, self.current
        if record.scope == "next_game":
            return
        game.table = self.table
        if record.scope == "game":
            game.first_players = record.players or game.first_players
            for line in game.lines:
                line.table = self.table
        for players in (game.first_players, *(line.players for line in game.lines if line.players)):
            self._check_seating(players, self.table)

    def _replay(self, before: "Night | None") -> None:
        earlier: tuple[Amount, ...] = (0,) * len(self.people)
        for game in self.games:
            first = first_table(game.table.referee, game.first_players, len(self.people))
            known = before._games.get(game.id) if before else None
            game.replay(replace(first, earlier=earlier), known)
            if game.has_begun:
                earlier = tuple(map(add, earlier, game.state.standing.balances))

    @property
    def version(self) -> int:
        return len(self.records)

    @property
    def current(self) -> SheetGame:
        return self.games[-1]

    @property
    def people(self) -> Sequence[Person]:
        return self._roster.people

    @property
    def roster(self) -> list[Person]:
        return self._roster.shown

    @property
    def names(self) -> tuple[str, ...]:
        return self._roster.names

    @cached_property
    def standing(self) -> list[Record]:
        """The changes that Undo could take back, the latest last."""
        changes = [each for each in self.records[1:] if each.op not in ("undo", "redo", "same")]
        return [record for record in changes if record.id not in self.undone]

    @property
    def undoable(self) -> Record | None:
        return self.standing[-1] if self.standing else None

    @property
    def redoable(self) -> Record | None:
        return self.record(self._redo[-1]) if self._redo else None

    @property
    def seen(self) -> str:
        """How far a page has read: the latest record of each of the last two phones to write."""
        last = self.records[-1]
        others = (record.id for record in reversed(self.records) if record.phone != last.phone)
        return ",".join(filter(None, (last.id, next(others, ""))))

    def unseen(self, seen: str | None, phone: str) -> list[Record]:
        """What other phones have recorded since this one was shown `seen`.

        A phone shows its own records before the server has put them in order, so only another
        phone's record marks how far it has read. `seen` always names one, if there is any.
        """
        if not seen:
            return []
        others = [each for each in self.records if not phone or each.phone != phone]
        known = set(seen.split(","))
        last = max((index for index, each in enumerate(others) if each.id in known), default=0)
        return others[last + 1 :]

    def has(self, record_id: str) -> bool:
        return record_id in self.numbers

    def record(self, record_id: str) -> Record | None:
        """A change that another phone had already made stands for that phone's record."""
        if record_id not in self.numbers:
            return None
        record = self.records[self.numbers[record_id] - 1]
        if record.op == "same" and record.target in self.numbers:
            return self.records[self.numbers[record.target] - 1]
        return record

    def game(self, game_id: str) -> SheetGame:
        record = self.record(game_id)
        if record is None or record.id not in self._games:
            raise no_game()
        return self._games[record.id]

    def row_of(self, record_id: str) -> str:
        """The row that this record added or changed."""
        record = self.record(record_id)
        if record is None:
            return record_id
        return record.id if record.op == "add" else record.row or record.id

    def find(self, row: str) -> tuple[SheetGame, Line]:
        if (found := self.lines.get(self.row_of(row))) is None:
            raise no_row()
        return found

    def person(self, person_id: str) -> Person:
        record = self.record(person_id)
        for person in self.roster:
            if person.id in (person_id, record and record.name is not None and record.id):
                return person
        raise SheetError("no_person", _("That person is not on this sheet."))

    def after(self, record: Record) -> "Night":
        night = Night(self.part, [*self.records, record], self)
        night.check_size()
        return night

    def check_size(self) -> None:
        check_rule_changes(sum(record.op == "rules" for record in self.records))
        for count, most, message in (
            (len(self.lines), limits.ENTRIES, _("A sheet holds at most {most} entries.")),
            (len(self.games), limits.GAMES, _("A sheet holds at most {most} games.")),
            (self.version, limits.RECORDS, _("A sheet holds at most {most} changes.")),
            (len(self.roster), limits.ROSTER, _("A sheet holds at most {most} people.")),
            (len(self.people), limits.PEOPLE, _("A sheet holds at most {most} people.")),
        ):
            if count > most:
                raise SheetError("full", message.format(most=amount(most)))

    @cached_property
    def played(self) -> list[SheetGame]:
        return [each for each in self.games if each.has_begun]

    @property
    def uncounted(self) -> int:
        return sum(not row.counted for game in self.games for row in game.state.rows)

    def total(self, figure: Literal["balances", "results"]) -> list[Amount]:
        """By player. An unfinished game counts as it stands."""
        games = [getattr(each.state.standing, figure) for each in self.played]
        return [sum(game[player] for game in games) for player in range(len(self.people))]


def _edit(record: Record, line: Line) -> None:
    before, index = line.entry, line.index(record.target)
    if record.entry:
        line.write(record.entry, record.id)
        line.removed = False
    elif record.op == "extend" and record.event:
        line.events.insert(
            len(line.events) if index is None else index, Event(record.id, record.event)
        )
    elif record.event and index is not None:
        line.events[index] = line.events[index]._replace(entry=record.event)
    elif record.op == "remove" and record.target is None:
        line.removed = True
    elif record.op == "remove" and index is not None and len(line.events) > 1:
        del line.events[index]
    if record.op != "extend" and line.entry != before:
        line.earlier.append(Version(record.id, before))
