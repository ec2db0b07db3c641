"""Who may do what, sheets added by their links, the picture, export, import and deletion."""

import json
import re

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from calculator.club import clubs
from calculator.club.models import Game
from calculator.sheet import keys
from tests.club.conftest import NINE, Organiser, do, send, start_sheet, stop, win

GAME = {"Ann": 42000, "Bob": 31000, "Cy": 18000, "=Di": 9000}


def key_of(path):
    return path.split("/")[-2]


def watch_path(sheet):
    return f"/en/sheet/watch/{keys.watching_key(key_of(sheet))}/"


def played(names=("Ann", "Bob", "Cy", "Di")):
    sheet = start_sheet(names, preset="m_league")
    win(sheet, 1, 2)
    stop(sheet)
    return sheet


def upload(content):
    export = SimpleUploadedFile("club.json", content)
    return Client().post("/en/club/", {"action": "import", "export": export})


def test_the_database_holds_no_link(club):
    club.seat(NINE)
    club.do("add_sheet", link=(added := played()))
    stored = str([list(model.objects.values()) for model in apps.get_models()])
    for key in map(key_of, (club.path, added, club.tables[0][1])):
        assert key not in stored
        assert keys.watching_key(key) not in stored


def test_a_watcher_and_a_table_get_no_rights(club):
    club.seat(NINE)
    sheet = club.tables[0][1]
    win(sheet, 1, 2)
    for page in ("", "games/", "setup/", "standings/", "player/0/", "picture/", "club.json"):
        text = Client().get(club.watch_path + page).text
        assert "Tuesdays" in text
        assert key_of(club.path) not in text
        assert key_of(sheet) not in text
    assert watch_path(sheet) in Client().get(club.watch_path).text
    assert Client().post(club.watch_path, {"action": "delete"}).status_code == 405
    assert send(f"/en/club/{key_of(sheet)}/", action="delete")["status"] == 404
    assert not any(key in Client().get(sheet).text for key in club.links)


def test_replacing_the_clubs_links_keeps_its_tables(club):
    club.seat(NINE)
    tables, old, new = club.tables, club.path, keys.new_key()
    for _again in range(2):
        do(f"{old}?moved={new}", action="replace_links")
    assert Client().get(old).status_code == 404
    assert new in Client().get(f"{old}setup/?moved={new}")["Location"]
    assert Organiser(f"/en/club/{new}/").tables == tables


def test_replacing_a_sheets_links_keeps_its_results(club):
    club.seat(NINE)
    names, old = club.tables[0]
    do(f"{old}?moved={(key := keys.new_key())}", action="replace_links")
    win(new := f"/en/sheet/{key}/", 1, 2)
    stop(new)
    assert club.standings()[0].startswith(f"1 {names[1]} +53 1 ")
    assert key not in club.get()
    club.do("add_sheet", link=new)
    assert club.tables[0] == (names, new)
    assert club.standings()[0].startswith(f"1 {names[1]} +53 1 ")


def test_a_sheet_is_added_by_its_link_with_its_names_matched(club):
    link = f"看这里 https://example.org{watch_path(played(['ＡＮＮ', 'Bobby', 'Zed', '']))}，谢谢"
    assert re.findall('value="([^"]*)" selected', club.get("add/", link=link)) == [
        "0",
        "new",
        "new",
    ]
    club.do("add_sheet", link=link, member0=0, member1=1, member2="new", name2="Zed", member3=8)
    assert [row.split()[1] for row in club.standings()] == ["Bob", "Ann", "Ivy", "Zed"]
    assert "Hong Kong" in club.send("add_sheet", link=start_sheet("ABCD", "hk"))["message"]


def test_a_sheet_becomes_a_club(db):
    sheet, path = played(), f"/en/club/{keys.new_key()}/"
    assert 'value="Bob"' in Client().get(f"{sheet}club/").text
    do(path, action="start", name="New", zone="UTC", link=sheet, names="Eve")
    club = Organiser(path)
    assert club.standings()[0].startswith("1 Bob +53")
    assert [member["name"] for member in club.club.members] == NINE[:5]


