"""Whatever is posted to the game API or a sheet, or imported: no 500, and the sheet still opens."""

import json
from typing import get_args
from urllib.parse import urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from calculator.hand.part import hand_parts
from calculator.sheet import files, keys
from calculator.sheet.actions import ACTIONS
from calculator.sheet.entry_form import entry_form
from calculator.sheet.part import sheet_parts
from calculator.sheet.records import FORMAT, Op

PARTS = sheet_parts()
TIMES = ["2027-01-31T20:15:00Z", "0001-01-01", "9999-12-31T23:59:59"]


@pytest.mark.parametrize("rules", PARTS)
def test_the_game_api(visitor, description, conforms, rules):
    components = description["components"]["schemas"]
    game = components[f"{rules}.Game"]
    for typist in visitor.rounds(rules, 12):
        table, accepted = {"rules": rules} | typist.fields(PARTS[rules].table_form.parameters()), []
        for _ in range(25):
            typist.begin()
            hands = [*accepted, typist.json_value(game["properties"]["hands"]["items"], components)]
            body = (
                typist.json_value(game, components)
                if typist.slipped()
                else table | {"hands": hands}
            )
            text = typist.json(body).replace('"lang":', '"ignored":')
            if (
                visitor.ask(f"/api/v1/game?lang={visitor.language}", "POST", typist.saved(text))
                == 200
            ):
                accepted = hands if body == table | {"hands": hands} else accepted
            conforms(visitor, "game")
    assert min(visitor.statuses[200], visitor.statuses[400]) > visitor.statuses.total() / 10


def entry(typist, night):
    """Each control that the form shows, with a value that it takes."""
    kinds = list(night.part.kinds)
    fields = {"kind": typist.choice([*kinds, *kinds[:1] * 6]), "winners": typist.choice("11123")}
    for style, controls in entry_form(night, fields).sections:
        for name, field, *_ in controls:
            if typist.random() < (0.3 if style == "folded" else 0.98):
                fields[name] = str(typist.right(field.schema()))
    if (hand := hand_parts().get(night.part.id)) and "usual" in fields:
        tiles = typist.hand(hand.scorer.form(hand.table_form({}).rules()).sets)
        query = typist.fields(hand.hand_form.parameters(), 2) | {"hand": tiles}
        patterns = ",".join(typist.some(list(hand.names), 3))
        fields |= {"tiles": typist.query(query), "patterns": patterns}
        fields["usual"] = typist.choice([fields["usual"]] * 4 + ["tiles", "patterns"])
    return fields


def assert_opens(visitor, sheet, rows):
    """Its pages and files, and the export of whatever it has come to hold is accepted again."""
    for below in ("", "rules/", "sheet.csv", *(f"?row={row}" for row in rows), "sheet.json"):
        assert visitor.ask(sheet + below) == 200, visitor.asked
    export = visitor.text
    assert upload(visitor, export.encode()) == 303, export
    return json.loads(export)


def upload(visitor, content):
    fields = {"action": "import", "export": SimpleUploadedFile("sheet.json", content)}
    body = encode_multipart(BOUNDARY, fields)
    return visitor.ask(f"/{visitor.language}/sheet/", "POST", body, Content_Type=MULTIPART_CONTENT)


def start(visitor, part):
    """A new sheet's path. The rules that it is refused are tried first."""
    typist, front = visitor.typist, f"/{visitor.language}/sheet/"
    for table in (typist.fields(part.table_form.parameters()), {}):
        fields = {"table": urlencode({"rules": part.id, **table}), "name0": typist.typed("阿明")}
        body = urlencode(fields if table else {"table": f"rules={part.id}"})
        if visitor.ask(front, "POST", body.encode()) == 303:
            break
    return visitor.headers["Location"].partition("?")[0]


def night_at(visitor, sheet):
    assert visitor.ask(f"{sheet}sheet.json") == 200, visitor.asked
    return files.from_export(visitor.text.encode())


@pytest.mark.parametrize("rules", PARTS)
def test_a_sheets_forms(visitor, rules):
    part = PARTS[rules]
    for typist in visitor.rounds(rules, 1):
        sheet = start(visitor, part)
        for _ in range(35):
            night = night_at(visitor, sheet)
            typist.begin()
            ids, people = list(night.numbers), [person.id for person in night.people]
            fields = entry(typist, night) | {"id": keys.new_key(), "seen": typist.choice(ids)}
            fields["answer"] = typist.choice(["another"] * 5 + ["same", "replace", ""])
            naming = ("row", "row", "event", "version", "game", "hand", "record")
            place = {name: typist.choice(ids) for name in typist.some(naming, 4)}
            place |= dict(typist.some([("insert", "row"), ("insert", "event")], 1))
            other = {
                "action": typist.choice(list(ACTIONS)),
                "table": typist.query(typist.fields(part.table_form.parameters())),
                **{name: typist.choice(people) for name in ("person", "replaces")},
                **{name: typist.wrong("Bo") for name in ("name", "title", "waited", "phone")},
                "minutes": "60",
            }
            fields |= typist.choice([{}, {}, {}, place, place | other, other])
            scripted = typist.choice([{}, {"Outbox": "server"}])
            visitor.ask(sheet, "POST", typist.query(fields).encode(), **scripted)
            if typist.random() < 0.3:
                visitor.ask(f"{sheet}?{typist.query(fields)}", Sheet_Parts="1")
        assert_opens(visitor, sheet, typist.some(list(night.numbers)))
    assert visitor.statuses[303] > 3


@pytest.mark.parametrize("version", [1, FORMAT])
@pytest.mark.parametrize("rules", PARTS)
def test_imports(visitor, description, rules, version):
    components = description["components"]["schemas"]
    entries = components[f"{rules}.Game"]["properties"]["hands"]["items"]
    for typist in visitor.rounds(rules, 1):
        names = list("ABCD")
        log = [
            {"id": "1", "op": "start", "at": TIMES[0], "rules": rules, "names": names, "table": {}}
        ]
        for _ in range(12):
            typist.begin()
            op = typist.choice([*get_args(Op), *["add"] * 8])
            record = {
                "id": str(len(log) + 1),
                "op": op,
                "game": "1",
                "target": typist.choice([None, typist.randint(1, len(log))]),
                "players": typist.choice([None, [1, 0, 2, 3], [0, 1, 2, 4]]),
                "person": typist.randrange(5),
                "name": typist.choice([None, typist.typed("Eve")]),
                "scope": typist.choice(["game", "next_hand", "next_game"]),
                "minutes": 60,
                typist.choice(["event", "other"]): typist.right(entries, components),
                "at": typist.choice(TIMES),
                "names": [typist.typed(name) for name in names],
                "table": typist.fields(PARTS[rules].table_form.parameters()),
                "entry": typist.right(entries, components),
                "row": typist.choice([None, typist.randint(1, len(log))]),
            }
            record = {k: typist.wrong_json(v) if typist.slipped() else v for k, v in record.items()}
            document = {"format": version, "log": [*log, record]}
            text = typist.json(typist.wrong_json(document) if typist.slipped() else document)
            if upload(visitor, typist.saved(text)) == 303:
                log.append(record)
                sheet = visitor.headers["Location"]
                assert_opens(visitor, sheet, [2, len(log)])
    assert visitor.statuses.keys() >= {303, 400}
