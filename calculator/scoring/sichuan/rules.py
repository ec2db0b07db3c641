"""What a Sichuan table agrees on. Defaults follow MIL's competition rules of 2025."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal


@dataclass(frozen=True, slots=True)
class Rules:
    cap: int = 3
    unit: Decimal = Decimal(1)
    self_bonus: Literal["base", "fan", "none"] = "base"

    values: tuple[tuple[str, int], ...] = ()  # (pattern id, fan) where this table differs

    call_transfer: bool = False
    pig_pays: bool = True
    hand_count: int = 0  # 0: until the table stops

    mode: Literal["battle", "river"] = "battle"  # a winner leaves (血战到底) or plays on (血流成河)
    players: int = 4
    suits: int = 3  # with two (两房) there are no characters, and no suit is given up
