"""The table between two entries, and the points that move across it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from operator import add
from typing import TypeVar

from calculator.scoring.payment import Amount

AmountT = TypeVar("AmountT", int, Amount)


@dataclass(frozen=True, slots=True)
class Position:
    """Which hand is being played."""

    seats: tuple[int, ...]  # who sits in each chair, in turn order
    round: int = 0  # 0 is the first east round
    chair: int = 0  # the dealer's; so South 2 is round 1, chair 1
    repeats: int = 0  # riichi's honba, Taiwan's streak
    hands: int = 0  # how many have been played
    waiting: tuple[int, ...] = ()  # who is at the table without a chair
    hands_left: int | None = None  # this one included, once time has been called

    @property
    def present(self) -> tuple[int, ...]:
        return self.seats + self.waiting

    @property
    def dealer(self) -> int:
        return self.seats[self.chair]

    @property
    def round_wind(self) -> int:
        """0 is east."""
        return self.round % 4

    @property
    def deals(self) -> int:
        """How often the deal has passed."""
        return self.round * len(self.seats) + self.chair

    def seat_wind(self, player: int) -> int:
        """0 is east."""
        return (self.seats.index(player) - self.chair) % len(self.seats)

    def after(self, player: int) -> tuple[int, ...]:
        """The other players, in turn."""
        chair = self.seats.index(player)
        return self.seats[chair + 1 :] + self.seats[:chair]

    def next_hand(self, dealer_stays: bool, repeats: int = 0) -> "Position":
        round_, chair = divmod(self.deals + (not dealer_stays), len(self.seats))
        left = self.hands_left and self.hands_left - 1
        return Position(self.seats, round_, chair, repeats, self.hands + 1, self.waiting, left)


class Reason(StrEnum):
    WIN = "win"
    LIABILITY = "liability"
    BET = "bet"
    STICK = "stick"
    NOTEN = "noten"
    NAGASHI = "nagashi"
    KONG = "kong"
    REFUND = "refund"
    CALL_TRANSFER = "call_transfer"
    NOT_READY = "not_ready"
    PIG = "pig"
    FALSE_WIN = "false_win"
    PENALTY = "penalty"
    FINE = "fine"  # paid to nobody
    KITTY = "kitty"  # also paid to nobody
    ADJUSTMENT = "adjustment"


@dataclass(frozen=True, slots=True)
class Move:
    """Points changing hands. None is the middle of the table."""

    payer: int | None
    payee: int | None
    amount: Amount
    reason: Reason


@dataclass(frozen=True, slots=True)
class Table:
    """Tuples of amounts are by player, for everyone who may take a seat."""

    position: Position
    scores: tuple[Amount, ...]  # the start points, and what each has won or lost since
    sticks: int = 0
    fines: Amount = 0  # all that has been paid to nobody
    barred: frozenset[int] = frozenset()  # may not win this hand, after a false win
    chombos: tuple[int, ...] = ()  # a player for each penalty that comes off a result
    finished: bool = False  # the last hand's outcome ended the game
    earlier: tuple[Amount, ...] = ()  # what each won or lost in the sitting's earlier games
    inherited: tuple[Amount, ...] = ()  # what a substitute's seat was up or down beyond their own
    chips: tuple[int, ...] = ()
    winners: frozenset[int] = frozenset()  # who has won a hand, for yakitori
    busted_by: tuple[tuple[int, int], ...] = ()  # (a player below 0, the winner who did it)
    kitty: Amount = 0
    kitty_before: Amount = 0  # what it held when these four rounds began

    @property
    def stacks(self) -> tuple[Amount, ...]:
        """The points in front of each player. They differ from `scores` for a substitute."""
        return tuple(map(add, self.scores, self.inherited)) if self.inherited else self.scores

    def next_hand(self, dealer_stays: bool, repeats: int = 0) -> "Table":
        position = self.position.next_hand(dealer_stays, repeats)
        return replace(self, position=position, barred=frozenset())

    def paid(self, moves: Sequence[Move]) -> "Table":
        fines = sum(move.amount for move in moves if move.reason in (Reason.FINE, Reason.KITTY))
        return replace(self, scores=moved(self.scores, moves), fines=self.fines + fines)

    def of_seated(self) -> "Table":
        """As if nobody else had played: the seated players, numbered from 0 in the same order."""
        number = {player: new for new, player in enumerate(sorted(self.position.seats))}
        seats = tuple(number[player] for player in self.position.seats)
        return Table(
            replace(self.position, seats=seats, waiting=()),
            tuple(self.stacks[player] for player in number),
            self.sticks,
            chombos=tuple(number[player] for player in self.chombos if player in number),
            chips=tuple(self.chips[player] for player in number if self.chips),
            winners=frozenset(number[player] for player in self.winners if player in number),
            busted_by=tuple(
                (number[loser], number[winner])
                for loser, winner in self.busted_by
                if loser in number and winner in number
            ),
        )


def moved(scores: Sequence[Amount], moves: Iterable[Move]) -> tuple[Amount, ...]:
    after = list(scores)
    for move in moves:
        if move.payer is not None:
            after[move.payer] -= move.amount
        if move.payee is not None:
            after[move.payee] += move.amount
    return tuple(after)


def shares(amount: AmountT, count: int, step: AmountT) -> list[AmountT]:
    """Equal shares in whole steps. The first takes what is left over."""
    each = amount // (count * step) * step
    return [amount - each * (count - 1)] + [each] * (count - 1)


def shared_place(score: Amount, scores: Sequence[Amount]) -> int:
    """Level players share the better place."""
    return sorted(scores, reverse=True).index(score) + 1


def shared_places(scores: Sequence[Amount]) -> tuple[int, ...]:
    return tuple(shared_place(score, scores) for score in scores)
