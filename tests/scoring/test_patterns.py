from random import Random

import pytest

from calculator.scoring.errors import RuleError
from calculator.scoring.facts import Facts
from calculator.scoring.notation import parse_hand
from calculator.scoring.patterns import Item, Pattern, PatternTable, example
from calculator.scoring.shapes import WinningForm, readings
from calculator.scoring.situation import Situation
from tests.scoring.wins import SCORERS, scored_win

CLOSED, OPEN = "123456789m123p11s", "123456789m11s[123p]"


def always(name, value, times=1, **options):
    return Pattern(name, value, lambda facts: times, example(CLOSED), **options)


TABLE = PatternTable(
    always("big", 8, excludes=("middle",), open_value=0),
    always("middle", 4, excludes=("small",), open_value=3),
    always("small", 1, times=2),
)


@pytest.mark.parametrize(
    ("text", "values", "counted", "absorbed"),
    [
        (CLOSED, (), {"big": 8, "small": 2}, {"middle": "big"}),
        (OPEN, (), {"middle": 3}, {"small": "middle"}),
        (CLOSED, (("big", 0), ("middle", 5)), {"middle": 5}, {"small": "middle"}),
        (CLOSED, (("small", 3),), {"big": 8, "small": 6}, {"middle": "big"}),
    ],
)
def test_only_a_counted_pattern_excludes(text, values, counted, absorbed):
    hand = parse_hand(text)
    items, dropped = TABLE.match(Facts(hand, readings(hand, WinningForm())[0], Situation()), values)
    assert {item.id: item.value for item in items} == counted
    assert {item.id: by for item, by in dropped} == absorbed


@pytest.mark.parametrize("rule_set", SCORERS)
def test_matching_finds_what_calling_each_test_in_turn_does(rule_set, monkeypatch):
    def in_turn(table, facts, values=()):
        worth = table.in_play(values, facts.hand.closed)
        found = [(id, table.by_id[id].test(facts)) for id in worth]
        return table.exclude([Item(id, worth[id] * times, times) for id, times in found if times])

    def compared(table, facts, values=()):
        items, dropped = match(table, facts, values)
        expected, expected_dropped = in_turn(table, facts, values)
        assert [item[:3] for item in items] == [item[:3] for item in expected]
        assert [(i.id, by) for i, by in dropped] == [(i.id, by) for i, by in expected_dropped]
        reached.update(item.id for item in items)
        return items, dropped

    match, reached, rng = PatternTable.match, set(), Random(3)
    monkeypatch.setattr(PatternTable, "match", compared)
    for _ in range(300):
        scored_win(rule_set, rng)
    assert len(reached) > len(SCORERS[rule_set].patterns.by_id) / 2


def test_a_value_for_an_unknown_pattern_is_refused():
    hand = parse_hand(CLOSED)
    with pytest.raises(RuleError, match="unknown_pattern"):
        TABLE.match(Facts(hand, readings(hand, WinningForm())[0], Situation()), (("huge", 1),))


def test_a_table_refuses_an_exclusion_that_could_never_apply():
    with pytest.raises(ValueError, match="big must come before"):
        PatternTable(always("small", 1), always("big", 8, excludes=("small",)))
