"""The API's OpenAPI description. Parameters come from the forms; each place adds its answers."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.urls import URLPattern, path, reverse
from django.utils import translation

from calculator.web.api import Json, endpoint
from calculator.web.forms import QueryForm
from calculator.web.languages import TAGS, View
from calculator.web.schemas import CODE, TEXT, Schema, array, either, one_of, record

_ABOUT = (
    "No key is needed, and any origin may call. Every omitted parameter has its default, "
    "and one that the chosen rules do not use is ignored. The schemas give each value's plain "
    "spelling; full-width digits and the like are read too. A later release may add fields."
)
_ERROR = record({"code": CODE, "message": TEXT}, title="Error")
_ERRORS = {400: "Wrong or impossible input, by parameter", 405: "Another method is needed"}
_BODY_ERRORS = {
    408: "The body was cut short",
    411: "The body has no Content-Length",
    413: "The body is too large",
}


class Operation(NamedTuple):
    summary: str
    answer: Schema
    query: Sequence[Json] = ()
    body: Schema | None = None  # with one, the call is a POST
    body_keys: Collection[str] = ()  # those that an error may name


class Call(NamedTuple):
    """One URL under /api/v1/."""

    name: str
    view: View
    describe: Callable[[], Operation]


def properties(*forms: type[QueryForm]) -> dict[str, Schema]:
    """Defaults are in words: a client that sent them all would override a preset."""
    described = {}
    for form in forms:
        blank = form({})
        preset = " with the default preset" if getattr(blank, "basis", "") else ""
        for name, field in form.parameters().items():
            hint = f" ({field.help_text})" if field.help_text else ""
            default = f" Default{preset}: {text}." if (text := blank.text(name)) else ""
            described[name] = field.schema() | {"description": f"{field.label}{hint}.{default}"}
    return described


def _parameter(name: str, schema: Schema, required: bool) -> Json:
    about = {"description": schema["description"]} if "description" in schema else {}
    bare = {key: value for key, value in schema.items() if key not in about}
    return {"name": name, "in": "query", "required": required, **about, "schema": bare}


def query(schemas: Mapping[str, Schema], required: Collection[str] = ()) -> list[Json]:
    return [_parameter(name, schema, name in required) for name, schema in schemas.items()]


def by_rule_set(offered: Mapping[str, Mapping[str, Schema]]) -> dict[str, Schema]:
    """`rules`, then every rule set's parameters. One name may mean a different thing in each."""
    merged = {"rules": one_of(offered)}
    for name in dict.fromkeys(name for schemas in offered.values() for name in schemas):
        own = {id_: schemas[name] for id_, schemas in offered.items() if name in schemas}
        distinct: list[Schema] = []
        for schema in own.values():
            users = ", ".join(id_ for id_ in own if own[id_] == schema)
            labelled = schema | {"description": f"{users}: {schema['description']}"}
            distinct += [] if labelled in distinct else [labelled]
        words = "\n\n".join(schema["description"] for schema in distinct)
        merged[name] = either(*distinct) | {"description": words}
    return merged


def _content(schema: Schema) -> Json:
    return {"content": {"application/json": {"schema": schema}}}


def _path_item(name: str, operation: Operation) -> Json:
    parameters = [*operation.query, _parameter("lang", one_of(TAGS), False)]
    at_fault = [*(each["name"] for each in parameters), *operation.body_keys, "method", "request"]
    errors = {
        "type": "object",
        "minProperties": 1,
        "propertyNames": one_of(dict.fromkeys(at_fault)),
        "additionalProperties": array(_ERROR, 1),
    }
    failure = _content(record({"errors": errors}, title=f"{name}.Refusal"))
    statuses = _ERRORS | (_BODY_ERRORS if operation.body else {})
    described: Json = {
        "operationId": name,
        "summary": operation.summary,
        "parameters": parameters,
        "responses": {
            "200": {"description": "The answer", **_content(operation.answer)},
            **{str(status): {"description": why, **failure} for status, why in statuses.items()},
        },
    }
    if operation.body:
        return {"post": described | {"requestBody": {"required": True, **_content(operation.body)}}}
    return {"get": described}


def _referring(value: Any, components: Json) -> Any:
    """`value`, with each titled schema moved to `components`."""
    if isinstance(value, list):
        return [_referring(each, components) for each in value]
    if not isinstance(value, dict):
        return value
    inner = {key: _referring(each, components) for key, each in value.items()}
    if not isinstance(title := inner.get("title"), str):
        return inner
    if components.setdefault(title, inner) != inner:
        raise ValueError(f"Two schemas are called {title}")
    return {"$ref": f"#/components/schemas/{title}"}


@cache
def _document(calls: tuple[Call, ...]) -> Json:
    components: Json = {}
    with translation.override("en"):
        paths = {
            reverse(f"{call.name}-api"): _path_item(call.name, call.describe()) for call in calls
        }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Mahjong Scorer", "version": "1", "description": _ABOUT},
        "paths": _referring(paths, components),
        "components": {"schemas": components},
    }


def routes(calls: Iterable[Call]) -> list[URLPattern]:
    """A URL for each call, and one for the description of them all, so none can be left out."""
    every = tuple(calls)

    @endpoint()
    def description(request: HttpRequest) -> Json:
        return _document(every)

    return [
        *(path(call.name, call.view, name=f"{call.name}-api") for call in every),
        path("openapi.json", description, name="openapi"),
    ]
