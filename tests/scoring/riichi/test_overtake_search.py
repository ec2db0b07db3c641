"""The searches skip most of the point table, so they are held to playing out all of it."""

from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from calculator.scoring.riichi.entries import RiichiClaim, RiichiDraw, RiichiWon
from calculator.scoring.riichi.game import Referee
from calculator.scoring.riichi.overtake import (
    Finish,
    Target,
    draws,
    landings,
    point_table,
    prices_paying,
    routes,
)
from calculator.scoring.riichi.payments import pay
from calculator.scoring.riichi.rules import PRESETS
from calculator.scoring.table import Position, Table

SWITCHES = {
    "ties": ("seat", "split"),
    "round_results": (True,),
    "return_points": (20000, 25000, 35000),
    "honba_value": (0, 1500),
    "target_points": (0, 45000),
    **dict.fromkeys(("bust", "agari_yame", "extension", "tsumo_loss"), (False, True)),
}
ODD_UMAS = {4: [(0, 0, 0, 0), (-20, -10, 10, 20), (1, 0, 0, -1)], 3: [(0, 0, 0), (0, 10, -10)]}
seeds = pytest.mark.parametrize("seed", range(60))


def situation(seed):
    random = Random(seed)
    rules = random.choice([each for by_players in PRESETS.values() for each in by_players.values()])
    count = rules.players
    switches = SWITCHES | {"uma": ODD_UMAS[count]}
    changed = {name: random.choice(switches[name]) for name in switches if random.random() < 0.4}
    step, spread = random.choice([(100, 20), (100, 150), (1000, 5), (2000, 15)])
    scores = [rules.start_points + step * random.randint(-spread, spread) for _ in range(count)]
    seats = tuple(random.sample(range(count), count))
    chair = random.choice([0, count - 1, count - 1])
    position = Position(seats, random.choice([1, 1, 2]), chair, random.randrange(3))
    table = Table(position, tuple(scores), random.randrange(3), chombos=(1,))
    return table, replace(rules, **changed), random.randrange(count)


def played(entry, table, rules, player):
    referee = Referee(rules)
    after = referee.judge(entry, table).table
    standing = referee.close(after, after.position.seats)
    finish = Finish(after.scores, standing.places[player], referee.is_over(after))
    return standing.results[player], finish


def every_win(table, rules, player, discarder):
    for price in point_table(rules, player == table.position.dealer, discarder is None):
        won = RiichiWon((RiichiClaim(player, price.wins[0], discarder),))
        result, finish = played(won, table, rules, player)
        yield result, Target(discarder, price, finish)


@seeds
def test_routes(seed):
    table, rules, player = situation(seed)
    for place in (1, 2):
        for route in routes(table, rules, player, place):
            wins = [target for _, target in every_win(table, rules, player, route.discarder)]
            enough = [target for target in wins if target.finish.place <= place]
            cheapest = next(iter(enough), None)
            common = next((target for target in enough if target.price.is_common), None)
            ending = next((target for target in enough if target.finish.ends_game), None)
            if player == table.position.dealer and place > 1:
                ending = None
            assert route.cheapest == cheapest
            assert route.common == (None if common == cheapest else common)
            assert route.ending == (None if ending == cheapest else ending)
            assert route.any_win == (enough == wins)


@seeds
def test_draws(seed):
    table, rules, player = situation(seed)
    finishes = draws(table, rules, player)
    assert len(finishes) == 2**rules.players
    for ready, finish in finishes.items():
        assert finish == played(RiichiDraw(ready=ready), table, rules, player)[1]


@seeds
def test_landings(seed):
    table, rules, player = situation(seed)
    discarders = [None, *(other for other in range(rules.players) if other != player)]
    wins = [win for each in discarders for win in every_win(table, rules, player, each)]
    results = sorted({result for result, _ in wins})
    for result in results[:: len(results) // 12 + 1]:
        assert landings(table, rules, player, result) == [win for win in wins if win[0] == result]
    for figure, nearest in [
        (results[0] - 1, results[:1]),
        (results[2] + Decimal("0.01"), results[2:4]),
        (results[-1] + 1, results[-1:]),
    ]:
        expected = [win for result in nearest for win in wins if win[0] == result]
        assert landings(table, rules, player, figure) == expected


@pytest.mark.parametrize("seed", range(8))
def test_every_price_is_found_from_what_it_pays(seed):
    _, rules, _ = situation(seed)
    for dealer in (False, True):
        for price in point_table(rules, dealer, True):
            paid = pay(replace(price.wins[0], honba=2), rules)
            assert price in prices_paying([paid.total], rules, honba=2)
            assert price in prices_paying(paid.payments[:2], rules, honba=2)
