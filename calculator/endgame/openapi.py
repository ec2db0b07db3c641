"""How GET /api/v1/settle and GET /api/v1/overtake describe themselves."""

from collections.abc import Collection

from calculator.endgame.part import PageName, endgame_parts
from calculator.web.openapi import Operation, by_rule_set, properties, query
from calculator.web.schemas import either, schema_of


def _operation(name: PageName, summary: str, required: Collection[str] = ()) -> Operation:
    calculators = {id_: part.pages[name] for id_, part in endgame_parts().items()}
    forms = {id_: properties(each.form, each.table_form) for id_, each in calculators.items()}
    answers = [
        schema_of(json_type, title=title)
        for each in calculators.values()
        for title, json_type in each.json_types.items()
    ]
    return Operation(summary, either(*answers), query(by_rule_set(forms), required))


def settle() -> Operation:
    return _operation("settle", "Places and results from a game's final scores", ["scores"])


def overtake() -> Operation:
    summary = "The last hand: the wins that reach a place, land on a result or pay an amount"
    return _operation("overtake", summary)
