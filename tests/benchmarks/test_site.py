import gzip
import json
import re
from random import Random

import pytest
from django.core.signals import request_finished, request_started
from django.db import close_old_connections

from benchmarks.calls import request
from benchmarks.site.costs import features

QUICK = [feature for feature in features() if not re.search("100|1,000", feature.name)]


@pytest.fixture(autouse=True)
def in_process(db, settings):
    """As under Django's test client, a request leaves the test database's connection alone."""
    settings.ALLOWED_HOSTS = ["localhost"]
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def test_an_error_is_never_timed():
    with pytest.raises(RuntimeError, match="400"):
        request("/api/v1/pay?rules=chess")()


@pytest.mark.parametrize("feature", QUICK, ids=lambda feature: feature.name)
def test_each_interface_is_timed_on_a_real_answer(feature):
    rng = Random(1)
    for rules in feature.rule_sets:
        answers = {name: draw(rng)() for name, draw in feature.interfaces(rules).items()}
        tap = gzip.decompress(answers["Tap"]).decode() if "Tap" in answers else ""
        if feature.is_calculator:
            state = json.loads(re.search('id="state"[^>]*>(.*?)</script>', tap)[1])
            assert state["errors"] == {}
            assert state["result"]
        elif "Save" in answers:
            assert re.search('id="told"[^>]*complete|complete[^>]*id="told"', tap)
            assert json.loads(answers["Save"])["outcome"] == "saved"
        elif tap:
            assert 'id="next"' in tap  # a drill's answer has been marked
