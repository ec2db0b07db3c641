"""One sheet: its page, the changes sent to it, and its files and links."""

from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from calculator import registry
from calculator.sheet import actions, files, keys, store
from calculator.sheet.board import board
from calculator.sheet.draft import Draft, number_in
from calculator.sheet.entry_form import entry_form, preview
from calculator.sheet.fields import Typed
from calculator.sheet.history import history, in_full, page_of
from calculator.sheet.night import Night
from calculator.sheet.pages import (
    PLACE,
    SCRIPTED,
    Access,
    name_boxes,
    origin_for_phones,
    posted,
    private,
    see_other,
)
from calculator.sheet.phrases import listed
from calculator.sheet.refusals import SheetError
from calculator.web.pages import Page, origin, render_page, with_query
from calculator.web.sharing import qr_response

_VIEW_KEYS = ("game", "page", "row", "piece", "insert", "kind")
_FORM_ACTIONS = ("save", "preview", "redraw")


def _view_query(request: HttpRequest) -> dict[str, str]:
    return {name: request.GET[name] for name in _VIEW_KEYS if name in request.GET}


def _draft(night: Night, typed: Typed) -> Draft:
    try:
        return Draft(night, typed)
    except SheetError:  # its row has been undone
        return Draft(night, {})


def _context(
    night: Night, access: Access, typed: Typed, error: SheetError | None
) -> dict[str, Any]:
    action = typed.get("action", "save") if "token" in typed else ""
    from_form = action in _FORM_ACTIONS
    asked = typed if from_form or not action else {}
    draft, path = _draft(night, asked), access.path
    game = draft.game
    if draft.line is None and (number := number_in(asked, "game")):
        game = night.games[min(number, len(night.games)) - 1]

    page = page_of(game, draft.line) if draft.line else number_in(asked, "page") or 1
    context = board(night, game) | {
        "history": history(game, page),
        "game_number": game.number,
        "path": path,
        "writes": bool(access.writing),
        "version": night.version,
        "row": in_full(game, draft.line) if draft.line else None,
        "title": listed(night.names),
    }
    if not access.writing:
        return context
    may_add = game is night.current and (not game.game.over or "kind" in asked)
    if may_add if draft.line is None else not draft.line.removed:
        context["form"] = entry_form(draft, path, saving=action == "save")
    # Only a refusal shows the news for certain, so only then may the form count it as seen.
    seen = typed.get("seen", "") if from_form and not error else night.version
    is_shown = "form" in context and draft.typed is typed and error and error.code != "full"
    return context | {
        "token": keys.new_token(),
        "seen": seen,
        "is_kept": from_form,
        "notice": error.message if error and not is_shown and action != "rename" else "",
        "names_error": error.message if error and action == "rename" else "",
        **name_boxes(typed, night.typed_names),
        "rules_url": with_query(f"{path}rules/", night.current.table.spelled_out()),
    }


def _link(request: HttpRequest, path: str) -> str:
    return (origin_for_phones(request) or origin(request)) + path


def _render(
    request: HttpRequest,
    access: Access,
    night: Night,
    typed: Typed,
    error: SheetError | None = None,
) -> HttpResponse:
    context = _context(night, access, typed, error)
    status = 200 if error is None else 409 if error.code == "conflict" else 400
    rule_set = registry.rule_sets()[night.part.id]
    context |= {"rule_set": rule_set, "csrf": get_token(request) if access.writing else ""}
    if SCRIPTED in request.META:
        return HttpResponse(render_to_string("sheet/parts.html#all", context), status=status)
    context |= {
        "link": _link(request, access.path),
        "watch_link": _link(request, access.watch_path),
        "watch_path": access.watch_path,
        "sheet_id": access.locator,
        "is_local": origin_for_phones(request) is None,
    }
    title = _("{heading}: {rules}").format(heading=_("Score sheet"), rules=rule_set.name)
    query = _view_query(request)
    page = Page(title, _("Follow the scores live."), PLACE, rule_set.id, query, indexed=False)
    return render_page(request, "sheet/page.html", page, context, status)


def _change(request: HttpRequest, access: Access) -> HttpResponse:
    typed = {"token": keys.new_token()} | posted(request)
    if "winners_wanted" in typed:
        typed |= {"action": "redraw", "winners": typed["winners_wanted"]}
    if typed.get("action") in ("preview", "redraw"):
        night = store.load(access.locator)
        if typed["action"] == "redraw" or SCRIPTED not in request.META:
            return _render(request, access, night, typed)
        context = {"preview": preview(_draft(night, typed))}
        return HttpResponse(render_to_string("sheet/entry.html#preview", context))

    # The same form with other input is another request, which must not pass for a repeat.
    said = sorted(item for item in typed.items() if item[0] not in ("csrfmiddlewaretoken", "seen"))
    try:
        night = store.append(access.locator, keys.digest(repr(said)), partial(actions.act, typed))
    except SheetError as error:
        return _render(request, access, store.load(access.locator), typed, error)
    if SCRIPTED in request.META:
        return _render(request, access, night, {})
    return see_other(access.path)


@private
@require_http_methods(["GET", "HEAD", "POST"])
def sheet(request: HttpRequest, access: Access) -> HttpResponse:
    if request.method == "POST":
        if not access.writing:
            return HttpResponse(status=405, headers={"Allow": "GET, HEAD"})
        return _change(request, access)
    if "since" in request.GET and str(store.version(access.locator)) == request.GET["since"]:
        return HttpResponse(status=204)
    return _render(request, access, store.load(access.locator), _view_query(request))


@private
@require_safe
def download(request: HttpRequest, access: Access, ending: str) -> HttpResponse:
    night = store.load(access.locator)
    if ending == "csv":
        response = HttpResponse(files.to_csv(night), "text/csv; charset=utf-8")
    else:
        response = HttpResponse(files.to_export(night), "application/json")
    name = f"mahjong-{night.part.id}-{night.changes[0].at:%Y-%m-%d}.{ending}"
    response["Content-Disposition"] = f'attachment; filename="{name}"'
    return response


@private
@require_safe
def qr_code(request: HttpRequest, access: Access) -> HttpResponse:
    if store.version(access.locator) is None:
        raise Http404
    return qr_response(_link(request, access.path))


@private
@require_POST
def replace_links(request: HttpRequest, access: Access) -> HttpResponse:
    new = Access.of(keys.writing_key(request.POST.get("token", ""), access.writing), writes=True)
    store.move(access.locator, new.locator)
    return see_other(f"{new.path}#share")


@private
@require_POST
def delete(request: HttpRequest, access: Access) -> HttpResponse:
    store.delete(access.locator)
    return see_other(reverse("sheet"))
