"""Topics and their versions, kept in the database so that every worker sees them.

Call `notify` and `close` last in the transaction that makes the change. Watchers then hear of
it exactly when it commits.
"""

import re
from collections.abc import Collection, Mapping
from urllib.parse import parse_qsl

from django.db import connection, transaction
from django.db.models import Q

from calculator.push.models import Clock, Topic

MOST_WATCHED = 64  # by one request

Versions = dict[str, int | None]  # None for a topic that is closed


def _next_tick() -> int:
    """The row stays locked until the commit, so ticks never become visible out of order."""
    clock, _ = Clock.objects.select_for_update().get_or_create({"tick": 0}, pk=1)
    clock.tick += 1
    clock.save()
    return clock.tick


@transaction.atomic
def notify(topic: str, new_version: int | None = None) -> None:
    """Without a version, the topic's goes up by one."""
    tick = _next_tick()
    Topic(topic, version(topic) + 1 if new_version is None else new_version, tick).save()


@transaction.atomic
def close(topic: str) -> None:
    Topic(topic, None, _next_tick()).save()


def version(topic: str) -> int:
    return versions([topic]).get(topic) or 0


def versions(names: Collection[str]) -> Versions:
    """A topic that was never notified is left out."""
    return dict(Topic.objects.filter(name__in=names).values_list("name", "version"))


def changes(since: int | None, also: Collection[str]) -> tuple[int, Versions]:
    """The clock now, and the versions of the topics changed after `since` or named in `also`."""
    with connection.cursor() as cursor:  # in SQL, because each worker asks 20 times a second
        cursor.execute("SELECT COALESCE(MAX(tick), 0) FROM push_clock")
        (now,) = cursor.fetchone()
    if since is None or since == now:
        return now, versions(also) if also else {}
    found = Topic.objects.filter(Q(tick__gt=since) | Q(name__in=also))
    return now, dict(found.values_list("name", "version"))


def read_query(query: str) -> dict[str, int] | None:
    """The version that a page has of each topic, or None if the query is malformed."""
    pairs = [pair for pair in parse_qsl(query) if pair[0] != "wait"]
    is_valid = 0 < len(pairs) <= MOST_WATCHED and all(
        re.fullmatch("[0-9a-f]{32}", name) and re.fullmatch("[0-9]{1,10}", number)
        for name, number in pairs
    )
    return {name: int(number) for name, number in pairs} if is_valid else None


def news(known: Mapping[str, int], latest: Versions) -> Versions:
    """The topics that have closed or moved past what a page knows."""
    return {
        name: found
        for name, had in known.items()
        if (found := latest.get(name, had)) is None or found > had
    }
