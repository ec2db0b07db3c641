"""Starting or importing a club, and the page that changes a club's table rules."""

from collections.abc import Callable, Mapping
from hashlib import sha256
from urllib.parse import parse_qsl

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from calculator.club import clubs, files, following
from calculator.club.pages import path_of, private
from calculator.sheet import keys, limits, sheets, table_rules
from calculator.sheet import pages as sheet_pages
from calculator.sheet.controls import Typed
from calculator.sheet.creating import create_once
from calculator.sheet.keys import Links
from calculator.sheet.pages import PLACE, PRIVATE, see_other, typed_in
from calculator.sheet.part import sheet_parts
from calculator.sheet.replies import Reply
from calculator.web.chooser import page_rule_set, rule_set_links
from calculator.web.forms import Query
from calculator.web.inputs import query_of
from calculator.web.live import Live, Surroundings, respond
from calculator.web.pages import Page, render_page

# A script puts the phone's own zone in their place.
_USUAL_ZONES = {"zh-hans": "Asia/Shanghai", "zh-hant": "Asia/Taipei"}


def _form_context() -> dict[str, object]:
    return {
        "token": keys.new_key(),
        "sheet_limits": limits,
        "zone": _USUAL_ZONES.get(get_language() or "", "UTC"),
    }


def _rules_page(
    request: HttpRequest, query: Query, heading: str, more: Mapping[str, object]
) -> HttpResponse:
    """The table rules are a live form, like a calculator's; a second form posts them."""
    parts, is_new = sheet_parts(), "club_path" not in more
    rule_set = page_rule_set(query, parts)
    inputs, _table = table_rules.read_query(parts[rule_set.id], query)

    def surroundings() -> Surroundings:
        description = _(
            "Seat tonight's tables, keep the season's standings, and send a picture to the "
            "group chat. Two links, and no account."
        )
        links = rule_set_links(rule_set, parts, {}) if is_new else []
        context = {**_form_context(), "rule_set_links": links, "lead": description, **more}
        return Surroundings(PLACE, heading, description, context)

    live = Live(
        "club/start.html", inputs, rule_set, "", {}, my_rules=is_new and "error" not in more
    )
    response = respond(request, live, surroundings)
    response["Cache-Control"] = PRIVATE  # the page holds the key of the club that it would start
    return response


def _created(request: HttpRequest, key: str, store_it: Callable[[str], str]) -> Reply:
    too_many = _("Too many new clubs from this address. Try again in a minute.")
    return create_once(request, key, store_it, path_of, too_many)


def create(request: HttpRequest, key: str, typed: Typed) -> Reply:
    return _created(request, key, lambda key: clubs.start(key, typed))


def _import(request: HttpRequest, key: str) -> Reply:
    upload = request.FILES.get("export")
    content = upload.read() if upload else b""

    def store_it(key: str) -> str:
        (club, games), digest = files.from_export(content), sha256(content).hexdigest()
        return clubs.create(key, digest, lambda log, _links: files.restore(log, club, games))

    return _created(request, key, store_it)


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def front(request: HttpRequest) -> HttpResponse:
    query, typed = query_of(request), typed_in(request.POST)
    if request.method != "POST":
        return _rules_page(request, query, _("Clubs"), {})
    key, importing = typed.get("token", ""), typed.get("action") == "import"
    reply = _import(request, key) if importing else create(request, key, typed)
    if reply.outcome == "saved":
        return see_other(reply.location)
    query |= dict(parse_qsl(typed.get("table", "")))
    more = {"typed": typed, "import_error" if importing else "error": reply.message}
    response = _rules_page(request, query, _("Clubs"), more)
    response.status_code = reply.status
    if reply.status == 429:
        response["Retry-After"] = "60"
    return response


@private
@require_safe
def rules(request: HttpRequest, links: Links) -> HttpResponse:
    club = clubs.load(links.locator)
    query = query_of(request) or club.rules_history[-1]
    page = Page(_("Table rules"), "", PLACE, club.rule_set, query, indexed=False)
    more = {"club_path": path_of(links), "table_open": True, "page": page}
    return _rules_page(request, query | {"rules": club.rule_set}, _("Table rules"), more)


@sheet_pages.private
@require_safe
def from_sheet(request: HttpRequest, links: Links) -> HttpResponse:
    night = sheets.load(links.locator)
    players = following.players_on(night)
    context = {
        **_form_context(),
        "night": night,
        "others": "\n".join(each.typed_name for each in night.roster if each not in players),
        "link": sheet_pages.path_of(links),
        "players": [(each, night.names[each.number]) for each in players],
    }
    page = Page(_("Make this a club"), "", PLACE, night.part.id, indexed=False)
    return render_page(request, "club/from_sheet.html", page, context)
