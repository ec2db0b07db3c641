"""A period's standings, ready to show."""

from itertools import accumulate
from typing import NamedTuple

from django.utils.translation import gettext as _

from calculator.club.figures import Figures
from calculator.club.models import Club
from calculator.club.periods import ALL_TIME, Period, one_night, read_date
from calculator.club.totals import ByMember, counted_games, totals_of
from calculator.scoring.payment import Amount
from calculator.sheet.chart import Chart, chart
from calculator.sheet.errors import SheetError
from calculator.web.filters import gain_class
from calculator.web.text import amount, signed


class Line(NamedTuple):
    member: int
    rank: str  # "" with too few games
    name: str
    total: str
    style: str
    balance: str  # where that is not the total
    games: str
    average_place: str
    places: str
    figures: Figures


class Standings(NamedTuple):
    apart: bool
    caption: str
    lines: list[Line]


def all_time(club: Club) -> Period:
    return Period(ALL_TIME, _("All time"), minimum=club.minimum)


def periods(club: Club) -> list[Period]:
    seasons = [season.period for season in club.seasons]
    return [one_night(club.tonight, _("Tonight")), *seasons, all_time(club)]


def usual_period(club: Club) -> Period:
    """The season that is running, or else all time."""
    return next(period for period in periods(club)[1:] if period.has(club.tonight))


def find_period(club: Club, id_: str) -> Period:
    if known := [period for period in periods(club) if period.id == id_]:
        return known[0]
    try:
        return one_night(read_date(id_))
    except SheetError:
        return usual_period(club)


def _lines(club: Club, sums: ByMember, minimum: int) -> list[Line]:
    """By total. Where that is table points, the scores break a tie."""
    minimum = max(minimum, 1)  # someone who gave up their seat may have a total but no game

    def order(member: int) -> tuple[bool, Amount, Amount]:
        figures = sums[member]
        return figures.games < minimum, -figures.total, -figures.balance

    has_points = any(figures.total != figures.balance for figures in sums.values())
    width = max(len(figures.places) for figures in sums.values())
    ranks: dict[object, int] = {}
    lines = []
    for position, member in enumerate(sorted(sorted(sums), key=order), 1):
        figures, rank = sums[member], ranks.setdefault(order(member), position)
        places = [*figures.places, *[0] * (width - len(figures.places))]
        line = Line(
            member,
            str(rank) if figures.games >= minimum else "",
            club.roster.name(member),
            amount(figures.total) if has_points else signed(figures.total),
            "" if has_points else gain_class(figures.total),
            signed(figures.balance) if has_points else "",
            str(figures.games),
            figures.average_place,
            "·".join(map(str, places)),
            figures,
        )
        lines.append(line)
    return lines


def standings(club: Club, period: Period) -> list[Standings]:
    """Three-player games have a table of their own, since their places and rates differ."""
    tables = totals_of(club, period)
    return [
        Standings(
            apart,
            _("Three-player games") if apart and len(tables) > 1 else "",
            _lines(club, sums, period.minimum),
        )
        for apart, sums in tables.items()
    ]


def running_totals(names: list[str], results: list[list[Amount]]) -> Chart:
    """Each player's total after each of their own games."""
    length = max(1, *map(len, results))
    padded = [[0, *each, *[0] * (length - len(each))] for each in results]
    return chart(names, list(zip(*map(accumulate, padded), strict=True)))


def leaders_chart(club: Club, period: Period, table: Standings, most: int) -> Chart:
    results: dict[int, list[Amount]] = {line.member: [] for line in table.lines[:most]}
    for game in counted_games(club, period).filter(apart=table.apart):
        for result in game.results:
            if (member := club.roster.main(result.member)) in results:
                results[member].append(result.result)
    return running_totals([*map(club.roster.name, results)], [*results.values()])
