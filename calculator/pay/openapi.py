"""How GET /api/v1/pay describes itself."""

from typing import Any

from calculator.pay.part import PayPart, pay_parts
from calculator.scoring.payment import Notice
from calculator.web.openapi import Operation, by_rule_set, properties, query
from calculator.web.schemas import AMOUNT, Schema, array, either, one_of, record


def paid(part: PayPart[Any, Any]) -> dict[str, Schema]:
    """The fields that `part.json` always has."""
    return {
        "total": AMOUNT,
        "payments": array(AMOUNT, 2, 3),
        "base": AMOUNT,
        "notices": array(one_of(Notice)),
        **part.json_fields,
    }


def pay() -> Operation:
    parts = pay_parts()
    forms = {id_: properties(part.win_form, part.table_form) for id_, part in parts.items()}
    answers = [
        record(paid(part), part.optional_json_fields, f"{id_}.Payment")
        for id_, part in parts.items()
    ]
    return Operation(
        "Who pays what for an agreed value", either(*answers), query(by_rule_set(forms), ["rules"])
    )
