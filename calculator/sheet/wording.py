"""Entries, payments and records in words."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from calculator.hand.explanation import counted_name
from calculator.scoring.entries import Entry, Won
from calculator.scoring.table import Reason
from calculator.sheet.night import Night
from calculator.sheet.people import name_of
from calculator.sheet.phrases import labelled, listed
from calculator.sheet.records import Record
from calculator.sheet.sheet_game import Line, SheetGame
from calculator.sheet.win_kind import Words
from calculator.web.text import Text, amount

_REASONS: Mapping[Reason, Text] = {
    Reason.LIABILITY: gettext_lazy("Liability"),
    Reason.BET: pgettext_lazy("payment for", "Bet"),
    Reason.STICK: gettext_lazy("Riichi sticks"),
    Reason.NOTEN: pgettext_lazy("payment for", "Noten"),
    Reason.NAGASHI: gettext_lazy("Nagashi mangan"),
    Reason.KONG: gettext_lazy("Kong"),
    Reason.REFUND: pgettext_lazy("payment for", "Kong refund"),
    Reason.CALL_TRANSFER: gettext_lazy("Call transfer"),
    Reason.NOT_READY: pgettext_lazy("payment for", "Not ready"),
    Reason.PIG: gettext_lazy("Flower pig"),
    Reason.PENALTY: gettext_lazy("Penalty"),
    Reason.FINE: pgettext_lazy("payment for", "Fine"),
    Reason.KITTY: gettext_lazy("Kitty"),
    Reason.ADJUSTMENT: gettext_lazy("Adjustment"),
}
_NOT_READY: Mapping[Reason, Text] = {
    Reason.NOTEN: gettext_lazy("Not ready"),
    Reason.NOT_READY: pgettext_lazy("sichuan", "Not ready"),
}
_RULE_CHANGES: Mapping[str | None, Text] = {
    "game": gettext_lazy("Table rules changed"),
    "next_hand": gettext_lazy("Table rules changed from the next hand"),
    "next_game": gettext_lazy("Table rules changed from the next game"),
}


def reason_of(words: Words, reason: Reason) -> Text:
    return {**_REASONS, Reason.WIN: words.win, Reason.FALSE_WIN: words.false_win}[reason]


def describe_event(game: SheetGame, line: Line | None, entry: Entry) -> str:
    kind, names = game.part.kind_of(entry), game.names
    headline = kind.headline(entry, (line or game).table.rules, names)
    return " · ".join([headline, *kind.details(entry, names)])


def describe_entry(game: SheetGame, line: Line | None, entry: Entry) -> str:
    """For a whole entry that the line has or had."""
    events = game.part.events(entry, (line or game).table.rules)
    return _("; ").join([describe_event(game, line, event) for event in events])


def describe(game: SheetGame, line: Line) -> str:
    return describe_entry(game, line, line.entry)


def in_brief(game: SheetGame, line: Line) -> str:
    """For a row, whose figures show who won and who paid unless it has several events."""
    if line.events[1:]:
        return _("; ").join(
            game.part.kind_of(entry).headline(entry, line.table.rules, game.names)
            for _id, entry in line.events
        )
    words = [
        each.replace(" ", "\N{NO-BREAK SPACE}")
        for _id, entry in line.events
        for each in game.part.kind_of(entry).brief(entry, line.table.rules)
    ]
    return listed(words)


def pattern_names(game: SheetGame, line: Line) -> list[str]:
    """For each of the line's wins that has them, its patterns."""
    scoring = game.part.wins.scoring
    claims = [claim for _id, won in line.events if isinstance(won, Won) for claim in won.wins]
    return [
        listed(
            [
                counted_name(scoring.hand, id_, times)
                for id_, times in claim.patterns
                if id_ in scoring.hand.names
            ]
        )
        for claim in claims
        if scoring and claim.patterns
    ]


def story(game: SheetGame, line: Line) -> list[str]:
    """What a row's value and figures leave unsaid."""
    part, names = game.part, game.names
    told = pattern_names(game, line)
    told += [
        words for _id, entry in line.events for words in part.kind_of(entry).details(entry, names)
    ]
    if (row := game.rows.get(line.id)) and row.counted:
        for reason, label in _NOT_READY.items():
            payers = {move.payer for move in row.moves if move.reason is reason}
            if players := [names[player] for player in row.position.seats if player in payers]:
                told.append(labelled(label, listed(players)))
        told += [
            labelled(_REASONS[Reason.KITTY], amount(move.amount))
            for move in row.moves
            if move.reason is Reason.KITTY
        ]
        told += part.story(row, names)
    return told


