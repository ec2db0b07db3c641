"""An MCR hand from the names of its fan."""

from typing import ClassVar

from calculator.scoring import outline as hand
from calculator.scoring.analysis import Score
from calculator.scoring.hand import RUNS
from calculator.scoring.mcr.facts import REVERSIBLE
from calculator.scoring.mcr.rules import Rules
from calculator.scoring.mcr.scorer import SCORER, score_fan
from calculator.scoring.mcr.situation import Situation
from calculator.scoring.naming import NO_TILES, Naming, Outlines, Times
from calculator.scoring.outline import (
    Outline,
    at_least,
    holds,
    one_of,
    only,
    shape,
    some_sets,
    stepped,
    triplets_of,
    wait,
    when,
)
from calculator.scoring.patterns import Counted
from calculator.scoring.tiles import (
    DRAGONS,
    HONOURS,
    MAN,
    PIN,
    SOU,
    SUITED,
    TERMINALS,
    WINDS,
    numbered,
)

_WITH_SETS = shape("standard knitted_straight")
_NO_TILE_HOG = when(no="tile_hog")  # its sets leave no room for four alike
_FIVES_AS_PAIR = Outline(pair=numbered(5))
_TERMINAL_CHOWS_IN_TWO_SUITS = [
    [RUNS[first + start] for first in suits for start in (0, 6)]
    for suits in ((MAN, PIN), (MAN, SOU), (PIN, SOU))
]


def _kongs(melded: int = 0, concealed: int = 0) -> Outline:
    return Outline(
        kongs=at_least(melded + concealed),
        claimed_sets=at_least(melded),
        concealed_triplets=at_least(concealed),
    )


