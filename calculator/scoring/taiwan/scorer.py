"""Taiwanese mahjong from the tiles to the payments."""

from dataclasses import replace
from typing import Any

from calculator.scoring import analysis
from calculator.scoring.analysis import Analysis, Score, Scorer
from calculator.scoring.errors import RuleError
from calculator.scoring.flowers import FLOWERS_TO_WIN, flowers_alone, read_flowers
from calculator.scoring.hand import Hand
from calculator.scoring.notation import parse_hand
from calculator.scoring.patterns import Counted, total
from calculator.scoring.shapes import Reading
from calculator.scoring.taiwan.patterns import FLOWER_WIN_TAI, PATTERNS, Facts, table_values
from calculator.scoring.taiwan.payments import Win, pay
from calculator.scoring.taiwan.rules import Rules
from calculator.scoring.taiwan.shapes import form
from calculator.scoring.taiwan.situation import PLANTS, Situation, check

__all__ = ["PLANTS", "SCORER", "Situation", "analyse"]


def score_tai(
    counted: Counted, reading: Reading, situation: Situation, rules: Rules
) -> Score[Win, None]:
    items, dropped = counted
    self_drawn, dealer = situation.self_drawn, situation.seat == "east"
    from_dealer = situation.dealer_discarded and not self_drawn
    win = Win(total(items), self_drawn, dealer, from_dealer, situation.streak)
    return Score("win", reading, items, dropped, win, pay(win, rules), (win.tai,), None)


def score(
    hand: Hand, readings: list[Reading], situation: Situation, rules: Rules
) -> list[Score[Win, None]]:
    values = table_values(rules)
    if situation.flower_win:
        values += PATTERNS.playing_only(FLOWER_WIN_TAI)
    return [
        score_tai(PATTERNS.match(Facts(hand, r, situation, rules), values), r, situation, rules)
        for r in readings
    ]


def flower_win(hand: Hand, situation: Situation, rules: Rules) -> Score[Win, None] | None:
    """Eight flowers are paid as a self-draw, and seven as a discard by the eighth's holder."""
    if not situation.flower_win:
        return None
    if len(situation.flowers) < FLOWERS_TO_WIN:
        raise RuleError("too_few_flowers", "flower_win")
    paid_as = replace(situation, self_drawn=len(situation.flowers) > FLOWERS_TO_WIN)
    return score(hand, [flowers_alone(situation.flowers)], paid_as, rules)[0]


SCORER: Scorer[Situation, Rules] = Scorer(
    patterns=PATTERNS, form=form, check=check, score=score, outright=flower_win
)


def analyse(
    hand: str, rules: Rules | None = None, *, flowers: str = "", **situation: Any
) -> Analysis:
    """From notation. The keywords are the fields of `Situation`."""
    return analysis.analyse(
        SCORER,
        parse_hand(hand),
        Situation(flowers=read_flowers(flowers, PLANTS) or (), **situation),
        rules or Rules(),
    )
