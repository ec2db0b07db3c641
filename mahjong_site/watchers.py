"""Pages that wait for news, held on the event loop.

One thread asks the database what has changed, however many pages wait. That is how a change
made by another worker or machine arrives, on SQLite and PostgreSQL alike.
"""

import asyncio
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice

from django.db import Error, connection

from calculator.push import topics
from calculator.push.topics import Versions

HOLD_SECONDS = 25  # as in static/push/watch.js, and under the timeouts of proxies
CHECK_SECONDS = 0.05
RETRY_SECONDS = 1
MOST_NAMES_IN_A_QUERY = 900


@dataclass(eq=False)
class Watcher:
    known: dict[str, int]
    news: asyncio.Future[Versions]

    def release(self, news: Versions) -> None:
        if not self.news.done():
            self.news.set_result(news)


def _changes(since: int | None, also: list[str]) -> tuple[int, Versions]:
    try:
        return topics.changes(since, also)
    except Error:
        connection.close()  # the next check reconnects
        raise


class Watchers:
    def __init__(self) -> None:
        self.count = 0
        self._by_topic: dict[str, set[Watcher]] = defaultdict(set)
        # Topics with a new watcher, who may already be behind.
        self._unchecked: set[str] = set()
        self._tick: int | None = None
        self._thread = ThreadPoolExecutor(1)

    async def wait(self, known: dict[str, int]) -> Versions:
        """The news, which is empty if there was none in time."""
        loop = asyncio.get_running_loop()
        watcher = Watcher(known, loop.create_future())
        # On a whole second, since answering many together costs far less than one at a time.
        timer = loop.call_at(int(loop.time()) + HOLD_SECONDS, watcher.release, {})
        self.count += 1
        self._unchecked.update(known)
        for topic in known:
            self._by_topic[topic].add(watcher)
        try:
            return await watcher.news
        finally:
            timer.cancel()
            self.count -= 1
            for topic in known:
                self._by_topic[topic].remove(watcher)
                if not self._by_topic[topic]:
                    del self._by_topic[topic]
                    self._unchecked.discard(topic)

    def release_all(self) -> None:
        for watchers in self._by_topic.values():
            for watcher in watchers:
                watcher.release({})

    async def run(self) -> None:
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            if self.count:
                await self._check()
            else:
                self._tick = None

    async def _check(self) -> None:
        also = list(islice(self._unchecked, MOST_NAMES_IN_A_QUERY))
        self._unchecked.difference_update(also)
        try:
            self._tick, latest = await asyncio.wrap_future(
                self._thread.submit(_changes, self._tick, also)
            )
        except Error:  # the pages' own requests report an outage
            self._unchecked.update(also)
            await asyncio.sleep(RETRY_SECONDS)
            return
        for topic in latest:
            for watcher in self._by_topic.get(topic, ()):
                if news := topics.news(watcher.known, latest):
                    watcher.release(news)
