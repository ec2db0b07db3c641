"""The table rules in a URL, as static/site/rules.js needs to know them.

A URL that gives a value or any table rule is explicit: it means the same to everyone. Any other is
bare, and the script applies the rules that the browser has saved.
"""

from functools import cache
from typing import Protocol, TypedDict, runtime_checkable

from calculator import registry
from calculator.web.forms import Query, QueryForm, TableForm
from calculator.web.inputs import Inputs

# Keeps a URL bare when a redirect has added a value to it, such as a drill's seed.
BARE = "bare"


@runtime_checkable
class _HasTableRules(Protocol):
    table_form: type[TableForm]


class RulesInForce(TypedDict):
    table: dict[str, str]  # what differs from its default, the rules of other places included
    defaults: dict[str, str]  # of every rule that this place knows, under the chosen preset
    unused: list[str]  # rules that mean nothing beside the others
    invalid: list[str]


def table_forms(place: str) -> dict[str, type[TableForm]]:
    """By rule set id."""
    parts = registry.parts(place, _HasTableRules)
    return {id_: part.table_form for id_, part in parts.items()}


@cache
def _rule_names(rule_set_id: str) -> frozenset[str]:
    forms = [table_forms(place).get(rule_set_id) for place in ("pay", "hand", "sheet")]
    return frozenset(name for form in forms if form for name in form.parameters())


def passed_on(rule_set_id: str, query: Query, inputs: Inputs[QueryForm] | None) -> dict[str, str]:
    """The query's table rules that only other places know. They stay in the URL, for those."""
    known = inputs.values if inputs else {}
    names = _rule_names(rule_set_id)
    return {name: text for name, text in query.items() if name in names and name not in known}


def is_bare(rule_set_id: str, query: Query, inputs: Inputs[QueryForm]) -> bool:
    if BARE in query:
        return True
    explicit = {*inputs.form.value_names(), *inputs.table.parameters()}
    return explicit.isdisjoint(query) and not passed_on(rule_set_id, query, inputs)


def in_force(rule_set_id: str, query: Query, inputs: Inputs[QueryForm] | None) -> RulesInForce:
    others = passed_on(rule_set_id, query, inputs)
    if inputs is None:
        return {"table": others, "defaults": {}, "unused": [], "invalid": []}
    table = inputs.table
    return {
        "table": table.query() | others,
        "defaults": table.defaults.texts,
        "unused": sorted(table.hidden_names()),
        "invalid": list(table.errors),
    }
