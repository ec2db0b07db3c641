import select
from contextlib import ExitStack, suppress

import pytest
from django.db import transaction

from benchmarks.server import running_site
from calculator.push import topics
from tests.server.helpers import another_worker, answer, new_topic, sending, status_of


def watching(site, **known):
    query = "&".join(f"{topic}={version}" for topic, version in known.items())
    return sending(site, f"GET /push?{query}&wait=1")


def settle(site, notify):
    """Returns once the server has dealt with every earlier watcher and change."""
    topic = new_topic()
    notify(f"notify('{topic}')")
    with watching(site, **{topic: 0}) as wire:
        assert answer(wire) == (200, {topic: 1})


def is_held(wire):
    return not select.select([wire], [], [], 0)[0]


def check_push(site, elsewhere):
    sheet, other, club = new_topic(), new_topic(), new_topic()
    elsewhere(f"notify('{sheet}', 4)")
    with watching(site, **{sheet: 4, club: 0}) as wire, watching(site, **{other: 1}) as bystander:
        settle(site, elsewhere)
        assert is_held(wire)
        elsewhere(f"notify('{sheet}', 5)")
        assert answer(wire) == (200, {sheet: 5})
        assert is_held(bystander)
        elsewhere(f"close('{other}')")
        assert answer(bystander) == (200, {other: None})


def test_a_change_in_another_process_reaches_its_watchers_and_no_others(site, elsewhere):
    check_push(site, elsewhere)


def test_the_same_with_two_workers_on_postgresql(data_dir, postgresql):
    with (
        running_site(data_dir, DATABASE_URL=postgresql, WORKERS="2") as site,
        another_worker(data_dir, DATABASE_URL=postgresql) as elsewhere,
    ):
        check_push(site, elsewhere)


def test_watchers_hold_no_thread(site, elsewhere):
    topic = new_topic()
    with ExitStack() as stack:
        wires = [stack.enter_context(watching(site, **{topic: 0})) for _ in range(200)]
        assert {status_of(site.url + path) for path in ("/en/", "/en/sheet/", "/readyz")} == {200}
        elsewhere(f"notify('{topic}')")
        assert [answer(wire) for wire in wires] == [(200, {topic: 1})] * 200


def test_a_change_that_is_rolled_back_is_no_news(db, client):
    topic = new_topic()
    topics.notify(topic)
    with suppress(ZeroDivisionError), transaction.atomic():
        topics.notify(topic)
        raise ZeroDivisionError
    assert client.get(f"/push?{topic}=0").json() == {topic: 1}
    response = client.get(f"/push?{topic}=1&wait=1")
    assert (response.json(), "no-store" in response["Cache-Control"]) == ({}, True)


@pytest.mark.parametrize(
    "query",
    ["", "x=1", f"{'a' * 32}=-1", f"{'a' * 32}=²", "&".join(f"{n:032}=1" for n in range(65))],
    ids=["nothing", "no topic", "negative", "no number", "too many"],
)
def test_a_malformed_request_is_refused(site, query):
    with sending(site, f"GET /push?{query}&wait=1") as wire:
        assert answer(wire)[0] == 400
