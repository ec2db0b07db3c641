"""A club as a file: CSV for a spreadsheet, and JSON that can be imported again."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from calculator.club import editing, limits, totals
from calculator.club.figures import BEST_HANDS, BestHand, Result, exact
from calculator.club.final_scores import read_amount
from calculator.club.models import Club, Game
from calculator.club.periods import Period, read_date
from calculator.club.roster import Member, required_name
from calculator.club.standings import standings
from calculator.models import Log
from calculator.sheet import quota, table_rules
from calculator.sheet.errors import SheetError
from calculator.sheet.files import Cell, csv_file
from calculator.sheet.json_values import as_list, as_object, as_text, at, parse, required
from calculator.sheet.people import check_unused
from calculator.sheet.records import part_of
from calculator.web.api import to_json

FORMAT = 1
MOST_COUNT = 10_000  # of hands in a game


def games_csv(club: Club, period: Period) -> bytes:
    """A row for each player in each game."""
    words = club.part.words
    header: list[Cell] = [_("Date"), _("Game"), _("Name"), _("Place"), _("Score"), _("Result")]
    header += [_("Hands recorded"), str(words.wins), str(words.deal_ins)]

    def rows() -> Iterator[list[Cell]]:
        for number, game in enumerate(totals.counted_games(club, period), 1):
            for each in game.results:
                row: list[Cell] = [str(game.night), number, club.roster.name(each.member)]
                row += [each.place or "", each.score, each.result]
                yield row + ([each.hands, each.wins, each.deal_ins] if each.hands else [])

    return csv_file([header, *rows()])


def standings_csv(club: Club, period: Period) -> bytes:
    rows: list[list[Cell]] = []
    for table in standings(club, period):
        width = max(len(line.figures.places) for line in table.lines)
        header = [
            _("Rank"),
            table.caption or _("Name"),
            pgettext("standings", "Total"),
            pgettext("count", "Games"),
            _("Average place"),
        ]
        rows.append([*header, *(f"{_('Place')} {place + 1}" for place in range(width))])
        for line in table.lines:
            places = [*line.figures.places, *[0] * width][:width]
            total, games = line.figures.total, line.figures.games
            rows.append([line.rank, line.name, total, games, line.average_place, *places])
    return csv_file(rows or [[_("No games yet.")]])


def _keep_only_best_hands(games: list[Game]) -> None:
    """Each game holds its own, in case a better one is corrected. A file needs only the best."""
    by_member: dict[int, list[tuple[list[Any], BestHand]]] = defaultdict(list)
    for game in games:
        for row in game.result_rows:
            member, hands, row[-1] = row[0], row[-1], []
            by_member[member] += [(row, hand) for hand in hands if game.counts]
    for hands in by_member.values():
        for row, hand in sorted(hands, key=lambda pair: -Decimal(pair[1]["points"]))[:BEST_HANDS]:
            row[-1].append(hand)


def to_export(club: Club) -> bytes:
    """A game in play is left out."""
    games = list(club.games.filter(in_play=False).order_by("pk"))
    _keep_only_best_hands(games)
    document = {
        "club_format": FORMAT,
        "name": club.name,
        "rules": club.rule_set,
        "tables": club.rules_history,
        "zone": club.zone,
        "minimum": club.minimum,
        "members": club.members,
        "seasons": club.season_rows,
        "columns": Result._fields,
        "games": [
            {
                "night": str(game.night),
                "origin": game.origin,
                "table": game.rules,
                "typed": game.extras,
                "removed": game.removed,
                "results": game.result_rows,
            }
            for game in games
        ],
    }
    return to_json(document).encode()


def _below(limit: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        if type(value) is not int or not 0 <= value < limit:
            message = _("This must be a whole number from 0 to {most}.").format(most=limit - 1)
            raise SheetError("invalid", message)
        return value

    return read


def _from_text(read: Callable[[str], Any]) -> Callable[[object], Any]:
    return lambda value: read(as_text(value))


def _texts(value: object) -> dict[str, str]:
    pairs = as_list(lambda pair: tuple(map(as_text, pair)))([*as_object(value).items()])
    return {name: text.replace("\0", "") for name, text in pairs if name.isprintable()}


def _best_hand(value: object) -> BestHand:
    source = as_object(value)
    words = required(source, "words", _texts)
    known = {language: words.get(language, "") for language, _name in settings.LANGUAGES}
    return {"points": exact(required(source, "points", read_amount)), "words": known}


def _read_members(value: object) -> list[Member]:
    sources = as_list(as_object, limits.MEMBERS)(value)
    members: list[Member] = []
    for index, source in enumerate(sources):
        name = at(index, lambda each: required(each, "name", _from_text(required_name)), source)
        check_unused(name, [member["name"] for member in members])
        into = source.get("merged_into")
        into = None if into is None else at(index, _below(len(sources)), into)
        members.append({"name": name, "merged_into": into, "away": source.get("away") is True})
    for index, member in enumerate(members):
        into = member["merged_into"]
        for _step in members:
            into = None if into is None else members[into]["merged_into"]
        if into is not None:
            raise SheetError("invalid", _("These people are merged into each other."), index)
    return members


def _game_reader(club: Club) -> Callable[[object], Game]:
    count = _below(MOST_COUNT)
    columns: list[Callable[[object], Any]] = [_below(len(club.members)), _below(limits.PLAYERS + 1)]
    columns += [*[read_amount] * 3, *[count] * 4, read_amount, as_list(_best_hand, BEST_HANDS)]

    def read_result(value: object) -> Result:
        if not isinstance(value, list) or len(value) != len(columns):
            raise SheetError("invalid", _("This is not a club's JSON export."))
        return Result._make(at(index, read, value[index]) for index, read in enumerate(columns))

    def read_game(value: object) -> Game:
        source = as_object(value)
        game = Game(club=club, night=required(source, "night", _from_text(read_date)))
        game.origin = "".join(filter(str.isalnum, required(source, "origin", as_text)))[:32]
        game.rules = required(source, "table", _below(len(club.rules_history)))
        game.extras, game.removed = required(source, "typed", _texts), source.get("removed") is True
        results = required(source, "results", as_list(read_result, limits.PLAYERS))
        if len({result.member for result in results}) < max(len(results), 1):
            raise SheetError("name_count", _("Give one name for each player."), "results")
        totals.set_results(game, results)
        return game

    return read_game


def from_export(content: bytes) -> tuple[Club, list[Game]]:
    """Nothing is stored yet, so that a long file holds up no other writer while it is read."""
    document = parse(content) if sum(map(content.count, b",[{")) <= limits.IMPORT_VALUES else None
    if not isinstance(document, dict) or document.get("club_format") != FORMAT:
        raise SheetError("not_an_export", _("This is not a club's JSON export."))
    part = part_of(document)
    tables = as_list(lambda table: table_rules.read_json(part, table), limits.RULE_CHANGES)
    seasons = as_list(lambda row: editing.read_season("", _texts(row)), limits.SEASONS)
    club = Club(
        name=required(document, "name", _from_text(editing.read_title)),
        rule_set=part.id,
        rules_history=[table.spelled_out() for table in required(document, "tables", tables)],
        zone=required(document, "zone", _from_text(editing.read_zone)),
        minimum=required(document, "minimum", _from_text(editing.read_minimum)),
        members=required(document, "members", _read_members),
        season_rows=[
            season._replace(id=f"s{number}")._asdict()
            for number, season in enumerate(required(document, "seasons", seasons))
        ],
    )
    if not club.rules_history:
        raise SheetError("required", _("This is missing."), "tables")
    return club, list(required(document, "games", as_list(_game_reader(club), limits.GAMES)))


def restore(log: Log, club: Club, games: list[Game]) -> None:
    club.log = log
    quota.charge([to_json([game.result_rows, game.extras]) for game in games])
    totals.add_all(club, games)
