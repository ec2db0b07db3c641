import pytest

from calculator.scoring.errors import RuleError
from calculator.scoring.hong_kong.rules import Rules
from calculator.scoring.hong_kong.scorer import analyse
from calculator.scoring.notation import parse_hand
from calculator.scoring.shapes import groups_as_held
from calculator.scoring.tiles import NAMES

CHICKEN = "456m23s88p[777m][234p]4s"
CLOSED = "456777m234p88p23s4s"
PUNGS = "444m66s88p[777m][222p]6s"
KONGS = "456m23s88p[7777m](2222p)4s"
ORPHANS = "199m19p19s123456z7z"
DRAWN = {"self_drawn": True}
SEVEN = {"flower_win": True, "flowers": "2345678f"}


def listed(score):
    """Patterns as `id:faan`, sorted."""
    return " ".join(sorted(f"{item.id}:{item.value}" for item in score.items))


@pytest.mark.parametrize(
    ("hand", "situation", "expected"),
    [
        (CHICKEN, {}, ""),
        (CHICKEN, DRAWN, "self_draw:1"),
        (CLOSED, {}, "concealed_hand:1"),
        (CLOSED, {"flowers": "3f"}, ""),
        ("456m234p88p23s(7777m)4s", {}, ""),
        # Any pair and any wait make all chows.
        ("456m234p24s66z[678p]3s", {}, "all_chows:1"),
        ("456m88p23s[6666z][555z]4s", {}, "dragon_pung:2"),
        ("456m88p23s[333z][234p]4s", {"seat": "west"}, "seat_wind:1"),
        ("456m88p23s[333z][234p]4s", {"round": "west"}, "round_wind:1"),
        ("456m88p23s[333z][234p]4s", {"round": "west", "seat": "west"}, "round_wind:1 seat_wind:1"),
        ("456m88p23s[333z][234p]4s", {}, ""),
        ("111s99m33z[999p][444z]9m", {}, "all_pungs:3 mixed_terminals:1"),
        ("123s99m33z[999p][444z]9m", {}, ""),
        (CHICKEN, {"last_tile": True}, "last_tile:1"),
        (KONGS, DRAWN | {"after_kong": True}, "after_kong:1 self_draw:1"),
        (
            KONGS,
            DRAWN | {"after_kong": True, "last_tile": True},
            "after_kong:1 last_tile:1 self_draw:1",
        ),
        (CHICKEN, {"robbing_kong": True}, "robbing_kong:1"),
        (CHICKEN, {"flowers": "none"}, "no_flowers:1"),
        (CHICKEN, {"flowers": " None "}, "no_flowers:1"),
        (CHICKEN, {"flowers": "48f", "seat": "north"}, "seat_flower:2"),
        (CHICKEN, {"flowers": "菊", "seat": "west"}, "seat_flower:1"),
        (CHICKEN, {"flowers": "🀥", "seat": "west"}, "seat_flower:1"),
        (CHICKEN, {"flowers": "🀤", "seat": "west"}, ""),
        (CHICKEN, {"flowers": "1234f"}, "flower_set:2"),
        (CHICKEN, {"flowers": "25678f"}, "flower_set:2 seat_flower:1"),
        (CHICKEN, {"flowers": "12345678f"}, "flower_set:4"),
        (PUNGS, {}, "all_pungs:3"),
        ("234m67m44z[999m][333z]8m", {}, "half_flush:3"),
        ("234m67m11m[999m][345m]8m", {}, "full_flush:7"),
        ("234m67p66z[555z][777z]8p", {}, "small_dragons:5"),
        ("22m67p666z[555z][777z]8p", {}, "big_dragons:8"),
        ("22m67m666z[555z][777z]8m", {}, "big_dragons:8 half_flush:3"),
        # Three pungs in a row are also three chows.
        ("444555666s9m[222p]9m", {}, "all_pungs:3"),
        ("444555666s9m[234p]9m", {}, "all_chows:1"),
        # A non-dealer's first draw earns nothing extra.
        (CLOSED, DRAWN | {"first_turn": True}, "concealed_hand:1 self_draw:1"),
        # Flower wins.
        ("", SEVEN, "seven_flowers:3"),
        (PUNGS, SEVEN | DRAWN, "seven_flowers:3"),
        (
            "159m",
            SEVEN | {"after_kong": True, "last_tile": True},
            "after_kong:1 last_tile:1 seven_flowers:3",
        ),
        ("", {"flower_win": True, "flowers": "12345678f", "last_tile": True}, "eight_flowers:10"),
        # Limit hands stand alone.
        (CLOSED, DRAWN | {"first_turn": True, "seat": "east"}, "heavenly_hand:10"),
        (CLOSED, {"first_turn": True, "flowers": "2f"}, "earthly_hand:10"),
        (ORPHANS, {"robbing_kong": True}, "thirteen_orphans:10"),
        ("19m19p19s1234567z1m", DRAWN, "thirteen_orphans:10"),
        ("8p[4444m](6666s)[7777m][2222p]8p", {}, "four_kongs:10"),
        ("8p111z[222z][333z][444z]8p", {}, "big_winds:10"),
        ("78p11z[222z][333z][444z]9p", {}, "small_winds:10"),
        ("11122z66z[333z][777z]6z", {}, "all_honours:10"),
        ("111m11p99s[999m][999p]9s", {}, "all_terminals:10"),
        ("1112345678999s9s", {}, "nine_gates:10"),
        ("1112245678999s3s", DRAWN, "nine_gates:10"),
        ("1112245678999s3s", {}, "concealed_hand:1 full_flush:7"),
        ("2345678999s(1111s)5s", DRAWN, "full_flush:7 self_draw:1"),
        ("2345678999s[111s]5s", {}, "full_flush:7"),
        ("444777m222p666s8p8p", {}, "concealed_pungs:10"),
        ("444777m22288p66s6s", DRAWN, "concealed_pungs:10"),
        ("444777m22288p66s6s", {}, "all_pungs:3 concealed_hand:1"),
        ("444m222p666s8p(7777m)8p", {}, "all_pungs:3"),
        (KONGS, DRAWN | {"double_kong": True}, "double_kong:10"),
        (ORPHANS, {"first_turn": True, "robbing_kong": True}, "thirteen_orphans:10"),
        # Of several, the first.
        (ORPHANS, {"first_turn": True}, "earthly_hand:10"),
        ("5z[1111z][2222z][3333z][4444z]5z", {}, "four_kongs:10"),
        ("1112223334445z5z", {}, "big_winds:10"),
        ("1112223334555z4z", {}, "small_winds:10"),
        ("111999m111999p1s1s", {}, "all_terminals:10"),
    ],
)
def test_patterns(hand, situation, expected):
    assert listed(analyse(hand, **situation).best) == expected


