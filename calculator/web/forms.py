"""Forms that read an address: what is left out takes its default."""

from collections.abc import Mapping
from dataclasses import fields as dataclass_fields
from dataclasses import replace
from functools import cache
from typing import Any, ClassVar, NamedTuple

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculator.web.fields import MAX_TEXT, Choice, Parameter, Values
from calculator.web.text import Text

Query = Mapping[str, str]


class Defaults(NamedTuple):
    values: dict[str, Any]
    texts: dict[str, str]


@cache
def _defaults(form: type["QueryForm"], source: object) -> Defaults:
    parameters = form.parameters()
    values = {name: getattr(source, name, field.default) for name, field in parameters.items()}
    return Defaults(values, {name: parameters[name].write(values[name]) for name in values})


@cache
def _field_names(engine_type: type) -> frozenset[str]:
    return frozenset(field.name for field in dataclass_fields(engine_type))


class QueryForm(forms.Form):
    """`start` is a frozen engine object: its fields are the defaults, and `build` changes them."""

    start: Any = None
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

    def starting_values(self) -> Defaults:
        return _defaults(type(self), self.start)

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

    def build(self, **more: Any) -> Any:
        known = _field_names(self.start.__class__)
        changes = {name: value for name, value in self.changed().items() if name in known} | more
        return replace(self.start, **changes) if changes else self.start

    def text(self, name: str) -> str:
        """What a control holds: a wrong value stays as it was typed."""
        if name in self.errors:
            return self.typed.get(name, self.defaults.texts[name])[: MAX_TEXT + 1]
        if name in self.fields:
            return self.parameters()[name].write(self.values[name])
        return self.defaults.texts[name]

    def query(self) -> dict[str, str]:
        """The shortest address: the hand's value, and whatever differs from its default."""
        kept = self.changed().keys() | self.errors.keys()
        return {
            name: self.text(name)
            for name, field in self.parameters().items()
            if field.is_value or name in kept
        }


class Shortcut(NamedTuple):
    label: Text
    pick: str  # the parameters that it sets, as a query string
    under: Text = ""


class TableForm(QueryForm):
    """Table rules: set once a night, and remembered by the browser."""

    shortcuts: ClassVar[Mapping[str, tuple[Shortcut, ...]]] = {}  # by the parameter they follow
    always_summed_up: ClassVar[tuple[str, ...]] = ()  # the others appear only when changed

    # With presets: the one that the controls now show, and whether this request changed it.
    basis = ""
    rebased = False

    def rules(self) -> Any:
        return self.build()

    def summary(self, values: Values) -> str:
        changed = self.changed()
        return " · ".join(
            [
                field.summary(self.values[name])
                for name, field in self.parameters().items()
                if (name in changed or name in self.always_summed_up)
                and (field.shown is None or field.shown(values))
            ]
        )


def win_field(label: Text = "") -> Choice:
    """How the hand was won: the same two words under every rule set."""
    ways = [("discard", pgettext_lazy("win", "Discard")), ("self", _("Self-draw"))]
    return Choice(label or _("Won by"), ways, default="discard", style="wide")


def if_self_drawn(values: Values) -> bool:
    """Like `if_discarded`, true on a page that has no win to ask about."""
    return values.get("win") != "discard"


def if_discarded(values: Values) -> bool:
    return values.get("win") != "self"
