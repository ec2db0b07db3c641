"""Request bodies, collected on the event loop so that a stalled one holds no thread."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from a2wsgi.asgi_typing import Receive
from django.conf import settings

from calculator.web.bodies import Fault

SLOWEST_BYTES_A_SECOND = 2_000
SMALL_BODY = 100_000  # any Save; these are accepted however many large ones are arriving
MOST_BYTES_HELD = 200_000_000


class UploadError(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class Uploads:
    def __init__(self) -> None:
        self._bytes_held = 0
        self._deadlines: set[asyncio.Timeout] = set()

    @contextmanager
    def room(self) -> Iterator[bytearray]:
        """A buffer for `collect`, which counts against the memory limit until the block ends."""
        body = bytearray()
        try:
            yield body
        finally:
            self._bytes_held -= len(body)

    async def collect(self, receive: Receive, body: bytearray, length: int) -> None:
        """Gives up on a body that pauses for too long, or that only trickles in."""
        now = asyncio.get_running_loop().time
        began = now()
        while len(body) < length:
            due = min(now(), began + len(body) / SLOWEST_BYTES_A_SECOND)
            chunk = await self._next_chunk(receive, due + settings.UPLOAD_TIMEOUT)
            body += chunk
            self._bytes_held += len(chunk)
            if len(body) > SMALL_BODY and self._bytes_held > MOST_BYTES_HELD:
                raise UploadError("unavailable")

    async def _next_chunk(self, receive: Receive, due: float) -> bytes:
        deadline = asyncio.timeout_at(due)
        self._deadlines.add(deadline)
        try:
            async with deadline:
                message = await receive()
        except TimeoutError:
            raise UploadError("incomplete") from None
        finally:
            self._deadlines.remove(deadline)
        if message["type"] != "http.request" or not (message["body"] or message.get("more_body")):
            raise UploadError("incomplete")
        return message["body"]

    def abandon_all(self) -> None:
        for deadline in self._deadlines:
            if not deadline.expired():
                deadline.reschedule(0)
