"""A rule set's patterns, listed from the engine's own declarations."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from calculator.guides.figures import Circumstance, circumstances
from calculator.guides.library import GuideError
from calculator.guides.part import GuidePart, Section, default_rules, guide_part
from calculator.hand import scoring
from calculator.hand.aliases import search_names
from calculator.hand.explanation import render_sets
from calculator.hand.part import HandPart, hand_parts
from calculator.scoring.analysis import Complete
from calculator.scoring.notation import parse_hand
from calculator.scoring.patterns import Pattern
from calculator.web.languages import TAGS
from calculator.web.pages import with_query
from calculator.web.text import Text


class Bar(NamedTuple):
    width: str  # as a percentage of the commonest pattern's
    words: str


class ListedPattern(NamedTuple):
    id: str
    name: Text
    other_name: str  # in English for a Chinese reader, and the other way round
    other_language: str
    names: str  # all that the search matches
    condition: Text
    remark: str
    worth: str
    when_open: str
    exclusions: list[tuple[str, list[tuple[str, Text]]]]  # a heading, then ids and names
    url: str
    rows: Sequence[str]
    circumstances: list[Circumstance]
    bar: Bar | None


def _example_query(hand: HandPart, pattern: Pattern[Any]) -> dict[str, str]:
    example = pattern.example
    situation = replace(hand.hand_form.start, **example.situation)
    rules = replace(default_rules(hand.rule_set.id), **example.rules)
    return hand.query(parse_hand(example.hand), situation, rules)


def _when_open(hand: HandPart, pattern: Pattern[Any]) -> str:
    if pattern.open_value is None:
        return ""
    if not pattern.open_value:
        return _("closed only")
    return _("{value} if open").format(value=hand.unit(pattern.open_value))


def _bars(shares: Mapping[str, float]) -> dict[str, Bar]:
    most = max(shares.values(), default=0)

    def words(percent: float) -> str:
        if percent >= 1:
            return _("{percent}% of wins").format(percent=f"{percent:.1f}")
        rounded = int(float(f"{100 / percent:.2g}"))
        return _("1 win in {count}").format(count=f"{rounded:,}")

    return {
        id_: Bar(f"{100 * percent / most:.1f}", words(percent)) for id_, percent in shares.items()
    }


def _exclusions(
    part: GuidePart, hand: HandPart, pattern: Pattern[Any]
) -> list[tuple[str, list[tuple[str, Text]]]]:
    stronger = [each.id for each in hand.scorer.patterns if pattern.id in part.excludes(each)]
    lines = ((_("Replaces"), part.excludes(pattern)), (_("Not counted with"), stronger))
    return [
        (heading, [(id_, hand.names[id_].name) for id_ in ids]) for heading, ids in lines if ids
    ]


def _listed(
    part: GuidePart, hand: HandPart, pattern: Pattern[Any], bar: Bar | None
) -> ListedPattern:
    words, query = hand.names[pattern.id], _example_query(hand, pattern)
    asked = scoring.read(hand.rule_set.id, query)
    if not isinstance(asked.analysis, Complete):
        raise GuideError(f"the example of {pattern.id} is no complete hand")
    other_language = "en" if translation.get_language() != "en" else "zh-hant"
    with translation.override(other_language):
        other_name = str(words.name)
    return ListedPattern(
        id=pattern.id,
        name=words.name,
        other_name=other_name,
        other_language=TAGS[other_language],
        names=search_names(pattern.id, words),
        condition=words.condition,
        remark=part.remark(pattern),
        worth=part.worth(pattern, hand),
        when_open=_when_open(hand, pattern),
        exclusions=_exclusions(part, hand, pattern),
        url=with_query(reverse("hand"), query),
        rows=render_sets(hand, asked.hand, asked.analysis.best),
        circumstances=list(circumstances(asked.inputs, hand.plants, leave_out={pattern.id})),
        bar=bar,
    )


def sections(rule_set_id: str) -> list[tuple[Section, list[ListedPattern]]]:
    """By value, and within one value the commonest first."""
    hand, part = hand_parts()[rule_set_id], guide_part(rule_set_id)
    frequencies = part.frequencies()
    percent = frequencies.percent if frequencies else {}
    bars = _bars(percent)
    grouped: dict[Section, list[ListedPattern]] = {}
    for pattern in sorted(
        hand.scorer.patterns, key=lambda each: (each.value, -percent.get(each.id, 0))
    ):
        listed = _listed(part, hand, pattern, bars.get(pattern.id))
        grouped.setdefault(part.section(pattern, hand), []).append(listed)
    return sorted(grouped.items())
