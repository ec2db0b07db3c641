"""A club's standings, and adding a game to it, as the season grows."""

from collections.abc import Iterator
from datetime import date, timedelta
from random import Random
from urllib.parse import urlencode

from benchmarks.calls import request
from benchmarks.site.timing import Call, cost
from calculator.club import clubs, totals
from calculator.club.figures import Result
from calculator.club.models import ClubSheet, Game
from calculator.models import Log
from calculator.scoring.riichi.settlement import settle
from calculator.sheet import keys
from calculator.sheet.writing import writing

PLAYERS, GAMES, GROWTH = 60, 2_000, 10
GAMES_A_NIGHT = 40
MOST_COST = 100  # times /healthz


def _scores(rng: Random) -> list[int]:
    scores = [rng.randrange(50, 400) * 100 for _ in range(3)]
    return [*scores, 100_000 - sum(scores)]


def build(games: int) -> str:
    """The path of a new riichi club, with one season that holds all of its games."""
    rng, names = Random(games), ",".join(f"Player {number}" for number in range(PLAYERS))
    typed = {"name": "Bench", "zone": "UTC", "table": "rules=riichi", "names": names}
    links = keys.Links.of(clubs.start(keys.new_key(), typed))
    clubs.save(links, {"action": "season", "name": "Season", "start": "2020-01-01"})
    club, played = clubs.load(links.locator), []
    settlements = [settle(_scores(rng), club.table.rules) for _ in range(200)]
    for number in range(games):
        game = Game(club=club, night=date(2020, 1, 1) + timedelta(number // GAMES_A_NIGHT))
        lines = zip(rng.sample(range(PLAYERS), 4), rng.choice(settlements).lines, strict=True)
        results = [Result(p, each.place, each.score, each.result, each.result) for p, each in lines]
        totals.set_results(game, results)
        played.append(game)
    with writing():
        # A club that seats its tables also has a sheet for each game, and each page looks at those.
        logs = Log.objects.bulk_create(Log(locator=keys.new_key(), version=1) for _ in played)
        ClubSheet.objects.bulk_create(
            ClubSheet(club=club, log=log, version=1, night=game.night, in_play=False)
            for log, game in zip(logs, played, strict=True)
        )
        totals.add_all(club, played)
    return f"/en/club/{links.writing}/"


def _costs(games: int) -> tuple[float, float]:
    path = build(games)

    def add_game(rng: Random) -> Call:
        form: dict[str, object] = {"id": keys.new_key(), "action": "scores"}
        for seat, score in enumerate(_scores(rng)):
            form |= {f"member{seat}": seat, f"score{seat}": score}
        content_type = "application/x-www-form-urlencoded"
        return request(path, urlencode(form).encode(), CONTENT_TYPE=content_type, HTTP_OUTBOX="1")

    return cost(lambda _rng: request(f"{path}standings/"), count=3), cost(add_game, count=1)


def rows() -> Iterator[tuple[str, float, dict[str, bool]]]:
    """What was timed, its cost in multiples of /healthz, and whether each goal is met."""
    (standings, adding), (more_standings, more_adding) = _costs(GAMES), _costs(GROWTH * GAMES)
    few, many = f"{GAMES:,} games", f"{GROWTH * GAMES:,} games"
    yield f"Standings, {few}", standings, {f"under {MOST_COST}×": standings < MOST_COST}
    grows_slowly = more_standings <= GROWTH * standings
    yield f"Standings, {many}", more_standings, {f"{GROWTH} times {few}": grows_slowly}
    yield f"Add a game to {few}", adding, {}
    yield f"Add a game to {many}", more_adding, {f"twice {few}": more_adding <= 2 * adding}
