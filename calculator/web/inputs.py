"""One request's forms together: their values, errors, controls and shortest query."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Generic
from urllib.parse import parse_qsl

from django.http import HttpRequest
from typing_extensions import TypeVar

from calculator.scoring.errors import RuleError
from calculator.web.api import ApiError
from calculator.web.controls import Control
from calculator.web.fields import Choice
from calculator.web.forms import Query, QueryForm, TableForm
from calculator.web.text import Text

# Our own form always sends this, holding the preset that its controls show. A link never does.
BASIS = "basis"
# Names the table rules that are left out, and not reported, if they cannot be used.
OPTIONAL = "optional"

Form = TypeVar("Form", bound=QueryForm, covariant=True)
Rules = TypeVar("Rules", covariant=True, default=Any)


def query_of(request: HttpRequest) -> dict[str, str]:
    """The last value of each name. A `pick` button's value is a query that overrides the rest."""
    query = {name: values[-1] for name, values in request.GET.lists()}
    if "pick" in query:
        query.update(parse_qsl(query.pop("pick")))
    return query


class Inputs(Generic[Form, Rules]):
    """`form` holds what belongs to this one hand or question, and `table` the table rules."""

    def __init__(self, query: Query, form: type[Form], table: type[TableForm[Rules]]) -> None:
        self.typed = query
        self.form, self.table = form(query), table(query)
        if unusable := self.table.errors.keys() & query.get(OPTIONAL, "").split(","):
            self.table = table({name: text for name, text in query.items() if name not in unusable})
        self.values: dict[str, Any] = self.form.values | self.table.values
        # Table rules hold for every hand, so no hand hides one.
        self.hidden = self.form.hidden_names(self.values) | self.table.hidden_names()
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
        """Word the engine's error, by its code, and report it under the parameter at fault."""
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

    def absent(self) -> dict[str, Sequence[str]]:
        """By parameter, the options that this table lacks."""
        return {
            name: texts
            for name, field in self.form.parameters().items()
            if isinstance(field, Choice) and (texts := field.absent(self.values))
        }

    def controls(self, form: QueryForm) -> dict[str, Control]:
        errors, absent = self.errors(), self.absent()
        return {
            name: Control(
                name,
                field,
                form.control_text(name),
                form.placeholder(name),
                errors.get(name, ""),
                name in self.hidden and name not in errors,
                self.table.shortcuts.get(name, ()),
                absent.get(name, ()),
            )
            for name, field in form.parameters().items()
        }
