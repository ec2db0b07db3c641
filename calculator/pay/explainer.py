"""The text under the calculator. Each rule set adds its own in about.py."""

from dataclasses import dataclass, replace
from types import FunctionType
from typing import NamedTuple

from django.template.loader import render_to_string

from calculator import registry
from calculator.pay.part import pay_parts
from calculator.web.caching import once_per_language
from calculator.web.rule_set import RuleSet
from calculator.web.text import amounts


class Topic(NamedTuple):
    heading: str
    text: str


class Source(NamedTuple):
    title: str
    url: str = ""


@dataclass(frozen=True)
class About:
    """A rule set's about.py has as its `PART` a function that returns one of these."""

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


class OverviewRow(NamedTuple):
    rule_set: RuleSet
    about: About
    value: str  # the value that the rule set opens on, and what it pays by default
    on_discard: str
    on_self_draw: str


@once_per_language
def overview() -> list[OverviewRow]:
    rows = []
    for id_, about in registry.parts("about", FunctionType).items():
        part = pay_parts()[id_]
        win, rules = part.win_form.start, part.table_form({}).rules()
        paid = [
            amounts(part.pay(replace(win, self_drawn=self_drawn), rules).payments)
            for self_drawn in (False, True)
        ]
        rows.append(OverviewRow(registry.rule_sets()[id_], about(), part.value(win), *paid))
    return rows


@once_per_language
def explainer() -> str:
    return render_to_string("pay/explainer.html", {"overview": overview()})
