"""The front page, which starts or imports a sheet, and the page that changes a sheet's rules."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any
from urllib.parse import parse_qsl

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from calculator.hand.forms import VALUE_PREFIX
from calculator.sheet import files, keys, limits, store, table_rules, throttle
from calculator.sheet.actions import typed_names
from calculator.sheet.night import Night
from calculator.sheet.pages import PLACE, Access, name_boxes, posted, private, see_other
from calculator.sheet.part import sheet_parts
from calculator.sheet.records import Change
from calculator.sheet.refusals import SheetError
from calculator.web.chooser import page_rule_set, rule_set_links
from calculator.web.forms import Query
from calculator.web.inputs import query_of
from calculator.web.live import Live, Surroundings, respond
from calculator.web.pages import Page

MOST_PLAYERS = 5


def _rules_page(
    request: HttpRequest, query: Query, heading: str, more: Mapping[str, Any]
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
        around = {"token": keys.new_token(), "csrf": get_token(request), **more}
        controls = inputs.controls(inputs.table)
        values = {name: each for name, each in controls.items() if name.startswith(VALUE_PREFIX)}
        around["pattern_values"] = values
        around["house_rules"] = {name: controls[name] for name in controls if name not in values}
        if "sheet_path" not in more:
            around["rule_set_links"] = rule_set_links(rule_set, parts, {})
        return Surroundings(PLACE, heading, description, around)

    context = {"players": table.referee.players if table else 0}
    response = respond(
        request, Live("sheet/start.html", inputs, rule_set, "", context), surroundings
    )
    response["Cache-Control"] = "private, no-store"  # the page holds this browser's tokens
    return response


def _create(
    request: HttpRequest, content: object, night: Callable[[], Night], size: int = 0
) -> HttpResponse:
    key = keys.writing_key(request.POST.get("token", ""), repr(content))
    access = Access.of(key, writes=True)
    if store.version(access.locator) is None:
        if not throttle.allow(request, 1 + size // limits.BYTES_PER_SHEET):
            message = _("Too many new sheets from this address. Try again in a minute.")
            raise SheetError("too_many", message)
        store.create(access.locator, night())
    return see_other(access.path)


def _start(request: HttpRequest, query: Query, typed: Query) -> HttpResponse:
    parts = sheet_parts()
    part = parts[page_rule_set(query, parts).id]
    table = table_rules.required(part, query)
    names = typed_names(typed, table.referee.players)
    night = partial(Night, part, [Change("start", names=names, table=table)])
    return _create(request, (part.id, table.spelled_out(), names), night)


def _import(request: HttpRequest) -> HttpResponse:
    upload = request.FILES.get("export")
    if upload is None:
        raise SheetError("required", _("Choose the JSON file that a sheet exported."))
    content = upload.read()
    return _create(request, content, partial(files.from_export, content), len(content))


@require_http_methods(["GET", "HEAD", "POST"])
def front(request: HttpRequest) -> HttpResponse:
    query, typed = query_of(request), posted(request)
    errors, status = {}, 200
    if request.method == "POST":
        query |= dict(parse_qsl(typed.get("table", "")))
        importing = typed.get("action") == "import"
        try:
            return _import(request) if importing else _start(request, query, typed)
        except SheetError as error:
            errors = {"import_error": error.located()} if importing else {"error": error.message}
            status = 429 if error.code == "too_many" else 400
    more = name_boxes(typed, [""] * MOST_PLAYERS)
    # After a refusal the page must stay, not reload itself with remembered rules.
    more |= {**errors, "bare": False} if errors else {}
    response = _rules_page(request, query, _("Score sheet"), more)
    if errors:
        response.status_code = status
    if status == 429:
        response["Retry-After"] = "60"
    return response


@private
@require_safe
def rules(request: HttpRequest, access: Access) -> HttpResponse:
    night = store.load(access.locator)
    query = query_of(request) or night.current.table.spelled_out()
    page = Page(_("Table rules"), place=PLACE, rules=night.part.id, query=query, indexed=False)
    more = {"sheet_path": access.path, "bare": False, "table_open": True, "page": page}
    return _rules_page(request, query | {"rules": night.part.id}, _("Table rules"), more)
