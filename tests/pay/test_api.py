import pytest

TWO_TRIPLETS = (
    "riichi&fu=count&set1=closed_triplet_terminal&set2=closed_triplet_simple&wait=two_pairs"
)
ANSWERS = [
    ("mcr&points=13&flowers=3", {"payments": [24, 8, 8], "total": 40}),
    ("mcr&points=13&flowers=3&win=self", {"payments": [24, 24, 24]}),
    ("mcr&points=7&flowers=8", {"total": 39, "notices": ["below_minimum"]}),
    ("hk&faan=4&win=self&liability=1", {"payments": [24, 0, 0]}),
    ("hk&faan=4&win=self&liability=1&self_pays=full", {"payments": [48, 0, 0]}),
    ("hk&faan=4&liability=1&discard_pays=half", {"payments": [8, 4, 4]}),
    ("hk&faan=9&cap=8&minimum=13", {"total": 64, "notices": ["below_minimum", "capped"]}),
    ("hk&faan=13&cap=13&table=full&unit=9999.9999", {"total": 81919999.1808}),
    ("nmjl&value=45&jokerless=1&bettor=1", {"payments": [180, 90, 90], "bettor_total": 360}),
    ("riichi&han=1&fu=20&win=self", {"notices": ["impossible_han_fu"]}),
    ("riichi&han=2&fu=25&win=self", {"notices": ["impossible_han_fu"]}),
    ("riichi&han=2&fu=25", {"total": 1600, "notices": []}),
    ("riichi&han=1&fu=110&win=self", {"notices": ["impossible_han_fu"]}),
    ("riichi&han=14&preset=wrc", {"limit": "sanbaiman"}),
    ("riichi&han=14&preset=wrc&counted_yakuman=1", {"limit": "yakuman"}),
    ("riichi&han=4&preset=ema&kiriage=0", {"total": 7700}),
    ("riichi&yakuman=3&dealer=1&win=self", {"payments": [48000] * 3}),
    ("riichi&players=3&han=2&honba=2", {"payments": [2400, 0]}),
    ("riichi&players=3&han=2&honba=2&honba_value=300", {"payments": [2600, 0]}),
    ("riichi&players=3&han=2&honba=2&win=self", {"payments": [1200, 700]}),
    # 500 is missing: half is 250, rounded up to 300.
    ("riichi&players=3&han=2&win=self&tsumo_loss=0", {"payments": [1300, 800]}),
    ("riichi&han=2&honba=1&honba_value=1500&win=self", {"payments": [1500, 1000, 1000]}),
    # 20 + 10 + 2: the discard completed the triplet, so the hand stays closed.
    ("riichi&fu=count&set1=open_triplet_simple&wait=two_pairs", {"fu": 40}),
    ("riichi&fu=count&set1=open_triplet_simple", {"fu": 30}),
    ("riichi&fu=count&set1=open_kong_simple&set2=closed_triplet_simple&wait=two_pairs", {"fu": 30}),
    (f"{TWO_TRIPLETS}&completed=terminal", {"fu": 40, "total": 5200}),
    (f"{TWO_TRIPLETS}&win=self", {"fu": 40}),
    ("riichi&han=6&fu=20", {"total": 12000, "notices": []}),
    ("hk&faan=8&cap=6", {"payments": [32, 0, 0], "notices": ["capped"]}),
    ("hk&faan=7&discard_pays=half&discard_liability=1", {"payments": [48, 0, 0]}),
    ("hk&faan=7&discard_pays=half&discard_liability=1&win=self", {"payments": [24, 24, 24]}),
    ("sichuan&fan=2&players=3&win=self", {"payments": [5, 5]}),
    ("sichuan&fan=2&players=3&win=self&payers=1", {"payments": [5, 0]}),
    ("sichuan&fan=2&players=2", {"payments": [4]}),
    ("riichi&fu=count&win=self&open=1", {"fu": 30}),
    ("taiwan&tai=5&dealer_discarded=1&streak=3", {"payments": [340, 0, 0], "base": 200}),
    ("taiwan&tai=5&streak=3", {"payments": [200, 0, 0]}),
    ("taiwan&tai=0&base=0&per_tai=0.5&dealer=1&win=self", {"payments": [0.5] * 3}),
    ("sichuan&fan=4&cap=4&win=self&self_bonus=fan", {"base": 16, "notices": ["capped"]}),
    ("sichuan&fan=4&cap=4&win=self&payers=1&unit=0.5", {"payments": [8.5, 0, 0], "notices": []}),
]


