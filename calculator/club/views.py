"""A club's pages that anyone with a link can read, and the changes sent to it."""

import re
from itertools import groupby

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from calculator.club import clubs, files, player, start
from calculator.club.change import UnconfirmedError
from calculator.club.final_scores import is_on_a_sheet
from calculator.club.models import Club, Game
from calculator.club.pages import (
    full_url,
    invitation_path,
    path_of,
    people,
    private,
    render,
    sheet_path,
    watching,
)
from calculator.club.periods import Period
from calculator.club.standings import all_time, find_period, periods, standings
from calculator.club.tonight import tonight
from calculator.sheet import keys, replies, store
from calculator.sheet.controls import Typed
from calculator.sheet.errors import SheetError
from calculator.sheet.keys import Links
from calculator.sheet.pages import PLACE, see_other, typed_in
from calculator.sheet.replies import Reply
from calculator.web.network import origin_for_phones
from calculator.web.pages import Link, Page, render_page, with_query
from calculator.web.sharing import qr_response
from calculator.web.text import amount, signed, with_minus

GAMES_ON_A_PAGE = 30
_PAGE_OF_THE_CLUB = re.compile("[a-z]{1,12}/([0-9]{1,4}/)?")


def _act(request: HttpRequest, links: Links, typed: Typed) -> Reply:
    match typed.get("action"):
        case "start":
            return start.create(request, links.writing, typed)
        case "replace_links":
            clubs.replace_links(links, key := request.GET.get("moved", ""))
            return replies.saved(invitation_path(key))
        case "delete":
            clubs.delete(links)
            return replies.saved(reverse("clubs"))
    clubs.save(links, typed)
    then = typed.get("then", "")
    return replies.saved(path_of(links) + (then if _PAGE_OF_THE_CLUB.fullmatch(then) else ""))


def _change(request: HttpRequest, links: Links) -> HttpResponse:
    typed = typed_in(request.POST)
    try:
        reply = _act(request, links, typed)
    except SheetError as error:
        reply = replies.refused(error.message)
    except UnconfirmedError as error:
        reply = error.reply
    if replies.is_from_outbox(request):
        return reply.json()
    if reply.outcome == "saved":
        return see_other(reply.location)
    if reply.outcome == "refused":
        advice = f"{reply.message} {_('Go back to change it.')}"
        page = Page(_("Not saved"), advice, PLACE, indexed=False)
        return render_page(request, "club/message.html", page, {"is_error": True}, reply.status)
    page = Page(reply.message, place=PLACE, indexed=False)
    context = {"reply": reply, "typed": typed.items(), "path": path_of(links)}
    return render_page(request, "sheet/question.html", page, context, reply.status)


@private
@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest, links: Links) -> HttpResponse:
    if request.method != "POST":
        club = clubs.load(links.locator)
        context = tonight(club, links) | {"is_local": origin_for_phones(request) is None}
        return render(request, club, links, "tonight", context)
    if not links.writing:
        return HttpResponse(status=405, headers={"Allow": "GET, HEAD"})
    return _change(request, links)


def _period(request: HttpRequest, club: Club) -> tuple[Period, dict[str, object]]:
    """The chosen period, and the links to the others. Seasons that are not running come apart."""
    chosen, night = find_period(club, request.GET.get("period", "")), club.tonight
    offered = periods(club)
    offered[1:1] = [] if chosen in offered else [chosen]
    near: list[Link] = []
    far: list[Link] = []
    for each in offered:
        link = Link(each.name, with_query(request.path, {"period": each.id}), each == chosen)
        (near if each.has(night) or each == chosen else far).append(link)
    return chosen, {"period": chosen, "periods": near, "other_periods": far}


@private
@require_safe
def standings_page(request: HttpRequest, links: Links) -> HttpResponse:
    club = clubs.load(links.locator)
    period, context = _period(request, club)
    context["tables"] = standings(club, period)
    return render(request, club, links, "standings", context)


def _game_card(club: Club, links: Links, game: Game) -> dict[str, object]:
    results = sorted(game.results, key=lambda each: each.place or len(game.result_rows))
    has_points = any(each.result != each.balance for each in results)
    score = with_minus if club.table.referee.start_points else signed
    return {
        "game": game,
        "sheet_path": sheet_path(game.sheet, links) if game.origin else "",
        "is_on_a_sheet": is_on_a_sheet(game),
        "rows": [
            (
                each.place or "–",
                club.roster.name(each.member),
                score(each.score) if club.part.words.results else "",
                amount(each.result) if has_points else signed(each.result),
            )
            for each in results
        ],
    }


@private
@require_safe
def games(request: HttpRequest, links: Links) -> HttpResponse:
    club = clubs.load(links.locator)
    found = club.games.select_related("sheet__log").order_by("-night", "-pk")
    shown = Paginator(found, GAMES_ON_A_PAGE).get_page(request.GET.get("page"))
    nights = [
        (str(night), [_game_card(club, links, game) for game in that_night])
        for night, that_night in groupby(shown, lambda game: game.night)
    ]
    return render(request, club, links, "games", {"nights": nights, "shown": shown})


@private
@require_safe
def player_page(request: HttpRequest, links: Links, number: str) -> HttpResponse:
    club = clubs.load(links.locator)
    if int(number) >= len(club.members):
        return see_other(f"{path_of(links)}standings/")
    member = club.roster.main(int(number))
    period, context = _period(request, club)
    played = player.games_of(club, member)
    context |= {
        "member": member,
        "person": club.members[member],
        "then": f"player/{member}/",
        "records": player.records(club, member, period, played),
        "best_hands": player.best_hands(club, member, played),
        "spellings": [
            (each, club.members[each]["name"])
            for each in club.roster.spellings(member)
            if each != member
        ],
        "others": [each for each in people(club) if each[0] != str(member)],
    }
    return render(request, club, links, "player", context)


@private
@require_safe
def setup(request: HttpRequest, links: Links) -> HttpResponse:
    club, watch_path = clubs.load(links.locator), path_of(watching(links))
    context = {
        "link": full_url(request, path_of(links)),
        "watch_link": full_url(request, watch_path),
        "is_local": origin_for_phones(request) is None,
        "people": people(club),
        "tonight": str(club.tonight),
        "new_key": keys.new_key(),
    }
    return render(request, club, links, "setup", context)


@private
@require_safe
def download(request: HttpRequest, links: Links, name: str) -> HttpResponse:
    club = clubs.load(links.locator)
    period = find_period(club, request.GET.get("period", all_time(club).id))
    if name == "club.json":
        response = HttpResponse(files.to_export(club), "application/json")
    else:
        write = files.games_csv if name == "club.csv" else files.standings_csv
        response = HttpResponse(write(club, period), "text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="mahjong-{club.tonight}-{name}"'
    return response


@private
@require_safe
def qr_code(request: HttpRequest, links: Links) -> HttpResponse:
    if store.version(links.locator) is None:
        raise Http404
    return qr_response(full_url(request, path_of(links)))
