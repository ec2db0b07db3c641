"""The records of a sheet's log, as JSON: docs/sheet.md describes the format."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from typing import Any, Literal, get_args

from django.utils.translation import gettext as _

from calculator.scoring.entries import Entry
from calculator.sheet import limits, table_rules
from calculator.sheet.entry_json import Codec
from calculator.sheet.json_values import as_list, as_object, as_parameter, as_text, at, required
from calculator.sheet.part import SheetPart, sheet_parts
from calculator.sheet.refusals import SheetError
from calculator.sheet.table_rules import TableRules
from calculator.web.api import Json
from calculator.web.fields import Choice, Number

FORMAT = 1

Op = Literal[
    "start", "add", "extend", "correct", "remove", "rename", "rules", "next_game", "undo", "redo"
]
# Controls, and the marks that reverse the text after them.
_UNPRINTED = dict.fromkeys(
    [*range(32), *range(127, 160), *range(0x202A, 0x202F), *range(0x2066, 0x206A), 0x200B, 0xFEFF],
    " ",
)


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


@dataclass(frozen=True, slots=True)
class Change:
    op: Op
    row: int | None = None  # the number of an `add`; an `add` goes before it
    entry: Entry | None = None
    names: tuple[str, ...] | None = None
    table: TableRules | None = None
    at: datetime = field(default_factory=_now)


def clean_names(typed: Iterable[str]) -> tuple[str, ...]:
    """A name is kept as it was typed, bar its spacing. A blank one shows as a number."""
    names = tuple(
        " ".join(unicodedata.normalize("NFC", name.translate(_UNPRINTED)).split()) for name in typed
    )
    for name in filter(None, names):
        if len(name) > limits.NAME_LENGTH:
            message = _("A name has at most {most} characters.").format(most=limits.NAME_LENGTH)
            raise SheetError("too_long", message)
        if names.count(name) > 1:
            raise SheetError("same_name", _("Two players are called {name}.").format(name=name))
    return names


def _names(value: object) -> tuple[str, ...]:
    return clean_names(as_list(as_text)(value))


def _time(value: object) -> datetime:
    try:
        time = datetime.fromisoformat(as_text(value))
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise SheetError("invalid", _("Write a time as in 2027-01-31T20:15:00Z.")) from None


_op = as_parameter(Choice("", [(op, op) for op in get_args(Op)]))
_row = as_parameter(Number("", 1, limits.RECORDS))


def check_format(version: object) -> None:
    if as_text(version) != str(FORMAT):
        message = _("This sheet is in a format that this version of the site cannot read.")
        raise SheetError("unknown_format", message)


def part_of(start: object) -> SheetPart:
    parts = sheet_parts()
    rules = as_parameter(Choice("", [(id_, id_) for id_ in parts]))
    return parts[required(as_object(start), "rules", rules)]


def _op_of(body: object) -> Op:
    op: Op = required(as_object(body), "op", _op)
    return op


def _read_change(part: SheetPart, rules: Any, op: Op, source: Json) -> Change:
    given: dict[str, Any] = {"at": required(source, "at", _time)}
    if op in ("extend", "correct", "remove") or (op == "add" and source.get("row") is not None):
        given["row"] = required(source, "row", _row)
    if op in ("add", "extend", "correct"):
        given["entry"] = required(source, "entry", Codec(part, rules).read)
    if op in ("start", "rename"):
        given["names"] = required(source, "names", _names)
    if op in ("start", "rules"):
        given["table"] = required(source, "table", partial(table_rules.read_json, part))
    return Change(op, **given)


def check_rule_changes(ops: Iterable[Op]) -> None:
    """Table rules are the slowest records to read."""
    if sum(op == "rules" for op in ops) > limits.RULE_CHANGES:
        message = _("A sheet's table rules can change at most {most} times.")
        raise SheetError("full", message.format(most=limits.RULE_CHANGES))


def read_log(bodies: list[Any]) -> tuple[SheetPart, list[Change]]:
    part = at(0, part_of, bodies[0] if bodies else None)
    ops = as_list(_op_of, limits.RECORDS)(bodies)
    check_rule_changes(ops)
    changes: list[Change] = []
    rules = None
    for index, (op, body) in enumerate(zip(ops, bodies, strict=True)):
        if (op == "start") != (index == 0):
            raise SheetError("invalid", _("A log has one start, which comes first."), index)
        changes.append(change := at(index, partial(_read_change, part, rules, op), body))
        rules = change.table.rules if change.table else rules
    return part, changes


def write_change(part: SheetPart, change: Change) -> Json:
    written = {
        "op": change.op,
        "at": change.at.isoformat().replace("+00:00", "Z"),
        "rules": part.id if change.op == "start" else None,
        "row": change.row,
        "entry": change.entry and Codec(part, None).write(change.entry),
        "names": change.names,
        "table": change.table and change.table.spelled_out(),
    }
    return {key: value for key, value in written.items() if value is not None}
