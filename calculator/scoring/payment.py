"""Who pays what, in the form that every rule set answers in."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

Amount = int | Decimal


class Notice(StrEnum):
    BELOW_MINIMUM = "below_minimum"
    CAPPED = "capped"
    IMPOSSIBLE_HAN_FU = "impossible_han_fu"
    THREE_SUITS = "three_suits"


@dataclass(slots=True, unsafe_hash=True)  # immutable, but frozen ones are slow to build
class Payment:
    # One amount for each other player: the discarder, then the dealer, then the rest.
    payments: tuple[Amount, ...]
    base: Amount
    notices: tuple[Notice, ...] = ()
    # Riichi sticks: the winner takes them from the table, not from a payer.
    from_table: int = 0

    @property
    def total(self) -> Amount:
        return sum(self.payments) + self.from_table
