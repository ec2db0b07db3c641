"""The fan that chows, or suited pungs, make with each other, under the counting principles."""

from itertools import combinations
from operator import sub
from typing import NamedTuple

from calculator.scoring.lazy_table import LazyTable
from calculator.scoring.tiles import MAN, PIN, SOU, Tile

# Why a fan is not counted, where no other fan is the cause.
NO_IDENTICAL_USE = "no_identical_use"  # 不得相同: a set earns each fan once
ACCOUNT_ONCE = "account_once"  # 套算一次: a set joins the sets already used only once
HIGHER_WINS = "higher_wins"  # 就高不就低: the fan belongs to a reading that scores no more
SECOND_WAIT = "second_wait"  # another kind of tile would also have completed the hand
PRINCIPLES = (NO_IDENTICAL_USE, ACCOUNT_ONCE, HIGHER_WINS, SECOND_WAIT)

PURE, MIXED = True, False  # all in one suit, or each in a different one
Sets = tuple[Tile, ...]  # the lowest tile of each, in order
Places = tuple[int, ...]  # indexes into `Sets`

# Each fan by its suits and by the steps between its sets' numbers. The two-set fan stand in
# their order of preference.
_CHOW_FAN = {
    (PURE, (0, 0, 0)): "quadruple_chow",
    (PURE, (1, 1, 1)): "four_pure_shifted_chows",
    (PURE, (2, 2, 2)): "four_pure_shifted_chows",
    (PURE, (0, 0)): "pure_triple_chow",
    (PURE, (3, 3)): "pure_straight",
    (PURE, (1, 1)): "pure_shifted_chows",
    (PURE, (2, 2)): "pure_shifted_chows",
    (MIXED, (3, 3)): "mixed_straight",
    (MIXED, (0, 0)): "mixed_triple_chow",
    (MIXED, (1, 1)): "mixed_shifted_chows",
    (PURE, (0,)): "pure_double_chow",
    (MIXED, (0,)): "mixed_double_chow",
    (PURE, (3,)): "short_straight",
    (PURE, (6,)): "two_terminal_chows",
}
_PUNG_FAN = {
    (PURE, (1, 1, 1)): "four_pure_shifted_pungs",
    (PURE, (1, 1)): "pure_shifted_pungs",
    (MIXED, (0, 0)): "triple_pung",
    (MIXED, (1, 1)): "mixed_shifted_pungs",
    (MIXED, (0,)): "double_pung",
}
_PREFERENCE = [*_CHOW_FAN.values(), *_PUNG_FAN.values()]
# Four chows with a pair of fives, by the chows' lowest tiles and the pair's tile.
_TERMINAL_CHOWS: dict[tuple[Sets, Tile], str] = {
    **{((s, s, s + 6, s + 6), s + 4): "pure_terminal_chows" for s in (MAN, PIN, SOU)},
    **{
        ((a, a + 6, b, b + 6), third + 4): "three_suited_terminal_chows"
        for a, b, third in ((MAN, PIN, SOU), (MAN, SOU, PIN), (PIN, SOU, MAN))
    },
}


class Combined(NamedTuple):
    counted: dict[str, list[Places]]
    lost: dict[tuple[str, str], list[Places]]  # by the fan, and by what absorbs it


def _present(sets: Sets, table: dict[tuple[bool, Places], str]) -> list[tuple[str, Places]]:
    """Every fan that two or more of the sets make, the largest first."""
    found = []
    for size in range(len(sets), 1, -1):
        for places in combinations(range(len(sets)), size):
            suits = len({sets[place] // 9 for place in places})
            if suits in (1, size):
                numbers = sorted([sets[place] % 9 for place in places])
                if fan := table.get((suits == 1, tuple(map(sub, numbers[1:], numbers)))):
                    found.append((fan, places))
    return sorted(found, key=lambda one: (-len(one[1]), _PREFERENCE.index(one[0])))


def _count(sets: Sets, present: list[tuple[str, Places]]) -> Combined:
    """A fan counts if it joins sets that are not yet joined, directly or through others."""
    counted: dict[str, list[Places]] = {}
    joined = list(range(len(sets)))  # sets that are joined share a label
    # A fan not yet named goes before a repeat of one that is.
    for repeats in (False, True):
        for fan, places in present:
            labels = {joined[place] for place in places}
            if len(labels) == len(places) and (repeats or fan not in counted):
                counted.setdefault(fan, []).append(places)
                joined = [min(labels) if label in labels else label for label in joined]

    lost: dict[tuple[str, str], list[Places]] = {}
    listed = set()
    for fan, places in present:
        # Twin chows would otherwise give the same line twice.
        line = fan, tuple([sets[place] for place in places])
        if places not in counted.get(fan, ()) and line not in listed:
            listed.add(line)
            lost.setdefault((fan, _absorber(fan, places, counted)), []).append(places)
    return Combined(counted, lost)


def _absorber(fan: str, places: Places, counted: dict[str, list[Places]]) -> str:
    for larger, (used, *_) in counted.items():
        # 不拆移: the sets inside a fan make no smaller fan among themselves.
        if set(places) < set(used):
            return larger
    if any(set(places) & set(used) for used in counted.get(fan, ())):
        return NO_IDENTICAL_USE
    return ACCOUNT_ONCE


# There are only 21 chows and 27 suited pungs, so these tables stay small.
_CHOWS = LazyTable[Sets, Combined](lambda chows: _count(chows, _present(chows, _CHOW_FAN)))
_PUNGS = LazyTable[Sets, Combined](lambda pungs: _count(pungs, _present(pungs, _PUNG_FAN)))


def combine_chows(chows: Sets, pair: Tile) -> Combined:
    if fan := _TERMINAL_CHOWS.get((chows, pair)):
        return _count(chows, [(fan, (0, 1, 2, 3)), *_present(chows, _CHOW_FAN)])
    return _CHOWS[chows]


def combine_pungs(suited_pungs: Sets) -> Combined:
    return _PUNGS[suited_pungs]
