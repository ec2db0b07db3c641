"""JSON Schema in few words. One with a `title` is published once, under that name."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import is_dataclass
from decimal import Decimal
from enum import Enum
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

Schema = dict[str, Any]

TEXT: Schema = {"type": "string", "minLength": 1}
CODE: Schema = {"type": "string", "pattern": "^[a-z0-9_]+$"}
FLAG: Schema = {"type": "boolean"}
INTEGER: Schema = {"type": "integer"}
COUNT: Schema = {"type": "integer", "minimum": 0}
SIGNED: Schema = {"type": "number"}
AMOUNT: Schema = {"type": "number", "minimum": 0}


class Keywords(dict[str, Any]):
    """A schema inside `Annotated`. Unlike a dict it may be in a union, as in `Count | None`."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(repr(self))


# For the fields of an answer's type: see `schema_of`.
Words = Annotated[str, Keywords(TEXT)]
Code = Annotated[str, Keywords(CODE)]
Count = Annotated[int, Keywords(COUNT)]
Paid = Annotated[int | Decimal, Keywords(AMOUNT)]

_PLAIN_TYPES: Mapping[object, Schema] = {
    str: {"type": "string"},
    bool: FLAG,
    int: INTEGER,
    float: SIGNED,
    Decimal: SIGNED,
    NoneType: {"type": "null"},
}


def whole(least: int, most: int) -> Schema:
    return {"type": "integer", "minimum": least, "maximum": most}


def one_of(values: Iterable[str | int]) -> Schema:
    listed = list(values)
    return {"type": "integer" if isinstance(listed[0], int) else "string", "enum": listed}


def either(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)} if schemas[1:] else schemas[0]


def or_null(schema: Schema) -> Schema:
    return either(schema, {"type": "null"})


def array(item: Schema, least: int = 0, most: int | None = None) -> Schema:
    bounds = {"minItems": least} | ({} if most is None else {"maxItems": most})
    return {"type": "array", "items": item, **bounds}


def record(
    always: Mapping[str, Schema], sometimes: Mapping[str, Schema] | None = None, title: str = ""
) -> Schema:
    """An object with these keys and no others."""
    return ({"title": title} if title else {}) | {
        "type": "object",
        "properties": {**always, **(sometimes or {})},
        "required": list(always),
        "additionalProperties": False,
    }


def transfers(player: Schema) -> Schema:
    """Null is the kitty."""
    return array(record({"from": or_null(player), "to": or_null(player), "amount": AMOUNT}))


def schema_of(*types: Any, title: str = "", given: Mapping[Any, Schema] | None = None) -> Schema:
    """The schema of a TypedDict or dataclass, or of several whose fields share one object.

    `Annotated[int, {"maximum": 4}]` adds keywords to a field's schema. `given` has the schemas of
    types that differ by rule set, such as a NewType for its pattern ids.
    """
    always: dict[str, Schema] = {}
    sometimes: dict[str, Schema] = {}
    for type_ in types:
        optional = getattr(type_, "__optional_keys__", ())
        for name, hint in get_type_hints(type_, include_extras=True).items():
            (sometimes if name in optional else always)[name] = _describe(hint, given or {})
    return record(always, sometimes, title)


def _describe(hint: Any, given: Mapping[Any, Schema]) -> Schema:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        schema = _describe(arguments[0], given)
        for keywords in arguments[1:]:
            schema = dict(keywords) if "type" in keywords else schema | keywords
        return schema
    if origin in (Required, NotRequired):
        return _describe(arguments[0], given)
    if origin is Literal:
        return one_of(arguments)
    if origin in (Union, UnionType):
        return either(*[_describe(each, given) for each in arguments])
    if origin in (list, tuple, Sequence):
        return array(_describe(arguments[0], given))
    if origin in (dict, Mapping):
        return {"type": "object", "additionalProperties": _describe(arguments[1], given)}
    if hint in given:
        return given[hint]
    if is_typeddict(hint) or is_dataclass(hint):
        return schema_of(hint, given=given)
    if isinstance(hint, type) and issubclass(hint, Enum):
        return one_of(member.value for member in hint)
    return _PLAIN_TYPES[hint]
