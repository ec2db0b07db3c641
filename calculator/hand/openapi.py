"""How GET /api/v1/hand describes itself."""

from typing import get_args

from calculator.hand.part import HandPart, hand_parts
from calculator.pay.openapi import paid
from calculator.scoring.analysis import State
from calculator.scoring.shapes import Wait
from calculator.scoring.tiles import COPIES, NAMES
from calculator.web.openapi import Operation, by_rule_set, properties, query
from calculator.web.schemas import (
    CODE,
    COUNT,
    TEXT,
    Schema,
    array,
    either,
    one_of,
    or_null,
    record,
    whole,
)

_TILE = one_of(NAMES) | {"title": "Tile"}
_TILES: Schema = {"title": "Tiles", "type": "string", "pattern": r"^[0-9mpszf()\[\]]+$"}
_LEFT = {"tile": _TILE, "left": whole(0, COPIES)}
_USEFUL = array(record(_LEFT, title="UsefulTile"))
_SUM_LINE = record({"reason": CODE, "name": TEXT, "value": COUNT, "group": or_null(COUNT)})
_DISCARD = record({"tile": _TILE, "shanten": COUNT, "left": COUNT, "useful": _USEFUL})
_NOT_WON = record(
    {
        "state": one_of(["not_ready"]),
        "shanten": COUNT,
        "discards": array(_DISCARD, 1),
        "hand": _TILES,
    },
    title="NotWon",
)


def _answers(id_: str, part: HandPart) -> list[Schema]:
    value = dict.fromkeys(part.value_fields, COUNT)
    worth = {"state": one_of(get_args(State)), **value, **paid(part.pay)}
    pattern = {
        "id": one_of(part.names) | {"title": f"{id_}.PatternId"},
        "name": TEXT,
        "value": COUNT,
        "times": COUNT,
        "tiles": array(_TILES),
    }
    reading = worth | {
        "patterns": array(record(pattern, title=f"{id_}.Pattern")),
        "not_counted": array(record(pattern | {"because": CODE}, title=f"{id_}.NotCounted")),
        "shape": CODE,
        "groups": array(_TILES),
        "winning_group": or_null(COUNT),
        "wait": one_of(get_args(Wait)),
    }
    lines = {f"{part.second_sum_id}_lines": array(_SUM_LINE)} if part.second_sum_id else {}
    complete = reading | {
        "other_readings": array(record(reading, lines)),
        "hints": array(record({"kind": CODE, "tile": or_null(_TILE), **worth})),
        "hand": _TILES,
    }
    scored = record(worth, title=f"{id_}.Worth")
    one_short = {
        "state": one_of(["ready", "not_ready"]),
        "shanten": COUNT,
        "waits": array(record({**_LEFT, **value, "discard": scored, "self": scored})),
        "useful": _USEFUL,
        **part.ready_json_fields,
        "hand": _TILES,
    }
    return [record(complete, lines, f"{id_}.Complete"), record(one_short, title=f"{id_}.OneShort")]


def hand() -> Operation:
    parts = hand_parts()
    forms = {id_: properties(part.hand_form, part.table_form) for id_, part in parts.items()}
    answers = [answer for id_, part in parts.items() for answer in _answers(id_, part)]
    return Operation(
        "A hand's patterns, value and payments, or its waits",
        either(*answers, _NOT_WON),
        query(by_rule_set(forms), ["rules", "hand"]),
    )
