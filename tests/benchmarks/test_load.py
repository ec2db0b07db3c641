"""The load run's bookkeeping, against the production server."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.load.connection import Connection
from benchmarks.load.tables import Table
from benchmarks.server import running_site


def test_a_watcher_sees_each_hand_and_lost_and_doubled_ones_are_counted(tmp_path):
    async def play(url):
        table = Table(url)
        await table.start()
        await asyncio.gather(table.watch(hands=1), table.record(twice=True))
        assert len(table.waits) == 1
        assert await table.lost_and_doubled() == (0, 0)

        table.sent_at.clear()  # so the same hand is sent under a new id
        await table.record(twice=False)
        table.sent_at.append(0)  # a hand that the server never got
        assert await table.lost_and_doubled() == (1, 1)
        with Connection(url) as phone, pytest.raises(RuntimeError, match="404"):
            await phone.ask("/en/nowhere/", {})

    # In a thread of its own, since a browser test leaves an event loop running in this one.
    with running_site(tmp_path) as site, ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, play(site.url)).result()
