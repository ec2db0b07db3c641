"""Why a hand is worth what it is (templates/hand/explanation.html), for every place."""

from collections.abc import Sequence
from typing import NamedTuple

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from calculator.hand.part import HandPart, R, S, Shortfall, Sum
from calculator.hand.pictures import render_groups, render_reading
from calculator.pay.cards import Cards
from calculator.scoring.analysis import Score
from calculator.scoring.hand import Hand
from calculator.scoring.naming import NOT_PLAYED
from calculator.scoring.patterns import Item
from calculator.web.text import Text


class PatternRow(NamedTuple):
    name: str
    url: str
    value: str
    note: Text  # its condition, or why it is not counted
    groups: Sequence[SafeString]


class SumRow(NamedTuple):
    reason: Text
    tiles: str
    figure: str


class Explanation(NamedTuple):
    rows: Sequence[SafeString]  # the hand in its sets
    value: str
    names: str  # of the patterns, in one line
    patterns: Sequence[PatternRow]
    dropped: Sequence[PatternRow]  # present, but not counted
    second_sum: Sum | None
    second_rows: Sequence[SumRow]
    cards: Cards | None  # None where nobody pays
    shortfall: Shortfall | None


def pattern_names(part: HandPart) -> dict[str, str]:
    return {id_: str(words.name) for id_, words in part.names.items()}


def counted_name(part: HandPart, id_: str, times: int) -> str:
    name = str(part.names[id_].name)
    return f"{name} ×{times}" if times > 1 else name


def names_in_a_line(part: HandPart, score: Score) -> str:
    return " · ".join(counted_name(part, item.id, item.times) for item in score.items)


def why_dropped(part: HandPart, cause: str) -> str:
    if cause == NOT_PLAYED:
        return _("This table gives it nothing.")
    if cause in part.principles:
        words = part.principles[cause]
        return _("{principle}: {meaning}").format(principle=words.name, meaning=words.condition)
    return _("Absorbed by {pattern}.").format(pattern=part.names[cause].name)


def render_sets(part: HandPart, hand: Hand, score: Score) -> list[SafeString]:
    reading = score.reading
    if reading.won_in < 0:  # a win that has no winning tile: one on flowers, or one by names
        return render_groups(reading.groups, part.plants)
    return render_reading(hand, reading)


def explain(part: HandPart[S, R], hand: Hand, situation: S, rules: R, score: Score) -> Explanation:
    pattern_list = reverse("patterns", args=[part.rule_set.id])

    def row(item: Item, note: Text) -> PatternRow:
        groups = render_groups(part.groups(item, hand, situation, rules), part.plants)
        url = f"{pattern_list}#{item.id}"
        name = counted_name(part, item.id, item.times)
        return PatternRow(name, url, part.unit(item.value), note, groups)

    sets, second = render_sets(part, hand, score), part.second_sum(score)
    second_rows = [
        SumRow(reason, "" if group is None else sets[group], f"+{value}" if index else str(value))
        for index, (_code, reason, value, group) in enumerate(second.lines if second else ())
    ]
    cards = None if score.state == "no_yaku" else part.cards(score, rules)
    return Explanation(
        sets,
        part.value(score, rules),
        names_in_a_line(part, score),
        [row(item, part.names[item.id].condition) for item in score.items],
        [row(item, why_dropped(part, cause)) for item, cause in score.dropped],
        second,
        second_rows,
        cards and cards._replace(remarks=[*cards.remarks, *part.remarks(score, situation)]),
        None if score.state == "win" else part.shortfall(score, rules),
    )
