"""What a club's pages share: their links, their frame, and the page for a link that is gone."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from calculator import registry
from calculator.club import limits
from calculator.club.models import Club, ClubSheet
from calculator.club.seals import unseal
from calculator.sheet import keys, replies, store
from calculator.sheet import limits as sheet_limits
from calculator.sheet import pages as sheet_pages
from calculator.sheet.keys import Links
from calculator.sheet.pages import MOST_ATTEMPTS, PLACE, see_other
from calculator.web.network import origin_for_phones
from calculator.web.pages import Link, Page, origin, render_apart, render_page

KEPT_IN_LANGUAGE_LINKS = ("period", "page", "table", "game")


class Choice(NamedTuple):
    """Who in the club a seat or a sheet's player is: templates/club/parts.html#who."""

    suffix: str
    label: str
    member: str  # a number, change.NEW_PERSON, or "" until someone is chosen
    name: str = ""  # of a new person


def path_of(links: Links) -> str:
    if links.writing:
        return reverse("club", args=[links.writing])
    return reverse("club-watch", args=[links.watching])


def watching(links: Links) -> Links:
    return links._replace(writing="")


def invitation_path(key: str) -> str:
    return f"{path_of(Links.of(key))}setup/"


def full_url(request: HttpRequest, path: str) -> str:
    return (origin_for_phones(request) or origin(request)) + path


def sheet_path(sheet: ClubSheet | None, club: Links) -> str:
    links = unseal(sheet, club) if sheet else None
    return sheet_pages.path_of(links) if links else ""


def people(club: Club) -> list[tuple[str, str]]:
    """Numbers and names to choose from. Those who are here come first."""
    here = set(map(club.roster.main, club.here))
    ordered = sorted(club.roster.people, key=lambda n: (n not in here, club.members[n]["away"]))
    return [(str(number), club.roster.name(number)) for number in ordered]


def render(
    request: HttpRequest, club: Club, links: Links, name: str, context: Mapping[str, Any]
) -> HttpResponse:
    path, rule_set = path_of(links), registry.rule_sets()[club.rule_set]
    tabs = {
        "": _("Tonight"),
        "standings/": _("Standings"),
        "games/": pgettext("club tab", "Results"),
        "setup/": _("Club"),
    }
    query = {key: request.GET[key] for key in KEPT_IN_LANGUAGE_LINKS if key in request.GET}
    description = _("Tonight's tables and the club's standings, live.")
    frame = {
        "club": club,
        "path": path,
        "watch_path": path_of(watching(links)),
        "writes": bool(links.writing),
        "rule_set": rule_set,
        "tabs": [Link(tab, path + to, request.path == path + to) for to, tab in tabs.items()],
        "token": keys.new_key(),
        "limits": limits,
        "sheet_limits": sheet_limits,
        "is_full": club.game_count >= limits.GAMES,
    }
    page = Page(club.name, description, PLACE, club.rule_set, query, indexed=False)
    return render_page(request, f"club/{name}.html", page, {**frame, **context})


def _gone(request: HttpRequest) -> HttpResponse:
    advice = _("The link is incomplete or has been replaced, or the club was deleted.")
    if replies.is_from_outbox(request):
        return replies.refused(advice, 404).json()
    # A phone that replaces the links first puts the new key in its own URL.
    for key in filter(keys.is_key, request.GET.getlist("moved")[:-MOST_ATTEMPTS:-1]):
        if store.version(Links.of(key).locator) is not None:
            return see_other(invitation_path(key))
    page = Page(_("No club has this link"), advice, PLACE, indexed=False)
    return render_apart("club/message.html", page, {}, 404)


def private(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """As for a sheet, with a club's words for a link that leads nowhere."""

    @wraps(view)
    def guarded(request: HttpRequest, links: Links, /, **kwargs: str) -> HttpResponse:
        try:
            return view(request, links, **kwargs)
        except Http404:
            return _gone(request)

    return sheet_pages.private(guarded)
