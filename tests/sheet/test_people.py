import csv

import pytest

from calculator.sheet import files
from calculator.sheet.part import sheet_parts
from calculator.sheet.wording import story
from tests.sheet.table import Table, a_win

A_VALUE = {
    "mcr": "points=8",
    "hk": "faan=3",
    "riichi": "han=5",
    "nmjl": "value=25",
    "taiwan": "tai=1",
    "sichuan": "fan=1",
    "tally": "amount=5",
}


def whole_hand(table, winner, discarder):
    table.win(winner, discarder, A_VALUE[table.night.part.id])
    if table.game.open_line:
        states = [name for name in table.controls(kind="events") if name.startswith("state")]
        table.do(kind="events", **dict.fromkeys(states, "no"))


@pytest.mark.parametrize("rules", sheet_parts())
def test_a_late_arrival_does_not_inherit_a_loss(rules):
    table = Table(rules)
    whole_hand(table, 0, 3)
    loss = table.game.state.rows[0].changes[3]
    eve = table.do(action="seat", name="Eve", replaces=3)
    whole_hand(table, eve, 1)
    first, _, second = table.game.state.rows
    assert loss < 0 < second.changes[4]
    assert (first.changes[4], second.changes[3]) == (0, 0)
    assert table.totals[3] == (loss / 1000 if rules == "riichi" else loss)
    assert sum(table.totals) == 0
    assert table.error(**a_win(3, 1, A_VALUE[rules])).message == "Di is sitting out this hand."


def test_a_riichi_substitute_plays_on_with_the_seats_points():
    table = Table("riichi", people=5)
    table.win(1, 3, "han=5")
    table.do(action="seat", person=4, replaces=3)
    assert table.game.live.stacks[4] == 17_000
    table.do(kind="stop")
    # The seat comes last with 17,000, for −33. Di lost 8 of that herself.
    assert table.totals == [5, 43, -15, -8, -25]
    assert table.game.state.standing.places == (2, 1, 3, 0, 4)


def test_the_csv_follows_the_person():
    table = Table("hk")
    table.win(0, 3, "faan=3")
    table.win(table.do(action="seat", name="Eve", replaces=3), 1, "faan=4")
    header, first, _, second, *_ = csv.reader(files.to_csv(table.night).decode().splitlines())
    assert header[8] == "Eve: change"
    assert (first[4:9], second[4:9]) == (["8", "0", "0", "-8", ""], ["0", "-16", "0", "", "16"])


def test_removing_a_change_of_seats_leaves_the_hands_with_those_who_played_them():
    table = Table("hk")
    eve = table.do(action="seat", name="Eve", replaces=3)
    table.win(0, None, "faan=3")
    table.do(action="remove", row=eve)
    assert table.totals == [12, -4, -4, 0, -4]


def test_removing_an_american_wall_game_does_not_change_who_paid():
    table = Table("nmjl", players=5)
    wall_game = table.do(kind="draw")
    table.win(1, 2, "value=25")  # Ann has just dealt, so she sits out
    table.do(action="remove", row=wall_game)
    assert table.totals == [0, 100, -50, -25, -25]


def test_the_pie_covers_the_sitting():
    table = Table("nmjl", pie=300)
    for _ in range(2):
        for _ in range(2):
            table.win(0, None, "value=80")
        table.do(action="next_game")
    assert table.totals == [900, -300, -300, -300]


def test_a_bettor_cannot_be_named_in_a_false_win():
    table = Table("nmjl", players=5)
    for named in (
        {"false_win": 4},
        {"false_win": 0, "intact": [4]},
        {"false_win": 0, "wrecker": 4},
    ):
        assert table.error(kind="false_win", **named).code == "sitting_out"
    assert table.controls(kind="false_win")["false_win"].field.disabled == {"4"}


def test_hong_kongs_fifth_player_can_join_and_leave_between_hands():
    table = Table("hk")
    eve = table.do(action="seat", name="Eve")
    first = table.win(1, 0, "faan=3")
    assert table.game.state.position.present == (4, 1, 2, 3, 0)
    table.win(eve, None, "faan=4")
    assert table.totals == [-8, 0, -8, -8, 24]
    table.do(action="remove", row=first)
    assert table.totals == [0, -8, -8, -8, 24]
    table.do(action="seat", replaces=1)
    assert sorted(table.game.state.position.present) == [0, 2, 3, 4]
    assert table.error(action="seat", replaces=2).code == "seat_empty"


