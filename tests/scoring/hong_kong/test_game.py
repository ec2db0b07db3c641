import pytest

from calculator.scoring.entries import Drawn, FalseWin, Reseat, Won
from calculator.scoring.errors import RuleError
from calculator.scoring.game import play
from calculator.scoring.hong_kong.entries import HongKongClaim
from calculator.scoring.hong_kong.game import Referee
from calculator.scoring.hong_kong.payments import Win
from calculator.scoring.hong_kong.rules import Rules


def game(entries, **rules):
    return play(Referee(Rules(**rules)), entries)


def won(*winners, off=None, faan=4, **more):
    return Won(tuple(HongKongClaim(winner, Win(faan), off, **more) for winner in winners))


@pytest.mark.parametrize(
    ("rules", "entry", "scores", "dealer"),
    [
        ({}, won(0, off=2), (16, 0, -16, 0), 0),
        ({"discard_pays": "half"}, won(1, off=2), (-4, 16, -8, -4), 1),
        ({}, won(1), (-8, 24, -8, -8), 1),
        ({}, won(1, liable=3), (0, 24, 0, -24), 1),
        ({}, won(1, off=2, liable=3), (0, 16, -16, 0), 1),
        ({"discard_pays": "half"}, won(1, off=2, robbing_kong=True), (0, 24, -24, 0), 1),
        ({}, won(3, 0, off=2), (16, 0, -32, 16), 0),
        (
            {},
            Won((HongKongClaim(1, Win(4), 2, robbing_kong=True), HongKongClaim(3, Win(3), 2))),
            (0, 24, -36, 12),
            1,
        ),
        ({}, FalseWin(2), (64, 64, -192, 64), 0),
        ({"cap": 8}, FalseWin(0), (-96, 32, 32, 32), 0),
        ({}, Drawn(), (0, 0, 0, 0), 0),
        ({"draw_keeps_dealer": False}, Drawn(), (0, 0, 0, 0), 1),
    ],
)
def test_one_hand(rules, entry, scores, dealer):
    state = game([entry], **rules)
    assert (state.scores, state.position.dealer) == (scores, dealer)


@pytest.mark.parametrize(
    ("rounds", "hands", "wind", "over"),
    [(4, 4, 1, False), (4, 15, 3, False), (4, 16, 0, True), (8, 20, 1, False), (0, 40, 2, False)],
)
def test_rounds(rounds, hands, wind, over):
    state = game([Drawn()] * hands, rounds=rounds, draw_keeps_dealer=False)
    assert (state.position.round_wind, state.over) == (wind, over)


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        (won(0, faan=2), "below_minimum"),
        (won(0, robbing_kong=True), "discarder_missing"),
        (Won((HongKongClaim(0, Win(liability=True)),)), "liable_missing"),
    ],
)
def test_refusals(entry, code):
    with pytest.raises(RuleError, match=code):
        game([entry])


@pytest.mark.parametrize(("pays", "each"), [("share", 64), ("discard", 128), ("self_draw", 192)])
def test_what_a_false_win_pays(pays, each):
    assert game([FalseWin(0)], false_win_pays=pays).scores == (-3 * each, each, each, each)


def test_a_liable_discarder_pays_alone():
    claim = HongKongClaim(1, Win(7, discard_liability=True), 2)
    assert game([Won((claim,))], discard_pays="half").scores == (0, 48, -48, 0)


@pytest.mark.parametrize(
    ("rotation", "entries", "present"),
    [
        ("dealer", [won(1)], (4, 1, 2, 3, 0)),
        ("dealer", [won(0), Drawn()], (0, 1, 2, 3, 4)),
        ("manual", [won(1)], (0, 1, 2, 3, 4)),
        ("manual", [Reseat((4, 0, 1, 3))], (4, 0, 1, 3, 2)),
    ],
)
def test_the_fifth_player(rotation, entries, present):
    state = game(entries, players=5, rotation=rotation)
    assert (state.position.present, state.scores[4]) == (present, 0)


@pytest.mark.parametrize("entry", [won(4), won(0, off=4), won(0, liable=4), FalseWin(4)])
def test_whoever_waits_cannot_be_named(entry):
    with pytest.raises(RuleError, match="sitting_out"):
        game([entry], players=5)
