from dataclasses import replace

import pytest

from calculator.scoring.entries import Adjustment, FalseWin, Penalty, Stop
from calculator.scoring.errors import RuleError
from calculator.scoring.game import play
from calculator.scoring.riichi.entries import RiichiClaim, RiichiDraw, RiichiWon, TimeCalled
from calculator.scoring.riichi.game import Referee
from calculator.scoring.riichi.payments import Win
from calculator.scoring.riichi.rules import preset

SMALL, MANGAN, YAKUMAN, DOUBLE = Win(1, 30), Win(5), Win(yakuman=1), Win(yakuman=2)
REPEAT = RiichiDraw(ready=(0, 1, 2, 3))
PASS = RiichiDraw()
ABORT = RiichiDraw("abortive")


def game(entries, name="tenhou", players=4, **switches):
    return play(Referee(replace(preset(name, players), **switches)), entries)


def won(value, *winners, off=None, riichi=(), **more):
    return RiichiWon(tuple(RiichiClaim(winner, value, off, **more) for winner in winners), riichi)


@pytest.mark.parametrize(
    ("table", "entries", "changes"),
    [
        ({}, [won(SMALL, 1, off=2, riichi=(1, 3))], (0, 2000, -1000, -1000)),
        ({}, [REPEAT, won(SMALL, 2)], (-600, -400, 1400, -400)),
        ({}, [REPEAT, won(SMALL, 0, off=3)], (1800, 0, 0, -1800)),
        # Player 3 is next after the discarder, and takes the honba and every stick.
        ({}, [REPEAT, won(SMALL, 1, 3, off=2, riichi=(0, 1))], (-1000, 0, -2300, 3300)),
        (
            {"name": "ema"},
            [REPEAT, won(SMALL, 1, 3, off=2, riichi=(0, 1))],
            (-1000, 1300, -2600, 2300),
        ),
        ({}, [RiichiDraw(ready=(2,))], (-1000, -1000, 3000, -1000)),
        ({}, [RiichiDraw(ready=(1, 2), riichi=(1,))], (-1500, 500, 1500, -1500)),
        ({}, [RiichiDraw(ready=(0, 1, 2))], (1000, 1000, 1000, -3000)),
        ({"noten_total": 0}, [RiichiDraw(ready=(0,))], (0, 0, 0, 0)),
        ({"players": 3}, [RiichiDraw(ready=(1,))], (-1000, 2000, -1000)),
        ({"players": 3}, [RiichiDraw(ready=(0, 1))], (1000, 1000, -2000)),
        ({}, [REPEAT, RiichiDraw(ready=(1,), nagashi=(0,))], (12000, -4000, -4000, -4000)),
        ({}, [RiichiDraw(nagashi=(1, 2))], (-8000, 6000, 6000, -4000)),
        ({"players": 3}, [RiichiDraw(nagashi=(1,))], (-4000, 6000, -2000)),
        ({"players": 3}, [ABORT, won(MANGAN, 2)], (-4100, -2100, 6200)),
        ({"players": 3, "tsumo_loss": False}, [won(MANGAN, 2)], (-5000, -3000, 8000)),
        # Liability.
        ({}, [REPEAT, won(YAKUMAN, 1, liable=2)], (0, 32300, -32300, 0)),
        ({}, [REPEAT, won(YAKUMAN, 0, off=1, liable=2)], (48300, -24000, -24300, 0)),
        ({}, [REPEAT, won(YAKUMAN, 1, off=2, liable=2)], (0, 32300, -32300, 0)),
        ({"name": "ema"}, [REPEAT, won(YAKUMAN, 1, off=3, liable=2)], (0, 32300, -16000, -16300)),
        ({}, [won(DOUBLE, 1, liable=2)], (0, 64000, -64000, 0)),
        ({"pao": "part"}, [won(DOUBLE, 1, liable=2)], (-16000, 64000, -40000, -8000)),
        ({"pao": "part"}, [won(DOUBLE, 1, off=3, liable=2)], (0, 64000, -16000, -48000)),
        ({"pao": "part"}, [won(DOUBLE, 1, liable=2, liable_yakuman=2)], (0, 64000, -64000, 0)),
        # Chombo at the table.
        ({}, [REPEAT, FalseWin(2)], (4000, 2000, -8000, 2000)),
        ({}, [FalseWin(0)], (-12000, 4000, 4000, 4000)),
    ],
)
def test_changes(table, entries, changes):
    assert game(entries, **table).rows[-1].changes == changes


