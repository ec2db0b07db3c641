import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculator.hand.part import hand_parts

PINFU = "234m567p34678s88p5s"


def ask(client, rules, hand, **query):
    return client.get("/api/v1/hand", {"rules": rules, "hand": hand, "lang": "en", **query}).json()


def values(answer):
    return {pattern["id"]: pattern["value"] for pattern in answer["patterns"]}


@pytest.mark.parametrize(
    ("rules", "hand", "query", "patterns", "fields"),
    [
        (
            "riichi",
            PINFU,
            {"riichi": 1, "win": "self", "dora": "3m", "honba": 1, "sticks": 1},
            {"riichi": 1, "menzen_tsumo": 1, "pinfu": 1, "tanyao": 1, "dora": 1},
            {"han": 5, "limit": "mangan", "payments": [4100, 2100, 2100], "total": 9300},
        ),
        (
            "riichi",
            PINFU,
            {"dora_count": 2, "preset": "m_league"},
            {"pinfu": 1, "tanyao": 1, "dora": 2},
            {"han": 4, "fu": 30, "total": 8000},
        ),
        (
            "riichi",
            "234m067p34678s88p5s",
            {"preset": "ema"},
            {"pinfu": 1, "tanyao": 1},
            {"total": 2000, "hand": "234m56788p34678s5s"},
        ),
        (
            "mcr",
            "123456789m234p9s9s",
            {"flowers": 2},
            {
                "pure_straight": 16,
                "concealed_hand": 2,
                "all_chows": 2,
                "single_wait": 1,
                "flower_tiles": 2,
            },
            {"points": 21, "payments": [31, 8, 8]},
        ),
        (
            "hk",
            "123456m99m[111z][555z]",
            {"value_half_flush": 2, "flowers": "2f"},
            {"half_flush": 2, "round_wind": 1, "dragon_pung": 1, "seat_flower": 1},
            {"faan": 5, "total": 24},
        ),
        ("hk", "19m19p19s1234567z7z", {"cap": 13}, {"thirteen_orphans": 13}, {"total": 384}),
        (
            "hk",
            "19m19p19s1234567z7z",
            {"cap": 13, "value_thirteen_orphans": 10, "concealed_hand": "never"},
            {"thirteen_orphans": 10},
            {"total": 128},
        ),
        ("hk", "", {"flowers": "1234567f", "flower_win": 1}, {"seven_flowers": 3}, {"total": 12}),
        (
            "taiwan",
            "234m567p23s99s[555z][789m]4s",
            {"flowers": "竹", "seat": "west", "value_dragon": 2},
            {"dragon": 2, "seat_flower": 1},
            {"tai": 3, "total": 160},
        ),
        ("sichuan", "22345m23467p[888m]8p", {}, {}, {"fan": 0, "total": 1}),
        (
            "sichuan",
            "22345m23467p[888m]8p",
            {"value_all_simples": 1},
            {"all_simples": 1},
            {"total": 2},
        ),
    ],
)
def test_wins(client, rules, hand, query, patterns, fields):
    answer = ask(client, rules, hand, **query)
    assert (answer["state"], values(answer)) == ("win", patterns)
    assert {name: answer[name] for name in fields} == fields


def test_fu_lines_name_the_groups_that_earn_them(client):
    answer = ask(client, "riichi", "234m46s77z(9999p)[555z]5s")
    earned = {
        line["reason"]: (line["value"], answer["groups"][line["group"]])
        for line in answer["fu_lines"]
        if line["group"] is not None
    }
    assert earned == {
        "closed_kong_terminal": (32, "(9999p)"),
        "open_triplet_terminal": (4, "[555z]"),
        "value_pair": (2, "77z"),
        "closed_wait": (2, "456s"),
    }
    assert answer["fu"] == 60


@pytest.mark.parametrize(
    ("query", "patterns"),
    [
        ({}, {"concealed_hand"}),
        ({"with_flowers": 1}, {"no_flowers"}),
        ({"flowers": "none"}, {"no_flowers"}),
        ({"with_flowers": 1, "flowers": "2f"}, {"seat_flower"}),
        ({"with_flowers": 1, "flowers": "1f"}, set()),
    ],
)
def test_a_hong_kong_table_may_play_with_flowers(client, query, patterns):
    assert values(ask(client, "hk", PINFU, **query)).keys() == {"all_chows", *patterns}


@pytest.mark.parametrize("name", ["seat", "round", "first_turn"])
def test_sichuan_ignores_what_it_does_not_use(client, name):
    hand = "22345m23467p[888m]8p"
    assert ask(client, "sichuan", hand, **{name: "?"})["total"] == 1
    errors = ask(client, "sichuan", hand, value_earthly_win=3, **{name: "?"}).get("errors", {})
    assert errors.keys() == {name} - {"round"}


@pytest.mark.parametrize(("unit", "total"), [("0.0001", 0.0001), ("999999.9999", 999999.9999)])
def test_a_sichuan_stake_may_be_very_small_or_very_large(client, unit, total):
    assert ask(client, "sichuan", "22345m23467p[888m]8p", unit=unit)["total"] == total


