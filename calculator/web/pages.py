"""A whole page: its head, the navigation bar and the language links."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypedDict
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import get_language, gettext, pgettext_lazy

from calculator import registry
from calculator.web import table_rules
from calculator.web.caching import PUBLIC
from calculator.web.forms import Query, QueryForm
from calculator.web.inputs import Inputs, query_of
from calculator.web.languages import GUESSED, TAGS
from calculator.web.text import Text

# By the path under the language.
PLACES = {
    "": pgettext_lazy("place", "Pay"),
    "hand/": pgettext_lazy("place", "Hand"),
    "sheet/": pgettext_lazy("place", "Sheet"),
    "drills/": pgettext_lazy("place", "Drills"),
    "guides/": pgettext_lazy("place", "Guides"),
}
_PART_MODULES = {"": "pay", "hand/": "hand", "sheet/": "sheet", "drills/": "drills"}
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
    inputs: Inputs[QueryForm] | None = None  # given where the page has table rules
    my_rules: bool = True  # false where those are not the browser's, but a sheet's or a host's


class Link(NamedTuple):
    label: Text
    url: str
    current: bool = False


class PageRules(TypedDict):
    """For static/site/rules.js."""

    ruleSet: str
    guessed: bool  # the visitor did not choose the rule set
    bare: bool
    personal: bool  # saved rules apply here, and can be changed here
    valueNames: list[str]
    lacking: list[str]  # the paths of places that do not have this rule set, nor its table rules
    inForce: table_rules.RulesInForce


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


def _page_rules(page: Page, query: Query) -> PageRules:
    inputs = page.inputs
    personal = inputs is not None and page.my_rules
    return {
        "ruleSet": page.rules,
        "guessed": GUESSED in query or query.get("rules") != page.rules,
        "bare": bool(inputs and personal and table_rules.is_bare(page.rules, query, inputs)),
        "personal": personal,
        "valueNames": inputs.form.value_names() if inputs else [],
        "lacking": [
            f"/{get_language()}/{path}"
            for path, module in _PART_MODULES.items()
            if page.rules not in registry.parts(module, object)
        ],
        "inForce": table_rules.in_force(page.rules, query, inputs),
    }


def _places(rule_set_id: str) -> Mapping[str, Text]:
    rule_set = registry.rule_sets().get(rule_set_id)
    return {**PLACES, "hand/": rule_set.hand_tab} if rule_set and rule_set.hand_tab else PLACES


def _tools(rule_set_id: str) -> dict[str, str]:
    """The footer's links by path: only those that have something for this rule set."""
    tools: dict[str, str] = {}
    if rule_set_id in registry.parts("endgame", object):
        tools |= {"settle/": gettext("Final results"), "overtake/": gettext("Last-hand targets")}
    return tools | {
        "club/": gettext("Clubs"),
        "install/": gettext("Use without a connection"),
        "embedding/": gettext("Put the calculator on your site"),
    }


def _frame(page: Page, site: str, path: str, query: Query) -> dict[str, Any]:
    language = get_language() or settings.LANGUAGE_CODE
    page_rules = _page_rules(page, query)

    def carrying_rules(place: str) -> str:
        url = f"/{language}/{place}"
        table = {} if url in page_rules["lacking"] else page_rules["inForce"]["table"]
        return with_query(url, {"rules": page.rules, **table} if page.rules else {})

    return {
        "page": page,
        "page_rules": page_rules,
        "tag": TAGS[language],
        "home": f"/{language}/",
        "release": settings.RELEASE,
        "origin": site,
        "url": site + with_query(f"/{language}/{path}", page.query),
        "unprefixed": site + with_query(f"/{path}", page.canonical),
        "places": [
            Link(label, carrying_rules(place), place == page.place)
            for place, label in _places(page.rules).items()
        ],
        "tools": [Link(label, carrying_rules(tool)) for tool, label in _tools(page.rules).items()],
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
    frame = _frame(page, origin(request), request.path.split("/", 2)[-1], query_of(request))
    content = render_to_string(template, {**frame, "request": request, **context}, request)
    return HttpResponse(content, status=status, headers={"Cache-Control": PUBLIC})


def render_apart(
    template: str, page: Page, context: Mapping[str, Any], status: int
) -> HttpResponse:
    """For error pages: the request itself may be what has gone wrong."""
    content = render_to_string(template, {**_frame(page, "", "", {}), **context})
    return HttpResponse(content, status=status, headers={"Cache-Control": "no-store"})
