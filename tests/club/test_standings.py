"""Final scores, periods, a player's figures, and merging."""

import re
from unittest import mock

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from tests.club.conftest import do, plain, start_sheet, stop, win

GAME = {"Ann": 42000, "Bob": 31000, "Cy": 18000, "Di": 9000}
REVERSED = {"Ann": 9000, "Bob": 18000, "Cy": 31000, "Di": 42000}


def test_final_scores_get_uma_and_oka(club):
    club.scores({"Ann": "４２，０００", "Bob": "31000", "Cy": "28,000", "Zed": "▲1000"})
    assert club.standings() == [
        "1 Ann +62 1 1.00 1·0·0·0",
        "2 Bob +11 1 2.00 0·1·0·0",
        "3 Cy −12 1 3.00 0·0·1·0",
        "4 Zed −61 1 4.00 0·0·0·1",
    ]


@pytest.mark.parametrize(
    ("scores", "message"),
    [
        (GAME | {"Di": 9100}, "100 more than the table's 100,000"),
        (GAME | {"Di": "nine"}, "Enter a number"),
        ({"Ann": 25000, "ann": 25000, "Cy": 25000, "Zed": 25000}, "Ann is named twice"),
    ],
)
def test_wrong_scores_save_nothing(club, scores, message):
    reply = club.send_scores(scores)
    assert reply["outcome"] == "refused"
    assert message in reply["message"]
    assert (club.standings(), len(club.club.members)) == ([], 9)


def test_scores_that_are_short_may_have_left_sticks(club):
    short = GAME | {"Di": 8000}
    fields = club.send_scores(short)["answers"][1]["fields"]
    club.scores(short, **fields)
    assert club.standings()[0].startswith("1 Ann +63 ")


def test_mcr_ranks_by_table_points_and_then_by_score(start_club):
    club = start_club("mcr")
    club.scores({"Ann": 300, "Bob": 10, "Cy": -110, "Di": -200})
    club.scores({"Ann": -30, "Bob": 10, "Cy": 40, "Di": -20})
    assert club.standings() == [
        "1 Cy 5 −70 2 2.00 1·0·1·0",
        "2 Ann 4 +270 2 2.50 1·0·0·1",
        "3 Bob 4 +20 2 2.00 0·2·0·0",
        "4 Di 1 −220 2 3.50 0·0·1·1",
    ]


def test_a_tally_is_exact_and_three_player_games_stand_apart(start_club):
    club = start_club("tally")
    club.scores({"Ann": "0.1", "Bob": "0.2", "Cy": "-0.3", "Di": 0})
    club.scores({"Ann": "0.2", "Bob": "0.1", "Cy": "-0.3", "Di": 0})
    assert club.send_scores({"Ann": 5, "Bob": 0, "Cy": -4})["outcome"] == "question"
    club.scores({"Ann": 5, "Bob": 0, "Cy": -4}, unbalanced="1")
    rows = club.standings()
    assert rows[:2] == ["1 Ann +0.3 2 1.50 1·1·0·0", "1 Bob +0.3 2 1.50 1·1·0·0"]
    assert rows[4:] == ["1 Ann +5 1 1.00 1·0·0", "2 Bob 0 1 2.00 0·1·0", "3 Cy −4 1 3.00 0·0·1"]


def test_the_same_scores_from_two_phones_are_questioned(club):
    club.scores(GAME)
    assert club.send_scores(GAME)["outcome"] == "question"


def test_a_game_is_corrected_under_its_own_rules_removed_and_brought_back(club):
    club.scores(GAME)
    game = club.club.games.get().pk
    club.do("rules", table="preset=ema")
    assert 'value="42000"' in club.get("scores/", game=game)
    club.scores(REVERSED, game=game)
    assert club.standings()[0] == "1 Di +62 1 1.00 1·0·0·0"
    club.do("remove_game", game=game)
    assert club.standings() == []
    club.do("remove_game", game=game, removed="0")
    assert club.standings()[0] == "1 Di +62 1 1.00 1·0·0·0"


def test_a_seated_table_takes_final_scores(club):
    club.seat(GAME)
    table = re.search(r"scores/\?table=([0-9]+)", club.get())[1]
    assert club.get("scores/", table=table).count(" selected>") == 4
    club.scores(GAME)  # their table is found by who played
    assert "Finished Ann 42,000 Bob 31,000" in plain(club.get())


def test_settle_brings_its_names_scores_and_sticks(club):
    page = club.get(
        "scores/", scores="42000,31000,18000,8000", sticks=1, chombo0=0, name0="ann", name1="Zed"
    )
    assert '<option value="0" selected>Ann' in page
    assert 'name="name1" value="Zed"' in page
    assert 'name="extras" value="sticks=1"' in page
    assert "+63" in page


