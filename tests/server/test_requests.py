"""The production server, when a client sends too much, too little or too slowly."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from io import BytesIO
from urllib.request import Request, urlopen

import pytest

from mahjong_site import uploads
from tests.server.helpers import answer, sending, status_of

GAME = b'{"rules": "mcr"}'
LENGTH = f"Content-Length: {len(GAME)}"


def posting(site, *headers, body=b""):
    return sending(site, "POST /api/v1/game?lang=zh-hant", *headers, body=body)


def test_the_database_lies_in_a_data_directory_of_any_name(site, site_dir):
    assert (site_dir / "sheets.sqlite3").exists()


@pytest.mark.parametrize(("size", "status"), [(2_500_000, 200), (2_500_001, 413)])
def test_a_body_is_read_up_to_the_limit(site, size, status):
    body = GAME.ljust(size) if status == 200 else b""
    with posting(site, f"Content-Length: {size}", body=body) as wire:
        assert answer(wire)[0] == status


def test_a_chunked_body_is_asked_for_its_length(site):
    chunks = b"%x\r\n%b\r\n0\r\n\r\n" % (len(GAME), GAME)
    with posting(site, "Transfer-Encoding: chunked", body=chunks) as wire:
        assert answer(wire)[0] == 411


def test_too_large_a_body_is_refused_before_it_is_sent(site):
    with posting(site, f"Content-Length: {10**12}") as wire:
        status, error = answer(wire)
    assert (status, error["errors"]["request"][0]["message"]) == (413, "內容太大：最多 2.5 MB。")


@pytest.mark.parametrize("stated", ["charset=hex", "charset=utf-16", "charset=idna", "a*=zz''%ff"])
def test_a_bodys_charset_leaves_the_url_alone(site, stated):
    with posting(
        site, "Content-Length: 2", f"Content-Type: text/plain; {stated}", body=b"[]"
    ) as wire:
        status, error = answer(wire)
    assert (status, error["errors"]["body"][0]["code"]) == (400, "invalid")


def test_a_query_may_hold_unescaped_chinese(site):
    with sending(site, "GET /api/v1/pay?rules=mcr&points=１６") as wire:
        assert answer(wire)[1]["total"] == 16 + 3 * 8


def test_64_stalled_uploads_stop_nobody_and_may_still_finish(site):
    with ExitStack() as wires:
        stalled = [wires.enter_context(posting(site, LENGTH, body=GAME[:1])) for _ in range(64)]
        assert {status_of(site.url + path) for path in ("/healthz", "/en/", "/readyz")} == {200}
        for wire in stalled:
            wire.sendall(GAME[1:])
        assert {answer(wire)[0] for wire in stalled} == {200}


def test_a_file_is_served_whole_and_in_ranges(site):
    with urlopen(f"{site.url}/en/") as page:
        url = site.url + re.search(r'/static/[^"]+\.css', page.read().decode())[0]
    with urlopen(url) as whole, urlopen(Request(url, headers={"Range": "bytes=5-24"})) as part:
        content = whole.read()
        assert len(content) == int(whole.headers["Content-Length"])
        assert (part.status, part.read()) == (206, content[5:25])


def test_a_body_that_was_cut_short_is_not_acted_on(client):
    cut = {"CONTENT_LENGTH": str(len(GAME) + 1), "wsgi.input": BytesIO(GAME)}
    assert client.post("/api/v1/game", GAME, "application/json", **cut).status_code == 408


def collected(length, chunk, pause):
    """What becomes of an upload that sends `chunk` again and again."""

    async def receive():
        await asyncio.sleep(pause)
        return {"type": "http.request", "body": chunk, "more_body": True}

    async def collect():
        collector = uploads.Uploads()
        with collector.room() as body:
            await collector.collect(receive, body, length)

    # In a thread of its own, since a browser test leaves an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        error = thread.submit(asyncio.run, collect()).exception()
    return error.fault if error else "whole"


def test_an_upload_that_trickles_is_given_up(settings):
    settings.UPLOAD_TIMEOUT = 0.1
    assert collected(1000, b"x", pause=0.02) == "incomplete"


def test_large_uploads_share_a_limit_of_memory_that_saves_are_outside(monkeypatch):
    monkeypatch.setattr(uploads, "MOST_BYTES_HELD", 1000)
    assert collected(50_000, b"x" * 10_000, pause=0) == "whole"
    assert collected(500_000, b"x" * 10_000, pause=0) == "unavailable"


@pytest.mark.parametrize("path", ["/en/sheet/{}", "/sheet/{}/", "/zh-tw/sheet/watch/{}"])
def test_a_redirect_that_mends_a_link_is_not_stored(client, path):
    response = client.get(path.format("a1" * 16))
    assert response.status_code in (301, 302)
    assert "no-store" in response["Cache-Control"]
