"""Which rule set a request means, and the links to the others."""

from collections.abc import Collection, Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from django.utils.translation import get_language

from calculator import registry
from calculator.web.api import ApiError
from calculator.web.complaints import not_one_of
from calculator.web.rule_set import RuleSet
from calculator.web.text import tidy

# Names such as `cap` and `flowers` mean different things in each rule set, so only these cross.
CARRIED = ("win", "hand", "winning_tile", "seat", "round", "theme", "calculator")


class RuleSetLink(NamedTuple):
    rule_set: RuleSet
    url: str
    current: bool


def _named(query: Mapping[str, str]) -> str:
    return tidy(query.get("rules", "")).lower()


def page_rule_set(query: Mapping[str, str], offered: Collection[str]) -> RuleSet:
    """A page that lacks the named rule set opens on its language's default."""
    known = registry.rule_sets()
    if (named := _named(query)) in offered:
        return known[named]
    language = get_language()
    return min(
        (known[id_] for id_ in offered),
        key=lambda each: (language not in each.home_in, language not in each.second_in),
    )


def api_rule_set(query: Mapping[str, str], offered: Collection[str]) -> RuleSet:
    if (named := _named(query)) not in offered:
        message = not_one_of(offered)
        raise ApiError.one("rules", "invalid_choice" if named else "required", message)
    return registry.rule_sets()[named]


def rule_set_links(
    current: RuleSet, offered: Collection[str], query: Mapping[str, str]
) -> list[RuleSetLink]:
    carried = {name: query[name] for name in CARRIED if query.get(name)}
    if "patterns" in query:  # each rule set has its own, so only the way of entering them crosses
        carried["patterns"] = "none"
    known = registry.rule_sets()
    return [
        RuleSetLink(known[id_], "?" + urlencode({"rules": id_, **carried}), id_ == current.id)
        for id_ in offered
    ]
