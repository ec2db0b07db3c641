import random
from decimal import Decimal

import pytest

from calculator.scoring.mcr.overtake import targets
from calculator.scoring.mcr.settlement import table_points


@pytest.mark.parametrize(
    ("scores", "points"),
    [
        ((-10, 90, 0, -80), "1 4 2 0"),
        ((5, 5, 0, -10), "3 3 1 0"),
        ((5, -15, 5, 5), "2.33 0 2.33 2.33"),
        ((30, -10, -10, -10), "4 1 1 1"),
        ((500, 500, 500, 500), "1.75 1.75 1.75 1.75"),
    ],
)
def test_level_players_average_their_table_points(scores, points):
    assert table_points(scores) == tuple(map(Decimal, points.split()))


def test_targets_agree_with_the_players_formulas():
    """A win gains 32 on a rival, and 4, 2 or 1 for each point: self-drawn, off them, or not."""
    draw = random.Random(1)
    for _ in range(300):
        scores = [draw.randrange(-40, 40) * draw.choice([1, 8]) for _ in range(4)]
        player, place = draw.randrange(4), draw.randint(1, 3)
        for discarder, points, after in targets(scores, player, place):
            to_pass = []
            for rival in set(range(4)) - {player}:
                gain = {None: 4, rival: 2}.get(discarder, 1)
                to_pass.append((scores[rival] - scores[player] - 32) // gain + 1)
            assert points == max(8, sorted(to_pass)[-place])
            assert sum(after) == sum(scores)
