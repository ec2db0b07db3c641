"""What a log that the site wrote itself always holds to, checked for one that is imported."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from calculator.scoring.entries import Entry
from calculator.sheet.errors import SheetError, no_game, no_row, wrong_name_count
from calculator.sheet.part import SheetPart
from calculator.sheet.records import START, Record


def check_log(part: SheetPart, records: Sequence[Record]) -> None:
    earlier: dict[str, Record] = {}
    people = 0
    for index, record in enumerate(records):
        people += len(record.names or ()) if record.op == "start" else 0
        people += record.op != "rename" and record.name is not None
        try:
            if record.table and not earlier and people < record.table.referee.players:
                raise wrong_name_count()
            _check_ids(record, earlier)
            _check_events(part, record, earlier)
            for player in _players(part, record):
                if player >= people:
                    message = _("There is no player {player} at this table.")
                    raise SheetError("unknown_player", message.format(player=player))
        except SheetError as error:
            raise error.within(index) from None
        earlier[record.id] = record


def _check_ids(record: Record, earlier: dict[str, Record]) -> None:
    if record.id in earlier or "." in record.id or (record.id == START) != (not earlier):
        raise SheetError("invalid", _("Each record needs an id of its own, and the first is 1."))
    if record.row and _op(record.row.partition(".")[0], earlier) != "add":
        raise no_row()
    if record.game and _op(record.game, earlier) not in ("start", "next_game"):
        raise no_game()
    is_change = _op(record.target, earlier) not in (None, "start", "undo", "redo", "same")
    if record.op in ("undo", "redo") and not is_change:
        raise SheetError("no_undo", _("There is nothing to undo."))


def _op(record_id: str | None, earlier: dict[str, Record]) -> str | None:
    return earlier[record_id].op if record_id in earlier else None


def _check_events(part: SheetPart, record: Record, earlier: dict[str, Record]) -> None:
    """A hand of several events stays one, and no other entry gets a second event."""
    edits = [(record.row, record.entry or record.event)] if record.op != "add" else []
    for row, entry in (*edits, *(record.amended or ())):
        added = earlier[row].entry if row in earlier else None
        has_events = added is not None and part.is_event(type(added))
        is_stray = record.event is not None and not has_events
        if entry and (is_stray or part.is_event(type(entry)) != has_events):
            raise SheetError("unknown_entry", _("These rules have no such entry."))


def _players(part: SheetPart, record: Record) -> Iterator[int]:
    entries: list[Entry | None] = [record.entry, record.event]
    for entry in filter(None, entries + [entry for _row, entry in record.amended or ()]):
        yield from part.kind_of(entry).players(entry)
    yield from () if record.person is None else [record.person]
