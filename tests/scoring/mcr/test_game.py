from decimal import Decimal

import pytest

from calculator.scoring.entries import Adjustment, Claim, Drawn, Won
from calculator.scoring.errors import RuleError
from calculator.scoring.game import play
from calculator.scoring.mcr.entries import McrFalseWin
from calculator.scoring.mcr.game import Referee
from calculator.scoring.mcr.payments import Win
from calculator.scoring.mcr.rules import Rules


def game(entries, penalties="1998"):
    return play(Referee(Rules(penalties)), entries)


def won(*winners, off=None, points=10):
    return Won(tuple(Claim(winner, Win(points, flowers=1), off) for winner in winners))


@pytest.mark.parametrize(
    ("penalties", "entry", "scores"),
    [
        ("1998", won(0, off=2), (35, -8, -19, -8)),
        ("1998", won(3), (-19, -19, -19, 57)),
        ("1998", McrFalseWin(1), (10, -30, 10, 10)),
        ("1998", McrFalseWin(1, ready=False), (20, -60, 20, 20)),
        ("mil", McrFalseWin(1), (0, -40, 0, 0)),
        ("mil", McrFalseWin(1, ready=False), (0, -80, 0, 0)),
    ],
)
def test_payments(penalties, entry, scores):
    assert game([entry], penalties).scores == scores


def test_sixteen_hands_with_three_changes_of_seats():
    state = game([won(0), *[Drawn()] * 15])
    assert "".join("ABCD"[row.position.dealer] for row in state.rows) == "ABCDBADCCDBADCAB"
    assert state.over


def test_a_false_win_bars_its_maker_for_that_hand_only():
    state = game([McrFalseWin(1), won(2), won(1)])
    assert [row.position.hands for row in state.rows] == [0, 0, 1]


@pytest.mark.parametrize(
    ("scores", "places", "points"),
    [
        ((5, 30, -25, -10), (2, 1, 4, 3), "2 4 0 1"),
        ((10, 10, -10, -10), (1, 1, 3, 3), "3 3 0.5 0.5"),
        ((10, 10, 10, -30), (1, 1, 1, 4), "2.33 2.33 2.33 0"),
        ((0, 0, 0, 0), (1, 1, 1, 1), "1.75 1.75 1.75 1.75"),
    ],
)
def test_table_points(scores, places, points):
    standing = game([Adjustment(scores)]).standing
    assert (standing.places, standing.balances) == (places, scores)
    assert standing.results == tuple(Decimal(figure) for figure in points.split())


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        ([won(0, 1, off=2)], "too_many_winners"),
        ([won(0, points=7)], "below_minimum"),
        ([McrFalseWin(1), won(1)], "winner_barred"),
    ],
)
def test_refusals(entries, code):
    with pytest.raises(RuleError, match=code):
        game(entries)
