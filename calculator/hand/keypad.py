"""The keypad's keys, and what static/hand/keypad.js is told about the table."""

from collections.abc import Iterable
from typing import NamedTuple, TypedDict

from django.utils.safestring import SafeString

from calculator.hand.fields import Flowers
from calculator.hand.part import HandPart
from calculator.hand.pictures import pictured, render_tiles, spoken
from calculator.hand.scoring import Asked
from calculator.scoring.tiles import FLOWERS, NAMES, Tile, suit

# These carry over to the next hand.
KEPT_BY_CLEAR = ("seat", "round", "win")


class Key(NamedTuple):
    name: str
    label: str
    picture: SafeString


class Keys(NamedTuple):
    rows: list[list[Key]]
    claimed_runs: bool
    flowers: list[Key]
    flowers_rule: str  # the table rule that brings flowers in, if they are optional


class Limits(TypedDict):
    size: int
    tiles: list[str]
    red_fives: dict[str, int]
    claimed_runs: bool
    dora_of: dict[str, str]
    most_indicators: int
    set_aside: list[str]
    cleared: dict[str, str]  # what Clear puts in each input


def keys(part: HandPart) -> Keys:
    """Those of the default table, which has them all. The script blanks the ones not in play."""

    def row(tiles: Iterable[Tile]) -> list[Key]:
        faces = {NAMES[tile]: pictured(tile, part.plants) for tile in tiles}
        return [Key(name, spoken(face), render_tiles([face])) for name, face in faces.items()]

    keypad = part.keypad(part.table_form({}).rules())
    by_suit = [[tile for tile in keypad.kinds if suit(tile) == each] for each in range(4)]
    by_suit[-1] += keypad.red_fives  # beside the honours, where there is room
    flowers = [tray for tray in part.hand_form.trays().values() if isinstance(tray, Flowers)]
    return Keys(
        [row(tiles) for tiles in by_suit if tiles],
        keypad.claimed_runs,
        row(FLOWERS if flowers else ()),
        flowers[0].rule if flowers else "",
    )


def limits(asked: Asked) -> Limits:
    part, rules = asked.part, asked.rules
    keypad, defaults = part.keypad(rules), asked.inputs.form.defaults.texts
    return Limits(
        size=part.scorer.form(rules).size,
        tiles=[NAMES[tile] for tile in keypad.tiles],
        red_fives={NAMES[tile]: copies for tile, copies in keypad.red_fives.items()},
        claimed_runs=keypad.claimed_runs,
        dora_of={NAMES[indicator]: NAMES[tile] for indicator, tile in keypad.dora_of.items()},
        most_indicators=keypad.most_indicators,
        set_aside=[NAMES[tile] for tile in part.set_aside(asked.situation, rules)],
        cleared={name: text for name, text in defaults.items() if name not in KEPT_BY_CLEAR},
    )
