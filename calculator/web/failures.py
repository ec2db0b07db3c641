"""The 400, 404 and 500 answers."""

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from calculator.web.api import ApiError
from calculator.web.languages import API_PREFIX
from calculator.web.pages import Page, render_apart


def failure(request: HttpRequest, status: int, code: str, title: str, advice: str) -> HttpResponse:
    if request.path_info.startswith(API_PREFIX):
        return ApiError.one("request", code, advice, status).response()
    return render_apart("site/failure.html", Page(title, advice, indexed=False), {}, status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        advice = _(
            "The site does not know this host name. If you run it, add the name to the "
            "environment variable ALLOWED_HOSTS and start it again."
        )
    else:
        advice = _("The request is too large or malformed.")
    return failure(request, 400, "bad_request", _("This request cannot be answered"), advice)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("There is nothing at this address. The link may have been cut short.")
    return failure(request, 404, "not_found", _("Page not found"), advice)


def server_error(request: HttpRequest) -> HttpResponse:
    advice = _("The fault is ours. Please try again in a moment.")
    return failure(request, 500, "server_error", _("Something went wrong"), advice)
