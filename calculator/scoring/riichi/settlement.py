"""Final riichi scores to places and results."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from calculator.scoring.errors import RuleError
from calculator.scoring.riichi.extras import (
    NO_EXTRAS,
    Extras,
    bust_results,
    check_extras,
    yakitori_results,
)
from calculator.scoring.riichi.payments import STICK
from calculator.scoring.riichi.rules import Rules
from calculator.scoring.table import shared_place, shares

HUNDRED = 100  # the smallest stick
RESULT_UNIT = 1000  # points to one unit of a result
# By how many players finish on the return points or above. With none or all, the usual uma applies.
FLOATING_UMA = {1: (12, -1, -3, -8), 2: (8, 4, -4, -8), 3: (8, 3, 1, -12)}


@dataclass(frozen=True, slots=True)
class PlayerResult:
    """One player's result and its parts, which are in thousands of points."""

    place: int
    score: int  # with any leftover sticks
    points: Decimal  # the score less the return, after any rounding
    uma: Decimal
    oka: Decimal
    penalty: int  # for chombos: 0 or less
    chips: Decimal
    yakitori: int
    bust: int

    @property
    def result(self) -> Decimal:
        extras = self.chips + self.yakitori + self.bust
        return self.points + self.uma + self.oka + self.penalty + extras


@dataclass(frozen=True, slots=True)
class Settlement:
    lines: tuple[PlayerResult, ...]  # by player
    lost_sticks: int

    @property
    def places(self) -> tuple[int, ...]:
        return tuple(line.place for line in self.lines)

    @property
    def results(self) -> tuple[Decimal, ...]:
        return tuple(line.result for line in self.lines)


def check_uma(rules: Rules) -> None:
    if len(rules.uma) != rules.players:
        raise RuleError("uma_count", "uma", players=rules.players)
    if difference := sum(rules.uma):
        raise RuleError("uma_unbalanced", "uma", difference=difference)


def check_scores(scores: Sequence[int], rules: Rules) -> None:
    if len(scores) != rules.players:
        raise RuleError("score_count", "scores", players=rules.players)
    for score in scores:
        if score % HUNDRED:
            raise RuleError("not_hundreds", "scores", score=score)


def missing_points(scores: Sequence[int], sticks: int, rules: Rules) -> int:
    """How far the scores and sticks fall short of what the table started with."""
    return rules.start_points * rules.players - sum(scores) - sticks * STICK


def by_score(scores: Sequence[int], seats: Sequence[int]) -> list[int]:
    """The players from the leader down. Tied players stay in the order of `seats`."""
    return sorted(seats, key=scores.__getitem__, reverse=True)


def place_of(player: int, scores: Sequence[int], rules: Rules, seats: Sequence[int]) -> int:
    if rules.ties == "split":
        return shared_place(scores[player], scores)
    return by_score(scores, seats).index(player) + 1


def places_of(scores: Sequence[int], rules: Rules, seats: Sequence[int] = ()) -> tuple[int, ...]:
    """By player. `seats` orders the players for ties, if not by their numbers."""
    players = range(len(scores))
    return tuple([place_of(player, scores, rules, seats or players) for player in players])


def settle(
    scores: Sequence[int],
    rules: Rules,
    sticks: int = 0,
    chombos: Sequence[int] = (),
    extras: Extras = NO_EXTRAS,
) -> Settlement:
    """Settle scores as people report them. `chombos` names a player for each penalty."""
    check_uma(rules)
    check_scores(scores, rules)
    missing = missing_points(scores, sticks, rules)
    if missing > 0 and missing % STICK == 0 and rules.leftover_sticks == "lost":
        sticks += missing // STICK
    elif missing:
        code = "scores_short" if missing > 0 else "scores_over"
        total = rules.start_points * rules.players
        raise RuleError(code, "scores", difference=abs(missing), total=total)
    check_extras(extras, scores, rules)
    return rank(scores, rules, sticks, chombos, extras=extras)


def rank(
    scores: Sequence[int],
    rules: Rules,
    sticks: int = 0,
    chombos: Sequence[int] = (),
    seats: Sequence[int] = (),
    extras: Extras = NO_EXTRAS,
) -> Settlement:
    """Settle scores that are known to be right."""
    seats = seats or range(rules.players)
    places = places_of(scores, rules, seats)
    leaders = [player for player in seats if places[player] == 1]
    lost = sticks if rules.leftover_sticks == "lost" else 0
    final = list(scores)
    for leader in leaders:
        final[leader] += _share((sticks - lost) * STICK, leader, leaders)
    counted = _rounded(final, leaders) if rules.round_results else final
    uma = uma_for(final, rules)
    yakitori = yakitori_results(extras, rules)
    bust = bust_results(extras, scores, leaders[0], rules)

    lines = []
    for player, place in enumerate(places):
        tied = [other for other in seats if places[other] == place]
        # Tied players pool their places' uma and oka, and then share it.
        oka = _oka(rules) if place == 1 else 0
        pooled = sum(uma[place - 1 : place - 1 + len(tied)]) * RESULT_UNIT + oka
        own_oka = _share(oka, player, tied)
        lines.append(
            PlayerResult(
                place,
                final[player],
                points=in_thousands(counted[player] - rules.return_points),
                uma=in_thousands(_share(pooled, player, tied) - own_oka),
                oka=in_thousands(own_oka),
                penalty=-rules.chombo * chombos.count(player),
                chips=rules.chip_value * (extras.chips[player] if extras.chips else 0),
                yakitori=yakitori[player],
                bust=bust[player],
            )
        )
    return Settlement(tuple(lines), lost)


def uma_for(scores: Sequence[int], rules: Rules) -> tuple[int, ...]:
    """From first place down."""
    if not rules.floating_uma or rules.players != 4:
        return rules.uma
    afloat = sum(score >= rules.return_points for score in scores)
    return FLOATING_UMA.get(afloat, rules.uma)


def rewards_climbing(rules: Rules) -> bool:
    """Whether taking points from the others can never lower a result."""
    if rules.floating_uma:
        return False  # second place gets 4 with two players afloat, but 3 with three
    lead = (rules.uma[0] - rules.uma[1]) * RESULT_UNIT + _oka(rules)
    # First place takes the balance of the rounding, which costs it less than 3,000.
    least_lead = 3 * RESULT_UNIT if rules.round_results else 0
    return lead >= least_lead and list(rules.uma) == sorted(rules.uma, reverse=True)


def in_thousands(points: int) -> Decimal:
    return Decimal(points) / RESULT_UNIT


def _oka(rules: Rules) -> int:
    return (rules.return_points - rules.start_points) * rules.players


def _share(amount: int, player: int, tied: list[int]) -> int:
    return shares(amount, len(tied), HUNDRED)[tied.index(player)]


def _rounded(scores: Sequence[int], leaders: list[int]) -> list[int]:
    """Each score to the nearest 1,000. First place takes the balance."""
    rounded = [_to_thousand(score) for score in scores]
    balance = sum(scores) - sum(rounded)
    for leader in leaders:
        rounded[leader] += _share(balance, leader, leaders)
    return rounded


def _to_thousand(score: int) -> int:
    """Half goes away from zero."""
    size = (abs(score) + RESULT_UNIT // 2) // RESULT_UNIT * RESULT_UNIT
    return size if score >= 0 else -size
