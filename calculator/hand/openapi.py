"""How GET /api/v1/hand describes itself."""

from calculator.hand import answer_types as types
from calculator.hand.part import HandPart, hand_parts
from calculator.web.openapi import Operation, by_rule_set, properties, query
from calculator.web.schemas import Count, Schema, either, one_of, schema_of


def _answers(id_: str, part: HandPart) -> list[Schema]:
    # The rule set names its value's fields, and each is a count.
    value = type("Value", (), {"__annotations__": dict.fromkeys(part.value_fields, Count)})
    worth = types.WorthJson, value, part.pay.json_type
    score = *worth, *part.complete_json_types
    given: dict[object, Schema] = {
        types.PatternId: one_of(part.names) | {"title": f"{id_}.PatternId"}
    }

    def describe(common: type, *own: type) -> Schema:
        title = f"{id_}.{common.__name__.removesuffix('Json')}"
        given[common] = schema_of(common, *own, title=title, given=given)
        return given[common]

    # Inner types come first, so that the answers which hold them get this rule set's fields.
    describe(*worth)
    describe(types.HintJson, *worth)
    describe(types.WaitJson, value)
    describe(types.ReadingJson, *score)
    return [
        describe(types.CompleteJson, *score, types.TilesJson),
        describe(types.ScoreJson, *score),
        describe(types.OneShortJson, *part.ready_json_types, types.TilesJson),
        describe(types.NotWonJson, types.TilesJson),
    ]


def hand() -> Operation:
    parts = hand_parts()
    forms = {
        id_: properties(part.named_form, part.hand_form, part.table_form)
        for id_, part in parts.items()
    }
    answers = [answer for id_, part in parts.items() for answer in _answers(id_, part)]
    return Operation(
        "A hand's patterns, value and payments, or its waits",
        either(*answers),
        query(by_rule_set(forms), ["rules"]),
    )
