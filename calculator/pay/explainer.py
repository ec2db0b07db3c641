"""The text under the calculator. Each rule set adds its own in about.py."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from calculator import registry
from calculator.pay.cards import paid_shares
from calculator.pay.part import pay_parts
from calculator.web.rule_set import RuleSet


class Topic(NamedTuple):
    heading: str
    text: str


class Source(NamedTuple):
    title: str
    url: str = ""


@dataclass(frozen=True)
class About:
    where: str
    unit: str
    you_enter: str
    on_discard: str
    on_self_draw: str
    how_it_pays: str
    sources: tuple[Source, ...]
    mistakes: tuple[Topic, ...] = ()
    questions: tuple[Topic, ...] = ()
    terms: tuple[Topic, ...] = ()


@dataclass(frozen=True)
class AboutPart:
    """`PART` in a rule set's about.py."""

    write: Callable[[], About]  # in the active language


class OverviewRow(NamedTuple):
    rule_set: RuleSet
    about: About
    value: str  # the value that the rule set opens on, and what it pays by default
    on_discard: str
    on_self_draw: str


def overview() -> list[OverviewRow]:
    rows = []
    for id_, about in registry.parts("about", AboutPart).items():
        part = pay_parts()[id_]
        win, rules = part.win_form.start, part.table_form({}).rules()
        on_discard, on_self_draw = (
            paid_shares(part.pay(replace(win, self_drawn=self_drawn), rules))
            for self_drawn in (False, True)
        )
        rule_set = registry.rule_sets()[id_]
        rows.append(OverviewRow(rule_set, about.write(), part.value(win), on_discard, on_self_draw))
    return rows
