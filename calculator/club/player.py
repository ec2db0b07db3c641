"""One player's record: figures, results over time, head to head and best hands."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _

from calculator.club.editing import with_any_of
from calculator.club.figures import BEST_HANDS, Figures, Result, percent, rounded
from calculator.club.models import Club, Game
from calculator.club.periods import Period
from calculator.club.standings import Line, all_time, running_totals, standings
from calculator.club.totals import counted_games
from calculator.scoring.payment import Amount
from calculator.sheet.chart import Chart
from calculator.web.text import amount


class Rival(NamedTuple):
    member: int
    name: str
    games: int
    ahead: int
    behind: int
    difference: Amount


class Hand(NamedTuple):
    points: Decimal
    words: str
    night: str


class Record(NamedTuple):
    caption: str
    line: Line
    figures: list[tuple[str, str]]  # label and value
    hand_figures: list[tuple[str, str]]
    chart: Chart
    rivals: list[Rival]


def games_of(club: Club, member: int) -> list[Game]:
    games = counted_games(club, all_time(club))
    return list(games.filter(with_any_of(club.roster.spellings(member))))


def _own(club: Club, member: int, results: Sequence[Result]) -> Result:
    return next(each for each in results if club.roster.main(each.member) == member)


def _rivals(club: Club, member: int, games: Sequence[Sequence[Result]]) -> list[Rival]:
    outcomes: dict[int, Counter[int]] = defaultdict(Counter)
    differences: dict[int, Amount] = defaultdict(int)
    for results in games:
        mine = _own(club, member, results)
        for theirs in results:
            if (other := club.roster.main(theirs.member)) != member and mine.place and theirs.place:
                outcomes[other][(mine.place < theirs.place) - (mine.place > theirs.place)] += 1
                differences[other] += mine.result - theirs.result
    rivals = [
        Rival(other, club.roster.name(other), each.total(), each[1], each[-1], differences[other])
        for other, each in outcomes.items()
    ]
    return sorted(rivals, key=lambda rival: (-rival.games, -rival.difference))


def _hand_figures(club: Club, figures: Figures) -> list[tuple[str, str]]:
    if not figures.hands:
        return []
    part, hands = club.part, figures.hands
    decimals = 0 if figures.won >= 1000 * figures.wins else 1
    average = amount(rounded(figures.won, figures.wins, decimals)) if figures.wins else "–"
    rates = [(part.words.wins, figures.wins), (part.words.deal_ins, figures.deal_ins)]
    rates += [(part.declaration, figures.declarations)] if part.declaration else []
    return [
        *((_("{event}, per hand").format(event=word), percent(n, hands)) for word, n in rates),
        (_("Average win"), average),
        (_("Hands recorded"), amount(hands)),
    ]


def records(club: Club, member: int, period: Period, games: Sequence[Game]) -> list[Record]:
    found = []
    for table in standings(club, period):
        for line in (line for line in table.lines if line.member == member):
            played = [g.results for g in games if g.apart == table.apart and period.has(g.night)]
            figures, results = line.figures, [_own(club, member, each).result for each in played]
            shown = [
                (_("Rank"), line.rank or "–"),
                (pgettext("count", "Games"), line.games),
                (_("Average place"), line.average_place),
                (_("Not last"), percent(figures.games - figures.lasts, figures.games)),
            ]
            chart, rivals = running_totals([line.name], [results]), _rivals(club, member, played)
            hand_figures = _hand_figures(club, figures)
            found.append(Record(table.caption, line, shown, hand_figures, chart, rivals))
    return found


def best_hands(club: Club, member: int, games: Sequence[Game]) -> list[Hand]:
    language = get_language() or ""
    hands = [
        Hand(Decimal(hand["points"]), hand["words"].get(language, ""), str(game.night))
        for game in games
        for hand in _own(club, member, game.results).best
    ]
    return sorted(hands, key=lambda hand: -hand.points)[:BEST_HANDS]
