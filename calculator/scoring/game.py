"""A game's state, as a pure function of its rules and entries."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from operator import sub
from typing import Any, NamedTuple

from calculator.scoring.entries import (
    Adjustment,
    Claim,
    Entry,
    HandEntry,
    Penalty,
    PlayOn,
    Reseat,
    Stop,
    Won,
)
from calculator.scoring.errors import RuleError
from calculator.scoring.payment import Amount
from calculator.scoring.referee import (
    BaseReferee,
    Counters,
    Outcome,
    Standing,
    check_known,
    check_players,
    entry_error,
)
from calculator.scoring.table import Move, Position, Reason, Table


class Step(NamedTuple):
    """An entry, with the rules that it was played under."""

    entry: Entry
    referee: BaseReferee
    players: tuple[int, ...] = ()  # who had the chairs, if that was recorded


class Row(NamedTuple):
    """What became of one entry."""

    entry: Entry
    before: Table
    after: Table
    moves: Sequence[Move] = ()
    wins: Sequence[Won[Any]] = ()  # with each `win` as it was paid
    error: RuleError | None = None  # why it is not counted

    @property
    def position(self) -> Position:
        return self.before.position

    @property
    def scores(self) -> tuple[Amount, ...]:
        return self.after.scores

    @property
    def changes(self) -> tuple[Amount, ...]:
        return tuple(map(sub, self.after.scores, self.before.scores))

    @property
    def counted(self) -> bool:
        return self.error is None

    @property
    def is_hand(self) -> bool:
        return self.counted and isinstance(self.entry, HandEntry)

    @property
    def claims(self) -> list[Claim[Any]]:
        return [claim for won in self.wins for claim in won.wins]

    @property
    def players(self) -> set[int]:
        """Who took part."""
        paid = {player for move in self.moves for player in (move.payer, move.payee)}
        seated = self.position.seats if self.is_hand else ()
        return {*seated, *(player for player in paid if player is not None)}


@dataclass(frozen=True, slots=True)
class Tally:
    wins: int
    self_draws: int
    deal_ins: int  # a discard that several win on counts once


@dataclass(frozen=True, slots=True)
class Game:
    rows: tuple[Row, ...]  # one for each entry
    table: Table
    over: bool
    last_hand: bool  # the coming hand is the last scheduled one, or later
    standing: Standing
    counters: Counters
    players: tuple[int, ...]  # who has taken part, or is at the table now

    @property
    def scores(self) -> tuple[Amount, ...]:
        """By player. Unlike the rows, these include leftover sticks once the game is over."""
        return self.standing.scores if self.over else self.table.stacks

    @property
    def history(self) -> list[tuple[Amount, ...]]:
        return [row.scores for row in self.rows if row.counted]

    @property
    def position(self) -> Position:
        return self.table.position

    @property
    def tallies(self) -> list[Tally]:
        events = [won.wins for row in self.rows for won in row.wins]
        claims = [claim for wins in events for claim in wins]
        return [
            Tally(
                wins=sum(claim.winner == player for claim in claims),
                self_draws=sum(c.winner == player and c.discarder is None for c in claims),
                deal_ins=sum(wins[0].discarder == player for wins in events),
            )
            for player in range(len(self.scores))
        ]


def first_table(referee: BaseReferee, present: Sequence[int], people: int) -> Table:
    """`people` counts everyone who may take a seat in this game."""
    return Table(referee.seating(present), (referee.start_points,) * people)


def play(referee: BaseReferee, entries: Sequence[Entry], *, strict: bool = True) -> Game:
    """The state of a game with the same rules and players throughout: see `replay`."""
    table = first_table(referee, range(referee.players), referee.players)
    return replay(table, [Step(entry, referee) for entry in entries], referee, strict=strict)


def replay(table: Table, steps: Sequence[Step], referee: BaseReferee, *, strict: bool) -> Game:
    """The state after these steps. `referee` has the rules that are in force now.

    An entry that is impossible, or comes after the end, raises a RuleError whose `entry` detail
    is its index. Without `strict` it is kept as a row that does not count, because a correction
    to an earlier hand can put a later one in that state.
    """
    play_ons = [index for index, step in enumerate(steps) if isinstance(step.entry, PlayOn)]
    last_play_on = max(play_ons, default=-1)
    stopped = False  # by the table, until it plays on
    open_ended = False  # the table has played past the game's own end
    cut_off = False  # an entry came after the end, so none that follows it counts
    rows = []

    def is_over(judge: BaseReferee) -> bool:
        return stopped or (not open_ended and judge.is_over(table))

    for index, (entry, judge, players) in enumerate(steps):
        before = _seated_as_recorded(judge, table, players)
        try:
            if isinstance(entry, PlayOn):
                open_ended = open_ended or not stopped or judge.is_over(table)
                stopped = False
            # Scores may still be put right after the last hand.
            elif is_over(judge) and (cut_off or not isinstance(entry, Adjustment | Penalty)):
                if strict or stopped or index > last_play_on:
                    cut_off = index > last_play_on
                    raise entry_error("game_over")
                open_ended = True  # the table played on, and a correction moved the end forward
            outcome = _judge(judge, entry, before)
        except RuleError as error:
            error.details["entry"] = index
            if strict:
                raise
            rows.append(Row(entry, before, table, error=error))
            continue
        table = outcome.table
        rows.append(Row(entry, before, table, outcome.moves, outcome.wins))
        stopped = stopped or isinstance(entry, Stop)

    players = tuple(sorted(set(table.position.present).union(*(row.players for row in rows))))
    over, standing = is_over(referee), referee.close(table, players)
    last_hand = not over and not open_ended and referee.is_last_hand(table.position)
    if over:
        table = replace(table, sticks=standing.sticks)
    return Game(tuple(rows), table, over, last_hand, standing, referee.counters(table), players)


def _seated_as_recorded(referee: BaseReferee, table: Table, players: tuple[int, ...]) -> Table:
    """Whoever played a hand has a chair in it, whatever has been corrected before it."""
    position = table.position
    if not players or set(players) == set(position.seats):
        return table
    leaving = [player for player in position.seats if player not in players]
    coming = [player for player in players if player not in position.seats]
    replacement = dict(zip(leaving, coming, strict=False))
    seats = [replacement.get(player, player) for player in position.seats]
    seats = [player for player in seats if player in players] + coming[len(leaving) :]
    waiting = [player for player in (*position.waiting, *leaving) if player not in players]
    return referee.reseat(table, tuple(seats), tuple(waiting[: len(position.waiting)]))


def _judge(referee: BaseReferee, entry: Entry, table: Table) -> Outcome:
    match entry:
        case Adjustment():
            moves = referee.payable(list(_adjust(referee, entry, table)), table)
        case Penalty():
            moves = referee.payable(list(_penalise(entry, table)), table)
        case Reseat():
            return Outcome(_reseat(referee, entry, table))
        case Stop() | PlayOn():
            return Outcome(table)
        case _:
            return referee.judge(entry, table)
    return Outcome(table.paid(moves), moves)


def _reseat(referee: BaseReferee, entry: Reseat, table: Table) -> Table:
    present, waiting = table.position.present, entry.waiting
    if waiting is None:
        waiting = tuple(player for player in present if player not in entry.seats)
    everyone = (*entry.seats, *waiting)
    if entry.waiting is None and sorted(everyone) != sorted(present):
        raise entry_error("bad_seats")
    check_known(everyone, table)
    if len(everyone) not in referee.sizes or referee.seating(everyone).seats != entry.seats:
        raise entry_error("bad_seats")
    return referee.reseat(table, entry.seats, waiting)


def _adjust(referee: BaseReferee, entry: Adjustment, table: Table) -> Iterator[Move]:
    # Those who arrived after it have no figure.
    if not referee.players <= len(entry.changes) <= len(table.scores):
        raise entry_error("one_change_each", players=len(table.scores))
    if difference := sum(entry.changes):
        raise entry_error("unbalanced", difference=difference)
    for player, change in enumerate(entry.changes):
        if change > 0:
            yield Move(None, player, change, Reason.ADJUSTMENT)
        elif change < 0:
            yield Move(player, None, -change, Reason.ADJUSTMENT)


def _penalise(entry: Penalty, table: Table) -> Iterator[Move]:
    check_players([entry.player], table)
    if entry.amount <= 0:
        raise entry_error("penalty_not_positive")
    if entry.paid_to == "nobody":
        yield Move(entry.player, None, entry.amount, Reason.FINE)
    else:
        for other in table.position.after(entry.player):
            yield Move(entry.player, other, entry.amount, Reason.PENALTY)
