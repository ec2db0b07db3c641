import json
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Literal, NewType, NotRequired, TypedDict

import jsonschema_rs
import pytest

from calculator.scoring.payment import Notice
from calculator.web.api import to_json
from calculator.web.schemas import Count, Paid, one_of, schema_of

PatternId = NewType("PatternId", str)


@dataclass
class Pattern:
    id: PatternId
    value: Count | None


class Payment(TypedDict):
    payments: Annotated[tuple[Paid, ...], {"minItems": 2}]
    notices: list[Notice]
    bettor_total: NotRequired[Paid]


class Scored(TypedDict):
    limit: Literal["mangan"] | None
    patterns: list[Pattern]


SCHEMA = schema_of(Payment, Scored, given={PatternId: one_of(["pinfu"])})
ANSWER = {
    "payments": (Decimal("0.5"), 0),
    "notices": [Notice.CAPPED],
    "limit": None,
    "patterns": [Pattern("pinfu", 1)],
}


@pytest.mark.parametrize(
    ("change", "valid"),
    [
        ({}, True),
        ({"limit": "mangan", "bettor_total": 3}, True),
        ({"payments": [1]}, False),
        ({"payments": [1, -1]}, False),
        ({"payments": [1, "1"]}, False),
        ({"notices": ["odd"]}, False),
        ({"limit": "haneman"}, False),
        ({"patterns": [Pattern("tanyao", 1)]}, False),
        ({"patterns": [{"id": "pinfu"}]}, False),
        ({"new": 1}, False),
    ],
    ids=str,
)
def test_a_schema_accepts_what_its_types_allow(change, valid):
    assert jsonschema_rs.is_valid(SCHEMA, json.loads(to_json(ANSWER | change))) == valid
