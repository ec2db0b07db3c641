from dataclasses import replace
from decimal import Decimal
from importlib import import_module
from random import Random

import pytest

from calculator.scoring.errors import RuleError
from calculator.scoring.naming import named_in, parse_named, write_named
from tests.scoring.wins import SCORERS, scored_win

NAMINGS = {name: import_module(f"calculator.scoring.{name}.naming").NAMING for name in SCORERS}
each_rule_set = pytest.mark.parametrize("rule_set", NAMINGS)
SELF, OPEN, DEALER = {"self_drawn": True}, {"open": True}, {"seat": "east"}


def table(rule_set, **given):
    """A situation and rules from their fields."""
    scorer = import_module(f"calculator.scoring.{rule_set}.scorer")
    how = {name: given.pop(name) for name in NAMINGS[rule_set].reads if name in given}
    return scorer.Situation(**how), scorer.Rules(**given)


def score(rule_set, text, **given):
    return NAMINGS[rule_set].score(parse_named(text), *table(rule_set, **given))


def error_of(rule_set, text, **given):
    with pytest.raises(RuleError) as raised:
        score(rule_set, text, **given)
    assert raised.value.parameter == "patterns"
    return raised.value


@each_rule_set
def test_naming_what_a_hand_scored_gives_its_value_and_payments(rule_set):
    rng = Random(1)
    for _ in range(400):
        hand, situation, rules, result = scored_win(rule_set, rng)
        tiles, named = result.best, named_in(result.best)
        if rule_set == "riichi":
            situation = replace(situation, open=not hand.closed, fu=tiles.win.fu)
        if rule_set == "hong_kong" and situation.robbing_kong:
            # Under a limit hand it scores nothing, but still says who pays.
            named = tuple(dict(named, robbing_kong=1).items())
        names = NAMINGS[rule_set].score(named, situation, rules)
        assert named_in(names) == named_in(tiles), hand
        assert (names.state, names.win, names.payment) == (tiles.state, tiles.win, tiles.payment)
        assert names.chips == tiles.chips


@each_rule_set
def test_every_pattern_has_an_outline(rule_set):
    assert NAMINGS[rule_set].outlines.keys() == SCORERS[rule_set].patterns.by_id.keys()


