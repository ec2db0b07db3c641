"""Seven pairs and thirteen orphans: how to read each, and how far a hand is from it."""

from calculator.scoring.hand import PAIRS, Group, Hand
from calculator.scoring.shapes import Distance, Reading, Shape, Wait
from calculator.scoring.tiles import (
    ANY_HELD,
    HONOUR,
    KINDS,
    ORPHANS,
    Counts,
    Mask,
    count_filter,
    mask_where,
    plain,
    tiles_in,
)

_ONE, _ODD, _NONE, _EVEN = count_filter(1), count_filter(1, 3), count_filter(0), count_filter(0, 2)
_SEVERAL = count_filter(2, 3, 4)
_OTHER_ORPHANS = {
    pair: Group("loose", tuple(tiles_in(ORPHANS ^ 1 << pair))) for pair in tiles_in(ORPHANS)
}


def _pairs_reading(hand: Hand) -> list[Reading]:
    pairs = sorted(map(plain, hand.concealed))[::2]
    groups = tuple([PAIRS[tile] for tile in pairs])
    return [Reading("seven_pairs", groups, pairs.index(hand.winning_tile), "single")]


def _read_different_pairs(hand: Hand) -> list[Reading]:
    return _pairs_reading(hand) if hand.counts.count(2) == 7 else []


def _read_any_pairs(hand: Hand) -> list[Reading]:
    return _pairs_reading(hand) if hand.counts.count(2) + 2 * hand.counts.count(4) == 7 else []


def _pairs_distance(pairs: int, halves: Mask, fresh: Mask) -> Distance:
    """`halves` each lack one tile of a pair; `fresh` kinds could begin another."""
    wanted, begun = 7 - pairs, halves.bit_count()
    if wanted <= 0:
        return 0, 0
    return (wanted, halves) if begun >= wanted else (2 * wanted - begun, halves | fresh)


def _to_different_pairs(counts: Counts, limits: Counts, declared: int) -> Distance:
    pairs = KINDS - counts.count(0) - counts.count(1)
    fresh = mask_where(counts, _NONE) & mask_where(limits, ANY_HELD)
    return _pairs_distance(pairs, mask_where(counts, _ONE), fresh)


def _to_any_pairs(counts: Counts, limits: Counts, declared: int) -> Distance:
    pairs = counts.count(2) + counts.count(3) + 2 * counts.count(4)
    fresh = mask_where(counts, _EVEN) & mask_where(limits, ANY_HELD)
    return _pairs_distance(pairs, mask_where(counts, _ODD), fresh)


def _read_orphans(hand: Hand) -> list[Reading]:
    if hand.mask != ORPHANS:
        return []
    pair = PAIRS[hand.counts.index(2)]
    groups = (_OTHER_ORPHANS[pair.tile], pair)
    on_pair = pair.tile == hand.winning_tile
    wait: Wait = "single" if on_pair else "other"
    return [Reading("thirteen_orphans", groups, int(on_pair), wait)]


def _to_orphans(counts: Counts, limits: Counts, declared: int) -> Distance:
    missing = mask_where(counts, _NONE) & ORPHANS
    if mask_where(counts, _SEVERAL) & ORPHANS:
        return missing.bit_count(), missing
    return missing.bit_count() + 1, ORPHANS


def _pairs_lacking(counts: Counts) -> int:
    return counts.count(0) + counts.count(1) + 7 - KINDS


def _orphans_lacking(counts: Counts) -> int:
    return (counts[:HONOUR:9] + counts[8:HONOUR:9] + counts[HONOUR:]).count(0)


SEVEN_DIFFERENT_PAIRS = Shape(
    "seven_pairs", _read_different_pairs, _to_different_pairs, at_least=_pairs_lacking
)
SEVEN_PAIRS = Shape("seven_pairs", _read_any_pairs, _to_any_pairs)  # four alike are two pairs
THIRTEEN_ORPHANS = Shape("thirteen_orphans", _read_orphans, _to_orphans, at_least=_orphans_lacking)