OUTLINES: Outlines = {
    "big_four_winds": hand.BIG_WINDS,
    "big_three_dragons": hand.BIG_DRAGONS & _NO_TILE_HOG,
    "all_green": hand.ALL_GREEN,
    "nine_gates": hand.NINE_GATES & when("many_waits", no="last_copy"),
    "four_kongs": Outline(kongs=at_least(4)),
    "seven_shifted_pairs": (
        hand.SEVEN_PAIRS & hand.FULL_FLUSH & holds(numbered(3), numbered(7)) & _NO_TILE_HOG
    ),
    "thirteen_orphans": hand.THIRTEEN_ORPHANS,
    "all_terminals": hand.ALL_TERMINALS,
    "little_four_winds": hand.LITTLE_WINDS & _NO_TILE_HOG,
    "little_three_dragons": hand.LITTLE_DRAGONS,
    "all_honors": hand.ALL_HONOURS,
    "four_concealed_pungs": Outline(concealed_triplets=at_least(4)),
    "pure_terminal_chows": (
        some_sets(stepped("runs", 0, 0, 6, 6)) & _FIVES_AS_PAIR & hand.FULL_FLUSH & _NO_TILE_HOG
    ),
    "quadruple_chow": some_sets(stepped("runs", 0, 0, 0, 0)),
    "four_pure_shifted_pungs": some_sets(stepped("triplets", 0, 1, 2, 3)),
    "four_pure_shifted_chows": some_sets(stepped("runs", 0, 1, 2, 3) + stepped("runs", 0, 2, 4, 6)),
    "three_kongs": Outline(kongs=at_least(3)) & _NO_TILE_HOG,
    "all_terminals_and_honors": hand.ALL_TERMINALS_OR_HONOURS & holds(HONOURS),
    "seven_pairs": hand.SEVEN_PAIRS,
    "greater_honors_and_knitted_tiles": shape("honors_and_knitted") & when("seven_honours"),
    "all_even_pungs": hand.ALL_TRIPLETS & only(numbered(2, 4, 6, 8)),
    "full_flush": hand.FULL_FLUSH,
    "pure_triple_chow": hand.THREE_IDENTICAL_RUNS,
    "pure_shifted_pungs": hand.THREE_CONSECUTIVE_TRIPLETS,
    "upper_tiles": only(numbered(7, 8, 9)),
    "middle_tiles": only(numbered(4, 5, 6)),
    "lower_tiles": only(numbered(1, 2, 3)),
    "pure_straight": hand.STRAIGHT,
    "three_suited_terminal_chows": (
        some_sets(_TERMINAL_CHOWS_IN_TWO_SUITS) & _FIVES_AS_PAIR & hand.THREE_SUITS & _NO_TILE_HOG
    ),
    "pure_shifted_chows": some_sets(stepped("runs", 0, 1, 2) + stepped("runs", 0, 2, 4)),
    "all_fives": hand.STANDARD & hand.in_every_group(numbered(5)),
    "triple_pung": hand.SAME_TRIPLET_IN_THREE_SUITS,
    "three_concealed_pungs": Outline(concealed_triplets=at_least(3)),
    "lesser_honors_and_knitted_tiles": shape("honors_and_knitted"),
    "knitted_straight": shape("knitted_straight honors_and_knitted") & when(no="seven_honours"),
    "upper_four": only(numbered(6, 7, 8, 9)),
    "lower_four": only(numbered(1, 2, 3, 4)),
    "big_three_winds": triplets_of(WINDS, 3) & _NO_TILE_HOG,
    "mixed_straight": some_sets(stepped("runs", 0, 3, 6, mixed=True)),
    "reversible_tiles": only(REVERSIBLE),
    "mixed_triple_chow": hand.SAME_RUN_IN_THREE_SUITS,
    "mixed_shifted_pungs": some_sets(stepped("triplets", 0, 1, 2, mixed=True)),
    "chicken_hand": hand.ON_DISCARD,
    "last_tile_draw": hand.LAST_TILE & hand.SELF_DRAWN,
    "last_tile_claim": hand.LAST_TILE & hand.ON_DISCARD,
    "out_with_replacement_tile": hand.AFTER_KONG & hand.WITH_KONG,
    "robbing_the_kong": hand.ROBBING_KONG & when("last_copy", no="last_tile"),
    "all_pungs": hand.ALL_TRIPLETS,
    "half_flush": hand.HALF_FLUSH,
    "mixed_shifted_chows": some_sets(stepped("runs", 0, 1, 2, mixed=True)),
    "all_types": hand.ALL_TYPES,
    "melded_hand": Outline(claimed_sets=one_of(4)) & hand.ON_DISCARD,
    "two_concealed_kongs": _kongs(concealed=2),
    "two_dragon_pungs": triplets_of(DRAGONS, 2),
    "concealed_and_melded_kongs": _kongs(melded=1, concealed=1),
    "outside_hand": hand.OUTSIDE_HAND,
    "fully_concealed_hand": hand.CLOSED & hand.SELF_DRAWN,
    "two_melded_kongs": _kongs(melded=2),
    "fourth_tile": hand.ONLY_COPY & when("last_copy"),
    "dragon_pung": triplets_of(DRAGONS),
    "prevalent_wind": hand.WIND_TRIPLET,
    "seat_wind": hand.WIND_TRIPLET,
    "concealed_hand": hand.CLOSED & hand.ON_DISCARD,
    "all_chows": _WITH_SETS & Outline(triplets=one_of(0), pair=SUITED),
    # The fourth tile lies in a chow, among the knitted tiles or in a second pair.
    "tile_hog": (
        shape("standard knitted_straight seven_pairs")
        & Outline(triplets=one_of(0, 1, 2, 3))
        & when("tile_hog")
    ),
    "double_pung": lambda times: some_sets(stepped("triplets", 0, 0, mixed=True), times),
    "two_concealed_pungs": Outline(concealed_triplets=at_least(2)),
    "concealed_kong": _kongs(concealed=1),
    "all_simples": hand.ALL_SIMPLES,
    "pure_double_chow": lambda times: some_sets(stepped("runs", 0, 0), times),
    "mixed_double_chow": lambda times: some_sets(stepped("runs", 0, 0, mixed=True), times),
    "short_straight": lambda times: some_sets(stepped("runs", 0, 3), times),
    "two_terminal_chows": lambda times: some_sets(stepped("runs", 0, 6), times),
    "pung_of_terminals_or_honors": lambda times: triplets_of(TERMINALS | WINDS, times),
    "melded_kong": _kongs(melded=1),
    "one_voided_suit": Outline(suits=one_of(2)),
    "no_honors": only(SUITED),
    "edge_wait": wait("edge") & holds(TERMINALS) & when(no="many_waits"),
    "closed_wait": wait("closed") & when(no="many_waits"),
    "single_wait": _WITH_SETS & wait("single") & when(no="many_waits"),
    "self_drawn": hand.SELF_DRAWN,
    "flower_tiles": hand.ANYTHING,
}

