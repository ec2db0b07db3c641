"""A rule set's patterns, listed from the engine's own declarations."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from django.conf import settings
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from calculator.guides.figures import Circumstance, circumstances
from calculator.guides.library import GuideError
from calculator.guides.part import Section, default_rules, guide_part
from calculator.hand import scoring
from calculator.hand.explanation import drawn_sets
from calculator.hand.part import HandPart, hand_parts
from calculator.scoring.analysis import Complete
from calculator.scoring.notation import parse_hand
from calculator.scoring.patterns import Pattern
from calculator.web.languages import TAGS
from calculator.web.pages import with_query


class Bar(NamedTuple):
    width: str  # as a percentage of the commonest pattern's
    words: str


class Entry(NamedTuple):
    id: str
    name: str
    other_name: str  # in English for a Chinese reader, and the other way round
    other_language: str
    spellings: str  # what else the search matches
    condition: str
    remark: str
    worth: str
    when_open: str
    excludes: list[tuple[str, str]]
    excluded_by: list[tuple[str, str]]
    url: str
    rows: list[Any]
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


def _names(hand: HandPart) -> dict[str, dict[str, str]]:
    """By language, then by pattern."""
    names = {}
    for language, _label in settings.LANGUAGES:
        with translation.override(language):
            names[language] = {id_: str(words.name) for id_, words in hand.names.items()}
    return names


def sections(rule_set_id: str) -> list[tuple[Section, list[Entry]]]:
    hand = hand_parts()[rule_set_id]
    part, language = guide_part(rule_set_id), str(translation.get_language())
    hand_page, frequencies = reverse("hand"), part.frequencies()
    percent = frequencies.percent if frequencies else {}
    names, bars = _names(hand), _bars(percent)
    other = "en" if language != "en" else "zh-hant"
    excluded = {pattern.id: part.excludes(pattern) for pattern in hand.scorer.patterns}

    def entry(pattern: Pattern[Any]) -> Entry:
        id_, own, query = pattern.id, names[language], _example_query(hand, pattern)
        asked = scoring.read(rule_set_id, query)
        if not isinstance(asked.analysis, Complete):
            raise GuideError(f"the example of {id_} is no complete hand")
        spellings = {each[id_] for each in names.values()} - {own[id_], names[other][id_]}
        return Entry(
            id_,
            own[id_],
            names[other][id_],
            TAGS[other],
            " ".join([*spellings, id_]),
            str(hand.names[id_].condition),
            part.remark(pattern),
            part.worth(pattern, hand),
            _when_open(hand, pattern),
            [(each, own[each]) for each in excluded[id_]],
            [(each, own[each]) for each in excluded if id_ in excluded[each]],
            with_query(hand_page, query),
            drawn_sets(hand, asked.hand, asked.analysis.best),
            list(circumstances(asked.inputs, hand.plants, said=frozenset([id_]))),
            bars.get(id_),
        )

    def section(pattern: Pattern[Any]) -> Section:
        return part.section(pattern, hand)

    def place(pattern: Pattern[Any]) -> tuple[Section, float]:
        return section(pattern), -percent.get(pattern.id, 0)

    ordered = sorted(hand.scorer.patterns, key=place)
    return [(key, [entry(each) for each in group]) for key, group in groupby(ordered, section)]
