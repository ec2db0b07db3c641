"""Whatever an address or its headers hold: no 500, and errors in the visitor's language."""

import re
from html import unescape
from urllib.parse import parse_qsl, quote, urlencode

import pytest
from django.conf import settings

from calculator.drills.part import drills_parts
from calculator.drills.rounds import RoundForm
from calculator.endgame.forms import BOXES
from calculator.endgame.part import endgame_parts
from calculator.hand.part import hand_parts
from calculator.pay.part import pay_parts
from calculator.pay.snippet import SnippetForm
from calculator.phone.bundle import Bundle, file_path, index_path
from calculator.sheet.part import sheet_parts
from calculator.urls import PLACES
from tests.bad_input.mistyping import ESCAPES, TEXTS

# By call: each rule set's two forms, and the pages that take the same parameters.
CALCULATORS = {
    "pay": (
        {i: (p.win_form, p.table_form) for i, p in pay_parts().items()},
        "",
        "embed/",
    ),
    "hand": (
        {i: (p.hand_form, p.table_form) for i, p in hand_parts().items()},
        "hand/",
        "embed/hand/",
    ),
    **{
        name: (
            {i: (p.pages[name].form, p.pages[name].table_form) for i, p in endgame_parts().items()},
            f"{name}/",
        )
        for name in ("settle", "overtake")
    },
}


def question(typist, call):
    rules, (form, table) = typist.choice(list(CALCULATORS[call][0].items()))
    fields = (
        {"rules": rules} | typist.fields(form.parameters()) | typist.fields(table.parameters(), 4)
    )
    if call == "hand":
        part = hand_parts()[rules]
        fields["hand"] = typist.hand(part.scorer.form(table({}).rules()).sets)
        if typist.random() < 0.4:
            fields |= typist.fields(part.named_form.parameters(), 3)
            fields["patterns"] = typist.patterns(part)
            fields["hand"] = fields["hand"] if typist.slipped() else ""
    elif call != "pay":
        fields["scores"] = typist.scores(rules)
        fields["players"] = str(fields["scores"].count(",") + 1)
    return fields, table


@pytest.mark.parametrize("call", CALCULATORS)
def test_the_api(visitor, conforms, call):
    for typist in visitor.rounds(call, 400):
        query = typist.query(question(typist, call)[0])
        visitor.ask(f"/api/v1/{call}?{query}&lang={visitor.language}")
        conforms(visitor, call)
    assert min(visitor.statuses[200], visitor.statuses[400]) > visitor.statuses.total() / 10


@pytest.mark.parametrize("call", CALCULATORS)
def test_pages_embeds_and_fragments(visitor, call):
    for typist in visitor.rounds(call, 100):
        fields, table = question(typist, call)
        extras = {
            "basis": table(typist.fields(table.parameters(), 30)).basis,
            "pick": typist.query(question(typist, call)[0]),
            "theme": "dark",
            "given": ",".join(typist.some(fields)),
            "fragment": settings.RELEASE,
        }
        if "scores" in fields and typist.random() < 0.5:
            fields |= zip(BOXES, fields.pop("scores").split(","), strict=False)
        query = typist.query(fields | dict(typist.some(extras.items(), 2)))
        path = f"/{visitor.language}/{typist.choice(CALCULATORS[call][1:])}"
        headers = typist.choice([{}, {"HX_Request": "true"}])
        assert visitor.ask(f"{path}?{query}", **headers) in (200, 302), visitor.asked


def test_drills(visitor):
    for typist in visitor.rounds("drills", 70):
        rules, part = typist.choice(list(drills_parts().items()))
        drill = typist.choice(part.drills)
        kinds = list(drill.kinds())
        done = [typist.choice(["ok", "x", *kinds]) for _ in range(typist.choice([0, 0, 9, 10, 11]))]
        fields = typist.fields(RoundForm.parameters()) | typist.fields(part.table_form.parameters())
        fields |= {
            "seed": str(typist.randrange(10**9)),
            "level": typist.choice(drill.levels).id,
            "only": ",".join(typist.some(kinds, 2)),
            "done": ".".join(done),
        }
        path = f"/{visitor.language}/drills/{rules}/{drill.id}/"
        visitor.ask(f"{path}?{typist.query(fields)}")
        controls = re.findall(
            r'<(?:input|button)[^>]* name="([^"]+)"(?:[^>]* value="([^"]*)")?', visitor.text
        )
        typist.shuffle(controls)
        answers = {name: unescape(text) or typist.choice(TEXTS) for name, text in controls}
        visitor.ask(f"{path}?{typist.query(answers)}")


