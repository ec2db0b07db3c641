from decimal import Decimal

import pytest

from calculator.scoring.entries import Claim
from calculator.scoring.errors import RuleError
from calculator.scoring.game import play
from calculator.scoring.sichuan.entries import Battle, Kong, SichuanWon
from calculator.scoring.sichuan.game import Referee
from calculator.scoring.sichuan.payments import Win
from calculator.scoring.sichuan.rules import Rules

CONCEALED = Kong("concealed", 0)


def won(*winners, off=None, after_kong=False):
    return SichuanWon(
        tuple(Claim(winner, Win(fan=1), off) for winner in winners), after_kong=after_kong
    )


def battle(*events, ready=(), **more):
    """Those who are ready wait on a plain win, worth one unit."""
    return Battle(events, tuple((player, 0) for player in ready), **more)


def game(*hands, **rules):
    return play(Referee(Rules(**rules)), hands)


ALL = (0, 1, 2, 3)
KONG_SHOT = battle(CONCEALED, won(1, off=0, after_kong=True), ready=(0, 2, 3))


@pytest.mark.parametrize(
    ("rules", "hand", "scores"),
    [
        ({}, battle(won(1), won(2), won(3)), (-9, 9, 3, -3)),
        ({}, battle(won(1, 2, 3, off=0)), (-6, 2, 2, 2)),
        ({}, battle(CONCEALED, ready=ALL), (6, -2, -2, -2)),
        ({}, battle(Kong("claimed", 0, 2), ready=ALL), (2, 0, -2, 0)),
        ({}, battle(Kong("late", 0), ready=ALL), (0, 0, 0, 0)),
        ({}, battle(won(1, off=2), Kong("added", 0), ready=(0, 2, 3)), (2, 2, -3, -1)),
        ({"unit": Decimal(5)}, battle(CONCEALED, ready=ALL), (30, -10, -10, -10)),
        # A win on the discard after a kong.
        ({}, KONG_SHOT, (-2, 2, 0, 0)),
        ({"call_transfer": True}, KONG_SHOT, (-2, 6, -2, -2)),
        (
            {"call_transfer": True},
            battle(CONCEALED, won(1, 2, off=0, after_kong=True)),
            (-4, 3, 3, -2),
        ),
        (
            {},
            battle(Kong("added", 0), CONCEALED, *KONG_SHOT.events[1:], ready=(0, 2, 3)),
            (1, 1, -1, -1),
        ),
        ({}, battle(*KONG_SHOT.events), (-2, 2, 0, 0)),
        ({}, battle(CONCEALED, won(0, after_kong=True)), (15, -5, -5, -5)),
        # The wall ends.
        ({}, battle(CONCEALED, won(1, off=2)), (0, 2, -2, 0)),
        ({}, battle(CONCEALED, won(1, 2, 3, off=0)), (0, 0, 0, 0)),
        ({}, Battle((won(0, off=1),), ready=((1, 5), (2, 1))), (2, 6, 2, -10)),
        ({}, battle(won(0, off=1), ready=(1,), pigs=(3,)), (10, 8, 7, -25)),
        ({}, battle(pigs=(2, 3)), (16, 16, -16, -16)),
        ({"pig_pays": False}, battle(ready=(0, 1, 2), pigs=(3,)), (1, 1, 1, -27)),
        ({}, battle(won(1, 2, 3, off=0), pigs=(0,)), (-6, 2, 2, 2)),
        ({}, battle(CONCEALED, won(1, 2, 3, off=0), false_wins=(0,)), (-30, 2, 2, 2)),
    ],
)
def test_one_hand(rules, hand, scores):
    assert game(hand, **rules).scores == scores


@pytest.mark.parametrize(
    ("hand", "dealer"),
    [(battle(won(3, off=1), won(0)), 3), (battle(won(0, 3, off=1)), 1), (battle(), 2)],
)
def test_the_next_dealer(hand, dealer):
    assert game(battle(won(2)), hand).position.dealer == dealer


def test_the_agreed_number_of_hands():
    states = [game(*[battle()] * hands, hand_count=2) for hands in range(3)]
    assert [(s.last_hand, s.over) for s in states] == [(False, False), (True, False), (False, True)]


@pytest.mark.parametrize(
    ("hand", "code"),
    [
        (battle(won(0), CONCEALED), "already_won"),
        (battle(won(0), won(1, off=0)), "already_won"),
        (battle(won(0), ready=(0,)), "already_won"),
        (battle(won(1, 2, 3, off=0), won(0)), "hand_over"),
        (battle(Kong("claimed", 0)), "discarder_missing"),
        (battle(Kong("added", 0, 1)), "kong_not_claimed"),
        (battle(CONCEALED, won(1, off=2, after_kong=True)), "discard_without_kong"),
        (battle(ready=(1,), pigs=(1,)), "pig_ready"),
        (battle(false_wins=(4,)), "unknown_player"),
    ],
)
def test_refusals(hand, code):
    with pytest.raises(RuleError, match=code):
        game(hand)


def test_in_a_river_a_winner_stays_in_and_is_never_unready():
    hand = battle(won(1, off=2), won(1), won(3, off=1), ready=(0,))
    # 2 off player 2, 3 from each, 2 to player 3; then only player 2 is not ready.
    assert game(hand, mode="river").scores == (-2, 9, -6, -1)


@pytest.mark.parametrize(("players", "scores"), [(2, (-3, 3)), (3, (-6, 6, 0))])
def test_a_smaller_table_plays_until_one_is_left(players, scores):
    hand = battle(*[won(winner) for winner in range(1, players)], in_play=True)
    state = game(hand, players=players)
    assert (state.scores, state.position.hands) == (scores, 1)
