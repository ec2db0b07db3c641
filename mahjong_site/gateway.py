"""The ASGI application in front of Django. Whatever may take long waits here, on the event loop.

Django runs on three pools of threads, so a stuck database cannot stop the calculators, and
a held write lock cannot stop anyone reading a sheet.
"""

import asyncio
import json
import re
from collections.abc import Iterable
from io import BufferedReader
from string import punctuation
from typing import IO, Any, cast
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment
from wsgiref.util import FileWrapper

from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import HTTPScope, Receive, ReceiveEvent, Send, SendEvent
from a2wsgi.wsgi_typing import WSGIApp
from django.conf import settings

from calculator.push import topics
from calculator.web import bodies
from mahjong_site.uploads import UploadError, Uploads
from mahjong_site.watchers import Watchers

THREADS_IN_A_POOL = 4
USES_DATABASE = re.compile(r"/[^/]+/(sheet|club)/|/push$|/readyz$")
IMPORT_BYTES_A_SECOND = 100_000  # the least that Django gets through, so an import has longer
_PUSH_HEADERS = [(b"content-type", b"application/json"), (b"cache-control", b"no-store")]


class Pool:
    """Threads that take a whole body and give a whole response, and so never wait for a phone."""

    def __init__(self, django: WSGIApplication) -> None:
        self._django = django
        self._adapter = WSGIMiddleware(cast(WSGIApp, self._wsgi), THREADS_IN_A_POOL, 0)

    def _wsgi(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        state = environ["asgi.scope"]["state"]

        def leave_file_to_server(file: IO[bytes], _block_size: int) -> Iterable[bytes]:
            if not isinstance(file, BufferedReader):  # a range of a file
                return FileWrapper(file, 2**20)
            state["file"] = file.name
            file.close()
            return []

        environ |= {"wsgi.file_wrapper": leave_file_to_server, bodies.FAULT: state["fault"]}
        return self._django(environ, start_response)

    async def respond(
        self, scope: HTTPScope, body: bytes = b"", fault: bodies.Fault | None = None
    ) -> list[SendEvent]:
        state: dict[str, Any] = {"fault": fault}
        events: list[Any] = []

        async def receive() -> ReceiveEvent:
            return {"type": "http.request", "body": body, "more_body": False}

        async def send(event: SendEvent) -> None:
            events.append(event)

        await self._adapter({**scope, "state": state}, receive, send)
        start, *chunks = events
        last: Any = (
            {"type": "http.response.pathsend", "path": state["file"]}
            if "file" in state
            else {"type": "http.response.body", "body": b"".join(each["body"] for each in chunks)}
        )
        return [start, last]


class Gateway:
    def __init__(self, django: WSGIApplication, most_watchers: int) -> None:
        self._calculators, self._readers, self._writers = Pool(django), Pool(django), Pool(django)
        self._uploads = Uploads()
        self.watchers = Watchers()
        self._most_watchers = most_watchers

    def stop_waiting(self) -> None:
        """The server stops only when every request has been answered."""
        self._most_watchers = 0
        self.watchers.release_all()
        self._uploads.abandon_all()

    async def __call__(self, scope: HTTPScope, receive: Receive, send: Send) -> None:
        # The adapter takes only ASCII queries, and would read "X_Y" as a proxy's header "X-Y".
        query = quote(scope["query_string"], safe=punctuation)
        scope["query_string"] = query.encode()
        scope["headers"] = [header for header in scope["headers"] if b"_" not in header[0]]

        may_wait = scope["path"] == "/push" and query.endswith("&wait=1")
        # Past the limit a watcher is answered at once, and its page falls back to polling.
        has_room = self.watchers.count < self._most_watchers
        if may_wait and has_room and (known := topics.read_query(query)):
            events = await self._watch(known)
        else:
            events = await self._respond(scope, receive)
        for event in events:
            await send(event)

    async def _watch(self, known: dict[str, int]) -> list[SendEvent]:
        news = await self.watchers.wait(known)
        status, body = (200, json.dumps(news).encode()) if news else (204, b"")
        return [
            {"type": "http.response.start", "status": status, "headers": _PUSH_HEADERS},
            {"type": "http.response.body", "body": body},
        ]

    async def _respond(self, scope: HTTPScope, receive: Receive) -> list[SendEvent]:
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        length = bodies.stated_length(headers.get(b"content-length", ""))
        if scope["method"] != "POST":
            length = 0
        elif length > bodies.size_limit(headers.get(b"content-type", "")):
            return await self._calculators.respond(scope, fault="too_large")
        with self._uploads.room() as body:
            try:
                await self._uploads.collect(receive, body, length)
                return await self._run(scope, bytes(body))
            except UploadError as error:
                return await self._calculators.respond(scope, fault=error.fault)

    async def _run(self, scope: HTTPScope, body: bytes) -> list[SendEvent]:
        if not USES_DATABASE.match(scope["path"]):
            return await self._calculators.respond(scope, body)
        writes = scope["method"] == "POST" or scope["path"] == "/readyz"
        # A paused PostgreSQL never answers, and no timeout of its own can tell us so.
        seconds = 2 * settings.DATABASE_TIMEOUT + len(body) / IMPORT_BYTES_A_SECOND
        try:
            async with asyncio.timeout(seconds):
                return await (self._writers if writes else self._readers).respond(scope, body)
        except TimeoutError:
            return await self._calculators.respond(scope, fault="unavailable")
