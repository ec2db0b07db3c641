from random import Random

import pytest

from calculator.scoring.generate import Theme, complete_hand, one_suit_theme, rare_theme
from calculator.scoring.shapes import WinningForm, readings
from calculator.scoring.tiles import HONOURS, SUITED, SUITS


@pytest.mark.parametrize("sets", [4, 5])
def test_generated_hands_are_complete_and_follow_the_seed(sets):
    first, second = (
        [complete_hand(rng, rare_theme(rng), sets) for _ in range(200)]
        for rng in (Random(1), Random(1))
    )
    assert first == second
    assert all(hand.size == 3 * sets + 2 and readings(hand, WinningForm(sets)) for hand in first)


def test_a_theme_limits_the_tiles_and_the_claims():
    rng = Random(2)
    hands = [complete_hand(rng, Theme(SUITED, claimed_runs=False)) for _ in range(200)]
    assert not any(hand.mask & HONOURS for hand in hands)
    assert {group.kind for hand in hands for group in hand.declared} == {"triplet", "kong"}
    for _ in range(50):
        hand = complete_hand(rng, one_suit_theme(rng))
        assert not hand.declared
        assert any(hand.mask & suit == hand.mask for suit in SUITS)
