"""What a Hong Kong table writes down."""

from dataclasses import dataclass

from calculator.scoring.entries import Claim
from calculator.scoring.hong_kong.payments import Win


@dataclass(frozen=True, slots=True)
class HongKongClaim(Claim[Win]):
    liable: int | None = None  # who pays the whole self-draw
    robbing_kong: bool = False  # `discarder` is the kong's maker
