"""Storing a game, and keeping each period's totals in step without reading any other game."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from calculator.club import limits
from calculator.club.figures import Figures, Result, figures_from_json, figures_of, to_json
from calculator.club.models import Club, Game, Totals
from calculator.club.periods import ALL_TIME, Period
from calculator.sheet.errors import SheetError
from calculator.web.text import amount

ByMember = dict[int, Figures]
NOTHING = Figures()
THREE_PLAYERS = 3


def set_results(game: Game, results: Sequence[Result]) -> None:
    game.result_rows = [to_json(result) for result in results]
    game.players = f",{','.join(str(result.member) for result in results)},"
    game.apart = sum(result.place > 0 for result in results) == THREE_PLAYERS


def counted_games(club: Club, period: Period) -> QuerySet[Game]:
    games = club.games.filter(night__range=(period.first, period.last))
    return games.filter(in_play=False, removed=False).order_by("night", "pk")


def _period_ids(club: Club, night: date) -> list[str]:
    day = night.isoformat()
    seasons = [each.id for each in club.seasons if each.start <= day <= (each.end or day)]
    return [ALL_TIME, day, *seasons]


def _add(sums: ByMember, game: Game, times: int = 1) -> None:
    results = game.results
    for result in results:
        before = sums.get(result.member, NOTHING)
        sums[result.member] = before.plus(figures_of(result, results), times)


def _read(totals: Totals) -> ByMember:
    return {int(member): figures_from_json(row) for member, row in totals.figures.items()}


def _written(sums: ByMember) -> dict[str, object]:
    return {str(member): to_json(each) for member, each in sums.items() if not each.is_empty}


def _count(club: Club, game: Game | None, times: int) -> None:
    if game is None or not game.counts:
        return
    for period in _period_ids(club, game.night):
        totals, _is_new = club.totals.get_or_create(period=period, apart=game.apart)
        sums = _read(totals)
        _add(sums, game, times)
        totals.figures = _written(sums)
        totals.save()


def check_room(count: int) -> None:
    if count > limits.GAMES:
        message = _("A club holds at most {most} games.").format(most=amount(limits.GAMES))
        raise SheetError("full", message)


def save_game(club: Club, game: Game) -> None:
    """The caller has locked the club, and saves it."""
    stored = club.games.filter(pk=game.pk).first() if game.pk else None
    if stored is None:
        check_room(club.game_count + 1)
        club.game_count += 1
    _count(club, stored, -1)
    _count(club, game, 1)
    game.save()


def delete_game(club: Club, game: Game) -> None:
    _count(club, game, -1)
    club.game_count -= 1
    game.delete()


def add_up(club: Club, games: Iterable[Game], only: str = "") -> None:
    """Store totals that do not exist yet: of every period, or `only` of the one with this id."""
    sums: dict[tuple[str, bool], ByMember] = defaultdict(dict)
    for game in games:
        for period in [only] if only else _period_ids(club, game.night):
            _add(sums[period, game.apart], game)
    Totals.objects.bulk_create(
        Totals(club=club, period=period, apart=apart, figures=_written(each))
        for (period, apart), each in sums.items()
    )


def add_all(club: Club, games: Sequence[Game]) -> None:
    """Store a new club's first games together."""
    club.game_count = len(games)
    club.save()
    Game.objects.bulk_create(games, batch_size=500)
    add_up(club, (game for game in games if game.counts))


def totals_of(club: Club, period: Period) -> dict[bool, ByMember]:
    """By whether the games had three players, and then by member, after any merges."""
    tables = {}
    for totals in club.totals.filter(period=period.id).order_by("apart"):
        merged: ByMember = {}
        for member, figures in _read(totals).items():
            main = club.roster.main(member)
            merged[main] = merged[main].plus(figures) if main in merged else figures
        if merged:
            tables[totals.apart] = merged
    return tables
