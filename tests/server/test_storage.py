"""The quota, the floor of free disk, pruning, and what a deletion leaves behind."""

import shutil
from datetime import date, timedelta
from types import SimpleNamespace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from calculator.models import Allowance, Log, Record
from calculator.sheet import keys, quota, throttle
from tests.server.helpers import Visitor, answer, place_in, sending

HAND = {"action": "save", "winner": 1, "from": 2, "usual": "other", "answer": "another"}


def change(client, path, address="192.0.2.1", **fields):
    fields = {"id": keys.new_key()} | fields
    return client.post(path, fields, headers={"Outbox": "server"}, REMOTE_ADDR=address).json()


def start(client):
    path = f"/en/sheet/{keys.new_key()}/"
    assert change(client, path, action="start", table="rules=mcr")["outcome"] == "saved"
    return path


def record(client, path, **fields):
    return change(client, path, **HAND, **place_in(client.get(path).text), points=8, **fields)


def test_what_is_stored_is_what_is_charged(db, client):
    sheet = start(client)
    for _ in range(2):
        assert record(client, sheet, id="a" * 32)["outcome"] == "saved"
    export = SimpleUploadedFile("sheet.json", client.get(f"{sheet}sheet.json").content)
    fields = {"action": "import", "token": keys.new_key(), "export": export}
    assert client.post("/en/sheet/", fields, REMOTE_ADDR="192.0.2.1").status_code == 303

    stored = [len(each.body.encode()) + quota.ROW_BYTES for each in Record.objects.all()]
    assert len(stored) == 4
    assert max(Allowance.objects.values_list("used", flat=True)) == sum(stored)


def test_past_its_quota_an_address_waits_for_tomorrow(db, client, settings, monkeypatch):
    monkeypatch.setattr(throttle, "time", lambda: 0)
    sheet = start(client)
    Allowance.objects.update(used=settings.DAILY_QUOTA_MB * 10**6 - 10)
    monkeypatch.setattr(throttle, "time", lambda: 86_399)
    assert record(client, sheet, address="192.0.2.2")["outcome"] == "saved"
    assert "limit of 100 MB for today" in record(client, sheet)["message"]
    assert Record.objects.count() == 2
    monkeypatch.setattr(throttle, "time", lambda: 86_400)
    assert record(client, sheet)["outcome"] == "saved"


def test_on_a_nearly_full_disk_a_sheet_can_be_read_and_deleted(db, client, monkeypatch):
    sheet = start(client)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=199_000_000))
    assert "disk is nearly full" in record(client, sheet)["message"]
    assert client.get(sheet).status_code == 200
    assert change(client, sheet, action="delete")["outcome"] == "saved"


def test_prune_takes_only_unused_sheets_and_those_with_hands_only_when_told(db, client):
    def remaining(*arguments):
        call_command("prune", *arguments)
        return Log.objects.count()

    empty, opened, played = start(client), start(client), start(client)
    record(client, played)
    Log.objects.update(last_used=date.today() - timedelta(31))
    client.get(opened)
    assert remaining("--dry-run") == remaining("--days", "31") == 3
    assert remaining() == 2
    assert client.get(empty).status_code == 404
    with pytest.raises(CommandError, match="--days"):
        remaining("--with-hands")
    assert remaining("--with-hands", "--days", "30") == 1
    assert client.get(opened).status_code == 200


def test_a_deleted_sheet_is_in_no_file_and_its_watchers_are_told(site, site_dir):
    def is_on_disk():
        return any(b"Zebedee" in path.read_bytes() for path in site_dir.glob("sheets.sqlite3*"))

    visitor = Visitor(site.url)
    sheet = visitor.start("Zebedee")
    assert is_on_disk()
    topic = keys.Links.of(sheet.split("/")[-2]).locator
    with sending(site, f"GET /push?{topic}=2&wait=1") as watcher:
        visitor.change(sheet, action="delete")
        assert answer(watcher) == (200, {topic: None})
    assert not is_on_disk()
