from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from benchmarks.oracle import compare
from benchmarks.peers.riichi import PEER
from calculator.scoring.analysis import analyse
from calculator.scoring.generate import ready_hand
from calculator.scoring.hand import Hand, declared_set
from calculator.scoring.notation import parse_hand
from calculator.scoring.riichi.generate import lifelike_win, rare_hand
from calculator.scoring.riichi.patterns import LOCAL_IDS, PATTERNS
from calculator.scoring.riichi.rules import Rules, preset
from calculator.scoring.riichi.scorer import SCORER, Situation
from calculator.scoring.tiles import HONOUR, RED_FIVE

RULES = Rules()


def rare_hands(seed, count):
    rng = Random(seed)
    return [rare_hand(rng, RULES) for _ in range(count)]


def ids(score):
    return {item.id for item in score.items}


@pytest.mark.parametrize("pattern", PATTERNS.patterns, ids=lambda pattern: pattern.id)
def test_each_example_scores_its_pattern(pattern):
    example = pattern.example
    situation, rules = Situation(**example.situation), Rules(**example.rules)
    assert pattern.id in ids(analyse(SCORER, parse_hand(example.hand), situation, rules).best)


def test_the_mahjong_package_agrees_on_hands_that_reach_every_yaku():
    comparison = compare(PEER, 5000, seed=1)
    assert comparison.unexplained == []
    assert {pattern for pattern, hands in comparison.reached.items() if not hands} == LOCAL_IDS


def test_the_order_of_tiles_and_sets_changes_nothing():
    rng = Random(3)
    for hand, situation in rare_hands(3, 300):
        *before, winning = hand.concealed
        mixed = Hand([*rng.sample(before, len(before)), winning], hand.declared[::-1])
        first, second = (analyse(SCORER, h, situation, RULES).best for h in (hand, mixed))
        assert (first.items, first.win, first.payment) == (second.items, second.win, second.payment)


@pytest.mark.parametrize("suits", list(permutations(range(3)))[1:])
def test_swapping_suits_changes_nothing_but_all_green(suits):
    def swapped(tiles):
        return tuple(
            RED_FIVE + suits[t - RED_FIVE]
            if t >= RED_FIVE
            else t
            if t >= HONOUR
            else 9 * suits[t // 9] + t % 9
            for t in tiles
        )

    for hand, situation in rare_hands(4, 200):
        sets = [declared_set(swapped(group.tiles), group.claimed) for group in hand.declared]
        moved = replace(situation, dora=swapped(situation.dora), ura=swapped(situation.ura))
        first = analyse(SCORER, hand, situation, RULES).best
        second = analyse(SCORER, Hand(swapped(hand.concealed), sets), moved, RULES).best
        if "ryuuiisou" not in ids(first) | ids(second):
            assert (first.items, first.win) == (second.items, second.win), hand


def test_every_wait_completes_its_hand_for_the_value_shown():
    for hand, _ in rare_hands(5, 200):
        short = ready_hand(hand)
        waits = analyse(SCORER, short, Situation(), RULES).waits
        assert hand.winning_tile in [wait.tile for wait in waits]
        for wait in waits:
            full = Hand([*short.concealed, wait.tile], short.declared)
            assert analyse(SCORER, full, Situation(), RULES).best == wait.on_discard
            assert analyse(SCORER, full, Situation(self_drawn=True), RULES).best == wait.self_drawn


@pytest.mark.parametrize("rules", [RULES, preset("wrc"), preset(players=3)])
def test_lifelike_hands_win_and_are_mostly_runs(rules):
    rng = Random(6)
    scores = [analyse(SCORER, *lifelike_win(rng, rules), rules).best for _ in range(100)]
    assert {score.state for score in scores} == {"win"}
    kinds = [group.kind for score in scores for group in score.reading.groups]
    assert kinds.count("run") > 1.5 * kinds.count("triplet")
