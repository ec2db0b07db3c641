"""Final MCR scores to places and table points (标准分)."""

from collections.abc import Sequence
from decimal import Decimal

from calculator.scoring.errors import RuleError
from calculator.scoring.payment import Amount
from calculator.scoring.table import shared_places

PLAYERS = 4
TABLE_POINTS = (4, 2, 1, 0)


def check_scores(scores: Sequence[Amount]) -> None:
    """Any total will do: tables start from 0 or 500, and fines go to nobody."""
    if len(scores) != PLAYERS:
        raise RuleError("score_count", "scores", players=PLAYERS)


def table_points(scores: Sequence[Amount]) -> tuple[Decimal, ...]:
    """By player. Tied players average their places' points, to two decimals."""
    check_scores(scores)
    places = shared_places(scores)
    return tuple(_average(TABLE_POINTS[place - 1 :][: places.count(place)]) for place in places)


def _average(points: Sequence[int]) -> Decimal:
    return round(Decimal(sum(points)) / len(points), 2).normalize()
