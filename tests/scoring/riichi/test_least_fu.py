from random import Random

import pytest

from calculator.scoring.riichi.least_fu import least_fu
from tests.scoring.wins import scored_win


@pytest.mark.parametrize(
    ("yaku", "closed", "self_drawn", "fu"),
    [
        ("riichi", True, False, 40),  # 20 + 10, and something that stops pinfu
        ("riichi", True, True, 30),
        ("pinfu", True, True, 20),
        ("chiitoitsu honroutou", True, False, 25),
        ("tanyao", False, False, 30),
        ("haku", True, True, 30),  # 20 + 2 + 8
        ("haku chun", True, True, 40),
        ("seat_wind round_wind", True, True, 30),  # one triplet may be both
        ("toitoi", False, False, 30),  # 20 + 4 × 2
        ("toitoi haku", False, True, 40),  # 20 + 2 + 4 + 3 × 2
        ("sanankou", False, False, 40),  # 20 + 3 × 4
        ("sankantsu", False, False, 50),  # 20 + 3 × 8
    ],
)
def test_the_fewest_fu(yaku, closed, self_drawn, fu):
    assert least_fu(yaku.split(), closed, self_drawn) == fu


def test_no_hand_has_fewer():
    rng = Random(1)
    for _ in range(600):
        hand, situation, _, result = scored_win("riichi", rng)
        score = result.best
        if score.state == "win" and score.win.han < 5 and not score.win.yakuman:
            yaku = [item.id for item in score.items]
            assert least_fu(yaku, hand.closed, situation.self_drawn) <= score.win.fu, hand
