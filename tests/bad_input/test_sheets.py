"""Whatever is posted to the game API or a sheet, or imported: no 500, and the sheet still opens."""

import json
from typing import get_args
from urllib.parse import urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from calculator.hand.part import hand_parts
from calculator.sheet import table_rules
from calculator.sheet.night import SheetGame
from calculator.sheet.part import sheet_parts
from calculator.sheet.records import Op

PARTS = sheet_parts()
TIMES = ["2027-01-31T20:15:00Z", "0001-01-01", "9999-12-31T23:59:59"]
ACTIONS = ["preview", "redraw", "remove", "remove_piece", "restore", "undo", "redo", "next_game"]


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


def entry(typist, part, kinds):
    kind = typist.choice([*kinds.values(), *list(kinds.values())[:1] * 6])
    winners = {"winners": typist.choice("11123")}
    fields = {"kind": kind.id, **winners}
    for style, parameters in kind.sections(winners, ()):
        for name, field in parameters.items():
            if typist.random() < (0.3 if style == "folded" else 0.98):
                fields[name] = str(typist.right(field.schema()))
    if part.scores_tiles and "usual" in fields and typist.random() < 0.3:
        hand = hand_parts()[part.id]
        tiles = typist.hand(hand.scorer.form(hand.table_form({}).rules()).sets)
        query = typist.fields(hand.hand_form.parameters(), 2) | {"hand": tiles}
        fields |= {"usual": "tiles", "tiles": typist.query(query)}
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
    """A new sheet's address and entry forms. The rules that it is refused are tried first."""
    typist, front = visitor.typist, f"/{visitor.language}/sheet/"
    for table in (typist.fields(part.table_form.parameters()), {}):
        fields = {"table": urlencode({"rules": part.id, **table}), "name0": typist.typed("阿明")}
        body = urlencode(fields if table else {"table": f"rules={part.id}"})
        if visitor.ask(front, "POST", body.encode()) == 303:
            break
    rules = table_rules.required(part, table)
    game = SheetGame(part, rules, 1, tuple("ABCDE"[: rules.referee.players]))
    return visitor.headers["Location"], game.kinds


@pytest.mark.parametrize("rules", PARTS)
def test_a_sheets_forms(visitor, rules):
    part = PARTS[rules]
    for typist in visitor.rounds(rules, 1):
        (sheet, kinds), version = start(visitor, part), 1
        for _ in range(35):
            typist.begin()
            fields = entry(typist, part, kinds) | {"seen": str(version)}
            place = {
                "row": str(typist.randint(1, version)),
                **dict(typist.some([("piece", typist.choice("012")), ("version", "1")], 1)),
                **dict(typist.some([("insert", "row"), ("insert", "piece"), ("game", "1")], 1)),
            }
            table = typist.query(typist.fields(part.table_form.parameters()))
            fields |= typist.choice(
                [
                    *[{}] * 4,
                    place,
                    place | {"action": typist.choice(ACTIONS)},
                    {"action": typist.choice(ACTIONS)},
                    {"action": "rules", "table": table},
                    {"action": "rename", "name1": typist.wrong("Bo")},
                ]
            )
            scripted = typist.choice([{}, {"Sheet_Parts": "1"}])
            visitor.ask(sheet, "POST", typist.query(fields).encode(), **scripted)
            if typist.random() < 0.2:
                visitor.ask(f"{sheet}?{typist.query(place | {'kind': fields['kind']})}")
            while visitor.ask(f"{sheet}?since={version}") != 204:
                version += 1
        assert_opens(visitor, sheet, typist.some(range(version + 1)))
    assert visitor.statuses[303] > 3


@pytest.mark.parametrize("rules", PARTS)
def test_imports(visitor, description, rules):
    components = description["components"]["schemas"]
    entries = components[f"{rules}.Game"]["properties"]["hands"]["items"]
    for typist in visitor.rounds(rules, 1):
        names = list("ABCD")
        log = [{"op": "start", "at": TIMES[0], "rules": rules, "names": names, "table": {}}]
        for _ in range(15):
            typist.begin()
            op = typist.choice([*get_args(Op), *["add"] * 8])
            record = {
                "op": op,
                "at": typist.choice(TIMES),
                "names": [typist.typed(name) for name in names],
                "table": typist.fields(PARTS[rules].table_form.parameters()),
                "entry": typist.right(entries, components),
                "row": typist.choice([None, typist.randint(1, len(log))]),
            }
            record = {k: typist.wrong_json(v) if typist.slipped() else v for k, v in record.items()}
            document = {"format": 1, "log": [*log, record]}
            text = typist.json(typist.wrong_json(document) if typist.slipped() else document)
            if upload(visitor, typist.saved(text)) == 303:
                log.append(record)
                sheet = visitor.headers["Location"]
                assert_opens(visitor, sheet, [2, len(log)])
    assert visitor.statuses.keys() >= {303, 400}
