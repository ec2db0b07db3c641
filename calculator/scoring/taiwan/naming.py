"""A Taiwanese hand from the names of its patterns."""

from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar

from calculator.scoring import outline as hand
from calculator.scoring.analysis import Score
from calculator.scoring.errors import RuleError
from calculator.scoring.naming import NO_TILES, Naming, Outlines, Times
from calculator.scoring.outline import Outline, at_least, one_of, when
from calculator.scoring.patterns import Counted, standing_alone
from calculator.scoring.taiwan.patterns import FLOWER_WIN_TAI, table_values
from calculator.scoring.taiwan.rules import Rules
from calculator.scoring.taiwan.scorer import SCORER, score_tai
from calculator.scoring.taiwan.shapes import SETS
from calculator.scoring.taiwan.situation import Situation
from calculator.scoring.tiles import DRAGONS, SUITED, WINDS

_FIRST_TURN = hand.FIRST_TURN & when(no="robbing_kong early_ready")
_EARLY_READY = hand.CLOSED & when("early_ready")
_WITH_FLOWERS = when("flowers")
_ALL_CLAIMED = Outline(claimed_sets=one_of(SETS))

OUTLINES: Outlines = {
    "heavenly_win": _FIRST_TURN & hand.SELF_DRAWN & hand.DEALER,
    "earthly_win": _FIRST_TURN & hand.SELF_DRAWN & hand.NON_DEALER,
    "human_win": _FIRST_TURN & hand.ON_DISCARD & hand.NON_DEALER,
    "heavenly_ready": _EARLY_READY & hand.DEALER,
    "all_honours": hand.ALL_HONOURS,
    "big_winds": hand.BIG_WINDS,
    "eight_flowers": when("flowers eight_flowers"),
    "seven_rob_one": when("flowers", no="eight_flowers"),
    "earthly_ready": _EARLY_READY & hand.NON_DEALER,
    "migi": _EARLY_READY,
    "eight_pairs": hand.shape("eight_pairs"),
    "little_winds": hand.LITTLE_WINDS,
    "big_dragons": hand.BIG_DRAGONS,
    "full_flush": hand.FULL_FLUSH,
    "five_concealed_triplets": Outline(concealed_triplets=at_least(5)),
    "four_concealed_triplets": Outline(concealed_triplets=at_least(4)),
    "little_dragons": hand.LITTLE_DRAGONS,
    "half_flush": hand.HALF_FLUSH,
    "all_triplets": hand.ALL_TRIPLETS,
    "three_concealed_triplets": Outline(concealed_triplets=at_least(3)),
    "all_begging": _ALL_CLAIMED & hand.ON_DISCARD,
    "all_runs": (
        hand.ALL_RUNS & hand.only(SUITED) & hand.wait("two_sided") & when(no="flowers self_drawn")
    ),
    "any_flower": _WITH_FLOWERS,
    "flower_set": _WITH_FLOWERS,
    "seat_flower": _WITH_FLOWERS,
    "concealed": hand.CLOSED,
    "self_draw": hand.SELF_DRAWN,
    "concealed_self_draw": hand.CLOSED & hand.SELF_DRAWN,
    "dragon": lambda times: hand.triplets_of(DRAGONS, times),
    "any_wind": lambda times: hand.triplets_of(WINDS, times),
    "seat_wind": hand.WIND_TRIPLET,
    "round_wind": hand.WIND_TRIPLET,
    "half_begging": _ALL_CLAIMED & hand.SELF_DRAWN,
    "single_wait": hand.STANDARD & hand.wait("edge closed single"),
    "after_kong": hand.AFTER_KONG,  # or after a flower
    "robbing_kong": hand.ROBBING_KONG,
    "last_draw": hand.LAST_TILE & hand.SELF_DRAWN,
    "last_discard": hand.LAST_TILE & hand.ON_DISCARD,
    "extra": hand.ANYTHING,
}


class TaiwanNaming(Naming[Situation, Rules]):
    scorer = SCORER
    outlines = OUTLINES
    # Eight flowers also score inside an ordinary win, so `flower_win` says when they are the win.
    reads: ClassVar = ("self_drawn", "seat", "dealer_discarded", "streak", "flower_win")
    automatic: ClassVar = ("self_draw", "concealed_self_draw")
    also_excludes: ClassVar = {"eight_pairs": ("single_wait",)}

    def values(self, times: Times, situation: Situation, rules: Rules) -> dict[str, int]:
        values = self.patterns.in_play(table_values(rules), closed=True)
        # Where every wind or flower scores, the player's own earn nothing more.
        every = [id for id in ("any_wind", "any_flower") if id in values and id not in times]
        replaced = [own for id in every for own in self.patterns.by_id[id].excludes]
        return {id: value for id, value in values.items() if id not in replaced}

    def implied(self, times: Times, situation: Situation) -> Iterable[str]:
        if not situation.self_drawn or situation.flower_win or "seven_rob_one" in times:
            return ()
        return self.automatic if "concealed" in times else ("self_draw",)

    def together(self, times: Times) -> Outline:
        early_readies = times["heavenly_ready"] + times["earthly_ready"] + times["migi"]
        # The seasons give a seat flower or a set, and so do the plants.
        if early_readies > 1 or times["seat_flower"] + times["flower_set"] > 2:
            return hand.IMPOSSIBLE
        return hand.ANYTHING

    def score_counted(
        self, counted: Counted, times: Times, situation: Situation, rules: Rules
    ) -> Score:
        on_flowers = [item for item in counted[0] if item.id in FLOWER_WIN_TAI]
        if on_flowers and (situation.flower_win or "seven_rob_one" in times):
            counted = standing_alone(on_flowers, counted)
            situation = replace(situation, self_drawn="eight_flowers" in times)
        elif situation.flower_win and times.keys().isdisjoint(FLOWER_WIN_TAI):
            raise RuleError("too_few_flowers", "flower_win")
        return score_tai(counted, NO_TILES, situation, rules)


NAMING = TaiwanNaming()
