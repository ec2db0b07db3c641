"""A live calculator: one template answers as a page, and its `answer` partial as a fragment.

static/site/live.js is the other half. Controls are never swapped, since that loses keystrokes;
a fragment carries a `state` that tells the script which to hide and where the errors are.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from calculator.web import table_rules
from calculator.web.caching import PUBLIC
from calculator.web.chooser import CARRIED
from calculator.web.embedding import HOST, host_query, keeping_host, theme_of
from calculator.web.forms import Query, QueryForm
from calculator.web.inputs import Inputs
from calculator.web.pages import Page, origin, render_page, with_query
from calculator.web.rule_set import RuleSet
from calculator.web.sharing import share_links

# A fragment's URL names the release, so no cache can take it for a page or mix two releases.
FRAGMENT = "fragment"


@dataclass(frozen=True)
class Live:
    template: str
    inputs: Inputs[QueryForm]
    rule_set: RuleSet
    result: str  # the answer in one line, for titles, chats and screen readers; "" with no answer
    context: Mapping[str, object]  # what the fragment needs
    texts: Mapping[str, str] = field(default_factory=dict)  # by element id, outside the fragment
    my_rules: bool = True  # false where the table rules are not the browser's, but a sheet's


@dataclass(frozen=True)
class Surroundings:
    """What only the whole page needs."""

    place: str | None
    heading: str
    description: str
    context: Mapping[str, Any] = field(default_factory=dict)


class State(table_rules.RulesInForce):
    query: str  # the shortest one for these inputs, with its "?"
    result: str
    errors: dict[str, str]
    hidden: list[str]
    absent: dict[str, Sequence[str]]
    texts: dict[str, str]


def _state(live: Live, query: Query) -> State:
    inputs = live.inputs
    errors = inputs.errors()
    return {
        **table_rules.in_force(live.rule_set.id, inputs.typed, inputs),
        "query": with_query("", query),
        "result": live.result,
        "errors": errors,
        "hidden": sorted(inputs.hidden - errors.keys()),
        "absent": inputs.absent(),
        "texts": {"table-summary": inputs.table.summary(), **live.texts},
    }


def _shared_query(live: Live) -> dict[str, str]:
    inputs, rules = live.inputs, live.rule_set.id
    return {"rules": rules} | inputs.query() | table_rules.passed_on(rules, inputs.typed, inputs)


def respond(
    request: HttpRequest, live: Live, surroundings: Callable[[], Surroundings], embed: bool = False
) -> HttpResponse:
    typed, query = live.inputs.typed, _shared_query(live)
    if embed and (theme := theme_of(typed)):
        query["theme"] = theme
    context = {
        **live.context,
        "state": _state(live, query),
        "faults": live.inputs.labelled_errors(),
        "table_summary": live.inputs.table.summary(),
    }
    url = with_query(request.path, query | ({HOST: typed[HOST]} if embed and HOST in typed else {}))
    release = typed.get(FRAGMENT)
    if "HX-Request" in request.headers:
        response = _fragment(live, context, url, release)
    elif release is not None:
        response = HttpResponseRedirect(url, headers={"Cache-Control": "no-store"})
    else:
        response = _page(request, live, surroundings(), context, embed)
    response["Vary"] = "HX-Request"
    return response


def _fragment(live: Live, context: dict[str, Any], url: str, release: str | None) -> HttpResponse:
    if release not in (None, settings.RELEASE):
        return HttpResponse(headers={"HX-Redirect": url, "Cache-Control": "no-store"})
    return HttpResponse(
        render_to_string(f"{live.template}#answer", context),
        headers={"HX-Replace-Url": url, "Cache-Control": PUBLIC if release else "no-store"},
    )


def _page(
    request: HttpRequest, live: Live, around: Surroundings, context: dict[str, Any], embed: bool
) -> HttpResponse:
    inputs, rule_set, shared = live.inputs, live.rule_set, _shared_query(live)
    bare = table_rules.is_bare(rule_set.id, inputs.typed, inputs)
    stated = "" if bare else live.result
    plain_title = _("{heading}: {rules}").format(heading=around.heading, rules=rule_set.name)
    # Keep a bare URL bare in the language links, so that saved table rules still apply.
    kept = [name for name in shared if not bare or name in inputs.typed or name == "rules"]
    page = Page(
        stated or plain_title,
        f"{stated} {around.description}".strip(),
        around.place,
        rule_set.id,
        query={name: shared[name] for name in kept},
        canonical={"rules": rule_set.id} if "rules" in inputs.typed else {},
        indexed=not embed,
        inputs=inputs,
        my_rules=live.my_rules and not embed,
    )
    public_path = request.path.replace("/embed/", "/", 1)
    link = origin(request) + with_query(public_path, shared)
    context |= {
        "embed": embed,
        "link": link,
        "public_path": public_path,
        "share_links": share_links(link, live.result),
        "heading": around.heading,
        "plain_title": plain_title,
        "rule_set": rule_set,
        "carried": " ".join(CARRIED),
        "basis": inputs.table.basis,
        "controls": inputs.controls(inputs.form),
        "table_controls": inputs.controls(inputs.table),
        "table_open": bool(inputs.table.errors) or inputs.table.rebased,
        **around.context,
    }
    if embed:
        host = host_query(inputs.typed, rule_set.id)
        links = [keeping_host(each, host) for each in context.get("rule_set_links", ())]
        context |= {"theme": theme_of(inputs.typed), "host": host, "rule_set_links": links}
    return render_page(request, live.template, page, context)
