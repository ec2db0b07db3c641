import html
import json
import re

import pytest
from django.utils.html import strip_tags

from calculator.hand.part import hand_parts

PINFU = "234m567p34678s88p5s"
OPEN = "567p34678s88p[234m]5s"


def fragment(client, rules, hand, **query):
    query = {"rules": rules, "hand": hand, **query}
    return client.get("/en/hand/", query, HTTP_HX_REQUEST="true").text


def words(markup):
    return " ".join(
        html.unescape(strip_tags(markup.split("<script")[0].replace("<", " <"))).split()
    )


def state(markup):
    return json.loads(re.search(r'id="state" type="application/json">(.*?)</script>', markup)[1])


def picks(markup):
    return re.findall(r'name="pick" value="([^"]*)"', markup)


@pytest.mark.parametrize(
    ("language", "rules"), [("en", "riichi"), ("zh-hans", "mcr"), ("zh-hant", "hk")]
)
def test_each_language_opens_on_its_own_rules(client, language, rules):
    for query in ({}, {"rules": "nmjl"}):
        assert f'name="rules" value="{rules}"' in client.get(f"/{language}/hand/", query).text


@pytest.mark.parametrize("rules", hand_parts())
def test_only_the_embed_may_be_framed_and_neither_sets_a_cookie(client, rules):
    page, embed = (client.get(path, {"rules": rules}) for path in ("/en/hand/", "/en/embed/hand/"))
    assert "X-Frame-Options" in page
    assert "X-Frame-Options" not in embed
    assert not page.cookies
    assert not embed.cookies


@pytest.mark.parametrize(
    ("rules", "hand", "query", "said"),
    [
        ("riichi", "123m", {}, "11 tiles to go"),
        ("taiwan", PINFU, {}, "3 tiles to go"),
        ("riichi", "234m46s77z(9999p)[555z]5s", {}, "Concealed kong, terminal or honour +32"),
        ("riichi", "234m567p46s77z[555z]5s", {}, "Total 28 → 30"),
        ("riichi", "23m555p345678s88p1m", {"dora": "1m"}, "Would win: With riichi"),
        ("riichi", "111222333m789p5s5s", {}, "Other ways to read these tiles"),
        ("riichi", "234m567p34678s89p", {}, "1-shanten"),
        ("riichi", PINFU, {"preset": "wrc", "open_tanyao": 0}, "WRC · Open tanyao: off"),
        ("riichi", "234m567p34678s88p", {}, "Ready 2 waits, 8 left 4 left wins 2,000"),
        ("riichi", "2345666m789p[111s]", {}, "5 waits, 17 left · ✕ cannot win"),
        ("riichi", "234m567p34678s88p1z", {}, "Throw 2 waits, 8 left"),
        (
            "riichi",
            "123999m789p1355s1z",
            {},
            "Ready · 1 wait, 4 left 4 left With riichi wins 1,300",
        ),
        ("mcr", "123m567p23499s78m1z", {}, "Ready · cannot win 4 left 6 points: 2 short"),
        ("mcr", "123m567p23499s78m1z", {}, "Not a win after a discard: 1-shanten"),
        ("riichi", PINFU, {"winning_tile": "unknown"}, "Which tile won?"),
        ("mcr", "[123m]456p678s23s99m4s", {}, "2 points: 6 short"),
        ("mcr", "123456789m234p9s9s", {}, "No honours 1 point Absorbed by All chows."),
        ("riichi", "234m067p34678s88p5s", {"chip_value": 2, "win": "self"}, "1 chip each"),
        ("hk", OPEN, {"win": "self", "flowers": "none", "flowers_count": 0}, "2 faan: 1 short"),
        ("hk", OPEN, {}, "1 faan: 2 short"),
        ("hk", OPEN, {"value_all_chows": 3}, "Winner receives 8"),
        ("sichuan", PINFU, {}, "Three suits"),
        ("sichuan", "1112345678999s", {}, "each player who is not ready pays for 3 fan"),
        ("taiwan", "234m567p23s99s[555z][789m]4s", {}, "Own flowers · Own winds"),
    ],
)
def test_what_the_answer_says(client, rules, hand, query, said):
    assert said in words(fragment(client, rules, hand, **query))


