"""Whether any hand could fit an outline. In doubt the answer is yes: no real hand is rejected."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from calculator.scoring import outline as hand
from calculator.scoring.hand import RUNS, TRIPLETS
from calculator.scoring.outline import Outline, Sets, holds, names, one_of
from calculator.scoring.shapes import WinningForm
from calculator.scoring.special_shapes import SEVEN_DIFFERENT_PAIRS
from calculator.scoring.tiles import (
    ALL_TILES,
    ANY_HELD,
    COPIES,
    HONOURS,
    ORPHANS,
    SUITED,
    SUITS,
    Counts,
    Mask,
    count_filter,
    counts_of,
    mask_of,
    mask_where,
    numbered,
)

_THREE_LEFT, _TWO_LEFT = count_filter(0, 1), count_filter(0, 1, 2)


class _Shape(NamedTuple):
    sets: int
    has_pair: bool  # beside the sets
    others: tuple[Mask, ...]  # what each of its other pairs or single tiles may be
    fewest_kinds: int
    waits: frozenset[str] = names("single")  # besides those that its sets give
    outline: Outline = hand.ANYTHING


_KNITTED = hand.THREE_SUITS & holds(numbered(1, 2, 3), numbered(4, 5, 6), numbered(7, 8, 9))
_ALL_ORPHANS = hand.only(ORPHANS) & hand.ALL_TYPES
_SEVEN = (ALL_TILES,) * 7
_SPECIAL_SHAPES = {
    "seven_pairs": _Shape(0, False, _SEVEN, 4),
    "eight_pairs": _Shape(
        1, False, _SEVEN, 5, outline=hand.CLOSED & hand.NO_KONG & Outline(runs=one_of(0))
    ),
    "thirteen_orphans": _Shape(0, False, (ORPHANS,) * 13, 13, names("single other"), _ALL_ORPHANS),
    "knitted_straight": _Shape(
        1, True, (SUITED,) * 9, 9, names("single other"), _KNITTED & holds(numbered(1), numbered(9))
    ),
    "honors_and_knitted": _Shape(
        0, False, (ALL_TILES,) * 14, 14, names("other"), _KNITTED & hand.ALL_TYPES
    ),
}


class _Usable(NamedTuple):
    """The sets that some tiles can make."""

    sets: Sets
    in_runs: Mask
    alike: Mask  # the kinds for a triplet or a pair


def is_possible(outline: Outline, form: WinningForm) -> bool:
    if outline.yes & outline.no:
        return False
    if "standard" in outline.shapes and _shape_fits(outline, _Shape(form.sets, True, (), 4), form):
        return True
    for special in form.special:
        if special.name in outline.shapes:
            shape = _SPECIAL_SHAPES[special.name]
            if special is SEVEN_DIFFERENT_PAIRS:
                shape = shape._replace(fewest_kinds=7)
            if _shape_fits(outline & shape.outline, shape, form):
                return True
    return False


def _shape_fits(outline: Outline, shape: _Shape, form: WinningForm) -> bool:
    """Tries each number of runs, each choice of suits, and each way to lay the named sets."""
    run_counts = [runs for runs in range(shape.sets + 1) if _counts_fit(outline, shape, runs)]
    if not run_counts:
        return False
    for tiles, needed in _suit_choices(outline, form):
        if tiles.bit_count() < shape.fewest_kinds or not all(mask & tiles for mask in needed):
            continue
        usable = _usable(tiles, outline.in_every_group)
        choices = [[sets for sets in ways if sets <= usable.sets] for ways in outline.sets]
        choices.sort(key=len)  # the fewest first, to fail early
        for runs in run_counts:
            for sets in _unions(choices, frozenset(), runs, shape.sets):
                copies = counts_of([tile for group, _ in sets for tile in group.tiles])
                free = _free_groups(outline, shape, runs, usable, sets, copies)
                held = mask_where(copies, ANY_HELD)
                if all(free) and _supplies(free, [mask for mask in needed if not mask & held]):
                    return True
    return False


def _suit_choices(outline: Outline, form: WinningForm) -> Iterator[tuple[Mask, list[Mask]]]:
    """The tiles that the hand may use, and the masks from each of which it needs one."""
    for tile_set in form.tile_sets:
        tiles = outline.tiles & tile_set
        if outline.suits == hand.ANYTHING.suits:
            yield tiles, [*outline.holds]
            continue
        for count in outline.suits:
            for suits in combinations(SUITS, count):
                yield tiles & (sum(suits) | HONOURS), [*outline.holds, *suits]


def _counts_fit(outline: Outline, shape: _Shape, runs: int) -> bool:
    """Whether this many runs leave room for the triplets, the kongs, the claims and the wait."""
    triplets = shape.sets - runs
    if runs not in outline.runs or triplets not in outline.triplets:
        return False
    if not (outline.kongs and outline.concealed_triplets and outline.claimed_sets):
        return False
    kongs, concealed = min(outline.kongs), min(outline.concealed_triplets)
    unclaimed = shape.sets - min(outline.claimed_sets)
    if kongs > triplets or concealed > triplets or concealed > unclaimed:
        return False
    waits = set(shape.waits)
    if runs and unclaimed > concealed:
        waits |= {"two_sided", "closed", "edge"}
    if triplets > kongs and unclaimed:
        waits.add("two_pairs")
    return bool(waits & outline.waits)


@lru_cache(maxsize=1024)
def _usable(tiles: Mask, in_every_group: frozenset[Mask]) -> _Usable:
    groups = [
        group
        for group in (*RUNS.values(), *TRIPLETS)
        if not group.mask & ~tiles and all(group.mask & mask for mask in in_every_group)
    ]
    return _Usable(
        frozenset(product(groups, range(COPIES))),
        mask_of([tile for group in groups if group.kind == "run" for tile in group.tiles]),
        mask_of([group.tile for group in groups if group.kind == "triplet"]),
    )


def _unions(choices: Sequence[list[Sets]], sets: Sets, runs: int, size: int) -> Iterator[Sets]:
    """One alternative from each choice, together fitting `size` sets of which `runs` are runs."""
    named_runs = sum([group.kind == "run" for group, _ in sets])
    if named_runs > runs or len(sets) - named_runs > size - runs:
        return
    if not choices:
        yield sets
        return
    for more in choices[0]:
        if len(union := sets | more) <= size:
            yield from _unions(choices[1:], union, runs, size)


def _free_groups(
    outline: Outline, shape: _Shape, runs: int, usable: _Usable, sets: Sets, copies: Counts
) -> list[Mask]:
    """What each group beside the named sets may be made of. A 0 is one that cannot be made."""
    more_runs = runs - sum([group.kind == "run" for group, _ in sets])
    more_triplets = shape.sets - len(sets) - more_runs
    for_triplets = usable.alike & mask_where(copies, _THREE_LEFT)
    for_pairs = usable.alike & mask_where(copies, _TWO_LEFT)
    # No two triplets are of one kind, and nor are a triplet and the pair.
    if for_pairs.bit_count() < more_triplets + shape.has_pair or max(copies) > COPIES:
        return [0]
    # A robbed tile is the hand's only one of its kind.
    if "robbing_kong" in outline.yes and not (more_runs or shape.others or 1 in copies):
        return [0]
    free = [usable.in_runs] * more_runs + [for_triplets] * more_triplets
    free += [mask & usable.alike for mask in shape.others]
    return [*free, outline.pair & for_pairs] if shape.has_pair else free


def _supplies(free: list[Mask], needed: list[Mask]) -> bool:
    """Whether the free groups can hold a tile from each needed mask. One may serve several."""
    if not needed:
        return True
    first, *rest = needed
    # Narrowed to what it now holds, a group stays on offer for the other needs.
    return any(
        _supplies([*free[:index], mask & first, *free[index + 1 :]], rest)
        for index, mask in enumerate(free)
        if mask & first and mask not in free[:index]
    )
