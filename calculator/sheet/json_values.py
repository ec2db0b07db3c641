"""JSON that anyone may have sent, read one value at a time."""

import json
from collections.abc import Callable
from decimal import Decimal
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculator.sheet import limits
from calculator.sheet.errors import SheetError
from calculator.web.api import Json
from calculator.web.fields import Parameter
from calculator.web.text import amount

T = TypeVar("T")


def parse(text: bytes | str) -> Any:
    try:
        return json.loads(text, parse_float=Decimal)
    except json.JSONDecodeError as error:
        message = _("This is not valid JSON: see line {line}, column {column}.")
        raise SheetError(
            "not_json", message.format(line=error.lineno, column=error.colno)
        ) from None
    except UnicodeDecodeError:
        raise SheetError("not_json", _("This is not text in UTF-8.")) from None
    except (ValueError, ArithmeticError, RecursionError):
        message = _("This JSON is nested too deeply, or has too long a number.")
        raise SheetError("not_json", message) from None


def check_wins(document: object, entries: int) -> None:
    """Wins are the slowest values to read, and one Sichuan hand can hold hundreds."""
    most, wins, unread = entries * limits.ENTRY_WINS, 0, [document]
    while unread:
        if isinstance(value := unread.pop(), dict):
            wins += "winner" in value
            unread += value.values()
        elif isinstance(value, list):
            unread += value
    if wins > most:
        raise SheetError(
            "too_long", _("This holds more than {most} wins.").format(most=amount(most))
        )


def as_object(value: object) -> Json:
    if not isinstance(value, dict):
        raise SheetError("invalid", _("This must be a JSON object."))
    return value


def _scalar_text(value: object) -> str:
    if isinstance(value, bool):
        return str(int(value))
    if isinstance(value, Decimal) and abs(value.adjusted()) < 30:
        return f"{value:f}".rstrip("0").rstrip(".") if "." in f"{value:f}" else f"{value:f}"
    if isinstance(value, str | int | Decimal):
        return str(value).encode(errors="replace").decode()
    raise SheetError("invalid", _("This must be a number or text."))


def as_text(value: object) -> str:
    """What a URL would say in its place."""
    parts = as_list(_scalar_text)(value) if isinstance(value, list) else (_scalar_text(value),)
    if len(text := ",".join(parts)) > limits.TEXT_LENGTH:
        message = _("This is too long: at most {most} characters.")
        raise SheetError("too_long", message.format(most=limits.TEXT_LENGTH))
    return text


def as_list(
    read: Callable[[Any], T], most: int = limits.LIST_LENGTH
) -> Callable[[object], tuple[T, ...]]:
    def read_list(value: object) -> tuple[T, ...]:
        if not isinstance(value, list):
            raise SheetError("invalid", _("This must be a list."))
        if len(value) > most:
            message = _("This list is too long: at most {most} items.").format(most=most)
            raise SheetError("too_long", message)
        return tuple([at(index, read, item) for index, item in enumerate(value)])

    return read_list


def as_parameter(field: Parameter) -> Callable[[object], Any]:
    def read_parameter(value: object) -> Any:
        try:
            return field.clean(_scalar_text(value))
        except ValidationError as error:
            raise SheetError(error.code or "invalid", error.messages[0]) from None

    return read_parameter


def at(step: str | int, read: Callable[[Any], T], value: object) -> T:
    try:
        return read(value)
    except SheetError as error:
        raise error.within(step) from None


def required(source: Json, key: str, read: Callable[[Any], T]) -> T:
    if source.get(key) is None:
        raise SheetError("required", _("This is missing."), key)
    return at(key, read, source[key])


def query_for(source: Json, parameters: dict[str, Parameter]) -> dict[str, str]:
    """The keys that a form knows, as it would get them from a URL. Null is left out."""
    return {
        name: at(name, as_text, value)
        for name, value in source.items()
        if name in parameters and value is not None
    }
