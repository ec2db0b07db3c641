"""Middleware that only a server needs."""

import logging
import re

import brotli
from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.http.request import split_domain_port
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin

from calculator.web.bodies import fault_response
from calculator.web.languages import View
from calculator.web.network import host_names

LIKE_A_KEY = re.compile("[0-9a-f]{16}", re.IGNORECASE)
logger = logging.getLogger("django.request")


def allow_own_addresses(get_response: View) -> View:
    """A laptop may join the Wi-Fi, or get a new address, after the site has started."""

    def middleware(request: HttpRequest) -> HttpResponse:
        name, _port = split_domain_port(request.META.get("HTTP_HOST", ""))
        if name not in settings.ALLOWED_HOSTS and name in map(str.lower, host_names()):
            settings.ALLOWED_HOSTS.append(name)
        return get_response(request)

    return middleware


def keep_redirects_private(get_response: View) -> View:
    """A redirect that mends a link, by adding its language or its last slash, holds its key."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if LIKE_A_KEY.search(response.get("Location", "").partition("?")[0]):
            response["Cache-Control"] = "private, no-store"
        return response

    return middleware


def trim_static_headers(get_response: View) -> View:
    """A file under a hashed name is never revalidated, and headers are a tenth of a first load."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if "immutable" in response.get("Cache-Control", ""):
            for name in ("ETag", "Last-Modified", "Referrer-Policy"):
                del response[name]
        return response

    return middleware


class Compression(GZipMiddleware):
    """Brotli for public pages, which are a tenth smaller for it.

    The others keep Django's gzip, which pads them so that their length betrays no secret link.
    """

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_page = response.get("Content-Type", "").startswith("text/html")
        is_public = response.get("Cache-Control", "").startswith("public")
        accepts_brotli = "br" in request.headers.get("Accept-Encoding", "")
        if not (isinstance(response, HttpResponse) and is_page and is_public and accepts_brotli):
            return super().process_response(request, response)
        response.content = brotli.compress(response.content, quality=7, lgwin=18)
        response["Content-Encoding"] = "br"
        response["Content-Length"] = len(response.content)
        patch_vary_headers(response, ["Accept-Encoding"])
        return response


class DatabaseOutage(MiddlewareMixin):
    """A database that is locked, full or away is a 503, which tells a phone to try again."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        logger.error("The database is unavailable: %s", error)
        return fault_response(request, "unavailable")
