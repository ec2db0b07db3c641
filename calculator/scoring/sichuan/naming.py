"""A Sichuan hand from the names of its patterns."""

from typing import ClassVar

from calculator.scoring import outline as hand
from calculator.scoring.analysis import Score
from calculator.scoring.naming import NO_TILES, Naming, Outlines, Times
from calculator.scoring.outline import Outline, at_least, one_of, when
from calculator.scoring.patterns import Counted
from calculator.scoring.sichuan.rules import Rules
from calculator.scoring.sichuan.scorer import SCORER, score_fan
from calculator.scoring.sichuan.situation import Situation
from calculator.scoring.tiles import TERMINALS, numbered

_FIRST_TURN = hand.FIRST_TURN & when(no="robbing_kong after_kong")

OUTLINES: Outlines = {
    "full_flush": hand.FULL_FLUSH,
    "seven_pairs": hand.SEVEN_PAIRS,
    "all_triplets": hand.ALL_TRIPLETS,
    "golden_wait": hand.ALL_TRIPLETS & hand.wait("single") & when(no="first_turn"),
    "kong": lambda times: Outline(kongs=at_least(times)),
    # The fourth tile lies in a run, or in a second pair.
    "root": Outline(triplets=one_of(0, 1, 2, 3)),
    "after_kong": hand.AFTER_KONG & hand.WITH_KONG,
    "kong_discard": hand.ON_DISCARD & when("after_kong"),
    "robbing_kong": hand.ROBBING_KONG & when(no="last_tile"),
    "last_tile": hand.LAST_TILE,
    "two_five_eight": hand.ALL_TRIPLETS & hand.only(numbered(2, 5, 8)),
    "outside_hand": hand.in_every_group(TERMINALS),
    "concealed": hand.CLOSED,
    "all_simples": hand.ALL_SIMPLES,
    "heavenly_win": _FIRST_TURN & hand.SELF_DRAWN & hand.DEALER,
    "earthly_win": _FIRST_TURN & hand.NON_DEALER,
}


class SichuanNaming(Naming[Situation, Rules]):
    scorer = SCORER
    outlines = OUTLINES
    reads: ClassVar = ("self_drawn", "payers")

    def values(self, times: Times, situation: Situation, rules: Rules) -> dict[str, int]:
        return self.patterns.in_play(rules.values, closed=True)

    def together(self, times: Times) -> Outline:
        return hand.IMPOSSIBLE if times["kong"] + times["root"] > 4 else hand.ANYTHING

    def score_counted(
        self, counted: Counted, times: Times, situation: Situation, rules: Rules
    ) -> Score:
        return score_fan(counted, NO_TILES, situation, rules)


NAMING = SichuanNaming()
