"""A win valued by the names of its patterns."""

import pytest

from calculator.sheet.entry_form import entry_form
from calculator.sheet.kept_hands import kept_hands
from calculator.sheet.wording import story
from tests.sheet.table import Table, a_win, texts


@pytest.mark.parametrize(
    ("rules", "discarder", "patterns", "gain"),
    [
        ("hk", None, "half_flush,all_pungs", 72),  # 3 + 3 + 1 faan: 48, and half from each
        ("riichi", None, "riichi,pinfu,dora", 5200),  # 4 han 20 fu, and the stick comes back
        ("riichi", 2, "riichi", 1300),  # a closed ron without pinfu has 40 fu
        ("mcr", 2, "full_flush,flower_tiles*2", 50),  # 24 + 2, and 8 from each
        ("taiwan", 2, "none", 100),
        ("sichuan", 2, "full_flush,root", 8),
    ],
)
def test_the_patterns_give_the_value_and_stay_with_the_entry(
    client, rules, discarder, patterns, gain
):
    table = Table(rules)
    row = table.win(1, discarder, "patterns", patterns=patterns)
    assert table.game.rows[row].changes[1] == gain
    assert table.ask(**table.filled(row)).record.op == "same"
    (kept,) = kept_hands(*table.night.find(row))
    stick = 1000 if rules == "riichi" else 0
    assert client.get("/api/v1/hand", kept.query).json()["total"] == gain + stick
    assert sum(table.totals) == 0


def test_a_correction_keeps_the_fu_that_was_typed():
    table = Table("riichi")
    row = table.win(1, 2, "patterns", patterns="tanyao", named_fu=50)
    table.do(**table.filled(row) | {"from": 3})
    assert table.scores == [25_000, 26_600, 25_000, 23_400]
    assert (
        table.controls(**a_win(1, 2, "patterns", patterns="tanyao"))["named_fu"].placeholder == "40"
    )


def test_the_history_names_patterns_from_tiles_too():
    table = Table("riichi")
    row = table.win(1, 2, "tiles", tiles="hand=234m456p678s2345s5s&riichi=1")
    assert story(*table.night.find(row)) == ["Riichi, Tanyao", "Riichi: Bob"]


def test_a_declared_riichi_is_among_the_patterns():
    table = Table("riichi")
    table.do(action="declare", person=1)
    assert table.controls(**a_win(1, 2, "patterns"))["patterns"].text == "riichi"
    table.win(1, 2, "patterns", patterns="tanyao", named_fu=40)
    assert table.scores == [25_000, 27_600, 22_400, 25_000]


def test_the_patterns_have_the_last_word_on_what_they_say():
    table = Table("hk")
    robbed = a_win(1, 2, "patterns", patterns="half_flush,robbing_kong")
    assert table.controls(**robbed)["robbing_kong"].hidden
    row = table.do(**robbed)
    assert table.scores == [0, 24, -24, 0]
    table.do(**table.filled(row) | {"patterns": "half_flush"})
    assert table.scores == [0, 8, -8, 0]


def test_a_clash_is_refused_and_a_blank_list_is_merely_incomplete():
    table = Table("hk")
    assert table.error(**a_win(1, 2, "patterns", patterns="none")).code == "required"
    clash = a_win(1, 2, "patterns", patterns="all_chows,all_pungs")
    assert table.error(**clash).code == "pattern_clash"


def test_chips_are_counted_from_the_patterns():
    table = Table("riichi", chip_value=2)
    table.win(1, None, "patterns", patterns="riichi,ippatsu,ura_dora,red_five")
    table.win(2, 3, "yakuman=1")
    assert table.game.state.counters["chips"] == (-3, 9, 7, -13)


@pytest.mark.parametrize(
    ("rules", "first", "counter"),
    [
        ("taiwan", "tai=1", ("streak", "1")),
        ("riichi", "han=1&fu=30", ("honba", "1")),
        ("sichuan", "fan=1", ("payers", "2")),
    ],
)
def test_the_frame_for_the_tiles_knows_what_the_table_counts(rules, first, counter):
    table = Table(rules)
    table.win(0, 1, first)
    form = entry_form(table.night, texts(a_win(2, None, "tiles")))
    assert counter in form.frames[""].query.items()