@pytest.mark.parametrize(("rule_set", "text", "given", "counted", "absorbed", "payments"), [
    ("mcr", "pure_straight,all_chows,no_honors,flower_tiles*2", {},
     {"pure_straight": 16, "all_chows": 2, "flower_tiles": 2}, {"no_honors": "all_chows"},
     (28, 8, 8)),
    ("mcr", "last_tile_draw", SELF, {"last_tile_draw": 8}, {"self_drawn": "last_tile_draw"},
     (16, 16, 16)),
    ("mcr", "quadruple_chow,pure_triple_chow,pure_double_chow*2", {}, {"quadruple_chow": 48},
     {"pure_triple_chow": "quadruple_chow", "pure_double_chow": "quadruple_chow"}, (56, 8, 8)),
    ("mcr", "all_pungs,two_melded_kongs,melded_kong", {}, {"all_pungs": 6, "two_melded_kongs": 4},
     {"melded_kong": "two_melded_kongs"}, (18, 8, 8)),
    ("mcr", "chicken_hand,flower_tiles", {}, {"chicken_hand": 8, "flower_tiles": 1}, {},
     (17, 8, 8)),
    ("hong_kong", "half_flush,all_pungs", SELF, {"half_flush": 3, "all_pungs": 3, "self_draw": 1},
     {}, (24, 24, 24)),
    ("hong_kong", "full_flush,half_flush", {}, {"full_flush": 7}, {"half_flush": "full_flush"},
     (48, 0, 0)),
    ("hong_kong", "all_honours,dragon_pung*2", {"cap": 8}, {"all_honours": 8},
     {"dragon_pung": "all_honours"}, (64, 0, 0)),
    ("hong_kong", "half_flush,robbing_kong", {}, {"half_flush": 3, "robbing_kong": 1}, {},
     (24, 0, 0)),
    ("hong_kong", "seven_flowers,half_flush", {}, {"seven_flowers": 3},
     {"half_flush": "seven_flowers"}, (4, 4, 4)),
    ("hong_kong", "half_flush,concealed_hand,no_flowers", {}, {"half_flush": 3, "no_flowers": 1},
     {"concealed_hand": "not_played"}, (16, 0, 0)),
    ("hong_kong", "half_flush", {"values": (("half_flush", 4),)}, {"half_flush": 4}, {},
     (16, 0, 0)),
    ("taiwan", "concealed", SELF, {"concealed": 1, "self_draw": 1, "concealed_self_draw": 1}, {},
     (180, 160, 160)),
    ("hong_kong", "thirteen_orphans,mixed_terminals", {}, {"thirteen_orphans": 10},
     {"mixed_terminals": "thirteen_orphans"}, (128, 0, 0)),
    ("hong_kong", "small_winds,big_winds", {}, {"big_winds": 10}, {"small_winds": "big_winds"},
     (128, 0, 0)),
    ("mcr", "four_pure_shifted_pungs,double_pung", {}, {"four_pure_shifted_pungs": 48},
     {"double_pung": "four_pure_shifted_pungs"}, (56, 8, 8)),
    ("riichi", "daisangen,shousangen", {}, {"daisangen": 13}, {"shousangen": "daisangen"},
     (32000, 0, 0)),
    ("riichi", "tsuuiisou,honitsu,chanta", {"fu": 25}, {"tsuuiisou": 13},
     {"honitsu": "tsuuiisou", "chanta": "tsuuiisou"}, (32000, 0, 0)),
    ("taiwan", "eight_pairs,single_wait", {"values": (("eight_pairs", 8),)}, {"eight_pairs": 8},
     {"single_wait": "eight_pairs"}, (260, 0, 0)),
    ("taiwan", "none", {}, {}, {}, (100, 0, 0)),
    ("taiwan", "eight_flowers", SELF, {"eight_flowers": 8, "self_draw": 1}, {}, (300, 280, 280)),
    ("taiwan", "eight_flowers", {"flower_win": True}, {"eight_flowers": 8}, {}, (280, 260, 260)),
    ("taiwan", "seven_rob_one,dragon", SELF, {"seven_rob_one": 8}, {"dragon": "seven_rob_one"},
     (260, 0, 0)),
    ("sichuan", "full_flush,concealed", SELF | {"players": 3}, {"full_flush": 2},
     {"concealed": "not_played"}, (5, 5)),
    ("riichi", "riichi,pinfu", SELF | {"fu": 40}, {"riichi": 1, "menzen_tsumo": 1, "pinfu": 1}, {},
     (1300, 700, 700)),
    ("riichi", "chiitoitsu,ura_dora", {}, {"chiitoitsu": 2}, {"ura_dora": "no_riichi"},
     (1600, 0, 0)),
    ("riichi", "chinitsu,honitsu", OPEN | SELF, {"chinitsu": 5}, {"honitsu": "chinitsu"},
     (4000, 2000, 2000)),
    ("riichi", "daisangen,chun,dora*13", DEALER, {"daisangen": 13},
     {"chun": "daisangen", "dora": "daisangen"}, (48000, 0, 0)),
    ("riichi", "dora*3", {}, {}, {"dora": "no_yaku"}, (0, 0, 0)),
    ("riichi", "renhou,chinitsu", {"renhou": "mangan"}, {"chinitsu": 6}, {"renhou": "higher_wins"},
     (12000, 0, 0)),
    ("riichi", "riichi,ippatsu", {"ippatsu_ura": False, "fu": 40}, {"riichi": 1},
     {"ippatsu": "not_played"}, (1300, 0, 0)),
])  # fmt: skip
def test_what_counts_and_what_is_absorbed(rule_set, text, given, counted, absorbed, payments):
    result = score(rule_set, text, **given)
    assert {item.id: item.value for item in result.items} == counted
    assert {item.id: by for item, by in result.dropped} == absorbed
    assert result.payment.payments == payments


def test_a_named_hand_earns_chips():
    named = "riichi,ippatsu,ura_dora*2,red_five,dora"
    assert score("riichi", named, chip_value=Decimal(2)).chips == 4


def test_a_limit_hand_that_is_graded_below_the_cap_can_still_clash():
    graded = {"values": (("all_honours", 8),)}
    assert error_of("hong_kong", "all_honours,half_flush", **graded).code == "pattern_clash"


