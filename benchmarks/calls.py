"""Requests through the whole Django stack, middleware included, in this process."""

import io
from collections.abc import Callable
from typing import Any

from mahjong_site.worker import application


def request(url: str, body: bytes = b"", **headers: str) -> Callable[[], bytes]:
    """As a browser sends it, so the response is compressed. An error stops the benchmark."""
    path, _, query = url.partition("?")
    environ = {
        "REQUEST_METHOD": "POST" if body else "GET",
        "PATH_INFO": path,
        "QUERY_STRING": query,
        "CONTENT_TYPE": "application/json" if body else "",
        "CONTENT_LENGTH": str(len(body)),
        "HTTP_HOST": "localhost",
        "HTTP_ACCEPT_ENCODING": "gzip",
        "wsgi.url_scheme": "http",
        **headers,
    }

    def start_response(status: str, *_headers: object) -> Any:
        if not status.startswith("2"):
            raise RuntimeError(f"{status} for {url} {body[:200]!r}")

    def call() -> bytes:
        response: Any = application({**environ, "wsgi.input": io.BytesIO(body)}, start_response)
        content = b"".join(response)
        response.close()
        return content

    return call
