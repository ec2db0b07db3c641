"""The pages that bring a game into a club: its final scores, or its sheet."""

from collections.abc import Iterable
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from calculator.club import adding, clubs, following
from calculator.club.change import NEW_PERSON, by_id
from calculator.club.figures import exact
from calculator.club.final_scores import ScoresForm, is_on_a_sheet
from calculator.club.models import Club, Game
from calculator.club.pages import Choice, path_of, people, private, render
from calculator.endgame.forms import SEATS
from calculator.sheet import sheets
from calculator.sheet.errors import SheetError
from calculator.sheet.keys import Links
from calculator.sheet.night import Night
from calculator.sheet.pages import see_other, typed_in
from calculator.sheet.people import one_line
from calculator.sheet.phrases import listed
from calculator.web.text import amount, signed


def _matched(club: Club, suffix: str, label: str, name: str) -> Choice:
    if (member := club.roster.find(name)) is not None:
        return Choice(suffix, label, str(club.roster.main(member)), name)
    return Choice(suffix, label, NEW_PERSON if name or not club.members else "", name)


def _numbered(prefix: str, values: Iterable[object]) -> dict[str, str]:
    return {f"{prefix}{seat}": str(value) for seat, value in enumerate(values)}


def _opening_texts(club: Club, typed: dict[str, str], game: Game | None) -> dict[str, str]:
    """From the game that is being corrected, the table that played, or Settle's query."""
    if game:
        members = _numbered("member", (club.roster.main(each.member) for each in game.results))
        scores = _numbered("score", (exact(each.score) for each in game.results))
        return {**members, **scores, **game.extras, "night": str(game.night), **typed}
    if table := by_id(club.sheets.all(), typed.get("table", "")):
        members = _numbered("member", map(club.roster.main, table.seats))
        return {**members, "night": str(table.night), **typed}
    scores = _numbered("score", typed["scores"].split(",")) if typed.get("scores") else {}
    return {"night": str(club.tonight), **scores, **typed}


def _preview(form: ScoresForm) -> dict[str, object]:
    standing, problem, remedy = form.settle()
    outcomes = {}
    if standing:
        result = signed if standing.results == standing.balances else amount
        for seat, place, each in zip(form.seats, standing.places, standing.results, strict=True):
            outcomes[seat] = (place, result(each))
    fields = form.endgame.pages["settle"].form.parameters() if form.endgame else {}
    return {
        "outcomes": outcomes,
        "problem": problem if any(form.texts) else "",
        "remedy": remedy,
        "extras": urlencode(form.extras),
        "extras_in_words": listed(
            [f"{fields[n].label} {fields[n].help_text} {text}" for n, text in form.extras.items()]
        ),
    }


@private
@require_safe
def scores(request: HttpRequest, links: Links) -> HttpResponse:
    club, typed = clubs.load(links.locator), typed_in(request.GET)
    game = by_id(club.games.all(), typed.get("game", ""))
    if typed.get("game") and (game is None or is_on_a_sheet(game)):
        return see_other(f"{path_of(links)}games/")
    if "Club-Preview" in request.headers:
        preview = _preview(ScoresForm(club, typed, game))
        return HttpResponse(render_to_string("club/scores.html#preview", preview))
    typed = _opening_texts(club, typed, game)
    form = ScoresForm(club, typed, game)
    referee, rows = form.table.referee, []
    for seat in range(max(referee.sizes)):
        has_wind = referee.has_winds and seat < len(SEATS)
        label = str(SEATS[seat]) if has_wind else _("Player {number}").format(number=seat + 1)
        who = _matched(club, str(seat), label, one_line(typed.get(f"name{seat}", "")))
        who = who._replace(member=typed.get(f"member{seat}", who.member))
        is_shown = seat < referee.players or seat in form.seats
        rows.append((who, typed.get(f"score{seat}", ""), is_shown))
    context = {
        "rows": rows,
        "people": people(club),
        "typed": typed,
        "game": game,
        "summary": form.table.form.summary(),
        "settle_query": urlencode({"rules": club.rule_set, **form.table.form.query()}),
        "has_settle": bool(form.endgame and referee.start_points),
        **_preview(form),
    }
    return render(request, club, links, "scores", context)


def _choices(club: Club, night: Night, known: dict[str, list[int]]) -> list[Choice]:
    choices = []
    for person in following.players_on(night):
        choice = _matched(club, person.id, night.names[person.number], person.typed_name)
        if person.id in known:
            choice = choice._replace(member=str(club.roster.main(known[person.id][1])))
        choices.append(choice)
    return choices


@private
@require_safe
def add_sheet(request: HttpRequest, links: Links) -> HttpResponse:
    club, link = clubs.load(links.locator), typed_in(request.GET).get("link", "")
    context: dict[str, object] = {"link": link, "people": people(club)}
    try:
        if link:
            _links, log = adding.find_sheet(link)
            adding.check_rule_set(club, night := sheets.night_of(log))
            known = club.sheets.filter(log=log).first()
            choices = _choices(club, night, known.people if known else {})
            context |= {"night": night, "is_known": bool(known), "choices": choices}
    except SheetError as error:
        context["error"] = error.message
    return render(request, club, links, "add_sheet", context)
