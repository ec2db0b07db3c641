"""Entries that another phone, or a second tap, may already have recorded."""

from datetime import timedelta
from typing import NamedTuple

from calculator.scoring.entries import Entry
from calculator.scoring.payment import Amount
from calculator.sheet.entry_form import EntryForm
from calculator.sheet.records import Record
from calculator.sheet.sheet_game import Line
from calculator.sheet.wording import describe_event

REPEAT_TIME = timedelta(seconds=90)


class Rival(NamedTuple):
    id: str  # of its record
    words: str
    changes: tuple[Amount, ...]  # by player; empty for one event of a hand
    is_own: bool


def rivals(form: EntryForm, blank: Record, seen: str | None) -> list[Rival]:
    """Those that arrived after the form was begun, or are like its entry and just before it.

    The likeliest comes first. `blank` has the change's time and phone.
    """
    night, game, kind = form.place.night, form.game, form.kind
    unseen = {record.id for record in night.unseen(seen, blank.phone)}
    # Leave out those that this phone has already answered "Same hand" to.
    unseen -= {
        each.target or "" for each in night.records if blank.phone and each.phone == blank.phone
    }
    found = []
    for record in night.standing:
        is_recent = abs(blank.at - record.at) <= REPEAT_TIME
        if record.op not in ("add", "extend") or not (is_recent or record.id in unseen):
            continue
        its_game, line = night.lines.get(night.row_of(record.id), (None, None))
        if its_game is not game or line is None or not (other := _as_it_stands(line, record)):
            continue
        other_kind = night.part.kind_of(other)
        is_like = other_kind is kind and bool(form.entry) and kind.resembles(form.entry, other)
        if record.id in unseen:
            is_rival = other_kind is kind or (kind.is_play and other_kind.is_play)
        else:
            is_rival = is_like and (kind.is_play or any(game.rows[line.id].changes))
        if is_rival:
            changes = game.rows[line.id].changes if len(line.events) == 1 else ()
            is_own = bool(blank.phone) and record.phone == blank.phone
            rival = Rival(record.id, describe_event(game, line, other), changes, is_own)
            found.append(((not is_like, other != form.entry, is_own), rival))
    return [rival for _unlike, rival in sorted(found, key=lambda pair: pair[0])]


def _as_it_stands(line: Line, record: Record) -> Entry | None:
    """What the record added, with its corrections."""
    index = line.index(record.id)
    if line.removed or not line.events or (index is None and line.part.is_event(type(line.entry))):
        return None
    return line.events[index or 0].entry
