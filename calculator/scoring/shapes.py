"""Every way to read a full hand: as sets and a pair, or as a special shape."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from calculator.scoring.hand import PAIRS, RUNS, TRIPLETS, Group, Hand
from calculator.scoring.lazy_table import LazyTable
from calculator.scoring.tiles import (
    ALL_TILES,
    HONOUR,
    KINDS,
    MAN,
    PIN,
    SOU,
    Counts,
    Mask,
    Tile,
    plain,
    tiles_in,
    with_count,
)

# "other" is a tile that completes a knitted or loose group.
Wait = Literal["two_sided", "two_pairs", "closed", "edge", "single", "other"]
# How many tiles a hand lacks, and the kinds that bring it one nearer.
Distance = tuple[int, Mask]

SUIT_SPANS = ((MAN, PIN), (PIN, SOU), (SOU, HONOUR), (HONOUR, KINDS))


@dataclass(slots=True, unsafe_hash=True)  # immutable, but frozen ones are slow to build
class Reading:
    """One split of a hand into groups, with one place for the winning tile."""

    shape: str  # "standard", or a special shape's name
    groups: tuple[Group, ...]  # standard: the concealed sets, the declared sets, then the pair
    won_in: int  # the index of the group that the winning tile completed
    wait: Wait
    runs: Mask = 0  # the lowest tile of each run
    triplets: Mask = 0  # kongs included
    pair: Mask = 0  # the pair beside the sets


@dataclass(frozen=True, slots=True)
class Shape:
    """A special shape, which a rule set accepts beside sets and a pair."""

    name: str  # as in `Reading.shape`
    read: Callable[[Hand], list[Reading]]
    # From the concealed counts, the most copies of each kind that they may reach, and the
    # number of declared sets.
    distance: Callable[[Counts, Counts, int], Distance]
    most_declared: int = 0
    # A quick lower bound on the tiles lacking, which spares a slow `distance` that cannot matter.
    at_least: Callable[[Counts], int] | None = None


@dataclass(frozen=True, slots=True)
class WinningForm:
    """What a rule set takes as a complete hand."""

    sets: int = 4
    special: tuple[Shape, ...] = ()
    # A hand works towards a win inside any one of these: Sichuan has one for each two suits.
    tile_sets: tuple[Mask, ...] = (ALL_TILES,)
    # Whether a tile is no wait once the declared sets and the concealed tiles hold all four.
    # Otherwise only four concealed copies rule it out.
    declared_use_copies: bool = True

    size: int = field(init=False)  # of a full hand

    def __post_init__(self) -> None:
        object.__setattr__(self, "size", 3 * self.sets + 2)


# Sets, the pair if there is one, and the masks of the runs and of the triplets.
Split = tuple[tuple[Group, ...], tuple[Group, ...], Mask, Mask]


def _sets_in(counts: list[int], first: Tile) -> tuple[tuple[Group, ...], Mask, Mask] | None:
    """These tiles as sets, with a triplet wherever one fits. `counts` is used up."""
    sets: tuple[Group, ...] = ()
    runs = triplets = 0
    for index, count in enumerate(counts):
        if not count:
            continue
        if count >= 3:
            sets += (TRIPLETS[first + index],)
            triplets |= 1 << first + index
            count -= 3
        if count:  # the lowest tile left can only begin runs
            if first + index not in RUNS or min(counts[index + 1], counts[index + 2]) < count:
                return None
            counts[index + 1] -= count
            counts[index + 2] -= count
            sets += (RUNS[first + index],) * count
            runs |= 1 << first + index
    return sets, runs, triplets


def _as_identical_runs(split: Split) -> list[Split]:
    """The other ways to read it: three consecutive triplets are also one run three times."""
    sets, pair, runs, triplets = split
    found = []
    for tile in reversed(tiles_in(triplets & triplets >> 1 & triplets >> 2)):
        if tile in RUNS:
            run = RUNS[tile]
            kept = [group for group in sets if group.kind == "run" or not group.mask & run.mask]
            regrouped = tuple(sorted([*kept, run, run, run], key=lambda group: group.tile))
            found.append((regrouped, pair, runs | 1 << tile, triplets ^ run.mask))
    return found


def _split_suit(first: Tile, counts: Counts) -> list[Split]:
    """One suit's tiles as sets, with a pair if two are left over."""
    over = sum(counts) % 3
    choices: list[tuple[list[int], tuple[Group, ...]]] = [] if over else [(list(counts), ())]
    if over == 2:
        # A set's numbers sum to a multiple of 3, which leaves three places for the pair.
        place = -(sum(counts[1::3]) + 2 * sum(counts[2::3])) % 3
        for index in range(place, len(counts), 3) if first < HONOUR else range(len(counts)):
            if counts[index] >= 2:
                rest = list(counts)
                rest[index] -= 2
                choices.append((rest, (PAIRS[first + index],)))
    found: list[Split] = []
    for rest, pair in choices:
        if made := _sets_in(rest, first):
            sets, runs, triplets = made
            found.append((sets, pair, runs, triplets))
            if triplets.bit_count() >= 3:
                found += _as_identical_runs(found[-1])
    return found