def own(cap=10, **values):
    return Rules(cap=cap, values=tuple(values.items()))


PAIRS = Rules(seven_pairs=True)


@pytest.mark.parametrize(
    ("hand", "rules", "situation", "expected"),
    [
        (CLOSED, Rules(concealed_hand="always"), {"flowers": "3f"}, "concealed_hand:1"),
        (CLOSED, Rules(concealed_hand="never"), {}, ""),
        ("2244m6688p1133s7z7z", PAIRS, DRAWN, "self_draw:1 seven_pairs:4"),
        ("1199m1199p1199s7z7z", PAIRS, {}, "seven_pairs:4"),
        ("224488m1133557z7z", PAIRS, {}, "half_flush:3 seven_pairs:4"),
        ("1122334455667z7z", PAIRS, {}, "all_honours:10"),
        ("223344m667788p5s5s", PAIRS, {}, "seven_pairs:4"),
        (ORPHANS, Rules(cap=8), {}, "thirteen_orphans:8"),
        (ORPHANS, Rules(cap=13), {}, "thirteen_orphans:13"),
        # The limit hand is listed although the chows would add up to more.
        ("1112223335559m9m", Rules(cap=8), DRAWN, "concealed_pungs:8"),
        # A table's own values.
        ("234m67m11m[999m][345m]8m", own(full_flush=6), {}, "full_flush:6"),
        ("456m88p23s[666z][555z]4s", own(dragon_pung=2), {}, "dragon_pung:4"),
        ("234m67p66z[555z][777z]8p", own(small_dragons=0), {}, "dragon_pung:2"),
        (CHICKEN, own(flower_set=0), {"flowers": "1234f"}, "seat_flower:1"),
        ("", own(seven_flowers=5, full_flush=6), SEVEN, "seven_flowers:5"),
        ("", own(eight_flowers=8), SEVEN | {"flowers": "12345678f"}, "eight_flowers:8"),
        ("444555666s9m[222p]9m", own(all_pungs=0), {}, ""),
        # A limit hand graded below the cap adds up with what it does not imply.
        (
            "1z[222z][333z][444z][555p]1z",
            own(13, small_winds=6),
            {},
            "all_pungs:3 seat_wind:1 small_winds:6",
        ),
        ("444777m222p666s8p8p", own(13, concealed_pungs=8), DRAWN, "concealed_pungs:8 self_draw:1"),
        ("1112223334555z4z", own(13, small_winds=6), {}, "all_honours:13"),
        (ORPHANS, own(thirteen_orphans=13), DRAWN, "thirteen_orphans:13"),
        ("444777m222p666s8p8p", own(concealed_pungs=0), {}, "all_pungs:3 concealed_hand:1"),
    ],
)
def test_house_rules(hand, rules, situation, expected):
    assert listed(analyse(hand, rules, **situation).best) == expected


