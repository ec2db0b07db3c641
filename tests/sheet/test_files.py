import csv
import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from calculator.models import Record
from calculator.sheet import limits
from calculator.sheet.records import FORMAT

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_is_imported_whole(start, phone, encoding):
    ann = start("hk", names=["阿明", "小紅", "", "🀄"], unit="0.25", value_all_pungs=4)
    ann.win(0, 1, "faan=3").win(2, None, "tiles", tiles="hand=111m222p333s44455z")
    ann.win(0, 1, "faan=5", row=ann.row()).do(kind="draw")
    ann.do(action="undo", record=ann.night.undoable.id)
    bob = phone()
    assert bob.upload(ann.file("json").decode().encode(encoding)) == 200
    assert bob.path != ann.path
    assert bob.file("json") == ann.file("json")
    assert bob.file("csv") == ann.file("csv")
    bob.do(action="redo", record=bob.night.redoable.id)
    assert bob.night.current.state.position.hands == 3


def edited(change, name="format-1-riichi"):
    sample = json.loads((SAMPLES / f"{name}.json").read_bytes())
    change(sample)
    return json.dumps(sample).encode()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not valid JSON"),
        ("记分".encode("gbk"), "UTF-8"),
        (b'{"rules": "hk", "hands": []}', "not a score sheet's JSON export"),
        (edited(lambda s: s.update(format=FORMAT + 1)), "format"),
        (edited(lambda s: s.update(log=[])), "log[0]"),
        (edited(lambda s: s["log"].append(s["log"][0])), "one start"),
        (
            edited(lambda s: s["log"].extend([{"op": "rules", "table": {}}] * 200)),
            "at most 200 times",
        ),
        (edited(lambda s: s["log"][0]["names"].pop()), "log[0]: Give one name"),
        (edited(lambda s: s["log"][1].update(op="undo")), "log[1]: There is nothing to undo"),
        (edited(lambda s: s["log"][1].update(op="remove", row=9)), "log[1]: That entry"),
        (edited(lambda s: s["log"][1].update(entry={"events": []})), "exactly one of these keys"),
        (edited(lambda s: s["log"][1].update(entry={"false_win": 7})), "no player 7"),
        (edited(lambda s: s["log"][1].update(at="yesterday")), "log[1].at"),
        (edited(lambda s: s["log"][2].update(id="1"), "format-2-hk"), "an id of its own"),
        (edited(lambda s: s["log"][1].update(game="x"), "format-2-hk"), "That game"),
        (edited(lambda s: s["log"][1].update(players=[0, 0]), "format-2-hk"), "one name for each"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_import_names_its_cause_and_stores_nothing(phone, content, cause):
    ann = phone()
    assert ann.upload(content) == 400
    assert cause in ann.text
    assert not Record.objects.exists()


def test_too_large_an_import_is_refused(phone):
    ann = phone()
    assert ann.upload(b" " * 15_000_000) == 413
    assert "at most 15 MB" in ann.text


def leaves(value):
    for key, each in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(each, dict | list) and key != "table":
            yield from leaves(each)


@settings(max_examples=30, suppress_health_check=list(HealthCheck))
@given(st.data())
def test_a_damaged_export_is_refused_or_opens(phone, monkeypatch, data):
    monkeypatch.setattr(limits, "SHEETS_PER_MINUTE", 10_000)
    paths = sorted(set(SAMPLES.glob("*.json")) - set(SAMPLES.glob("*random*")))
    sample = json.loads(data.draw(st.sampled_from(paths)).read_bytes())
    places = list(leaves(sample))
    holder, key = places[data.draw(st.integers(0, len(places) - 1))]
    holder[key] = data.draw(st.sampled_from([None, 0, 3, 7, [], [9], {}, "x", "redo", "\ud800"]))
    ann = phone()
    if ann.upload(json.dumps(sample).encode()) != 400:
        assert {ann.open(row=row).response.status_code for row in ann.night.lines} == {200}
        assert ann.file("csv")


def test_csv_opens_rightly_in_a_spreadsheet(start):
    names = ["=1+1", "阿明", "＠SUM(A1)", "-a;=b"]
    ann = start("hk", names=names, unit="0.25").win(0, 1, "faan=3").win(3, None, "faan=3")
    content = ann.file("csv")
    assert content.startswith(b"\xef\xbb\xbf")
    header, first, second, *_, total = csv.reader(content.decode("utf-8-sig").splitlines())
    assert header[4:8] == ["'=1+1: change", "阿明: change", "'＠SUM(A1): change", "'-a;=b: change"]
    assert first[:3] == ["1", "East 1", "'=1+1 wins off 阿明: 3 faan"]
    assert second[4:] == ["-1", "-1", "-1", "3", "1", "-3", "-1", "3"]
    assert total[8:] == ["1", "-3", "-1", "3"]


def test_a_sheet_from_a_later_release_is_not_misread(start):
    ann = start("hk")
    Record.objects.update(format=FORMAT + 1)
    assert "cannot read" in ann.open().text
