"""One run against one server: idle watchers, then tables at play, then calculators flat out."""

import asyncio
from collections.abc import Awaitable, Sequence
from random import Random
from statistics import median, quantiles
from time import monotonic

import psutil

from benchmarks.load.connection import Connection
from benchmarks.load.tables import Table
from benchmarks.load.traffic import Request
from benchmarks.server import Running
from calculator.sheet import keys
from mahjong_site.watchers import HOLD_SECONDS

IDLE_WATCHERS, STALLED_UPLOADS, BUSY_PHONES = 5_000, 64, 16
TABLES, WATCHERS_AT_A_TABLE = 4, 3  # few enough to leave the server unsaturated
SECONDS_A_HAND = 2.5  # on average, at each table
RESENT = 0.1  # of saves

Row = tuple[str, str, dict[str, bool]]  # a measure, its value, and whether its goals are met


async def _idle_watcher(url: str, delay: float) -> None:
    await asyncio.sleep(delay)
    with Connection(url) as phone:
        query = f"/push?{keys.new_key()}=1&wait=1"
        while True:
            await phone.ask(query, {}, expected=(204,))


async def _stalled_upload(url: str) -> None:
    while True:
        with Connection(url) as phone:
            await phone.ask("/api/v1/game", {"Content-Length": "9"}, "{", expected=(408,))


async def _play(table: Table, hands: int, rng: Random) -> None:
    await table.start()
    async with asyncio.TaskGroup() as watchers:
        for _ in range(WATCHERS_AT_A_TABLE):
            watchers.create_task(table.watch(hands))
        for _ in range(hands):
            await asyncio.sleep(rng.uniform(0, 2 * SECONDS_A_HAND))
            await table.record(twice=rng.random() < RESENT)


async def _calculate(url: str, requests: list[Request], until: float, waits: list[float]) -> None:
    with Connection(url) as phone:
        while requests and (began := monotonic()) < until:
            await phone.ask(*requests.pop())
            waits.append(monotonic() - began)


def _spread(waits: Sequence[float]) -> str:
    return f"{1000 * median(waits):.0f} ms, {1000 * quantiles(waits, n=100)[-1]:.0f} ms"


async def load(site: Running, requests: list[Request], seconds: int) -> list[Row]:
    server = psutil.Process(site.process.pid)
    processes = [server, *server.children(recursive=True)]

    async def cpu_seconds(*work: Awaitable[None], less_each_second: float = 0) -> float:
        def used() -> float:
            spent = sum(each.cpu_times().user + each.cpu_times().system for each in processes)
            return spent - less_each_second * monotonic()

        before = used()
        await asyncio.gather(*work)
        return used() - before

    rng, hands = Random(1), max(1, round(seconds / SECONDS_A_HAND))
    tables = [Table(site.url) for _ in range(TABLES)]
    waits: list[float] = []
    async with asyncio.TaskGroup() as tasks:
        delays = [rng.uniform(0, HOLD_SECONDS) for _ in range(IDLE_WATCHERS)]
        background = [tasks.create_task(_idle_watcher(site.url, delay)) for delay in delays]
        await asyncio.sleep(HOLD_SECONDS)  # all have come; now each renews its request once
        idle = await cpu_seconds(asyncio.sleep(HOLD_SECONDS)) / HOLD_SECONDS

        background += [tasks.create_task(_stalled_upload(site.url)) for _ in range(STALLED_UPLOADS)]
        play = [_play(table, hands, rng) for table in tables]
        per_hand = await cpu_seconds(*play, less_each_second=idle) / (TABLES * hands)
        until = monotonic() + seconds
        busy = [_calculate(site.url, requests, until, waits) for _ in range(BUSY_PHONES)]
        per_request = await cpu_seconds(*busy, less_each_second=idle) / len(waits)
        megabytes = sum(each.memory_info().rss for each in processes) / 1e6
        for task in background:
            task.cancel()

    lost, doubled = map(sum, zip(*[await each.lost_and_doubled() for each in tables], strict=True))
    seen = [wait for table in tables for wait in table.waits]
    # A million visitors make 22 requests each; 20,000 of them watch for two hours, at 5,000
    # tables of 24 hands. A hand's four previews cost about as much again as its save and redraws.
    cpu_a_day = 22e6 * per_request + 20_000 * 7200 * idle / IDLE_WATCHERS + 120_000 * 2 * per_hand
    return [
        ("Idle watchers' share of a core", f"{idle:.1%}", {"under a tenth": idle < 0.1}),
        ("Save to watcher: median, 99%", _spread(seen), {"under 0.2 s": median(seen) < 0.2}),
        ("Hands saved", str(TABLES * hands), {}),
        ("Hands lost, doubled", f"{lost}, {doubled}", {"none": lost == doubled == 0}),
        ("CPU for a hand and four redraws", f"{1000 * per_hand:.0f} ms", {}),
        ("Other requests served, flat out", f"{len(waits):,}", {}),
        ("Their wait: median, 99%", _spread(waits), {"under 1 s": median(waits) < 1}),
        ("CPU for each", f"{1000 * per_request:.1f} ms", {}),
        ("Memory at the end", f"{megabytes:.0f} MB", {}),
        # The busiest hour has 15% of the day, and the cores run at half load.
        ("Cores for a million visitors a day", f"{2 * 0.15 * cpu_a_day / 3600:.1f}", {}),
    ]
