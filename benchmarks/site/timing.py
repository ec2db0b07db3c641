"""CPU time as a multiple of /healthz, on inputs that are drawn afresh for every call."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import median
from time import process_time

from benchmarks.calls import request

ROUNDS = 5
BARE = [request("/healthz")] * 15

Call = Callable[[], object]
Draw = Callable[[Random], Call]  # prepares a call, and is not timed

_rng = Random(1)  # shared, so that no interface is asked what another has just answered


def seconds_each(calls: Sequence[Call]) -> float:
    start = process_time()
    for call in calls:
        call()
    return (process_time() - start) / len(calls)


def cost(draw: Draw, count: int = 1) -> float:
    """The median of some rounds of `count` calls, after one round to warm up."""
    ratios = []
    for _ in range(1 + ROUNDS):
        calls = [draw(_rng) for _ in range(count)]
        before, seconds, after = seconds_each(BARE), seconds_each(calls), seconds_each(BARE)
        ratios.append(2 * seconds / (before + after))
    return median(ratios[1:])
