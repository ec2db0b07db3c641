"""Whether any hand could fit an outline. In doubt the answer is yes: no real hand is refused."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from calculator.scoring.hand import RUNS, TRIPLETS, Group
from calculator.scoring.outline import (
    CLOSED,
    THREE_SUITS,
    Outline,
    Sets,
    holds,
    one_of,
    only,
    wait,
)
from calculator.scoring.shapes import Form
from calculator.scoring.tiles import (
    ALL_TILES,
    COPIES,
    DRAGONS,
    HONOURS,
    ORPHANS,
    SUITED,
    SUITS,
    WINDS,
    Mask,
    mask_of,
    numbered,
)


class _Shape(NamedTuple):
    sets: int
    has_pair: bool  # beside the sets
    other_tiles: tuple[Mask, ...]  # what each of its remaining kinds may be
    outline: Outline


_KNITTED = THREE_SUITS & holds(numbered(1, 2, 3), numbered(7, 8, 9))
_SPECIAL_SHAPES = {
    "seven_pairs": _Shape(0, False, (ALL_TILES,) * 7, wait("single")),
    "eight_pairs": _Shape(
        1, False, (ALL_TILES,) * 7, CLOSED & Outline(runs=one_of(0), kongs=one_of(0))
    ),
    "thirteen_orphans": _Shape(
        0, False, (ORPHANS,) * 13, only(ORPHANS) & _KNITTED & holds(WINDS, DRAGONS)
    ),
    "knitted_straight": _Shape(1, True, (SUITED,) * 9, _KNITTED & holds(numbered(1), numbered(9))),
    "honors_and_knitted": _Shape(
        0, False, (ALL_TILES,) * 14, _KNITTED & holds(WINDS, DRAGONS, numbered(4, 5, 6))
    ),
}
# The waits that each shape has without a run or a triplet.
_OWN_WAITS = {
    "thirteen_orphans": {"single", "other"},
    "knitted_straight": {"single", "other"},
    "honors_and_knitted": {"other"},
}


def is_possible(outline: Outline, form: Form) -> bool:
    if outline.yes & outline.no:
        return False
    shapes = {"standard": _Shape(form.sets, True, (), Outline())}
    shapes |= {special.name: _SPECIAL_SHAPES[special.name] for special in form.special}
    for name, shape in shapes.items():
        if name in outline.shapes:
            whole = outline & shape.outline
            for triplets in range(shape.sets + 1):
                runs = shape.sets - triplets
                if _counts_fit(whole, name, runs, triplets) and _tiles_fit(whole, shape, runs):
                    return True
    return False


def _counts_fit(outline: Outline, shape: str, runs: int, triplets: int) -> bool:
    """Whether this many runs and triplets leave room for the kongs, the claims and the wait."""
    if runs not in outline.runs or triplets not in outline.triplets:
        return False
    if not (outline.kongs and outline.concealed_triplets and outline.claimed_sets):
        return False
    kongs, concealed = min(outline.kongs), min(outline.concealed_triplets)
    unclaimed = runs + triplets - min(outline.claimed_sets)
    if kongs > triplets or concealed > triplets or concealed > unclaimed:
        return False
    waits = set(_OWN_WAITS.get(shape, {"single"}))
    if runs and unclaimed > concealed:
        waits |= {"two_sided", "closed", "edge"}
    if triplets > kongs and unclaimed:
        waits.add("two_pairs")
    return bool(waits & outline.waits)


def _tiles_fit(outline: Outline, shape: _Shape, runs: int) -> bool:
    """Tries each choice of suits, and in it each way to lay the sets that the patterns name."""
    for count in outline.suits:
        for suits in combinations(SUITS, count):
            tiles = outline.tiles & (sum(suits) | HONOURS)
            needed = [*outline.holds, *suits]
            if not all(mask & tiles for mask in needed):
                continue
            usable = {
                group for group in (*RUNS.values(), *TRIPLETS) if _fits(group, tiles, outline)
            }
            choices = [
                [sets for sets in ways if all(group in usable for group, _ in sets)]
                for ways in outline.sets
            ]
            for sets in _unions(sorted(choices, key=len), frozenset(), runs, shape.sets - runs):
                named = [group for group, _ in sets]
                if _rest_fits(outline, shape, runs, tiles, usable, named, needed):
                    return True
    return False


def _fits(group: Group, tiles: Mask, outline: Outline) -> bool:
    return not group.mask & ~tiles and all(group.mask & mask for mask in outline.in_every_group)


def _unions(choices: Sequence[list[Sets]], sets: Sets, runs: int, triplets: int) -> Iterator[Sets]:
    """One alternative from each choice, in no more than so many runs and triplets together."""
    named_runs = sum([group.kind == "run" for group, _ in sets])
    if named_runs > runs or len(sets) - named_runs > triplets:
        return
    if not choices:
        yield sets
        return
    for union in {sets | more for more in choices[0]}:
        if len(union) <= runs + triplets:
            yield from _unions(choices[1:], union, runs, triplets)


def _rest_fits(
    outline: Outline,
    shape: _Shape,
    runs: int,
    tiles: Mask,
    usable: set[Group],
    named: list[Group],
    needed: list[Mask],
) -> bool:
    """Whether the groups that no pattern names can be made, and can supply the `needed` tiles."""
    copies = Counter([tile for group in named for tile in group.tiles])
    if max(copies.values(), default=0) > COPIES:
        return False
    run_tiles = mask_of([t for group in usable if group.kind == "run" for t in group.tiles])
    alike = [group.tile for group in usable if group.kind == "triplet"]
    triplet_tiles = mask_of([tile for tile in alike if copies[tile] <= 1])
    more_runs = runs - sum([group.kind == "run" for group in named])
    more_triplets = shape.sets - len(named) - more_runs
    if triplet_tiles.bit_count() < more_triplets:
        return False

    # What each of the other groups may be made of.
    free = [run_tiles] * more_runs + [triplet_tiles] * more_triplets
    free += [mask & tiles for mask in shape.other_tiles]
    if shape.has_pair:
        free.append(outline.pair & mask_of([tile for tile in alike if copies[tile] <= 2]))
    elif outline.pair != ALL_TILES:
        return False
    held = mask_of(copies)
    return all(free) and _supplies(free, [mask for mask in needed if not mask & held])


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
