"""What a Sichuan table writes down."""

from dataclasses import dataclass
from typing import Literal

from calculator.scoring.entries import Claim, HandEntry, Won
from calculator.scoring.sichuan.payments import Win


@dataclass(frozen=True, slots=True)
class SichuanWon(Won[Claim[Win]]):
    after_kong: bool = False  # the discard followed its thrower's kong


@dataclass(frozen=True, slots=True)
class Kong(HandEntry):
    kong: Literal["claimed", "added", "late", "concealed"]
    player: int
    discarder: int | None = None  # of a claimed kong


@dataclass(frozen=True, slots=True)
class Battle(HandEntry):
    """A whole hand, with its events in the order they happened."""

    events: tuple[Kong | SichuanWon, ...] = ()
    ready: tuple[tuple[int, int], ...] = ()  # (player, ready fan) when the wall ran out
    pigs: tuple[int, ...] = ()
    false_wins: tuple[int, ...] = ()
    in_play: bool = False  # more events may follow, so the wall has not run out
