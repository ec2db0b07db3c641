from itertools import combinations_with_replacement
from random import Random

import pytest

from calculator.scoring.generate import complete_hand, dealt_hand, rare_theme, ready_hand
from calculator.scoring.hand import PAIRS, RUNS, TRIPLETS
from calculator.scoring.notation import parse_hand, write_group
from calculator.scoring.shapes import (
    WinningForm,
    completing_tiles,
    groups_as_held,
    readings,
    splits,
)
from calculator.scoring.special_shapes import SEVEN_DIFFERENT_PAIRS, SEVEN_PAIRS, THIRTEEN_ORPHANS
from calculator.scoring.tiles import DOTS, KINDS, counts_of, mask_of

FORM = WinningForm(special=(SEVEN_DIFFERENT_PAIRS, THIRTEEN_ORPHANS))


def described(text, form=FORM):
    found = readings(parse_hand(text), form)
    return sorted(f"{r.shape} {write_group(r.groups[r.won_in])} {r.wait}" for r in found)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("12345m123p789s11z3m", ["123m edge", "345m two_sided"]),
        ("89m123p789s111z22z7m", ["789m edge"]),
        ("78m123p789s111z22z9m", ["789m two_sided"]),
        ("4556m123p789s111z5m", ["456m closed", "55m single"]),
        ("55m123p789s111z22z5m", ["555m two_pairs"]),
        ("22334m123p789s11z4m", ["234m two_sided"]),
        ("11122233m789s11z3m", ["123m edge", "333m two_pairs"]),
        ("11m11p11s11z[123m][456m]", []),
        ("123z456m123p789s11m", []),
        ("89m1p456p123s789s11z", []),
    ],
)
def test_each_place_of_the_winning_tile(text, expected):
    assert described(text) == [f"standard {place}" for place in expected]


def test_special_shapes():
    assert described("112233m445566p7z7z") == ["seven_pairs 77z single", "standard 77z single"]
    assert described("1111m4499p2255s7z7z") == []
    assert described("1111m4499p2255s7z7z", WinningForm(special=(SEVEN_PAIRS,))) == [
        "seven_pairs 77z single"
    ]
    assert described("19m19p19s1234567z9p") == ["thirteen_orphans 99p single"]


def test_splits_are_those_that_building_every_hand_finds():
    sets = [group for group in (*RUNS.values(), *TRIPLETS) if group.mask & DOTS]
    built = {}
    for chosen in combinations_with_replacement(sets, 3):
        for pair in PAIRS[9:18]:
            counts = counts_of(tile for group in (*chosen, pair) for tile in group.tiles)
            if max(counts) <= 4:
                built.setdefault(counts, []).append(sorted(g.tiles for g in (*chosen, pair)))
    for counts, ways in built.items():
        found = [sorted(g.tiles for g in sets + pair) for sets, pair, _, _ in splits(counts)]
        assert sorted(found) == sorted(ways)


@pytest.mark.parametrize("sets", [4, 5])
def test_completing_tiles_are_those_that_give_a_split(sets):
    rng = Random(sets)
    hands = [ready_hand(complete_hand(rng, rare_theme(rng), sets)) for _ in range(150)]
    hands += [dealt_hand(rng, 3 * sets + 1, DOTS) for _ in range(50)]
    for hand in [*hands, parse_hand("11m11p11s1z"), parse_hand("11m11p11s11122z13m")]:
        by_trial = mask_of(tile for tile in range(KINDS) if splits(hand.with_tile(tile).counts))
        assert completing_tiles(hand.counts) == by_trial


def test_groups_as_held_put_red_fives_back_and_mark_the_winning_tile():
    hand = parse_hand("34567m067p11z[550s]0m")
    reading = next(r for r in readings(hand, FORM) if r.groups[r.won_in].tile == 4)
    drawn = [(write_group(group), place) for group, place in groups_as_held(hand, reading)]
    assert drawn == [("345m", None), ("067m", 0), ("067p", None), ("[055s]", None), ("11z", None)]
