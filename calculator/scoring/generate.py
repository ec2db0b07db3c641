"""Seeded legal hands, for the drills and for comparing the engine with other scorers."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from calculator.scoring.hand import PAIRS, RUNS, TRIPLETS, Group, Hand
from calculator.scoring.tiles import (
    ALL_TILES,
    COPIES,
    DRAGONS,
    GREENS,
    HONOURS,
    ORPHANS,
    SIMPLES,
    SUITED,
    SUITS,
    TERMINALS,
    WINDS,
    Mask,
    Tile,
    counts_of,
    numbered,
    tiles_in,
)

_ATTEMPTS = 10_000


@dataclass(frozen=True, slots=True)
class Theme:
    """The kind of complete hand to build. The defaults look like ordinary play."""

    tiles: Mask = ALL_TILES  # what the free groups are made of
    runs: float = 0.78  # the chance that a free set is a run
    open_hands: float = 0.4  # the chance that a hand claims sets at all
    kongs: float = 0.06  # the chance that a triplet is a kong
    claimed_runs: bool = True
    groups: tuple[Group, ...] = ()  # concealed sets, and perhaps the pair, that it must hold
    in_every_group: Mask = ALL_TILES  # every free group holds one of these
    twin_runs: float = 1  # the chance that a hand with two runs alike is kept
    run_ends: float = 0  # the chance that the winning tile is made the end of a concealed run


def complete_hand(rng: Random, theme: Theme, sets: int = 4) -> Hand:
    """Sets and a pair, with any concealed tile as the winning one."""
    kinds = tiles_in(theme.tiles & theme.in_every_group)
    runs = [r for r in RUNS.values() if not r.mask & ~theme.tiles and r.mask & theme.in_every_group]
    given = [group for group in theme.groups if group.kind != "pair"]
    pairs = [group for group in theme.groups if group.kind == "pair"]
    claims = 0.55 if rng.random() < theme.open_hands else 0
    for _ in range(_ATTEMPTS):
        free = [
            rng.choice(runs) if runs and rng.random() < theme.runs else TRIPLETS[rng.choice(kinds)]
            for _ in range(sets - len(given))
        ]
        starts = [group.tile for group in given + free if group.kind == "run"]
        if (
            theme.twin_runs < 1
            and len(set(starts)) < len(starts)
            and rng.random() > theme.twin_runs
        ):
            continue
        concealed = list((pairs[0] if pairs else PAIRS[rng.choice(kinds)]).tiles)
        declared = []
        ends: list[Tile] = []
        for group in given + free:
            claimable = group.kind == "triplet" or (group.kind == "run" and theme.claimed_runs)
            claimed = claimable and rng.random() < claims
            if group.kind == "triplet" and rng.random() < theme.kongs:
                declared.append(Group("kong", (group.tile,) * 4, claimed))
            elif claimed:
                declared.append(Group(group.kind, group.tiles, claimed))
            else:
                concealed += group.tiles
                ends += group.tiles[::2] if group.kind == "run" else ()
        if max(counts_of(concealed + [t for group in declared for t in group.tiles])) <= COPIES:
            if theme.run_ends and ends and rng.random() < theme.run_ends:
                concealed.remove(winning := rng.choice(ends))
                return Hand([*concealed, winning], declared)
            return shuffled_hand(rng, concealed, declared)
    raise ValueError(f"no hand fits {theme}")


def shuffled_hand(rng: Random, concealed: Sequence[Tile], declared: Sequence[Group] = ()) -> Hand:
    return Hand(rng.sample(concealed, len(concealed)), declared)


def seven_pairs_hand(rng: Random, tiles: Mask = ALL_TILES, four_alike: bool = False) -> Hand:
    return shuffled_hand(rng, rng.sample(tiles_in(tiles) * (1 + four_alike), 7) * 2)


def thirteen_orphans_hand(rng: Random) -> Hand:
    orphans = tiles_in(ORPHANS)
    return shuffled_hand(rng, [*orphans, rng.choice(orphans)])


def nine_gates_hand(rng: Random) -> Hand:
    suit = tiles_in(rng.choice(SUITS))
    return shuffled_hand(rng, [*suit, *[suit[0], suit[8]] * 2, rng.choice(suit)])


def dealt_hand(rng: Random, size: int, tiles: Mask = ALL_TILES) -> Hand:
    """Tiles straight from a shuffled wall."""
    return Hand(rng.sample(tiles_in(tiles) * COPIES, size))


def ready_hand(hand: Hand) -> Hand:
    """A complete hand before its winning tile."""
    return Hand(hand.concealed[:-1], hand.declared)


def one_suit_theme(rng: Random) -> Theme:
    """Concealed and in one suit, where waits are hardest to see."""
    return Theme(rng.choice(SUITS), open_hands=0, kongs=0)


def rare_theme(rng: Random) -> Theme:
    """A theme that leans towards one of the patterns that ordinary play seldom reaches."""
    suit, n = rng.randrange(3), rng.randrange(7)
    first = 9 * suit
    one_suit = SUITS[suit]
    winds = rng.sample(tiles_in(WINDS), 4)
    dragons = rng.sample(tiles_in(DRAGONS), 3)
    groups = rng.choice(
        [
            *[()] * 8,
            tuple(RUNS[start + n] for start in (0, 9, 18)),
            tuple(TRIPLETS[start + n + suit] for start in (0, 9, 18)),
            tuple(RUNS[first + start] for start in (0, 3, 6)),
            (RUNS[first + n],) * 2,
            (RUNS[first + n], RUNS[rng.choice(list(RUNS))]) * 2,
            tuple(TRIPLETS[tile] for tile in dragons),
            (TRIPLETS[dragons[0]], TRIPLETS[dragons[1]], PAIRS[dragons[2]]),
            (*(TRIPLETS[tile] for tile in winds[:3]), rng.choice((TRIPLETS, PAIRS))[winds[3]]),
        ]
    )
    narrow = [one_suit, one_suit | HONOURS, SIMPLES, SUITED, numbered(n + 1, n + 2, n + 3)]
    if not groups:
        narrow += [HONOURS, TERMINALS, ORPHANS, GREENS]
    tiles = rng.choice([ALL_TILES, ALL_TILES, *narrow]) if len(groups) < 4 else ALL_TILES
    return Theme(
        tiles,
        runs=rng.choice((0.15, 0.6, 0.9)),
        kongs=rng.choice((0, 0.1, 0.1, 0.8)),
        groups=groups,
        in_every_group=rng.choice((ALL_TILES, ORPHANS)) if tiles == ALL_TILES else ALL_TILES,
    )
