"""Types for the fields of Settle's and Overtake's JSON. The API's description derives from them."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

Item = TypeVar("Item")

Player = Annotated[int, {"minimum": 0, "maximum": 3}]
OptionalPlayer = Annotated[int | None, {"minimum": 0, "maximum": 3}]
Place = Annotated[int, {"minimum": 1, "maximum": 4}]
ByPlayer = Annotated[Sequence[Item], {"minItems": 3, "maxItems": 4}]
