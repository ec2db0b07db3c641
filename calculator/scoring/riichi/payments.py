"""Riichi payments: han and fu to a base, and the base to each payer's amount."""

from dataclasses import dataclass
from typing import Literal

from calculator.scoring.lazy_table import LazyTable
from calculator.scoring.payment import Notice, Payment
from calculator.scoring.riichi.rules import Rules

Limit = Literal["mangan", "haneman", "baiman", "sanbaiman", "yakuman"]

STICK = 1000
MANGAN = 2000
MANGAN_HAN = 5  # from here on the fu no longer count
YAKUMAN = 8000
FU_STEPS = (20, 25, *range(30, 171, 10))
# Each limit's name, the han that reach it whatever the fu, and its base.
LIMITS: tuple[tuple[Limit, int, int], ...] = (
    ("mangan", MANGAN_HAN, MANGAN),
    ("haneman", 6, 3000),
    ("baiman", 8, 4000),
    ("sanbaiman", 11, 6000),
    ("yakuman", 13, YAKUMAN),
)
_LIMIT_OF_BASE = {base: name for name, _, base in LIMITS}
_BASE_OF_HAN = {han: base for _, least_han, base in LIMITS for han in range(least_han, 14)}
_KIRIAGE = ((4, 30), (3, 60))  # by name: 2 han 120 fu has the same base, and is not lifted


@dataclass(slots=True, unsafe_hash=True)  # immutable, but frozen ones are slow to build
class Win:
    han: int = 3
    fu: int = 30
    yakuman: int = 0  # a count; replaces han and fu
    self_drawn: bool = False
    dealer: bool = False
    honba: int = 0
    sticks: int = 0


def doubled_fu(han: int, fu: int) -> int:
    return fu << (han + 2)


def base_points(han: int, fu: int, yakuman: int, rules: Rules) -> int:
    if yakuman:
        return YAKUMAN * yakuman
    if han < MANGAN_HAN:
        base = doubled_fu(han, fu)
        return MANGAN if base > MANGAN or (rules.kiriage and (han, fu) in _KIRIAGE) else base
    return _BASE_OF_HAN[min(han, 13 if rules.counted_yakuman else 12)]


def limit_of(base: int) -> Limit | None:
    return _LIMIT_OF_BASE.get(min(base, YAKUMAN))


def is_possible(han: int, fu: int, self_drawn: bool) -> bool:
    """Whether any hand has this han and fu.

    20 fu is a self-drawn pinfu, so 2 han or more. 25 fu is seven pairs: 2 han, or 3 when
    self-drawn. A self-drawn 110 fu always holds three concealed triplets, or a second han.
    """
    if han >= MANGAN_HAN:
        return True
    if fu == 20:
        return self_drawn and han >= 2
    if fu == 25:
        return han >= (3 if self_drawn else 2)
    return not (self_drawn and han == 1 and fu == 110)


def round_up(points: int) -> int:
    return -(-points // 100) * 100


def multiples(self_drawn: bool, dealer: bool, players: int) -> tuple[int, ...]:
    """How many bases each other player pays."""
    if not self_drawn:
        return (6 if dealer else 4, 0, 0)[: players - 1]
    return ((2, 2, 2) if dealer else (2, 1, 1))[: players - 1]


def absent_share(base: int, self_drawn: bool, dealer: bool, rules: Rules) -> int:
    """Three players without tsumo loss: what each payer adds for the empty seat."""
    if rules.players == 4 or rules.tsumo_loss or not self_drawn:
        return 0
    return round_up(round_up(base * multiples(True, dealer, 4)[-1]) // 2)


def honba_share(honba: int, self_drawn: bool, rules: Rules) -> int:
    """What the honba add to each payment. A self-draw's payers split them, in whole hundreds."""
    if self_drawn and rules.honba_value:
        return honba * max(100, rules.honba_value // (rules.players - 1) // 100 * 100)
    return honba * rules.honba_value


@LazyTable
def _points_table(cell: tuple[int, bool, bool, int, int, int, bool]) -> Payment:
    base, self_drawn, dealer, players, extra, sticks, possible = cell
    payments = [
        round_up(base * multiple) + extra if multiple else 0
        for multiple in multiples(self_drawn, dealer, players)
    ]
    notices = () if possible else (Notice.IMPOSSIBLE_HAN_FU,)
    return Payment(tuple(payments), base, notices, sticks * STICK)


def pay(win: Win, rules: Rules) -> Payment:
    self_drawn, dealer = win.self_drawn, win.dealer
    base = base_points(win.han, win.fu, win.yakuman, rules)
    extra = honba_share(win.honba, self_drawn, rules) if win.honba else 0
    if rules.players == 3:
        extra += absent_share(base, self_drawn, dealer, rules)
    possible = win.yakuman > 0 or is_possible(win.han, win.fu, self_drawn)
    return _points_table[base, self_drawn, dealer, rules.players, extra, win.sticks, possible]
