"""Hand, given the names of its patterns."""

from dataclasses import replace

import pytest

from calculator.hand.part import hand_parts
from calculator.hand.picker import picker
from calculator.scoring.analysis import analyse
from calculator.scoring.naming import named_in, write_named
from calculator.scoring.notation import parse_hand


def ask(client, rules, patterns, **query):
    query = {"rules": rules, "patterns": patterns, "lang": "en", **query}
    return client.get("/api/v1/hand", query).json()


@pytest.mark.parametrize(
    ("rules", "patterns", "query", "expected"),
    [
        ("hk", "half_flush,all_pungs", {"win": "self"}, {"faan": 7, "payments": [24, 24, 24]}),
        ("hk", "half_flush", {"value_half_flush": 2}, {"faan": 2, "state": "below_minimum"}),
        ("mcr", "pure_straight,all_chows,flower_tiles*2", {}, {"points": 18, "total": 44}),
        ("riichi", "riichi,pinfu,dora", {"win": "self"}, {"fu": 20, "total": 5200}),
        ("riichi", "chanta,haku", {"open": 1, "fu": 40, "seat": "east"}, {"total": 3900}),
        ("riichi", "dora*3", {}, {"state": "no_yaku", "total": 0}),
        ("riichi", "riichi,ippatsu,red_five", {"chip_value": 2}, {"chip_payments": [2, 0, 0]}),
        ("taiwan", "none", {}, {"tai": 0, "payments": [100, 0, 0]}),
        ("taiwan", "ＣＯＮＣＥＡＬＥＤ、 dragon × 2", {"win": "self"}, {"tai": 5}),
        ("sichuan", "seven_pairs", {"win": "self", "players": 3}, {"payments": [5, 5]}),
    ],
)
def test_named_wins(client, rules, patterns, query, expected):
    answer = ask(client, rules, patterns, **query)
    assert {name: answer[name] for name in expected} == expected
    assert answer.keys().isdisjoint({"hand", "groups", "wait", "fu_lines"})


@pytest.mark.parametrize(
    ("rules", "patterns", "query", "message"),
    [
        ("hk", "all_chows,all_pungs", {}, "All pungs cannot go with All chows."),
        ("hk", "riichi", {}, "These rules have no pattern “riichi”."),
        ("hk", "all_chows", {"hand": "123m"}, "Give the tiles or the patterns, not both."),
        ("riichi", "riichi", {"open": 1}, "Riichi needs a closed hand."),
        ("riichi", "ippatsu", {}, "Ippatsu needs Riichi."),
        ("riichi", "riichi*2", {}, "Riichi counts at most 1×."),
        ("riichi", "dora," * 121, {}, "This is too long: at most 600 characters."),
    ],
)
def test_errors_name_the_patterns(client, rules, patterns, query, message):
    (error,) = ask(client, rules, patterns, **query)["errors"]["patterns"]
    assert error["message"] == message
    page = client.get("/en/hand/", {"rules": rules, "patterns": patterns, **query})
    assert message in page.text


@pytest.mark.parametrize("rules", hand_parts())
def test_naming_what_each_example_scored_pays_the_same(client, rules):
    part = hand_parts()[rules]
    for pattern in part.scorer.patterns:
        hand = parse_hand(pattern.example.hand)
        situation = replace(part.hand_form.start, **pattern.example.situation)
        table = replace(part.table_form({}).rules(), **pattern.example.rules)
        score = analyse(part.scorer, hand, situation, table).best
        query = part.query(hand, situation, table) | {"hand": "", "open": int(not hand.closed)}
        query["fu"] = getattr(score.win, "fu", 0) or 30
        answer = ask(client, query.pop("rules"), write_named(named_in(score)), **query)
        assert answer.get("payments") == list(score.payment.payments), (pattern.id, answer)


@pytest.mark.parametrize("rules", hand_parts())
def test_the_picker_offers_every_pattern_once(rules):
    shown = picker(rules, {})
    ids = [choice.id for choice in shown.common + shown.rest]
    assert sorted(ids) == sorted(hand_parts()[rules].scorer.patterns.by_id)


@pytest.mark.parametrize(
    ("query", "warns"),
    [("", True), ("&fu=", False), ("&fu=40", False), ("&win=self", False), (",dora*4", False)],
)
def test_a_closed_ron_at_30_fu_without_pinfu_is_flagged(client, query, warns):
    page = client.get(f"/en/hand/?rules=riichi&patterns=riichi{query}")
    assert ("at least 40 fu" in page.text) == warns
