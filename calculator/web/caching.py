"""Cache headers, and a cache for pages that are slow to render."""

from collections.abc import Callable
from functools import cache, wraps
from typing import TypeVar

from django.conf import settings
from django.utils.translation import get_language

Result = TypeVar("Result")

# Short, so that a release reaches everyone within minutes.
PUBLIC = "no-cache" if settings.DEBUG else "public, max-age=300"


def once_per_language(make: Callable[..., Result]) -> Callable[..., Result]:
    """Only where a reader would feel the wait. The arguments must come from a small, fixed set."""
    made = cache(lambda language, *arguments: make(*arguments))

    @wraps(make)
    def lookup(*arguments: object) -> Result:
        return made(get_language(), *arguments)

    return make if settings.DEBUG else lookup