@pytest.mark.parametrize(("query", "expected"), ANSWERS)
def test_answers(client, query, expected):
    answer = client.get(f"/api/v1/pay?rules={query}").json()
    assert {name: answer[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("mcr&points=３２", "mcr&points=32"),
        ("MCR&points=32分&win=Self", "mcr&points=32&win=self"),
        ("mcr&points=032.0&flowers=", "mcr&points=32"),
        ("mcr&points=%E2%80%8B32%C2%A0", "mcr&points=32"),
        ("hk&unit=２。５", "hk&unit=2.5"),
        ("hk&unit=.5&faan=5番", "hk&unit=0.5&faan=5"),
        ("hk&unit=1，000", "hk&unit=1000"),
        ("nmjl&jokerless=true", "nmjl&jokerless=1"),
        ("nmjl&jokerless=0&jokerless=1", "nmjl&jokerless=1"),
    ],
)
def test_input_as_people_type_it(client, typed, clean):
    answers = [client.get(f"/api/v1/pay?rules={query}") for query in (typed, clean)]
    assert answers[0].status_code == 200
    assert answers[0].json() == answers[1].json()


@pytest.mark.parametrize(
    ("query", "parameter", "code"),
    [
        ("", "rules", "required"),
        ("rules=go", "rules", "invalid_choice"),
        ("rules=mcr&lang=fr", "lang", "invalid_choice"),
        ("rules=mcr&points=", "points", "required"),
        ("rules=mcr&points=1e2", "points", "invalid"),
        ("rules=mcr&points=9.5", "points", "not_whole"),
        ("rules=mcr&points=" + "1" * 5000, "points", "too_long"),
        ("rules=hk&unit=0,5", "unit", "invalid"),
        ("rules=hk&unit=0.123456", "unit", "too_many_places"),
        ("rules=hk&cap=14", "cap", "out_of_range"),
        (f"rules={TWO_TRIPLETS}", "wait", "which_triplet"),
        ("rules=riichi&fu=count&wait=two_pairs", "wait", "wait_needs_triplet"),
        ("rules=sichuan&players=3&win=self&payers=3", "payers", "too_many_payers"),
        ("rules=riichi&fu=32", "fu", "invalid"),
        ("rules=riichi&dealer=2", "dealer", "invalid_choice"),
        ("rules=riichi&preset=x", "preset", "invalid_choice"),
        ("rules=riichi&preset=wrc&players=3", "players", "preset_needs_four"),
        ("rules=riichi&fu=count&shape=pinfu&open=1", "open", "shape_is_closed"),
        (
            "rules=taiwan&dealer=1&dealer_discarded=1",
            "dealer_discarded",
            "dealer_won_and_discarded",
        ),
    ],
)
def test_refusals(client, query, parameter, code):
    response = client.get(f"/api/v1/pay?{query}")
    assert response.status_code == 400
    assert {name: found[0]["code"] for name, found in response.json()["errors"].items()} == {
        parameter: code
    }


@pytest.mark.parametrize(("language", "word"), [("", "请"), ("zh-hant", "請"), ("en", "Enter")])
def test_errors_are_in_the_language_asked_for(client, language, word):
    errors = client.get(f"/api/v1/pay?rules=mcr&points=x&lang={language}").json()["errors"]
    assert word in errors["points"][0]["message"]


@pytest.mark.parametrize(
    ("method", "query", "status"),
    [("GET", "rules=hk", 200), ("GET", "", 400), ("OPTIONS", "", 200), ("POST", "", 405)],
)
def test_any_origin_may_call(client, method, query, status):
    response = client.generic(method, f"/api/v1/pay?{query}")
    assert (response.status_code, response["Access-Control-Allow-Origin"]) == (status, "*")
