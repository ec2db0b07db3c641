"""A database that is locked, paused or restarted, and uploads that never end."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.error import HTTPError

import psutil
import psycopg
import pytest

from benchmarks.server import running_site
from tests.server.helpers import Visitor, answer, sending, status_of, until

CLOSE_OTHER_CONNECTIONS = """
    SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
    WHERE backend_type = 'client backend' AND pid != pg_backend_pid()
"""


def test_a_stalled_upload_is_answered_at_its_deadline(data_dir):
    with running_site(data_dir, UPLOAD_TIMEOUT="0.2") as site:
        for kind in ("application/json", "multipart/form-data; boundary=x"):
            headers = ["Content-Length: 9", f"Content-Type: {kind}"]
            with sending(site, "POST /zh-hant/sheet/", *headers, body=b"{") as wire:
                assert answer(wire)[0] == 408


def test_a_held_sqlite_lock_stops_only_saving(data_dir):
    with running_site(data_dir, DATABASE_TIMEOUT="1") as site, ThreadPoolExecutor(12) as phones:
        visitor = Visitor(site.url)
        sheet = visitor.start()
        with closing(sqlite3.connect(data_dir / "sheets.sqlite3")) as other:
            other.execute("BEGIN IMMEDIATE")
            saves = [phones.submit(Visitor(site.url).record, sheet, 88) for _ in range(12)]
            assert {status_of(site.url + path) for path in ("/en/", "/healthz", sheet)} == {200}
            assert {save.exception().code for save in saves} == {503}
            with pytest.raises(HTTPError, match="503") as unready:
                visitor.read("/readyz")
            assert unready.value.headers["Retry-After"]
        assert status_of(f"{site.url}/readyz") == 200


def test_postgresql_paused_and_then_closing_its_connections(data_dir, postgresql):
    with (
        running_site(data_dir, DATABASE_URL=postgresql, DATABASE_TIMEOUT="1") as site,
        psycopg.connect(postgresql, autocommit=True) as own,
        ThreadPoolExecutor(12) as phones,
    ):
        urls = [f"{site.url}/en/sheet/{'0' * 32}/", f"{site.url}/readyz"] * 6
        until(lambda: set(phones.map(status_of, urls)) == {404, 200})

        server = psutil.Process(own.info.backend_pid).parent()
        processes = [server, *server.children()]
        try:
            for process in processes:
                process.suspend()
            statuses = phones.map(status_of, urls)
            assert {status_of(site.url + path) for path in ("/en/", "/healthz")} == {200}
            assert set(statuses) == {503}
        finally:
            for process in processes:
                process.resume()
        until(lambda: set(phones.map(status_of, urls)) == {404, 200})

        assert own.execute(CLOSE_OTHER_CONNECTIONS).fetchall()
        assert set(map(status_of, urls)) == {404, 200}
