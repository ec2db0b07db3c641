"""A Hong Kong hand from the names of its patterns."""

from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar

from calculator.scoring import outline as hand
from calculator.scoring.analysis import Score
from calculator.scoring.hong_kong.patterns import (
    FLOWER_FAAN,
    FLOWER_WIN_FAAN,
    LIMIT_HANDS,
    table_values,
)
from calculator.scoring.hong_kong.rules import Rules
from calculator.scoring.hong_kong.scorer import SCORER, score_faan
from calculator.scoring.hong_kong.situation import Situation
from calculator.scoring.naming import NO_TILES, Naming, Outlines, Times
from calculator.scoring.outline import Outline, at_least, when
from calculator.scoring.patterns import Counted, standing_alone
from calculator.scoring.tiles import DRAGONS

_WITH_FLOWERS = when("flowers")
_FLOWER_WIN = when("flowers flower_win", no="robbing_kong")

OUTLINES: Outlines = {
    "heavenly_hand": hand.FIRST_TURN & hand.SELF_DRAWN,
    "earthly_hand": hand.FIRST_TURN & hand.ON_DISCARD & when(no="robbing_kong"),
    "eight_flowers": _FLOWER_WIN,
    "thirteen_orphans": hand.THIRTEEN_ORPHANS,
    "four_kongs": Outline(kongs=at_least(4)),
    "big_winds": hand.BIG_WINDS,
    "small_winds": hand.LITTLE_WINDS,
    "all_honours": hand.ALL_HONOURS,
    "all_terminals": hand.ALL_TERMINALS,
    "nine_gates": hand.NINE_GATES & when(no="robbing_kong"),
    "concealed_pungs": Outline(concealed_triplets=at_least(4)) & hand.NO_KONG,
    "double_kong": hand.AFTER_KONG & Outline(kongs=at_least(2)),
    "big_dragons": hand.BIG_DRAGONS,
    "full_flush": hand.FULL_FLUSH,
    "small_dragons": hand.LITTLE_DRAGONS,
    "seven_pairs": hand.SEVEN_PAIRS,
    "half_flush": hand.HALF_FLUSH,
    "all_pungs": hand.ALL_TRIPLETS,
    "seven_flowers": _FLOWER_WIN,
    "flower_set": _WITH_FLOWERS,
    "mixed_terminals": hand.ALL_TRIPLETS & hand.ALL_TERMINALS_OR_HONOURS,
    "all_chows": hand.ALL_RUNS,
    "dragon_pung": lambda times: hand.triplets_of(DRAGONS, times),
    "seat_wind": hand.WIND_TRIPLET,
    "round_wind": hand.WIND_TRIPLET,
    "self_draw": hand.SELF_DRAWN,
    "concealed_hand": hand.CLOSED & hand.NO_KONG,
    "last_tile": hand.LAST_TILE,
    "after_kong": hand.AFTER_KONG & hand.WITH_KONG,
    "robbing_kong": hand.ROBBING_KONG & when(no="last_tile"),
    "seat_flower": _WITH_FLOWERS,
    "no_flowers": when(no="flowers"),
}


def _on_flowers(times: Times) -> bool:
    return "seven_flowers" in times or "eight_flowers" in times


class HongKongNaming(Naming[Situation, Rules]):
    scorer = SCORER
    outlines = OUTLINES
    reads: ClassVar = ("self_drawn", "liability", "discard_liability")
    automatic: ClassVar = ("self_draw",)
    also_excludes: ClassVar = {"full_flush": ("half_flush",)}
    clash_with_limits: ClassVar = ("all_chows", "seven_pairs", "full_flush")

    def values(self, times: Times, situation: Situation, rules: Rules) -> dict[str, int]:
        """Naming a flower pattern says that the table has flowers, so each stays on offer."""
        with_flowers = rules.with_flowers or any(id in times for id in FLOWER_FAAN)
        values = self.patterns.in_play(table_values(rules, with_flowers), closed=True)
        flower_values = self.patterns.in_play(table_values(rules, True), closed=True)
        return values | {id: flower_values[id] for id in FLOWER_FAAN if id in flower_values}

    def limit_hands(self, ids: Iterable[str], rules: Rules) -> list[str]:
        faan = dict(table_values(rules, with_flowers=True))
        return [id for id in ids if id in LIMIT_HANDS and faan[id] >= rules.cap][:1]

    def implied(self, times: Times, situation: Situation) -> Iterable[str]:
        return () if _on_flowers(times) else super().implied(times, situation)

    def together(self, times: Times) -> Outline:
        # The seasons give one or the other, and so do the plants.
        return hand.IMPOSSIBLE if times["seat_flower"] + times["flower_set"] > 2 else hand.ANYTHING

    def given(self, times: Times, situation: Situation) -> dict[str, Outline]:
        """A win on flowers is self-drawn, whatever the situation says."""
        drawn = situation.self_drawn or _on_flowers(times)
        return super().given(times, replace(situation, self_drawn=drawn))

    def score_counted(
        self, counted: Counted, times: Times, situation: Situation, rules: Rules
    ) -> Score:
        if _on_flowers(times):
            situation = replace(situation, self_drawn=True)
            if adding := [item for item in counted[0] if item.id in FLOWER_WIN_FAAN]:
                counted = standing_alone(adding, counted)
        situation = replace(situation, robbing_kong="robbing_kong" in times)
        return score_faan(counted, NO_TILES, situation, rules)


NAMING = HongKongNaming()
