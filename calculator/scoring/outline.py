"""What a pattern's name tells about a hand whose tiles are not given.

"Pure straight" says that three of the sets are 123, 456 and 789 of some suit. "All simples" says
that only the numbers 2 to 8 are used. Two patterns clash when no hand fits both outlines, which
`possible.py` decides. An outline may say less than its pattern does, but never more.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, permutations
from operator import and_, or_
from typing import NamedTuple, get_args

from calculator.scoring.hand import RUNS, TRIPLETS, Group
from calculator.scoring.shapes import Wait
from calculator.scoring.tiles import (
    ALL_TILES,
    DRAGONS,
    GREENS,
    HONOURS,
    MAN,
    ORPHANS,
    PIN,
    SIMPLES,
    SOU,
    SUITED,
    SUITS,
    TERMINALS,
    WINDS,
    Mask,
    numbered,
    tiles_in,
)

# Particular sets in one hand. Identical runs are told apart by a number from 0.
Sets = frozenset[tuple[Group, int]]


def at_least(count: int) -> frozenset[int]:
    return frozenset(range(count, 6))


def one_of(*counts: int) -> frozenset[int]:
    return frozenset(counts)


def names(text: str) -> frozenset[str]:
    return frozenset(text.split())


class Outline(NamedTuple):
    """The defaults say nothing. `a & b` says all that either does."""

    # What is still open. Combining outlines narrows these.
    shapes: frozenset[str] = names(
        "standard seven_pairs thirteen_orphans knitted_straight honors_and_knitted eight_pairs"
    )
    tiles: Mask = ALL_TILES
    pair: Mask = ALL_TILES  # the pair beside the sets
    suits: frozenset[int] = at_least(0)
    triplets: frozenset[int] = at_least(0)  # kongs included
    concealed_triplets: frozenset[int] = at_least(0)
    kongs: frozenset[int] = at_least(0)
    runs: frozenset[int] = at_least(0)
    claimed_sets: frozenset[int] = at_least(0)
    waits: frozenset[str] = frozenset(get_args(Wait))

    # What must be so. Combining outlines collects these.
    sets: frozenset[tuple[Sets, ...]] = frozenset()  # for each pattern, its alternatives
    holds: frozenset[Mask] = frozenset()  # a tile from each of these
    in_every_group: frozenset[Mask] = frozenset()
    yes: frozenset[str] = frozenset()  # circumstances that apply, such as "self_drawn"
    no: frozenset[str] = frozenset()  # and those that do not

    def __and__(self, other: "Outline") -> "Outline":
        narrowed = map(and_, self[:_NARROWED], other)
        collected = map(or_, self[_NARROWED:], other[_NARROWED:])
        return Outline._make([*narrowed, *collected])


_NARROWED = Outline._fields.index("sets")  # the fields before this one


def shape(text: str) -> Outline:
    return Outline(shapes=names(text))


def wait(text: str) -> Outline:
    return Outline(waits=names(text))


def when(yes: str = "", *, no: str = "") -> Outline:
    return Outline(yes=names(yes), no=names(no))


def only(tiles: Mask) -> Outline:
    return Outline(tiles=tiles)


def holds(*each: Mask) -> Outline:
    return Outline(holds=frozenset(each))


def in_every_group(tiles: Mask) -> Outline:
    return Outline(in_every_group=frozenset([tiles]))


def some_sets(alternatives: Iterable[Sequence[Group]], times: int = 1) -> Outline:
    """The hand holds `times` of these alternatives, which may share sets."""
    each = [
        frozenset([(group, groups[:index].count(group)) for index, group in enumerate(groups)])
        for groups in alternatives
    ]
    ways = [frozenset().union(*chosen) for chosen in combinations(dict.fromkeys(each), times)]
    return Outline(sets=frozenset([tuple(ways)]))


def triplets_of(tiles: Mask, count: int = 1) -> Outline:
    return some_sets([[TRIPLETS[tile]] for tile in tiles_in(tiles)], count)


def stepped(kind: str, *steps: int, mixed: bool = False) -> list[list[Group]]:
    """Runs or triplets at these distances from a first number: in one suit, or in one each."""
    groups, numbers = (RUNS, 7) if kind == "runs" else (TRIPLETS, 9)
    firsts = MAN, PIN, SOU
    suits = permutations(firsts, len(steps)) if mixed else [(s,) * len(steps) for s in firsts]
    return [
        [groups[first + start + step] for first, step in zip(chosen, steps, strict=True)]
        for chosen in suits
        for start in range(numbers - max(steps))
    ]


# Outlines that several rule sets share.

ANYTHING = Outline()
IMPOSSIBLE = shape("")
STANDARD = shape("standard")
SEVEN_PAIRS = shape("seven_pairs")
THIRTEEN_ORPHANS = shape("thirteen_orphans")

SELF_DRAWN, ON_DISCARD = when("self_drawn"), when(no="self_drawn")
DEALER, NON_DEALER = when("dealer"), when(no="dealer")
CLOSED, OPEN = Outline(claimed_sets=one_of(0)), Outline(claimed_sets=at_least(1))
NO_KONG, WITH_KONG = Outline(kongs=one_of(0)), Outline(kongs=at_least(1))
LAST_TILE = when("last_tile")
AFTER_KONG = SELF_DRAWN & when("after_kong")
# With the other three copies elsewhere, the winning tile made no pair and no triplet.
ONLY_COPY = wait("two_sided closed edge other")
ROBBING_KONG = ON_DISCARD & ONLY_COPY & when("robbing_kong")
FIRST_TURN = CLOSED & NO_KONG & when("first_turn", no="last_tile")

FULL_FLUSH = Outline(tiles=SUITED, suits=one_of(1))
HALF_FLUSH = Outline(suits=one_of(1)) & holds(HONOURS)
ALL_TYPES = Outline(suits=one_of(3)) & holds(WINDS, DRAGONS)
ALL_HONOURS = only(HONOURS)
ALL_SIMPLES = only(SIMPLES)
ALL_TERMINALS = only(TERMINALS)
ALL_TERMINALS_OR_HONOURS = only(ORPHANS)
ALL_GREEN = only(GREENS)
OUTSIDE_HAND = STANDARD & in_every_group(ORPHANS)
ALL_RUNS = STANDARD & Outline(triplets=one_of(0))
ALL_TRIPLETS = STANDARD & Outline(runs=one_of(0))
WITH_RUN = Outline(runs=at_least(1))
NINE_GATES = (
    STANDARD
    & CLOSED
    & NO_KONG
    & FULL_FLUSH
    & triplets_of(TERMINALS)
    & holds(numbered(1), numbered(6), numbered(9))
    & Outline(runs=at_least(2))
)

STRAIGHT = some_sets(stepped("runs", 0, 3, 6))
SAME_RUN_IN_THREE_SUITS = some_sets(stepped("runs", 0, 0, 0, mixed=True))
SAME_TRIPLET_IN_THREE_SUITS = some_sets(stepped("triplets", 0, 0, 0, mixed=True))
THREE_IDENTICAL_RUNS = some_sets(stepped("runs", 0, 0, 0))
THREE_CONSECUTIVE_TRIPLETS = some_sets(stepped("triplets", 0, 1, 2))
WIND_TRIPLET = triplets_of(WINDS)
BIG_WINDS = triplets_of(WINDS, 4)
LITTLE_WINDS = triplets_of(WINDS, 3) & Outline(pair=WINDS)
BIG_DRAGONS = triplets_of(DRAGONS, 3)
LITTLE_DRAGONS = triplets_of(DRAGONS, 2) & Outline(pair=DRAGONS)
THREE_SUITS = holds(*SUITS)
