import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from calculator.scoring.riichi.rules import PRESETS
from calculator.sheet import limits
from calculator.sheet.part import sheet_parts


@pytest.fixture
def ask(client):
    def ask(body):
        text = body if isinstance(body, bytes) else json.dumps(body)
        return client.post("/api/v1/game?lang=en", text, "application/json")

    return ask


def win(winner, discarder=None, **value):
    return {"wins": [{"winner": winner, "from": discarder, **value}]}


GAMES = [
    (
        "tally",
        {"players": 3},
        [win(0, amount=2), win(1, 2, amount=0.5)],
        {"scores": [4, -1.5, -2.5]},
    ),
    ("tally", {}, [win(0, amounts=[0, 1, 2, 0])], {"scores": [3, -1, -2, 0]}),
    ("hk", {"players": 5}, [win(1, 0, faan=3)], {"seats": [4, 1, 2, 3], "sitting_out": 0}),
    (
        "hk",
        {"discard_pays": "half"},
        [win(1, 0, faan=7, discard_liability=1)],
        {"scores": [-48, 48, 0, 0]},
    ),
    ("taiwan", {"kitty": 100}, [win(1, tai=0)], {"scores": [-120, 220, -100, -100], "kitty": 100}),
    ("riichi", {"chip_value": 2}, [win(1, 0, chips=2)], {"chips": [-2, 2, 0, 0]}),
    ("riichi", {}, [{"time": 1}, {"draw": "exhaustive"}], {"over": True}),
    # A key that these rules do not use is ignored, whatever it holds.
    ("mcr", {}, [win(0, 1, misnamed="?", liable=0) | {"riichi": 7}], {"scores": [32, -16, -8, -8]}),
    # 10 points and a flower off player 2: 19 from the discarder and 8 from the others.
    ("mcr", {}, [win(1, 2, points=10, flowers=1)], {"scores": [-8, 35, -19, -8], "dealer": 1}),
    ("mcr", {}, [{"false_win": 0, "ready": 0}], {"scores": [-60, 20, 20, 20], "dealer": 0}),
    ("mcr", {"penalties": "mil"}, [{"false_win": 3}], {"scores": [0, 0, 0, -40], "fines": 40}),
    ("mcr", {"penalties": 1998}, [{"draw": "exhaustive"}] * 16, {"results": [1.75] * 4}),
    ("hk", {"unit": 0.5}, [win(0, faan=3, liable=2)], {"scores": [6, 0, -6, 0], "dealer": 0}),
    ("hk", {"draw_keeps_dealer": False}, [{"draw": "exhaustive"}], {"dealer": 1}),
    ("hk", {}, [win(1, 3, faan=4, robbing_kong=True)], {"scores": [0, 24, 0, -24]}),
    (
        "riichi",
        {},
        [win(1, 0, fu="count", han=1, shape="pinfu")],
        {"changes": [[-1000, 1000, 0, 0]]},
    ),
    (
        "riichi",
        {"preset": "wrc"},
        [win(1, 0, han=4, fu=30)],
        {"scores": [22000, 38000] + [30000] * 2},
    ),
    ("riichi", {"uma": [30, 10, -10, -30]}, [{"stop": 1}], {"results": [45, 5, -15, -35]}),
    ("riichi", {}, [{"draw": "abortive", "riichi": [2]}], {"honba": 1, "sticks": 1, "dealer": 0}),
    ("nmjl", {}, [win(0, 1, value=30, jokerless=1)], {"scores": [240, -120, -60, -60]}),
    ("nmjl", {"pie": 40}, [win(0, value=25)], {"scores": [120, -40, -40, -40]}),
    (
        "nmjl",
        {"players": 5},
        [win(0, 1, value=25) | {"backed": 1}],
        {"scores": [150, -50, -25, -25, -50], "bettor": 0},
    ),
    # The dealer's 2 tai and 1 for dealing; then 1 tai off the dealer, whose streak of 1 adds 3.
    (
        "taiwan",
        {},
        [win(0, tai=2), win(3, 0, tai=1)],
        {"scores": [300, -160, -160, 20], "streak": 0},
    ),
    ("taiwan", {}, [{"draw": "exhaustive"}], {"dealer": 0, "streak": 1}),
    ("taiwan", {}, [{"false_win": 2}], {"scores": [280, 260, -800, 260]}),
    ("sichuan", {}, [{"ready": {"2": 2}}], {"scores": [-4, -4, 12, -4], "dealer": 0}),
    (
        "sichuan",
        {"call_transfer": 1},
        [{"events": [{"kong": "concealed", "player": 1}, win(3, 1, fan=1) | {"after_kong": 1}]}],
        {"scores": [-2, -2, -2, 6], "dealer": 3},
    ),
    (
        "sichuan",
        {"hand_count": 1},
        [{"events": [{"kong": "claimed", "player": 1, "from": 0}], "in_play": True}],
        {"scores": [-2, 2, 0, 0], "over": False},
    ),
    (
        "hk",
        {},
        [{"adjustment": [0.1, 0.2, -0.3, 0]}, {"penalty": 3, "amount": "１"}, {"stop": True}],
        {"scores": [1.1, 1.2, 0.7, -3], "places": [2, 1, 3, 4]},
    ),
    (
        "hk",
        {},
        [{"seats": [2, 0, 1, 3]}, {"stop": 1}, {"play_on": 1}],
        {"dealer": 2, "over": False},
    ),
]


