"""A transaction that writes, and what SQLite needs after one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import RLock

from django.conf import settings
from django.db import OperationalError, connection, transaction

# SQLite's waiting writers poll for its lock, so on a busy server one can lose for many seconds.
# Here a worker's threads queue instead.
_turn = RLock()


@contextmanager
def writing() -> Iterator[None]:
    if not _turn.acquire(timeout=settings.DATABASE_TIMEOUT):
        raise OperationalError("another write is taking too long")
    try:
        with transaction.atomic():
            yield
    finally:
        _turn.release()


def checkpoint() -> None:
    """Move everything from SQLite's `-wal` file into the database file, and empty it."""
    if connection.vendor == "sqlite":
        # The data is safe either way, and the next checkpoint makes up for one that fails.
        with suppress(OperationalError), connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def scrub() -> None:
    """Once this transaction commits, no file keeps what it deleted."""
    transaction.on_commit(checkpoint)
