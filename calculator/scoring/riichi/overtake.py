"""Searches of the real point table: what reaches a place, a result or an amount."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from calculator.scoring.errors import RuleError
from calculator.scoring.payment import Payment
from calculator.scoring.referee import payers
from calculator.scoring.riichi.extras import Extras
from calculator.scoring.riichi.game import Referee, points, points_after
from calculator.scoring.riichi.moves import noten_moves
from calculator.scoring.riichi.payments import (
    FU_STEPS,
    LIMITS,
    Limit,
    Win,
    is_possible,
    limit_of,
    pay,
)
from calculator.scoring.riichi.rules import Rules
from calculator.scoring.riichi.settlement import (
    check_scores,
    place_of,
    rank,
    rewards_climbing,
)
from calculator.scoring.table import Position, Table

MOST_FU = 110  # more only comes with enough han for a limit
MOST_COMMON_FU = 50  # more takes kongs or several concealed triplets


class Price(NamedTuple):
    """One cell of the point table: the hands that are paid alike, before honba and sticks."""

    wins: tuple[Win, ...]  # fewest fu first; a limit has just one
    payment: Payment
    limit: Limit | None

    @property
    def is_common(self) -> bool:
        return self.wins[0].fu <= MOST_COMMON_FU


class Finish(NamedTuple):
    """The table after one way that the hand could go."""

    scores: tuple[int, ...]
    place: int  # of the player who asks
    ends_game: bool


class Target(NamedTuple):
    discarder: int | None  # None is a self-draw
    price: Price
    finish: Finish


class Route(NamedTuple):
    """One way to win. Without `cheapest`, one yakuman is not enough."""

    discarder: int | None
    cheapest: Target | None = None
    common: Target | None = None  # the cheapest with ordinary fu, where `cheapest` has more
    ending: Target | None = None  # the cheapest that also ends the game, where `cheapest` does not
    any_win: bool = False


@lru_cache(maxsize=256)
def point_table(rules: Rules, dealer: bool, self_drawn: bool) -> tuple[Price, ...]:
    """Every price up to one yakuman that a real hand has, cheapest first."""
    blank = Win(dealer=dealer, self_drawn=self_drawn)
    limits = [replace(blank, han=han) for name, han, _ in LIMITS if name != "yakuman"]
    counted = [
        replace(blank, han=han, fu=fu)
        for fu in FU_STEPS
        for han in range(1, 5)
        if fu <= MOST_FU and is_possible(han, fu, self_drawn)
    ]
    cells: dict[object, Price] = {}
    for win in (*limits, replace(blank, yakuman=1), *counted):
        payment = pay(win, rules)
        cell = cells.setdefault(payment.payments, Price((), payment, limit_of(int(payment.base))))
        if not (cell.limit and cell.wins):
            cells[payment.payments] = cell._replace(wins=(*cell.wins, win))
    return tuple(sorted(cells.values(), key=lambda price: price.payment.total))


def last_hand(
    scores: Sequence[int], dealer: int, rules: Rules, honba: int = 0, sticks: int = 0
) -> Table:
    """A table in the last scheduled round, from scores as people report them."""
    check_scores(scores, rules)
    _check_player(dealer, "dealer", rules)
    last_round = Referee(rules).rounds - 1
    position = Position(tuple(range(rules.players)), last_round, dealer, honba)
    return Table(position, tuple(scores), sticks)


class _WayToWin:
    """One way for a player to win this hand, at any price.

    A search needs only the scores afterwards, so it does not ask the referee for a whole table.
    """

    def __init__(self, referee: Referee, table: Table, player: int, discarder: int | None) -> None:
        self.referee, self.table, self.player, self.discarder = referee, table, player, discarder
        position, rules = table.position, referee.rules
        self.rules, self.seats = rules, position.seats
        self.deals = player == position.dealer
        self.prices = point_table(rules, self.deals, discarder is None)
        self.payers = payers(position, player, discarder)
        extra = _honba_and_sticks(
            self.deals, discarder is None, position.repeats, table.sticks, rules
        )
        self.start = self._paid(points(table), extra)
        self.start[player] += extra.from_table

    def _paid(self, scores: Sequence[int], payment: Payment) -> list[int]:
        after = list(scores)
        for payer, amount in zip(self.payers, payment.payments, strict=True):
            after[payer] -= int(amount)
            after[self.player] += int(amount)
        return after

    def place(self, price: Price) -> int:
        return place_of(self.player, self._paid(self.start, price.payment), self.rules, self.seats)

    def result(self, price: Price) -> Decimal:
        """If the game ends here. Chips and yakitori are left out."""
        scores = self._paid(self.start, price.payment)
        extras = Extras(busted_by=dict.fromkeys(self.payers, self.player))
        settled = rank(scores, self.rules, 0, self.table.chombos, self.seats, extras)
        return settled.lines[self.player].result

    def ends_game(self, price: Price) -> bool:
        scores = self._paid(self.start, price.payment)
        return _ends_game(self.referee, self.table.position, scores, self.deals)

    def target(self, price: Price) -> Target:
        scores = tuple(self._paid(self.start, price.payment))
        finish = _finish(self.referee, self.table.position, scores, self.deals, self.player)
        return Target(self.discarder, price, finish)


def _ways(table: Table, rules: Rules, player: int) -> list[_WayToWin]:
    """Self-drawn, then off each opponent."""
    _check_player(player, "player", rules)
    referee, discarders = Referee(rules), (None, *range(rules.players))
    return [_WayToWin(referee, table, player, each) for each in discarders if each != player]


def routes(table: Table, rules: Rules, player: int, place: int = 1) -> list[Route]:
    """The cheapest win that gives `player` that place or better: self-drawn, then off each."""
    ways = _ways(table, rules, player)
    if not 1 <= place <= rules.players:
        raise RuleError("unknown_place", "place", players=rules.players)
    return [_route(way, place) for way in ways]


def _route(way: _WayToWin, place: int) -> Route:
    # A bigger hand takes no less from anyone, so it never gives a worse place.
    first = bisect_left(way.prices, True, key=lambda price: way.place(price) <= place)
    if first == len(way.prices):
        return Route(way.discarder)
    cheapest, bigger = way.target(way.prices[first]), way.prices[first + 1 :]
    common = ending = None
    if not cheapest.price.is_common:
        common = way.target(next(price for price in bigger if price.is_common))
    # A dealer who aims below first place expects to deal again.
    if not (cheapest.finish.ends_game or (way.deals and place > 1)):
        # Only the winner's rise or a payer's fall can end it now, so every bigger hand does too.
        first_ending = bisect_left(bigger, True, key=way.ends_game)
        ending = way.target(bigger[first_ending]) if first_ending < len(bigger) else None
    return Route(way.discarder, cheapest, common, ending, any_win=first == 0)


def draws(table: Table, rules: Rules, player: int) -> dict[tuple[int, ...], Finish]:
    """What an exhaustive draw would do, for each set of ready players."""
    _check_player(player, "player", rules)
    referee, position, finishes = Referee(rules), table.position, {}
    for count in range(rules.players + 1):
        for ready in combinations(range(rules.players), count):
            scores = points_after(table, noten_moves(ready, position.seats, rules.noten_total))
            finishes[ready] = _finish(referee, position, scores, position.dealer in ready, player)
    return finishes


def landings(
    table: Table, rules: Rules, player: int, figure: Decimal
) -> list[tuple[Decimal, Target]]:
    """The wins that put the player's result on that figure, if the game ends with them.

    Where none does, the nearest below and above it. Each comes with the result that it gives.
    """
    rising = rewards_climbing(rules)
    found = [
        (way.result(price), way, price)
        for way in _ways(table, rules, player)
        for price in (_around(figure, way) if rising else way.prices)
    ]
    below = max((result for result, _, _ in found if result <= figure), default=None)
    above = min((result for result, _, _ in found if result >= figure), default=None)
    nearest = [each for each in found if each[0] in (below, above)]
    nearest.sort(key=lambda each: abs(each[0] - figure))
    return [(result, way.target(price)) for result, way, price in nearest]


def _around(goal: Decimal, way: _WayToWin) -> Sequence[Price]:
    """The prices next to the goal on either side, where results rise with the price."""
    split = bisect_left(way.prices, goal, key=way.result)
    near = way.prices[max(split - 1, 0) : split + 1]
    if not way.rules.round_results:
        return near
    # Rounding gives several prices the same result.
    start = bisect_left(way.prices, way.result(near[0]), hi=split, key=way.result)
    return way.prices[start : bisect_right(way.prices, way.result(near[-1]), split, key=way.result)]


def prices_paying(figures: Sequence[int], rules: Rules, honba: int = 0) -> list[Price]:
    """The hands behind an amount as players call it: a total, or a self-draw's shares."""
    found = []
    for self_drawn in (False, True):
        for dealer in (False, True):
            extra = _honba_and_sticks(dealer, self_drawn, honba, 0, rules)
            total = figures[0] - extra.total if len(figures) == 1 else None
            # Each payer of a self-draw adds the same for the honba.
            shares = {figure - extra.payments[0] for figure in figures}
            found += [
                price
                for price in point_table(rules, dealer, self_drawn)
                if price.payment.total == total
                or (self_drawn and set(price.payment.payments) == shares)
            ]
    return found


def _check_player(player: int, parameter: str, rules: Rules) -> None:
    if not 0 <= player < rules.players:
        raise RuleError("unknown_player", parameter, player=player)


def _honba_and_sticks(
    dealer: bool, self_drawn: bool, honba: int, sticks: int, rules: Rules
) -> Payment:
    """What honba and sticks add to every price: all that a hand of no value would be paid."""
    return pay(Win(0, 0, 0, self_drawn, dealer, honba, sticks), rules)


def _ends_game(referee: Referee, position: Position, scores: Sequence[int], stays: bool) -> bool:
    return referee.is_bust(scores) or referee.is_finished(position, scores, stays)


def _finish(
    referee: Referee, position: Position, scores: tuple[int, ...], stays: bool, player: int
) -> Finish:
    place = place_of(player, scores, referee.rules, position.seats)
    return Finish(scores, place, _ends_game(referee, position, scores, stays))
