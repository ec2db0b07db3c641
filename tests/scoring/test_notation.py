from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculator.scoring.errors import RuleError
from calculator.scoring.generate import dealt_hand
from calculator.scoring.hand import Hand
from calculator.scoring.notation import (
    parse_flowers,
    parse_hand,
    parse_tiles,
    write_hand,
    write_tiles,
)
from calculator.scoring.riichi.generate import rare_hand
from calculator.scoring.riichi.rules import Rules
from calculator.scoring.tiles import NAMES


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("321m 9p  7p", "123m97p"),
        ("1M2M3M4P", "123m4p"),
        ("１２３ｍ　４ｐ", "123m4p"),
        ("123万456筒789条1索", "123m456p1789s"),
        ("一二三萬，伍餅、六條。九饼", "123m59p6s"),
        ("123萬子4索子", "123m4s"),
        ("东東南西北白发發中", "112345667z"),
        ("东风 北風 红中 發財 白板 幺鸡", "1s14567z"),
        ("🀇🀏🀙🀡🀐🀘🀀🀃🀆🀅🀄\ufe0f🀁", "19m19p19s124567z"),
        ("\ufeff123m\u200b4p\n", "123m4p"),
        ("r5m 赤5p 红五条", "0m0p0s"),
        ("【３１２ｍ】（東東東東）5p", "5p[123m](1111z)"),
        ("[6m 0m 4m]", "[406m]"),
        ("123m-456p|1z+1z", "123m456p1z1z"),
        ("9s[777z]1p", "9s[777z]1p"),
        ("1p9s[777z]", "1p[777z]9s"),
        ("", ""),
        ("①②③一二三四五六七八九萬東東", "123p123456789m11z"),
        ("①②③筒 ④⑤p ⑥PP", "123456p55z"),
        ("二三四④⑤⑥789東東東白白", "234m456p789s11155z"),
        ("七八九７８９[②③④](一一一一)", "789m789s[234p](1111m)"),
        ("四赤五六④赤⑤⑥4r6", "406m406p406s"),
        ("二三四④⑤⑥789EE", "234m456p789s11z"),
        ("123", "123s"),
        ("East south WEST North Haku Hatsu Chun", "1234567z"),
        ("ton nan shaa pei white green red", "1234567z"),
        ("Red Dragon, red dragon, East Wind, 123shaku", "77z1z123s5z"),
        ("Red Red Red 5p 5p", "777z55p"),
        ("123 man 456 pin 789 souzu", "123m456p789s"),
        ("ESWNPFC", "1234567z"),
        ("123S SS 456 P PP", "123s22z456p55z"),
        ("789sss123pee", "789s22z123p11z"),
        ("6m6pEW1m", "6m6p13z1m"),
        ("FF2pWW1s", "66z2p33z1s"),
        ("W1 B2 T3 F1 F2 F3 F4 J1 J2 J3", "1m2p3s1234765z"),
        ("w123 [B1 B2 B3] [F1F1F1] (J1 J1 J1 J1) W3 SS", "123m[123p][111z](7777z)3m22z"),
        ("[W1 W2 W3][F1F1F1F1]T9", "[123m][1111z]9s"),
        ("[123m,1][345m3][777z，2][1111p6]9s", "[123m][345m][777z][1111p]9s"),
        ("[WWW1][FFFF,5][東東東2](1111p)9s", "[333z][6666z][111z](1111p)9s"),
        ("[W1W2W3,2]T9", "[123m]9s"),
        ("[1m,2m,3m][4,5,6p][1111s]", "[123m][456p][1111s]"),
        ("333r67p 4r6s rm", "333067p406s0m"),
        ("4m 5mr 6m 345pr67s", "406m345p067s"),
        ("55z 0110z [0220z] (0770z)", "55z(1111z)(2222z)(7777z)"),
        ("0110m", "1100m"),
        ("https://tenhou.net/2/?q=123m406p11z", "123m406p11z"),
        (" tenhou.net/2/?p=123m11z#m2", "123m11z"),
        ("23m11z[777z]+1m", "23m11z[777z]1m"),
        ("23m11z+1m+[777z]", "23m11z[777z]1m"),
        ("二三東東＋一", "23m11z1m"),
    ],
)
def test_what_people_type(typed, clean):
    assert parse_hand(typed) == parse_hand(clean)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("5s3p505m", "05m3p5s5m"),
        ("7z1m9p1s", "1m9p1s7z"),
        ("[321p]44z(9999m)", "4z[123p](9999m)4z"),
    ],
)
def test_a_hand_is_written_in_order_with_the_winning_tile_last(typed, written):
    assert write_hand(parse_hand(typed)) == written


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("123m456", "missing_suit"),
        ("123①②③4m5", "missing_suit"),
        ("一二三456p", "missing_suit"),
        ("二三四④⑤⑥789s", "missing_suit"),
        ("123w", "missing_suit"),
        ("[123m4]", "missing_suit"),
        ("123pp", "missing_number"),
        ("①②③萬", "missing_number"),
        ("W1 F5", "no_such_honour"),
        ("J4", "no_such_honour"),
        ("0120z", "no_such_tile"),
        ("1s+1s+123m456p789s666z", "ambiguous_plus"),
        ("123m456p11z+789s", "ambiguous_plus"),
        ("56m22s+555m345p2222s+7m", "ambiguous_plus"),
        ("[123m,1][1111p]", "ambiguous_kong"),
        ("[東東東東][345m3]", "ambiguous_kong"),
        ("[EEEE]288s", "ambiguous_kong"),
        ("46p red 5p", "ambiguous_red"),
        ("1111m2222p3333s4444z55z", "kong_without_brackets"),
        ("123🀙", "missing_suit"),
        ("12[345m]3m", "missing_suit"),
        ("3东1m", "missing_suit"),
        ("m", "missing_number"),
        ("123x", "unknown_character"),
        ("1-9m", "unknown_character"),
        ("9z", "no_such_tile"),
        ("0z", "no_such_tile"),
        ("1m1f", "flower_in_hand"),
        ("234m567p345678s111z88p1f", "flower_in_hand"),
        ("[123m", "unmatched_bracket"),
        ("[123m)", "unmatched_bracket"),
        ("[[123m]]", "unmatched_bracket"),
        ("[]", "not_a_set"),
        ("[135m]", "not_a_set"),
        ("[89m1p]", "not_a_set"),
        ("[567z]", "not_a_set"),
        ("[1234f]", "not_a_set"),
        ("(777p)", "not_a_kong"),
        ("05555p", "five_copies"),
        ("77z[777z]", "five_copies"),
        ("123456789m123456789p", "too_many_tiles"),
        ("1m" * 200, "text_too_long"),
    ],
)
def test_refusals(text, code):
    with pytest.raises(RuleError) as refusal:
        parse_hand(text)
    assert (refusal.value.code, refusal.value.parameter) == (code, "hand")