def test_a_limit_hand_wins_under_a_cap_that_is_lower_than_the_minimum():
    result = score("hong_kong", "thirteen_orphans", cap=2, minimum=3)
    assert (result.state, result.payment.payments, result.payment.notices) == ("win", (4, 0, 0), ())


def test_a_red_five_earns_its_chip_beside_renhou():
    assert score("riichi", "renhou,red_five", renhou="mangan", chip_value=Decimal(2)).chips == 1


@pytest.mark.parametrize(("fu", "yaku"), [(20, "pinfu"), (25, "chiitoitsu")])
def test_20_and_25_fu_need_their_yaku(fu, yaku):
    assert score("riichi", f"tanyao,{yaku}", fu=fu, **SELF).win.fu == fu
    with pytest.raises(RuleError) as raised:
        score("riichi", "tanyao", fu=fu, **SELF)
    assert (raised.value.parameter, raised.value.details) == ("fu", {"fu": fu, "pattern": yaku})


CLASHES = {
    "mcr": """
        edge_wait,closed_wait  pure_straight,mixed_triple_chow  pure_straight,pure_shifted_chows
        pure_double_chow*2,mixed_double_chow*2  mixed_triple_chow,short_straight,pure_double_chow
        all_chows,all_pungs  all_chows,melded_kong  all_chows,dragon_pung  seven_pairs,all_pungs
        seven_pairs,short_straight  seven_pairs,concealed_kong  full_flush,half_flush
        all_simples,seat_wind  no_honors,all_types  chicken_hand,no_honors  full_flush,upper_tiles
        mixed_straight,one_voided_suit  pure_straight,all_simples  melded_hand,concealed_hand
        melded_kong,concealed_hand  all_pungs,edge_wait  single_wait,fourth_tile  all_pungs,tile_hog
        pure_straight,dragon_pung,seat_wind  pure_straight,short_straight,dragon_pung
        seat_wind,pung_of_terminals_or_honors*4  robbing_the_kong,last_tile_claim
        outside_hand,mixed_shifted_chows  knitted_straight,half_flush  all_chows,half_flush
        big_three_winds,tile_hog  nine_gates,reversible_tiles
        no_honors,all_terminals_and_honors
    """,
    "hong_kong": """
        all_chows,all_pungs  all_chows,dragon_pung  seven_pairs,seat_wind  all_chows,seven_pairs
        no_flowers,seat_flower  full_flush,round_wind  full_flush,small_dragons
        seat_flower*2,flower_set  all_pungs,robbing_kong  all_honours,full_flush
        big_winds,all_chows  earthly_hand,last_tile
    """,
    "taiwan": """
        all_runs,dragon  all_runs,seat_flower  all_runs,single_wait  all_runs,half_flush
        full_flush,half_flush  concealed,all_begging  migi,earthly_ready  migi,human_win
        migi,all_begging  all_begging,three_concealed_triplets  big_winds,big_dragons
        flower_set*2,seat_flower  seven_rob_one,eight_flowers
    """,
    "sichuan": """
        seven_pairs,kong  seven_pairs,all_triplets  seven_pairs,golden_wait  root,all_triplets
        root,golden_wait  kong*3,root*2  robbing_kong,last_tile  robbing_kong,seven_pairs
    """,
    "riichi": """
        pinfu,haku  pinfu,toitoi  pinfu,chiitoitsu  chiitoitsu,iipeikou  chiitoitsu,sanankou
        toitoi,ittsu  tanyao,chanta  tanyao,seat_wind  tanyao,ittsu  ittsu,sanshoku_doujun
        ittsu,chanta  honitsu,sanshoku_doujun  chinitsu,chun  houtei,chankan  junchan,red_five
        iipeikou,sanankou  haku,hatsu,ittsu  riichi,renhou  chinitsu,honroutou  daisangen,pinfu
        ryanpeikou,chankan  daisuushii,shousuushii  kokushi_musou,tanyao  suuankou,chankan
    """,
}


@pytest.mark.parametrize(
    ("rule_set", "text"), [(name, text) for name in CLASHES for text in CLASHES[name].split()]
)
def test_a_contradiction_is_refused_by_name(rule_set, text):
    played = {"seven_pairs": True} if rule_set == "hong_kong" else {}
    error = error_of(rule_set, text, **played)
    *others, last = [id for id, _ in parse_named(text)]
    assert error.code == "pattern_clash"
    assert error.details == {"pattern": last, "others": tuple(others)}


