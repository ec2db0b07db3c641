"""No entry is altered or voided without a question, and a hand has one set of facts."""

import pytest

from calculator.sheet.changes import Confirm, Saved
from calculator.sheet.kept_hands import kept_hands
from calculator.sheet.wording import describe, story
from tests.sheet.table import Table, a_win

SOUTH_TRIPLET = "hand=123m456p55s78s222z9s"  # 40 fu on a discard
TANYAO = "hand=234m456p678s2345s5s"


def told(consequences):
    return [(each.what, each.before, each.after) for each in consequences.effects]


def test_removing_an_mcr_hand_lists_the_hands_that_move():
    table = Table("mcr")
    first = table.do(kind="draw")
    table.win(0, 1, "points=8")
    paid = (32, -16, -8, -8)
    assert told(table.consequences(action="remove", row=first)) == [
        ("Becomes East 1 · Ann deals", paid, paid)
    ]


def test_removing_play_on_lists_the_hands_that_stop_counting():
    table = Table("hk")
    table.do(kind="stop")
    play_on = table.do(kind="play_on")
    table.win(0, 1, "faan=3")
    ((what, before, after),) = told(table.consequences(action="remove", row=play_on))
    assert (what[:29], before, after) == ("Not counted: The game is over", (8, -8, 0, 0), None)
    table.do(action="remove", row=play_on)
    assert table.night.uncounted == 1


def test_new_rules_apply_from_the_next_hand():
    table = Table("hk")
    table.win(0, 1, "faan=3")
    assert isinstance(table.ask(action="rules", table="minimum=4&unit=2"), Saved)
    assert table.error(**a_win(2, 3, "other", faan=3)).code == "below_minimum"
    table.win(2, 3, "faan=4")
    assert table.totals == [8, -8, 32, -32]


def test_new_rules_leave_a_finished_game_alone():
    table = Table("riichi")
    table.win(1, 2, "yakuman=1")
    assert isinstance(table.ask(action="rules", table="uma=0,0,0,0"), Saved)
    assert table.totals == [5, 67, -57, -15]
    asked = table.consequences(action="rules", table="uma=0,0,0,0", whole_game=1)
    assert told(asked) == [("The amounts change", (5, 67, -57, -15), (-5, 47, -37, -5))]


@pytest.mark.parametrize(
    ("rules", "hand", "table_rules"),
    [
        ("hk", a_win(0, 1, "faan=3"), "minimum=4"),
        ("riichi", a_win(0, 1, "han=5", winners=2, winner2=2, usual2="han=5"), "preset=m_league"),
    ],
)
def test_rules_for_the_whole_game_list_what_they_void(rules, hand, table_rules):
    table = Table(rules)
    table.do(**hand)
    effects = table.consequences(action="rules", table=table_rules, whole_game=1).effects
    (effect,) = [each for each in effects if each.hand]
    assert (effect.before, effect.after) == (table.game.state.rows[0].changes, None)


def test_a_confirmation_covers_only_what_was_shown():
    table = Table("hk")
    table.win(0, 1, "faan=3")
    change = table.change(action="rules", table="unit=2", whole_game=1)
    change["confirmed"] = table.send(change).consequences.digest
    table.win(2, 3, "faan=3", phone="b")
    assert isinstance(table.send(change), Confirm)


def test_a_reopened_game_is_announced_and_can_be_ended():
    table = Table("riichi")
    row = table.win(1, 2, "yakuman=1")
    table.do(action="next_game")
    correction = a_win(1, 2, "han=5", row=row)
    assert table.consequences(**correction).warnings == ["Game 1 will no longer be finished."]
    table.do(**correction)
    assert table.ask(kind="stop", game="1").place == {"game": "1"}
    assert [game.state.over for game in table.night.games] == [True, False]


def test_a_hand_from_tiles_is_scored_again_when_the_dealer_moves():
    table = Table("riichi")
    first = table.win(0, 3, "han=1&fu=30")
    second = table.win(1, 2, "tiles", tiles=SOUTH_TRIPLET, riichi=[1])  # south: 2 han, 2,600
    correction = a_win(2, 3, "han=1&fu=30", row=first)
    (effect,) = table.consequences(**correction).effects
    # As dealer he has riichi alone: 2,000, and the honba has gone.
    assert (effect.before[2], effect.after[2]) == (-2900, -2000)
    record = table.do(**correction)
    assert story(*table.night.find(second))[0] == "Riichi"
    table.do(action="undo", record=record)
    assert table.game.rows[second].changes[2] == -2900
    assert sum(table.totals) == 0


