"""A table's rules, from a URL or from JSON, and spelled out for storage."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from calculator.scoring.referee import BaseReferee
from calculator.sheet.errors import first_error
from calculator.sheet.json_values import as_object, query_for
from calculator.sheet.part import SheetPart
from calculator.web.forms import Query, QueryForm, TableForm
from calculator.web.inputs import Inputs


@dataclass(frozen=True)
class TableRules:
    form: TableForm
    rules: Any
    referee: BaseReferee

    def spelled_out(self) -> dict[str, str]:
        """Every parameter, so that no later change to a preset or a default reaches a sheet."""
        return dict(self._spelled_out)

    @cached_property
    def _spelled_out(self) -> dict[str, str]:
        return {name: self.form.text(name) for name in self.form.parameters()}


def read_query(part: SheetPart, query: Query) -> tuple[Inputs[QueryForm], TableRules | None]:
    inputs = Inputs(query, QueryForm, part.table_form)
    if not inputs.is_valid():
        return inputs, None
    rules = inputs.table.rules()
    return inputs, TableRules(inputs.table, rules, part.referee(rules))


def required(part: SheetPart, query: Query) -> TableRules:
    inputs, table = read_query(part, query)
    if table is None:
        raise first_error(inputs)
    return table


def read_json(part: SheetPart, value: object) -> TableRules:
    return required(part, query_for(as_object(value), part.table_form.parameters()))
