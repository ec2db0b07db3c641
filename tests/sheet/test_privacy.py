"""Links, limits and the rate of new sheets."""

import logging

import pytest
from django.core import serializers
from django.test import Client

from calculator.models import Log, Record
from calculator.sheet import keys, limits, sheets, throttle
from calculator.sheet.pages import watch_path

SCRIPT = "<script>\"&'</script>"


def test_a_watcher_cannot_write_or_find_the_writing_link(start, phone):
    ann = start("hk").win(0, 1, "faan=3")
    fan = phone(watch_path(ann.links))
    assert "+8" in fan.text
    seen = [
        fan.page,
        fan.open(row=ann.row()).page,
        fan.file("json").decode(),
        fan.file("csv").decode(),
    ]
    assert not any(ann.links.writing in each or "entry-form" in each for each in seen)
    assert ann.client.post(fan.path, ann.form("undoing")).status_code == 405
    assert fan.client.get(fan.path.replace("watch/", "")).status_code == 404
    assert (
        fan.client.get(f"{fan.path}qr.svg").content != fan.client.get(f"{ann.path}qr.svg").content
    )


def test_the_database_holds_neither_link(start):
    links = start("hk").win(0, 1, "faan=3").links
    dump = serializers.serialize("json", [*Log.objects.all(), *Record.objects.all()])
    assert links.locator in dump
    assert links.writing not in dump
    assert links.watching not in dump


@pytest.mark.parametrize("below", ["", "?kind=draw", "sheet.csv", "sheet.json", "qr.svg", "rules/"])
def test_nothing_is_cached_indexed_framed_or_referred(start, below):
    ann = start("hk")
    response = ann.client.get(ann.path + below)
    assert response.status_code == 200
    assert response["Cache-Control"] == "private, no-store"
    assert "noindex" in response["X-Robots-Tag"]
    assert response["X-Frame-Options"] == "DENY"
    assert response["Referrer-Policy"] == "strict-origin"
    assert b"canonical" not in response.content


def test_a_failure_is_logged_without_the_link(start, monkeypatch, caplog):
    ann = start("hk")

    def fail(locator):
        raise RuntimeError(ann.path)

    monkeypatch.setattr(sheets, "load", fail)
    assert Client(raise_request_exception=False).get(ann.path).status_code == 500
    (console,) = logging.getLogger("django").handlers
    logged = "".join(map(console.format, caplog.records))
    assert "RuntimeError: /en/sheet/…/" in logged
    assert ann.links.writing not in logged


def test_replacing_the_links_twice_locks_nobody_out(start, phone):
    ann = start("hk").win(0, 1, "faan=3")
    old, old_watch, moved = ann.path, watch_path(ann.links), f"?moved={keys.new_key()}"
    assert phone(old + moved).response.status_code == 200
    ann.send({"action": "replace_links"}, moved)
    new, ann.path = ann.path, old
    ann.send({"action": "replace_links"}, moved)
    assert ann.path == new != old
    assert ann.scores == [8, -8, 0, 0]
    assert phone(old + moved).response["Location"] == f"{new}#invite"
    assert [phone(path).response.status_code for path in (old, old_watch)] == [404, 404]
    ann.path = old
    assert ann.send({"action": "replace_links"}, f"?moved={keys.new_key()}") == 404


def test_deleting_takes_one_sheet_and_its_records(start):
    ann, bob = start("hk").win(0, 1, "faan=3"), start("mcr")
    path = ann.path
    assert ann.open(action="delete").scores == [8, -8, 0, 0]
    ann.send(ann.form("delete"))
    assert ann.client.get(path).status_code == 404
    assert [record.log.locator for record in Record.objects.all()] == [bob.links.locator]


def test_a_sheet_needs_and_sets_no_cookie(start):
    ann = start("hk").win(0, 1, "faan=3")
    assert (ann.scores, dict(ann.client.cookies)) == ([8, -8, 0, 0], {})


@pytest.mark.parametrize("language", ["/en", ""])
def test_the_redirect_of_a_link_cut_short_is_not_stored(start, language):
    ann = start("hk")
    response = ann.client.get(language + ann.path.removeprefix("/en").rstrip("/"))
    assert "no-store" in response["Cache-Control"]


def test_names_stay_text(start):
    ann = start("riichi", names=[SCRIPT, "{0}", "%s", "D"]).win(0, 1, "han=5")
    pages = [ann.page, ann.open(row=ann.row()).page, ann.open().do(kind="stop").page]
    assert [page.count("\"&'") for page in pages] == [0, 0, 0]
    assert f"{SCRIPT} wins off {{0}}" in ann.open(row=ann.row()).text


def test_starting_twice_makes_one_sheet(phone):
    ann = phone()
    request = ann.form("start", table="rules=hk")
    for _ in range(2):
        ann.path = "/en/sheet/"
        ann.send(request)
    assert Log.objects.count() == 1


def test_a_refused_start_keeps_the_names_and_rules(phone):
    ann = phone()
    assert ann.post("start", table="rules=hk&unit=x", name0="Ann") == 400
    assert 'name="name0" value="Ann"' in ann.page
    assert 'name="unit" value="x"' in ann.page


@pytest.mark.parametrize("limit", ["ENTRIES", "RECORDS", "LOG_BYTES"])
def test_a_full_sheet_refuses_a_hand_and_loses_nothing(start, monkeypatch, limit):
    ann = start("hk").win(0, 1, "faan=3")
    monkeypatch.setattr(limits, limit, {"ENTRIES": 1, "RECORDS": 2, "LOG_BYTES": 100}[limit])
    assert ann.post(winner=2, from_=1, usual="faan=4") == 400
    assert "at most" in ann.text or "is full" in ann.text
    assert ann.scores == [8, -8, 0, 0]


@pytest.mark.parametrize(("proxies", "third"), [(0, 429), (1, 303)])
def test_a_forwarded_address_counts_only_behind_a_proxy(db, settings, monkeypatch, proxies, third):
    settings.PROXY_COUNT = proxies
    monkeypatch.setattr(limits, "SHEETS_PER_MINUTE", 2)
    monkeypatch.setattr(throttle, "time", lambda: 0)

    def post(forwarded):
        return Client().post("/en/sheet/", headers={"X-Forwarded-For": forwarded}).status_code

    assert [post("192.0.2.1"), post("192.0.2.1"), post("192.0.2.2")] == [303, 303, third]
    assert post("192.0.2.3, 192.0.2.1") == 429
    monkeypatch.setattr(throttle, "time", lambda: 60)
    assert post("192.0.2.1") == 303


def test_one_ipv6_network_is_one_address(rf):
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::ffff:192.0.2.1", "192.0.2.1"]
    assert len({throttle.client_address(rf.get("/", REMOTE_ADDR=a)) for a in addresses}) == 3
