"""Parameters that hold tiles, and the circumstances that rule sets share."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculator.hand.notation_errors import NOTATION
from calculator.scoring.errors import RuleError
from calculator.scoring.flowers import read_flowers
from calculator.scoring.hand import Hand
from calculator.scoring.notation import parse_hand, parse_tiles, write_hand, write_tiles
from calculator.scoring.tiles import Tile
from calculator.web.fields import Choice, Parameter, Switch
from calculator.web.schemas import Schema
from calculator.web.text import Text

NO_TILES = Hand(())
WINDS = [
    ("east", pgettext_lazy("wind", "East")),
    ("south", pgettext_lazy("wind", "South")),
    ("west", pgettext_lazy("wind", "West")),
    ("north", pgettext_lazy("wind", "North")),
]


def _parsed(parse: Callable[[str], Any], text: str) -> Any:
    try:
        return parse(text)
    except RuleError as error:
        raise ValidationError(NOTATION[error.code].format(**error.details), error.code) from error


class TilesText(Parameter):
    def clean(self, value: str) -> Any:
        """The notation limits and tidies its own text: tidying it here would turn ① into 1."""
        return self.read(value)


class HandField(TilesText):
    def read(self, text: str) -> Any:
        return _parsed(parse_hand, text)

    def write(self, value: Hand) -> str:
        return write_hand(value)

    def schema(self) -> Schema:
        notation = r"^([0-9]+[mpsz]|\[[0-9]{3,4}[mpsz]\]|\([0-9]{4}[mpsz]\))+$"
        return super().schema() | {"pattern": notation, "examples": ["123m456p789s11z[777z]"]}


class Tray(TilesText):
    """Tiles that lie beside the hand. The keypad fills them too, under their `short` label."""

    kind = ""

    def __init__(self, label: Text, short: Text, **options: Any) -> None:
        super().__init__(label, **options)
        self.short = short

    def write(self, value: tuple[Tile, ...] | None) -> str:
        return write_tiles(value or ())


class Indicators(Tray):
    kind = "indicators"

    def read(self, text: str) -> Any:
        return _parsed(parse_tiles, text)

    def schema(self) -> Schema:
        return super().schema() | {"pattern": "^([0-9]+[mpsz])*$", "examples": ["3m7z"]}


class Flowers(Tray):
    """Where a table `rule` brings flowers in, blank follows it and "none" is none drawn."""

    kind = "flowers"

    def __init__(self, plants: str, rule: str = "") -> None:
        hint = _("1f to 8f, or none") if rule else _("1f to 8f")
        super().__init__(_("Flowers"), _("Flowers"), hint=hint, style="wide")
        self.plants, self.rule = plants, rule

    def read(self, text: str) -> Any:
        flowers = _parsed(partial(read_flowers, plants=self.plants), text)
        return flowers if self.rule else flowers or ()

    def write(self, value: tuple[Tile, ...] | None) -> str:
        return "none" if self.rule and value == () else super().write(value)

    def schema(self) -> Schema:
        return super().schema() | {"pattern": "^([1-8]{1,8}f|none)?$", "examples": ["15f"]}


class OptionalChoice(Choice):
    """One of its options has the value None, which an address calls "none"."""

    def write(self, value: Any) -> str:
        return "none" if value is None else super().write(value)


seat_field = partial(Choice, _("Seat (east deals)"), WINDS)
round_field = partial(Choice, pgettext_lazy("wind", "Round"), WINDS)
last_tile_field = partial(Switch, _("Last tile"), hint=_("last draw or last discard"))
after_kong_field = partial(Switch, _("After a kong"), hint=_("won on the replacement"))
robbing_kong_field = partial(Switch, _("Robbing a kong"))
first_turn_field = partial(Switch, _("First turn"), hint=_("before any call"))
