import pytest

from calculator.scoring.american.entries import AmericanClaim, AmericanFalseWin, AmericanWon
from calculator.scoring.american.game import Referee
from calculator.scoring.american.payments import Win
from calculator.scoring.american.rules import Rules
from calculator.scoring.entries import Drawn, Penalty
from calculator.scoring.errors import RuleError
from calculator.scoring.game import play

FIVE = {"players": 5}


def game(entries, **rules):
    return play(Referee(Rules(**rules)), entries)


def won(winner, off=None, misnamed=False, **bet):
    return AmericanWon((AmericanClaim(winner, Win(30), off, misnamed=misnamed),), **bet)


@pytest.mark.parametrize(
    ("rules", "entries", "scores", "dealer"),
    [
        ({}, [won(0, off=2)], (120, -30, -60, -30), 1),
        ({}, [won(1)], (-60, 180, -60, -60), 1),
        ({}, [Drawn()], (0, 0, 0, 0), 1),
        ({}, [won(0, off=2, misnamed=True)], (120, 0, -120, 0), 1),
        ({}, [AmericanFalseWin(3)], (0, 0, 0, 0), 0),
        ({}, [AmericanFalseWin(3), won(0, off=2)], (120, -30, -60, -30), 1),
        ({}, [AmericanFalseWin(3, intact=(1,), value=35)], (0, 70, 0, -70), 1),
        ({}, [AmericanFalseWin(3, intact=(0, 1), wrecker=2, value=25)], (25, 25, -50, 0), 1),
        # Unless the entry names them, the intact hands are all those that are not dead.
        ({}, [AmericanFalseWin(3, wrecker=2)], (25, 25, -50, 0), 1),
        (FIVE, [AmericanFalseWin(3, wrecker=2)], (25, 25, -50, 0, 0), 1),
        ({}, [AmericanFalseWin(3), AmericanFalseWin(2)], (0, 0, 0, 0), 0),
        (
            {},
            [AmericanFalseWin(3), AmericanFalseWin(2), AmericanFalseWin(1, value=30)],
            (60, -60, 0, 0),
            1,
        ),
        (
            {},
            [AmericanFalseWin(3, intact=(0, 1)), AmericanFalseWin(1, value=30)],
            (60, -60, 0, 0),
            1,
        ),
        (
            {},
            [AmericanFalseWin(3), AmericanFalseWin(1, intact=(0, 3), value=30)],
            (60, -60, 0, 0),
            1,
        ),
        ({}, [AmericanFalseWin(3, intact=(0, 1)), won(0, off=1)], (120, -60, -30, -30), 1),
        (FIVE, [won(0, off=2)], (120, -30, -60, -30, 0), 1),
        (FIVE, [won(0, off=2, backed=0)], (120, -60, -120, -60, 120), 1),
        (FIVE, [won(0, off=2, backed=2)], (180, -30, -60, -30, -60), 1),
        (FIVE, [Drawn(), won(4, off=2, backed=1)], (-30, -30, -60, -30, 150), 2),
        (FIVE, [won(4, bettor=1)], (-60, 0, -60, -60, 180), 1),
        # Player 2 runs out, plays on for nothing, and pays again after a win.
        ({"pie": 50}, [won(0, off=2)], (110, -30, -50, -30), 1),
        ({"pie": 50}, [won(0, off=2), won(0)], (150, -50, -50, -50), 2),
        ({"pie": 50}, [won(0), won(2, off=0), won(0, off=2)], (150, -50, -50, -50), 3),
        ({"pie": 50}, [Penalty(0, 20)], (-50, 20, 20, 10), 0),
        ({"pie": 70, **FIVE}, [won(0, off=2, backed=0)], (120, -60, -70, -60, 70), 1),
    ],
)
def test_scores(rules, entries, scores, dealer):
    state = game(entries, **rules)
    assert (state.scores, state.position.dealer) == (scores, dealer)


def test_whoever_has_just_dealt_sits_out():
    assert [game([Drawn()] * n, **FIVE).counters["bettor"] for n in range(3)] == [4, 0, 1]


@pytest.mark.parametrize(
    ("rules", "entries", "code"),
    [
        ({}, [won(0, backed=1)], "bettor_needs_five"),
        (FIVE, [won(4)], "sitting_out"),
        ({}, [won(0, misnamed=True)], "discarder_missing"),
        ({}, [AmericanFalseWin(3), won(3)], "winner_barred"),
        ({}, [AmericanFalseWin(3, intact=(0, 1)), won(2)], "winner_barred"),
        ({}, [AmericanFalseWin(3, intact=(0,), wrecker=2)], "two_survivors"),
    ],
)
def test_refusals(rules, entries, code):
    with pytest.raises(RuleError, match=code):
        game(entries, **rules)
