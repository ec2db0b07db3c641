"""House rules that change what tiles score."""

from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from calculator.scoring.distance import shanten, useful_tiles
from calculator.scoring.errors import RuleError
from calculator.scoring.generate import dealt_hand
from calculator.scoring.hand import Hand
from calculator.scoring.hong_kong import scorer as hong_kong
from calculator.scoring.riichi import scorer as riichi
from calculator.scoring.riichi.rules import preset
from calculator.scoring.shapes import readings
from calculator.scoring.sichuan import scorer as sichuan
from calculator.scoring.taiwan import scorer as taiwan
from calculator.scoring.tiles import COPIES, KINDS, NAMES
from tests.scoring.wins import eight_pairs_hand

LOCAL = riichi.Rules(local_yaku=True)
NO_YAKU = "345m567p2399s111p4s"
EIGHT_PAIRS = taiwan.Rules(values=(("eight_pairs", 8),))
TAIWAN_CLOSED = "123456m789p23456s11z7s"


def values(result):
    return {item.id: item.value for item in result.best.items}


@pytest.mark.parametrize(("hand", "how", "local", "usual"), [
    ("[333m][444m]555m678p9s9s", {}, {"sanrenkou": 2}, {}),
    ("[888m][999m]111p678p9s9s", {}, {}, {}),
    ("[111z][333z]444z678p9s9s", {"round": "south"}, {}, {}),
    (NO_YAKU, {"tsubame_gaeshi": True, "kanburi": True}, {"tsubame_gaeshi": 1, "kanburi": 1}, {}),
    ("9s[345m][567p][234s](1111p)9s", {}, {}, {}),
    ("1144m22p88s3355z7z7z", {}, {"uumensai": 2, "chiitoitsu": 2}, {"chiitoitsu": 2}),
    ("33445m99s678p[345m]5m", {}, {"isshoku_sanjun": 2}, {}),
    ("33344455m99s678p5m", {}, {"isshoku_sanjun": 3, "pinfu": 1}, {"iipeikou": 1, "pinfu": 1}),
    ("345m23p99s111s[789s]1p", {"last_tile": True, "self_drawn": True},
     {"iipin_moyue": 5}, {"haitei": 1}),
    ("345m23p99s111s[789s]1p", {"last_tile": True}, {"houtei": 1}, {"houtei": 1}),
    ("345m78p11123499s9p", {"last_tile": True, "riichi": True},
     {"chuupin_raoyui": 5, "riichi": 1}, {"houtei": 1, "riichi": 1}),
    ("1122334455667z7z", {}, {"daichisei": 13}, {"tsuuiisou": 13}),
    ("2233445566778p8p", {}, {"daisharin": 13},
     {"chinitsu": 6, "ryanpeikou": 3, "tanyao": 1, "pinfu": 1}),
    (NO_YAKU, {"double_riichi": True, "last_tile": True},
     {"ishi_no_ue": 13}, {"double_riichi": 2, "houtei": 1}),
])  # fmt: skip
def test_local_yaku_score_only_where_they_are_played(hand, how, local, usual):
    assert values(riichi.analyse(hand, LOCAL, **how)) == local
    assert values(riichi.analyse(hand, **how)) == usual


def test_seven_honour_pairs_can_be_a_double_yakuman():
    assert (
        riichi.analyse("1122334455667z7z", replace(LOCAL, double_yakuman=True)).best.win.yakuman
        == 2
    )


def test_ippatsu_and_ura_score_nothing_under_jpml():
    how = {"riichi": True, "ippatsu": True, "ura": "2m"}
    assert values(riichi.analyse(NO_YAKU, preset("jpml_a"), **how)) == {"riichi": 1}


@pytest.mark.parametrize(
    ("hand", "how", "chip_red", "chips"),
    [
        ("234m067p34678s88p5s", {"riichi": True, "ippatsu": True, "ura": "7p"}, "closed", 4),
        ("234m067p34678s88p5s", {"dora": "1m", "ura": "7p"}, "any", 1),
        ("234m067p88p34s[678s]5s", {}, "any", 1),
        ("234m067p88p34s[678s]5s", {}, "closed", 0),
        ("234m067p99p34s[678s]5s", {}, "any", 0),  # no yaku
        ("06p99s555z[666z][777z]7p", {}, "any", 10),
        ("222m777p444999s3z3z", {"self_drawn": True, "first_turn": True}, "any", 10),
        ("2233440566778p8p", {"riichi": True, "self_drawn": True}, "any", 1),  # 14 han
    ],
)
def test_chips(hand, how, chip_red, chips):
    rules = riichi.Rules(chip_value=Decimal(2), chip_red=chip_red)
    assert riichi.analyse(hand, rules, **how).best.chips == chips
    assert riichi.analyse(hand, **how).best.chips == 0


@pytest.mark.parametrize(
    ("hand", "red_count", "reds"),
    [("234m340067p678s8m8m", 4, 2), ("000m340067p678s8m8m", "any", 5)],
)
def test_more_red_fives(hand, red_count, reds):
    assert values(riichi.analyse(hand, riichi.Rules(red_count=red_count)))["red_five"] == reds


def test_flowers_outside_the_minimum_are_still_paid():
    hand, rules = "[234m]567m345p678s9s9s", hong_kong.Rules(flowers_count=False)
    short = hong_kong.analyse(hand, rules, self_drawn=True, flowers="26f").best
    assert (short.state, short.win.faan, short.detail) == ("below_minimum", 4, 2)
    assert short.payment.notices == ("below_minimum",)
    won = hong_kong.analyse(hand, rules, self_drawn=True, last_tile=True, flowers="26f").best
    assert (won.state, won.payment.payments) == ("win", (12, 12, 12))
    assert hong_kong.analyse("", rules, flowers="1234567f", flower_win=True).state == "win"