def why_not(game: SheetGame, line: Line) -> str:
    """Why the line is not counted, if it is not."""
    row = game.rows.get(line.id)
    return game.part.worded(row.error, game.names).message if row and row.error else ""


def mark_of(game: SheetGame, line: Line) -> str:
    if line.removed:
        return _("Removed")
    if not game.rows[line.id].counted:
        return _("Not counted")
    if line.is_open:
        return _("In play") if line is game.open_line else _("Unfinished")
    return _("Corrected") if line.earlier else ""


def hand_of(game: SheetGame, line: Line) -> str:
    row = game.rows.get(line.id)
    return game.part.hand_name(row.position) if row and row.is_hand else ""


def describe_record(night: Night, record: Record) -> str:
    """It also names a change that is not saved yet, so it never says that something was done."""
    names, target = night.names, night.record(record.target or "")
    if record.op in ("add", "extend", "correct", "remove"):
        return _describe_edit(night, record)
    if record.op in ("undo", "redo", "same"):
        # An import may chain them. Nothing else does.
        is_change = target and target.op not in ("undo", "redo", "same")
        words = describe_record(night, target) if target and is_change else ""
        label = {"undo": _("Undo"), "redo": _("Redo"), "same": _("Already on the sheet")}
        return labelled(label[record.op], words) if words else label[record.op]
    person = name_of(record.person, names)
    match record.op:
        case "declare":
            return labelled(night.part.declaration, person)
        case "withdraw":
            return labelled(_("Taken back"), labelled(night.part.declaration, person))
        case "arrive":
            return _("{name} arrives").format(name=_arrival(night, record))
        case "rename" if record.name:
            return _("Name changed to {name}").format(name=record.name)
        case "rename":
            return _("Names changed")
        case "title":
            return labelled(_("Title"), record.title or "–")
        case "rules":
            return str(_RULE_CHANGES[record.scope])
        case "clock" if record.minutes:
            return _("Clock started: {minutes} minutes").format(minutes=record.minutes)
        case "clock":
            return _("Clock stopped")
    return _("Another game started") if record.op == "next_game" else ""


def _arrival(night: Night, record: Record) -> str:
    return next(
        night.names[person.number] for person in night.people[::-1] if person.id == record.id
    )


def _describe_edit(night: Night, record: Record) -> str:
    game, line = night.lines.get(night.row_of(record.id), (night.current, None))
    if record.event:
        words = describe_event(game, line, record.event)
    elif record.entry:
        words = describe_entry(game, line, record.entry)
    else:
        words = _removed(game, line, record) if line else ""
    if record.op == "remove":
        return labelled(_("Removal"), words) if words else _("Removal")
    if record.op != "correct":
        return words
    is_standing = line and record.id not in night.undone
    is_same = line and is_standing and all(each.id != record.id for each in line.earlier)
    return labelled(_("Restore") if is_same else _("Correction"), words)


def _removed(game: SheetGame, line: Line, record: Record) -> str:
    if record.target is None:
        return describe(game, line)
    versions = [version.entry for version in line.earlier if version.id == record.id]
    before = [each for entry in versions for each in game.part.events(entry, line.table.rules)]
    gone = [entry for entry in before if entry not in [event.entry for event in line.events]]
    gone += [event.entry for event in line.events if event.id == record.target]
    return describe_event(game, line, gone[0]) if gone else ""


def news(night: Night, seen: str | None, phone: str) -> str:
    """The last entry that another phone has recorded since a form was begun."""
    for record in reversed(night.unseen(seen, phone)):
        if record.op in ("add", "extend") and record.id not in night.undone:
            return labelled(_("Saved from another phone"), describe_record(night, record))
    return ""


def account_name(night: Night, player: int | None) -> str:
    """For a settlement. None takes what is paid to nobody: the kitty, at a table that has one."""
    has_kitty = any(game.state.table.kitty for game in night.games)
    return (
        str(_REASONS[Reason.KITTY])
        if player is None and has_kitty
        else name_of(player, night.names)
    )
