"""The one tile type: a small integer.

0-33 are the 34 kinds in the order 1-9m, 1-9p, 1-9s, 1-7z; 34-41 are the flowers; 42-44 are the red
fives, which `plain` turns into their kinds. A mask is a set of kinds, with bit `tile` for each.
Counts are 34 bytes: how many there are of each kind.
"""

from collections.abc import Callable, Iterable
from typing import Literal

Tile = int
Mask = int
Counts = bytes
Wind = Literal["east", "south", "west", "north"]

KINDS = 34
COPIES = 4
MAN, PIN, SOU, HONOUR, FLOWER, RED_FIVE = 0, 9, 18, 27, 34, 42  # the first tile of each
EAST, SOUTH, WEST, NORTH, WHITE, GREEN, RED = range(HONOUR, KINDS)
FLOWERS = range(FLOWER, RED_FIVE)
RED_FIVES = range(RED_FIVE, RED_FIVE + 3)
WIND_TILE: dict[Wind, Tile] = {"east": EAST, "south": SOUTH, "west": WEST, "north": NORTH}

_PLAIN = [*range(RED_FIVE), MAN + 4, PIN + 4, SOU + 4]
_SORT_KEY = [2 * kind - (kind != tile) for tile, kind in enumerate(_PLAIN)].__getitem__
NAMES = (
    *(
        f"{number}{suit}"
        for suit, size in zip("mpszf", (9, 9, 9, 7, 8), strict=True)
        for number in range(1, size + 1)
    ),
    *(f"0{suit}" for suit in "mps"),
)


plain: Callable[[Tile], Tile] = _PLAIN.__getitem__


def number(tile: Tile) -> int:
    """1-9 for a suited tile, 1-7 for an honour."""
    return _PLAIN[tile] % 9 + 1


def suit(tile: Tile) -> int:
    """0, 1 and 2 for characters, dots and bamboo; 3 for honours."""
    return _PLAIN[tile] // 9


def in_order(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    """Sorted as a player would, with a red five just before the plain ones."""
    return tuple(sorted(tiles, key=_SORT_KEY))


def mask_of(tiles: Iterable[Tile]) -> Mask:
    mask = 0
    for tile in tiles:
        mask |= 1 << _PLAIN[tile]
    return mask


def tiles_in(mask: Mask) -> list[Tile]:
    tiles = []
    while mask:
        lowest = mask & -mask
        tiles.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tiles


def counts_of(tiles: Iterable[Tile]) -> Counts:
    counts = bytearray(KINDS)
    for tile in tiles:
        counts[_PLAIN[tile]] += 1
    return bytes(counts)


def with_count(counts: Counts, tile: Tile, count: int) -> Counts:
    return counts[:tile] + bytes([count]) + counts[tile + 1 :]


def count_filter(*wanted: int) -> bytes:
    """For `mask_where`: picks the kinds whose count is one of `wanted`."""
    return bytes(b"01"[count in wanted] for count in range(256))


def mask_where(counts: Counts, wanted: bytes) -> Mask:
    """Turns each count into the digit 0 or 1, and reads the digits as one binary number."""
    return int(counts.translate(wanted)[::-1], 2)


def numbered(*numbers: int) -> Mask:
    """These numbers in all three suits."""
    return mask_of(first + n - 1 for first in (MAN, PIN, SOU) for n in numbers)


ANY_HELD = count_filter(*range(1, COPIES + 2))
ALL_TILES = (1 << KINDS) - 1
SUITS = CHARACTERS, DOTS, BAMBOO = tuple(mask_of(range(n, n + 9)) for n in (MAN, PIN, SOU))
SUITED = CHARACTERS | DOTS | BAMBOO
WINDS = mask_of((EAST, SOUTH, WEST, NORTH))
DRAGONS = mask_of((WHITE, GREEN, RED))
HONOURS = WINDS | DRAGONS
TERMINALS = numbered(1, 9)
ORPHANS = TERMINALS | HONOURS
SIMPLES = SUITED & ~TERMINALS
GREENS = numbered(2, 3, 4, 6, 8) & BAMBOO | 1 << GREEN
