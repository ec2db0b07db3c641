"""A question about a complete hand: its tiles, its circumstances and its explanation."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.drills.asks import Ask
from calculator.drills.part import Given, Level, Question, Setting, Solution, drills_parts
from calculator.hand.drawing import draw_hand, draw_tiles
from calculator.hand.explanation import explain, pattern_names
from calculator.hand.part import hand_parts
from calculator.scoring.analysis import Complete, Score, analyse
from calculator.scoring.hand import Hand
from calculator.scoring.tiles import Tile
from calculator.web.caching import once_per_language
from calculator.web.fields import Switch
from calculator.web.pages import with_query
from calculator.web.text import Text

EASY = Level("easy", gettext_lazy("Easy"), gettext_lazy("four choices"))
HARD = Level("hard", gettext_lazy("Hard"), gettext_lazy("typed"), typed=True)
RARE = Level("rare", gettext_lazy("Rare"), gettext_lazy("unusual hands"))


class Won(NamedTuple):
    hand: Hand
    situation: Any
    score: Score
    others: tuple[Score, ...]


def scored(setting: Setting, hand: Hand, situation: Any) -> Won:
    scorer = hand_parts()[setting.rule_set].scorer
    result = analyse(scorer, hand, situation, setting.rules)
    assert isinstance(result, Complete)  # the generators make complete hands
    return Won(hand, situation, result.best, result.others)


@once_per_language
def names_in_order(rule_set: str) -> dict[str, str]:
    """Each pattern's name, in the order that the scorer lists them."""
    part = hand_parts()[rule_set]
    return {pattern.id: pattern_names(part)[pattern.id] for pattern in part.scorer.patterns}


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


def won_by(self_drawn: bool, rule_set: str) -> Given:
    on_discard = drills_parts()[rule_set].on_discard
    return Given(_("Self-draw") if self_drawn else on_discard, stressed=True)


def flowers_held(setting: Setting, flowers: Sequence[Tile]) -> Given:
    plants = hand_parts()[setting.rule_set].plants
    return Given(_("Flowers"), draw_tiles(flowers, plants) if flowers else "0")


def hand_link(setting: Setting, hand: Hand, situation: Any) -> tuple[str, str]:
    query = hand_parts()[setting.rule_set].query(hand, situation, setting.rules)
    return _("Open in Hand"), with_query(reverse("hand"), query)


def about_win(
    setting: Setting,
    won: Won,
    asks: Sequence[Ask],
    more: Sequence[Given] = (),
    told: bool = True,
) -> Question:
    """The win, the winds and, if they are to be `told`, the circumstances come before `more`."""
    part = hand_parts()[setting.rule_set]
    hand, situation = won.hand, won.situation
    fields = part.hand_form.parameters()
    givens = [won_by(situation.self_drawn, setting.rule_set)]
    words = drills_parts()[setting.rule_set]
    for name, label in (("round", words.round_wind), ("seat", words.seat_wind)):
        givens.append(Given(label, fields[name].show(getattr(situation, name))))
    givens += [
        Given(field.show(True))
        for name, field in fields.items()
        if told and isinstance(field, Switch) and getattr(situation, name, False) is True
    ]

    def solve() -> Solution:
        context = {"explanation": explain(part, hand, situation, setting.rules, won.score)}
        return Solution("drills/solutions.html#win", context, *hand_link(setting, hand, situation))

    held, *declared, winning = draw_hand(hand)
    return Question(asks, solve, [*givens, *more], [held, winning], declared)