def test_deleting_a_sheet_leaves_its_results_and_deleting_the_club_leaves_nothing(club):
    gone, kept = played(), played("EFGH")
    club.do("add_sheet", link=gone)
    club.do("add_sheet", link=kept)
    club.seat(NINE)
    table = club.tables[0][1]
    do(gone, action="delete")
    assert len(club.standings()) == 8
    club.do("delete")
    assert [Client().get(path).status_code for path in (club.path, table, kept)] == [404, 404, 200]
    assert not any(model.objects.exists() for model in apps.get_app_config("club").get_models())


def test_the_picture_has_places_a_chart_and_only_the_watching_link(club):
    sheet = played()
    club.do("add_sheet", link=sheet)
    for path in (watch_path(sheet), club.watch_path):
        response = Client().get(f"{path}picture/", {"period": club.club.tonight})
        content = json.loads(re.search('id="content"[^>]*>(.*?)</script>', response.text)[1])
        first = content["sections"][0]["rows"][0]
        assert (first[:2], first[-1]) == (["1", "Bob"], "+53")
        assert len(content["chart"]["curves"]) == 4
        assert ["", "Cy → Bob", "43"] in content["transfers"]["rows"]
        assert content["link"].endswith(path)
        assert " checked" not in response.text


def test_an_export_comes_back_whole(club):
    sheet = played()
    club.do("add_sheet", link=sheet)
    club.scores(GAME, night="2026-02-03")
    club.do("season", name="Spring", start="2026-02-01", end="2026-03-01")
    club.do("merge", member=3, other=club.number("=Di"))
    copy = Organiser(upload(b"\xef\xbb\xbf" + club.get("club.json").encode())["Location"])
    assert copy.standings() == club.standings()
    assert copy.standings("s0") == club.standings("2026-02-03")
    assert copy.player("Bob") == club.player("Bob")
    copy.do("add_sheet", link=sheet)
    assert copy.standings() == club.standings()


def test_csv_keeps_names_as_text(club):
    club.scores(GAME, night="2026-02-03")
    assert '"2026-02-03","1","\'=Di","4","9000","-51"' in club.get("club.csv")
    assert '"4","\'=Di","-51","1","4.00","0","0","0","1"' in club.get("standings.csv")


def _places_in(value, path=()):
    yield path
    if isinstance(value, dict | list) and path[:1] not in (("tables",), ("columns",)):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from _places_in(value[key], (*path, key))


@pytest.mark.parametrize("wrong", [-1, "x\0", []])
def test_a_damaged_export_is_refused_or_opens(start_club, wrong, monkeypatch):
    monkeypatch.setattr("calculator.sheet.limits.SHEETS_PER_MINUTE", 1000)
    club = start_club("tally", names=[])
    club.scores({"Ann": 1, "Bob": -1})
    club.do("season", name="S", start="2026-01-01")
    export = club.get("club.json")
    for *parents, last in list(_places_in(json.loads(export)))[1:]:
        holder = document = json.loads(export)
        for key in parents:
            holder = holder[key]
        holder[last] = wrong
        response = upload(json.dumps(document).encode())
        if response.status_code == 303:
            assert "Ann" in Organiser(response["Location"]).get("setup/") or last in ("name", 0)
        else:
            assert "Nothing was imported" in response.text


@pytest.mark.parametrize("text", ["", "9" * 30, "²\0"])
def test_bad_fields_get_a_message(club, text):
    club.seat(NINE)
    names = "here member other to game table night link zone start end season name minimum extras"
    for action in [*clubs.ACTIONS, "unknown"]:
        reply = club.send(action, round=club.round, **dict.fromkeys(names.split(), text))
        assert reply["outcome"] == "saved" or reply["message"]
    for page in ("standings/", "games/", "add/", "scores/", "club.csv"):
        query = dict.fromkeys(["period", "page", "link", "table", "scores"], text)
        assert Client().get(club.path + page, query).status_code == 200
    assert not Game.objects.exists()


def test_too_many_new_clubs_are_told_when_to_come_back(client, monkeypatch, db):
    monkeypatch.setattr("calculator.sheet.throttle.allow", lambda request: False)
    response = client.post("/en/club/", {"name": "A", "zone": "UTC"})
    assert (response.status_code, response["Retry-After"]) == (429, "60")
