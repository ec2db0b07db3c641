"""What an earlier release stored opens whole, with every amount unchanged."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from calculator.sheet import files, keys, sheets, store
from calculator.sheet.records import FORMAT
from calculator.web.api import to_json

SAMPLES = Path(__file__).parent / "samples"
TOTALS = {
    # Tenhou's rules. The first game ends on 25,000 / 33,000 / 17,000 / 25,000 after a correction;
    # the second, without uma, has one draw with the second player ready.
    "format-1-riichi": [5 - 6, 43 + 18, -33 - 6, -15 - 6],
    # A concealed kong and a 2 fan win at half a point, then a fine of 1.5.
    "format-1-sichuan": [3, 1, -3, -2.5],
    # 4 faan off Di; then, at 2 a point, Eve self-draws 4 faan in her seat, and Bob wins 3 off Cy.
    "format-2-hk": [16 - 16, -16 + 16, -16 - 16, -16, 48],
    # A concealed kong and a 2 fan win; Di is not ready, and pays for 1 fan and for 0.
    "format-2-sichuan": [6 + 2, -2 + 4, -2 - 4 + 1, -2 - 3],
}
# Random nights, with the amounts that release 1.0.0 gave them. Some would count differently now:
# a pie for each game, a bettor in a false win, a riichi with under 1,000 points.
RELEASED = [json.loads(line) for line in (SAMPLES / "amounts.jsonl").read_text().splitlines()]


def content(name):
    return (SAMPLES / f"{name}.json").read_bytes()


def stored(name):
    sample, links = json.loads(content(name)), keys.Links.of(keys.new_key())
    records = [(sample["format"], json.dumps(body)) for body in sample["log"]]
    store.restore(links.locator, {"kind": sheets.KIND, "records": records})
    return links


def test_every_format_has_its_samples():
    assert {int(name.split("-")[1]) for name in TOTALS} == set(range(1, FORMAT + 1))


@pytest.mark.parametrize("name", TOTALS)
def test_a_sample_opens_from_the_store_and_from_a_file(phone, name):
    imported, links = phone(), stored(name)
    assert imported.upload(content(name)) == 200
    paths = [f"/en/sheet/{links.writing}/", f"/en/sheet/watch/{links.watching}/"]
    for opened in (imported, *map(phone, paths)):
        assert "阿明" in opened.text
        assert opened.night.total("balances") == TOTALS[name]


@pytest.mark.parametrize("released", RELEASED, ids=lambda released: released["sample"])
def test_a_night_of_format_1_keeps_every_amount(released):
    night = files.from_export(content(released["sample"]))
    for each in (night, files.from_export(files.to_export(night))):
        games = [
            {
                "changes": [row.changes if row.counted else None for row in state.rows],
                "scores": state.scores,
                "places": state.standing.places,
                "results": state.standing.results,
                "over": state.over,
                "dealer": state.position.dealer,
            }
            for state in (game.state for game in each.games)
        ]
        amounts = json.loads(to_json([games, each.total("balances")]))
        assert amounts == [released["games"], released["totals"]]


def test_a_sheet_of_format_1_goes_on_in_format_2(db):
    locator = stored("format-1-riichi").locator
    sheets.save(locator, {"action": "undo", "record": "15"})
    sheets.save(locator, {"winner": "1", "from": "2", "usual": "han=6", "row": "2"})
    assert {record.format for record in store.records(store.find(locator, "sheet"))} == {1, 2}
    assert sheets.load(locator).games[0].state.scores == (25_000, 37_000, 13_000, 25_000)


def test_an_old_american_hand_keeps_its_bettor_when_an_earlier_one_is_removed(db):
    at = {"at": "2027-01-01T20:00:00Z"}
    log = [
        {"op": "start", "rules": "nmjl", "names": [""] * 5, "table": {"players": "5"}, **at},
        {"op": "add", "entry": {"draw": "exhaustive"}, **at},
        {"op": "add", "entry": {"wins": [{"winner": 1, "from": 2, "value": 25}]}, **at},
    ]
    night = files.from_export(json.dumps({"format": 1, "log": log}).encode())
    locator = keys.Links.of(sheets.start_from(keys.new_key(), night)).locator
    sheets.save(locator, {"action": "remove", "row": "2"})
    assert sheets.load(locator).version == 4
    assert sheets.load(locator).total("balances") == [0, 100, -50, -25, -25]


MIGRATE = """
import json, sys, django
django.setup()
from django.core.management import call_command
from django.db import connection
call_command("migrate", "calculator", "0001", verbosity=0)
log = json.load(open(sys.argv[1], encoding="utf-8"))["log"]
with connection.cursor() as cursor:
    cursor.execute("INSERT INTO calculator_sheet VALUES (7, 'locator', %s)", [len(log)])
    for number, body in enumerate(log, 1):
        cursor.execute(
            "INSERT INTO calculator_record (sheet_id, number, format, body, receipt) "
            "VALUES (7, %s, 1, %s, '')",
            [number, json.dumps(body)],
        )
call_command("migrate", verbosity=0)
call_command("makemigrations", check=True, dry_run=True, verbosity=0)
from calculator.sheet import sheets, store
print(*map(int, sheets.load("locator").total("balances")), store.find("locator", "sheet").size)
"""


def test_a_database_of_the_first_release_is_migrated():
    sample = SAMPLES / "format-1-riichi.json"
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "tests.settings"}
    environment.pop("DATABASE_URL", None)
    command = [sys.executable, "-c", MIGRATE, sample]
    printed = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    size = sum(len(json.dumps(body)) for body in json.loads(sample.read_bytes())["log"])
    assert list(map(int, printed.split())) == [*TOTALS["format-1-riichi"], size]
