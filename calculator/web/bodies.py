"""A request's body is whole and within its limit, or the request is refused.

Django alone would read a chunked body as empty, and take one that was cut short for the whole.
"""

from collections.abc import Callable
from typing import Literal

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from calculator.web.failures import failure

Fault = Literal["length_required", "too_large", "incomplete", "unavailable"]
FAULT = "mahjong.fault"  # the key in `request.META` under which the server reports one it met
_UPLOAD = "multipart/form-data"


def stated_length(content_length: str) -> int:
    return int(content_length) if content_length.isdecimal() else 0


def size_limit(content_type: str) -> int:
    is_upload = content_type.lower().startswith(_UPLOAD)
    limit: int = (
        settings.FILE_UPLOAD_MAX_MEMORY_SIZE if is_upload else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    )
    return limit


def _fault(request: HttpRequest) -> Fault | None:
    if request.method != "POST":
        return None
    if "HTTP_TRANSFER_ENCODING" in request.META:
        return "length_required"
    length = stated_length(request.META.get("CONTENT_LENGTH", ""))
    if length > size_limit(request.content_type or ""):
        return "too_large"
    # An upload that was cut short is no valid export, so the import refuses it.
    if request.content_type != _UPLOAD and len(request.body) < length:
        return "incomplete"
    return None


def fault_response(request: HttpRequest, fault: Fault) -> HttpResponse:
    megabytes = f"{size_limit(request.content_type or '') / 10**6:g}"
    status, advice = {
        "length_required": (411, _("Send the request with a Content-Length.")),
        "too_large": (413, _("This is too large: at most {most} MB.").format(most=megabytes)),
        "incomplete": (
            408,
            _("It did not arrive whole, and nothing was saved. Please send it again."),
        ),
        "unavailable": (
            503,
            _("Sheets cannot be reached just now. Try again shortly. The calculators still work."),
        ),
    }[fault]
    response = failure(request, status, fault, _("This request cannot be answered"), advice)
    response["Cache-Control"] = "no-store"
    response["Connection"] = "close"  # the rest of the body may still be on its way
    if fault == "unavailable":
        response["Retry-After"] = "5"
    return response


def body_middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        fault = request.META.get(FAULT) or _fault(request)
        return fault_response(request, fault) if fault else get_response(request)

    return middleware
