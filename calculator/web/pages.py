"""A whole page: its head, the navigation bar and the language links."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import get_language, pgettext_lazy

from calculator.web.caching import PUBLIC
from calculator.web.languages import TAGS
from calculator.web.text import Text

# By the path under the language.
PLACES = {
    "": pgettext_lazy("place", "Pay"),
    "hand/": pgettext_lazy("place", "Hand"),
    "sheet/": pgettext_lazy("place", "Sheet"),
    "drills/": pgettext_lazy("place", "Drills"),
    "guides/": pgettext_lazy("place", "Guides"),
}
_INITIALS = {"zh-hans": "简", "zh-hant": "繁", "en": "EN"}


@dataclass(frozen=True)
class Page:
    title: Text
    description: Text = ""
    place: str | None = None  # a key of PLACES
    rules: str = ""  # the rule set that the navigation bar carries on
    query: Mapping[str, str] = field(default_factory=dict)  # the state that language links keep
    canonical: Mapping[str, str] = field(default_factory=dict)  # the part that search engines get
    indexed: bool = True


class LanguageLink(NamedTuple):
    tag: str
    name: str
    initial: str
    url: str
    canonical: str
    current: bool


def with_query(path: str, query: Mapping[str, str]) -> str:
    return f"{path}?{urlencode(query, safe=',')}" if query else path


def origin(request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host()}"


def _frame(page: Page, site: str, path: str) -> dict[str, Any]:
    language = get_language() or settings.LANGUAGE_CODE
    carried = {"rules": page.rules} if page.rules else {}
    return {
        "page": page,
        "tag": TAGS[language],
        "home": f"/{language}/",
        "release": settings.RELEASE,
        "origin": site,
        "url": site + with_query(f"/{language}/{path}", page.query),
        "unprefixed": site + with_query(f"/{path}", page.canonical),
        "places": [
            (label, with_query(f"/{language}/{place}", carried), place == page.place)
            for place, label in PLACES.items()
        ],
        "languages": [
            LanguageLink(
                TAGS[code],
                name,
                _INITIALS[code],
                with_query(f"/{code}/{path}", page.query),
                site + with_query(f"/{code}/{path}", page.canonical),
                code == language,
            )
            for code, name in settings.LANGUAGES
        ],
    }


def render_page(
    request: HttpRequest, template: str, page: Page, context: Mapping[str, Any], status: int = 200
) -> HttpResponse:
    """Any cache may keep the answer; a private page overwrites `Cache-Control`."""
    frame = _frame(page, origin(request), request.path.split("/", 2)[-1])
    content = render_to_string(template, {**frame, "request": request, **context}, request)
    return HttpResponse(content, status=status, headers={"Cache-Control": PUBLIC})


def render_apart(
    template: str, page: Page, context: Mapping[str, Any], status: int
) -> HttpResponse:
    """A page that takes nothing from the request, which may be what has gone wrong."""
    content = render_to_string(template, {**_frame(page, "", ""), **context})
    return HttpResponse(content, status=status, headers={"Cache-Control": "no-store"})
