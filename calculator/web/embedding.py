"""Pages inside other sites' frames."""

from collections.abc import Callable
from urllib.parse import parse_qsl, urlencode

from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from calculator.web.chooser import RuleSetLink
from calculator.web.forms import Query

THEMES = ("light", "dark")
# Once a visitor has changed the frame's URL, this holds the query that the host gave it.
HOST = "host"


def theme_of(query: Query) -> str:
    """The forced theme; "" follows the system."""
    theme = query.get("theme", "").strip().lower()
    return theme if theme in THEMES else ""


def host_query(query: Query, rule_set_id: str) -> str:
    return query.get(HOST) or urlencode({**query, "rules": rule_set_id})


def keeping_host(link: RuleSetLink, host: str) -> RuleSetLink:
    """The host's parameters return whenever its rule set is chosen again."""
    hosts, query = dict(parse_qsl(host)), dict(parse_qsl(link.url.partition("?")[2]))
    if hosts.get("rules") == link.rule_set.id:
        query = hosts | query
    return link._replace(url="?" + urlencode(query | {HOST: host}))


def framable(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponseBase]:
    """Anyone may frame this view. The directive is dropped, since `*` leaves out file: pages."""
    return xframe_options_exempt(csp_replace({"frame-ancestors": None})(view))


@require_safe
def host_script(request: HttpRequest) -> HttpResponse:
    """At a fixed URL, unlike our other scripts, because it is pasted into other sites."""
    return HttpResponse(
        render_to_string("site/embed.js"),
        "text/javascript; charset=utf-8",
        headers={"Cache-Control": "public, max-age=86400"},
    )