def test_a_hand_that_would_lose_its_yaku_keeps_its_value_and_says_so():
    table = Table("riichi")
    first = table.win(0, 3, "han=1&fu=30")
    table.win(1, 2, "tiles", tiles=SOUTH_TRIPLET)
    (warning,) = table.consequences(**a_win(2, 3, "han=1&fu=30", row=first)).warnings
    assert "would no longer be a win" in warning


def test_unticking_riichi_changes_a_hand_from_tiles():
    table = Table("riichi")
    row = table.win(1, 2, "tiles", tiles=f"{TANYAO}&double_riichi=1&ippatsu=1")
    assert table.scores == [25_000, 33_000, 17_000, 25_000]
    table.do(**table.filled(row) | {"riichi": ""})
    assert table.scores == [25_000, 26_300, 23_700, 25_000]


def test_unticking_a_robbed_kong_changes_a_hand_from_tiles():
    table = Table("hk")
    row = table.win(1, 2, "tiles", tiles="hand=123567789m11z23m4m&robbing_kong=1")
    robbed = table.game.rows[row].claims[0]
    table.do(**table.filled(row) | {"robbing_kong": "0"})
    plain = table.game.rows[row].claims[0]
    assert (robbed.robbing_kong, plain.robbing_kong) == (True, False)
    assert plain.win.faan == robbed.win.faan - 1


def test_flowers_set_before_the_tiles_are_kept():
    table = Table("mcr")
    tiles = "hand=123456789m123p55s"
    for more in ({"tiles": tiles, "flowers": 3}, {"tiles": f"{tiles}&flowers=3"}):
        row = table.win(1, 2, "tiles", **more)
        assert table.game.rows[row].claims[0].win.flowers == 3


def test_saving_a_correction_as_it_stands_changes_nothing():
    table = Table("riichi")
    row = table.win(1, 2, "tiles", tiles=f"{TANYAO}&riichi=1")
    assert table.ask(**table.filled(row)).record.op == "same"


@pytest.mark.parametrize(
    ("rules", "before", "discarder", "tiles"),
    [
        ("taiwan", [{"kind": "draw"}] * 2, 0, "hand=123567m456p55z[789s](1111z)"),
        ("sichuan", [a_win(3, 0, "fan=0")], None, "hand=123456m99p789p[777m]"),
        ("riichi", [{"kind": "draw", "riichi": [2]}], 0, TANYAO),
        ("hk", [], 2, "hand=123567789m11z23m4m&robbing_kong=1"),
    ],
)
def test_the_link_to_hand_pays_what_the_sheet_paid(client, rules, before, discarder, tiles):
    table = Table(rules)
    for entry in before:
        table.do(**entry)
    had = table.scores[1]
    row = table.win(1, discarder, "tiles", tiles=tiles)
    (kept,) = kept_hands(*table.night.find(row))
    assert client.get("/api/v1/hand", kept.query).json()["total"] == table.scores[1] - had


@pytest.mark.parametrize(
    ("rules", "tapped", "control", "with_it"),
    [
        ("hk", a_win(0, 1, "faan=3"), "liable", {"from": "none"}),
        ("hk", a_win(0, None, "faan=3"), "robbing_kong", {"from": 1}),
        ("riichi", a_win(0, 1, "han=1&fu=30"), "liable", {"usual": "yakuman=1"}),
        ("nmjl", a_win(0, None, "value=25"), "misnamed", {"from": 1}),
    ],
)
def test_what_the_rules_ignore_is_not_offered_or_stored(rules, tapped, control, with_it):
    table = Table(rules)
    assert control not in table.controls(**tapped)
    assert control in table.controls(**tapped | with_it)
    table.do(**tapped, **{control: 1})
    assert control not in str(table.night.part.write(table.game.lines[0].entry))


def test_a_20_fu_ron_is_refused_whichever_is_tapped_first():
    table = Table("riichi")
    assert "han=2&fu=20" not in table.controls()["usual"].field.disabled
    assert "han=2&fu=20" in table.controls(from_=1)["usual"].field.disabled
    for value in ({"usual": "han=2&fu=20"}, {"usual": "other", "han": 2, "fu": 20}):
        assert table.error(**a_win(0, 1, "") | value).code == "no_such_hand"


