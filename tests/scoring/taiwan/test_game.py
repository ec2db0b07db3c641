import pytest

from calculator.scoring.entries import Claim, Drawn, FalseWin, Won
from calculator.scoring.errors import RuleError
from calculator.scoring.game import play
from calculator.scoring.taiwan.game import Referee
from calculator.scoring.taiwan.payments import Win
from calculator.scoring.taiwan.rules import Rules


def won(*winners, off=None):
    return Won(tuple(Claim(winner, Win(tai=2), off) for winner in winners))


# After one draw: 140 between other players, and three tai more to or from the dealer.
@pytest.mark.parametrize(
    ("entry", "scores", "dealer", "streak"),
    [
        (won(0), (600, -200, -200, -200), 0, 2),
        (won(0, off=3), (200, 0, 0, -200), 0, 2),
        (won(2), (-200, -140, 480, -140), 1, 0),
        (won(2, off=0), (-200, 0, 200, 0), 1, 0),
        (won(2, off=1), (0, -140, 140, 0), 1, 0),
        (won(2, 0, off=1), (200, -340, 140, 0), 0, 2),
        (Drawn(), (0, 0, 0, 0), 0, 2),
        (FalseWin(3), (320, 260, 260, -840), 0, 1),
        (FalseWin(0), (-960, 320, 320, 320), 0, 1),
    ],
)
def test_one_hand_in_a_streak(entry, scores, dealer, streak):
    state = play(Referee(Rules(multiple_winners=True)), [Drawn(), entry])
    assert (state.scores, state.position.dealer) == (scores, dealer)
    assert state.counters == {"streak": streak}


def test_four_rounds_end_the_game():
    hands = [won((dealer + 1) % 4) for dealer in range(16)]
    assert [play(Referee(Rules()), hands[:n]).over for n in (15, 16)] == [False, True]


def test_one_winner_by_default():
    with pytest.raises(RuleError, match="too_many_winners"):
        play(Referee(Rules()), [won(2, 0, off=1)])


def test_the_kittys_limit_starts_again_after_four_rounds():
    # The player after the dealer self-draws each time, so sixteen hands make four rounds.
    entries = [won((hand + 1) % 4) for hand in range(17)]
    state = play(Referee(Rules(kitty=100, kitty_cap=150, rounds=0)), entries)
    assert [-sum(row.changes) for row in state.rows] == [100, 50, *[0] * 14, 100]
    assert state.counters["kitty"] == state.table.fines == 250
