"""How GET /api/v1/pay describes itself."""

from calculator.pay.part import pay_parts
from calculator.web.openapi import Operation, by_rule_set, properties, query
from calculator.web.schemas import either, schema_of


def pay() -> Operation:
    parts = pay_parts()
    forms = {id_: properties(part.win_form, part.table_form) for id_, part in parts.items()}
    answers = [schema_of(part.json_type, title=f"{id_}.Payment") for id_, part in parts.items()]
    return Operation(
        "Who pays what for an agreed value", either(*answers), query(by_rule_set(forms), ["rules"])
    )
