import pytest

from calculator.scoring.errors import RuleError
from calculator.scoring.mcr.scorer import analyse
from calculator.scoring.notation import write_group
from calculator.scoring.tiles import NAMES

SELF = {"self_drawn": True}
PLAIN = "[234m][678p]555s23s33z1s"
OUTSIDE = "pung_of_terminals_or_honors"


def tiles(item):
    return " ".join(map(write_group, item.groups))


# fmt: off
FAN = [
    # Chows: a large fan and one link, or links without a loop.
    ("[123p]456p789p45p77z6p", {}, {"pure_straight": 16, "half_flush": 6, "pure_double_chow": 1}),
    ("[123m][456p]789s45m22z6m", {}, {"mixed_straight": 8, "mixed_double_chow": 1}),
    ("[123m][789m]123s78s22z9s", {},
     {"outside_hand": 4, "mixed_double_chow": 2, "two_terminal_chows": 1, "one_voided_suit": 1}),
    ("[123s][345s]567s78s44z9s", {}, {"four_pure_shifted_chows": 32, "half_flush": 6}),
    # Pungs.
    ("[333m][444m][555m]44p66z4p", {},
     {"pure_shifted_pungs": 24, "all_pungs": 6, "double_pung": 2, "one_voided_suit": 1}),
    ("[111m][111p][111s]99m99p9m", {}, {"all_terminals": 64, "triple_pung": 16}),
    ("[111z][333z][444z]99m55m9m", {},
     {"big_three_winds": 12, "all_pungs": 6, "half_flush": 6, "prevalent_wind": 2, OUTSIDE: 1}),
    ("[222z]345m678p23s99s4s", {"round": "south"}, {"prevalent_wind": 2, "seat_wind": 2}),
    # A discard exposes the pung that it completes, unless a chow can take the tile.
    ("[345p]777m222s88s66z8s", {}, {"two_concealed_pungs": 2}),
    ("[345p]777m222s88s66z8s", SELF, {"three_concealed_pungs": 16, "self_drawn": 1}),
    ("[345p]777m222s34s66z2s", {}, {"two_concealed_pungs": 2, "tile_hog": 2}),
    # One kong fan, and the concealed pungs beside it.
    ("(3333m)(7777p)[5555s]67m66z8m", {}, {"three_kongs": 32, "two_concealed_pungs": 2}),
    ("(3333m)(7777p)555s67m66z8m", {},
     {"three_concealed_pungs": 16, "two_concealed_kongs": 6, "concealed_hand": 2}),
    ("(3333m)[7777p]555s67m66z8m", {},
     {"concealed_and_melded_kongs": 5, "two_concealed_pungs": 2}),
    # Special shapes.
    ("3366m2288p55s447z7z", SELF, {"seven_pairs": 24, "all_types": 6, "self_drawn": 1}),
    ("22334466888s6z6z8s", {}, {"all_green": 88, "seven_pairs": 24, "tile_hog": 2}),
    ("2233445566778s8s", {}, {"seven_shifted_pairs": 88, "all_simples": 2}),
    ("369m147p258s1236z7z", {}, {"lesser_honors_and_knitted_tiles": 12, "knitted_straight": 12}),
    ("[555z]369m147p258s3z3z", {},
     {"knitted_straight": 12, "all_types": 6, "dragon_pung": 2, "single_wait": 1}),
    ("1112345678999p9p", SELF,
     {"nine_gates": 88, "pure_straight": 16, "tile_hog": 2, "self_drawn": 1}),
    ("1112345678999p8p", {},
     {"nine_gates": 88, "two_concealed_pungs": 2, "short_straight": 1, OUTSIDE: 1}),
    # Circumstances.
    (PLAIN, {"flowers": 3}, {"chicken_hand": 8, "flower_tiles": 3}),
    (PLAIN, {"first_turn": True}, {"chicken_hand": 8}),
    (PLAIN, SELF, {"self_drawn": 1}),
    (PLAIN, {"fourth_tile": True}, {"fourth_tile": 4}),
    (PLAIN, {"robbing_kong": True, "fourth_tile": True}, {"robbing_the_kong": 8}),
    ("[234m][678p][555s]34s33z5s", {}, {"fourth_tile": 4, "tile_hog": 2}),
    ("[234m][678p][5555s]23s33z1s", SELF | {"after_kong": True, "last_tile": True},
     {"last_tile_draw": 8, "out_with_replacement_tile": 8, "melded_kong": 1}),
]

# The hand, the fan that is not counted, its tiles, and what absorbs it.
NOT_COUNTED = [
    ("[123p]456p789p45m77z6m", "short_straight", "[123p] 456p 456p 789p", "pure_straight"),
    ("[123p]456p789p45m77z6m", "two_terminal_chows", "[123p] 789p", "pure_straight"),
    ("123m234p345s45m77z6m", "mixed_shifted_chows", "456m 234p 345s", "no_identical_use"),
    ("123m456p789s45m22z6m", "short_straight", "123m 456m", "account_once"),
    ("123m789m123s78s22z9s", "two_terminal_chows", "123s 789s", "account_once"),
    ("[333m][333p]333s67m11z8m", "double_pung",
     "[333m] [333p] [333m] 333s [333p] 333s", "triple_pung"),
    ("[234m][678p]555s23s88p4s", "no_honors", "234s 555s [234m] [678p] 88p", "all_simples"),
    ("[777z]123m567m67m33z8m", OUTSIDE, "[777z]", "dragon_pung"),
    ("[666z][777z]234m67m33z8m", OUTSIDE, "[666z] [777z]", "two_dragon_pungs"),
    ("[111z][333z][444z]99m55m9m", OUTSIDE, "[111z] [333z] [444z]", "big_three_winds"),
    ("1112345678999p8p", OUTSIDE, "111p", "nine_gates"),
    ("[234m][678p][555s][345p]8s8s", "single_wait", "88s", "melded_hand"),
    ("3366m2288p55s447z7z", "single_wait", "77z", "seven_pairs"),
    ("444555666m789p2s2s", "pure_triple_chow", "456m 456m 456m", "higher_wins"),
    # The second wait is an ordinary one, a fifth copy, and seven pairs.
    ("[234m][678p]555z3456s6s", "single_wait", "66s", "second_wait"),
    ("[234m][678p]6666789s9s", "single_wait", "99s", "second_wait"),
    ("556677m99p22224s3s", "closed_wait", "234s", "second_wait"),
]
# fmt: on


