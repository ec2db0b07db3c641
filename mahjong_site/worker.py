"""The WSGI application, warmed up so that a worker's first requests are as quick as the rest."""

import gc
from typing import Any
from wsgiref.util import setup_testing_defaults

from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.urls import resolve, reverse
from django.utils import translation

from mahjong_site.wsgi import application

__all__ = ["application"]


def _render(path: str, query: str) -> None:
    environ: dict[str, Any] = {"PATH_INFO": path, "QUERY_STRING": query}
    setup_testing_defaults(environ)
    resolve(path).func(WSGIRequest(environ))


def _warm_up() -> None:
    """Imports every view, loads the catalogues and compiles the calculators' templates."""
    from calculator import registry

    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            for place in ("pay", "hand"):
                _render(reverse(place), "")
    for place in ("sheet", "drills"):
        registry.parts(place, object)


_warm_up()
gc.freeze()  # or each full collection would walk all that has been loaded
