"""Tiles as text: `123m456p789s11z`, `[555p]` claimed, `(1111z)` a concealed kong.

`spellings.py` rewrites every other way of writing tiles as this one.
"""

import re
from collections.abc import Iterable, Sequence

from calculator.scoring.errors import RuleError
from calculator.scoring.hand import MOST_TILES, Group, Hand, declared_set
from calculator.scoring.spellings import HONOURS, respell
from calculator.scoring.tiles import COPIES, EAST, FLOWERS, NAMES, Tile, in_order, plain

LONGEST_TEXT = 200
PLANTS = "梅蘭菊竹"  # 5f-8f in Hong Kong; Taiwan has 梅蘭竹菊

_TILE_NAMED = {name: tile for tile, name in enumerate(NAMES)}
_TOKEN = re.compile(r"([0-9]+)([mpszf]?)|(\S)")
_BRACKETED = re.compile(r"\[([^][()]*)\]|\(([^][()]*)\)")


def _tidy(text: str, parameter: str, bare_numbers: bool = True) -> str:
    if len(text) > LONGEST_TEXT:
        raise RuleError("text_too_long", parameter, most=LONGEST_TEXT)
    return respell(text, parameter, bare_numbers)


def _read(text: str, parameter: str, plants: str = PLANTS) -> list[Tile]:
    text = text.replace("+", "")
    named = HONOURS + "春夏秋冬" + plants
    if strange := next((c for c in text if c not in " 0123456789mpszf" + named), None):
        raise RuleError("unknown_character", parameter, character=strange)
    tiles = []
    for digits, suit, other in _TOKEN.findall(text):
        if other:
            if other not in named:
                raise RuleError("missing_number", parameter, suit=other)
            tiles.append(EAST + named.index(other))
        elif not suit:
            raise RuleError("missing_suit", parameter, digits=digits)
        for digit in digits:
            if digit + suit not in _TILE_NAMED:
                raise RuleError("no_such_tile", parameter, tile=digit + suit)
            tiles.append(_TILE_NAMED[digit + suit])
    return tiles


def _read_flowerless(text: str, parameter: str) -> list[Tile]:
    tiles = _read(text, parameter)
    if any(tile in FLOWERS for tile in tiles):
        raise RuleError("flower_in_hand", parameter)
    return tiles


def parse_tiles(text: str, parameter: str = "hand") -> tuple[Tile, ...]:
    """Loose tiles in the order given, such as dora indicators. No flowers."""
    only_digits = re.fullmatch(r"[\d\W]*", text)  # more likely a forgotten suit than bamboo
    return tuple(_read_flowerless(_tidy(text, parameter, not only_digits), parameter))


def parse_flowers(text: str, parameter: str = "flowers", plants: str = PLANTS) -> tuple[Tile, ...]:
    """Different flowers, in order. `plants` is the region's order of 5f-8f."""
    tiles = _read(_tidy(text, parameter, bare_numbers=False), parameter, plants)
    for tile in tiles:
        if tile not in FLOWERS:
            raise RuleError("not_a_flower", parameter, tile=NAMES[tile])
        if tiles.count(tile) > 1:
            raise RuleError("repeated_flower", parameter, tile=NAMES[tile])
    return in_order(tiles)


def parse_hand(text: str) -> Hand:
    text = _tidy(text, "hand")
    outside = _BRACKETED.split(text)[::3]
    if any(bracket in part for part in outside for bracket in "[]()"):
        raise RuleError("unmatched_bracket", "hand")
    _check_plus(outside)
    declared = [
        declared_set(_read(match[0][1:-1], "hand"), claimed=match[0][0] == "[")
        for match in _BRACKETED.finditer(text)
    ]
    concealed = [tile for part in outside for tile in _read_flowerless(part, "hand")]
    if (size := len(concealed) + 3 * len(declared)) > MOST_TILES:
        raise too_many_tiles(concealed, size)
    return Hand(concealed, declared)


def _check_plus(outside_brackets: Iterable[str]) -> None:
    """One + may mark the winning tile. Before any more tiles, some programs mean claimed sets."""
    loose = " ".join(part.rstrip("+") for part in outside_brackets)
    _, plus, marked = loose.partition("+")
    if plus and ("+" in marked or len(_read(marked, "hand")) > 1):
        raise RuleError("ambiguous_plus", "hand")


def too_many_tiles(concealed: Sequence[Tile], size: int) -> RuleError:
    """The error for a hand that is too long. Four alike are most likely a kong with no brackets."""
    for tile in concealed:
        alike = in_order(other for other in concealed if plain(other) == plain(tile))
        if len(alike) == COPIES:
            return RuleError("kong_without_brackets", "hand", count=size, tiles=write_tiles(alike))
    return RuleError("too_many_tiles", "hand", count=size)


def write_tiles(tiles: Iterable[Tile]) -> str:
    """In the order given."""
    text = ""
    for tile in tiles:
        name = NAMES[tile]
        text = text.removesuffix(name[1]) + name  # neighbours share their suit's letter
    return text


def write_group(group: Group) -> str:
    tiles = write_tiles(group.tiles)
    if group.claimed:
        return f"[{tiles}]"
    return f"({tiles})" if group.kind == "kong" else tiles


def write_hand(hand: Hand) -> str:
    """The concealed tiles, the declared sets, then the winning tile if there is one."""
    concealed = hand.concealed
    before = len(concealed) - (hand.size % 3 == 2)
    declared = "".join(map(write_group, hand.declared))
    return write_tiles(concealed[:before]) + declared + write_tiles(concealed[before:])
