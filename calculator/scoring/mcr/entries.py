"""What an MCR table writes down."""

from dataclasses import dataclass

from calculator.scoring.entries import FalseWin


@dataclass(frozen=True, slots=True)
class McrFalseWin(FalseWin):
    ready: bool = True  # the hand was ready, but too small or on the wrong tile
