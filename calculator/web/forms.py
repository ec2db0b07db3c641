"""Forms that read a URL's query: what is left out takes its default."""

from collections.abc import Mapping
from dataclasses import fields as dataclass_fields
from dataclasses import replace
from itertools import islice
from typing import Any, ClassVar, Generic, NamedTuple, cast

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from typing_extensions import TypeVar

from calculator.web.controls import Shortcut
from calculator.web.fields import MAX_TEXT, Choice, Parameter, Values
from calculator.web.rule_set import DISCARD, SELF_DRAW, RuleSet
from calculator.web.text import Text

Query = Mapping[str, str]
Built = TypeVar("Built", covariant=True, default=Any)  # a frozen dataclass of the engine


class Defaults(NamedTuple):
    values: dict[str, Any]
    texts: dict[str, str]


class QueryForm(forms.Form, Generic[Built]):
    """`start` is a frozen engine object: its fields are the defaults, and `build` changes them."""

    start: Built = cast(Built, None)
    # Beside the hand's value, the parameters that make a URL mean the same to everyone.
    explicit_with: ClassVar[frozenset[str]] = frozenset()
    # Parameters that mean nothing under some table rules, whatever they hold.
    unread_when_hidden: ClassVar[frozenset[str]] = frozenset()

    def __init__(self, query: Query) -> None:
        # Parameters never change, so leave Django none to deep-copy.
        self.base_fields = {}  # type: ignore[misc]
        super().__init__(query, label_suffix="")
        self.typed = query
        self.defaults = self.starting_values()
        # Only what differs from its default needs cleaning. Blank means the default too,
        # except for the hand's value, where an amount beside an empty box would mislead.
        texts = self.defaults.texts
        self.fields = {
            name: field
            for name, field in self.parameters().items()
            if (text := query.get(name)) is not None
            and text != texts[name]
            and (field.is_value or text.strip())
        }
        self.full_clean()
        self.values = self.defaults.values | self.cleaned_data

    @classmethod
    def parameters(cls) -> dict[str, Parameter]:
        parameters: dict[str, Any] = cls.base_fields
        return parameters

    @classmethod
    def value_names(cls) -> list[str]:
        values = [name for name, field in cls.parameters().items() if field.is_value]
        return values + sorted(cls.explicit_with)

    def hidden_names(self, values: Values | None = None) -> set[str]:
        """The parameters that do not apply, given `values` or else this form's own."""
        return {
            name
            for name, field in self.parameters().items()
            if field.shown and not field.shown(values or self.values)
        }

    def starting_values(self) -> Defaults:
        parameters = self.parameters()
        values = {name: getattr(self.start, name, parameters[name].default) for name in parameters}
        return Defaults(values, {name: parameters[name].write(values[name]) for name in values})

    def reject(self, name: str, code: str, message: str) -> None:
        self.fields[name] = self.parameters()[name]
        self.add_error(name, ValidationError(message, code))

    def forget(self, name: str) -> None:
        self.values[name] = self.defaults.values[name]
        self.errors.pop(name, None)
        self.fields.pop(name, None)

    def changed(self) -> dict[str, Any]:
        defaults, values = self.defaults.values, self.values
        return {name: values[name] for name in self.fields if values[name] != defaults[name]}

    def build(self, **more: object) -> Built:
        start: Any = self.start  # `replace` has no type for "some dataclass"
        known = {field.name for field in dataclass_fields(start)}
        changes = {name: value for name, value in self.changed().items() if name in known}
        return cast(Built, replace(start, **changes | more))

    def text(self, name: str) -> str:
        """What a URL holds: a wrong value stays as it was typed."""
        if name in self.errors:
            return self.typed.get(name, self.defaults.texts[name])[: MAX_TEXT + 1]
        if name in self.fields:
            return self.parameters()[name].write(self.values[name])
        return self.defaults.texts[name]

    def control_text(self, name: str) -> str:
        return self.text(name)

    def placeholder(self, name: str) -> str:
        """What an empty control stands for."""
        return "" if self.parameters()[name].is_value else self.defaults.texts[name]

    def query(self) -> dict[str, str]:
        """The shortest query: the hand's value, and whatever differs from its default."""
        kept = self.changed().keys() | self.errors.keys()
        return {
            name: self.text(name)
            for name, field in self.parameters().items()
            if field.is_value or name in kept
        }


class TableForm(QueryForm[Built]):
    """Table rules: set once a night, and remembered by the browser."""

    shortcuts: ClassVar[Mapping[str, tuple[Shortcut, ...]]] = {}  # by the parameter they follow
    always_summed_up: ClassVar[tuple[str, ...]] = ()  # the others appear only when changed

    # With presets: the one that the controls now show, and whether this request changed it.
    basis = ""
    rebased = False

    def rules(self) -> Built:
        return self.build()

    def explicit_query(self) -> dict[str, str]:
        """Names a rule even if all are at their defaults, so that no saved rules replace them."""
        return self.query() or dict(islice(self.defaults.texts.items(), 1))

    def summary(self) -> str:
        stated = {*self.changed(), *self.always_summed_up} - self.hidden_names()
        return " · ".join(
            field.summary(self.values[name])
            for name, field in self.parameters().items()
            if name in stated
        )


def win_field(label: Text = "", rule_set: RuleSet | None = None) -> Choice:
    """How the hand was won, in the rule set's own words."""
    discard, self_draw = (
        (rule_set.by_discard, rule_set.self_draw) if rule_set else (DISCARD, SELF_DRAW)
    )
    ways = [("discard", discard), ("self", self_draw)]
    return Choice(label or _("Won by"), ways, default="discard", style="wide")


def if_self_drawn(values: Values) -> bool:
    """Like `if_discarded`, true on a page that has no win to ask about."""
    return values.get("win") != "discard"


def if_discarded(values: Values) -> bool:
    return values.get("win") != "self"