def test_loose_tiles_keep_their_order_and_name_their_parameter():
    assert write_tiles(parse_tiles("9s 1m 中")) == "9s1m7z"
    assert write_tiles(parse_tiles("三③3")) == "3m3p3s"
    with pytest.raises(RuleError, match="dora: missing_suit"):
        parse_tiles("8", "dora")
    with pytest.raises(RuleError, match="ura: no_such_tile"):
        parse_tiles("8z", "ura")


@pytest.mark.parametrize(
    ("text", "plants", "written"),
    [("🀤春", "梅蘭菊竹", "18f"), ("🀤春", "梅蘭竹菊", "17f"), ("兰 菊 4F", "梅蘭菊竹", "467f")],
)
def test_flowers_follow_the_regions_order(text, plants, written):
    assert write_tiles(parse_flowers(text, plants=plants)) == written


@pytest.mark.parametrize(
    ("text", "code"), [("22f", "repeated_flower"), ("2m", "not_a_flower"), ("12", "missing_suit")]
)
def test_flower_refusals(text, code):
    with pytest.raises(RuleError, match=f"flowers: {code}"):
        parse_flowers(text)


def test_notation_round_trips():
    rng = Random(1)
    for _ in range(300):
        for hand in (rare_hand(rng, Rules())[0], dealt_hand(rng, rng.randrange(18))):
            assert parse_hand(write_hand(hand)) == hand


def letter_first(tile):
    if tile[1] == "z":
        return ("F1", "F2", "F3", "F4", "J3", "J2", "J1")[int(tile[0]) - 1]
    return "WBT"["mps".index(tile[1])] + tile[0]


def japanese(tile):
    rows = {
        "m": "〇一二三四五六七八九",
        "p": "⓪①②③④⑤⑥⑦⑧⑨",
        "s": "0123456789",
        "z": " 東南西北白發中",
    }
    return rows[tile[1]][int(tile[0])]


def honours_as(names):
    return lambda tile: names[int(tile[0]) - 1] if tile[1] == "z" else tile


@pytest.mark.parametrize("gap", ["", " "])
@pytest.mark.parametrize(
    "spell",
    [
        letter_first,
        japanese,
        honours_as("ESWNPFC"),
        honours_as(["East", "South", "West", "North", "Haku", "Hatsu", "Chun"]),
    ],
)
def test_every_spelling_gives_the_same_hand(spell, gap):
    rng = Random(2)
    for _ in range(150):
        hand = rare_hand(rng, Rules())[0]
        text = gap.join(spell(NAMES[tile]) for tile in hand.concealed)
        for group in hand.declared:
            tiles = gap.join(spell(NAMES[tile]) for tile in group.tiles)
            text += f"[{tiles},1]" if group.claimed else f"({tiles})"
        assert parse_hand(text) == hand, text


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.text() | st.text("0112345589mmpszf[]() 东中万春r🀄-+,WFJEP①一", max_size=30))
def test_any_text_gives_a_hand_or_a_refusal(text):
    try:
        outcome = parse_hand(text)
    except RuleError as refusal:
        outcome = refusal.parameter
    assert isinstance(outcome, Hand) or outcome == "hand"
