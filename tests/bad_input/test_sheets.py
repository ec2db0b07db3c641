"""Whatever is posted to the game API or a sheet, or imported: no 500, and the sheet still opens."""

import json
from collections import Counter
from contextlib import suppress
from typing import get_args
from urllib.parse import urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from calculator.hand.part import hand_parts
from calculator.sheet import files
from calculator.sheet.actions import ACTIONS
from calculator.sheet.entry_form import entry_form
from calculator.sheet.errors import SheetError
from calculator.sheet.part import sheet_parts
from calculator.sheet.records import Op, Scope
from calculator.sheet.seating import SEATINGS

PARTS = sheet_parts()
TIMES = ["2027-01-31T20:15:00Z"] * 8 + ["0001-01-01", "9998-12-31T23:59:59", "9999-12-31T23:59:59"]
NAMES = ["阿明", "Bo", "Eve", "Flo", "Gus", ""]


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


def assert_opens(visitor, sheet, rows):
    """Its pages and files, and the export of whatever it has come to hold is accepted again."""
    for below in (
        "",
        "rules/",
        "sheet.csv",
        "copy.json",
        *(f"?row={row}" for row in rows),
        "sheet.json",
    ):
        assert visitor.ask(sheet + below) == 200, visitor.asked
    export = visitor.text
    assert upload(visitor, export.encode()) == 303, export
    return json.loads(export)


def upload(visitor, content):
    fields = {"action": "import", "export": SimpleUploadedFile("sheet.json", content)}
    body = encode_multipart(BOUNDARY, fields)
    return visitor.ask(f"/{visitor.language}/sheet/", "POST", body, Content_Type=MULTIPART_CONTENT)


def new_key(typist):
    return f"{typist.getrandbits(128):032x}"


def start(visitor, part):
    """A new sheet's path. Table rules that may well be rejected are tried first."""
    typist = visitor.typist
    sheet = f"/{visitor.language}/sheet/{new_key(typist)}/"
    table = urlencode({"rules": part.id, **typist.fields(part.table_form.parameters())})
    fields = {"table": table, "name0": "阿明", "name5": "Eve", "title": "Friday"}
    for body in (typist.query(fields), urlencode({"table": f"rules={part.id}"})):
        if visitor.ask(sheet, "POST", f"{body}&action=start".encode(), Outbox="server") == 200:
            break
    return json.loads(visitor.text)["location"]


def any_place(typist, night):
    game = typist.choice(night.games)
    if not game.lines or typist.random() < 0.6:
        return {"game": game.id}
    line = typist.choice(game.lines)
    event = typist.choice(["new", *(event.id for event in line.events)])
    more = [("event", event), ("insert", typist.choice(["row", "event"]))]
    return {"game": game.id, "row": line.id, **dict(typist.some(more, 2))}


def control_text(typist, night, control):
    hand = hand_parts().get(night.part.id)
    if hand and control.name.startswith("tiles"):
        tiles = typist.hand(hand.scorer.form(hand.table_form({}).rules()).sets)
        return typist.query(typist.fields(hand.hand_form.parameters(), 2) | {"hand": tiles})
    if hand and control.name.startswith("patterns"):
        return typist.patterns(hand)
    if options := getattr(control.field, "options", None):
        enabled = [text for text in options if text not in (control.field.disabled or ())]
        ways = getattr(control.field, "ways", ())
        return typist.choice([*enabled, *ways, *ways] or [""])
    return str(typist.right(control.field.schema()))


def entry(typist, night):
    """The entry form, filled in from the top, as each answer changes what is asked next."""
    kinds = list(night.part.kinds)
    typed = any_place(typist, night) | {"action": "save", "winners": typist.choice("111123")}
    typed["kind"] = typist.choice([*kinds, *kinds[:1] * 8])
    with suppress(SheetError):
        while True:
            form = entry_form(night, typed)
            controls = [(part.style, each) for part in form.sections for each in part.controls]
            left = [pair for pair in controls if pair[1].name not in typed and not pair[1].hidden]
            if not left:
                return form.hidden | typed
            style, control = left[0]
            is_touched = style not in ("folded", "extras") or typist.random() < 0.2
            typed[control.name] = (
                control_text(typist, night, control) if is_touched else control.text
            )
    return typed