@pytest.mark.parametrize(
    ("rules", "said"), [("mcr", "還沒和"), ("hk", "未糊得"), ("sichuan", "還沒胡")]
)
def test_each_game_has_its_own_verb_for_winning(client, rules, said):
    query = {"rules": rules, "hand": "1122345689m1359p"}
    assert f"<h2>{said}，" in client.get("/zh-hant/hand/", query).text


@pytest.mark.parametrize("rules", hand_parts())
def test_the_text_boxs_example_is_a_complete_hand(client, rules):
    assert "explanation" in fragment(client, rules, hand_parts()[rules].example)


def test_the_address_is_short_and_spells_the_hand_one_way(client):
    markup = fragment(client, "hk", "東東 321萬", seat="south", cap=10, value_all_chows=1, basis="")
    assert state(markup)["query"] == "?rules=hk&hand=23m11z1m"


@pytest.mark.parametrize(
    ("rules", "hand", "query", "hidden", "offered"),
    [
        ("riichi", PINFU, {}, {"ippatsu", "ura", "after_kong", "kita"}, {"riichi", "robbing_kong"}),
        ("riichi", PINFU, {"riichi": 1}, {"first_turn"}, {"ippatsu", "ura"}),
        ("riichi", "[234m]", {}, {"riichi", "double_riichi", "first_turn"}, {"last_tile"}),
        ("riichi", "(2222m)", {"win": "self"}, {"robbing_kong"}, {"riichi", "after_kong"}),
        ("riichi", "", {"players": 3, "dora": "1m"}, {"dora_count"}, {"kita"}),
        ("mcr", "123456789m234p9s9s", {}, {"fourth_tile", "robbing_kong"}, {"last_tile"}),
        ("mcr", "99s", {}, {"after_kong"}, {"fourth_tile", "robbing_kong"}),
        ("hk", "", {"flowers": "1234567f"}, {"double_kong", "liability"}, {"flower_win"}),
        ("taiwan", "", {"seat": "east"}, {"dealer_discarded"}, {"streak"}),
        ("sichuan", "", {}, {"first_turn", "seat"}, {"after_kong", "missing_suit"}),
        ("sichuan", "", {"suits": 2, "win": "self"}, {"missing_suit"}, {"payers"}),
        ("riichi", PINFU, {"riichi": 1, "preset": "jpml_a"}, {"ippatsu", "ura"}, {"dora"}),
        ("riichi", PINFU, {"local_yaku": 1, "win": "self"}, {"kanburi"}, {"riichi"}),
        ("sichuan", "", {"value_earthly_win": 3}, set(), {"first_turn", "seat"}),
    ],
)
def test_what_cannot_be_is_not_offered(client, rules, hand, query, hidden, offered):
    found = set(state(fragment(client, rules, hand, **query))["hidden"])
    assert found & (hidden | offered) == hidden


def test_a_link_is_refused_where_our_form_drops_the_switch(client):
    linked = fragment(client, "riichi", OPEN, riichi=1)
    assert list(state(linked)["errors"]) == ["riichi"]
    assert picks(linked) == ["riichi=0"]
    sent = state(fragment(client, "riichi", OPEN, riichi=1, ippatsu=1, ura="1m", basis="tenhou/4"))
    assert sent["errors"] == {}
    assert {"riichi", "ippatsu", "ura"} <= set(sent["hidden"])
    assert "1 han 30 fu" in sent["result"]


@pytest.mark.parametrize(
    ("rules", "hand", "query", "kept"),
    [
        ("sichuan", "123m11z[456p]", {}, "hand=123m"),
        ("riichi", "129m11z[456p]", {"players": 3}, "hand=19m11z"),
        ("mcr", "123456789m123456p11z", {}, "hand=123456789m1234p5p"),
    ],
)
def test_tiles_that_do_not_fit_can_be_dropped_in_one_tap(client, rules, hand, query, kept):
    markup = fragment(client, rules, hand, **query)
    assert state(markup)["errors"]
    (pick,) = map(html.unescape, picks(markup))
    assert state(fragment(client, rules, hand, pick=pick, **query))["errors"] == {}
    assert sorted(re.findall(r"\d", pick)) == sorted(re.findall(r"\d", kept))


def test_typed_text_stays_text(client):
    page = client.get("/en/hand/", {"hand": '"><script>x</script>', "dora": "<b>"}).text
    assert "<script>x" not in page
    assert 'value="&quot;&gt;&lt;script&gt;x&lt;/script&gt;"' in page
