"""The Hand page's two forms: this hand, and a table that may revalue its patterns."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, TypeVar

from django.utils.translation import gettext_lazy as _

from calculator.hand.fields import NO_TILES, HandField, Tray
from calculator.scoring.notation import write_hand
from calculator.scoring.patterns import Pattern
from calculator.web.fields import Number
from calculator.web.forms import QueryForm, TableForm, win_field
from calculator.web.rule_set import PatternWords

VALUE_PREFIX = "value_"


class HandForm(QueryForm):
    """The tiles, and the fields of the rule set's `Situation`, which is `start`."""

    # Controls that are always one tap away: beside the hand, and in rows under the keys.
    beside_hand: ClassVar[tuple[str, ...]] = ()
    under_keys: ClassVar[tuple[tuple[str, ...], ...]] = ()

    hand = HandField(_("Type or paste the hand"), default=NO_TILES, is_value=True)
    win = win_field()

    @classmethod
    def trays(cls) -> dict[str, Tray]:
        return {name: field for name, field in cls.parameters().items() if isinstance(field, Tray)}

    @classmethod
    def is_folded(cls, name: str) -> bool:
        return name != "hand" and not any(name in row for row in (cls.beside_hand, *cls.under_keys))

    def situation(self) -> Any:
        return self.build(self_drawn=self.values["win"] == "self")

    def query(self) -> dict[str, str]:
        query = super().query()
        if self.values["hand"].size:  # even if refused, so that the keypad can draw it
            query["hand"] = write_hand(self.values["hand"])
        # With no tile anywhere there is nothing to share, and remembered rules still apply.
        if not query["hand"] and query.keys().isdisjoint(self.trays()):
            del query["hand"]
        return query

    def summary(self) -> str:
        """What is set inside the fold, and would otherwise be out of sight."""
        parameters = self.parameters()
        return " · ".join(
            [
                parameters[name].summary(value)
                for name, value in self.changed().items()
                if self.is_folded(name) and not isinstance(parameters[name], Tray)
            ]
        )


class ValuesTable(TableForm):
    """Table rules with a `value_<pattern id>` for each pattern: see `pattern_values`."""

    def rules(self) -> Any:
        values = tuple(
            [
                (name.removeprefix(VALUE_PREFIX), value)
                for name, value in self.changed().items()
                if name.startswith(VALUE_PREFIX)
            ]
        )
        return self.build(values=values) if values else self.build()


Table = TypeVar("Table", bound=type[ValuesTable])


def pattern_values(
    patterns: Iterable[Pattern[Any]], names: Mapping[str, PatternWords]
) -> Callable[[Table], Table]:
    """Give a table form a number for each pattern. A limit hand's is blank, to follow the cap."""

    def add_to(form: Table) -> Table:
        for pattern in sorted(patterns, key=lambda each: (each.limit, not each.value, each.value)):
            form.parameters()[VALUE_PREFIX + pattern.id] = Number(
                names[pattern.id].name,
                0,
                99,
                default=None if pattern.limit else pattern.value,
                hint=_("limit hand") if pattern.limit else "",
                style="limit" if pattern.limit else "",
            )
        return form

    return add_to
