"""How far a hand is from a win: shanten, waits, useful tiles and discards."""

from collections.abc import Sequence
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from calculator.scoring.coverage import (
    HONOUR_SUIT,
    NUMBERED,
    joined,
    tiles_used,
    to_beat,
    with_limits,
)
from calculator.scoring.hand import Hand
from calculator.scoring.shapes import SUIT_SPANS, Distance, Shape, WinningForm, completing_tiles
from calculator.scoring.tiles import (
    COPIES,
    HONOUR,
    KINDS,
    PIN,
    SOU,
    Counts,
    Mask,
    Tile,
    counts_of,
    mask_of,
    tiles_in,
    with_count,
)

OUT_OF_REACH = 50  # more tiles than any hand lacks
_SUITS = NUMBERED, NUMBERED, NUMBERED, HONOUR_SUIT


class Useful(NamedTuple):
    tile: Tile
    left: int  # copies that the player cannot see


class AfterDiscard(NamedTuple):
    tile: Tile
    shanten: int
    useful: tuple[Useful, ...]
    left: int  # of all the useful tiles together


def nearest(distances: Sequence[Distance]) -> Distance:
    """The fewest tiles lacking, with the useful tiles of every way that is as near."""
    least = min(distances)[0]
    return least, reduce(or_, [useful for lacking, useful in distances if lacking == least])


def _lacking_for_sets(counts: Counts, limits: Counts, sets: int) -> int:
    tiles, coverage = with_limits(counts, limits), NUMBERED.coverage
    mp = joined[coverage[tiles[:PIN]], coverage[tiles[PIN:SOU]]]
    sz = joined[coverage[tiles[SOU:HONOUR]], HONOUR_SUIT.coverage[tiles[HONOUR:]]]
    return 3 * sets + 2 - tiles_used(joined[mp, sz], sets)


def sets_distance(counts: Counts, limits: Counts, sets: int) -> Distance:
    """To this many sets and a pair, using no more of a kind than `limits` allows."""
    tiles = with_limits(counts, limits)
    parts = [
        (suit, tiles[first:end], first)
        for suit, (first, end) in zip(_SUITS, SUIT_SPANS, strict=True)
    ]
    m, p, s, z = [suit.coverage[part] for suit, part, _ in parts]
    mp, sz = joined[m, p], joined[s, z]
    used = tiles_used(joined[mp, sz], sets)
    if used == sum(counts) == 3 * sets + 1:  # ready: splitting finds the waits much sooner
        waits = tiles_in(completing_tiles(counts))
        return 1, mask_of([tile for tile in waits if counts[tile] < limits[tile]])
    useful = 0
    others = joined[p, sz], joined[m, sz], joined[mp, z], joined[mp, s]
    for (suit, part, first), rest in zip(parts, others, strict=True):
        better = to_beat[rest, sets, used]
        for number, coverage in suit.after_draws[part]:
            if coverage & better:
                useful |= number << first
    return 3 * sets + 2 - used, useful


@cache
def _copies_in(tile_set: Mask) -> Counts:
    return bytes([COPIES * (tile_set >> tile & 1) for tile in range(KINDS)])


def _usable_counts(hand: Hand, counts: Counts, form: WinningForm) -> list[tuple[Counts, Counts]]:
    """For each tile set that the hand can still win in: the tiles that count, and their limits."""
    usable = []
    for tile_set in form.tile_sets:
        limits = _copies_in(tile_set)
        inside = counts
        if hand.mask & tile_set != hand.mask:
            if any(group.mask & ~tile_set for group in hand.declared):
                continue
            inside = bytes(map(min, counts, limits))
        if hand.declared and form.declared_use_copies:
            # As one number each, to subtract all 34 at once.
            declared = int.from_bytes(hand.held) - int.from_bytes(hand.counts)
            limits = (int.from_bytes(limits) - declared).to_bytes(KINDS)
        usable.append((inside, limits))
    return usable


def _may_be_as_near(shape: Shape, counts: Counts, declared: int, lacking: int) -> bool:
    """Whether a special shape could be as near as `lacking`."""
    return declared <= shape.most_declared and not (
        shape.at_least and shape.at_least(counts) > lacking
    )


def shanten(hand: Hand, form: WinningForm) -> int:
    """0 is ready and -1 complete. A full hand's is that of its best discard."""
    declared = len(hand.declared)
    lacking = OUT_OF_REACH
    for counts, limits in _usable_counts(hand, hand.counts, form):
        lacking = min(lacking, _lacking_for_sets(counts, limits, form.sets - declared))
        if lacking == form.size - hand.size:  # nothing can be nearer
            break
        for shape in form.special:
            if _may_be_as_near(shape, counts, declared, lacking - 1):
                lacking = min(lacking, shape.distance(counts, limits, declared)[0])
    return lacking - 1


def _shanten_and_useful(hand: Hand, concealed: Counts, form: WinningForm) -> tuple[int, Mask]:
    declared = len(hand.declared)
    distances = []
    for counts, limits in _usable_counts(hand, concealed, form):
        distances.append(sets_distance(counts, limits, form.sets - declared))
        for shape in form.special:
            if _may_be_as_near(shape, counts, declared, min(distances)[0]):
                distances.append(shape.distance(counts, limits, declared))
    lacking, useful = nearest(distances)
    return lacking - 1, useful


@cache
def _useful(tile: Tile, seen: int) -> Useful:
    return Useful(tile, max(0, COPIES - seen))


def _with_copies_left(mask: Mask, hand: Hand, in_view: Counts) -> tuple[Useful, ...]:
    return tuple([_useful(tile, hand.held[tile] + in_view[tile]) for tile in tiles_in(mask)])


def useful_mask(hand: Hand, form: WinningForm) -> Mask:
    """The kinds that bring a hand one tile short nearer: its waits, when it is ready."""
    return _shanten_and_useful(hand, hand.counts, form)[1]


def useful_tiles(
    hand: Hand, form: WinningForm, in_view: tuple[Tile, ...] = ()
) -> tuple[Useful, ...]:
    return _with_copies_left(useful_mask(hand, form), hand, counts_of(in_view))


def discards(
    hand: Hand, form: WinningForm, in_view: tuple[Tile, ...] = ()
) -> tuple[AfterDiscard, ...]:
    """Each kind that a full hand could throw: lowest shanten first, then most useful tiles."""
    outside = counts_of(in_view)
    counts = hand.counts
    found = []
    for tile, count in enumerate(counts):
        if count:
            steps, mask = _shanten_and_useful(hand, with_count(counts, tile, count - 1), form)
            useful = _with_copies_left(mask, hand, outside)
            found.append(AfterDiscard(tile, steps, useful, sum([left for _, left in useful])))
    # Among equals, a tile that no win can use goes first.
    usable = reduce(or_, form.tile_sets)
    return tuple(sorted(found, key=lambda d: (d.shanten, -d.left, usable >> d.tile & 1)))