def test_every_other_page(visitor):
    listed = [path for place in PLACES for path in place.sitemap()]
    for typist in visitor.rounds("pages", 100):
        path = typist.choice([*listed, *["install/", "embedding/", "drills/", "sheet/"] * 10])
        path, _, query = path.partition("?")
        rules, part = typist.choice(list(sheet_parts().items()))
        table = typist.fields(part.table_form.parameters(), 8)
        fields = {"rules": rules, rules: typist.query(table), **table, **dict(parse_qsl(query))}
        fields |= typist.fields(SnippetForm.parameters())
        visitor.ask(f"/{visitor.language}/{path}?{typist.query(fields)}")
    assert visitor.statuses[200] > visitor.statuses[400]


def test_push(visitor):
    for typist in visitor.rounds("push", 60):
        topics = [
            f"{typist.getrandbits(128):032x}" for _ in range(typist.choice([1, 1, 2, 64, 65]))
        ]
        versions = {typist.typed(topic): str(typist.randrange(9)) for topic in topics}
        assert visitor.ask(f"/push?{typist.query(versions)}") in (200, 400), visitor.asked
    assert visitor.statuses.keys() == {200, 400}


def test_the_phones_files(visitor, settings, tmp_path):
    settings.PHONE_DIR, name = tmp_path, "0123456789ab.app.zip"
    visitor.url = ""  # only this process has the stand-in bundle
    file_path("").mkdir()
    for ending in ("", ".gz", ".br"):
        file_path(name + ending).write_text("A file")
    parts = dict.fromkeys(["pyodide.mjs", "pyodide.asm.mjs"], f"/phone/{name}")
    index_path().write_text(Bundle(settings.RELEASE, parts, {}).to_json())
    for typist in visitor.rounds("phone", 60):
        file = typist.choice([name, name, f"{name}.gz", f"{name}.br", "bundle.json"])
        encoding = typist.choice(["br", "identity", "", "br;q=0"])
        visitor.ask(f"/phone/{quote(typist.typed(file))}", Accept_Encoding=encoding)
    assert visitor.statuses.keys() >= {200, 404}


def test_odd_paths_methods_and_headers(visitor):
    pages = [f"/en/{path}" for place in PLACES for path in place.sitemap()[:2]]
    calls = [f"/api/v1/{call.name}" for place in PLACES for call in place.api]
    others = ["/", "/hand", "/zh-TW/sheet", f"/en/sheet/{'0' * 32}/", "/static/site/site.css"]
    files = [
        "/qr.svg",
        "/robots.txt",
        "/sitemap.xml",
        "/worker.js",
        "/embed.js",
        "/en/manifest.json",
        "/installed-worker.js",
        "/phone/bundle.json",
        "/push",
        "/readyz",
    ]
    methods = ["GET"] * 6 + ["POST"] * 4 + ["HEAD", "OPTIONS", "PUT", "DELETE", "TRACE", "BREW"]
    values = {
        "Accept_Language": [
            "",
            "*",
            "zh-TW;q=x",
            "en;q=0",
            "en;q=1e9",
            "zh_Hant",
            "中文",
            "en," * 999,
        ],
        "Accept_Encoding": ["", ";q=", "identity"],
        "Content_Type": ["", ";", "multipart/form-data", "multipart/form-data; boundary=x"],
        "Cookie": ["", "csrftoken=é", ";;="],
        "Origin": ["null", "http://[", ""],
        "Range": ["bytes=9-1", "bytes=-", "x"],
        "If_Modified_Since": ["never", "Mon, 01 Jan 99999 00:00:00 GMT"],
        "X_Forwarded_For": ["", ",", "::ffff:192.0.2.1", "fe80::1%x", "é"],
        "HX_Request": ["true", ""],
        "Outbox": ["server", "local", ""],
    }
    for typist in visitor.rounds("odd", 400):
        visitor.language = ""  # the headers choose it
        path = typist.choice([*pages, *calls, *others, *files]).partition("?")[0]
        if typist.slipped():
            path = "/" + quote(typist.wrong(path[1:])) + typist.choice(["", *ESCAPES])
        query = typist.query({"path": "/en/", "lang": "en", "rules": "mcr"})
        method = typist.choice(methods)
        body = urlencode({"name0": typist.choice(TEXTS)}) if method != "GET" else ""
        headers = {name: typist.choice(values[name]) for name in typist.some(values, 3)}
        visitor.ask(f"{path}?{query}", method, body.encode(), **headers)
    assert visitor.statuses.keys() >= {200, 302, 400, 403, 404, 405}
