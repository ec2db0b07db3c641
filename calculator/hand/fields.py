"""Parameters that hold tiles or patterns, and the circumstances that rule sets share."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, TypeVar

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculator.hand.notation_errors import NOTATION
from calculator.hand.pattern_errors import PATTERNS
from calculator.scoring.errors import RuleError
from calculator.scoring.flowers import read_flowers
from calculator.scoring.hand import Hand
from calculator.scoring.naming import LONGEST_TEXT, Named, parse_named, write_named
from calculator.scoring.notation import parse_hand, parse_tiles, write_hand, write_tiles
from calculator.scoring.tiles import FLOWERS, NAMES, Tile
from calculator.web.fields import MAX_TEXT, Choice, Parameter, Switch
from calculator.web.schemas import Schema, one_of
from calculator.web.text import Text

Parsed = TypeVar("Parsed")

NO_TILES = Hand(())
WINDS = [
    ("east", pgettext_lazy("wind", "East")),
    ("south", pgettext_lazy("wind", "South")),
    ("west", pgettext_lazy("wind", "West")),
    ("north", pgettext_lazy("wind", "North")),
]


def _parsed(parse: Callable[[str], Parsed], text: str) -> Parsed:
    try:
        return parse(text)
    except RuleError as error:
        message = (NOTATION | PATTERNS)[error.code].format(**error.details)
        raise ValidationError(message, error.code) from error


class TilesField(Parameter):
    def clean(self, value: str) -> Any:
        # The notation needs the text as typed: tidying would turn ① into 1, and lose its suit.
        return super().clean(value) if len(value) > MAX_TEXT else self.read(value)


class HandField(TilesField):
    def read(self, text: str) -> Hand:
        return _parsed(parse_hand, text)

    def write(self, value: Hand) -> str:
        return write_hand(value)

    def schema(self) -> Schema:
        notation = r"^([0-9]+[mpsz]|\[[0-9]{3,4}[mpsz]\]|\([0-9]{4}[mpsz]\))+$"
        return super().schema() | {"pattern": notation, "examples": ["123m456p789s11z[777z]"]}


class WinningTile(TilesField):
    """Which tile won, where the hand's order does not say."""

    template = "site/controls.html#hidden"

    def read(self, text: str) -> Tile | Literal["last", "unknown"]:
        word = text.strip().lower()
        if word in ("last", "unknown"):
            return "last" if word == "last" else "unknown"
        tiles = _parsed(parse_tiles, text)
        if len(tiles) != 1:
            raise ValidationError(_("Name one tile."), "invalid")
        return tiles[0]

    def write(self, value: Tile | str) -> str:
        return value if isinstance(value, str) else NAMES[value]

    def schema(self) -> Schema:
        return one_of(["last", *(name for tile, name in enumerate(NAMES) if tile not in FLOWERS)])


class Tray(TilesField):
    """Tiles that lie beside the hand. The keypad fills them too, under their `short` label."""

    kind: str
    prompt: Text

    def __init__(self, label: Text, short: Text, **options: Any) -> None:
        super().__init__(label, **options)
        self.short = short

    def write(self, value: tuple[Tile, ...] | None) -> str:
        return write_tiles(value or ())


class Indicators(Tray):
    kind = "indicators"
    prompt = _("Tap the indicator itself, not the dora.")

    def read(self, text: str) -> tuple[Tile, ...]:
        return _parsed(parse_tiles, text)

    def schema(self) -> Schema:
        return super().schema() | {"pattern": "^([0-9]+[mpsz])*$", "examples": ["3m7z"]}


class Flowers(Tray):
    """Where a table `rule` brings flowers in, blank follows it and "none" is none drawn."""

    kind = "flowers"
    prompt = _("Tap each flower that the winner holds.")

    def __init__(self, plants: str, rule: str = "") -> None:
        hint = _("1f to 8f, or none") if rule else _("1f to 8f")
        super().__init__(_("Flowers"), _("Flowers"), hint=hint, style="wide")
        self.plants, self.rule = plants, rule

    def read(self, text: str) -> tuple[Tile, ...] | None:
        flowers = _parsed(partial(read_flowers, plants=self.plants), text)
        return flowers if self.rule else flowers or ()

    def write(self, value: tuple[Tile, ...] | None) -> str:
        return "none" if self.rule and value == () else super().write(value)

    def schema(self) -> Schema:
        return super().schema() | {"pattern": "^([1-8]{1,8}f|none)?$", "examples": ["15f"]}


class PatternsField(Parameter):
    def clean(self, value: str) -> Named:
        return _parsed(parse_named, value)  # which has a length limit of its own

    def write(self, value: Named) -> str:
        return write_named(value)

    def schema(self) -> Schema:
        named = r"^[a-z0-9_]+(\*[0-9]{1,3})?(,[a-z0-9_]+(\*[0-9]{1,3})?)*$"
        limits = {"maxLength": LONGEST_TEXT, "pattern": named, "examples": ["riichi,dora*2"]}
        return super().schema() | limits


class OptionalChoice(Choice):
    """One of its options has the value None, which a URL calls "none"."""

    def write(self, value: Any) -> str:
        return "none" if value is None else super().write(value)


seat_field = partial(Choice, _("Seat (east deals)"), WINDS)
round_field = partial(Choice, pgettext_lazy("wind", "Round"), WINDS)
last_tile_field = partial(Switch, _("Last tile"), hint=_("last draw or last discard"))
after_kong_field = partial(Switch, _("After a kong"), hint=_("won on the replacement"))
robbing_kong_field = partial(Switch, _("Robbing a kong"))
first_turn_field = partial(Switch, _("First turn"), hint=_("before any call"))
