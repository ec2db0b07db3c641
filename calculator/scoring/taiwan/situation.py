"""How a Taiwanese hand was won, and what cannot happen."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from calculator.scoring import situation as shared
from calculator.scoring.errors import RuleError
from calculator.scoring.hand import Hand
from calculator.scoring.taiwan.payments import check_discarder
from calculator.scoring.taiwan.rules import Rules
from calculator.scoring.tiles import Tile, Wind

PLANTS = "梅蘭竹菊"  # 5f-8f: here the bamboo is west's and the chrysanthemum north's


@dataclass(frozen=True, slots=True)
class Situation(shared.Situation):
    flowers: tuple[Tile, ...] = ()
    own_wind: Wind | None = None  # counted from the wall's break (開門); None is the seat's
    extra_tai: int = 0  # for house patterns that the table agrees on
    dealer_discarded: bool = False
    streak: int = 0
    # Ready with one's first discard (天聽, 地聽), or within the table's first eight (咪幾).
    early_ready: Literal["none", "heavenly", "earthly", "migi"] = "none"
    flower_win: bool = False  # on seven or eight flowers, whatever the hand

    def ordinary(self) -> Self:
        from_dealer = self.dealer_discarded and self.seat != "east"
        return replace(shared.Situation.ordinary(self), dealer_discarded=from_dealer)


def check(hand: Hand, situation: Situation, rules: Rules) -> None:
    shared.check_after_kong(hand, situation, other_replacement=bool(situation.flowers))
    shared.check_robbing_kong(hand, situation)
    shared.check_first_turn(hand, situation)
    shared.refuse_together(situation, "first_turn", "robbing_kong")
    if not situation.self_drawn:
        check_discarder(situation.seat == "east", situation.dealer_discarded)
    if situation.early_ready != "none":
        _check_early_ready(hand, situation)


def _check_early_ready(hand: Hand, situation: Situation) -> None:
    if not hand.closed:
        raise RuleError("early_ready_open", "early_ready")
    if situation.first_turn:
        raise RuleError("early_ready_with_first_turn", "early_ready")
    if situation.early_ready == "heavenly" and situation.seat != "east":
        raise RuleError("heavenly_ready_not_dealer", "early_ready")
    if situation.early_ready == "earthly" and situation.seat == "east":
        raise RuleError("earthly_ready_dealer", "early_ready")