@pytest.mark.parametrize(
    ("hand", "rules", "situation", "state", "payments"),
    [
        (CHICKEN, Rules(), {}, "below_minimum", (1, 0, 0)),
        (CHICKEN, Rules(minimum=0), {}, "win", (1, 0, 0)),
        (CHICKEN, Rules(), DRAWN | {"flowers": "26f"}, "win", (4, 4, 4)),
        (PUNGS, Rules(minimum=4), {}, "below_minimum", (8, 0, 0)),
        (PUNGS, Rules(), DRAWN | {"liability": True}, "win", (24, 0, 0)),
        (PUNGS, Rules(discard_pays="half"), {"liability": True}, "win", (4, 2, 2)),
        (CHICKEN, Rules(), {"robbing_kong": True, "flowers": "26f"}, "win", (12, 0, 0)),
        (ORPHANS, Rules(discard_pays="half"), {"robbing_kong": True}, "win", (192, 0, 0)),
        (ORPHANS, Rules(self_pays="full"), {"robbing_kong": True}, "win", (384, 0, 0)),
        ("", Rules(), SEVEN, "win", (4, 4, 4)),
        ("22m67m666z[555z][777z]8m", Rules(cap=8, table="full", unit=2), {}, "win", (512, 0, 0)),
    ],
)
def test_payments(hand, rules, situation, state, payments):
    result = analyse(hand, rules, **situation)
    assert (result.state, result.best.payment.payments) == (state, payments)


def test_faan_are_counted_before_the_cap():
    best = analyse("22m67m666z[555z][777z]8m").best
    assert (best.win.faan, best.payment.notices) == (11, ("capped",))


def test_a_flower_win_is_drawn_as_its_flowers():
    ((group, winning_place),) = groups_as_held(parse_hand(""), analyse("", **SEVEN).best.reading)
    assert ([NAMES[tile] for tile in group.tiles], winning_place) == (
        [f"{number}f" for number in range(2, 9)],
        None,
    )


def test_a_limit_hand_names_what_it_absorbs():
    dropped = analyse("1112345678999s9s", self_drawn=True).best.dropped
    assert {d.item.id for d in dropped} == {"full_flush", "self_draw", "concealed_hand"}
    assert {d.absorbed_by for d in dropped} == {"nine_gates"}


@pytest.mark.parametrize(
    ("hand", "rules"), [("2244m6688p1133s7z7z", Rules()), ("2222m6688p1133s7z7z", PAIRS)]
)
def test_pairs_that_do_not_win(hand, rules):
    assert analyse(hand, rules).state == "not_ready"


def test_waits_are_valued_both_ways():
    waits = analyse("456m88p77z[234p][666z]").waits
    assert [
        (NAMES[w.tile], w.on_discard.win.faan, w.self_drawn.win.faan, w.self_drawn.state)
        for w in waits
    ] == [("8p", 1, 2, "below_minimum"), ("7z", 2, 3, "win")]


def test_a_hand_under_the_minimum_says_what_would_win():
    assert [hint.kind for hint in analyse("456m88p77z[234p][666z]7z").hints] == ["self_draw"]


@pytest.mark.parametrize(
    ("hand", "situation", "code"),
    [
        (CHICKEN, {"flowers": "6f6f"}, "repeated_flower"),
        (CHICKEN, {"flowers": "6m"}, "not_a_flower"),
        (CHICKEN, {"flower_win": True}, "too_few_flowers"),
        ("", {"flower_win": True, "flowers": "345678f"}, "too_few_flowers"),
        ("", SEVEN | {"robbing_kong": True}, "robbing_kong_with_flower_win"),
        (KONGS, {"double_kong": True}, "double_kong_on_discard"),
        ("456m23s88p[777m](2222p)4s", DRAWN | {"double_kong": True}, "double_kong_without_kongs"),
        (KONGS, {"after_kong": True}, "after_kong_on_discard"),
        (CHICKEN, DRAWN | {"after_kong": True, "flowers": "2f"}, "after_kong_without_kong"),
        (CHICKEN, DRAWN | {"robbing_kong": True}, "robbing_kong_with_self_drawn"),
        (PUNGS, {"robbing_kong": True}, "robbed_tile_held"),
        (CHICKEN, {"robbing_kong": True, "last_tile": True}, "robbing_kong_with_last_tile"),
        (CHICKEN, {"first_turn": True}, "first_turn_with_sets"),
        (CLOSED, {"first_turn": True, "seat": "east"}, "first_turn_dealer_discard"),
        (CLOSED, {"first_turn": True, "robbing_kong": True}, "first_turn_with_robbing_kong"),
        (CLOSED + "111z", {}, "too_many_tiles"),
    ],
)
def test_refusals(hand, situation, code):
    with pytest.raises(RuleError) as refusal:
        analyse(hand, **situation)
    assert refusal.value.code == code
