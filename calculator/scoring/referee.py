"""What a rule set tells the game, and the checks and payments that rule sets share."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple

from calculator.scoring.entries import ClaimT, Entry, Won
from calculator.scoring.errors import RuleError
from calculator.scoring.payment import Amount, Notice, Payment
from calculator.scoring.table import Move, Position, Reason, Table, shared_place

Counters = dict[str, Amount | tuple[int, ...]]


class Outcome(NamedTuple):
    """What one entry does."""

    table: Table  # afterwards, with `moves` paid
    moves: Sequence[Move] = ()
    wins: Sequence[Won[Any]] = ()  # each claim's `win` as it was paid


@dataclass(frozen=True, slots=True)
class Standing:
    """The game as it would close now. Every tuple is by player."""

    scores: tuple[Amount, ...]
    places: tuple[int, ...]  # 0 for a player who has none
    results: tuple[Amount, ...]  # riichi's results, MCR's table points, otherwise the scores
    balances: tuple[Amount, ...]  # what each is up or down, for settling between players
    sticks: int = 0  # that nobody takes


class BaseReferee(ABC):
    """A rule set's game under one table's rules. Each game.py has a `Referee(rules)`."""

    has_winds: ClassVar[bool] = True
    has_dealer: ClassVar[bool] = True
    most_chairs: ClassVar[int | None] = None  # anyone beyond these waits for one
    players: int = 4  # at the start
    start_points: int = 0
    rounds: int = 4  # 0: until the table stops

    @property
    def sizes(self) -> Sequence[int]:
        """How many can be at the table, as people come and go."""
        return (self.players,)

    @abstractmethod
    def judge(self, entry: Entry, table: Table) -> Outcome:
        """Play an entry that is this rule set's own."""

    def seating(self, present: Sequence[int]) -> Position:
        seats = tuple(present[: self.most_chairs])
        return Position(seats, waiting=tuple(present[len(seats) :]))

    def reseat(self, table: Table, seats: tuple[int, ...], waiting: tuple[int, ...]) -> Table:
        chair = table.position.chair % len(seats)
        position = replace(table.position, seats=seats, waiting=waiting, chair=chair)
        return replace(table, position=position)

    def sitting_out(self, position: Position) -> tuple[int, ...]:
        return position.waiting

    def declared(self, table: Table, players: Sequence[int]) -> Table:
        """The table during a hand in which these players have declared, where that costs."""
        return table

    def is_over(self, table: Table) -> bool:
        return 0 < self.rounds <= table.position.round

    def is_last_hand(self, position: Position) -> bool:
        return 0 < self.rounds * len(position.seats) <= position.deals + 1

    def close(self, table: Table, players: Collection[int]) -> Standing:
        """`players` are those who have taken part."""
        theirs = [table.scores[player] for player in players]
        places = tuple(
            shared_place(score, theirs) if player in players else 0
            for player, score in enumerate(table.scores)
        )
        return Standing(table.scores, places, table.scores, table.scores)

    def counters(self, table: Table) -> Counters:
        """What else the table keeps count of, under the rule set's own names."""
        return {}

    def payable(self, moves: Sequence[Move], table: Table) -> Sequence[Move]:
        """A penalty or an adjustment, as far as these rules let it be paid."""
        return moves


def entry_error(code: str, **details: object) -> RuleError:
    return RuleError(code, "hands", **details)


def check_known(players: Iterable[int], table: Table) -> None:
    """Each exists and is named once."""
    seen = set()
    for player in players:
        if not 0 <= player < len(table.scores):
            raise entry_error("unknown_player", player=player)
        if player in seen:
            raise entry_error("repeated_player", player=player)
        seen.add(player)


def check_players(players: Iterable[int | None], table: Table) -> None:
    """Each has a chair and is named once. None is skipped."""
    named = [player for player in players if player is not None]
    check_known(named, table)
    for player in named:
        if player not in table.position.seats:
            raise entry_error("sitting_out", player=player)


def check_liable(winner: int, liable: int | None, table: Table) -> None:
    check_players([liable], table)
    if winner == liable:
        raise entry_error("winner_liable")


def claims_in_turn(won: Won[ClaimT], table: Table, most: int) -> list[ClaimT]:
    """The entry's claims, checked, beginning with the winner next after the discarder."""
    if not won.wins:
        raise entry_error("no_winner")
    discarder = won.wins[0].discarder
    check_players([claim.winner for claim in won.wins], table)
    for claim in won.wins:
        check_players([claim.discarder], table)
        if claim.discarder is None and len(won.wins) > 1:
            raise entry_error("shared_self_draw")
        if claim.discarder != discarder:
            raise entry_error("two_discarders")
        if claim.winner == discarder:
            raise entry_error("winner_discarded")
        if claim.winner in table.barred:
            raise entry_error("winner_barred", player=claim.winner)
    if len(won.wins) > most:
        raise entry_error("too_many_winners", most=most)
    if discarder is None:
        return list(won.wins)
    turn = table.position.after(discarder)
    return sorted(won.wins, key=lambda claim: turn.index(claim.winner))


def check_minimum(payment: Payment, minimum: int) -> None:
    if Notice.BELOW_MINIMUM in payment.notices:
        raise entry_error("below_minimum", minimum=minimum)


def payers(position: Position, winner: int, first: int | None = None) -> list[int]:
    """The other players in the order of `Payment.payments`: `first`, the dealer, the rest."""
    others = list(position.after(winner))
    for player in (position.dealer, first):
        if player is not None and player in others:
            others.remove(player)
            others.insert(0, player)
    return others


def collect(
    winner: int, losers: Sequence[int], payment: Payment, reason: Reason = Reason.WIN
) -> list[Move]:
    return [
        Move(loser, winner, amount, reason)
        for loser, amount in zip(losers, payment.payments, strict=False)
        if amount
    ]


def pay_out(offender: int, position: Position, self_draw: Payment) -> list[Move]:
    """A false win paid as a self-draw in reverse."""
    return [
        Move(offender, move.payer, move.amount, Reason.FALSE_WIN)
        for move in collect(offender, payers(position, offender), self_draw)
    ]
