"""How POST /api/v1/game describes itself."""

from calculator.sheet import limits
from calculator.sheet.api import GameState
from calculator.sheet.part import SheetPart, sheet_parts
from calculator.web.languages import TAGS
from calculator.web.openapi import Operation, properties
from calculator.web.schemas import Schema, array, one_of, record, schema_of


def _body(part: SheetPart) -> Schema:
    hands = array(part.schema(), 0, limits.ENTRIES)
    others = {"hands": hands, "lang": one_of(TAGS), **properties(part.table_form)}
    return record({"rules": one_of([part.id])}, others, f"{part.id}.Game")


def game() -> Operation:
    parts = sheet_parts().values()
    bodies = [_body(part) for part in parts]
    answer: Schema = schema_of(GameState, title="GameState") | {
        "if": {"properties": {"over": {"const": True}}},
        "then": {"required": sorted(GameState.__optional_keys__)},
    }
    for part in parts:
        answer["properties"].update(part.counters)
    return Operation(
        "The state of a game after a list of hands. Nothing is stored",
        answer,
        body={"oneOf": bodies},
        body_keys=["body", *(name for body in bodies for name in body["properties"])],
    )