@pytest.mark.parametrize(
    ("entries", "dealer", "honba", "sticks"),
    [
        ([won(SMALL, 0)], 0, 1, 0),
        ([REPEAT, won(SMALL, 2)], 1, 0, 0),
        ([won(SMALL, 0, 2, off=1)], 0, 1, 0),
        ([RiichiDraw(ready=(3,), riichi=(3,))], 1, 1, 1),
        ([RiichiDraw("abortive", riichi=(0, 1, 2, 3))], 0, 1, 4),
        ([RiichiDraw(nagashi=(0,))], 1, 1, 0),
        ([RiichiDraw(ready=(0,), riichi=(0,)), FalseWin(1)], 0, 1, 1),
    ],
)
def test_the_next_hand(entries, dealer, honba, sticks):
    state = game(entries)
    assert (state.position.dealer, state.counters) == (dealer, {"honba": honba, "sticks": sticks})


def last(scores, *entries):
    """East 4 of an east game, with these scores and three honba."""
    return [Adjustment(tuple(score - 25000 for score in scores)), PASS, PASS, PASS, *entries]


LEVEL = (25000, 25000, 25000, 25000)
DEALER_LEADS = (20000, 25000, 25000, 30000)
OTHER_LEADS = (35000, 20000, 25000, 20000)


@pytest.mark.parametrize(
    ("switches", "entries", "over"),
    [
        ({}, last(OTHER_LEADS, PASS), True),
        ({}, last(OTHER_LEADS, REPEAT), False),
        ({}, last(DEALER_LEADS, REPEAT), True),
        ({}, last(DEALER_LEADS, ABORT), False),
        ({"agari_yame": False}, last(DEALER_LEADS, won(SMALL, 3)), False),
        ({}, last((24000, 24000, 24000, 28000), REPEAT), False),
        ({"ties": "split"}, last((30000, 20000, 20000, 30000), REPEAT), False),
        # A stick on the table is nobody's yet.
        ({}, last(DEALER_LEADS, replace(REPEAT, riichi=(3,))), False),
        ({}, last(LEVEL, PASS), False),
        ({"extension": False}, last(LEVEL, PASS), True),
        ({"target_points": 25000}, last(LEVEL, PASS), True),
        ({}, last(LEVEL, PASS, won(MANGAN, 2)), True),
        ({}, last(LEVEL, PASS, won(MANGAN, 0)), True),
        ({}, last(LEVEL, *[PASS] * 4), False),
        ({}, last(LEVEL, *[PASS] * 5), True),
        ({"length": "south"}, last(OTHER_LEADS, PASS), False),
        ({"length": "south"}, last(OTHER_LEADS, *[PASS] * 5), True),
        ({}, [Adjustment((24000, -24000, 0, 0)), won(SMALL, 2, off=1)], False),
        ({}, [Adjustment((24100, -24100, 0, 0)), won(SMALL, 2, off=1)], True),
        ({"bust": False}, [won(YAKUMAN, 2, off=1)], False),
    ],
)
def test_the_end(switches, entries, over):
    assert game(entries, **{"length": "east", **switches}).over is over


def test_three_players_deal_three_hands_a_round():
    overs = [game([PASS] * hands, players=3, extension=False).over for hands in (5, 6)]
    assert overs == [False, True]


@pytest.mark.parametrize(
    ("name", "scores", "sticks"),
    [("m_league", (24000, 27000, 24000, 25000), 0), ("wrc", (29000, 31000, 29000, 30000), 1)],
)
def test_leftover_sticks_reach_the_scores_and_never_the_history(name, scores, sticks):
    entries = [Adjustment((-1000, 1000, 0, 0)), replace(REPEAT, riichi=(2,)), Stop()]
    state = game(entries, name)
    assert (state.scores, state.table.sticks) == (scores, sticks)
    assert state.history[-1][1] == preset(name).start_points + 1000