@pytest.mark.parametrize(("rules", "table", "hands", "expected"), GAMES)
def test_game(ask, rules, table, hands, expected):
    answer = ask({"rules": rules, **table, "hands": hands}).json()
    assert {key: answer.get(key) for key in expected} == expected


@pytest.mark.parametrize(
    ("body", "parameter", "code"),
    [
        ({}, "rules", "required"),
        ([], "body", "invalid"),
        (b"{", "body", "not_json"),
        (b"\xff\xfe\xfd", "body", "not_json"),
        (b"[" * 100_000, "body", "not_json"),
        (b'{"rules": "hk", "unit": 1e99999999999999999999}', "body", "not_json"),
        (b'{"rules": "hk", "unit": 1e999999}', "unit", "invalid"),
        (b'{"rules": "hk", "unit": NaN}', "unit", "invalid"),
        ({"rules": "riichi", "uma": [1, 2, 3, 4]}, "uma", "uma_unbalanced"),
        ({"rules": "riichi", "preset": "ema", "players": 3}, "players", "preset_needs_four"),
        ({"rules": "hk", "hands": {}}, "hands", "invalid"),
        ({"rules": "hk", "hands": [{"stop": 1}] * (limits.ENTRIES + 1)}, "hands", "too_long"),
        ({"rules": "hk", "hands": [{}]}, "hands", "unknown_entry"),
        ({"rules": "hk", "hands": [win(0) | {"draw": "exhaustive"}]}, "hands", "unknown_entry"),
        ({"rules": "hk", "hands": [win(0, faan=100)]}, "hands", "out_of_range"),
        ({"rules": "hk", "hands": [win(0, faan=2)]}, "hands", "below_minimum"),
        ({"rules": "hk", "hands": [win(0, win="discard")]}, "hands", "win_disagrees"),
        ({"rules": "hk", "hands": [win(0.5)]}, "hands", "not_whole"),
        ({"rules": "hk", "hands": [win(4)]}, "hands", "unknown_player"),
        ({"rules": "hk", "hands": [{"adjustment": [1, 0, 0, 0]}]}, "hands", "unbalanced"),
        ({"rules": "hk", "hands": [{"kong": "added", "player": 0}]}, "hands", "unknown_entry"),
        ({"rules": "nmjl", "players": 5, "hands": [{"false_win": 4}]}, "hands", "sitting_out"),
        ({"rules": "tally", "hands": [win(0, amounts=[1, 1])]}, "hands", "winner_pays"),
        ({"rules": "tally", "hands": [win(0, 1)]}, "hands", "nothing_paid"),
        ({"rules": "sichuan", "hands": [win(0)]}, "hands", "unknown_entry"),
        ({"rules": "sichuan", "hands": [{"events": [win(0), win(1, 0)]}]}, "hands", "already_won"),
    ],
)
def test_refusal(ask, body, parameter, code):
    response = ask(body)
    assert response.status_code == 400
    assert [error["code"] for error in response.json()["errors"][parameter]] == [code]


def test_a_refusal_leads_to_the_fault_in_the_bodys_language(ask):
    body = {"rules": "riichi", "lang": "zh-hant", "hands": [win(0), win(1, han="x")]}
    (error,) = ask(body).json()["errors"]["hands"]
    assert error["message"] == "hands[1].wins[0].han: 請輸入阿拉伯數字。"


def test_only_a_rule_sets_own_keys_are_advertised():
    owners = [id_ for id_, part in sheet_parts().items() if "misnamed" in str(part.schema())]
    assert owners == ["nmjl"]


def test_every_table_rule_has_a_parameter():
    for part in sheet_parts().values():
        form = part.table_form({})
        assert set(form.rules().__slots__) - {"values"} <= form.parameters().keys()


def test_spelled_out_rules_owe_nothing_to_their_preset():
    form = sheet_parts()["riichi"].table_form
    for name, by_players in PRESETS.items():
        for players, rules in by_players.items():
            preset = form({"preset": name, "players": str(players)})
            spelled = {parameter: preset.text(parameter) for parameter in preset.parameters()}
            assert form(spelled | {"preset": "mahjong_soul"}).rules() == rules


KEYS = st.sampled_from(
    [
        *{id_: 0 for part in sheet_parts().values() for id_ in part.kinds},
        "winner",
        "from",
        "liable",
        "ready",
        "riichi",
        "pigs",
        "player",
        "amount",
        "han",
        "0",
    ]
)
SCALARS = (
    st.none()
    | st.booleans()
    | st.integers(-1, 5)
    | st.integers()
    | st.floats()
    | st.sampled_from(["exhaustive", "claimed", "added", "count", "\ud800", ""])
)
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4)
)


@settings(max_examples=300, suppress_health_check=list(HealthCheck))
@given(st.data())
def test_any_json_gets_an_answer_or_a_refusal(ask, data):
    rules, part = data.draw(st.sampled_from(list(sheet_parts().items())))
    names = st.sampled_from(list(part.table_form.parameters()))
    table = data.draw(st.dictionaries(names, VALUES, max_size=1))
    hands = data.draw(st.lists(st.dictionaries(KEYS, VALUES, max_size=3), max_size=2) | VALUES)
    response = ask({"rules": rules, **table, "hands": hands})
    assert (response.status_code, "errors" in response.json()) in [(200, False), (400, True)]
