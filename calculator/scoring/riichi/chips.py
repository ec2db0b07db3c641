"""Chips (祝儀): a bonus that is kept apart from the score."""

from collections import Counter
from collections.abc import Iterable

from calculator.scoring.patterns import Item
from calculator.scoring.riichi.payments import Win
from calculator.scoring.riichi.rules import Rules

YAKUMAN_FROM_DISCARDER = 10
YAKUMAN_FROM_EACH = 5


def yakuman_chips(yakuman: int, self_drawn: bool) -> int:
    """From each payer. These replace the hand's other chips. A counted yakuman earns none."""
    return yakuman * (YAKUMAN_FROM_EACH if self_drawn else YAKUMAN_FROM_DISCARDER)


def ordinary_chips(ippatsu: bool, ura_dora: int, red_fives: int, closed: bool, rules: Rules) -> int:
    """From each payer."""
    reds_count = closed or rules.chip_red == "any"
    return ippatsu + ura_dora + (red_fives if reds_count else 0)


def hand_chips(items: Iterable[Item], win: Win, closed: bool, rules: Rules) -> int:
    """From each payer, for a hand that holds these yaku and dora."""
    if win.yakuman:
        return yakuman_chips(win.yakuman, win.self_drawn)
    times = Counter({item.id: item.times for item in items})
    return ordinary_chips("ippatsu" in times, times["ura_dora"], times["red_five"], closed, rules)


def chip_payments(chips: int, self_drawn: bool, rules: Rules) -> tuple[int, ...]:
    """In the order of a payment's amounts: the discarder first."""
    others = chips if self_drawn else 0
    return (chips, others, others)[: rules.players - 1]