_SPLITS = {first: LazyTable(partial(_split_suit, first)) for first, _ in SUIT_SPANS}
_M_SPLITS, _P_SPLITS, _S_SPLITS, _Z_SPLITS = _SPLITS.values()


def splits(counts: Counts) -> list[Split]:
    """Every way to make these tiles into sets and exactly one pair."""
    found: list[Split] = []
    for z_sets, z_pair, _, z_triplets in _Z_SPLITS[counts[HONOUR:]]:
        for m_sets, m_pair, m_runs, m_triplets in _M_SPLITS[counts[:PIN]]:
            for p_sets, p_pair, p_runs, p_triplets in _P_SPLITS[counts[PIN:SOU]]:
                for s_sets, s_pair, s_runs, s_triplets in _S_SPLITS[counts[SOU:HONOUR]]:
                    pair = m_pair + p_pair + s_pair + z_pair
                    if len(pair) == 1:
                        sets = m_sets + p_sets + s_sets + z_sets
                        triplets = m_triplets | p_triplets | s_triplets | z_triplets
                        found.append((sets, pair, m_runs | p_runs | s_runs, triplets))
    return found


@LazyTable
def _completions(suit: tuple[Counts, Tile]) -> Mask:
    counts, first = suit
    mask = 0
    for index, count in enumerate(counts):
        if _SPLITS[first][with_count(counts, index, count + 1)]:
            mask |= 1 << first + index
    return mask


def completing_tiles(counts: Counts) -> Mask:
    """The kinds that make these tiles into sets and a pair, by form: a fifth copy counts."""
    suits = [(counts[first:end], first) for first, end in SUIT_SPANS]
    broken = [(part, first) for part, first in suits if not _SPLITS[first][part]]
    if not broken:
        # Two pairs, either of which may become a triplet; five are no hand.
        broken = [suit for suit in suits if sum(suit[0]) % 3]
        return sum([_completions[suit] for suit in broken]) if len(broken) == 2 else 0
    if len(broken) > 1 or sum([sum(suit[0]) % 3 > 0 for suit in suits]) > 2:
        return 0
    return _completions[broken[0]]


def wait_in(group: Group, tile: Tile) -> Wait:
    """The wait that `tile` ended by completing `group`."""
    kind = group.kind
    if kind == "run":
        place = tile - group.tile
        if place == 1:
            return "closed"
        return "edge" if tile % 9 == (2 if place else 6) else "two_sided"
    if kind == "triplet":
        return "two_pairs"
    return "single" if kind == "pair" else "other"


def readings(hand: Hand, form: WinningForm) -> list[Reading]:
    """Empty when a full hand is not complete."""
    tile, declared = hand.winning_tile, hand.declared
    found = []
    for sets, pair, runs, triplets in splits(hand.counts):
        for group in declared:
            if group.kind == "run":
                runs |= 1 << group.tile
            else:
                triplets |= group.mask
        groups, pair_mask = sets + declared + pair, pair[0].mask
        previous = None
        for index, group in enumerate(sets):
            if tile in group.tiles and group is not previous:  # identical runs are one place
                previous, wait = group, wait_in(group, tile)
                found.append(Reading("standard", groups, index, wait, runs, triplets, pair_mask))
        if tile == pair[0].tile:
            last = len(groups) - 1
            found.append(Reading("standard", groups, last, "single", runs, triplets, pair_mask))
    for shape in form.special:
        if len(declared) <= shape.most_declared:
            found += shape.read(hand)
    return found


def groups_as_held(hand: Hand, reading: Reading) -> list[tuple[Group, int | None]]:
    """A reading's groups with the hand's red fives put back, and the winning tile's place."""
    if reading.won_in < 0:  # a win that ignores the hand, as on flowers alone
        return [(group, None) for group in reading.groups]
    *spare, winning = hand.concealed
    groups: list[tuple[Group, int | None]] = []
    for index, group in enumerate(reading.groups):
        if group.claimed or group.kind == "kong":
            groups.append((group, None))
            continue
        place = None
        if index == reading.won_in:
            place = max(i for i, kind in enumerate(group.tiles) if kind == hand.winning_tile)
        tiles = [
            winning if i == place else spare.pop([plain(t) for t in spare].index(kind))
            for i, kind in enumerate(group.tiles)
        ]
        groups.append((Group(group.kind, tuple(tiles)), place))
    return groups
