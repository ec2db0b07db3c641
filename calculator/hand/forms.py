"""Hand's forms: a win by its tiles or by its patterns, and a table that may revalue those."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar

from django.utils.translation import gettext_lazy as _
from typing_extensions import TypeVar

from calculator.hand.fields import NO_TILES, HandField, PatternsField, Tray, WinningTile
from calculator.scoring.notation import write_hand
from calculator.scoring.patterns import Pattern
from calculator.scoring.situation import Situation
from calculator.web.fields import Fold, Number, Switch
from calculator.web.forms import QueryForm, TableForm
from calculator.web.rule_set import PatternWords

S = TypeVar("S", bound=Situation, covariant=True, default=Any)
R = TypeVar("R", covariant=True, default=Any)

VALUE_PREFIX = "value_"
PATTERN_VALUES = Fold("values", _("What each pattern is worth"), _("0 leaves it out"))


class SituationForm(QueryForm[S]):
    """How a hand was won: `win`, and fields of the rule set's `Situation`, which is `start`."""

    # The controls that are always one tap away, row by row. The others are in a fold.
    rows: ClassVar[tuple[tuple[str, ...], ...]] = ()
    beside_hand: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def folded(cls) -> list[str]:
        in_view = {"winning_tile", *cls.beside_hand, *(name for row in cls.rows for name in row)}
        parameters = cls.parameters().items()
        return [name for name, field in parameters if name not in in_view and not field.is_value]

    @classmethod
    def switches(cls) -> list[str]:
        return [name for name, field in cls.parameters().items() if isinstance(field, Switch)]

    @classmethod
    def trays(cls) -> dict[str, Tray]:
        return {name: field for name, field in cls.parameters().items() if isinstance(field, Tray)}

    def situation(self) -> S:
        return self.build(self_drawn=self.values["win"] == "self")

    def summary(self) -> str:
        """What is set inside the fold, and would otherwise be out of sight."""
        unseen = set(self.folded()) - self.trays().keys()
        return " · ".join(
            self.parameters()[name].summary(value)
            for name, value in self.changed().items()
            if name in unseen
        )


class HandForm(SituationForm[S]):
    """A win given by its tiles."""

    hand = HandField(_("Type or paste the hand"), default=NO_TILES, is_value=True)
    winning_tile = WinningTile(_("Winning tile"), default="last")

    @classmethod
    def value_names(cls) -> list[str]:
        return [*super().value_names(), *cls.trays()]

    def query(self) -> dict[str, str]:
        query = super().query()
        if self.values["hand"].size:  # even if the rules reject it, so that the keypad shows it
            query["hand"] = write_hand(self.values["hand"])
        if not query["hand"]:
            del query["hand"]
        return query


class NamedForm(SituationForm[S]):
    """A win given by the names of its patterns."""

    # What the player must add to the patterns, because no tiles say it.
    with_patterns: ClassVar[tuple[str, ...]] = ()

    patterns = PatternsField(
        _("Name the patterns"), hint=_("instead of the tiles"), default=(), is_value=True
    )


class ValuesTable(TableForm[R]):
    """Table rules with a `value_<pattern id>` for each pattern: see `pattern_values`."""

    def rules(self) -> R:
        values = tuple(
            (name.removeprefix(VALUE_PREFIX), value)
            for name, value in self.changed().items()
            if name.startswith(VALUE_PREFIX)
        )
        return self.build(values=values)


TableType = TypeVar("TableType", bound=type[ValuesTable])


def pattern_values(
    patterns: Iterable[Pattern[Any]], names: Mapping[str, PatternWords]
) -> Callable[[TableType], TableType]:
    """Give a table form a number for each pattern. A limit hand's is blank, to follow the cap."""

    def add_to(form: TableType) -> TableType:
        for pattern in sorted(patterns, key=lambda each: (each.limit, not each.value, each.value)):
            form.parameters()[VALUE_PREFIX + pattern.id] = Number(
                names[pattern.id].name,
                0,
                99,
                default=None if pattern.limit else pattern.value,
                hint=_("limit hand") if pattern.limit else "",
                style="wide pattern-value limit" if pattern.limit else "wide pattern-value",
                fold=PATTERN_VALUES,
            )
        return form

    return add_to
