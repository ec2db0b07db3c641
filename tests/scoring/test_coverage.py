from functools import cache
from itertools import combinations_with_replacement
from random import Random

import pytest

from calculator.scoring.coverage import NUMBERED, tiles_used
from calculator.scoring.hand import PAIRS, RUNS, TRIPLETS
from calculator.scoring.tiles import CHARACTERS, counts_of

SETS = [group for group in (*RUNS.values(), *TRIPLETS) if group.mask & CHARACTERS]


@cache
def targets(most_sets):
    """Every way to lay up to this many sets, and perhaps the pair, in one suit."""
    return {
        counts_of(tile for group in (*sets, *pair) for tile in group.tiles)[:9]
        for count in range(most_sets + 1)
        for sets in combinations_with_replacement(SETS, count)
        for pair in [(), *zip(PAIRS[:9])]
    }


@pytest.mark.parametrize(("sets", "trials"), [(1, 200), (2, 200), (3, 60), (4, 10)])
def test_tiles_used_are_those_of_the_best_target_within_the_limits(sets, trials):
    rng = Random(sets)
    for _ in range(trials):
        limits = rng.choices((4, 1, 0), (6, 1, 1), k=9)  # beside a declared triplet or kong
        held = [min(limit, rng.choice((0, 0, 1, 1, 2, 3, 4))) for limit in limits]
        best = max(
            sum(map(min, target, held))
            for target in targets(sets)
            if all(map(int.__le__, target, limits))
        )
        suit = bytes(limit << 4 | count for limit, count in zip(limits, held, strict=True))
        assert tiles_used(NUMBERED.coverage[suit], sets) == best, (held, limits)


def test_the_worked_example():
    suit = bytes(4 << 4 | count for count in (1, 1, 0, 1, 1, 0, 0, 0, 0))  # 1245m
    assert [tiles_used(NUMBERED.coverage[suit], sets) for sets in (0, 1, 2)] == [1, 3, 4]