@pytest.mark.parametrize(
    ("rules", "pick", "winner", "payer", "price"),
    [
        ("hk", "faan=7", 1, 2, "48"),
        ("hk", "faan=7", 1, "none", "72"),
        ("taiwan", "tai=2", 1, 2, "140"),
        ("taiwan", "tai=2", 1, 0, "160"),
        ("riichi", "han=5", 0, 2, "12000"),
        ("riichi", "han=5", 1, "none", "2000/4000"),
        ("sichuan", "fan=1", 1, "none", "9"),
    ],
)
def test_prices_follow_the_winner_and_the_way(rules, pick, winner, payer, price):
    grid = Table(rules).controls(winner=winner, from_=payer)["usual"].field
    assert grid.options[pick].under == price


def test_a_missed_sichuan_hand_takes_all_its_events():
    table = Table("sichuan")
    current = table.do(kind="kong", player=0, kong="concealed")
    place = table.ask(**a_win(1, 0, "fan=0"), row=current, insert="row").place
    for winner in (2, 3):
        assert place["event"] == "new"
        place = table.ask(**a_win(winner, 0, "fan=0"), **place).place
    assert place == {}
    assert [row.changes for row in table.game.state.rows] == [(-3, 1, 1, 1), (6, -2, -2, -2)]
    assert table.game.open_line.id == current


def test_a_sichuan_winner_can_become_someone_who_was_ready():
    table = Table("sichuan")
    row = table.win(1, 0, "fan=1")
    table.do(kind="events", state0=0, state2=0, state3=0)
    table.win(2, 0, "fan=1", row=row)
    # Bob is now still in and not ready, so he pays Ann and Di a stake each.
    assert table.totals == [-1, -2, 2, 1]


def test_a_sichuan_correction_names_the_later_event_that_it_contradicts():
    table = Table("sichuan")
    row = table.win(1, 0, "fan=1")
    later = table.win(2, 3, "fan=1")
    assert "(Cy wins off Di: 1 fan)" in table.error(**a_win(3, 0, "fan=1"), row=row).message
    table.do(action="remove", row=row, event=later)
    table.win(3, 0, "fan=1", row=row)
    assert describe(*table.night.find(row)) == "Di wins off Ann: 1 fan"
    table.do(action="restore", row=row, version=table.night.find(row)[1].earlier[0].id)
    assert table.totals == [-2, 2, 2, -2]


def test_undoing_one_sichuan_event_leaves_the_others():
    table = Table("sichuan")
    first = table.win(1, 0, "fan=1")
    kong = table.do(kind="kong", player=0, kong="claimed", from_=2)
    table.win(2, 3, "fan=0", phone="b")
    table.do(action="undo", record=kong)
    assert table.totals == [-2, 2, 1, -1]
    assert "Cy wins off Di" in table.consequences(action="undo", record=first).warnings[0]


def test_a_new_value_for_chips_lists_the_results_of_an_unfinished_game():
    table = Table("riichi", chip_value=2)
    table.win(1, 2, "han=5", chips=3)
    (effect,) = table.consequences(action="rules", table="chip_value=0").effects
    assert [was - now for was, now in zip(effect.before, effect.after, strict=True)] == [
        0,
        6,
        -6,
        0,
    ]


def test_a_discard_after_a_kong_is_offered_only_after_the_discarders_kong():
    table = Table("sichuan")
    assert "after_kong" not in table.controls(**a_win(1, 2, "fan=1"))
    named = a_win(1, 2, "patterns", patterns="kong_discard")
    assert table.error(**named).code == "discard_without_kong"
    table.do(kind="kong", player=2, kong="concealed")
    assert "after_kong" in table.controls(**a_win(1, 2, "fan=1"))
    assert "after_kong" not in table.controls(**a_win(1, 3, "fan=1"))
    assert "after_kong" not in table.controls(**a_win(1, None, "fan=1"))
    table.win(1, None, "fan=1", after_kong=1)
    assert not table.game.lines[0].events[1].entry.after_kong


def test_a_sichuan_winner_stays_out_of_a_hand_begun_under_the_old_rules():
    table = Table("sichuan")
    table.win(1, 2, "fan=1")
    table.do(action="rules", table="mode=river")
    assert table.game.out == {1}