def test_a_chombo_comes_off_the_result_and_leaves_the_place():
    state = game([won(MANGAN, 1, off=2), FalseWin(1), Stop()], "ema")
    assert state.scores == (30000, 38000, 22000, 30000)
    assert (state.standing.places, state.standing.results) == ((2, 1, 4, 2), (0, 3, -23, 0))


@pytest.mark.parametrize(
    ("name", "entry", "code"),
    [
        ("tenhou", won(SMALL, 0, 1, 2, off=3), "too_many_winners"),
        ("wrc", won(SMALL, 0, 1, off=3), "too_many_winners"),
        ("tenhou", won(SMALL, 0, riichi=(4,)), "unknown_player"),
        ("tenhou", won(YAKUMAN, 0, liable=7), "unknown_player"),
        ("tenhou", RiichiDraw(ready=(1, 1)), "repeated_player"),
        ("tenhou", RiichiDraw("abortive", nagashi=(1,)), "nagashi_needs_exhaustive"),
        ("m_league", ABORT, "no_abortive_draws"),
        ("ema", RiichiDraw(nagashi=(1,)), "no_nagashi"),
        ("tenhou", Penalty(0, 150), "not_hundreds"),
    ],
)
def test_refusals(name, entry, code):
    with pytest.raises(RuleError, match=code):
        game([entry], name)


@pytest.mark.parametrize(
    ("sticks_to", "taken"), [("first", (3000, 0)), ("own", (2000, 1000)), ("split", (1500, 1500))]
)
def test_who_takes_the_sticks(sticks_to, taken):
    scores = game([won(SMALL, 1, 3, off=0, riichi=(1, 2, 3))], sticks_to=sticks_to).scores
    assert (scores[1] - 25_000, scores[3] - 25_000) == taken


def test_riichi_needs_a_thousand_points_where_the_preset_says_so():
    def declares_with(points, name):
        gift = preset(name).start_points - points
        return game([Adjustment((-gift, gift, 0, 0)), RiichiDraw(riichi=(0,), ready=(0,))], name)

    assert declares_with(1000, "tenhou").table.sticks == declares_with(700, "ema").table.sticks == 1
    with pytest.raises(RuleError, match="riichi_needs_points"):
        declares_with(700, "tenhou")


@pytest.mark.parametrize(
    ("name", "entries", "hands_left"),
    [
        ("ema", [FalseWin(0), won(SMALL, 1)], 1),
        ("ema", [REPEAT, REPEAT], 0),
        ("ema", [REPEAT, TimeCalled()], 1),
        ("wrc", [FalseWin(0)], 0),
        ("wrc", [], 1),
    ],
)
def test_time_ends_the_game(name, entries, hands_left):
    state = game([TimeCalled(), *entries], name)
    assert (state.position.hands_left, state.over) == (hands_left, not hands_left)
    assert state.last_hand == (hands_left == 1)


@pytest.mark.parametrize(
    ("entry", "chips"),
    [
        (won(SMALL, 1, chips=3), (-3, 9, -3, -3)),
        (won(SMALL, 1, 2, off=0, chips=2), (-4, 2, 2, 0)),
        (won(DOUBLE, 1, off=0), (-20, 20, 0, 0)),
        (won(YAKUMAN, 1, liable=3), (0, 15, 0, -15)),
    ],
)
def test_chips(entry, chips):
    assert game([entry], chip_value=2).counters["chips"] == chips
    assert "chips" not in game([entry]).counters


def test_yakitori_is_paid_by_whoever_won_no_hand():
    entries = [won(SMALL, 1, off=0), RiichiDraw(nagashi=(2,)), Stop()]
    plain, costly = (game(entries, yakitori=each).standing.results for each in (0, 4))
    assert [new - old for old, new in zip(plain, costly, strict=True)] == [-4, 12, -4, -4]


def test_the_bust_bonus_goes_to_the_first_winner_after_the_discarder():
    entries = [RiichiWon((RiichiClaim(0, YAKUMAN, 1), RiichiClaim(2, SMALL, 1)))]
    plain, costly = (game(entries, bust_bonus=each).standing.results for each in (0, 10))
    assert [new - old for old, new in zip(plain, costly, strict=True)] == [0, -10, 10, 0]
