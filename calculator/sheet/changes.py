"""From a log and a change to its outcome. Nothing here touches the database.

A change is form data with an id of the phone's making: docs/sheet.md lists its keys.
"""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Literal, NamedTuple

from django.utils.translation import gettext as _

from calculator.scoring.entries import PlayOn, Reseat, Stop
from calculator.sheet import keys, limits
from calculator.sheet.actions import ACTIONS, unknown_action
from calculator.sheet.cautions import cautions
from calculator.sheet.consequences import Consequences, consequences
from calculator.sheet.controls import Typed
from calculator.sheet.entry_form import EntryForm, entry_form
from calculator.sheet.errors import SheetError, no_row
from calculator.sheet.night import Night
from calculator.sheet.place import Place
from calculator.sheet.records import ID_PATTERN, Record
from calculator.sheet.same_hand import Rival, rivals
from calculator.sheet.seating import check_between_hands
from calculator.sheet.wording import describe_event

# These may differ between two sendings of one change.
_ENVELOPE = ("csrfmiddlewaretoken", "seen", "waited", "answer", "about", "confirmed")


class Saved(NamedTuple):
    night: Night
    record: Record
    place: dict[str, str]  # the query of the form that should come next


class SameHand(NamedTuple):
    night: Night
    mine: str
    rivals: list[Rival]

    def answer(self, answer: Literal["same", "another", "replace"]) -> dict[str, str]:
        """What to send the change again with. "replace" is the same hand, as this phone has it."""
        about = self.rivals if answer == "another" else self.rivals[:1]
        return {"answer": answer, "about": ",".join(rival.id for rival in about)}


class Confirm(NamedTuple):
    night: Night
    consequences: Consequences


class Failed(NamedTuple):
    night: Night
    error: SheetError


Outcome = Saved | SameHand | Confirm | Failed


def change_id(typed: Typed) -> str:
    """Without JavaScript it is a digest of the form, so the same form sent twice counts once."""
    if keys.is_key(typed.get("id", "")):
        return typed["id"]
    if not (typed.get("id") or typed.get("token")):
        return keys.new_key()
    return keys.digest(ascii(sorted(item for item in typed.items() if item[0] not in _ENVELOPE)))


def blank_record(typed: Typed) -> Record:
    """The change's id, its phone, and when it was made. Each action fills in the rest."""
    waited = typed.get("waited", "").partition(".")[0]
    seconds = int(waited) if waited.isascii() and waited.isdecimal() and len(waited) < 9 else 0
    made = datetime.now(UTC).replace(microsecond=0) - timedelta(seconds=seconds)
    phone = typed.get("phone", "")
    return Record(change_id(typed), "same", made, phone if ID_PATTERN.fullmatch(phone) else "")


def decide(night: Night, typed: Typed) -> Outcome:
    blank, typed = blank_record(typed), {"action": "save", **typed}
    if night.has(blank.id):
        return _saved(night, night.records[night.numbers[blank.id] - 1])
    try:
        if typed["action"] != "save":
            result = _act(night, typed, blank)
        else:
            form = entry_form(night, typed)
            found = _rivals(form, typed, blank)
            about = _asked_about(night, found, typed)
            rival = about[0] if about and typed["answer"] != "another" else None
            if not rival and any(each.id not in about for each in found):
                return SameHand(night, _mine(form, found[0], typed), found)
            if rival and typed["answer"] == "same":
                result = consequences(night, blank.as_repeat(rival))
            elif rival:
                result = _save(_instead_of(night, rival, typed), typed, blank, rival)
            else:
                result = _save(form, typed, blank)
    except SheetError as error:
        return Failed(night, error)
    if result.digest and result.digest != typed.get("confirmed"):
        return Confirm(night, result)
    return _saved(result.night, result.record)


def preview(night: Night, typed: Typed, form: EntryForm | None = None) -> Consequences:
    """Raises SheetError if the change is incomplete or cannot be. `form` saves reading it again."""
    blank = replace(blank_record(typed), id=keys.new_key())
    if typed.get("action") in ACTIONS:
        return _act(night, typed, blank)
    return _save(form or entry_form(night, typed), typed, blank)