def test_a_liable_discarder_pays_alone():
    hand, rules = "2234567s[345s][999s]8s", hong_kong.Rules(discard_pays="half")
    assert hong_kong.analyse(hand, rules).best.payment.payments == (24, 12, 12)
    assert hong_kong.analyse(hand, rules, discard_liability=True).best.payment.payments == (
        48,
        0,
        0,
    )


@pytest.mark.parametrize(("hand", "how", "expected", "payments"), [
    ("1144m2277p3399s55666z", {}, {"eight_pairs": 8, "concealed": 1, "dragon": 1}, (300, 0, 0)),
    ("111144779m2223344z9m", {},
     {"eight_pairs": 8, "half_flush": 4, "concealed": 1, "seat_wind": 1}, (380, 0, 0)),
    (TAIWAN_CLOSED, {"early_ready": "migi"}, {"migi": 8, "concealed": 1}, (280, 0, 0)),
    (TAIWAN_CLOSED, {"early_ready": "heavenly", "seat": "east"},
     {"heavenly_ready": 16, "concealed": 1}, (460, 0, 0)),
    (TAIWAN_CLOSED, {"flower_win": True, "flowers": "12345678f"},
     {"eight_flowers": 8}, (280, 260, 260)),
    ("", {"flower_win": True, "flowers": "2345678f", "self_drawn": True, "dealer_discarded": True},
     {"seven_rob_one": 8}, (280, 0, 0)),
])  # fmt: skip
def test_taiwanese_house_patterns(hand, how, expected, payments):
    result = taiwan.analyse(hand, EIGHT_PAIRS, **how)
    assert (values(result), result.best.payment.payments) == (expected, payments)


def test_eight_pairs_have_waits_only_where_they_win():
    hand = "1144m2277p3399s5566z"
    assert len(taiwan.analyse(hand, EIGHT_PAIRS).waits) == 8
    assert taiwan.analyse(hand).state == "not_ready"


def test_the_way_to_eight_pairs_agrees_with_trying_every_tile():
    rng, form = Random(1), taiwan.SCORER.form(EIGHT_PAIRS)
    for _ in range(40):
        complete = eight_pairs_hand(rng)
        assert shanten(complete, form) == -1
        kept = rng.randint(13, 16)
        tiles = [*complete.concealed[:kept], *dealt_hand(rng, 16 - kept).concealed]
        if max(map(tiles.count, tiles)) > COPIES:
            continue
        hand = Hand(tiles)
        draws = {t: hand.with_tile(t) for t in range(KINDS) if hand.held[t] < COPIES}
        steps = shanten(hand, form)
        nearer = [tile for tile, drawn in draws.items() if shanten(drawn, form) < steps]
        assert [tile for tile, _ in useful_tiles(hand, form)] == nearer
        assert [t for t, drawn in draws.items() if readings(drawn, form)] == (
            [] if steps else nearer
        )


def test_a_smaller_sichuan_table():
    rules = sichuan.Rules(players=3, suits=2)
    best = sichuan.analyse("1112234567s[999s]8s", rules, self_drawn=True, missing_suit="s").best
    assert (best.state, best.payment.payments) == ("win", (5, 5))
    unpaid = sichuan.analyse("123m123456p789s5s5s", sichuan.Rules(players=2)).best
    assert (unpaid.state, unpaid.payment.payments) == ("no_yaku", (0,))
    useful = sichuan.analyse("144779p11447799s", rules).discards[0].useful
    assert not any(NAMES[tile].endswith("m") for tile, _ in useful)


@pytest.mark.parametrize(("game", "hand", "rules", "how", "code"), [
    (riichi, "234p340067m678s8p8p", {"red_count": 4}, {}, "two_red_fives"),
    (riichi, "234m340067p678s8m8m", {"red_count": 4}, {"dora": "0p"}, "too_many_red_fives"),
    (riichi, NO_YAKU, {"local_yaku": True}, {"tsubame_gaeshi": True, "self_drawn": True},
     "tsubame_gaeshi_with_self_drawn"),
    (riichi, NO_YAKU, {"local_yaku": True}, {"kanburi": True, "riichi": True, "ippatsu": True},
     "kanburi_with_ippatsu"),
    (taiwan, "[123m]456m789p23456s11z7s", {}, {"early_ready": "migi"}, "early_ready_open"),
    (taiwan, TAIWAN_CLOSED, {}, {"early_ready": "migi", "first_turn": True},
     "early_ready_with_first_turn"),
    (taiwan, TAIWAN_CLOSED, {}, {"early_ready": "heavenly"}, "heavenly_ready_not_dealer"),
    (taiwan, TAIWAN_CLOSED, {}, {"early_ready": "earthly", "seat": "east"}, "earthly_ready_dealer"),
    (taiwan, "", {}, {"flower_win": True, "flowers": "123456f"}, "too_few_flowers"),
    (sichuan, "123456m234789p5p5p", {"players": 3, "suits": 2}, {}, "no_characters"),
])  # fmt: skip
def test_what_cannot_be(game, hand, rules, how, code):
    with pytest.raises(RuleError) as raised:
        game.analyse(hand, game.Rules(**rules), **how)
    assert raised.value.code == code
