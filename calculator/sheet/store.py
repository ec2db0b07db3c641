"""Append-only logs in the database, each found by the locator of its links.

It knows nothing of what a record says. A write is acknowledged only once it has committed.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from functools import partial
from typing import NamedTuple, TypedDict

from django.db import OperationalError, transaction
from django.dispatch import Signal
from django.http import Http404
from django.utils.translation import gettext as _

from calculator.models import Log, Record
from calculator.push import topics
from calculator.sheet import keys, quota
from calculator.sheet.errors import SheetError
from calculator.sheet.writing import scrub, writing

# Sent with `log_id` and `kind` after a log has been created, added to or deleted.
committed = Signal()


class Stored(NamedTuple):
    format: int
    body: str


class Dump(TypedDict):
    """A whole log, for a phone to keep."""

    kind: str
    records: list[Stored]


def version(locator: str) -> int | None:
    return Log.objects.filter(locator=locator).values_list("version", flat=True).first()


def find(locator: str, kind: str) -> Log:
    log = Log.objects.filter(locator=locator, kind=kind).first()
    if log is None:
        raise Http404
    return log


def records(log: Log) -> list[Stored]:
    found = Record.objects.filter(log=log).order_by("number").values_list(*Stored._fields)
    if not found:  # deleted since it was found
        raise Http404
    return list(map(Stored._make, found))


def mark_used(log: Log) -> None:
    """A sheet can still be read when nothing can be written."""
    if log.last_used < date.today():
        with suppress(OperationalError), writing():
            Log.objects.filter(pk=log.pk).update(last_used=date.today())


@contextmanager
def locked(locator: str, kind: str) -> Iterator[Log]:
    """A transaction in which nobody else writes to this log."""
    with writing():
        log = Log.objects.select_for_update().filter(locator=locator, kind=kind).first()
        if log is None:
            raise Http404
        yield log


def append(log: Log, added: Sequence[Stored], most_bytes: int) -> None:
    """For a log that is `locked`."""
    bodies = [record.body for record in added]
    if log.size + _size(added) > most_bytes:
        raise SheetError("full", _("This sheet is full. Start a new one."))
    try:
        quota.charge(bodies)
    except quota.QuotaError as error:
        raise SheetError(error.code, error.message) from None
    _insert(log, added)
    _announce(log)
    topics.notify(log.locator, log.version)


def create(locator: str, kind: str, first: Sequence[Stored], most_bytes: int) -> Log:
    """If the log exists, the request came twice, and it is left as it is."""
    with writing():
        log, is_new = Log.objects.get_or_create({"kind": kind}, locator=locator)
        if is_new:
            append(log, first, most_bytes)
    return log


def check_key(key: str) -> None:
    if not keys.is_key(key):
        raise SheetError("bad_key", _("This form is incomplete. Reload the page."))


def replace_links(locator: str, new_key: str) -> None:
    """The phone keeps `new_key` before it asks, so a lost answer locks nobody out."""
    check_key(new_key)
    new = keys.Links.of(new_key).locator
    with writing():
        log = Log.objects.select_for_update().filter(locator=locator).first()
        is_taken = version(new) is not None
        if log is None:
            if is_taken:  # by an earlier copy of this request
                return
            raise Http404
        if is_taken:
            raise SheetError("key_taken", _("This form is incomplete. Reload the page."))
        log.locator = new
        log.save(update_fields=["locator"])
        topics.close(locator)
        topics.notify(new, log.version)


def delete(locator: str) -> None:
    with writing():
        # The lock keeps a writer from adding a record between the two deletions.
        for log in Log.objects.select_for_update().filter(locator=locator):
            _announce(log)
            log.delete()
            scrub()
            topics.close(locator)


def dump(log: Log) -> Dump:
    return {"kind": log.kind, "records": records(log)}


def restore(locator: str, dumped: Dump) -> None:
    """Make the log at `locator` a copy of the dumped one, whatever it held."""
    with writing():
        log = Log.objects.update_or_create(
            {"kind": dumped["kind"], "version": 0, "size": 0}, locator=locator
        )[0]
        Record.objects.filter(log=log).delete()
        _insert(log, [Stored(*record) for record in dumped["records"]])


def _size(added: Sequence[Stored]) -> int:
    return sum(len(record.body.encode()) for record in added)


def _insert(log: Log, added: Sequence[Stored]) -> None:
    Record.objects.bulk_create(
        Record(log=log, number=number, format=record.format, body=record.body)
        for number, record in enumerate(added, log.version + 1)
    )
    log.version += len(added)
    log.size += _size(added)
    log.last_used = date.today()
    log.save(update_fields=["version", "size", "last_used"])


def _announce(log: Log) -> None:
    """A receiver's failure is logged, and does not turn a saved change into an error."""
    transaction.on_commit(partial(committed.send_robust, Log, log_id=log.pk, kind=log.kind))