def test_seasons_nights_and_the_minimum(club):
    club.scores(GAME, night="2025-12-31")
    club.scores(REVERSED, night="2026-01-01")
    club.do("season", name="2026", start="2026-01-01", end="2026-06-30", minimum="2")
    club.scores({"Eve": 42000, "Bob": 31000, "Cy": 18000, "Di": 9000}, night="2026-06-30")
    club.scores(GAME, night="2026-07-01")
    assert club.standings(club.club.seasons[0].id) == [
        "1 Di +11 2 2.50 1·0·0·1",
        "2 Bob −11 2 2.50 0·1·1·0",
        "2 Cy −11 2 2.50 0·1·1·0",
        "Eve +62 1 1.00 1·0·0·0",
        "Ann −51 1 4.00 0·0·0·1",
    ]
    assert club.standings("2026-01-01")[0].startswith("1 Di +62 1 ")
    assert club.standings()[0].startswith("1 Ann +73 3 2.00 ")


def test_a_players_figures_leave_out_honba_sticks_and_chombos(club):
    sheet = start_sheet(GAME, preset="m_league")
    win(sheet, 0, 1)  # 12,000, and the dealer stays
    do(sheet, action="save", kind="false_win", false_win="3", answer="another")
    win(sheet, 0, 2, "han=6", riichi="0,1")  # 18,000, with a honba and two sticks
    win(sheet, 1, 0)
    win(sheet, 2, "none")
    stop(sheet)
    club.do("add_sheet", link=sheet)
    page = club.player("Ann")
    rates = re.findall("per hand ([0-9.]+)%", page)
    assert rates == ["50.0", "25.0", "25.0"]
    assert "Average win 15,000 Hands recorded 4" in page
    assert page.index("18,000") < page.index("12,000")
    assert re.search("Bob 1 1–0 ", page)


def test_two_spellings_merge_and_part_again(club):
    club.scores(GAME)
    club.scores({"Annie": 42000, "Eve": 31000, "Fay": 18000, "Gus": 9000})
    before, annie = club.standings(), club.number("Annie")
    club.do("merge", member=0, other=annie)
    assert club.standings()[0] == "1 Ann +124 2 1.00 2·0·0·0"
    assert "Eve 1 1–0 +51" in club.player("Ann")
    assert "two people" in club.send("merge", member=0, other=club.number("Eve"))["message"]
    club.do("unmerge", member=annie)
    assert club.standings() == before


def test_neither_a_new_game_nor_the_standings_read_the_season(club):
    for month in range(1, 4):
        club.scores(GAME, night=f"2026-0{month}-01")
    with mock.patch("calculator.club.models.result_from_json", side_effect=AssertionError):
        assert len(club.standings()) == 4
    with CaptureQueriesContext(connection) as queries:
        club.scores(REVERSED)
    reads = [q["sql"] for q in queries if q["sql"].startswith('SELECT "club_game"')]
    assert reads
    assert all('"club_game"."night" = ' in sql for sql in reads)


def test_the_forms_work_without_scripts(db):
    client = Client(enforce_csrf_checks=True)
    form = {"action": "start", "name": "A", "zone": "UTC", "names": "1. Ann\n2、Bob\nCy; Di"}
    path = client.post("/en/club/", form | {"table": "rules=hk"})["Location"]
    page = client.post(path, {"action": "seat", "here[]": [0, 1, 2, 3]}, follow=True)
    assert "Table 1" in page.text
    assert all(f"<span>{name}</span>" in page.text for name in GAME)
    assert "Enter a name." in client.post(path, {"action": "arrive"}).text


@pytest.mark.parametrize(
    ("rules", "table", "value", "average"),
    [
        ("mcr", {}, {"points": 10}, "34"),  # 10 + 8 from the discarder, and 8 from the other two
        ("taiwan", {"base": 100, "per_tai": 20}, {"tai": 2}, "160"),  # with the dealer's own tai
    ],
)
def test_the_average_win_measures_the_hand(start_club, rules, table, value, average):
    club, sheet = start_club(rules), start_sheet(GAME, rules, **table)
    for _hand in range(2):
        win(sheet, 0, 2, "other", **value)
    stop(sheet)
    club.do("add_sheet", link=sheet)
    assert f"Average win {average} Hands recorded 2" in club.player("Ann")


def test_a_sichuan_hand_with_several_wins_is_one_hand(start_club):
    club, sheet = start_club("sichuan"), start_sheet(GAME, "sichuan")
    for winner in (0, 1, 2):
        win(sheet, winner, 3, "other", fan=1)
    stop(sheet)
    club.do("add_sheet", link=sheet)
    assert re.findall("per hand ([0-9.]+)%", club.player("Di")) == ["0.0", "100.0"]
    assert re.findall("per hand ([0-9.]+)%", club.player("Bob")) == ["100.0", "0.0"]
