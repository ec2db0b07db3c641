from dataclasses import replace

import pytest

from calculator.hand.part import hand_parts
from calculator.hand.scoring import read
from calculator.scoring.notation import parse_hand
from calculator.scoring.riichi.rules import preset

PARTS = hand_parts()
EXAMPLES = [
    pytest.param(part, pattern, id=f"{rules}-{pattern.id}")
    for rules, part in PARTS.items()
    for pattern in part.scorer.patterns
]


@pytest.mark.parametrize(("part", "pattern"), EXAMPLES)
def test_a_link_to_each_example_shows_its_pattern(client, part, pattern):
    example = pattern.example
    hand = parse_hand(example.hand)
    situation = replace(part.hand_form.start, **example.situation)
    rules = replace(part.table_form({}).rules(), **example.rules)
    query = part.query(hand, situation, rules)

    asked = read(part.rule_set.id, query)
    assert (asked.hand, asked.situation) == (hand, situation)
    page = client.get("/zh-hant/hand/", query, HTTP_HX_REQUEST="true").text
    counted = page.split('class="card dropped"')[0]
    assert f'href="/zh-hant/guides/{part.rule_set.id}/patterns/#{pattern.id}"' in counted


def test_a_link_names_the_nearest_preset():
    part = PARTS["riichi"]
    rules = replace(preset("ema"), open_tanyao=False)
    query = part.query(parse_hand("111z"), part.hand_form.start, rules)
    assert query == {"rules": "riichi", "hand": "111z", "preset": "ema", "open_tanyao": "0"}


def test_a_link_keeps_a_limit_hands_own_value_under_any_cap():
    part = PARTS["hk"]
    rules = replace(part.table_form.start, cap=13, values=(("all_honours", 10),))
    query = part.query(parse_hand(""), part.hand_form.start, rules)
    assert query == {"rules": "hk", "hand": "", "cap": "13", "value_all_honours": "10"}
    assert part.table_form(query).rules() == rules
