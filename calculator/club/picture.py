"""The picture for a group chat, of a sheet or of a club. static/club/picture.js draws it."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from csp.decorators import csp_update
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_safe

from calculator import registry
from calculator.club import clubs, pages
from calculator.club.models import NIGHT_ENDS
from calculator.club.standings import Standings, find_period, leaders_chart, standings
from calculator.scoring.transfers import fewest_transfers
from calculator.sheet import limits, sheets
from calculator.sheet import pages as sheet_pages
from calculator.sheet.chart import Chart, chart
from calculator.sheet.keys import Links
from calculator.sheet.night import Night
from calculator.sheet.people import name_of
from calculator.sheet.sheet_game import SheetGame
from calculator.sheet.summary import summary
from calculator.web.pages import Page, render_page
from calculator.web.text import amount, signed

MOST_ROWS, MOST_CURVES = 60, 10
# WeChat can save an image that is pressed and held only if it is a data: URL.
_with_data_images = csp_update({"img-src": ["'self'", "data:"]})


class Section(TypedDict):
    heading: str
    columns: list[str]  # over the figures
    rows: list[list[str]]  # a place, a name and then figures, of which the last is the main one


class Picture(NamedTuple):
    title: str
    subtitle: list[str]
    moment: str  # to be shown as a date in the phone's time zone, where no club gives a zone
    sections: list[Section]
    chart: Chart | None
    transfers: Sequence[tuple[str, str, str]]


def _render(request: HttpRequest, picture: Picture, watch_path: str) -> HttpResponse:
    transfers = [["", f"{payer} → {payee}", sum_] for payer, payee, sum_ in picture.transfers]
    content = {
        **picture._asdict(),
        "chart": picture.chart and picture.chart._asdict(),
        "transfers": Section(heading=_("Who pays whom"), columns=[], rows=transfers),
        "link": pages.full_url(request, watch_path),
        "qr": f"{watch_path}qr.svg",
        "site": _("Mahjong Scorer"),
    }
    query = {key: request.GET[key] for key in ("game", "period") if key in request.GET}
    page = Page(picture.title, "", sheet_pages.PLACE, query=query, indexed=False)
    context = {"picture": picture, "content": content, "back": watch_path}
    return render_page(request, "club/picture.html", page, context)


def _night_totals(night: Night) -> Section:
    total = night.total("balances")
    players = sorted({p for game in night.played for p in game.players}, key=lambda p: -total[p])
    ranked = [total[player] for player in players]
    rows = [[str(ranked.index(total[p]) + 1), night.names[p], signed(total[p])] for p in players]
    return Section(heading=_("The night's total"), columns=[], rows=rows)


def _of_sheet(night: Night, game: SheetGame) -> Picture:
    told, results = summary(night, game), game.part.words.results
    rules = str(registry.rule_sets()[night.part.id].name)
    rows = [
        [str(each.place or "–"), each.name, each.score, *([each.result] if results else [])]
        for each in told.placings
    ]
    heading = game.name if night.games[1:] else ""
    columns = [_("Score"), str(results)] if results else []
    sections = [Section(heading=heading, columns=columns, rows=rows)]
    history = [
        game.first_table.scores,
        *(r.scores for r in game.state.rows if r.moves or r.is_hand),
    ]
    scores = [[row[player] for player in game.players] for row in history]
    return Picture(
        night.title or rules,
        [rules if night.title else "", "" if game.state.over else _("not finished"), told.warning],
        (night.records[0].at - NIGHT_ENDS).isoformat(),
        sections + ([_night_totals(night)] if night.played[1:] else []),
        chart([night.names[player] for player in game.players], scores) if scores[1:] else None,
        told.transfers,
    )


@_with_data_images
@sheet_pages.private
@require_safe
def of_sheet(request: HttpRequest, links: Links) -> HttpResponse:
    night = sheets.load(links.locator)
    chosen = [game for game in night.games if game.id == request.GET.get("game")]
    game = (chosen or night.played or night.games)[-1]
    return _render(request, _of_sheet(night, game), sheet_pages.watch_path(links))


def _section(table: Standings) -> Section:
    return Section(
        heading=table.caption,
        columns=[pgettext("count", "Games"), _("Average place"), pgettext("standings", "Total")],
        rows=[
            [line.rank or "–", line.name, line.games, line.average_place, line.total]
            for line in table.lines[:MOST_ROWS]
        ],
    )


def _transfers(tables: Sequence[Standings]) -> list[tuple[str, str, str]]:
    """The search for the fewest is exhaustive, so it is for no more people than a sheet holds."""
    lines = [line for table in tables for line in table.lines]
    names = list(dict.fromkeys(line.name for line in lines))
    if len(names) > limits.ROSTER:
        return []
    balances = [sum(line.figures.balance for line in lines if line.name == name) for name in names]
    return [
        (name_of(each.payer, names), name_of(each.payee, names), amount(each.amount))
        for each in fewest_transfers(balances)
    ]


@_with_data_images
@pages.private
@require_safe
def of_club(request: HttpRequest, links: Links) -> HttpResponse:
    club = clubs.load(links.locator)
    period = find_period(club, request.GET.get("period", ""))
    tables, rules = standings(club, period), str(registry.rule_sets()[club.rule_set].name)
    picture = Picture(
        club.name,
        ["" if period.is_night else period.name, str(min(period.last, club.tonight)), rules],
        "",
        [_section(table) for table in tables],
        leaders_chart(club, period, tables[0], MOST_CURVES) if tables else None,
        _transfers(tables) if period.is_night else [],
    )
    return _render(request, picture, pages.path_of(pages.watching(links)))
