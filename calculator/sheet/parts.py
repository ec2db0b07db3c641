"""What templates/sheet/parts.html shows: the parts of a sheet's page that change."""

from contextlib import suppress
from typing import NamedTuple

from django.conf import settings

from calculator import registry
from calculator.scoring.payment import Amount
from calculator.sheet import keys, limits, wording
from calculator.sheet.board import board
from calculator.sheet.chart import Chart, chart
from calculator.sheet.controls import Typed
from calculator.sheet.entry_form import EntryForm, entry_form
from calculator.sheet.errors import SheetError
from calculator.sheet.form_view import form_view
from calculator.sheet.history import has_figures, history, in_full, page_of
from calculator.sheet.keys import Links
from calculator.sheet.night import Night
from calculator.sheet.pages import path_of, watch_path
from calculator.sheet.people import Person
from calculator.sheet.phrases import listed
from calculator.sheet.sheet_game import SheetGame
from calculator.sheet.summary import summary, totals
from calculator.web.pages import with_query

CLOCK_MINUTES = (45, 50, 60, 75, 90)


class Member(NamedTuple):
    person: Person
    name: str
    total: Amount
    is_present: bool


class RosterView(NamedTuple):
    members: list[Member]
    can_grow: bool  # the table has room for one more, or can do with one fewer
    can_shrink: bool
    is_full: bool


def _roster(night: Night) -> RosterView:
    game, total = night.current, night.total("balances")
    present, sizes = game.state.position.present, game.table.referee.sizes
    members = [
        Member(each, night.names[each.number], total[each.number], each.number in present)
        for each in night.roster
    ]
    is_full = len(members) >= limits.ROSTER
    return RosterView(members, len(present) + 1 in sizes, len(present) - 1 in sizes, is_full)


def _chart(game: SheetGame) -> Chart | None:
    scores = [row.scores for row in game.state.rows if has_figures(row)]
    if not scores:
        return None
    start = [game.table.referee.start_points] * len(game.names)
    by_player = [[row[player] for player in game.players] for row in [start, *scores]]
    return chart([game.names[player] for player in game.players], by_player)


def _settlement(night: Night, game: SheetGame) -> dict[str, object]:
    """Between two games, settling up means the one just played."""
    shown = game if game.has_begun or game.state.over else next(reversed(night.played), None)
    return {
        "summary": summary(night, shown) if shown else None,
        "totals": totals(night) if night.games[1:] else None,
    }


def _form(night: Night, typed: Typed) -> tuple[EntryForm, str]:
    """If what it was for is gone, the form for the hand in play, and the cause."""
    try:
        return entry_form(night, typed), ""
    except SheetError as error:
        return entry_form(night, {}), error.message


def _page_number(typed: Typed) -> int:
    with suppress(ValueError):
        return max(1, int(typed.get("page", "")[:9]))
    return 1


def parts(night: Night, links: Links, typed: Typed, *, only_play: bool) -> dict[str, object]:
    """`typed` is the URL's query, with the entry form's fields once that has been begun.

    `only_play` leaves out what a tap in that form cannot change.
    """
    form, notice = _form(night, typed)
    game, line, typed = form.game, form.line, {} if notice else typed
    context = _play(night, links, form, typed) | {"notice": notice}
    if game.state.over or not only_play:
        context |= _settlement(night, game)
    if only_play:
        return context
    return context | {
        "watch_path": watch_path(links),
        "history": history(game, page_of(game, line) if line else _page_number(typed)),
        "chart": _chart(game),
        "roster": _roster(night),
        "limits": limits,
        "clock_minutes": CLOCK_MINUTES,
        "table_summary": night.table.form.summary(),
        "rules_url": with_query(f"{path_of(links)}rules/", night.table.spelled_out()),
    }


def _play(night: Night, links: Links, form: EntryForm, typed: Typed) -> dict[str, object]:
    """The table, the entry form and the bar under them."""
    game, line = form.game, form.line
    is_begun = not typed.keys().isdisjoint({"seen", "kind", "row"})
    is_current = game is night.current
    is_open = not line.removed if line else is_begun or not game.state.over
    view = form_view(night, form, typed) if links.writing and is_open else None
    gaps_to, undoable, redoable = typed.get("gaps", ""), night.undoable, night.redoable
    return {
        "night": night,
        "game": game,
        "part": night.part,
        "rule_set": registry.rule_sets()[night.part.id],
        "release": settings.RELEASE,
        "path": path_of(links),
        "writes": bool(links.writing),
        "token": keys.new_key(),
        "seen": typed.get("seen", night.seen),
        "change_id": typed.get("id", "") if is_begun else "",
        "news": wording.news(night, typed.get("seen"), typed["phone"]) if "phone" in typed else "",
        "is_begun": is_begun,
        "is_current": is_current,
        "names": listed([night.names[each.number] for each in night.roster]),
        "gaps_to": gaps_to,
        "board": board(night, game, view, gaps_to),
        "view": view,
        "row": in_full(night, game, line) if line else None,
        "undo": wording.describe_record(night, undoable) if undoable else "",
        "redo": wording.describe_record(night, redoable) if redoable else "",
        "advice": night.part.advice(game) if is_current else "",
    }
