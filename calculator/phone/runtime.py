"""The app inside Pyodide. static/phone/worker/runtime.js calls these functions."""

import gc
import io
import json
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit

if TYPE_CHECKING:
    from django.core.handlers.wsgi import WSGIHandler

# In the order that they need each other, so that no one import takes long.
_DJANGO = (
    "asyncio",
    "django.http",
    "django.urls",
    "django.forms",
    "django.template",
    "django.db.models",
)


def start() -> Iterator[str]:
    """Load the app in short steps. Between them, the worker passes on the server's answers."""
    for module in _DJANGO:
        yield import_module(module).__name__
    import_module("django").setup(set_prefix=False)
    yield "settings"
    for place in ("pay", "hand", "sheet", "endgame", "guides", "drills"):
        yield import_module(f"calculator.{place}.urls").__name__
    _handler()
    gc.freeze()  # or each full collection would walk all that has been loaded


@cache
def _handler() -> "WSGIHandler":
    from django.core.handlers.wsgi import WSGIHandler

    return WSGIHandler()


def respond(method: str, url: str, headers: str, body: str) -> tuple[int, str, bytes]:
    """The status, headers and content that the server would send. Headers travel as JSON."""
    parts, content = urlsplit(url), body.encode()
    sent = {name.upper().replace("-", "_"): text for name, text in json.loads(headers)}
    environ = {
        **{f"HTTP_{name}": text for name, text in sent.items()},
        "REQUEST_METHOD": method,
        "PATH_INFO": unquote(parts.path, "latin-1"),
        "QUERY_STRING": parts.query,
        "HTTP_HOST": parts.netloc,
        "CONTENT_TYPE": sent.get("CONTENT_TYPE", ""),
        "CONTENT_LENGTH": str(len(content)),
        "wsgi.url_scheme": parts.scheme,
        "wsgi.input": io.BytesIO(content),
    }
    handler = _handler()
    response = handler.get_response(handler.request_class(environ))
    return response.status_code, json.dumps(list(response.items())), response.getvalue()
