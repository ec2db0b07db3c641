"""MCR's complete shapes. A knitted one takes 147 from one suit, 258 and 369 from the others."""

from itertools import permutations

from calculator.scoring.distance import OUT_OF_REACH, nearest, sets_distance
from calculator.scoring.hand import Group, Hand
from calculator.scoring.shapes import (
    Distance,
    Reading,
    Shape,
    WinningForm,
    completing_tiles,
    splits,
    wait_in,
)
from calculator.scoring.special_shapes import SEVEN_PAIRS, THIRTEEN_ORPHANS
from calculator.scoring.tiles import (
    ANY_HELD,
    HONOURS,
    KINDS,
    MAN,
    PIN,
    SOU,
    SUITED,
    Counts,
    Mask,
    count_filter,
    counts_of,
    mask_of,
    mask_where,
    tiles_in,
    with_count,
)

_ARRANGEMENTS = [
    tuple(Group("knitted", (tile, tile + 3, tile + 6)) for tile in (MAN + m, PIN + p, SOU + s))
    for m, p, s in permutations(range(3))
]
# The six knitted straights, by the mask of their nine tiles.
KNITS = {mask_of(t for group in knit for t in group.tiles): knit for knit in _ARRANGEMENTS}
# Their counts as one number, to subtract all 34 at once.
_KNIT_COUNTS = {knit: int.from_bytes(counts_of(tiles_in(knit))) for knit in KNITS}
_AT_MOST_ONE = bytes([count > 0 for count in range(256)])
_ODD = count_filter(1, 3)


def _without_knit(counts: Counts, knit: Mask) -> Counts:
    """Without one copy of each knitted tile that is there."""
    there = int.from_bytes(counts.translate(_AT_MOST_ONE)) & _KNIT_COUNTS[knit]
    return (int.from_bytes(counts) - there).to_bytes(KINDS)


def _read_knitted_straight(hand: Hand) -> list[Reading]:
    held, tile = hand.mask, hand.winning_tile
    if (held & SUITED).bit_count() < 9:
        return []
    readings = []
    for knit, knitted in KNITS.items():
        if held & knit != knit or not all(hand.counts[t] for t in tiles_in(knit)):
            continue
        for sets, pair, runs, triplets in splits(_without_knit(hand.counts, knit)):
            for group in hand.declared:
                runs, triplets = (1 << group.tile, 0) if group.kind == "run" else (0, group.mask)
            groups = knitted + sets + hand.declared + pair
            readings += [
                Reading(
                    "knitted_straight", groups, i, wait_in(g, tile), runs, triplets, pair[0].mask
                )
                for i, g in enumerate(groups)
                if g.mask >> tile & 1 and not g.claimed
            ]
    return readings


def _knitted_tiles_lacking(counts: Counts) -> int:
    held = mask_where(counts, ANY_HELD)
    return min([(knit & ~held).bit_count() for knit in KNITS])


def _to_knitted_straight(counts: Counts, limits: Counts, declared: int) -> Distance:
    held, available = mask_where(counts, ANY_HELD), mask_where(limits, ANY_HELD)
    best = OUT_OF_REACH, 0
    for lacking, knit in sorted([((knit & ~held).bit_count(), knit) for knit in KNITS]):
        if lacking <= best[0] and not knit & ~available:
            rest = _without_knit(counts, knit), _without_knit(limits, knit)
            more, tiles = sets_distance(*rest, 1 - declared)
            best = nearest([best, (lacking + more, tiles | knit & ~held)])
    return best


def _read_honours_and_knitted(hand: Hand) -> list[Reading]:
    held = hand.mask
    if held.bit_count() < 14:
        return []
    for knit, knitted in KNITS.items():
        if not held & ~(knit | HONOURS):
            groups = (
                *(Group("knitted", tuple(tiles_in(group.mask & held))) for group in knitted),
                Group("loose", tuple(tiles_in(held & HONOURS))),
            )
            won_in = next(i for i, g in enumerate(groups) if hand.winning_tile in g.tiles)
            return [Reading("honors_and_knitted", groups, won_in, "other")]
    return []


def _to_honours_and_knitted(counts: Counts, limits: Counts, declared: int) -> Distance:
    held = mask_where(counts, ANY_HELD)
    usable = [knit | HONOURS for knit in KNITS]
    return nearest([(14 - (tiles & held).bit_count(), tiles & ~held) for tiles in usable])


KNITTED_STRAIGHT = Shape(
    "knitted_straight",
    _read_knitted_straight,
    _to_knitted_straight,
    most_declared=1,
    at_least=_knitted_tiles_lacking,
)
HONOURS_AND_KNITTED = Shape(
    "honors_and_knitted", _read_honours_and_knitted, _to_honours_and_knitted
)
FORM = WinningForm(special=(SEVEN_PAIRS, THIRTEEN_ORPHANS, HONOURS_AND_KNITTED, KNITTED_STRAIGHT))


def had_one_wait(hand: Hand, reading: Reading) -> bool:
    """Whether the winning tile was the only kind to complete these sets and a pair.

    Form alone decides: a second wait counts even if it is worth under 8, needs a fifth copy
    or makes seven pairs.
    """
    if not reading.pair:  # seven pairs or thirteen orphans, which exclude the wait fan
        return True
    tile, counts = hand.winning_tile, hand.counts
    before = with_count(counts, tile, counts[tile] - 1)
    if reading.shape == "knitted_straight":
        before = _without_knit(before, sum([group.mask for group in reading.groups[:3]]))
    waits = completing_tiles(before)
    # Six pairs and a single tile also wait for seven pairs.
    if not hand.declared and before.count(1) + before.count(3) == 1 and sum(before) == 13:
        waits |= mask_where(before, _ODD)
    return waits == 1 << tile
