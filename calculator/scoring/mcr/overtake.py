"""追分: how big an MCR hand must be to reach a place."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from calculator.scoring.errors import RuleError
from calculator.scoring.mcr.payments import MINIMUM, Win, pay
from calculator.scoring.mcr.settlement import PLAYERS, check_scores
from calculator.scoring.payment import Amount


class Target(NamedTuple):
    discarder: int | None  # None is a self-draw
    points: int  # flowers included
    scores: tuple[Amount, ...]  # afterwards, by player


def targets(scores: Sequence[Amount], player: int, place: int = 1) -> list[Target]:
    """The least win for that place or better, with no tie: self-drawn, then off each opponent."""
    check_scores(scores)
    if not 0 <= player < PLAYERS:
        raise RuleError("unknown_player", "player", player=player)
    if not 1 <= place <= PLAYERS:
        raise RuleError("unknown_place", "place", players=PLAYERS)
    discarders = [None, *(other for other in range(PLAYERS) if other != player)]
    return [_target(scores, player, place, discarder) for discarder in discarders]


def _target(scores: Sequence[Amount], player: int, place: int, discarder: int | None) -> Target:
    def is_enough(points: int) -> bool:
        after = _after_win(scores, player, discarder, points)
        return sum(score >= after[player] for score in after) <= place

    # Each point gains at least one on everybody, so the gap to the leader is always enough.
    too_few = range(int(max(scores) - scores[player]))
    points = max(MINIMUM, bisect_left(too_few, True, key=is_enough))
    return Target(discarder, points, _after_win(scores, player, discarder, points))


def _after_win(
    scores: Sequence[Amount], winner: int, discarder: int | None, points: int
) -> tuple[Amount, ...]:
    payment = pay(Win(points, self_drawn=discarder is None))
    from_discarder, from_others, _ = payment.payments
    after = [score - from_others for score in scores]
    if discarder is not None:
        after[discarder] = scores[discarder] - from_discarder
    after[winner] = scores[winner] + payment.total
    return tuple(after)
