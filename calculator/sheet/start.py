"""The front page, which starts or imports a sheet, and the page that changes a sheet's rules."""

from collections.abc import Callable, Mapping
from urllib.parse import parse_qsl

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from calculator.sheet import files, keys, limits, replies, sheets, table_rules
from calculator.sheet.controls import Typed
from calculator.sheet.creating import create_once
from calculator.sheet.keys import Links
from calculator.sheet.pages import PLACE, PRIVATE, path_of, private, see_other, typed_in
from calculator.sheet.part import sheet_parts
from calculator.sheet.replies import Reply
from calculator.web.chooser import page_rule_set, rule_set_links
from calculator.web.forms import Query
from calculator.web.inputs import query_of
from calculator.web.live import Live, Surroundings, respond
from calculator.web.pages import Page

MOST_SEATS = 8


def _rules_page(
    request: HttpRequest, query: Query, heading: str, more: Mapping[str, object], my_rules: bool
) -> HttpResponse:
    """The table rules are a live form, like a calculator's; a second form posts them."""
    parts = sheet_parts()
    rule_set = page_rule_set(query, parts)
    inputs, table = table_rules.read_query(parts[rule_set.id], query)

    def surroundings() -> Surroundings:
        description = _(
            "Keep score for a whole night on every phone at the table, and see who pays whom. "
            "No account, nothing to install."
        )
        links = [] if "sheet_path" in more else rule_set_links(rule_set, parts, {})
        context = {"token": keys.new_key(), "rule_set_links": links, "limits": limits, **more}
        if len(inputs.table.parameters()) == 1:  # too little to fold away
            context["table_open"] = True
        return Surroundings(PLACE, heading, description, context)

    context = {"referee": table.referee if table else None}
    live = Live("sheet/start.html", inputs, rule_set, "", context, my_rules=my_rules)
    response = respond(request, live, surroundings)
    response["Cache-Control"] = PRIVATE  # the page holds the key of the sheet that it would start
    return response


def _created(request: HttpRequest, key: str, store_it: Callable[[str], str]) -> Reply:
    too_many = _("Too many new sheets from this address. Try again in a minute.")
    return create_once(request, key, store_it, path_of, too_many)


def create(request: HttpRequest, key: str, typed: Typed) -> Reply:
    return _created(request, key, lambda key: sheets.start(key, typed))


def _import(request: HttpRequest, key: str) -> Reply:
    upload = request.FILES.get("export")
    if upload is None:
        return replies.refused(_("Choose the JSON file that a sheet exported."))
    content = upload.read()
    return _created(request, key, lambda key: sheets.start_from(key, files.from_export(content)))


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def front(request: HttpRequest) -> HttpResponse:
    query, typed = query_of(request), typed_in(request.POST)
    more: dict[str, object] = {
        "names": [typed.get(f"name{seat}", "") for seat in range(MOST_SEATS)],
        "sheet_title": typed.get("title", ""),
    }
    if request.method != "POST":
        return _rules_page(request, query, _("Score sheet"), more, my_rules=True)

    key, importing = typed.get("token", ""), typed.get("action") == "import"
    reply = _import(request, key) if importing else create(request, key, typed)
    if reply.outcome == "saved":
        return see_other(reply.location)
    query |= dict(parse_qsl(typed.get("table", "")))
    more["import_error" if importing else "error"] = reply.message
    response = _rules_page(request, query, _("Score sheet"), more, my_rules=importing)
    response.status_code = reply.status
    if reply.status == 429:
        response["Retry-After"] = "60"
    return response


@private
@require_safe
def rules(request: HttpRequest, links: Links) -> HttpResponse:
    night = sheets.load(links.locator)
    query = query_of(request) or night.table.spelled_out()
    more = {
        "sheet_path": path_of(links),
        "night": night,
        "table_open": True,
        "page": Page(_("Table rules"), "", PLACE, night.part.id, query, indexed=False),
    }
    query = query | {"rules": night.part.id}
    return _rules_page(request, query, _("Table rules"), more, my_rules=False)
