"""A win's value in JSON. It is read by its rule set's Pay form, so the two accept the same."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from calculator.pay.part import WinForm
from calculator.sheet import limits
from calculator.sheet.errors import first_error
from calculator.sheet.fields import Field, read_count
from calculator.sheet.json_values import as_list, as_object, as_text
from calculator.web.forms import TableForm
from calculator.web.inputs import Inputs
from calculator.web.schemas import COUNT, Schema
from calculator.web.text import Text


@dataclass
class Tiles(Field):
    def read(self, value: object) -> str:
        return as_text(value)

    def schema(self) -> Schema:
        return {"type": "string", "maxLength": limits.TEXT_LENGTH}


@dataclass
class Patterns(Field):
    """Each pattern's id, with how often it counts."""

    def read(self, value: object) -> tuple[tuple[str, int], ...]:
        pairs = as_list(lambda pair: (as_text(pair[0]), read_count(pair[1])))
        return pairs(list(as_object(value).items()))

    def write(self, value: Sequence[tuple[str, int]]) -> object:
        return dict(value)

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": COUNT}


class ValueReader:
    def __init__(self, form: type[WinForm[Any, Any]], messages: Mapping[str, Text]) -> None:
        self.form, self.messages = form, messages
        # Opening a sheet reads every win on it. Few differ, and a form is slow.
        self.read = lru_cache(maxsize=1024)(self._read)

    def _read(self, query: tuple[tuple[str, str], ...], rules: Any) -> Any:
        inputs = Inputs(dict(query), self.form, TableForm)
        if inputs.is_valid():
            with inputs.reporting(self.messages):
                return inputs.form.stated_win(rules)
        raise first_error(inputs)