@pytest.mark.parametrize(("hand", "situation", "expected"), FAN)
def test_fan(hand, situation, expected):
    assert {item.id: item.value for item in analyse(hand, **situation).best.items} == expected


@pytest.mark.parametrize(("hand", "fan", "made_of", "absorber"), NOT_COUNTED)
def test_a_fan_that_is_not_counted_names_what_absorbs_it(hand, fan, made_of, absorber):
    dropped = analyse(hand).best.dropped
    assert (fan, made_of, absorber) in [(item.id, tiles(item), by) for item, by in dropped]


@pytest.mark.parametrize(
    ("hand", "fan", "made_of"),
    [
        ("[123m][456p]789s45m22z6m", "mixed_straight", "[123m] [456p] 789s"),
        ("[123m][456p]789s45m22z6m", "mixed_double_chow", "456m [456p]"),
        ("[111z][333z][444z]99m55m9m", OUTSIDE, "999m"),
        ("[111z][333z][444z]99m55m9m", "prevalent_wind", "[111z]"),
        ("(3333m)[7777p]555s67m66z8m", "two_concealed_pungs", "555s (3333m)"),
        ("[2222m][678p][555s]34s33z5s", "tile_hog", "5555s"),
        ("[234m][678p][555s]34s33z5s", "fourth_tile", "5s"),
        ("[555z]369m147p258s3z3z", "knitted_straight", "369m 147p 258s"),
        ("[234p]13m345s789p99s2m", "closed_wait", "123m"),
    ],
)
def test_a_fan_shows_its_tiles(hand, fan, made_of):
    assert [tiles(item) for item in analyse(hand).best.items if item.id == fan] == [made_of]


def test_flowers_are_paid_but_do_not_reach_the_minimum():
    result = analyse(PLAIN, fourth_tile=True, flowers=5)
    assert (result.state, result.best.win.points) == ("below_minimum", 4)
    assert result.best.payment.payments == (17, 8, 8)


def test_a_red_five_is_an_ordinary_five():
    assert analyse("[340m][340p]34s789m11z0s").best.win.points == 8


@pytest.mark.parametrize(
    ("hand", "situation", "expected"),
    [
        # Concealed, all chows and two links: the self-draw turns 2 points into 4.
        ("234m567m234p78s99p9s", {}, [("self_draw", None, 8)]),
        ("[345m][345p]45s789m11z6s", {}, [("other_wait", "3s", 8)]),
        # The other wait's copies are not known to be in view.
        ("[345m][345p]45s789m11z6s", {"fourth_tile": True}, [("other_wait", "3s", 8)]),
        ("[234m][567m]345p67s88p8s", {}, []),
    ],
)
def test_a_hand_under_eight_says_what_would_reach_it(hand, situation, expected):
    result = analyse(hand, **situation)
    assert result.state == "below_minimum"
    hints = [(kind, tile and NAMES[tile], score.win.points) for kind, score, tile in result.hints]
    assert hints == expected


def test_each_wait_has_its_points_both_ways():
    waits = analyse("[345m][345p]45s789m11z").waits
    assert [
        (
            NAMES[w.tile],
            w.left,
            w.on_discard.win.points,
            w.on_discard.state,
            w.self_drawn.win.points,
        )
        for w in waits
    ] == [("3s", 4, 8, "win", 9), ("6s", 4, 1, "below_minimum", 2)]


@pytest.mark.parametrize(
    ("hand", "situation", "code", "parameter"),
    [
        (PLAIN, {"flowers": 9}, "flower_count", "flowers"),
        (PLAIN, {"flowers": -1}, "flower_count", "flowers"),
        (PLAIN, SELF | {"after_kong": True}, "after_kong_without_kong", "after_kong"),
        ("[2222m][678p]555s23s33z1s", {"after_kong": True}, "after_kong_on_discard", "after_kong"),
        (PLAIN, SELF | {"robbing_kong": True}, "robbing_kong_with_self_drawn", "robbing_kong"),
        (
            PLAIN,
            {"robbing_kong": True, "last_tile": True},
            "robbing_kong_with_last_tile",
            "robbing_kong",
        ),
        ("[234m][678p]555s23m33z4m", {"robbing_kong": True}, "robbed_tile_held", "robbing_kong"),
        ("[234m][678p]555s123s3z3z", {"fourth_tile": True}, "fourth_tile_held", "fourth_tile"),
    ],
)
def test_what_cannot_have_happened_is_refused(hand, situation, code, parameter):
    with pytest.raises(RuleError) as refusal:
        analyse(hand, **situation)
    assert (refusal.value.code, refusal.value.parameter) == (code, parameter)