def test_the_roster_has_room_for_twelve():
    table = Table("mcr")
    for number in range(8):
        table.do(action="arrive", name=f"Guest {number}")
    assert "12 people" in table.error(action="arrive", name="One more").message
    assert table.error(action="seat", person=table.night.people[-1].id).code == "table_full"


def test_an_undone_arrival_leaves_the_roster():
    table = Table("hk")
    table.do(action="undo", record=table.do(action="arrive", name="Eve"))
    fay = table.do(action="seat", name="Fay", replaces=0)
    table.win(fay, 1, "faan=3")
    assert [table.night.names[each.number] for each in table.night.roster][3:] == ["Di", "Fay"]
    assert table.totals == [0, -8, 0, 0, 0, 8]


@pytest.mark.parametrize("name", ["Bob", "bob", " ＢＯＢ ", "B\u200dob"])
def test_a_name_is_not_given_twice(name):
    table = Table("hk")
    assert table.error(action="rename", person=0, name=name).code == "same_name"
    assert table.error(action="arrive", name=name).code == "same_name"


def test_a_blank_name_never_shows_as_someone_elses():
    table = Table("hk")
    table.do(action="rename", person=0, name="P3")
    table.do(action="rename", person=2, name="")
    assert len(set(table.night.names)) == 4


@pytest.mark.parametrize(("seats", "expected"), [("keep", (2, 1, 0, 3)), ("rotate", (1, 0, 3, 2))])
def test_another_game_starts_from_the_seats_as_they_are(seats, expected):
    table = Table("hk")
    table.do(action="seat", person=2, replaces=0)
    table.do(action="next_game", seats=seats)
    assert table.game.state.position.seats == expected


def test_a_random_draw_is_the_same_on_a_phone_and_on_the_server():
    drawn = set()
    for id_ in range(8):
        phone, server = Table("hk"), Table("hk")
        change = phone.change(action="next_game", seats="random", id=f"{id_:032}")
        seats = phone.send(change).record.players
        assert server.send(change).record.players == seats
        drawn.add(seats)
    assert len(drawn) > 3


def test_mcr_says_who_moves_where():
    table = Table("mcr")
    for _ in range(4):
        assert not table.night.part.remarks(table.game)
        table.do(kind="draw")
    (remark,) = table.night.part.remarks(table.game)
    assert "Bob to East (Ann's seat), Ann to South (Bob's seat), Di to West (Cy's seat)" in remark


def test_a_change_of_seats_asks_before_it_hands_on_a_streak():
    table = Table("taiwan")
    row = table.win(0, 1, "tai=1")
    assert story(*table.night.find(row)) == ["Ann: dealer's tai: 1"]
    asked = table.consequences(action="seat", person=2, replaces=0)
    assert asked.warnings == ["Ann's streak of 1 passes to Cy, with the deal."]
    assert table.ask(action="seat", person=2, replaces=3).record.op == "add"


def test_a_new_number_of_players_waits_for_the_next_game():
    table = Table("riichi")
    table.win(1, 0, "han=5")
    assert table.error(action="rules", table="players=3", whole_game=1).code == "players_changed"
    table.do(action="rules", table="players=3")
    assert len(table.game.state.position.seats) == 4
    table.do(action="next_game")
    assert table.game.state.position.seats == (0, 1, 2)
    assert sum(table.totals) == 0


def test_a_form_that_is_a_hand_behind_does_not_keep_the_old_bettor():
    table = Table("nmjl", players=5)
    shown = {name: control.text for name, control in table.controls().items()}
    table.do(**shown | a_win(0, None, "value=25"))  # Eve sits out
    table.do(**shown | a_win(1, None, "value=25"))  # Ann does
    assert table.scores == [150, 100, -100, -100, -50]


def test_taking_back_a_change_of_seats_also_asks_about_the_streak():
    table = Table("taiwan")
    table.win(0, 1, "tai=1")
    row = table.do(action="seat", name="Eve", replaces=0)
    warnings = table.consequences(action="remove", row=row).warnings
    assert warnings == ["Eve's streak of 1 passes to Ann, with the deal."]
