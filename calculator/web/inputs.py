"""One request's forms together: their values, errors, controls and clean address."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Generic, NamedTuple, TypeVar
from urllib.parse import parse_qsl

from django.http import HttpRequest

from calculator.scoring.errors import RuleError
from calculator.web.api import ApiError
from calculator.web.fields import Parameter
from calculator.web.forms import Query, QueryForm, Shortcut, TableForm
from calculator.web.text import Text

# Our own form always sends this, holding the preset that its controls show. A link never does.
BASIS = "basis"

Form = TypeVar("Form", bound=QueryForm, covariant=True)


def query_of(request: HttpRequest) -> dict[str, str]:
    """The last value of each name, after a tapped `pick` button has had its say."""
    # Not request.GET, which costs as much as a bare view to build for a whole form.
    text = request.META.get("QUERY_STRING", "").encode("latin-1").decode(errors="replace")
    query = dict(parse_qsl(text, keep_blank_values=True))
    if "pick" in query:
        query.update(parse_qsl(query.pop("pick")))
    return query


class Control(NamedTuple):
    name: str
    field: Parameter
    text: str
    placeholder: str
    error: str
    hidden: bool
    shortcuts: tuple[Shortcut, ...]


class Inputs(Generic[Form]):
    """`form` holds what belongs to this one hand or question, and `table` the table rules."""

    def __init__(self, query: Query, form: type[Form], table: type[TableForm]) -> None:
        self.typed = query
        self.form, self.table = form(query), table(query)
        self.values: dict[str, Any] = self.form.values | self.table.values
        self.hidden = {
            name
            for each in (self.form, self.table)
            for name, field in each.parameters().items()
            if field.shown and not field.shown(self.values)
        }
        # Our form sends its hidden controls too, with whatever they last held.
        if unread := self.hidden if BASIS in query else self.hidden & form.unread_when_hidden:
            for name in unread & self.form.fields.keys():
                self.form.forget(name)
            self.values.update(self.form.values)

    def is_valid(self) -> bool:
        return not (self.form.errors or self.table.errors)

    def api_error(self) -> ApiError:
        return ApiError(self.form.errors.get_json_data() | self.table.errors.get_json_data())

    @contextmanager
    def reporting(self, wording: Mapping[str, Text]) -> Iterator[None]:
        """Word the engine's refusal, by its code, as an error of the parameter at fault."""
        try:
            yield
        except RuleError as error:
            form = self.table if error.parameter in self.table.parameters() else self.form
            form.reject(error.parameter, error.code, wording[error.code].format(**error.details))

    def errors(self) -> dict[str, str]:
        return {
            name: str(messages[0])
            for form in (self.form, self.table)
            for name, messages in form.errors.items()
        }

    def labelled_errors(self) -> list[tuple[str, Text, str]]:
        """Each error with its parameter's name and label."""
        parameters = self.form.parameters() | self.table.parameters()
        return [(name, parameters[name].label or "", text) for name, text in self.errors().items()]

    def query(self) -> dict[str, str]:
        return self.form.query() | self.table.query()

    def is_bare(self) -> bool:
        """Remembered table rules may apply only if the address sets no value and no rule."""
        own = [name for name, field in self.form.parameters().items() if field.is_value]
        return self.typed.keys().isdisjoint([*own, *self.table.parameters()])

    def controls(self, form: QueryForm) -> dict[str, Control]:
        errors = self.errors()
        return {
            name: Control(
                name,
                field,
                form.text(name),
                "" if field.is_value else form.defaults.texts[name],
                errors.get(name, ""),
                name in self.hidden and name not in errors,
                self.table.shortcuts.get(name, ()),
            )
            for name, field in form.parameters().items()
        }
