"""What any table writes down. Player 0 deals first.

A rule set that records more extends these in its own entries.py.
"""

from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from calculator.scoring.payment import Amount

WinT = TypeVar("WinT")


@dataclass(frozen=True, slots=True)
class Entry:
    pass


@dataclass(frozen=True, slots=True)
class HandEntry(Entry):
    """Something that happened in play."""


@dataclass(frozen=True, slots=True)
class Claim(Generic[WinT]):
    """One player's win. The game fills in the parts of `win` that it knows, such as the dealer."""

    winner: int
    win: WinT
    discarder: int | None = None  # None on a self-draw
    # Where the value came from: the Hand page's query, and each pattern's id and count.
    # Neither changes a payment.
    tiles: str = field(default="", kw_only=True)
    patterns: tuple[tuple[str, int], ...] = field(default=(), kw_only=True)


ClaimT = TypeVar("ClaimT", bound=Claim[Any], covariant=True)


@dataclass(frozen=True, slots=True)
class Won(HandEntry, Generic[ClaimT]):
    """A self-draw, or every win on one discard."""

    wins: tuple[ClaimT, ...]


@dataclass(frozen=True, slots=True)
class Drawn(HandEntry):
    """A hand that nobody won."""


@dataclass(frozen=True, slots=True)
class FalseWin(HandEntry):
    """A win declared in error; in riichi, any chombo."""

    player: int


@dataclass(frozen=True, slots=True)
class Adjustment(Entry):
    changes: tuple[Amount, ...]  # by player; they must sum to zero


@dataclass(frozen=True, slots=True)
class Penalty(Entry):
    player: int
    amount: Amount
    paid_to: Literal["each", "nobody"] = "each"  # `amount` to each other player, or once


@dataclass(frozen=True, slots=True)
class Reseat(Entry):
    """The deal stays with its chair, and scores stay with their people."""

    seats: tuple[int, ...]  # who takes each chair, from the one that deals first in a round
    waiting: tuple[int, ...] | None = None  # for a chair; None if nobody comes or goes


@dataclass(frozen=True, slots=True)
class Stop(Entry):
    """End the game here."""


@dataclass(frozen=True, slots=True)
class PlayOn(Entry):
    """Take back a `Stop`; otherwise, play past the game's own end until the next `Stop`."""
