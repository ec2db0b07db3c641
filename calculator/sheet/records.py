"""The records of a sheet's log, and their JSON: docs/sheet.md describes the format."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from typing import Any, Literal, get_args

from django.utils.translation import gettext as _

from calculator.scoring.entries import Entry
from calculator.sheet import limits, table_rules
from calculator.sheet.errors import SheetError
from calculator.sheet.fields import read_player
from calculator.sheet.json_values import as_list, as_object, as_parameter, as_text, at, required
from calculator.sheet.part import SheetPart, sheet_parts
from calculator.sheet.people import clean_name, clean_title
from calculator.sheet.table_rules import TableRules
from calculator.web.api import Json
from calculator.web.fields import Choice, Number

FORMAT = 2
START = "1"  # the id of the first record, and so of the first game
_LATEST = datetime(9999, 1, 1, tzinfo=UTC)  # a clock can still be started then
ID_PATTERN = re.compile("[0-9a-z]{1,32}([.][0-9a-z]{1,4})?")

Op = Literal[
    "start",
    "add",
    "extend",
    "correct",
    "remove",
    "declare",
    "withdraw",
    "arrive",
    "rename",
    "title",
    "rules",
    "next_game",
    "clock",
    "undo",
    "redo",
    "same",
]
Scope = Literal["next_hand", "game", "next_game"]


@dataclass(frozen=True, slots=True)
class Record:
    """One change. It names games, rows and other records by their ids, and people by number."""

    id: str
    op: Op
    at: datetime
    phone: str = ""
    game: str | None = None
    row: str | None = None  # an `add` goes before it
    target: str | None = None  # the record or the event that it is about
    entry: Entry | None = None
    event: Entry | None = None  # one event of the entry in `row`
    players: tuple[int, ...] | None = None  # who had the chairs, or will have
    names: tuple[str, ...] | None = None
    person: int | None = None
    name: str | None = None  # without `person`, of someone who arrives
    title: str | None = None
    table: TableRules | None = None
    scope: Scope | None = None
    minutes: int | None = None
    amended: tuple[tuple[str, Entry], ...] | None = None  # other rows that it corrects too

    def as_repeat(self, original: str | None = None) -> "Record":
        """For a change that the sheet already has, perhaps as the record `original`."""
        return replace(self, op="same", target=original)


# By op, the keys that a record must have, and then those that it may have.
_KEYS: Mapping[Op, tuple[str, str]] = {
    "start": ("names table", "title"),
    "add": ("game entry", "row players name"),
    "extend": ("row", "entry event target"),
    "correct": ("row", "entry event target"),
    "remove": ("row", "target"),
    "declare": ("game person", ""),
    "withdraw": ("game person", ""),
    "arrive": ("name", ""),
    "rename": ("", "names person name"),
    "title": ("title", ""),
    "rules": ("table scope", "players"),
    "next_game": ("players", ""),
    "clock": ("game minutes", ""),
    "undo": ("target", ""),
    "redo": ("target", ""),
    "same": ("", "target"),
}


def read_id(value: object) -> str:
    if not ID_PATTERN.fullmatch(text := as_text(value)):
        raise SheetError("invalid", _("An id has up to 32 digits and small letters."))
    return text


def _time(value: object) -> datetime:
    try:
        time = datetime.fromisoformat(as_text(value))
        time = time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise SheetError("invalid", _("Write a time as in 2027-01-31T20:15:00Z.")) from None
    return min(time, _LATEST)


def _name(value: object) -> str:
    return clean_name(as_text(value))


def _one_of(words: Sequence[str]) -> Callable[[object], Any]:
    return as_parameter(Choice("", [(word, word) for word in words]))


read_op = _one_of(get_args(Op))
_PLAIN_READERS: Mapping[str, Callable[[object], Any]] = {
    "game": read_id,
    "row": read_id,
    "target": read_id,
    "players": as_list(read_player),
    "names": as_list(_name, limits.ROSTER),
    "person": read_player,
    "name": _name,
    "title": lambda value: clean_title(as_text(value)),
    "scope": _one_of(get_args(Scope)),
    "minutes": as_parameter(Number("", 0, limits.CLOCK_MINUTES)),
}


def part_of(start: object) -> SheetPart:
    parts = sheet_parts()
    return parts[required(as_object(start), "rules", _one_of(list(parts)))]


def read_record(part: SheetPart, rules: Any, value: object) -> Record:
    """`rules` are the latest before it."""
    source = as_object(value)
    op: Op = required(source, "op", read_op)

    def amended(value: object) -> tuple[tuple[str, Entry], ...]:
        pairs = list(as_object(value).items())
        read = as_list(lambda pair: (read_id(pair[0]), part.read(pair[1], rules)), limits.ENTRIES)
        return read(pairs)

    readers: dict[str, Callable[[object], Any]] = {
        **_PLAIN_READERS,
        "entry": lambda value: part.read(value, rules),
        "event": lambda value: part.read(value, rules, is_event=True),
        "table": partial(table_rules.read_json, part),
        "amended": amended,
    }
    needed, optional = (keys.split() for keys in _KEYS[op])
    given = [key for key in (*optional, "amended") if source.get(key) is not None]
    return Record(
        required(source, "id", read_id),
        op,
        required(source, "at", _time),
        at("phone", as_text, source.get("phone") or ""),
        **{key: required(source, key, readers[key]) for key in needed + given},
    )


def check_rule_changes(count: int) -> None:
    """Table rules are the slowest records to read."""
    if count > limits.RULE_CHANGES:
        message = _("A sheet's table rules can change at most {most} times.")
        raise SheetError("full", message.format(most=limits.RULE_CHANGES))


def read_log(bodies: Sequence[Json]) -> tuple[SheetPart, list[Record]]:
    part = at(0, part_of, bodies[0] if bodies else None)
    check_rule_changes(sum(body.get("op") == "rules" for body in bodies))
    records: list[Record] = []
    rules = None
    for index, body in enumerate(bodies):
        if (body.get("op") == "start") != (index == 0):
            raise SheetError("invalid", _("A log has one start, which comes first."), index)
        records.append(record := at(index, partial(read_record, part, rules), body))
        rules = record.table.rules if record.table else rules
    return part, records


def write_record(part: SheetPart, record: Record) -> Json:
    written = {
        "id": record.id,
        "op": record.op,
        "at": record.at.isoformat().replace("+00:00", "Z"),
        "phone": record.phone or None,
        "rules": part.id if record.op == "start" else None,
        **{key: getattr(record, key) for key in _PLAIN_READERS},
        "entry": record.entry and part.write(record.entry),
        "event": record.event and part.write(record.event),
        "table": record.table and record.table.spelled_out(),
        "amended": record.amended and {row: part.write(entry) for row, entry in record.amended},
    }
    return {key: value for key, value in written.items() if value is not None}
