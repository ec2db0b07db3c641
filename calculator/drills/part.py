"""What a rule set supplies to Drills: `PART` in its drills.py."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from django.utils.translation import pgettext_lazy

from calculator import registry
from calculator.drills.asks import Ask
from calculator.web.forms import TableForm
from calculator.web.text import Text


class Level(NamedTuple):
    id: str
    label: Text
    under: Text
    typed: bool = False  # numbers are typed, unless the URL says otherwise


class Setting(NamedTuple):
    """All that a question depends on."""

    rule_set: str
    rules: Any  # the rule set's own `Rules`
    table: Mapping[str, str]  # the same rules, as a URL gives them
    level: str
    only: tuple[str, ...]  # the kinds to keep to; empty for all
    seed: int

    def asks(self, kind: str) -> bool:
        return not self.only or kind in self.only


class Given(NamedTuple):
    """A fact beside the tiles, such as the seat or the dora indicators."""

    label: Text
    value: Text = ""  # words, or pictures of tiles
    stressed: bool = False


class Solution(NamedTuple):
    template: str
    context: Mapping[str, object]
    link: Text
    url: str


class Question(NamedTuple):
    asks: Sequence[Ask]
    solve: Callable[[], Solution]  # called only once the question is answered
    givens: Sequence[Given] = ()
    rows: Sequence[str] = ()  # pictures of the hand's tiles, the winning one apart
    declared: Sequence[str] = ()  # and the sets on the table
    headline: str = ""  # in place of a hand


class Drill(ABC):
    id: str
    name: Text
    task: Text  # one line: what is given, and what is asked
    levels: tuple[Level, ...]
    offers_kinds = False  # whether the front page lets one kind be chosen alone
    names_rules = True  # false where no table rule changes an answer

    @abstractmethod
    def kinds(self) -> Mapping[str, Text]:
        """By id, what a learner can miss, and then practise alone."""

    @abstractmethod
    def question(self, rng: Random, setting: Setting) -> Question:
        """Takes all its chance from `rng`, in an order that no hash or language changes."""

    def ask(self, setting: Setting) -> Question:
        return self.question(Random(f"{setting.rule_set}/{self.id}/{setting.seed}"), setting)


class DrillsPart(NamedTuple):
    drills: tuple[Drill, ...]
    table_form: type[TableForm]
    # The rule set's words for the two winds, and for a switch whose label on Hand would mislead.
    round_wind: Text = pgettext_lazy("given", "Round wind")
    seat_wind: Text = pgettext_lazy("given", "Seat wind")
    switches: Mapping[str, Text] = {}


def drills_parts() -> dict[str, DrillsPart]:
    return registry.parts("drills", DrillsPart)
