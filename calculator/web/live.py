"""A live calculator: one template answers as a page, and its `answer` partial as a fragment.

static/site/live.js is the other half. Controls are never swapped, since that loses keystrokes;
a fragment carries a `state` that tells the script which to hide and where the errors are.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _

from calculator.web.caching import PUBLIC, render
from calculator.web.embedding import theme_of
from calculator.web.forms import QueryForm
from calculator.web.inputs import Inputs
from calculator.web.pages import Page, origin, render_page, with_query
from calculator.web.rule_set import RuleSet
from calculator.web.sharing import share_links

# A fragment's address names the release, so no cache can take it for a page or mix two releases.
FRAGMENT = "fragment"


@dataclass(frozen=True)
class Live:
    template: str
    inputs: Inputs[QueryForm]
    rule_set: RuleSet
    result: str  # the answer in one line, for titles, chats and screen readers; "" with no answer
    context: Mapping[str, Any]  # what the fragment needs
    texts: Mapping[str, str] = field(default_factory=dict)  # by element id, outside the fragment
    names_rules: bool = True  # false in a place that has one rule set


@dataclass(frozen=True)
class Surroundings:
    """What only the whole page needs."""

    place: str
    heading: str
    description: str
    context: Mapping[str, Any] = field(default_factory=dict)


def _state(live: Live, query: Mapping[str, str]) -> dict[str, Any]:
    inputs, table = live.inputs, live.inputs.table
    errors = inputs.errors()
    state = {
        "query": with_query("", query),
        "result": live.result,
        "errors": errors,
        "hidden": sorted(inputs.hidden - errors.keys()),
        "table": table.query(),
        "texts": {"table-summary": table.summary(inputs.values), **live.texts},
    }
    if table.rebased:
        state["basis"] = table.basis
        state["values"] = {name: table.text(name) for name in table.parameters()}
        state["defaults"] = table.defaults.texts
    return state


def _fragment(
    live: Live, context: Mapping[str, Any], url: str, release: str | None
) -> HttpResponse:
    if release not in (None, settings.RELEASE):
        return HttpResponse(headers={"HX-Redirect": url, "Cache-Control": "no-store"})
    return HttpResponse(
        render(f"{live.template}#answer", context),
        headers={"HX-Replace-Url": url, "Cache-Control": PUBLIC if release else "no-store"},
    )


def respond(
    request: HttpRequest, live: Live, surroundings: Callable[[], Surroundings], embed: bool = False
) -> HttpResponse:
    inputs = live.inputs
    shared = ({"rules": live.rule_set.id} if live.names_rules else {}) | inputs.query()
    theme = theme_of(inputs.typed) if embed else ""
    query = shared | {"theme": theme} if theme else shared
    state = _state(live, query)
    url = request.path + state["query"]
    context = {
        **live.context,
        "state": state,
        "faults": inputs.labelled_errors() if state["errors"] else (),
    }
    context["table_summary"] = state["texts"]["table-summary"]

    release = inputs.typed.get(FRAGMENT)
    if request.META.get("HTTP_HX_REQUEST"):
        response = _fragment(live, context, url, release)
    elif release is not None:
        response = HttpResponseRedirect(url, headers={"Cache-Control": "no-store"})
    else:
        public_path = request.path.replace("/embed/", "/", 1)
        link = origin(request) + with_query(public_path, shared)
        context |= {"theme": theme, "embed": embed, "link": link, "public_path": public_path}
        response = _page(request, live, surroundings(), query, context)
    response["Vary"] = "HX-Request"
    return response


def _page(
    request: HttpRequest,
    live: Live,
    around: Surroundings,
    query: Mapping[str, str],
    context: Mapping[str, Any],
) -> HttpResponse:
    inputs, rule_set = live.inputs, live.rule_set
    bare = inputs.is_bare()
    stated = live.result if not bare else ""
    plain_title = _("{heading}: {rules}").format(heading=around.heading, rules=rule_set.name)
    page = Page(
        stated or plain_title,
        f"{stated} {around.description}".strip(),
        around.place,
        rule_set.id,
        # An address that says nothing keeps saying nothing, so remembered rules still apply.
        {name: text for name, text in query.items() if not bare or name in inputs.typed}
        | ({"rules": rule_set.id} if live.names_rules else {}),
        {"rules": rule_set.id} if live.names_rules and "rules" in inputs.typed else {},
        indexed=not context["embed"],
    )
    whole = {
        "heading": around.heading,
        "plain_title": plain_title,
        "rule_set": rule_set,
        "names_rules": live.names_rules,
        "bare": bare,
        "basis": inputs.table.basis,
        "controls": inputs.controls(inputs.form),
        "table_controls": inputs.controls(inputs.table),
        "table_open": bool(inputs.table.errors) or inputs.table.rebased,
        "share_links": () if context["embed"] else share_links(context["link"], live.result),
    }
    return render_page(request, live.template, page, {**context, **whole, **around.context})
