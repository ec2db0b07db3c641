"""What a Taiwanese table agrees on."""

from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True, slots=True)
class Rules:
    base: Decimal = Decimal(100)
    per_tai: Decimal = Decimal(20)

    any_wind: bool = False
    any_flower: bool = False
    values: tuple[tuple[str, int], ...] = ()  # (pattern id, tai) where this table differs

    multiple_winners: bool = False
    rounds: int = 4  # 0: until the table stops

    kitty: Decimal = Decimal(0)  # 東錢: what each self-draw puts in
    kitty_cap: Decimal = Decimal(0)  # the most collected in four rounds (一將); 0 is no limit
