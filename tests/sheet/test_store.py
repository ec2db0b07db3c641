import json
from datetime import date

import pytest
from django.http import Http404

from calculator.models import Log, Record
from calculator.sheet import keys, limits, sheets, store
from calculator.sheet.changes import Failed, Saved
from calculator.sheet.errors import SheetError

START = {"table": "rules=hk", "name0": "Ann"}
WIN = {"winner": "0", "from": "1", "usual": "faan=3"}


def locator_of(key):
    return keys.Links.of(key).locator


@pytest.fixture
def locator(db):
    return locator_of(sheets.start(keys.new_key(), START))


def test_starting_is_repeatable_and_never_returns_another_sheet(db):
    key = keys.new_key()
    assert sheets.start(key, START) == key
    sheets.save(locator_of(key), WIN)
    assert sheets.start(key, START | {"waited": "60"}) == key
    others = {sheets.start(key, START | {"name0": "Bob"}) for _ in range(2)}
    assert (len(others - {key}), Log.objects.count()) == (1, 2)


def test_a_change_is_stored_once(locator):
    change = WIN | {"id": keys.new_key()}
    assert all(isinstance(sheets.save(locator, change), Saved) for _ in range(2))
    log = Log.objects.get()
    assert (log.version, log.size) == (2, sum(len(each.body) for each in Record.objects.all()))


def test_a_question_stores_nothing(locator):
    for _ in range(2):
        sheets.save(locator, WIN)
    assert store.version(locator) == 2


def test_replacing_the_links_is_repeatable_under_the_old_link(locator):
    new_key, row = keys.new_key(), Log.objects.get().pk
    for _ in range(2):
        store.replace_links(locator, new_key)
    assert store.find(locator_of(new_key), "sheet").pk == row
    with pytest.raises(Http404):
        store.replace_links(locator, keys.new_key())


def test_new_links_cannot_be_another_sheets(locator):
    with pytest.raises(SheetError):
        store.replace_links(locator, sheets.start(keys.new_key(), START))


def test_a_dumped_log_takes_the_same_changes(locator):
    change = WIN | {"id": keys.new_key(), "phone": "a"}
    sheets.save(locator, change)
    dumped = json.loads(json.dumps(store.dump(store.find(locator, "sheet"))))
    for _ in range(2):
        store.restore("copy", dumped)
        sheets.save("copy", change)
        sheets.save("copy", WIN | {"row": change["id"], "usual": "faan=4"})
        assert (store.version("copy"), sheets.load("copy").total("balances")[0]) == (3, 16)


def test_a_link_opens_only_its_own_kind_of_log(db):
    store.create("locator", "club", [store.Stored(1, "{}")], 100)
    with pytest.raises(Http404):
        sheets.load("locator")


def test_each_commit_is_announced(locator, django_capture_on_commit_callbacks):
    heard, row = [], Log.objects.get().pk

    def listen(log_id, kind, **more):
        heard.append((log_id, kind))

    store.committed.connect(listen)
    with django_capture_on_commit_callbacks(execute=True):
        sheets.save(locator, WIN)
        store.delete(locator)
        assert not heard
    store.committed.disconnect(listen)
    assert heard == [(row, "sheet")] * 2


def test_opening_a_sheet_marks_it_used_and_asking_for_its_hands_does_not(locator):
    Log.objects.update(last_used=date(2020, 1, 1))
    assert not sheets.holds_hand(locator)
    assert Log.objects.get().last_used.year == 2020
    sheets.load(locator)
    assert Log.objects.get().last_used == date.today()
    sheets.save(locator, {"action": "undo", "record": sheets.save(locator, WIN).record.id})
    assert sheets.holds_hand(locator)


def test_a_full_sheet_says_so(locator, monkeypatch):
    monkeypatch.setattr(limits, "LOG_BYTES", Log.objects.get().size + 10)
    outcome = sheets.save(locator, WIN)
    assert (type(outcome), outcome.error.code, store.version(locator)) == (Failed, "full", 1)
