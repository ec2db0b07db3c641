"""Seating rounds, moving people, and how the tables' sheets reach the standings."""

from collections import Counter
from datetime import UTC, date, datetime, timedelta
from itertools import combinations
from random import Random
from unittest import mock

import pytest
from django.core.management import call_command
from django.test import Client

from calculator.club.draw import PastRound, draw, table_sizes
from calculator.club.models import Club
from calculator.club.roster import Roster
from calculator.models import Log
from calculator.push import topics
from calculator.sheet import keys, sheets
from calculator.sheet.keys import Links
from calculator.sheet.part import sheet_parts
from tests.club.conftest import NINE, do, plain, start_sheet, stop, win


def night_of(path):
    return sheets.load(Links.of(path.split("/")[-2]).locator)


def evening(people, rounds, seed):
    past, random = [], Random(seed)
    for _ in range(rounds):
        past.append(PastRound(*draw(range(people), [4] * (people // 4), past, random), True))
    return past


def meetings(past):
    return Counter(
        p for each in past for seats in each.tables for p in combinations(sorted(seats), 2)
    )


@pytest.mark.parametrize("people", [5, 9, 10, 11])
def test_nobody_sits_out_again_before_everyone_has(people):
    past = evening(people, 6, people)
    for length in range(1, 7):
        waited = Counter(player for each in past[:length] for player in each.waiting)
        counts = [waited[player] for player in range(people)]
        assert max(counts) - min(counts) <= 1


def test_sixteen_play_three_rounds_without_meeting_twice():
    assert set(meetings(evening(16, 3, 1)).values()) == {1}


def test_nine_repeat_as_few_pairs_as_can_be():
    # Seven of round 1's eight play again, four from one table and three from the other. Two and
    # two repeat two pairs, and two and one repeat one.
    assert sum(count - 1 for count in meetings(evening(9, 2, 2)).values()) == 3


def test_sitting_out_goes_round_from_week_to_week():
    past = []
    for week in range(9):
        past.append(PastRound(*draw(range(9), [4, 4], past, Random(week)), False))
    assert sorted(each.waiting[0] for each in past) == list(range(9))


@pytest.mark.parametrize(
    ("people", "usual", "allowed", "sizes"),
    [
        (9, 4, (4, 5), [4, 4]),
        (9, 5, (4, 5), [4, 5]),
        (7, 3, (3,), [3, 3]),
        (3, 4, (4,), []),
        (3, 4, range(2, 9), [3]),
        (0, 4, (4,), []),
    ],
)
def test_table_sizes(people, usual, allowed, sizes):
    assert table_sizes(people, usual, allowed) == sizes


@pytest.mark.parametrize("rules", sheet_parts())
def test_every_rule_set_seats_tables_and_shows_its_pages(start_club, rules):
    club = start_club(rules)
    assert club.seat(NINE)["outcome"] == "saved"
    (one, sheet), (two, _) = club.tables
    assert sorted(one + two + club.waiting) == NINE
    assert list(night_of(sheet).names) == one
    do(sheet, action="save", kind="penalty", penalty="0", amount="100")
    stop(sheet)
    assert club.standings()[-1].startswith(f"4 {one[0]} ")
    for page in ("games/", "setup/", "scores/", "add/", "rules/", "player/0/"):
        assert "Table rules" in club.get(page) or "Tuesdays" in club.get(page)


def test_a_table_shows_live_and_counts_once_it_is_over(club):
    club.seat(NINE)
    (a, b, c, d), sheet = club.tables[0]
    win(sheet, 1, 2)
    assert f"{a} 25,000 {b} 33,000 {c} 17,000 {d} 25,000" in plain(club.get())
    assert club.standings() == []
    stop(sheet)
    # 3 + 30 + 20 for the oka; the level two share 10 and -10; -13 - 30.
    assert club.standings()[0] == f"1 {b} +53 1 1.00 1·0·0·0"
    assert club.standings()[1].endswith(" −5 1 2.50 0·1·0·0")
    assert club.standings()[3] == f"4 {c} −43 1 4.00 0·0·0·1"

    row = night_of(sheet).current.lines[0].id
    win(sheet, 3, 2, row=row)
    assert club.standings()[0] == f"1 {d} +53 1 1.00 1·0·0·0"
    do(sheet, action="remove", row=row)
    assert club.standings() == []


def test_a_hand_wakes_the_clubs_watchers(club, django_capture_on_commit_callbacks):
    club.seat(NINE)
    sheet, before = club.tables[0][1], topics.version(club.links.locator)
    with django_capture_on_commit_callbacks(execute=True):
        win(sheet, 1, 2)
    assert topics.version(club.links.locator) == before + 1


def test_the_next_round_asks_about_an_unfinished_game(club):
    club.seat(NINE)
    win(club.tables[0][1], 1, 2)
    assert club.seat(NINE)["outcome"] == "question"
    assert "Round 1" in club.get()
    assert club.seat(NINE, close="1")["outcome"] == "saved"
    assert len(club.standings()) == 4


def test_an_unfinished_game_counts_when_the_night_ends(club):
    club.seat(NINE)
    win(club.tables[0][1], 1, 2)
    tomorrow = datetime.now(UTC) + timedelta(days=1)
    with mock.patch("django.utils.timezone.now", return_value=tomorrow):
        assert len(club.standings()) == 4
        assert club.tables == []


def test_two_phones_seat_one_round(club):
    here, change = "0,1,2,3", keys.new_key()
    club.do("seat", here=here, round="", id=change)
    club.do("seat", here=here, round="", id=change)
    assert "Another phone" in club.send("seat", here=here, round="")["message"]
    assert len(club.tables) == club.club.rounds.count() == 1


def test_too_few_people_seat_nothing(club):
    assert club.seat(NINE[:3])["message"] == "Tick at least 4 people."
    assert club.club.rounds.count() == 0


def test_drawing_again_replaces_a_round_until_it_has_begun(club):
    club.seat(NINE)
    club.seat(NINE[:4], "draw_again")
    ((names, sheet),) = club.tables
    assert sorted(names) == NINE[:4]
    assert "Round 1" in club.get()
    win(sheet, 1, 2)
    assert club.seat(NINE, "draw_again")["outcome"] == "refused"


def test_moving_people_keeps_each_tables_link(club):
    club.seat(NINE)
    (one, first), (two, second) = club.tables
    (out,) = club.waiting
    club.do("move", round=club.round, member=club.number(one[0]), to=club.number(two[1]))
    club.do("move", round=club.round, member=club.number(out), to=club.number(one[3]))
    assert club.tables == [([two[1], *one[1:3], out], first), ([two[0], one[0], *two[2:]], second)]
    assert club.waiting == [one[3]]
    win(first, 1, 2)
    stop(first)
    assert {row.split()[1] for row in club.standings()} == {two[1], *one[1:3], out}


def test_a_fifth_can_join_a_hong_kong_table(start_club):
    club = start_club("hk")
    club.seat(NINE)
    club.do("move", round=club.round, member=club.number(club.waiting[0]), to="table2")
    assert [len(names) for names, _ in club.tables] == [4, 5]
    assert club.waiting == []


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("小明 阿强　王老师", ["小明", "阿强", "王老师"]),
        ("山田 太郎", ["山田 太郎"]),
        ("1. Mary Ann\r\n2）Bob\r\n\r\n", ["Mary Ann", "Bob"]),
    ],
)
def test_names_as_people_list_them(text, names):
    roster = Roster([])
    assert [*map(roster.name, roster.add_all(text))] == names


def test_each_table_has_its_qr_code(club, settings):
    settings.LISTENING_ON = "192.168.1.5"
    club.seat(NINE)
    for _names, sheet in club.tables:
        assert f'src="{sheet}qr.svg"' in club.get()


def test_late_arrivals_wait_and_can_make_a_table(club):
    club.seat(NINE)
    club.do("arrive", names="Jo，Kit、 ann ,Lee")
    assert club.waiting[1:] == ["Jo", "Kit", "Lee"]
    club.do("seat_waiting", round=club.round)
    assert (len(club.tables), club.waiting) == (3, [])


def test_a_name_put_right_on_a_sheet_moves_its_results(club):
    club.seat(NINE[:4])
    _, sheet = club.tables[0]
    win(sheet, 1, 2)
    stop(sheet)
    do(sheet, action="rename", person="1", name="ivy")
    assert club.standings()[0].startswith("1 Ivy +53")
    do(sheet, action="rename", person="1", name="Ivy the Great")
    assert club.standings()[0].startswith("1 Ivy +53")


@pytest.mark.parametrize(
    ("zone", "moment", "night"),
    [
        ("Asia/Taipei", "2027-03-05T21:59Z", "2027-03-05"),
        ("Asia/Taipei", "2027-03-05T22:00Z", "2027-03-06"),
        ("America/New_York", "2027-03-14T09:59Z", "2027-03-13"),  # the clocks went forward
        ("America/New_York", "2027-03-14T10:00Z", "2027-03-14"),
    ],
)
def test_a_night_runs_until_six(zone, moment, night):
    assert str(Club(zone=zone).night_of(datetime.fromisoformat(moment))) == night


def test_prune_spares_a_club_and_its_sheets(club):
    club.seat(NINE)
    paths = [club.path, *(sheet for _, sheet in club.tables), start_sheet("ABCD")]
    Log.objects.update(last_used=date(2020, 1, 1))
    call_command("prune", "--with-hands", "--days", "1")
    assert [Client().get(path).status_code for path in paths] == [200, 200, 200, 404]
