"""What a rule set may add to the guides: `PART` in its guides.py. Without one it gets these."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator import registry
from calculator.hand.part import HandPart
from calculator.pay.part import pay_parts
from calculator.pay.reference import ReferenceTable
from calculator.scoring.patterns import Pattern
from calculator.scoring.payment import Payment
from calculator.web.text import Text

Facts = dict[str, Any]  # numbers, words, and more facts under a name


class Figure(NamedTuple):
    """A worked example: the figures that prose may quote, and its picture."""

    facts: Facts
    html: str


class Section(NamedTuple):
    """A heading of the pattern list."""

    order: int
    title: str
    note: str = ""


class Frequencies(NamedTuple):
    percent: Mapping[str, float]  # of wins, by pattern id
    credit: Text


AFTER_ALL_VALUES = 1000  # a section's order


class GuidePart:
    list_title: ClassVar[Text] = gettext_lazy("List of patterns")
    # Quoted as {rule.name}, beside the fields of the default rules.
    constants: ClassVar[Mapping[str, Any]] = {}
    # More kinds of example, by their heading in examples.toml; each takes the example's keys.
    kinds: ClassVar[Mapping[str, Callable[..., Figure]]] = {}
    tables: ClassVar[Mapping[str, Callable[[], ReferenceTable]]] = {}

    def payment_facts(self, win: Any, payment: Payment) -> Facts:
        return {}

    def section(self, pattern: Pattern[Any], hand: HandPart) -> Section:
        if pattern.limit:
            note = _("Each is worth the table's cap, and nothing is added to it.")
            return Section(AFTER_ALL_VALUES, _("Worth the cap"), note)
        if not pattern.value:
            note = _("These score only if your table gives them a value, under Table rules.")
            return Section(AFTER_ALL_VALUES + 1, _("House patterns"), note)
        return Section(pattern.value, hand.unit(pattern.value))

    def worth(self, pattern: Pattern[Any], hand: HandPart) -> str:
        if pattern.limit:
            return _("limit hand")
        return hand.unit(pattern.value) if pattern.value else ""

    def excludes(self, pattern: Pattern[Any]) -> tuple[str, ...]:
        """Those worth naming: a section's note speaks for a pattern that excludes everything."""
        return () if pattern.limit else pattern.excludes

    def remark(self, pattern: Pattern[Any]) -> str:
        return ""

    def frequencies(self) -> Frequencies | None:
        return None


def guide_part(rule_set_id: str) -> GuidePart:
    return registry.parts("guides", GuidePart).get(rule_set_id, GuidePart())


def default_rules(rule_set_id: str) -> Any:
    return pay_parts()[rule_set_id].table_form({}).rules()
