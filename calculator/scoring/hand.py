"""A hand that a set of tiles could really hold, and the groups that tiles form."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from calculator.scoring.errors import RuleError
from calculator.scoring.tiles import (
    ANY_HELD,
    COPIES,
    FLOWERS,
    HONOUR,
    KINDS,
    NAMES,
    Counts,
    Mask,
    Tile,
    in_order,
    mask_of,
    mask_where,
    plain,
)

MOST_TILES = 17
_POSSIBLE_COUNTS = bytes(range(COPIES + 1))

# "loose" is any other tiles that belong together, such as the thirteen orphans.
Kind = Literal["run", "triplet", "kong", "pair", "knitted", "loose"]


@dataclass(frozen=True, slots=True)
class Group:
    kind: Kind
    tiles: tuple[Tile, ...]  # in order
    claimed: bool = False

    tile: Tile = field(init=False, compare=False, repr=False)  # the lowest kind
    mask: Mask = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "tile", plain(self.tiles[0]))
        object.__setattr__(self, "mask", mask_of(self.tiles))


# The concealed groups, by their lowest tile.
RUNS = {t: Group("run", (t, t + 1, t + 2)) for t in range(HONOUR) if t % 9 < 7}
TRIPLETS = tuple(Group("triplet", (tile,) * 3) for tile in range(KINDS))
PAIRS = tuple(Group("pair", (tile,) * 2) for tile in range(KINDS))


def declared_set(tiles: Iterable[Tile], claimed: bool = True) -> Group:
    """A set laid on the table: claimed from a discard, or else a concealed kong."""
    ordered = in_order(tiles)
    kinds = tuple(map(plain, ordered))
    alike = len(set(kinds)) == 1
    if alike and len(kinds) == 4:
        return Group("kong", ordered, claimed)
    names = "".join(NAMES[tile] for tile in ordered)
    if not claimed:
        raise RuleError("not_a_kong", "hand", tiles=names)
    if alike and len(kinds) == 3:
        return Group("triplet", ordered, claimed)
    if kinds and kinds[0] in RUNS and RUNS[kinds[0]].tiles == kinds:
        return Group("run", ordered, claimed)
    raise RuleError("not_a_set", "hand", tiles=names)


class Hand:
    """Up to 17 tiles, a kong counting as three. In a full hand the last concealed tile won.

    Treat it as immutable. It is not a frozen dataclass because those are slow to build.
    """

    __slots__ = (
        "_as_given",
        "claimed_triplets",
        "closed",
        "counts",
        "declared",
        "held",
        "kongs",
        "mask",
        "red_fives",
        "size",
        "winning_tile",
    )

    declared: tuple[Group, ...]
    size: int
    counts: Counts  # of the concealed tiles
    held: Counts  # of all tiles, declared sets included
    mask: Mask  # every kind held
    red_fives: tuple[Tile, ...]
    closed: bool  # nothing claimed
    claimed_triplets: int  # kongs included
    kongs: int
    winning_tile: Tile  # its kind; only for a full hand

    def __init__(
        self, concealed: Iterable[Tile], declared: Iterable[Group] = (), any_copies: bool = False
    ) -> None:
        self._as_given = tiles = tuple(concealed)
        self.declared = tuple(declared)
        self.size = size = len(tiles) + 3 * len(self.declared)
        if size > MOST_TILES:
            raise RuleError("too_many_tiles", "hand", count=size)
        self.red_fives, self.closed = (), True
        self.claimed_triplets = self.kongs = 0
        self.counts = self.held = self._count(tiles, bytearray(KINDS))
        if self.declared:
            self._add_declared()
        self.mask = mask_where(self.held, ANY_HELD)
        self.winning_tile = plain(tiles[-1]) if size % 3 == 2 else -1
        if self.held.strip(_POSSIBLE_COUNTS) and not any_copies:
            raise RuleError("five_copies", "hand", tile=NAMES[self.held.index(max(self.held))])

    def _count(self, tiles: tuple[Tile, ...], tally: bytearray) -> Counts:
        """Adds the tiles to `tally`, and notes the red fives among them."""
        for tile in tiles:
            if tile >= KINDS:
                if tile in FLOWERS:
                    raise RuleError("flower_in_hand", "hand")
                self.red_fives += (tile,)
                tile = plain(tile)
            tally[tile] += 1
        return bytes(tally)

    def _add_declared(self) -> None:
        tiles: tuple[Tile, ...] = ()
        for group in self.declared:
            tiles += group.tiles
            if group.claimed:
                self.closed = False
                self.claimed_triplets += group.kind != "run"
            if group.kind == "kong":
                self.kongs += 1
        self.held = self._count(tiles, bytearray(self.counts))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        return (self.concealed, self.declared) == (other.concealed, other.declared)

    def __hash__(self) -> int:
        return hash((self.concealed, self.declared))

    def __repr__(self) -> str:
        return f"Hand({self.concealed}, {self.declared})"

    @property
    def concealed(self) -> tuple[Tile, ...]:
        """In order, but for a full hand's winning tile, which is last."""
        tiles = self._as_given
        return in_order(tiles[:-1]) + tiles[-1:] if self.size % 3 == 2 else in_order(tiles)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return self.concealed + tuple([tile for group in self.declared for tile in group.tiles])

    def with_tile(self, tile: Tile) -> "Hand":
        """The hand after drawing `tile`. It may be a fifth copy, as some rules count that wait."""
        return Hand((*self._as_given, tile), self.declared, any_copies=True)

    def without(self, tile: Tile) -> "Hand":
        """The hand after discarding a tile of this kind, a plain five before a red one."""
        concealed, kind = list(self.concealed), plain(tile)
        if kind not in concealed:
            kind = min(t for t in concealed if plain(t) == kind)
        concealed.remove(kind)
        return Hand(concealed, self.declared)
