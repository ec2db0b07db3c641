"""A question about a complete hand: its tiles, its circumstances and its explanation."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator import registry
from calculator.drills.asks import Ask
from calculator.drills.part import Given, Level, Question, Setting, Solution, drills_parts
from calculator.hand.explanation import explain
from calculator.hand.part import hand_parts
from calculator.hand.pictures import render_hand, render_tiles
from calculator.scoring.analysis import Complete, Score, analyse
from calculator.scoring.hand import Hand
from calculator.scoring.situation import Situation
from calculator.scoring.tiles import Tile
from calculator.web.fields import Switch
from calculator.web.pages import with_query
from calculator.web.text import Text

EASY = Level("easy", gettext_lazy("Easy"), gettext_lazy("four choices"))
HARD = Level("hard", gettext_lazy("Hard"), gettext_lazy("typed"), typed=True)
RARE = Level("rare", gettext_lazy("Rare"), gettext_lazy("unusual hands"))


class Won(NamedTuple):
    hand: Hand
    situation: Any  # the rule set's own `Situation`
    score: Score
    others: tuple[Score, ...]


def scored(setting: Setting, hand: Hand, situation: Situation) -> Won:
    scorer = hand_parts()[setting.rule_set].scorer
    result = analyse(scorer, hand, situation, setting.rules)
    assert isinstance(result, Complete)  # the generators make complete hands
    return Won(hand, situation, result.best, result.others)


def names_in_order(rule_set: str) -> dict[str, Text]:
    """Each pattern's name, in the order that the scorer lists them."""
    part = hand_parts()[rule_set]
    return {pattern.id: part.names[pattern.id].name for pattern in part.scorer.patterns}


def miscounts(setting: Setting, score: Score, value: int) -> list[tuple[int, Text]]:
    """The value with one pattern overlooked, or with one counted that another takes in."""
    names = names_in_order(setting.rule_set)
    overlooked, excluded = _("Did you leave out {pattern}?"), _("{pattern} does not count here.")
    slips = [(value + item.value, excluded, item) for item, _absorber in score.dropped]
    slips += [(value - item.value, overlooked, item) for item in score.items]
    numbers = [number for number, _why, _item in slips]
    # Where two slips give the same number, there is no telling which it was.
    return [
        (number, why.format(pattern=names[item.id]) if numbers.count(number) == 1 else "")
        for number, why, item in slips
    ]


def won_by(self_drawn: bool, rule_set_id: str) -> Given:
    rule_set = registry.rule_sets()[rule_set_id]
    return Given(rule_set.self_draw if self_drawn else rule_set.by_discard, stressed=True)


def winds(setting: Setting, situation: Situation) -> list[Given]:
    fields = hand_parts()[setting.rule_set].hand_form.parameters()
    words = drills_parts()[setting.rule_set]
    return [
        Given(words.round_wind, fields["round"].show(situation.round)),
        Given(words.seat_wind, fields["seat"].show(situation.seat)),
    ]


def flowers_held(setting: Setting, flowers: Sequence[Tile]) -> Given:
    plants = hand_parts()[setting.rule_set].plants
    return Given(_("Flowers"), render_tiles(flowers, plants) if flowers else "0")


def hand_link(setting: Setting, hand: Hand, situation: Situation) -> tuple[str, str]:
    query = hand_parts()[setting.rule_set].query(hand, situation, setting.rules)
    return _("Open in Hand"), with_query(reverse("hand"), query)


def about_win(
    setting: Setting,
    won: Won,
    asks: Sequence[Ask],
    more: Sequence[Given] = (),
    with_switches: bool = True,
) -> Question:
    """It gives the way of winning, the winds, the switches that are on, and then `more`."""
    part = hand_parts()[setting.rule_set]
    hand, situation = won.hand, won.situation
    givens = [won_by(situation.self_drawn, setting.rule_set), *winds(setting, situation)]
    reworded = drills_parts()[setting.rule_set].switches
    givens += [
        Given(reworded.get(name) or field.show(True))
        for name, field in part.hand_form.parameters().items()
        if with_switches and isinstance(field, Switch) and getattr(situation, name, False) is True
    ]

    def solve() -> Solution:
        context = {"explanation": explain(part, hand, situation, setting.rules, won.score)}
        return Solution("drills/solutions.html#win", context, *hand_link(setting, hand, situation))

    held, *declared, winning = render_hand(hand)
    return Question(asks, solve, [*givens, *more], [held, winning], declared)
