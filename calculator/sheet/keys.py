"""The secrets in a log's two links.

Each is a digest of the one before: writing key, watching key, the database's locator. So the
writer can show both links, the watcher cannot find the other, and the database holds neither.
"""

import logging
import re
import secrets
from hashlib import sha256
from typing import NamedTuple, Self

LENGTH = 32  # hexadecimal digits, which no chat app trims off a link
PATTERN = f"[0-9a-f]{{{LENGTH}}}"
_LIKE_A_KEY = re.compile("[0-9a-f]{16,}", re.IGNORECASE)


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:LENGTH]


def new_key() -> str:
    """For a page without JavaScript. Otherwise the phone makes its own, and keeps it first."""
    return secrets.token_hex(LENGTH // 2)


def is_key(text: str) -> bool:
    return bool(re.fullmatch(PATTERN, text))


def watching_key(writing: str) -> str:
    return digest(f"watch {writing}")


def locator(watching: str) -> str:
    return digest(f"locate {watching}")


class Links(NamedTuple):
    writing: str  # "" for a watcher
    watching: str

    @classmethod
    def of(cls, key: str, writes: bool = True) -> Self:
        return cls(key, watching_key(key)) if writes else cls("", key)

    @property
    def locator(self) -> str:
        return locator(self.watching)


class KeylessFormatter(logging.Formatter):
    """Django logs the path of a failed request, and a traceback may quote it too."""

    def format(self, record: logging.LogRecord) -> str:
        return _LIKE_A_KEY.sub("…", super().format(record))
