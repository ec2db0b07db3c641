"""The answers of GET /api/v1/hand: api.py builds them, and openapi.py describes them."""

from collections.abc import Mapping
from typing import Annotated, Literal, NewType, NotRequired, TypedDict, TypeVar, cast

from calculator.scoring.analysis import State
from calculator.scoring.shapes import Wait
from calculator.scoring.tiles import COPIES, NAMES
from calculator.web.schemas import Code, Count, Words, one_of, or_null

Json = TypeVar("Json", bound=Mapping[str, object])

PatternId = NewType("PatternId", str)
_TILE = one_of(NAMES) | {"title": "Tile"}
TileName = Annotated[str, _TILE]
OptionalCount = Annotated[int | None, {"minimum": 0}]
Tiles = Annotated[str, {"title": "Tiles", "type": "string", "pattern": r"^[0-9mpszf()\[\]]+$"}]


def merged(common: Json, *own: Mapping[str, object]) -> Json:
    """An answer with the fields that its rule set adds."""
    parts: list[Mapping[str, object]] = [common, *own]
    return cast(Json, {name: value for part in parts for name, value in part.items()})


class WorthJson(TypedDict):
    """With the rule set's value and payments."""

    state: State


class PatternJson(TypedDict):
    id: PatternId
    name: Words
    value: Count
    times: Count
    tiles: NotRequired[list[Tiles]]  # not for named patterns


class NotCountedJson(PatternJson):
    because: Code


class ScoreJson(TypedDict):
    """With a `WorthJson`, and the rule set's `complete_json`."""

    patterns: list[PatternJson]
    not_counted: list[NotCountedJson]


class ReadingJson(ScoreJson):
    shape: Code
    groups: list[Tiles]
    winning_group: OptionalCount
    wait: Wait


class HintJson(TypedDict):
    """With a `WorthJson`."""

    kind: Code
    tile: Annotated[str | None, or_null(_TILE)]


class CompleteJson(ReadingJson):
    other_readings: list[ReadingJson]
    hints: list[HintJson]


class UsefulJson(TypedDict):
    tile: TileName
    left: Annotated[Count, {"maximum": COPIES}]


class WaitJson(UsefulJson):
    """With the rule set's value on a discard."""

    can_win: bool
    discard: WorthJson
    self: WorthJson
    hints: list[HintJson]


class OneShortJson(TypedDict):
    """With the rule set's `ready_json`."""

    state: Literal["ready", "not_ready"]
    shanten: Count
    waits: list[WaitJson]
    useful: list[UsefulJson]


class DiscardJson(TypedDict):
    tile: TileName
    shanten: Count
    left: Count
    useful: list[UsefulJson]
    winning_left: Count
    waits: list[WaitJson]


class NotWonJson(TypedDict):
    state: Literal["not_ready"]
    shanten: Count
    discards: Annotated[list[DiscardJson], {"minItems": 1}]


class TilesJson(TypedDict):
    hand: Tiles
