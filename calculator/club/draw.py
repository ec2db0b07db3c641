"""Who sits out a round, and who plays whom."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, permutations
from random import Random
from typing import NamedTuple

TONIGHT = 100  # meeting again tonight is as bad as having met this often on other nights
SWAPS = 12_000  # how many the search weighs, which bounds its time


class PastRound(NamedTuple):
    tables: Sequence[Sequence[int]]
    waiting: Sequence[int]
    is_tonight: bool


class Draw(NamedTuple):
    tables: list[list[int]]  # each in seating order
    waiting: list[int]


def table_sizes(people: int, usual: int, allowed: Sequence[int]) -> list[int]:
    """Tables of the usual size, unless smaller ones of four or more seat everybody."""
    count = max(1, -(-people // usual))
    even = [(people + table) // count for table in range(count)]
    if all(size in allowed and (size >= 4 or count == 1) for size in even):
        return even
    return [usual] * (people // usual)


def _sitting_out(here: Sequence[int], count: int, past: Sequence[PastRound]) -> list[int]:
    """Whoever has played most tonight, then sat out least tonight, and then on other nights."""
    played = Counter((p, each.is_tonight) for each in past for seats in each.tables for p in seats)
    waited = Counter((player, each.is_tonight) for each in past for player in each.waiting)

    def turn(player: int) -> tuple[float, ...]:
        share = waited[player, False] / (waited[player, False] + played[player, False] or 1)
        return -played[player, True], waited[player, True], share

    return sorted(here, key=turn)[:count]


def _meeting_costs(past: Sequence[PastRound]) -> Counter[tuple[int, int]]:
    """Squared, so that two pairs meet a second time before one meets a third."""
    tonight: Counter[tuple[int, int]] = Counter()
    earlier: Counter[tuple[int, int]] = Counter()
    for each in past:
        for seats in each.tables:
            (tonight if each.is_tonight else earlier).update(permutations(seats, 2))
    return Counter(
        {pair: TONIGHT * tonight[pair] ** 2 + earlier[pair] for pair in tonight + earlier}
    )


def _improve(tables: list[list[int]], costs: Counter[tuple[int, int]]) -> int:
    """Swap players between tables while that helps. Returns how many swaps it weighed."""

    def cost(player: int, seats: list[int], instead_of: int) -> int:
        return sum(costs[player, other] for other in seats if other != instead_of)

    weighed, has_improved = 1, True
    while has_improved and weighed < SWAPS:
        has_improved = False
        for one, other in combinations(tables, 2):
            for i in range(len(one)):
                for j in range(len(other)):
                    a, b = one[i], other[j]
                    weighed += 1
                    if cost(a, other, b) + cost(b, one, a) < cost(a, one, a) + cost(b, other, b):
                        one[i], other[j], has_improved = b, a, True
    return weighed


def draw(
    here: Sequence[int], sizes: Sequence[int], past: Sequence[PastRound], random: Random
) -> Draw:
    shuffled = random.sample(here, len(here))
    waiting = _sitting_out(shuffled, len(here) - sum(sizes), past)
    playing, costs = [player for player in shuffled if player not in waiting], _meeting_costs(past)

    def cost(tables: list[list[int]]) -> int:
        return sum(costs[pair] for seats in tables for pair in combinations(seats, 2))

    tried, weighed = [], 0
    while weighed < SWAPS:
        players = iter(random.sample(playing, len(playing)))
        tables = [[next(players) for _seat in range(size)] for size in sizes]
        weighed += _improve(tables, costs)
        tried.append(tables)
        if len(sizes) == 1 or not cost(tables):
            break
    return Draw([random.sample(seats, len(seats)) for seats in min(tried, key=cost)], waiting)
