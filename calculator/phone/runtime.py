"""The app inside Pyodide. static/phone/worker/runtime.js calls these functions."""

import gc
import io
import json
import random
from urllib.parse import unquote, urlsplit

from django.apps import apps
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connection

_handler = get_wsgi_application()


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
    response = _handler.get_response(_handler.request_class(environ))
    return response.status_code, json.dumps(list(response.items())), response.getvalue()


def prepare() -> None:
    """Run once for each release, before the memory is saved, so that no start pays for this.

    A bundle that cannot answer fails here, and the phone keeps the release that it has.
    """
    with connection.schema_editor() as editor:
        for model in apps.get_models():
            editor.create_model(model)
    pages = ["", "hand/?rules=riichi&hand=123m456p789s11122z", "sheet/", "settle/", "drills/"]
    for language, _name in settings.LANGUAGES:
        for page in (*pages, "guides/riichi/"):
            status, _headers, _content = respond("GET", f"http://phone/{language}/{page}", "[]", "")
            if status != 200:
                raise RuntimeError(f"/{language}/{page} answered {status}")
    gc.collect()
    gc.freeze()  # or each full collection would walk all that has been loaded


def resume() -> None:
    """Every start has the same saved memory, and would otherwise deal the same drills."""
    random.seed()
