"""What house rules add to a result: chips, yakitori and the bust bonus."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from calculator.scoring.errors import RuleError
from calculator.scoring.riichi.rules import Rules


@dataclass(frozen=True, slots=True)
class Extras:
    """What happened in a game that its final scores do not show."""

    chips: Sequence[int] = ()  # each player's net count
    winless: Collection[int] = ()  # the players who won no hand
    busted_by: Mapping[int, int] = field(default_factory=dict)  # who took a player below 0


NO_EXTRAS = Extras()


def busted(scores: Sequence[int], rules: Rules) -> list[int]:
    return [player for player, score in enumerate(scores) if rules.bust and score < 0]


def check_extras(extras: Extras, scores: Sequence[int], rules: Rules) -> None:
    if rules.chip_value and (difference := sum(extras.chips)):
        raise RuleError("chips_unbalanced", "chips0", difference=difference)
    for player in busted(scores, rules):
        winner = extras.busted_by.get(player)
        if rules.bust_bonus and winner is not None:
            if winner == player:
                raise RuleError("busted_by_self", f"busted_by{player}")
            if not 0 <= winner < rules.players:
                raise RuleError("unknown_player", f"busted_by{player}", player=winner)


def yakitori_results(extras: Extras, rules: Rules) -> list[int]:
    """By player. Whoever won no hand pays each other player, winless or not, or pays nobody."""
    results = [0] * rules.players
    for player in extras.winless:
        if rules.yakitori_to == "nobody":
            results[player] -= rules.yakitori
            continue
        for other in set(range(rules.players)) - {player}:
            results[player] -= rules.yakitori
            results[other] += rules.yakitori
    return results


def bust_results(extras: Extras, scores: Sequence[int], leader: int, rules: Rules) -> list[int]:
    """By player. Whoever ends below 0 pays that hand's winner or, without one, the leader."""
    results = [0] * rules.players
    for player in busted(scores, rules) if rules.bust_bonus else ():
        results[player] -= rules.bust_bonus
        results[extras.busted_by.get(player, leader)] += rules.bust_bonus
    return results
