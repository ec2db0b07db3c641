"""How POST /api/v1/game describes itself."""

from calculator.sheet import limits
from calculator.sheet.entry_json import PLAYER, entry_schema
from calculator.sheet.part import SheetPart, sheet_parts
from calculator.web.languages import TAGS
from calculator.web.openapi import Operation, properties
from calculator.web.schemas import (
    AMOUNT,
    COUNT,
    FLAG,
    SIGNED,
    Schema,
    array,
    one_of,
    record,
    transfers,
    whole,
)

_FIGURES = array(SIGNED, 3, 5) | {"title": "ByPlayer"}


def _body(part: SheetPart) -> Schema:
    """A win's `from` says how it was won, and the game fills in the rest of Pay's parameters."""
    pay = properties(part.pay.win_form)
    value = {name: pay[name] for name in (*part.spelled_values, *part.extra_values)}
    hands = array(entry_schema(part.id, value), 0, limits.ENTRIES)
    others = {"hands": hands, "lang": one_of(TAGS), **properties(part.table_form)}
    return record({"rules": one_of([part.id])}, others, f"{part.id}.Game")


def game() -> Operation:
    parts = sheet_parts()
    bodies = [_body(part) for part in parts.values()]
    state = {
        "scores": _FIGURES,
        "history": array(_FIGURES),
        "changes": array(_FIGURES),
        "dealer": PLAYER,
        "round": COUNT,
        "seats": array(PLAYER, 3, 5),
        "fines": AMOUNT,
        "over": FLAG,
    }
    counters = {name: COUNT for part in parts.values() for name in part.counters}
    ending = {
        "places": array(whole(1, 5), 3, 5),
        "results": _FIGURES,
        "transfers": transfers(PLAYER),
    }
    answer = record(state, counters | ending, "GameState") | {
        "if": {"properties": {"over": {"const": True}}},
        "then": {"required": list(ending)},
    }
    return Operation(
        "The state of a game after a list of hands. Nothing is stored",
        answer,
        body={"oneOf": bodies},
        body_keys=["body", *(name for body in bodies for name in body["properties"])],
    )
