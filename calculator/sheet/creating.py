"""Creating a sheet or a club, within the limit for one address."""

from collections.abc import Callable

from django.http import HttpRequest

from calculator.sheet import keys, replies, store, throttle
from calculator.sheet.errors import SheetError
from calculator.sheet.keys import Links
from calculator.sheet.replies import Reply


def create_once(
    request: HttpRequest,
    key: str,
    store_it: Callable[[str], str],
    path_of: Callable[[Links], str],
    too_many: str,
) -> Reply:
    """A request that comes twice has the same key, and makes one log."""
    key = key if keys.is_key(key) else keys.new_key()
    is_new = store.version(Links.of(key).locator) is None
    if is_new and not throttle.allow(request):
        return replies.refused(too_many, 429)
    try:
        return replies.saved(path_of(Links.of(store_it(key))))
    except SheetError as error:
        return replies.refused(error.located())
