"""What a change would do to the rest of a sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple

from django.utils.translation import gettext as _

from calculator.scoring.entries import Entry
from calculator.scoring.game import Row
from calculator.scoring.payment import Amount
from calculator.sheet import keys
from calculator.sheet.errors import SheetError
from calculator.sheet.kept_hands import circumstances, scored_again
from calculator.sheet.night import Night
from calculator.sheet.phrases import labelled
from calculator.sheet.records import Record
from calculator.sheet.sheet_game import Line, SheetGame
from calculator.sheet.wording import describe, describe_record, hand_of, in_brief, why_not

Amounts = tuple[Amount, ...]  # by player


class Effect(NamedTuple):
    """What becomes of another entry, or of a finished game's results."""

    game: int
    hand: str
    words: str
    what: str
    before: Amounts | None  # None: not counted
    after: Amounts | None


@dataclass(frozen=True)
class Consequences:
    night: Night  # with the change
    record: Record
    words: str
    changes: Amounts  # what its own entry pays, if it has one
    effects: list[Effect]
    warnings: list[str]
    notices: list[str]  # these alone need no answer

    @property
    def digest(self) -> str:
        """What a phone sends to say that it has shown these. Empty if there is nothing to ask."""
        asks = self.effects or self.warnings
        return keys.digest(repr((self.effects, self.warnings))) if asks else ""


class _Pair(NamedTuple):
    """A line that is on the sheet both before and after."""

    old_game: SheetGame
    old_line: Line
    game: SheetGame
    line: Line

    @property
    def rows(self) -> tuple[Row, Row]:
        return self.old_game.rows[self.line.id], self.game.rows[self.line.id]


def consequences(night: Night, record: Record, warnings: Sequence[str] = ()) -> Consequences:
    """The record in the result also amends the other entries that must change with it."""
    own_row = night.row_of(record.target or "") if record.op in ("undo", "redo") else record.row
    own_row = record.id if record.op == "add" else own_row or ""
    after, warnings = night.after(record), list(warnings)
    if amended := tuple(_amendments(night, after, own_row, warnings)):
        record = replace(record, amended=amended)
        after = night.after(record)

    effects = [each for pair in _pairs(night, after, own_row) if (each := _effect(pair, after))]
    notices: list[str] = []
    games = {game.id: game for game in night.games}
    for game in after.games:
        if old := games.get(game.id):
            effects += _new_results(old, game, record)
            if words := _new_ending(old, game):
                # A hand may end a game, and Undo reopen it, without a question.
                in_play = game is after.current and record.op in ("extend", "undo", "redo")
                is_expected = (record.op == "add" or in_play) and not effects
                (notices if is_expected else warnings).append(words)
            warnings += _new_dealer(old, game)
    changes = _own_changes(night, after, record, own_row)
    words = describe_record(after, record)
    return Consequences(after, record, words, changes, effects, warnings, notices)


def _pairs(night: Night, after: Night, own_row: str) -> Iterator[_Pair]:
    old_games = {game.id: game for game in night.games}
    for game in after.games:
        old = old_games.get(game.id)
        if old and old.state is not game.state:
            for line in game.kept:
                if line.id != own_row and line.id in old.rows:
                    yield _Pair(old, night.lines[line.id][1], game, line)


def _amendments(
    night: Night, after: Night, own_row: str, warnings: list[str]
) -> Iterator[tuple[str, Entry]]:
    """A hand keeps its players, and is scored again if its winds or its rules have changed."""
    for pair in _pairs(night, after, own_row):
        (old, new), (old_game, old_line, game, line) = pair.rows, pair
        if old.position == new.position and old_line.table is line.table:
            continue
        entry = line.entry
        if circumstances(old_game, old_line) != circumstances(game, line):
            try:
                entry = scored_again(game, line)
            except SheetError as error:
                message = _("{hand} keeps its agreed value, but would no longer be a win. {cause}")
                hand = hand_of(game, line) or describe(game, line)
                warnings.append(message.format(hand=hand, cause=error.message))
        entry = night.part.as_played(entry, old.position, old_line.table.referee)
        if entry != line.entry:
            yield line.id, entry


def _amounts(row: Row, people: int) -> Amounts | None:
    return _padded(row.changes, people) if row.counted else None


def _padded(amounts: Amounts, people: int) -> Amounts:
    return (*amounts, *[0] * (people - len(amounts)))


def _effect(pair: _Pair, after: Night) -> Effect | None:
    (old, new), (old_game, old_line, game, line) = pair.rows, pair
    was, now = _amounts(old, len(after.people)), _amounts(new, len(after.people))
    if was == now and old.position == new.position and old.entry == new.entry:
        return None
    what = []
    if not new.counted:
        what += [labelled(_("Not counted"), why_not(game, line))] if old.counted else []
    elif not old.counted:
        what.append(_("Counted again"))
    elif new.is_hand:
        referee = line.table.referee
        if referee.has_winds and hand_of(game, line) != hand_of(old_game, old_line):
            what.append(_("Becomes {hand}").format(hand=hand_of(game, line)))
        if referee.has_winds and new.position.dealer != old.position.dealer:
            what.append(_("{name} deals").format(name=game.names[new.position.dealer]))
        if in_brief(game, line) != in_brief(old_game, old_line):
            what.append(_("Now worth {value}").format(value=in_brief(game, line)))
    if was == now and not what:
        return None
    told = " · ".join(what) or _("The amounts change")
    hand = hand_of(old_game, old_line) or hand_of(game, line)
    return Effect(game.number, hand, describe(old_game, old_line), told, was, now)


def _new_results(old: SheetGame, game: SheetGame, record: Record) -> list[Effect]:
    """Rules such as uma or a chip's value change a game's results and none of its entries."""
    was, now = old.state.standing.balances, game.state.standing.balances
    if record.op != "rules" or not (old.has_begun and game.part.words.results) or was == now:
        return []
    words = str(game.part.words.results)
    return [Effect(game.number, "", words, _("The amounts change"), was, now)]


def _new_ending(old: SheetGame, game: SheetGame) -> str:
    if old.state.over == game.state.over:
        return ""
    if game.state.over:
        return _("This ends the game.")
    return _("{game} will no longer be finished.").format(game=game.name)


def _new_dealer(old: SheetGame, game: SheetGame) -> list[str]:
    """When the coming hand is the same, but someone else is now in the dealer's chair."""
    was, now = old.state.position, game.state.position
    is_same_hand = replace(was, seats=now.seats, waiting=now.waiting) == now
    if not is_same_hand or was.dealer == now.dealer:
        return []
    warning = game.part.new_dealer_warning(now, game.names[was.dealer], game.names[now.dealer])
    return [warning] if warning else []


def _own_changes(night: Night, after: Night, record: Record, own_row: str) -> Amounts:
    """What the entry pays. For an event, or what is taken away, the difference that it makes."""

    def paid(state: Night) -> Amounts:
        game = state.lines[own_row][0] if own_row in state.lines else None
        return game.rows[own_row].changes if game and own_row in game.rows else ()

    was = () if record.op == "correct" else paid(night)
    changes = tuple(new - old for new, old in zip_longest(paid(after), was, fillvalue=0))
    return _padded(changes, len(after.people)) if changes else ()