def test_each_wait_has_both_values(client):
    answer = ask(client, "riichi", "123m789p13s55s999m", dora="2s")
    (wait,) = answer["waits"]
    assert (wait["tile"], wait["left"], wait["discard"]["state"]) == ("2s", 3, "no_yaku")
    assert (wait["self"]["state"], wait["self"]["han"]) == ("win", 2)


def test_a_hand_with_no_yaku_says_what_would_win(client):
    answer = ask(client, "riichi", "23m555p345678s88p1m", dora="1m")
    assert (answer["state"], answer["total"]) == ("no_yaku", 0)
    assert [(hint["kind"], hint["tile"]) for hint in answer["hints"]] == [
        ("riichi", None),
        ("self_draw", None),
        ("other_wait", "4m"),
    ]


def test_the_best_discard_comes_first(client):
    best = ask(client, "riichi", "234m567p34678s88p1z")["discards"][0]
    assert (best["tile"], best["shanten"], best["left"]) == ("1z", 0, 8)


def test_discards_are_ranked_by_the_waits_that_can_win(client):
    answer = ask(client, "mcr", "123m567p23499s78m1z")
    east = answer["discards"][-1]
    assert (answer["shanten"], east["tile"], east["left"], east["winning_left"]) == (0, "1z", 8, 0)
    assert [(wait["can_win"], wait["self"]["points"]) for wait in east["waits"]] == [
        (False, 6),
        (False, 7),
    ]


def test_the_winning_tile_can_be_named(client):
    answer = ask(client, "riichi", PINFU, winning_tile="8p")
    assert (answer["wait"], values(answer)) == ("single", {"tanyao": 1})


@pytest.mark.parametrize(
    "typed",
    [
        "234M 567P 34678S 88P 5S",
        "２３４ｍ５６７ｐ３４６７８ｓ８８ｐ５ｓ",
        "234万567筒34678条88饼5索",
    ],
)
def test_a_hand_as_people_type_it(client, typed):
    assert ask(client, "riichi", typed) == ask(client, "riichi", PINFU)


@pytest.mark.parametrize(
    ("rules", "hand", "query", "parameter", "code"),
    [
        ("riichi", "", {}, "hand", "required"),
        ("riichi", "123m", {}, "hand", "too_few_tiles"),
        ("riichi", PINFU + "1z", {}, "hand", "too_many_tiles"),
        ("riichi", "1111p123m789s555z22z", {}, "hand", "kong_without_brackets"),
        ("riichi", PINFU, {"winning_tile": "unknown"}, "winning_tile", "required"),
        ("riichi", PINFU, {"winning_tile": "1z"}, "winning_tile", "not_in_hand"),
        ("riichi", "1m" * 101, {}, "hand", "too_long"),
        ("riichi", PINFU, {"dora": "888p"}, "dora", "five_copies"),
        ("riichi", PINFU, {"dora": "8"}, "dora", "missing_suit"),
        ("riichi", PINFU, {"ippatsu": 1}, "ippatsu", "ippatsu_without_riichi"),
        ("riichi", "567p34678s88p[234m]5s", {"riichi": 1}, "riichi", "riichi_open"),
        ("riichi", PINFU, {"players": 3}, "hand", "not_in_three_player"),
        ("hk", PINFU, {"flowers": "11f"}, "flowers", "repeated_flower"),
        ("hk", PINFU, {"value_all_chows": -1}, "value_all_chows", "out_of_range"),
        ("taiwan", PINFU, {}, "hand", "too_few_tiles"),
        ("sichuan", "234678m456p22p555z", {}, "hand", "no_honours"),
        ("nmjl", PINFU, {}, "rules", "invalid_choice"),
    ],
)
def test_refusals(client, rules, hand, query, parameter, code):
    assert [error["code"] for error in ask(client, rules, hand, **query)["errors"][parameter]] == [
        code
    ]


@pytest.mark.parametrize("rules", hand_parts())
def test_any_input_gets_an_answer_or_a_refusal(client, rules):
    part = hand_parts()[rules]
    names = [*part.hand_form.parameters(), *part.table_form.parameters()]
    texts = st.sampled_from(["1", "0", "3", "self", "east", "north", "none", "1234567f", "4z", "m"])
    hands = st.sampled_from([pattern.example.hand for pattern in part.scorer.patterns])
    hands |= st.builds(lambda hand, cut: hand[cut:], hands, st.integers(0, 6))
    hands |= st.text("0123456789mpszf[]()万东 ") | st.text()

    @settings(max_examples=60)
    @given(hands, st.dictionaries(st.sampled_from([*names[1:], "basis"]), texts, max_size=5))
    def check(hand, query):
        query = {**query, "rules": rules, "hand": hand.encode(errors="replace")}
        assert client.get("/api/v1/hand", query).status_code in (200, 400)
        assert client.get("/en/hand/", query, HTTP_HX_REQUEST="true").status_code == 200

    check()
