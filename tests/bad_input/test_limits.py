"""Each limit in docs/limits.md that no other test tries, just under it and just over."""

import json
import unicodedata

import pytest

from calculator.sheet import files, limits
from calculator.sheet.errors import SheetError
from tests.sheet.table import Table

MCR = '{"rules": "mcr"%s}'
WIN = {"wins": [{"winner": 0}]}


def code_of(response):
    errors = response.json().get("errors", {})
    return next((each[0]["code"] for each in errors.values()), None)


def hands(rules, *entries):
    return json.dumps({"rules": rules, "hands": entries})


@pytest.mark.parametrize(
    ("query", "most", "code"),
    [
        (lambda size: "points=" + "8".zfill(size), 200, "too_long"),
        (lambda size: "&".join(["x"] * (size - 1)), 1000, "bad_request"),
    ],
    ids=["characters", "parameters"],
)
def test_an_address(client, query, most, code):
    answers = [client.get(f"/api/v1/pay?rules=mcr&{query(size)}") for size in (most, most + 1)]
    assert [code_of(each) for each in answers] == [None, code]


@pytest.mark.parametrize(
    ("body", "most", "under", "over"),
    [
        (lambda n: (MCR % "").ljust(n), 2_500_000, None, "too_large"),
        (
            lambda n: hands("mcr", {"wins": [{"winner": 0, "flowers": " " * n}]}),
            1000,
            None,
            "too_long",
        ),
        (lambda n: hands("riichi", {"wins": WIN["wins"] * n}), 4, "repeated_player", "too_long"),
        (lambda n: hands("sichuan", {"events": [WIN] * n}), 128, "already_won", "too_long"),
        (lambda n: hands("sichuan", *[{"events": [WIN] * 100}] * n), 80, "already_won", "too_long"),
        (lambda n: hands("sichuan", {"pigs": [0] * n}), 48, "repeated_player", "too_long"),
    ],
    ids=["bytes", "text", "wins", "events", "wins in all", "list"],
)
def test_a_body(client, body, most, under, over):
    answers = [client.post("/api/v1/game", body(n), "application/json") for n in (most, most + 1)]
    assert [code_of(each) for each in answers] == [under, over]


@pytest.mark.parametrize(("depth", "code"), [(500, None), (100_000, "not_json")])
def test_nesting(client, depth, code):
    body = MCR % f', "x": {"[" * depth}{"]" * depth}'
    assert code_of(client.post("/api/v1/game", body, "application/json")) == code


def test_an_import_of_too_many_values_is_not_parsed():
    with pytest.raises(SheetError) as refusal:
        files.from_export(b"[" * (limits.IMPORT_VALUES + 1))
    assert refusal.value.code == "not_an_export"


def test_a_long_run_of_accents_is_never_normalised(client, db, monkeypatch):
    lengths, normalize = [], unicodedata.normalize

    def counting(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", counting)
    accents = "\u0301\u0316" * 5000
    assert client.post("/en/sheet/", {"table": "rules=mcr", "name0": accents}).status_code == 400
    assert client.get("/api/v1/pay", {"rules": accents}).status_code == 400
    assert client.get("/api/v1/pay", {"rules": "riichi", "fu": accents}).status_code == 400
    assert max(lengths) == limits.FIELD_LENGTH


def test_a_hand_never_grows_past_what_can_be_read_back():
    table, kong = Table("sichuan"), {"kind": "kong", "kong": "late", "player": 0}
    for _ in range(limits.EVENTS):
        table.do(**kong, waited=table.night.version * 100)
    assert (table.error(**kong).code, table.totals) == ("full", [0] * 4)
