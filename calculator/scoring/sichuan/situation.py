"""How a Sichuan hand was won, and what cannot happen."""

from dataclasses import dataclass, replace
from typing import Literal

from calculator.scoring import situation as shared
from calculator.scoring.errors import RuleError
from calculator.scoring.hand import Hand
from calculator.scoring.shapes import WinningForm
from calculator.scoring.sichuan.payments import OPPONENTS
from calculator.scoring.sichuan.rules import Rules
from calculator.scoring.tiles import CHARACTERS, HONOURS, SUITED, SUITS, Mask, mask_of

Suit = Literal["m", "p", "s"]
_SUIT_TILES: dict[str | None, Mask] = {None: 0, **dict(zip("mps", SUITS, strict=True))}


@dataclass(frozen=True, slots=True)
class Situation(shared.Situation):
    """`after_kong` on a discard means that the tile followed an opponent's kong."""

    payers: int = OPPONENTS
    missing_suit: Suit | None = None  # the suit given up (定缺), if named; two suits have none

    @property
    def given_up(self) -> Mask:
        return _SUIT_TILES[self.missing_suit]

    def narrowed(self, form: WinningForm) -> WinningForm:
        if not self.missing_suit or len(form.tile_sets) == 1:
            return form
        return replace(form, tile_sets=(SUITED & ~self.given_up,))


def three_suits(tiles: Mask) -> bool:
    return all(tiles & suit for suit in SUITS)


def check(hand: Hand, situation: Situation, rules: Rules) -> None:
    if hand.mask & HONOURS:
        raise RuleError("no_honours", "hand")
    if rules.suits == 2 and hand.mask & CHARACTERS:
        raise RuleError("no_characters", "hand")
    if any(group.kind == "run" for group in hand.declared):
        raise RuleError("no_claimed_runs", "hand")
    declared = mask_of(group.tile for group in hand.declared)
    if three_suits(declared):
        raise RuleError("declared_three_suits", "hand")
    if rules.suits == 3 and declared & situation.given_up:
        raise RuleError("declared_missing_suit", "missing_suit")
    if situation.self_drawn:
        shared.check_after_kong(hand, situation)
    shared.check_robbing_kong(hand, situation)
    shared.refuse_together(situation, "robbing_kong", "last_tile")
    # The first turn means nothing until a table pays for it.
    if any(fan and name in ("heavenly_win", "earthly_win") for name, fan in rules.values):
        shared.check_first_turn(hand, situation)
        shared.refuse_together(situation, "first_turn", "robbing_kong", "after_kong")
