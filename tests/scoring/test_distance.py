from random import Random

import pytest
from mahjong.shanten import Shanten

from calculator.scoring.distance import discards, shanten, useful_mask, useful_tiles
from calculator.scoring.generate import complete_hand, dealt_hand, rare_theme, ready_hand
from calculator.scoring.notation import parse_hand, parse_tiles, write_tiles
from calculator.scoring.shapes import WinningForm, readings
from calculator.scoring.special_shapes import SEVEN_DIFFERENT_PAIRS, SEVEN_PAIRS, THIRTEEN_ORPHANS
from calculator.scoring.tiles import (
    ALL_TILES,
    BAMBOO,
    CHARACTERS,
    DOTS,
    HONOURS,
    KINDS,
    NAMES,
    ORPHANS,
    SUITED,
    mask_of,
    tiles_in,
)

RIICHI = WinningForm(special=(SEVEN_DIFFERENT_PAIRS, THIRTEEN_ORPHANS))
FIVE_SETS = WinningForm(sets=5)
TWO_SUITS = WinningForm(
    special=(SEVEN_PAIRS,),
    tile_sets=(CHARACTERS | DOTS, CHARACTERS | BAMBOO, DOTS | BAMBOO),
    declared_use_copies=False,
)
WALLS = (ALL_TILES, DOTS, DOTS | HONOURS, ORPHANS, CHARACTERS | BAMBOO)


@pytest.mark.parametrize(
    ("text", "form", "steps", "useful"),
    [
        ("1112345678999s", RIICHI, 0, "123456789s"),
        ("19m19p19s1234567z", RIICHI, 0, "19m19p19s1234567z"),
        ("119m19p19s123456z", RIICHI, 0, "7z"),
        ("1133m5577p99s112z", RIICHI, 0, "2z"),
        ("234m567p6789999s", RIICHI, 0, "6s"),
        ("13m456p789s11z[2222m]", RIICHI, 1, "1345m1z"),
        ("456p789s111z2m[222m]", RIICHI, 1, "13456789m123456789p123456789s234567z"),
        ("456p789p111p2m[222m]", TWO_SUITS, 0, "2m"),
        ("1111m4477m22559p", TWO_SUITS, 0, "9p"),
        ("123456m456789p1s", TWO_SUITS, 1, "123456789m123456789p"),
        ("123456789m123p45s77z", FIVE_SETS, 0, "36s"),
    ],
)
def test_shanten_and_useful_tiles(text, form, steps, useful):
    hand = parse_hand(text)
    assert (shanten(hand, form), write_tiles(tiles_in(useful_mask(hand, form)))) == (steps, useful)


def test_copies_left_count_the_hand_and_the_tiles_in_view():
    useful = useful_tiles(parse_hand("34m567p789s11z[234m]"), RIICHI, parse_tiles("0m5m"))
    assert [(NAMES[tile], left) for tile, left in useful] == [("2m", 3), ("5m", 2)]


def test_discards_come_best_first():
    first, second, third, *_ = discards(parse_hand("123m456p789s11z457m"), RIICHI)
    assert [(NAMES[d.tile], d.shanten, d.left) for d in (first, second, third)] == [
        ("7m", 0, 7),
        ("1m", 0, 4),
        ("4m", 0, 4),
    ]


@pytest.mark.parametrize("wall", WALLS)
def test_shanten_agrees_with_the_mahjong_package(wall):
    rng = Random(1)
    for _ in range(300):
        hand = dealt_hand(rng, rng.choice((13, 14)), wall)
        assert shanten(hand, RIICHI) == Shanten.calculate_shanten(list(hand.counts)), hand


@pytest.mark.parametrize("form", [RIICHI, FIVE_SETS, TWO_SUITS])
def test_a_tile_is_useful_exactly_when_it_lowers_shanten(form):
    rng = Random(2)
    for wall in (DOTS, SUITED) * 8 if form is TWO_SUITS else WALLS * 4:
        hand = dealt_hand(rng, form.size - 1, wall)
        drawable = [tile for tile in range(KINDS) if hand.held[tile] < 4]
        lower = [t for t in drawable if shanten(hand.with_tile(t), form) < shanten(hand, form)]
        assert useful_mask(hand, form) == mask_of(lower), hand


@pytest.mark.parametrize("form", [RIICHI, FIVE_SETS])
def test_the_waits_are_the_tiles_that_complete_the_hand(form):
    rng = Random(3)
    for _ in range(200):
        hand = ready_hand(complete_hand(rng, rare_theme(rng), form.sets))
        drawable = [tile for tile in range(KINDS) if hand.held[tile] < 4]
        completing = [tile for tile in drawable if readings(hand.with_tile(tile), form)]
        assert (shanten(hand, form), useful_mask(hand, form)) == (0, mask_of(completing)), hand


def test_each_discard_leaves_the_hand_that_it_describes():
    rng = Random(4)
    for wall in WALLS * 3:
        hand = dealt_hand(rng, 14, wall)
        options = discards(hand, RIICHI)
        assert options[0].shanten == max(0, shanten(hand, RIICHI))
        for option in options:
            rest = hand.without(option.tile)
            assert option.shanten == shanten(rest, RIICHI)
            assert mask_of(tile for tile, _ in option.useful) == useful_mask(rest, RIICHI)
