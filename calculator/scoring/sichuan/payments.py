"""Sichuan payments for a win."""

from dataclasses import dataclass

from calculator.scoring.payment import Amount, Notice, Payment
from calculator.scoring.sichuan.rules import Rules

OPPONENTS = 3  # at a full table


@dataclass(frozen=True, slots=True)
class Win:
    fan: int = 1  # doublings, without the self-draw bonus
    self_drawn: bool = False
    payers: int = OPPONENTS  # those who have not yet won; a smaller table has fewer


def fan_with_bonus(win: Win, rules: Rules) -> int:
    """自摸加番 adds its fan before the cap."""
    return win.fan + (win.self_drawn and rules.self_bonus == "fan")


def multiplier(fan: int, rules: Rules) -> int:
    return 1 << min(fan, rules.cap)


def pay(win: Win, rules: Rules) -> Payment:
    fan = fan_with_bonus(win, rules)
    base = rules.unit * multiplier(fan, rules)
    # 自摸加底 adds its unit after the cap.
    share = base + rules.unit if win.self_drawn and rules.self_bonus == "base" else base
    opponents = rules.players - 1
    payers = min(win.payers, opponents) if win.self_drawn else 1
    payments: tuple[Amount, ...] = (share,) * payers + (0,) * (opponents - payers)
    return Payment(payments, base, (Notice.CAPPED,) if fan > rules.cap else ())
