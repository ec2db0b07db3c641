"""What a Hong Kong table agrees on. Defaults follow the Hong Kong Mahjong Association."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal


@dataclass(frozen=True, slots=True)
class Rules:
    table: Literal["half", "full"] = "half"
    cap: int = 10
    minimum: int = 3
    unit: Decimal = Decimal(1)
    discard_pays: Literal["all", "half"] = "all"
    self_pays: Literal["half", "full"] = "half"

    with_flowers: bool = False  # a hand that names its flowers says so too
    concealed_hand: Literal["flowerless", "always", "never"] = "flowerless"
    seven_pairs: bool = False
    values: tuple[tuple[str, int], ...] = ()  # (pattern id, faan) where this table differs

    draw_keeps_dealer: bool = True
    rounds: int = 4  # 0: until the table stops

    flowers_count: bool = True  # whether the flowers' faan help to reach the minimum
    # Each other player gets one share of a self-draw, a whole discard win or a whole self-draw.
    false_win_pays: Literal["share", "discard", "self_draw"] = "share"
    false_win_faan: int | None = None  # None: the cap
    players: int = 4  # with five, one sits out
    rotation: Literal["dealer", "manual"] = "dealer"  # who gives up their chair to the fifth
