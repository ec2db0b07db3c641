"""Scores a riichi hand: gather each reading's facts, match the yaku, count the fu, and pay."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from calculator.scoring import analysis
from calculator.scoring.analysis import Analysis, Score, Scorer, State
from calculator.scoring.hand import Hand
from calculator.scoring.notation import parse_hand, parse_tiles
from calculator.scoring.patterns import Counted, Dropped, standing_alone, total
from calculator.scoring.payment import Payment
from calculator.scoring.riichi.chips import hand_chips
from calculator.scoring.riichi.facts import Facts
from calculator.scoring.riichi.fu import SEVEN_PAIRS_FU, Fu, count_fu
from calculator.scoring.riichi.patterns import BONUS_IDS, PATTERNS, YAKUMAN_HAN, table_values
from calculator.scoring.riichi.payments import Win, pay
from calculator.scoring.riichi.rules import Rules
from calculator.scoring.riichi.situation import THREE_PLAYER_TILES, Situation, check, tiles_in_view
from calculator.scoring.shapes import Reading, WinningForm
from calculator.scoring.special_shapes import SEVEN_DIFFERENT_PAIRS, THIRTEEN_ORPHANS
from calculator.scoring.tiles import ORPHANS

__all__ = ["FORMS", "SCORER", "Situation", "analyse"]

RiichiScore = Score[Win, Fu | None]  # a hand given by names has no fu lines

_FOUR_PLAYERS = WinningForm(special=(SEVEN_DIFFERENT_PAIRS, THIRTEEN_ORPHANS))
FORMS = {4: _FOUR_PLAYERS, 3: replace(_FOUR_PLAYERS, tile_sets=(THREE_PLAYER_TILES,))}
# The keys of `fu.SET_FU`, by whether a set is open, its kind, and whether it is terminal.
_SET_NAMES = {
    (exposure == "open", kind, tile == "terminal"): f"{exposure}_{kind}_{tile}"
    for exposure, kind, tile in product(
        ("open", "closed"), ("triplet", "kong"), ("simple", "terminal")
    )
}
_NO_FU = Fu((), 0)  # thirteen orphans


def _fu(facts: Facts) -> Fu:
    """Each line's `set_index` is its place in the reading's groups."""
    reading, self_drawn = facts.reading, facts.self_drawn
    if facts.shape != "standard" or reading.wait == "other":
        return SEVEN_PAIRS_FU if facts.shape == "seven_pairs" else _NO_FU
    sets = ["run"] * 4
    if facts.triplets:
        for index, group in enumerate(reading.groups[:4]):
            if group.kind != "run":
                is_open = group.claimed or (index == reading.won_in and not self_drawn)
                sets[index] = _SET_NAMES[is_open, group.kind, group.mask & ORPHANS > 0]
    return count_fu(sets, facts.pair_kind, reading.wait, facts.hand.closed, self_drawn, facts.rules)


def _apply_limits(counted: Counted, rules: Rules) -> tuple[Counted, int]:
    """What still counts beside a yakuman or renhou, or without a yaku; and how many yakuman."""
    items, _ = counted
    # The table lists yakuman first, then renhou, and dora last.
    if not items or items[0].id in BONUS_IDS:
        return ((), tuple([Dropped(item, "no_yaku") for item in items])), 0
    if items[0].value >= YAKUMAN_HAN:
        yakuman = [i for i in items if i.value >= YAKUMAN_HAN and i.id not in BONUS_IDS]
        if not rules.stacked_yakuman:
            yakuman = [max(yakuman, key=lambda item: item.value)]
        return standing_alone(yakuman, counted), total(yakuman) // YAKUMAN_HAN
    if items[0].id == "renhou":
        return standing_alone(items[:1], counted), 0
    return counted, 0


def score_yaku(
    counted: Counted, reading: Reading, fu: Fu, closed: bool, situation: Situation, rules: Rules
) -> list[RiichiScore]:
    """One score, or two with a mangan renhou: the hand may be worth more without it."""
    (items, dropped), yakuman = _apply_limits(counted, rules)
    self_drawn, dealer = situation.self_drawn, situation.seat == "east"
    han = total(items)
    win = Win(han, fu.total, yakuman, self_drawn, dealer, situation.honba, situation.sticks)
    state: State = "win" if han else "no_yaku"
    payment = pay(win, rules) if han else Payment((0,) * (rules.players - 1), 0)
    rank = sum(payment.payments), yakuman, han, fu.total
    chips = hand_chips(counted[0], win, closed, rules) if rules.chip_value and han else 0
    scores: list[RiichiScore] = [
        Score(state, reading, items, dropped, win, payment, rank, fu, chips)
    ]
    if han and not yakuman and items[0].id == "renhou":
        scores += score_yaku((counted[0][1:], counted[1]), reading, fu, closed, situation, rules)
    return scores


def _score(
    hand: Hand, readings: list[Reading], situation: Situation, rules: Rules
) -> list[RiichiScore]:
    values = table_values(rules, hand.closed)
    scores = []
    for reading in readings:
        facts = Facts(hand, reading, situation, rules)
        counted = PATTERNS.match(facts, values)
        scores += score_yaku(counted, reading, _fu(facts), hand.closed, situation, rules)
    return scores


def _remedies(hand: Hand, situation: Situation) -> Iterator[tuple[str, Situation]]:
    if hand.closed:
        yield "riichi", replace(situation, riichi=True)


SCORER = Scorer(
    PATTERNS, lambda rules: FORMS[rules.players], check, _score, _remedies, in_view=tiles_in_view
)


def analyse(
    hand: str, rules: Rules | None = None, *, dora: str = "", ura: str = "", **situation: Any
) -> Analysis:
    """From notation. The keywords are the fields of `Situation`; the rules default to Tenhou's."""
    situation.update(dora=parse_tiles(dora, "dora"), ura=parse_tiles(ura, "ura"))
    return analysis.analyse(SCORER, parse_hand(hand), Situation(**situation), rules or Rules())
