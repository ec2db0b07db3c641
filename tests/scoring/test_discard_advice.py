"""Discards are ranked by the waits that may be declared."""

import pytest

from calculator.scoring.hong_kong import scorer as hong_kong
from calculator.scoring.mcr import scorer as mcr
from calculator.scoring.riichi import scorer as riichi
from calculator.scoring.tiles import NAMES


def by_tile(answer):
    return {NAMES[discard.tile]: discard for discard in answer.discards}


def test_a_ready_hand_that_cannot_reach_the_minimum_ranks_below_one_shanten():
    # Self-drawn, 6m makes 6 points and 9m makes 7.
    answer = mcr.analyse("123m567p23499s78m1z")
    east = by_tile(answer)["1z"]
    assert (east.shanten, east.left, east.winning_left) == (0, 8, 0)
    assert (answer.shanten, answer.discards[0].shanten) == (0, 1)


def test_only_the_waits_with_a_yaku_count():
    # 6s gives tanyao and 9s nothing.
    discard = by_tile(riichi.analyse("[234m][567p]22p345s78s1z"))["1z"]
    assert (discard.left, discard.winning_left) == (8, 4)


def test_a_narrow_wait_that_wins_beats_a_wide_one_that_cannot():
    # Throwing 4m waits on 2m and 3m for all pungs. Any other wait ends in a run, and no faan.
    answer = hong_kong.analyse("[111p][999p][777s]22334m")
    discards = by_tile(answer)
    assert NAMES[answer.discards[0].tile] == "4m"
    assert (discards["4m"].left, discards["4m"].winning_left) == (4, 4)
    assert (discards["3m"].shanten, discards["3m"].winning_left) == (0, 0)


@pytest.mark.parametrize(
    ("scorer", "hand", "way"),
    [
        (riichi, "234m567p34678s88p1z", "discard"),
        (riichi, "123999m789p1355s1z", "riichi"),
        # All chows, concealed and self-drawn are 1 faan each.
        (hong_kong, "234m567p34678s88p1z", "self_draw"),
    ],
)
def test_a_wait_counts_if_any_way_of_winning_may_be_declared(scorer, hand, way):
    best = scorer.analyse(hand).discards[0]
    assert NAMES[best.tile] == "1z"
    assert {wait.easiest_win.kind for wait in best.waits} == {way}


def test_this_turns_circumstances_do_not_carry_over_to_the_wait():
    answer = riichi.analyse("[123m][567p]22p345s78s1z", last_tile=True)
    assert by_tile(answer)["1z"].winning_left == 0
