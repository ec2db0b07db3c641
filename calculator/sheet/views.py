"""One sheet: its page, the changes sent to it, and its files and links."""

from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from calculator import registry
from calculator.sheet import files, keys, questions, replies, sheets, start, store
from calculator.sheet.changes import Confirm, Failed, SameHand, Saved
from calculator.sheet.controls import Typed
from calculator.sheet.keys import Links
from calculator.sheet.pages import (
    PLACE,
    invitation_path,
    path_of,
    private,
    see_other,
    typed_in,
    watch_path,
)
from calculator.sheet.parts import parts
from calculator.sheet.replies import Reply
from calculator.web.network import origin_for_phones
from calculator.web.pages import Page, origin, render_page, with_query
from calculator.web.sharing import qr_response

VIEW_KEYS = ("game", "page", "row", "event", "insert", "kind")  # what a language link keeps
MODULES = (
    *(f"sheet/{name}.js" for name in ("page", "entry", "morph", "tiles", "clock", "recent")),
    *(f"outbox/{name}.js" for name in ("outbox", "storage", "tray")),
    "push/watch.js",
)


def _link(request: HttpRequest, path: str) -> str:
    return (origin_for_phones(request) or origin(request)) + path


def _show(
    request: HttpRequest, links: Links, typed: Typed, error: Reply | None = None
) -> HttpResponse:
    night = sheets.load(links.locator)
    wanted, version = request.headers.get("Sheet-Parts"), request.headers.get("Least-Version")
    only_play = wanted == "play" and version == str(night.version)
    context = parts(night, links, typed, only_play=only_play)
    if wanted:
        template = "sheet/parts.html#play" if only_play else "sheet/parts.html#all"
        response = HttpResponse(render_to_string(template, context))
    else:
        context |= {
            "locator": links.locator,
            "link": _link(request, path_of(links)),
            "watch_link": _link(request, watch_path(links)),
            "is_local": origin_for_phones(request) is None,
            "new_key": keys.new_key(),
            "error": error,
            "modules": MODULES,
        }
        rules = registry.rule_sets()[night.part.id].name
        title = _("{heading}: {rules}").format(heading=night.title or _("Score sheet"), rules=rules)
        query = {name: request.GET[name] for name in VIEW_KEYS if name in request.GET}
        page = Page(title, _("Follow the scores live."), PLACE, night.part.id, query, indexed=False)
        status = error.status if error else 200
        response = render_page(request, "sheet/page.html", page, context, status)
    response["Sheet-Version"] = night.version
    return response


def _save(links: Links, typed: Typed) -> Reply:
    match sheets.save(links.locator, typed):
        case Saved(record=record, place=place):
            message = _("Already on the sheet") if record.op == "same" else ""
            return replies.saved(with_query(path_of(links), place), message)
        case SameHand() as asked:
            return questions.same_hand(asked)
        case Confirm() as asked:
            return questions.confirmation(asked)
        case Failed(error=error):
            return replies.refused(error.message)


def _act(request: HttpRequest, links: Links, typed: Typed) -> Reply:
    match typed.get("action"):
        case "start":
            return start.create(request, links.writing, typed)
        case "replace_links":
            store.replace_links(links.locator, key := request.GET.get("moved", ""))
            return replies.saved(invitation_path(key))
        case "delete":
            store.delete(links.locator)
            return replies.saved(reverse("sheet"))
    return _save(links, typed)


def _change(request: HttpRequest, links: Links) -> HttpResponse:
    typed = typed_in(request.POST)
    reply = _act(request, links, typed)
    if replies.is_from_outbox(request):
        response = reply.json()
        if version := store.version(links.locator):
            response["Sheet-Version"] = version
        return response
    if reply.outcome == "saved":
        return see_other(reply.location)
    if reply.outcome == "refused":
        return _show(request, links, typed if typed.get("action") == "save" else {}, reply)
    page = Page(reply.message, place=PLACE, indexed=False)
    context = {"reply": reply, "typed": typed.items(), "path": path_of(links)}
    return render_page(request, "sheet/question.html", page, context, reply.status)


@private
@require_http_methods(["GET", "HEAD", "POST"])
def sheet(request: HttpRequest, links: Links) -> HttpResponse:
    if request.method != "POST":
        return _show(request, links, typed_in(request.GET))
    if not links.writing:
        return HttpResponse(status=405, headers={"Allow": "GET, HEAD"})
    return _change(request, links)


@private
@require_safe
def download(request: HttpRequest, links: Links, ending: str) -> HttpResponse:
    night = sheets.load(links.locator)
    if ending == "csv":
        response = HttpResponse(files.to_csv(night), "text/csv; charset=utf-8")
    else:
        response = HttpResponse(files.to_export(night), "application/json")
    name = f"mahjong-{night.part.id}-{night.records[0].at:%Y-%m-%d}.{ending}"
    response["Content-Disposition"] = f'attachment; filename="{name}"'
    return response


@private
@require_safe
def qr_code(request: HttpRequest, links: Links) -> HttpResponse:
    if store.version(links.locator) is None:
        raise Http404
    return qr_response(_link(request, path_of(links)))
