"""Hong Kong from the tiles to the payments."""

from dataclasses import replace
from typing import Any

from calculator.scoring import analysis
from calculator.scoring.analysis import Analysis, Score, Scorer, State
from calculator.scoring.flowers import flowers_alone, read_flowers
from calculator.scoring.hand import Hand
from calculator.scoring.hong_kong.patterns import (
    FLOWER_FAAN,
    FLOWER_WIN_FAAN,
    LIMIT_HANDS,
    PATTERNS,
    Facts,
    table_values,
)
from calculator.scoring.hong_kong.payments import Win, pay
from calculator.scoring.hong_kong.rules import Rules
from calculator.scoring.hong_kong.situation import Situation, check, check_flower_win
from calculator.scoring.notation import parse_hand
from calculator.scoring.patterns import Counted, standing_alone, total
from calculator.scoring.payment import Notice
from calculator.scoring.shapes import Reading, WinningForm
from calculator.scoring.special_shapes import SEVEN_DIFFERENT_PAIRS, THIRTEEN_ORPHANS

__all__ = ["SCORER", "Situation", "analyse"]

_FORM = WinningForm(special=(THIRTEEN_ORPHANS,))
_FORM_WITH_PAIRS = WinningForm(special=(THIRTEEN_ORPHANS, SEVEN_DIFFERENT_PAIRS))


def score_faan(
    counted: Counted, reading: Reading, situation: Situation, rules: Rules
) -> Score[Win, int]:
    """Its `detail` is the faan that count towards the minimum."""
    limits = [item for item in counted[0] if item.id in LIMIT_HANDS and item.value >= rules.cap]
    items, dropped = standing_alone(limits[:1], counted) if limits else counted
    # A robbed kong's maker pays as a player who is liable for a self-draw.
    self_drawn = situation.self_drawn or situation.robbing_kong
    liability = situation.robbing_kong or (situation.liability and self_drawn)
    win = Win(total(items), self_drawn, liability, situation.discard_liability and not self_drawn)
    payment = pay(win, rules)
    qualifying = total([i for i in items if rules.flowers_count or i.id not in FLOWER_FAAN])
    short = qualifying < rules.minimum and not limits  # the cap may be lower than the minimum
    notices = tuple([notice for notice in payment.notices if notice != Notice.BELOW_MINIMUM])
    payment = replace(payment, notices=(Notice.BELOW_MINIMUM, *notices) if short else notices)
    state: State = "below_minimum" if short else "win"
    rank = not short, bool(limits), win.faan
    return Score(state, reading, items, dropped, win, payment, rank, qualifying)


def _match(hand: Hand, reading: Reading, situation: Situation, rules: Rules) -> Counted:
    values = table_values(rules, rules.with_flowers or situation.flowers is not None)
    if situation.flower_win:
        values += PATTERNS.playing_only(FLOWER_WIN_FAAN)
    facts = Facts(hand, reading, situation, situation.flowers or (), situation.seat, values)
    return PATTERNS.match(facts, values)


def score(
    hand: Hand, readings: list[Reading], situation: Situation, rules: Rules
) -> list[Score[Win, int]]:
    return [score_faan(_match(hand, r, situation, rules), r, situation, rules) for r in readings]


def flower_win(hand: Hand, situation: Situation, rules: Rules) -> Score[Win, int] | None:
    """Seven or eight flowers are a self-draw whatever the hand holds."""
    if not situation.flower_win:
        return None
    check_flower_win(situation)
    reading = flowers_alone(situation.flowers or ())
    return score(hand, [reading], replace(situation, self_drawn=True), rules)[0]


SCORER: Scorer[Situation, Rules] = Scorer(
    patterns=PATTERNS,
    form=lambda rules: _FORM_WITH_PAIRS if rules.seven_pairs else _FORM,
    check=check,
    score=score,
    outright=flower_win,
)


def analyse(
    hand: str, rules: Rules | None = None, *, flowers: str = "", **situation: Any
) -> Analysis:
    """From notation. The keywords are the fields of `Situation`."""
    return analysis.analyse(
        SCORER,
        parse_hand(hand),
        Situation(flowers=read_flowers(flowers), **situation),
        rules or Rules(),
    )
