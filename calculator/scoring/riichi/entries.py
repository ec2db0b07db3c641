"""What a riichi table writes down."""

from dataclasses import dataclass
from typing import Literal

from calculator.scoring.entries import Claim, Drawn, Entry, Won
from calculator.scoring.riichi.payments import Win


@dataclass(frozen=True, slots=True)
class RiichiClaim(Claim[Win]):
    liable: int | None = None  # pao: who answers for the hand
    liable_yakuman: int = 1  # how many of the hand's yakuman they answer for
    chips: int | None = None  # from each payer; None is a yakuman's own, or else none


@dataclass(frozen=True, slots=True)
class RiichiWon(Won[RiichiClaim]):
    riichi: tuple[int, ...] = ()  # who paid a stick in this hand


@dataclass(frozen=True, slots=True)
class RiichiDraw(Drawn):
    draw: Literal["exhaustive", "abortive"] = "exhaustive"
    riichi: tuple[int, ...] = ()
    ready: tuple[int, ...] = ()
    nagashi: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class TimeCalled(Entry):
    """The round's time ran out during the next hand entered."""