def test_a_clash_names_no_bystander():
    error = error_of("riichi", "riichi,tanyao,dora*2,pinfu,ittsu")
    assert error.details == {"pattern": "ittsu", "others": ("tanyao",)}


@pytest.mark.parametrize(("rule_set", "text", "given", "code"), [
    ("mcr", "riichi", {}, "unknown_pattern"),
    ("mcr", "all_pungs,all_pungs", {}, "too_many_of_pattern"),
    ("mcr", "flower_tiles*9", {}, "too_many_of_pattern"),
    ("mcr", "chicken_hand", SELF, "pattern_needs_discard"),
    ("mcr", "seven_pairs,fully_concealed_hand", {}, "pattern_needs_self_draw"),
    ("mcr", "all_pungs*", {}, "unreadable_patterns"),
    ("mcr", "all_pungs*-1", {}, "unreadable_patterns"),
    ("mcr", "tile_hog," * 70, {}, "patterns_too_long"),
    ("hong_kong", "self_draw", {}, "pattern_needs_self_draw"),
    ("hong_kong", "seven_pairs", {}, "pattern_not_played"),
    ("taiwan", "eight_pairs", {}, "pattern_not_played"),
    ("taiwan", "heavenly_win", SELF, "pattern_needs_dealer"),
    ("taiwan", "human_win", DEALER, "pattern_needs_non_dealer"),
    ("sichuan", "kong_discard", SELF, "pattern_needs_discard"),
    ("riichi", "pinfu", OPEN, "pattern_needs_closed"),
    ("riichi", "shiiaru_raotai", {"local_yaku": True}, "pattern_needs_open"),
    ("riichi", "ippatsu,tanyao", {}, "pattern_needs_other"),
    ("riichi", "red_five*4", {}, "too_many_of_pattern"),
    ("riichi", "red_five*5", {"red_count": 4}, "too_many_of_pattern"),
    ("riichi", "sanshoku_doujun", {"players": 3}, "pattern_not_played"),
])  # fmt: skip
def test_other_errors(rule_set, text, given, code):
    assert error_of(rule_set, text, **given).code == code


@each_rule_set
def test_exactly_the_blocked_patterns_are_refused(rule_set):
    naming, rng, refused = NAMINGS[rule_set], Random(2), 0
    for _ in range(4):
        situation, rules = table(rule_set, self_drawn=rng.random() < 0.5)
        named = ()
        for _ in range(4):
            blocked = naming.blocked(named, situation, rules)
            offered = [offer.id for offer in naming.offered(situation, rules)]
            for id in offered:
                try:
                    naming.score((*named, (id, 1)), situation, rules)
                except RuleError as error:
                    assert blocked[id].code == error.code  # noqa: PT017
                    refused += 1
                else:
                    assert id not in blocked
            named += ((rng.choice([id for id in offered if id not in blocked]), 1),)
    assert refused


def test_the_offer_follows_the_table():
    def offered(rule_set, **given):
        offers = NAMINGS[rule_set].offered(*table(rule_set, **given))
        return {offer.id: offer[1:] for offer in offers}

    assert offered("riichi", open=True)["honitsu"] == (2, 1)
    assert offered("riichi", red_count="any")["red_five"] == (1, 12)
    assert offered("riichi").keys().isdisjoint({"menzen_tsumo", "kita", "renhou", "sanrenkou"})
    assert offered("hong_kong", cap=13)["nine_gates"] == (13, 1)
    assert "seven_pairs" not in offered("hong_kong")
    assert offered("taiwan", any_wind=True).keys() & {"any_wind", "seat_wind"} == {"any_wind"}


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("riichi,dora*2", "riichi,dora*2"),
        (" Riichi，ｄｏｒａ ＊ ２，", "riichi,dora*2"),
        ("dora、riichi dora×2", "dora*3,riichi"),
        ("riichi,dora*0", "riichi"),
        ("none", "none"),
    ],
)
def test_names_are_read_as_people_type_them(typed, written):
    assert write_named(parse_named(typed)) == written