def other_change(typist, night):
    people = [person.id for person in night.people]
    records = [night.undoable, night.redoable, typist.choice(night.records)]
    optional = {
        "replaces": typist.choice(people),
        "version": typist.choice(night.records).id,
        "on": "0",
        "whole_game": "1",
    }
    return {
        **any_place(typist, night),
        **dict(typist.some(optional.items(), 2)),
        "action": typist.choice(list(ACTIONS)),
        "record": typist.choice([record.id for record in records if record]),
        "hand": night.current.hand,
        "person": typist.choice([*people, "", ""]),
        "name": typist.choice([*NAMES, typist.wrong("Bo")]),
        "title": typist.wrong("Friday"),
        "seats": typist.choice(SEATINGS),
        "minutes": typist.choice(["0", "90", "600"]),
        "table": typist.query(typist.fields(night.part.table_form.parameters())),
    }


def send(visitor, sheet, fields):
    """As the outbox sends a change, and the answers to its questions; or as a plain form does."""
    typist = visitor.typist
    if typist.random() < 0.15:
        return visitor.ask(sheet, "POST", typist.query(fields).encode())
    while visitor.ask(sheet, "POST", typist.query(fields).encode(), Outbox="server") == 409:
        answer = typist.choice(json.loads(visitor.text)["answers"][:2])
        if answer["fields"] is None:
            break
        fields |= answer["fields"]
    return visitor.status


@pytest.mark.parametrize("rules", PARTS)
def test_a_sheets_changes(visitor, rules):
    saved = Counter()
    for typist in visitor.rounds(rules, 1):
        sheet = start(visitor, PARTS[rules])
        for _ in range(35):
            typist.begin()
            assert visitor.ask(f"{sheet}sheet.json") == 200
            night = files.from_export(visitor.text.encode())
            fields = typist.choice([entry, other_change])(typist, night) | {
                "id": new_key(typist),
                "phone": typist.choice(["a1", "b2", ""]),
                "seen": str(typist.choice([night.seen] * 3 + [1])),
                "waited": typist.choice(["0", "2.5", "99999999"]),
            }
            if typist.random() < 0.3:
                query = typist.query(fields | dict(typist.some([("page", "2"), ("gaps", "1")], 1)))
                assert visitor.ask(f"{sheet}?{query}", Sheet_Parts="1") == 200, visitor.asked
            saved[fields["action"] == "save"] += send(visitor, sheet, fields) in (200, 303)
        assert_opens(visitor, sheet, [record.id for record in typist.some(night.records, 2)])
    assert min(saved[True], saved[False]) > 1


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("rules", PARTS)
def test_imports(visitor, description, rules, version):
    components = description["components"]["schemas"]
    entries = components[f"{rules}.Game"]["properties"]["hands"]["items"]
    for typist in visitor.rounds(f"{rules} {version}", 1):
        names = list("ABCD")
        first = {"id": "1", "op": "start", "at": TIMES[0], "rules": rules, "names": names}
        log = [first | {"table": {}}]
        for _ in range(10):
            typist.begin()
            row, target = (str(typist.randint(1, len(log))) for _ in range(2))
            optional = {
                "row": row,
                "target": target,
                "name": typist.choice(NAMES),
                "event": typist.right(entries, components),
                "amended": {row: typist.right(entries, components)},
            }
            record = {
                "id": str(len(log) + 1),
                "op": typist.choice([*get_args(Op), *["add"] * 8]),
                "at": typist.choice(TIMES),
                "game": "1",
                "names": [typist.typed(name) for name in names],
                "players": typist.choice([[0, 1, 2, 3]] * 3 + [typist.some(range(6), 6), [0] * 4]),
                "person": typist.randrange(5),
                "title": typist.typed("Friday"),
                "minutes": 90,
                "scope": typist.choice(get_args(Scope)),
                "table": typist.fields(PARTS[rules].table_form.parameters()),
                "entry": typist.right(entries, components),
                **dict(typist.some(optional.items(), 2)),
            }
            record = {k: typist.wrong_json(v) if typist.slipped() else v for k, v in record.items()}
            document = {"format": version, "log": [*log, record]}
            text = typist.json(typist.wrong_json(document) if typist.slipped() else document)
            if upload(visitor, typist.saved(text)) == 303:
                log.append(record)
                sheet = visitor.headers["Location"].partition("#")[0]
                assert visitor.ask(sheet) == 200, text
        if log[1:]:
            assert_opens(visitor, sheet, [len(log)])
    assert visitor.statuses.keys() >= {303, 400}
