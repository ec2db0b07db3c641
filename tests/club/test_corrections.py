"""Slips and second thoughts: each game counts once, on its night, for whoever played it."""

import re

from calculator.sheet import keys
from tests.club.conftest import NINE, do, plain, start_sheet, stop, win

GAME = {"Ann": 42000, "Bob": 31000, "Cy": 18000, "Di": 9000}
ANNIES_GAME = {"Annie": 9000, "Eve": 31000, "Fay": 18000, "Gus": 42000}
WEEK = 7 * 24 * 3600


def games_by_name(club):
    return {line[-5]: int(line[-3]) for line in map(str.split, club.standings())}


def merge_annie(club):
    club.scores(GAME)
    club.scores(ANNIES_GAME)
    annie = club.number("Annie")
    before = club.standings()
    club.do("merge", member=0, other=annie)
    return annie, before


def shown_fields(page):
    """The players and scores that a browser would send."""
    chosen = re.findall(r'<select id="(member\w+)".*?"(\w*)" selected', page, re.DOTALL)
    return dict(chosen + re.findall(r'name="((?:name|score)\w+)" value="(.*?)"', page))


def substitute(club):
    """The name of whoever leaves, and the sheet."""
    club.seat(NINE[:5])
    ((names, sheet),) = club.tables
    win(sheet, 1, 2)
    seats = {"member": club.number(club.waiting[0]), "to": club.number(names[0])}
    club.do("move", round=club.round, substitute="1", **seats)
    stop(sheet)
    return names[0], sheet


def test_a_merge_is_undone_after_a_correction(club):
    annie, before = merge_annie(club)
    game = club.club.games.last().pk
    club.do("scores", game=game, **shown_fields(club.get("scores/", game=game)))
    club.do("unmerge", member=annie)
    assert club.standings() == before


def test_a_sheet_added_during_a_merge_keeps_its_spelling(club):
    annie, _before = merge_annie(club)
    sheet = start_sheet(ANNIES_GAME)
    win(sheet, 1, 2)
    stop(sheet)
    for _again in range(2):
        club.do("add_sheet", link=sheet, **shown_fields(club.get("add/", link=sheet)))
    club.do("unmerge", member=annie)
    assert (games_by_name(club)["Ann"], games_by_name(club)["Annie"]) == (1, 2)


def test_taking_the_other_spelling_swaps_no_results(club):
    annie, before = merge_annie(club)
    club.do("member", member=0, name="Annie")
    assert games_by_name(club)["Annie"] == 2
    club.do("unmerge", member=0)
    assert (club.standings(), club.number("Annie")) == (before, annie)


def test_two_people_merged_by_mistake_lose_no_result(club):
    annie, _before = merge_annie(club)
    sheet = start_sheet(["Ann", "Annie", "Hal", "Ivy"])
    win(sheet, 1, 2)
    stop(sheet)
    club.do("add_sheet", link=sheet)
    assert "Hal" in club.player("Ann")
    club.do("unmerge", member=annie)
    assert (games_by_name(club)["Ann"], games_by_name(club)["Annie"]) == (2, 2)


def test_two_people_at_one_table_cannot_be_merged(club):
    club.seat(GAME)
    assert "two people" in club.send("merge", member=0, other=1)["message"]


def test_someone_who_only_gave_up_a_seat_has_no_rank(club):
    left, _sheet = substitute(club)
    assert [line.split()[0] for line in club.standings()] == ["1", "2", "2", "4", left]


def test_a_correction_cannot_drop_a_substitute(club):
    _left, sheet = substitute(club)
    game = club.club.games.get().pk
    do(sheet, action="delete")
    reply = club.send_scores(GAME, game=game)
    assert "substitute" in reply["message"]


def test_final_scores_can_count_instead_of_an_abandoned_sheet(club):
    club.seat(GAME)
    win(club.tables[0][1], 1, 2)
    club.scores(GAME, **club.send_scores(GAME)["answers"][1]["fields"])
    assert "Finished Ann 42,000 Bob 31,000" in plain(club.get())
    assert club.seat(GAME)["outcome"] == "saved"
    assert club.standings()[0] == "1 Ann +62 1 1.00 1·0·0·0"


def test_a_game_is_dated_by_its_first_hand_that_stands(club):
    sheet = start_sheet(GAME)
    win(sheet, 1, 2, waited=WEEK, id=(trial := keys.new_key()))
    do(sheet, action="remove", row=trial)
    win(sheet, 2, 3)
    stop(sheet)
    club.do("add_sheet", link=sheet)
    assert len(club.standings(str(club.club.tonight))) == 4


def test_a_game_whose_sheet_is_gone_is_corrected_under_its_own_rules(start_club):
    club = start_club(preset="ema")
    club.do("rules", table="preset=m_league")
    club.seat(GAME)
    sheet = club.tables[0][1]
    win(sheet, 1, 2)
    stop(sheet)
    game = club.club.games.get().pk
    do(sheet, action="delete")
    club.scores(GAME, game=game)
    assert club.standings()[0].startswith("1 Ann +62 ")
    assert "Hands recorded 1" in club.player("Ann")


def test_a_club_with_nobody_yet_takes_final_scores(start_club):
    club = start_club("tally", names=[])
    fields = shown_fields(club.get("scores/"))
    for seat, (name, score) in enumerate({"Ann": 3, "Bob": 1, "Cy": 0, "Di": -4}.items()):
        fields |= {f"name{seat}": name, f"score{seat}": score}
    club.do("scores", **fields)
    assert len(club.standings()) == 4


def test_a_list_of_names_is_never_cut_short(club):
    names = ",".join(f"A rather long name {number}" for number in range(300))
    assert "too long" in club.send("arrive", names=names)["message"]
