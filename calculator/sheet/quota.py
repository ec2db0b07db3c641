"""How much one address may store in a day, and how much of the disk stays free."""

import shutil
from collections.abc import Callable, Sequence
from contextvars import ContextVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from calculator.sheet import throttle
from calculator.web.failures import failure

ROW_BYTES = 200  # what a row and its index entries take, besides its text
MEGABYTE = 1_000_000
MINUTES_IN_A_DAY = 24 * 60

_request: ContextVar[HttpRequest | None] = ContextVar("request", default=None)


class QuotaError(Exception):
    def __init__(self, code: str, message: str, status: int) -> None:
        super().__init__(message)
        self.code, self.message, self.status = code, message, status


def charge(bodies: Sequence[str]) -> None:
    """Call it in the transaction that stores these texts, so that a failed one costs nothing."""
    request = _request.get()
    if request is None:  # a command of the operator's
        return
    size = sum(len(body.encode()) + ROW_BYTES for body in bodies)
    if shutil.disk_usage(settings.DATA_DIR).free - size < settings.MIN_FREE_MB * MEGABYTE:
        message = _("The server's disk is nearly full, so nothing more can be saved for now.")
        raise QuotaError("disk_full", message, 507)
    most = settings.DAILY_QUOTA_MB * MEGABYTE
    if not throttle.spend(request, "bytes", size, most, MINUTES_IN_A_DAY):
        message = _(
            "This network has saved its limit of {most} MB for today. "
            "Try again tomorrow, or from another network."
        )
        raise QuotaError("quota", message.format(most=settings.DAILY_QUOTA_MB), 429)


class QuotaMiddleware:
    """Tells `charge` whose request it is. Without this middleware there is no quota."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        token = _request.set(request)
        try:
            return self.get_response(request)
        finally:
            _request.reset(token)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, QuotaError):
            return None
        title = _("This request cannot be answered")
        return failure(request, error.status, error.code, title, error.message)
