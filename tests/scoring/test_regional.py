"""What holds alike for Hong Kong, Taiwan and Sichuan."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculator.scoring.analysis import analyse
from calculator.scoring.errors import RuleError
from calculator.scoring.generate import Theme, complete_hand, rare_theme, ready_hand
from calculator.scoring.hand import Group, Hand
from calculator.scoring.hong_kong import generate as hong_kong_generate
from calculator.scoring.hong_kong import scorer as hong_kong
from calculator.scoring.notation import parse_hand
from calculator.scoring.patterns import total
from calculator.scoring.sichuan import scorer as sichuan
from calculator.scoring.taiwan import generate as taiwan_generate
from calculator.scoring.taiwan import scorer as taiwan
from calculator.scoring.tiles import HONOUR, SUITS

RULE_SETS = {"hk": hong_kong, "taiwan": taiwan, "sichuan": sichuan}
each_rule_set = pytest.mark.parametrize("game", RULE_SETS.values(), ids=RULE_SETS)
each_pattern = pytest.mark.parametrize(
    ("game", "pattern"),
    [
        pytest.param(game, pattern, id=f"{name}-{pattern.id}")
        for name, game in RULE_SETS.items()
        for pattern in game.SCORER.patterns
    ],
)
seeded = settings(derandomize=True, deadline=None, max_examples=120)
seeds = st.integers(0, 2**32)


def shown(game, pattern, **rules):
    example = pattern.example
    rules = game.Rules(**{**example.rules, **rules})
    return analyse(
        game.SCORER, parse_hand(example.hand), game.Situation(**example.situation), rules
    )


def random_win(game, seed):
    rng = Random(seed)
    if game is sichuan:
        theme = Theme(rng.choice(SUITS) | rng.choice(SUITS), 0.5, kongs=0.2, claimed_runs=False)
    else:
        theme = rare_theme(rng)
    if game is taiwan and theme.tiles.bit_count() < 9:
        theme = Theme()
    hand = complete_hand(rng, theme, game.SCORER.form(game.Rules()).sets)
    return hand, game.Situation(self_drawn=rng.random() < 0.5)


def best(game, hand, situation):
    return analyse(game.SCORER, hand, situation, game.Rules()).best


@each_pattern
def test_a_patterns_example_wins_with_it(game, pattern):
    result = shown(game, pattern)
    assert result.state == "win"
    assert pattern.id in {item.id for item in result.best.items}


@each_pattern
def test_a_table_can_change_any_value(game, pattern):
    items = shown(game, pattern, values=((pattern.id, 9),)).best.items
    assert [item.value / item.times for item in items if item.id == pattern.id] == [9]
    without = shown(game, pattern, values=((pattern.id, 0),))
    if pattern.id == "eight_pairs":  # without a value it is no winning shape
        assert without.state == "not_ready"
    else:
        assert pattern.id not in {item.id for item in without.best.items}


@each_rule_set
def test_a_value_for_no_pattern_is_refused(game):
    with pytest.raises(RuleError, match="unknown_pattern"):
        shown(game, game.SCORER.patterns.by_id["full_flush"], values=(("riichi", 1),))


@each_rule_set
@seeded
@given(seed=seeds)
def test_a_wait_is_worth_what_the_win_is(game, seed):
    hand, situation = random_win(game, seed)
    waits = analyse(game.SCORER, ready_hand(hand), situation, game.Rules()).waits
    (wait,) = [wait for wait in waits if wait.tile == hand.winning_tile]
    assert wait.on_discard == best(game, hand, replace(situation, self_drawn=False))
    assert wait.self_drawn == best(game, hand, replace(situation, self_drawn=True))


@each_rule_set
@seeded
@given(seed=seeds)
def test_suits_are_alike_and_numbers_mirror(game, seed):
    def turned(tile):
        return tile if tile >= HONOUR else (tile // 9 + 1) % 3 * 9 + 8 - tile % 9

    hand, situation = random_win(game, seed)
    declared = [replace(g, tiles=tuple(sorted(map(turned, g.tiles)))) for g in hand.declared]
    other = Hand(map(turned, hand.concealed), declared)
    assert best(game, other, situation).payment == best(game, hand, situation).payment


@each_rule_set
@seeded
@given(seed=seeds)
def test_claiming_a_kong_never_beats_concealing_it(game, seed):
    hand, situation = random_win(game, seed)
    hidden = [Group("kong", g.tiles) if g.kind == "kong" else g for g in hand.declared]
    claimed = best(game, hand, situation)
    if not any(item.id.endswith("begging") for item in claimed.items):
        concealed = best(game, Hand(hand.concealed, hidden), situation)
        assert total(concealed.items) >= total(claimed.items)


@seeded
@given(seed=seeds)
def test_a_taiwanese_single_wait_has_one_wait(seed):
    hand, situation = random_win(taiwan, seed)
    waits = analyse(taiwan.SCORER, ready_hand(hand), situation, taiwan.Rules()).waits
    score = best(taiwan, hand, situation)
    present = {item.id for item in score.items} | {d.item.id for d in score.dropped}
    narrow = score.reading.wait in ("edge", "closed", "single")
    assert ("single_wait" in present) == (len(waits) == 1 and narrow)


@pytest.mark.parametrize(
    ("game", "generate", "common"),
    [
        (hong_kong, hong_kong_generate, {"half_flush", "all_pungs", "all_chows", "seat_flower"}),
        (taiwan, taiwan_generate, {"concealed", "single_wait", "all_runs", "seat_flower"}),
    ],
)
def test_drill_hands_are_seeded_wins_with_everyday_patterns(game, generate, common):
    drawn = [generate.lifelike_win(Random(seed), game.Rules()) for seed in range(300)]
    scores = [best(game, *win) for win in drawn]
    assert {score.state for score in scores} == {"win"}
    assert common <= {item.id for score in scores for item in score.items}
    assert sum(total(score.items) <= 6 for score in scores) > 200
    assert drawn[7] == generate.lifelike_win(Random(7), game.Rules())
