"""Sichuan mahjong from the tiles to the payments."""

from dataclasses import replace
from typing import Any, Literal

from calculator.scoring import analysis
from calculator.scoring.analysis import Analysis, OneShort, Score, Scorer
from calculator.scoring.facts import Facts
from calculator.scoring.hand import Hand
from calculator.scoring.notation import parse_hand
from calculator.scoring.patterns import Counted, total
from calculator.scoring.payment import Notice, Payment
from calculator.scoring.shapes import Reading, WinningForm
from calculator.scoring.sichuan.patterns import CIRCUMSTANCES, PATTERNS
from calculator.scoring.sichuan.payments import Win, pay
from calculator.scoring.sichuan.rules import Rules
from calculator.scoring.sichuan.situation import Situation, check, three_suits
from calculator.scoring.special_shapes import SEVEN_PAIRS
from calculator.scoring.tiles import BAMBOO, DOTS, SUITED, SUITS

__all__ = ["SCORER", "Situation", "analyse", "ready_fan"]

# Its `detail` says why a complete hand is no win.
SichuanScore = Score[Win, Literal["three_suits", "missing_suit"] | None]

_THREE_SUITS = WinningForm(
    special=(SEVEN_PAIRS,),
    tile_sets=tuple(SUITED & ~suit for suit in SUITS),
    declared_use_copies=False,
)
FORMS = {3: _THREE_SUITS, 2: replace(_THREE_SUITS, tile_sets=(DOTS | BAMBOO,))}


def score_fan(
    counted: Counted, reading: Reading, situation: Situation, rules: Rules
) -> SichuanScore:
    items, dropped = counted
    win = Win(total(items), situation.self_drawn, min(situation.payers, rules.players - 1))
    return Score("win", reading, items, dropped, win, pay(win, rules), (win.fan,), None)


def score(
    hand: Hand, readings: list[Reading], situation: Situation, rules: Rules
) -> list[SichuanScore]:
    mixed = three_suits(hand.mask)
    if mixed or (rules.suits == 3 and hand.mask & situation.given_up):
        unpaid = Payment((0,) * (rules.players - 1), 0, (Notice.THREE_SUITS,) if mixed else ())
        plain = score_fan(((), ()), readings[0], situation, rules)
        no_win = plain._replace(state="no_yaku", payment=unpaid)
        return [no_win._replace(detail="three_suits" if mixed else "missing_suit")]
    return [
        score_fan(PATTERNS.match(Facts(hand, r, situation), rules.values), r, situation, rules)
        for r in readings
    ]


def ready_fan(ready: OneShort) -> int | None:
    """What 查大叫 pays on: the best wait's fan, before the cap. None if the hand is not ready."""
    return max(
        (
            total([item for item in wait.on_discard.items if item.id not in CIRCUMSTANCES])
            for wait in ready.waits
        ),
        default=None,
    )


SCORER: Scorer[Situation, Rules] = Scorer(
    patterns=PATTERNS, form=lambda rules: FORMS[rules.suits], check=check, score=score
)


def analyse(hand: str, rules: Rules | None = None, **situation: Any) -> Analysis:
    """From notation. The keywords are the fields of `Situation`."""
    return analysis.analyse(SCORER, parse_hand(hand), Situation(**situation), rules or Rules())
