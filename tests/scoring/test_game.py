import pytest

from calculator.scoring.entries import (
    Adjustment,
    Drawn,
    Penalty,
    PlayOn,
    Reseat,
    Stop,
    Won,
)
from calculator.scoring.errors import RuleError
from calculator.scoring.game import Tally, play
from calculator.scoring.hong_kong import game as hong_kong
from calculator.scoring.hong_kong.entries import HongKongClaim
from calculator.scoring.hong_kong.payments import Win
from calculator.scoring.sichuan.entries import Battle

ONE_ROUND = hong_kong.Referee(hong_kong.Rules(rounds=1, draw_keeps_dealer=False))
ROUND = [Drawn()] * 4


def win(*winners, off=None):
    return Won(tuple(HongKongClaim(winner, Win(3), off) for winner in winners))


def counted(entries):
    return [row.counted for row in play(ONE_ROUND, entries, strict=False).rows]


def test_rows_hold_the_hand_and_its_changes():
    game = play(ONE_ROUND, [win(1, off=2), win(3)])
    assert [row.position.dealer for row in game.rows] == [0, 1]
    assert [row.changes for row in game.rows] == [(0, 8, -8, 0), (-4, -4, -4, 12)]
    assert game.history == [(0, 8, -8, 0), (-4, 4, -12, 12)]
    assert game.standing.places == (3, 2, 4, 1)


def test_a_shared_discard_is_one_deal_in():
    game = play(ONE_ROUND, [win(1, 3, off=2), win(3)])
    assert game.tallies == [Tally(0, 0, 0), Tally(1, 0, 0), Tally(0, 0, 1), Tally(2, 1, 0)]


def test_the_last_hand_is_announced():
    assert [play(ONE_ROUND, ROUND[:n]).last_hand for n in (2, 3, 4)] == [False, True, False]


def test_adjustments_and_penalties():
    game = play(ONE_ROUND, [Adjustment((5, -2, -3, 0)), Penalty(1, 4), Penalty(3, 7, "nobody")])
    assert game.history == [(5, -2, -3, 0), (9, -14, 1, 4), (9, -14, 1, -3)]
    assert (game.table.fines, game.position.hands) == (7, 0)


def test_reseating_moves_people_and_not_the_deal():
    game = play(ONE_ROUND, [win(1, off=2), Reseat((1, 3, 0, 2))])
    assert (game.position.dealer, game.scores) == (3, (0, 8, -8, 0))
    assert [game.position.seat_wind(player) for player in range(4)] == [1, 3, 2, 0]


@pytest.mark.parametrize(
    ("entries", "over"),
    [
        ([Stop()], True),
        ([Stop(), PlayOn()], False),
        ([Stop(), PlayOn(), *ROUND], True),
        ([*ROUND, PlayOn(), *ROUND, *ROUND], False),
        ([*ROUND, PlayOn(), Drawn(), Stop()], True),
        ([*ROUND, Penalty(0, 1)], True),
    ],
)
def test_stopping_and_playing_on(entries, over):
    assert play(ONE_ROUND, entries).over is over


def test_entries_after_the_end_are_kept_and_not_counted():
    entries = [*ROUND, win(0), Adjustment((1, -1, 0, 0))]
    assert counted(entries) == [True] * 4 + [False] * 2
    assert play(ONE_ROUND, entries, strict=False).scores == (0, 0, 0, 0)


def test_a_table_that_played_on_keeps_the_hands_before_it_said_so():
    assert all(counted([*ROUND, win(0), PlayOn(), win(1)]))


def test_an_impossible_entry_does_not_stop_later_ones():
    assert counted([win(1, off=1), win(0)]) == [False, True]


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        ([*ROUND, Drawn()], "game_over"),
        ([Stop(), Drawn()], "game_over"),
        ([Won(())], "no_winner"),
        ([win(4)], "unknown_player"),
        ([win(0, off=-1)], "unknown_player"),
        ([win(1, 1, off=0)], "repeated_player"),
        ([win(1, 2)], "shared_self_draw"),
        ([win(1, off=1)], "winner_discarded"),
        ([Won(win(0, off=1).wins + win(2, off=3).wins)], "two_discarders"),
        ([Won((HongKongClaim(0, Win(), liable=0),))], "winner_liable"),
        ([Adjustment((1, 0, 0, 0))], "unbalanced"),
        ([Adjustment((1, -1))], "one_change_each"),
        ([Penalty(0, 0)], "penalty_not_positive"),
        ([Reseat((0, 1, 1, 3))], "bad_seats"),
        ([Battle()], "unknown_entry"),
    ],
)
def test_errors_name_the_entry(entries, code):
    with pytest.raises(RuleError) as caught:
        play(ONE_ROUND, entries)
    assert (caught.value.code, caught.value.details["entry"]) == (code, len(entries) - 1)
