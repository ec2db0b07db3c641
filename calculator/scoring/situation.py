"""How a hand was won, and the checks that rule sets share."""

from dataclasses import dataclass, replace
from typing import Self

from calculator.scoring.errors import RuleError
from calculator.scoring.hand import Hand
from calculator.scoring.shapes import WinningForm
from calculator.scoring.tiles import NAMES, WIND_TILE, Wind


@dataclass(frozen=True, slots=True)
class Situation:
    """A rule set subclasses this, naming its fields after its URL parameters."""

    self_drawn: bool = False
    seat: Wind = "south"
    round: Wind = "east"
    last_tile: bool = False
    after_kong: bool = False
    robbing_kong: bool = False
    first_turn: bool = False

    def __post_init__(self) -> None:
        if self.seat not in WIND_TILE or self.round not in WIND_TILE:
            raise RuleError("unknown_wind", "round" if self.seat in WIND_TILE else "seat")

    def ordinary(self) -> Self:
        """Without the circumstances that belong to one particular winning tile."""
        return replace(
            self, last_tile=False, after_kong=False, robbing_kong=False, first_turn=False
        )

    def narrowed(self, form: WinningForm) -> WinningForm:
        """The wins still open to this player, who may have given up a suit."""
        return form


def refuse_together(situation: Situation, parameter: str, *others: str) -> None:
    """Rejects a switch that is on with any of `others`, as `<parameter>_with_<other>`."""
    if getattr(situation, parameter):
        for other in others:
            if getattr(situation, other):
                raise RuleError(f"{parameter}_with_{other}", parameter)


def check_after_kong(hand: Hand, situation: Situation, other_replacement: bool = False) -> None:
    """`other_replacement`: the player set aside a flower or a north, which is replaced too."""
    if situation.after_kong:
        if not situation.self_drawn:
            raise RuleError("after_kong_on_discard", "after_kong")
        if not (hand.kongs or other_replacement):
            raise RuleError("after_kong_without_kong", "after_kong")


def check_robbing_kong(hand: Hand, situation: Situation) -> None:
    """The robbed player holds the other three copies."""
    if situation.robbing_kong:
        refuse_together(situation, "robbing_kong", "self_drawn")
        if hand.size % 3 == 2 and hand.held[hand.winning_tile] > 1:
            raise RuleError("robbed_tile_held", "robbing_kong", tile=NAMES[hand.winning_tile])


def check_first_turn(hand: Hand, situation: Situation) -> None:
    if situation.first_turn:
        if hand.declared:
            raise RuleError("first_turn_with_sets", "first_turn")
        if situation.seat == "east" and not situation.self_drawn:
            raise RuleError("first_turn_dealer_discard", "first_turn")
        refuse_together(situation, "first_turn", "last_tile")
