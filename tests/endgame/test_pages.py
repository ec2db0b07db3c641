import re
from html import unescape

import pytest
from django.utils.html import strip_tags

from calculator.rulesets.mcr import targets as mcr
from calculator.rulesets.riichi import targets as riichi
from calculator.scoring.mcr.rules import Rules as McrRules
from calculator.scoring.riichi.overtake import last_hand
from calculator.scoring.riichi.rules import preset
from calculator.scoring.table import Position, Table

BOXES = {"score0": "34,000", "score1": "３００００", "score2": "20000", "score3": "16000"}


def text(response):
    assert response.status_code == 200
    return unescape(response.content.decode())


def fragment(client, place, **query):
    query = {"basis": "tenhou/4", **query}
    return client.get(f"/en/{place}/", query, headers={"HX-Request": "true"})


@pytest.mark.parametrize("place", ["settle", "overtake"])
@pytest.mark.parametrize(
    "query", ["", "rules=mcr", "preset=wrc&sticks=2", "players=3", "ask=amount"]
)
def test_a_blank_page_works_an_example_under_its_rules(client, place, query):
    page = text(client.get(f"/en/{place}/?{query}"))
    assert "<mark>Example</mark>" in page
    assert "Check the scores" not in page
    assert 'name="score0" value=""' in page
    assert '"result": ""' in page  # so nobody shares it as their own


def test_one_typed_score_ends_the_example(client):
    page = text(fragment(client, "settle", score0="30000"))
    assert "Enter 4 scores" in page
    assert "Example" not in page


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("en/settle/?scores=34000,30000,20000,16000", "1st East +44 · 2nd South +10"),
        ("zh-hans/settle/?scores=34000,30000,20000,16000", "第1名 东起 +44"),
        ("en/settle/?preset=wrc&scores=40000,31000,27000,20000", "Sticks worth 2,000 go to nobody"),
        ("en/settle/?scores=34000,,20000,16000", 'value="score1=30000"'),
        ("en/settle/?scores=34000,30000,20000,14000", 'value="sticks=2"'),
        ("en/settle/?scores=34000,3oo,20000,14000", 'name="score1" value="3oo"'),
        ("en/overtake/?scores=34000,30000,20000,16000&player=1", "ordinary fu: 2,600 (2 han 40 fu"),
        ("zh-hant/overtake/?scores=34000,30000,20000,16000&player=1", "東起放銃 2,300"),
        ("en/overtake/?scores=25500,25000,25000,24500&player=1", "5,200 ends the game"),
        ("en/overtake/?scores=34000,30000,20000,15000", "add up to 99,000"),
        ("en/overtake/?scores=50000,20000,16100,13900&player=2&result=0", "Off South 3,900"),
        ("en/overtake/?amount=7700", "7,700 (4 han 30 fu, 3 han 60 fu)"),
        ("en/settle/?scores=34000,30000,20000,16000&name1=Bo", "1st East +44 · 2nd Bo +10"),
        ("en/settle/?rules=mcr&scores=-20,60,60,-100&name0=Al", "1st West 3 (+60) · 3rd Al 1"),
        ("en/settle/?rules=mcr&scores=-20,60,,-100", 'value="score2=60"'),
        ("en/settle/?rules=hk&scores=34000,30000,20000,16000", "1st East +44"),
        ("en/overtake/?rules=mcr&scores=20,-20,0,0&player=1", "Off East Any win · Off West 9"),
        ("en/settle/?preset=jpml_a", "JPML A · return 30,000 · Floating uma"),
        ("en/overtake/?amount=7600", "No hand pays 7,600."),
    ],
)
def test_pages(client, address, expected):
    assert expected in text(client.get(f"/{address}"))


def test_boxes_become_one_parameter_in_the_link(client):
    response = fragment(client, "settle", **BOXES)
    assert response["HX-Replace-Url"] == "/en/settle/?rules=riichi&scores=34000,30000,20000,16000"


def test_a_half_typed_box_does_not_run_into_the_next(client):
    page = text(fragment(client, "settle", **BOXES | {"score0": "34", "score1": "900"}))
    assert "34 is not in whole hundreds" in page


def test_changing_to_three_players_drops_the_fourth_seat(client):
    response = fragment(client, "overtake", **BOXES, players=3, player=3, dealer=3)
    link = "/en/overtake/?rules=riichi&scores=34000,30000,20000&player=2&dealer=2&players=3"
    assert response["HX-Replace-Url"] == link
    assert "West needs, for 1st" in text(response)


def test_typed_text_stays_text(client):
    page = client.get("/en/settle/", {"scores": '"><b>', "name0": '"><b>'}).content.decode()
    assert '"><b>' not in page.replace('"><b>Scores', "")


def sheet_advice(advice, table, rules, **query):
    """The panel's text, and its links."""
    html = advice(table, rules, ["Ann", "<Bo>", "Cy", "Di"], query)
    assert "<Bo>" not in html
    links = [unescape(link) for link in re.findall('href="(.*?)"', html)]
    return " ".join(unescape(strip_tags(html)).split()), links


def test_the_sheets_riichi_targets(client):
    rules = preset()
    words, links = sheet_advice(
        riichi.advice, last_hand((20000, 30000, 34000, 16000), 3, rules), rules
    )
    assert re.findall(r"(\S+) \w+ 1st (?:2nd |3rd )*Tsumo", words) == ["Cy", "<Bo>", "Ann", "Di"]
    second = words[words.index("<Bo> 2nd") : words.index("Ann 3rd")]
    needs = re.findall(r"(?:Tsumo|Off \w+) ([0-9,]+)", second)
    assert needs == ["3,200", "4,500", "2,000", "4,500"]
    assert "After a draw: 1st–2nd if ready, 2nd if not." in second
    assert "<Bo> needs, for 1st: Tsumo 800 / 1,600" in text(client.get(links[1]))


def test_the_sheets_mcr_targets(client):
    table = Table(Position((0, 1, 2, 3)), (100, 20, -40, -80))
    words, links = sheet_advice(mcr.advice, table, McrRules())
    assert "<Bo> 2nd 1st Self-draw 13 points Off Ann 25 points Off Cy 49 points" in words
    assert "<Bo> needs, for 1st: Self-draw 13 points" in text(client.get(links[1]))
