"""Hong Kong payments."""

from dataclasses import dataclass
from decimal import Decimal

from calculator.scoring.hong_kong.rules import Rules
from calculator.scoring.payment import Notice, Payment

WHOLE, HALF, QUARTER, NOTHING = Decimal(1), Decimal("0.5"), Decimal("0.25"), Decimal(0)


@dataclass(frozen=True, slots=True)
class Win:
    faan: int = 3
    self_drawn: bool = False
    liability: bool = False  # one player pays a whole self-draw
    discard_liability: bool = False  # 包打出: the discarder pays alone, at any table


def table_points(faan: int, rules: Rules) -> int:
    """The full table doubles with every faan; past 4, the half table with every second one."""
    faan = min(faan, rules.cap)
    if rules.table == "full" or faan <= 4:
        return 1 << faan
    doublings, odd = divmod(faan - 4, 2)
    return (24 if odd else 16) << doublings


def shares(win: Win, rules: Rules) -> tuple[Decimal, Decimal, Decimal]:
    """Each loser's part of the base."""
    if not win.self_drawn:
        alone = rules.discard_pays == "all" or win.discard_liability
        return (WHOLE, NOTHING, NOTHING) if alone else (HALF, QUARTER, QUARTER)
    each = HALF if rules.self_pays == "half" else WHOLE
    return (3 * each, NOTHING, NOTHING) if win.liability else (each, each, each)


def pay(win: Win, rules: Rules) -> Payment:
    base = table_points(win.faan, rules) * rules.unit
    notices = []
    if win.faan < rules.minimum:
        notices.append(Notice.BELOW_MINIMUM)
    if win.faan > rules.cap:
        notices.append(Notice.CAPPED)
    return Payment(tuple([base * share for share in shares(win, rules)]), base, tuple(notices))


def pay_false_win(rules: Rules) -> Payment:
    """What a false winner pays each of the others."""
    faan = rules.cap if rules.false_win_faan is None else rules.false_win_faan
    self_draw = pay(Win(faan, self_drawn=True), rules)
    each = {
        "share": self_draw.payments[0],
        "discard": self_draw.base,
        "self_draw": self_draw.total,
    }[rules.false_win_pays]
    return Payment((each, each, each), self_draw.base)
