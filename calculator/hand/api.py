"""GET /api/v1/hand. docs/hand.md lists its fields."""

from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest

from calculator.hand.explanation import pattern_names
from calculator.hand.part import hand_parts
from calculator.hand.scoring import Asked, read
from calculator.scoring.analysis import Complete, NotWon, OneShort, Score
from calculator.scoring.distance import Useful
from calculator.scoring.notation import write_group, write_hand
from calculator.scoring.patterns import Item
from calculator.scoring.tiles import NAMES
from calculator.web.api import Json, endpoint
from calculator.web.chooser import api_rule_set
from calculator.web.inputs import query_of


def _value(asked: Asked, score: Score) -> Json:
    return {name: getattr(score.win, name) for name in asked.part.value_fields}


def _worth(asked: Asked, score: Score) -> Json:
    paid = asked.part.pay.json(score.win, score.payment)
    return {"state": score.state, **_value(asked, score), **paid}


def _reading(asked: Asked, score: Score) -> Json:
    part, reading, names = asked.part, score.reading, pattern_names(asked.part)

    def pattern(item: Item, **more: Any) -> Json:
        groups = part.groups(item, asked.hand, asked.situation, asked.rules)
        tiles = [write_group(group) for group in groups]
        named = {"id": item.id, "name": names[item.id]}
        return {**named, "value": item.value, "times": item.times, "tiles": tiles, **more}

    answer = _worth(asked, score) | {
        "patterns": [pattern(item) for item in score.items],
        "not_counted": [pattern(item, because=cause) for item, cause in score.dropped],
        "shape": reading.shape,
        "groups": [write_group(group) for group in reading.groups],
        "winning_group": reading.won_in if reading.won_in >= 0 else None,
        "wait": reading.wait,
    }
    if second := part.second_sum(score):
        answer[f"{second.id}_lines"] = [
            {"reason": line.code, "name": line.reason, "value": line.value, "group": line.group}
            for line in second.lines
        ]
    return answer


def _complete(asked: Asked, complete: Complete) -> Json:
    return _reading(asked, complete.best) | {
        "other_readings": [_reading(asked, score) for score in complete.others],
        "hints": [
            {"kind": kind, "tile": None if tile is None else NAMES[tile], **_worth(asked, score)}
            for kind, score, tile in complete.hints
        ],
    }


def _tiles(useful: Iterable[Useful]) -> list[Json]:
    return [{"tile": NAMES[tile], "left": left} for tile, left in useful]


def _one_short(asked: Asked, short: OneShort) -> Json:
    waits = [
        {
            "tile": NAMES[wait.tile],
            "left": wait.left,
            **_value(asked, wait.on_discard),
            "discard": _worth(asked, wait.on_discard),
            "self": _worth(asked, wait.self_drawn),
        }
        for wait in short.waits
    ]
    distance = {"state": short.state, "shanten": short.shanten}
    return (
        distance | {"waits": waits, "useful": _tiles(short.useful)} | asked.part.ready_json(short)
    )


def _not_won(not_won: NotWon) -> Json:
    discards = [
        {"tile": NAMES[tile], "shanten": shanten, "left": left, "useful": _tiles(useful)}
        for tile, shanten, useful, left, _waits in not_won.discards
    ]
    return {"state": not_won.state, "shanten": not_won.shanten, "discards": discards}


@endpoint()
def hand(request: HttpRequest) -> Json:
    query = query_of(request)
    asked = read(api_rule_set(query, hand_parts()).id, query)
    match asked.analysis:
        case Complete() as complete:
            answer = _complete(asked, complete)
        case OneShort() as short:
            answer = _one_short(asked, short)
        case NotWon() as not_won:
            answer = _not_won(not_won)
        case _:
            raise asked.inputs.api_error()
    return answer | {"hand": write_hand(asked.hand)}
