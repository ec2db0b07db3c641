"""A win's value in JSON. It is read by its rule set's Pay form, so the two accept the same."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.utils.translation import gettext as _

from calculator.pay.part import WinForm
from calculator.scoring.errors import RuleError
from calculator.scoring.naming import LONGEST_TEXT, Named, parse_named, write_named
from calculator.sheet import limits
from calculator.sheet.errors import SheetError, first_error
from calculator.sheet.fields import Field
from calculator.sheet.json_values import as_text
from calculator.web.forms import TableForm
from calculator.web.inputs import Inputs
from calculator.web.schemas import Schema
from calculator.web.text import Text


@dataclass
class Tiles(Field):
    def read(self, value: object) -> str:
        return as_text(value)

    def schema(self) -> Schema:
        return {"type": "string", "maxLength": limits.TEXT_LENGTH}


@dataclass
class Patterns(Field):
    """Written as for Hand's `patterns`."""

    def read(self, value: object) -> Named:
        try:
            return parse_named(as_text(value))
        except RuleError:
            raise SheetError("invalid", _("Write patterns as in riichi,dora*2.")) from None

    def write(self, value: Named) -> object:
        return write_named(value)

    def schema(self) -> Schema:
        return {"type": "string", "maxLength": LONGEST_TEXT}


class ValueReader:
    def __init__(self, form: type[WinForm[Any, Any]], messages: Mapping[str, Text]) -> None:
        self.form, self.messages = form, messages
        # Opening a sheet reads every win on it. Few differ, and a form is slow.
        self.read = lru_cache(maxsize=4096)(self._read)

    def _read(self, query: tuple[tuple[str, str], ...], rules: Any) -> Any:
        inputs = Inputs(dict(query), self.form, TableForm)
        if inputs.is_valid():
            with inputs.reporting(self.messages):
                return inputs.form.stated_win(rules)
        raise first_error(inputs)
