"""How a Hong Kong hand was won, and what cannot happen."""

from dataclasses import dataclass, replace
from typing import Self

from calculator.scoring import situation as shared
from calculator.scoring.errors import RuleError
from calculator.scoring.flowers import FLOWERS_TO_WIN
from calculator.scoring.hand import Hand
from calculator.scoring.hong_kong.rules import Rules
from calculator.scoring.tiles import SIMPLES, Tile


@dataclass(frozen=True, slots=True)
class Situation(shared.Situation):
    flowers: tuple[Tile, ...] | None = None  # None leaves it to `Rules.with_flowers`
    flower_win: bool = False
    double_kong: bool = False  # a kong's replacement made another kong, whose own won
    liability: bool = False  # one player pays for a whole self-draw
    discard_liability: bool = False  # the discarder pays alone (包打出)

    def ordinary(self) -> Self:
        return replace(shared.Situation.ordinary(self), double_kong=False)


def check(hand: Hand, situation: Situation, rules: Rules) -> None:
    if situation.double_kong:
        if not situation.self_drawn:
            raise RuleError("double_kong_on_discard", "double_kong")
        if hand.kongs < 2:
            raise RuleError("double_kong_without_kongs", "double_kong")
    shared.check_after_kong(hand, situation)
    shared.check_robbing_kong(hand, situation)
    shared.check_first_turn(hand, situation)
    shared.refuse_together(situation, "robbing_kong", "last_tile")
    # An added kong needs an earlier claim, but thirteen orphans may rob a concealed one.
    if hand.mask & SIMPLES:
        shared.refuse_together(situation, "first_turn", "robbing_kong")


def check_flower_win(situation: Situation) -> None:
    if len(situation.flowers or ()) < FLOWERS_TO_WIN:
        raise RuleError("too_few_flowers", "flower_win")
    shared.refuse_together(situation, "robbing_kong", "flower_win")
    shared.refuse_together(situation, "first_turn", "last_tile")