def _saved(night: Night, record: Record) -> Saved:
    """Work on an earlier game stays there, and so does work on a hand that was missed."""
    game, line = night.lines.get(night.row_of(record.id), (None, None))
    if game is None or line is None:
        return Saved(night, record, {})
    is_unfinished = not line.removed and line.is_open and line is not game.open_line
    return Saved(night, record, Place(night, game, line if is_unfinished else None).query)


def _act(night: Night, typed: Typed, blank: Record) -> Consequences:
    if (action := ACTIONS.get(typed.get("action", ""))) is None:
        raise unknown_action()
    record = action(night, typed, blank)
    result = consequences(night, record, cautions(night, record, typed.get("seen")))
    if record.op == "add":
        _check_counted(night, result)
    return result


def _rivals(form: EntryForm, typed: Typed, blank: Record) -> list[Rival]:
    is_new = not form.corrects and not isinstance(form.entry, Stop | PlayOn)
    return rivals(form, blank, typed.get("seen")) if is_new else []


def _asked_about(night: Night, found: list[Rival], typed: Typed) -> list[str]:
    """The records that the change's answer covers, of those that are still on the sheet.

    An answer given on a phone with no signal says nothing of the hands that it had not seen.
    """
    if typed.get("answer") not in ("same", "another", "replace"):
        return []
    if not (named := typed.get("about")):
        return [rival.id for rival in found]
    records = filter(None, map(night.record, named.split(",")))
    standing = {line.id for game in night.games for line in game.kept}
    return [
        record.id
        for record in records
        if record.id not in night.undone and night.row_of(record.id) in standing
    ]


def _instead_of(night: Night, rival: str, typed: Typed) -> EntryForm:
    place = {"row": rival, "event": rival, "insert": ""}
    return entry_form(night, {**typed, **place})


def _mine(form: EntryForm, rival: Rival, typed: Typed) -> str:
    """The entry in words. If it is the rival's hand, it had that hand's winds and players."""
    for each in (_instead_of(form.place.night, rival.id, typed), form):
        if each.entry and each.kind is form.kind:
            return describe_event(each.game, each.line, each.entry)
    return str(form.kind.label)


def _save(form: EntryForm, typed: Typed, blank: Record, rival: str | None = None) -> Consequences:
    place, entry = form.place, form.entry
    night, game = place.night, place.game
    if place.line and place.line.removed and place.insert != "row":
        raise no_row()
    if entry is None:
        raise form.error or unknown_action()
    if place.line is None and isinstance(entry, Reseat):
        check_between_hands(game)
    if place.line and entry == place.replaced:
        return consequences(night, blank.as_repeat(rival or place.line.id))
    if not place.line and isinstance(entry, PlayOn if not game.state.over else Stop):
        return consequences(night, blank.as_repeat())
    if (host := place.host(form.kind)) and not form.corrects and len(host.events) >= limits.EVENTS:
        message = _("A hand holds at most {most} events.").format(most=limits.EVENTS)
        raise SheetError("full", message)

    record = place.record(blank, entry)
    record = replace(record, target=record.target or rival)
    result = consequences(
        night, record, [] if rival else cautions(night, record, typed.get("seen"))
    )
    _check_counted(night, result)
    return result


def _check_counted(night: Night, result: Consequences) -> None:
    record, after = result.record, result.night
    game, line = after.find(record.id)
    if (error := game.rows[line.id].error) is None:
        return
    # An entry that a correction has left past the end may itself be put right.
    old = night.lines[line.id][0].rows.get(line.id) if line.id in night.lines else None
    if error.code == "game_over" and old and not old.counted:
        return
    own = line.index(record.id if record.op == "extend" else record.target)
    at_fault = night.part.event_at_fault([event.entry for event in line.events], error)
    if own is not None and at_fault is not None and at_fault > own:
        later = describe_event(game, line, line.events[at_fault].entry)
        message = _("This does not fit what came later in the hand ({event}). Change that first.")
        raise SheetError("later_event", message.format(event=later))
    raise night.part.worded(error, after.names)
