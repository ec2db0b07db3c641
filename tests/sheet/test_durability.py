"""Real servers on both databases: many writers, a kill in mid-write, and the shared rate limit."""

import json
import os
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import pytest

from benchmarks.server import running_site
from calculator.sheet import keys, limits
from tools import postgres

WRITERS, HANDS_EACH = 20, 2
KILL_AFTER = 15  # while every writer still has a hand to send


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    if request.param == "sqlite":
        yield {}
    else:
        with postgres.cluster(postgres.binaries() or pytest.skip(postgres.MISSING)) as url:
            yield {"DATABASE_URL": url}


def post(url, **fields):
    body, headers = urlencode(fields).encode(), {"Outbox": "server"}
    try:
        response = urlopen(Request(url, body, headers), timeout=60)
    except HTTPError as refusal:
        response = refusal
    with response:
        return response.status, response.read().decode(), response.url


class Table:
    """Each hand has a value of its own, by which it is known in the log."""

    def __init__(self, url):
        self.path = post(f"{url}/en/sheet/", table="rules=taiwan&rounds=0")[2].removeprefix(url)
        self.ids = {tai: keys.new_key() for tai in range(WRITERS * HANDS_EACH)}
        self.acknowledged = set()
        self.under_way = threading.Event()

    def write(self, url, writer):
        for tai in range(writer, len(self.ids), WRITERS):
            hand = {"winner": 1, "from": 2, "usual": "other", "tai": tai, "id": self.ids[tai]}
            assert post(url + self.path, action="save", answer="another", **hand)[0] == 200
            self.acknowledged.add(tai)
            if len(self.acknowledged) >= KILL_AFTER:
                self.under_way.set()

    def stored(self, url):
        with urlopen(f"{url}{self.path}sheet.json") as export:
            return Counter(each["entry"]["wins"][0]["tai"] for each in json.load(export)["log"][1:])


def test_no_acknowledged_hand_is_lost_or_doubled(database, tmp_path):
    with (
        running_site(tmp_path, WORKERS="2", **database) as site,
        ThreadPoolExecutor(WRITERS) as pool,
    ):
        table = Table(site.url)
        writers = [pool.submit(table.write, site.url, writer) for writer in range(WRITERS)]
        table.under_way.wait(120)
        os.killpg(site.process.pid, signal.SIGKILL)
        for writer in writers:
            with suppress(OSError, HTTPException):
                writer.result()
    assert KILL_AFTER <= len(table.acknowledged) < len(table.ids)

    with (
        running_site(tmp_path, WORKERS="2", **database) as site,
        ThreadPoolExecutor(WRITERS) as pool,
    ):
        survived = table.stored(site.url)
        assert table.acknowledged <= survived.keys()
        assert set(survived.values()) == {1}
        # Everyone sends everything again, acknowledged or not.
        list(pool.map(table.write, [site.url] * WRITERS, range(WRITERS)))
        assert table.stored(site.url) == Counter(table.ids.keys())


def test_the_rate_limit_holds_across_processes(database, tmp_path):
    def start(url):
        return int(time.time()) // 60, post(f"{url}/en/sheet/")[0], int(time.time()) // 60

    most = limits.SHEETS_PER_MINUTE
    with running_site(tmp_path, WORKERS="2", **database) as site, ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(start, [site.url] * (2 * most + 1)))
    minutes = answers[-1][2] - answers[0][0] + 1
    statuses = Counter(status for _, status, _ in answers)
    assert statuses.keys() <= {200, 429}
    assert most <= statuses[200] <= most * minutes
