"""What a table should hear before a change is saved, though no other entry's amounts move."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from calculator.scoring.entries import Reseat, Stop
from calculator.sheet.night import Night
from calculator.sheet.records import Record
from calculator.sheet.wording import describe_record


def cautions(night: Night, record: Record, seen: str | None) -> list[str]:
    """`seen` is what the phone had been shown when it began the change."""
    unseen = [each for each in night.unseen(seen, record.phone) if each.id not in night.undone]
    return [*_side_effects(night, record), *_crossed_changes(night, record, unseen)]


def _side_effects(night: Night, record: Record) -> Iterator[str]:
    if record.op == "rules" and record.scope == "next_game" and not night.current.state.over:
        yield _("The start points or the players differ, so these rules wait for the next game.")
    if record.op == "undo":
        for each in night.standing:
            if each.row == record.target and each.op != "add":
                yield _("This goes with it: {change}").format(change=describe_record(night, each))
    if record.op == "add" and record.game and not record.row and isinstance(record.entry, Stop):
        game = night.game(record.game)
        if game.declared or game.open_line:
            yield _("The hand in play is not finished. If it has ended, record that first.")


def _crossed_changes(night: Night, record: Record, unseen: list[Record]) -> Iterator[str]:
    """What other phones have done meanwhile that this change rests on, or would overwrite."""
    is_next_hand = record.op == "add" and record.players and not record.row
    moves = [each for each in unseen if isinstance(each.entry, Reseat)]
    if is_next_hand and moves:
        message = _("This hand will be paid from the seats as another phone has set them. {change}")
        yield message.format(change=describe_record(night, moves[-1]))

    scopes = {each.scope for each in unseen if each.op == "rules"}
    if (record.op == "rules" and scopes) or (is_next_hand and scopes - {"next_game"}):
        message = _("Another phone has changed the table rules meanwhile, to: {rules}")
        yield message.format(rules=night.table.form.summary())

    edits = [each for each in unseen if each.row == record.row and each.op != "add"]
    if record.op in ("correct", "remove") and edits:
        message = _("Another phone has changed this entry meanwhile. {change}")
        yield message.format(change=describe_record(night, edits[-1]))
