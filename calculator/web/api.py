"""What every API call shares: open to any origin, exact numbers, errors by parameter."""

import json
from collections.abc import Callable
from dataclasses import asdict, is_dataclass
from decimal import Decimal
from functools import wraps
from typing import Any, Self

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from calculator.web.caching import PUBLIC
from calculator.web.complaints import not_one_of
from calculator.web.languages import TAGS, View, language_of

Json = dict[str, Any]


class ApiError(Exception):
    def __init__(self, errors: Json, status: int = 400) -> None:
        self.errors, self.status = errors, status

    @classmethod
    def one(cls, parameter: str, code: str, message: str, status: int = 400) -> Self:
        return cls({parameter: [{"code": code, "message": message}]}, status)

    def response(self) -> HttpResponse:
        return json_response({"errors": self.errors}, self.status)


def _plain(value: object) -> object:
    if isinstance(value, Decimal):
        # Amounts have at most 15 digits, and a float prints those back exactly.
        return int(value) if value == value.to_integral_value() else float(value)
    if is_dataclass(value) and not isinstance(value, type):
        return asdict(value)
    return str(value)  # a lazy translation


to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_plain).encode


def json_response(answer: object, status: int = 200) -> HttpResponse:
    headers = {"Access-Control-Allow-Origin": "*"}
    return HttpResponse(to_json(answer), "application/json", status, headers=headers)


def _check(request: HttpRequest, methods: tuple[str, ...]) -> None:
    if request.method not in methods:
        message = _("Use {method} for this address.").format(method=methods[0])
        raise ApiError.one("method", "not_allowed", message, 405)
    if (language := request.GET.get("lang")) and not language_of(language):
        message = not_one_of(TAGS)
        raise ApiError.one("lang", "invalid_choice", message)


def endpoint(method: str = "GET") -> Callable[[Callable[[HttpRequest], object]], View]:
    """Make a view of a function that returns its answer or raises `ApiError`."""
    methods = ("GET", "HEAD") if method == "GET" else (method,)
    allowed = ", ".join((*methods, "OPTIONS"))

    def decorate(answer: Callable[[HttpRequest], object]) -> View:
        @csrf_exempt
        @wraps(answer)
        def view(request: HttpRequest) -> HttpResponse:
            if request.method == "OPTIONS":
                response = json_response({})
                response["Access-Control-Allow-Headers"] = "*"
                response["Access-Control-Max-Age"] = "86400"
            else:
                try:
                    _check(request, methods)
                    response = json_response(answer(request))
                except ApiError as error:
                    response = error.response()
                else:
                    response["Cache-Control"] = PUBLIC if method == "GET" else "no-store"
            response["Allow"] = allowed
            return response

        return view

    return decorate
