"""Scores an MCR hand: each reading's fan, what is present but not counted, and who pays."""

from typing import Any

from calculator.scoring import analysis
from calculator.scoring.analysis import Analysis, Score, Scorer, State
from calculator.scoring.facts import waiting_group
from calculator.scoring.hand import Hand
from calculator.scoring.mcr.combinations import HIGHER_WINS, SECOND_WAIT
from calculator.scoring.mcr.facts import NARROW_WAITS, Facts
from calculator.scoring.mcr.patterns import PATTERNS, TAKE_THEIR_PUNGS
from calculator.scoring.mcr.payments import MINIMUM, Win, pay
from calculator.scoring.mcr.rules import Rules
from calculator.scoring.mcr.shapes import FORM
from calculator.scoring.mcr.situation import Situation, check
from calculator.scoring.notation import parse_hand
from calculator.scoring.patterns import Counted, Dropped, Item, total
from calculator.scoring.shapes import Reading

_WAIT_RANK = {wait: -index for index, wait in enumerate(NARROW_WAITS)}
_OUTSIDE_PUNG = "pung_of_terminals_or_honors"


def _share_out_pungs(items: tuple[Item, ...], dropped: tuple[Dropped, ...]) -> Counted:
    """A terminal or honour pung that another fan takes scores nothing more by itself."""
    takers = [item for item in items if item.id in TAKE_THEIR_PUNGS]
    ids = [item.id for item in items] if takers else ()
    if _OUTSIDE_PUNG not in ids:
        return items, dropped
    index = ids.index(_OUTSIDE_PUNG)
    left = items[index].groups
    for taker in takers:
        taken = tuple([pung for pung in left if pung in taker.groups][: TAKE_THEIR_PUNGS[taker.id]])
        if taken:
            left = tuple([pung for pung in left if pung not in taken])
            dropped += (Dropped(Item(_OUTSIDE_PUNG, len(taken), len(taken), taken), taker.id),)
    kept = (Item(_OUTSIDE_PUNG, len(left), len(left), left),) if left else ()
    return items[:index] + kept + items[index + 1 :], dropped


def _fan_of(facts: Facts) -> Counted:
    items, dropped = _share_out_pungs(*PATTERNS.match(facts))
    for (fan, absorber), found in facts.lost_combinations.items():
        groups = tuple([group for sets in found for group in sets])
        item = Item(fan, PATTERNS.by_id[fan].value * len(found), len(found), groups)
        dropped += (Dropped(item, absorber),)
    if facts.reading.wait in NARROW_WAITS and not facts.only_wait:
        item = Item(f"{facts.reading.wait}_wait", 1, 1, tuple(waiting_group(facts)))
        dropped += (Dropped(item, SECOND_WAIT),)
    return items, dropped


def score_fan(
    counted: Counted, reading: Reading, situation: Situation, rules: Rules
) -> Score[Win, None]:
    items, dropped = counted
    flowers = sum([item.times for item in items if item.id == "flower_tiles"])
    win = Win(total(items) - flowers, flowers, situation.self_drawn)
    state: State = "win" if win.points >= MINIMUM else "below_minimum"
    # Of two readings worth the same, the one with the higher first fan is named.
    rank = win.points, total(items[:1]), _WAIT_RANK.get(reading.wait, 1)
    return Score(state, reading, items, dropped, win, pay(win), rank, None)


def score(
    hand: Hand, readings: list[Reading], situation: Situation, rules: Rules
) -> list[Score[Win, None]]:
    scores = [
        score_fan(_fan_of(Facts(hand, reading, situation)), reading, situation, rules)
        for reading in readings
    ]
    if len(scores) == 1:
        return scores
    scores.sort(key=lambda scored: scored.rank, reverse=True)
    best = scores[0]
    dropped = best.dropped
    named = {item.id for item in best.items} | {item.id for item, _ in dropped}
    for other in scores[1:]:
        for item in other.items:
            if item.id not in named:
                named.add(item.id)
                dropped += (Dropped(item, HIGHER_WINS),)
    scores[0] = best._replace(dropped=dropped)
    return scores


SCORER = Scorer(patterns=PATTERNS, form=lambda rules: FORM, check=check, score=score)


def analyse(hand: str, **situation: Any) -> Analysis:
    """For example `analyse("[234m]345p45s789m22p6s", self_drawn=True, flowers=1)`."""
    return analysis.analyse(SCORER, parse_hand(hand), Situation(**situation), Rules())
