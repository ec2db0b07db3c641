"""The API does what its OpenAPI description says, and the description says something."""

import json
import os

import jsonschema_rs
import pytest
import schemathesis
from django.core.signals import request_finished, request_started
from django.db import close_old_connections
from hypothesis import HealthCheck, given, seed, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from calculator.hand.part import hand_parts
from calculator.pay.part import pay_parts
from calculator.sheet.part import sheet_parts
from calculator.urls import PLACES
from calculator.web.fields import Number
from calculator.web.forms import QueryForm
from calculator.web.openapi import by_rule_set, properties
from mahjong_site.wsgi import application
from tests.bad_input.mistyping import Typist

CALLS = [call.name for place in PLACES for call in place.api]
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 15))
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture(scope="module")
def api():
    """As under Django's test client, a request leaves the test database's connection alone."""
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield schemathesis.openapi.from_wsgi("/api/v1/openapi.json", application)
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def test_it_is_valid_openapi(api):
    api.validate()
    assert list(api) == [f"/api/v1/{call}" for call in CALLS]


@pytest.mark.parametrize("mode", GenerationMode, ids=lambda mode: mode.value)
@pytest.mark.parametrize("call", CALLS)
def test_schemathesis(api, call, mode):
    statuses = set()

    @seed(os.environ.get("FUZZ_SEED", ""))
    @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
    @given(api.find_operation_by_id(call).as_strategy(generation_mode=mode))
    def check(case):
        plain = {"Accept-Encoding": "identity"}  # in process, nothing would unzip the answer
        statuses.add(case.call_and_validate(headers=plain, checks=CHECKS).status_code)

    check()
    assert statuses & {200, 400}


@pytest.mark.parametrize(
    "spoil",
    [
        {"total": "32"},
        {"total": -1},
        {"payments": []},
        {"notices": ["odd"]},
        {"new": 1},
        {"han": 3},
    ],
    ids=str,
)
def test_a_spoiled_answer_does_not_conform(visitor, conforms, spoil):
    visitor.ask("/api/v1/pay?rules=mcr")
    conforms(visitor, "pay")
    visitor.text = json.dumps(json.loads(visitor.text) | spoil)
    with pytest.raises(AssertionError):
        conforms(visitor, "pay")


def test_a_new_parameter_and_rule_set_describe_themselves():
    class Ours(QueryForm):
        cap = Number("Cap", 1, 5, default=2)

    class Theirs(QueryForm):
        cap = Number("Cap", 10, 50, default=20)

    described = by_rule_set({"ours": properties(Ours), "theirs": properties(Theirs)})
    assert described["rules"]["enum"] == ["ours", "theirs"]
    assert described["cap"]["description"] == "ours: Cap. Default: 2.\n\ntheirs: Cap. Default: 20."
    assert [n for n in (0, 5, 7, 50, 1.5) if jsonschema_rs.is_valid(described["cap"], n)] == [5, 50]


def test_each_parameter_reads_what_its_schema_allows():
    typist = Typist(1)
    forms = [
        *(part.hand_form for part in hand_parts().values()),
        *(part.win_form for part in pay_parts().values()),
        *(part.table_form for part in sheet_parts().values()),
    ]
    for form in forms:
        for name, field in form.parameters().items():
            for text in {str(typist.right(field.schema())) for _ in range(10)}:
                assert name not in form({name: text}).errors, (form, name, text)
