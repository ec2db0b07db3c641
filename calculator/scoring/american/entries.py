"""What an American table writes down."""

from dataclasses import dataclass

from calculator.scoring.american.payments import Win
from calculator.scoring.entries import Claim, FalseWin, Won


@dataclass(frozen=True, slots=True)
class AmericanClaim(Claim[Win]):
    misnamed: bool = False  # the discarder called the tile by a wrong name


@dataclass(frozen=True, slots=True)
class AmericanWon(Won[AmericanClaim]):
    bettor: int | None = None  # who sat out; None is the one whose turn it was
    backed: int | None = None  # whom the bettor backed


@dataclass(frozen=True, slots=True)
class AmericanFalseWin(FalseWin):
    intact: tuple[int, ...] | None = None  # who kept their hands, if not everyone
    wrecker: int | None = None  # who then wrecked the wall
    value: int = 25  # of the attempted hand, or after a wreck the card's lowest
    bettor: int | None = None
    may_name_bettor: bool = False  # as sheets of format 1 could
