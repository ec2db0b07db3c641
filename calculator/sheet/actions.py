"""What each of a sheet's buttons asks for, as a record for its log."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from django.utils.translation import gettext as _

from calculator.scoring.errors import RuleError
from calculator.sheet import limits, seating
from calculator.sheet.controls import Typed
from calculator.sheet.entry_form import is_past
from calculator.sheet.errors import SheetError, no_row
from calculator.sheet.json_values import as_parameter
from calculator.sheet.night import Night
from calculator.sheet.people import clean_title
from calculator.sheet.place import event_of, place_of
from calculator.sheet.records import Record
from calculator.web.fields import Number


def remove(night: Night, typed: Typed, blank: Record) -> Record:
    """Removing a hand's only event removes the hand."""
    line = night.find(typed.get("row", ""))[1]
    if line.removed:
        return blank.as_repeat()
    event = event_of(night, line, typed["event"]) if typed.get("event") else None
    return replace(
        blank, op="remove", row=line.id, target=event.id if event and line.events[1:] else None
    )


def restore(night: Night, typed: Typed, blank: Record) -> Record:
    line = night.find(typed.get("row", ""))[1]
    versions = {"": line.entry} | dict(line.earlier)
    if (entry := versions.get(typed.get("version", ""))) is None:
        raise no_row()
    if entry == line.entry and not line.removed:
        return blank.as_repeat(line.id)
    return replace(blank, op="correct", row=line.id, entry=entry)


def undo(night: Night, typed: Typed, blank: Record) -> Record:
    record = night.record(typed.get("record", ""))
    if record and record.id in night.undone:
        return blank.as_repeat()
    if record is None or record not in night.standing:
        raise SheetError("no_undo", _("There is nothing to undo."))
    # An entry can be taken out from under later changes. Anything else, they may have built on.
    is_entry = record.op in ("add", "extend") and record.name is None
    if record is not night.undoable and not is_entry:
        raise SheetError("not_latest", _("The sheet has changed since. Undo that first."))
    return replace(blank, op="undo", target=record.id)


def redo(night: Night, typed: Typed, blank: Record) -> Record:
    record = night.record(typed.get("record", ""))
    if record and record.id not in night.undone:
        return blank.as_repeat(record.id)
    if record is None or record is not night.redoable:
        raise SheetError("no_redo", _("The sheet has changed since, so this cannot be redone."))
    return replace(blank, op="redo", target=record.id)


def declare(night: Night, typed: Typed, blank: Record) -> Record:
    game = place_of(night, {"game": typed.get("game", "")}).game
    player, is_on = night.person(typed.get("person", "")).number, typed.get("on") != "0"
    if not night.part.declaration:
        raise unknown_action()
    if is_past(night, game, typed):
        raise SheetError("hand_recorded", _("Another phone has already recorded that hand."))
    if is_on == (player in game.declared):
        return blank.as_repeat()
    try:
        if game.state.over:
            raise RuleError("game_over", "hands")
        game.table.referee.declared(game.state.table, [player] if is_on else [])
    except RuleError as error:
        raise night.part.worded(error, night.names) from None
    return replace(blank, op="declare" if is_on else "withdraw", game=game.id, person=player)


def set_title(night: Night, typed: Typed, blank: Record) -> Record:
    return replace(blank, op="title", title=clean_title(typed.get("title", "")))


def set_clock(night: Night, typed: Typed, blank: Record) -> Record:
    if night.part.time_signal is None:
        raise unknown_action()
    game = place_of(night, {"game": typed.get("game", "")}).game
    minutes = as_parameter(Number("", 0, limits.CLOCK_MINUTES))(typed.get("minutes", ""))
    return replace(blank, op="clock", game=game.id, minutes=minutes)


def unknown_action() -> SheetError:
    return SheetError("unknown_action", _("This form is incomplete. Reload the page."))


# Saving an entry is in changes.py, since it may need a question.
ACTIONS: Mapping[str, Callable[[Night, Typed, Record], Record]] = {
    "remove": remove,
    "restore": restore,
    "undo": undo,
    "redo": redo,
    "declare": declare,
    "title": set_title,
    "clock": set_clock,
    "arrive": seating.arrive,
    "rename": seating.rename,
    "seat": seating.seat,
    "next_game": seating.next_game,
    "rules": seating.change_rules,
}