_FOUR_CHOW_FAN = (
    "pure_terminal_chows",
    "quadruple_chow",
    "four_pure_shifted_chows",
    "three_suited_terminal_chows",
)
_THREE_CHOW_FAN = (
    "pure_triple_chow",
    "pure_straight",
    "pure_shifted_chows",
    "mixed_straight",
    "mixed_triple_chow",
    "mixed_shifted_chows",
)
_TWO_CHOW_FAN = ("pure_double_chow", "mixed_double_chow", "short_straight", "two_terminal_chows")
_THREE_PUNG_FAN = ("pure_shifted_pungs", "triple_pung", "mixed_shifted_pungs")
_KONG_FAN = (
    "two_concealed_kongs",
    "concealed_and_melded_kongs",
    "two_melded_kongs",
    "concealed_kong",
    "melded_kong",
)

# A hand has one kong fan, and a fan of four sets stands alone.
_ALSO_EXCLUDES = {
    **{fan: _KONG_FAN[index + 1 :] for index, fan in enumerate(_KONG_FAN)},
    **dict.fromkeys(_FOUR_CHOW_FAN, (*_THREE_CHOW_FAN, *_TWO_CHOW_FAN)),
    "pure_terminal_chows": ("seven_pairs", *_THREE_CHOW_FAN, *_TWO_CHOW_FAN),
    "three_suited_terminal_chows": (*_THREE_CHOW_FAN[2:], *_TWO_CHOW_FAN),  # the smaller ones
    "four_pure_shifted_pungs": (*_THREE_PUNG_FAN, "double_pung"),
    "triple_pung": ("double_pung",),
}


class McrNaming(Naming[Situation, Rules]):
    scorer = SCORER
    outlines = OUTLINES
    reads: ClassVar = ("self_drawn",)
    automatic: ClassVar = ("self_drawn",)
    also_excludes = _ALSO_EXCLUDES

    def values(self, times: Times, situation: Situation, rules: Rules) -> dict[str, int]:
        return self.patterns.in_play((), closed=True)

    def together(self, times: Times) -> Outline:
        if "chicken_hand" in times and times.keys() - {"chicken_hand", "flower_tiles"}:
            return hand.IMPOSSIBLE

        def count(*fan: str) -> int:
            return sum([times[id] for id in fan])

        # 套算一次: after the first set, each two-set fan joins one more and a three-set fan two.
        joined_chows = count(*_TWO_CHOW_FAN) + 2 * count(*_THREE_CHOW_FAN)
        joined_pungs = count("double_pung") + 2 * count(*_THREE_PUNG_FAN)
        chows = joined_chows + 1 if joined_chows else 0
        pungs = joined_pungs + 1 if joined_pungs else 0
        # A wind pung that has a fan of its own is no pung of terminals or honours as well.
        winds = 3 * count("big_three_winds") or min(1, count("seat_wind", "prevalent_wind"))
        dragons = count("dragon_pung") + 2 * count("two_dragon_pungs")
        pungs = max(pungs, winds + dragons + count("pung_of_terminals_or_honors"))
        return Outline(runs=at_least(chows), triplets=at_least(pungs))

    def score_counted(
        self, counted: Counted, times: Times, situation: Situation, rules: Rules
    ) -> Score:
        return score_fan(counted, NO_TILES, situation, rules)


NAMING = McrNaming()
