"""Seeded MCR hands: lifelike ones for the drills, and rare ones that reach every fan."""

from collections.abc import Iterable, Sequence
from random import Random

from calculator.scoring.analysis import Complete, analyse
from calculator.scoring.errors import RuleError
from calculator.scoring.generate import (
    Theme,
    complete_hand,
    nine_gates_hand,
    rare_theme,
    seven_pairs_hand,
    shuffled_hand,
    thirteen_orphans_hand,
)
from calculator.scoring.hand import PAIRS, RUNS, TRIPLETS, Group, Hand
from calculator.scoring.mcr.facts import REVERSIBLE
from calculator.scoring.mcr.rules import Rules
from calculator.scoring.mcr.scorer import SCORER
from calculator.scoring.mcr.shapes import KNITS
from calculator.scoring.mcr.situation import Situation, check
from calculator.scoring.tiles import (
    ALL_TILES,
    DRAGONS,
    GREENS,
    HONOURS,
    MAN,
    ORPHANS,
    PIN,
    SIMPLES,
    SOU,
    SUITED,
    SUITS,
    TERMINALS,
    WIND_TILE,
    WINDS,
    numbered,
    tiles_in,
)

_UPPER, _LOWER = numbered(6, 7, 8, 9), numbered(1, 2, 3, 4)


def lifelike_win(rng: Random, rules: Rules) -> tuple[Hand, Situation]:
    """A hand of 8 points or more, in about the mix of real play."""
    while True:
        won = lifelike_hand(rng, rules)
        result = analyse(SCORER, *won, rules)
        if isinstance(result, Complete) and result.state == "win":
            return won


def lifelike_hand(rng: Random, rules: Rules) -> tuple[Hand, Situation]:
    """A complete hand that a player might aim at. It may fall short of 8 points."""
    return _with_situation(rng, _lifelike_tiles(rng), rules, rare=0.005)


def rare_hand(rng: Random, rules: Rules) -> tuple[Hand, Situation]:
    """A complete hand in a legal situation, of any value."""
    return _with_situation(rng, _rare_tiles(rng), rules, rare=0.04)


def _stepped(
    rng: Random, sets: Sequence[Group] | dict[int, Group], suits: Sequence[int], step: int
) -> tuple[Group, ...]:
    """A set in each of `suits`, each `step` higher than the one before."""
    start = rng.randrange((7 if sets is RUNS else 9) - step * (len(suits) - 1))
    return tuple(sets[first + start + step * index] for index, first in enumerate(suits))


def _lifelike_tiles(rng: Random) -> Hand:
    roll = rng.random()
    if roll < 0.03:
        return seven_pairs_hand(rng)
    if roll < 0.05:
        return rng.choice((_honours_and_knitted_hand, _knitted_straight_hand))(rng)
    mixed = rng.sample((MAN, PIN, SOU), 3)
    pure = mixed[:1] * 3
    wind, dragon = rng.choice(tiles_in(WINDS)), rng.choice(tiles_in(DRAGONS))
    all_types = (TRIPLETS[dragon], PAIRS[wind], *(RUNS[s + rng.randrange(7)] for s in mixed))

    def chows(groups: Iterable[Group]) -> Theme:
        return Theme(runs=0.85, open_hands=0.75, groups=tuple(groups))

    themes = [
        (chows(_stepped(rng, RUNS, mixed, 1)), 22),
        (chows(_stepped(rng, RUNS, mixed, 0)), 10),
        (chows(_stepped(rng, RUNS, mixed, 3)), 9),
        (chows(_stepped(rng, RUNS, pure, 3)), 5),
        (chows(_stepped(rng, RUNS, pure, rng.choice((1, 2)))), 4),
        (chows(all_types), 10),
        (Theme(SUITED, runs=0.92, open_hands=0), 12),
        (Theme(), 6),
        (Theme(rng.choice(SUITS) | HONOURS, runs=0.6, open_hands=0.85), 8),
        (Theme(runs=0, open_hands=1), 4),
        (Theme(rng.choice((_UPPER, _LOWER)), open_hands=0.8), 4),
        (Theme(in_every_group=ORPHANS, open_hands=0.8), 4),
        (Theme(rng.choice(SUITS), open_hands=0.9), 1),
    ]
    return complete_hand(rng, rng.choices(themes, [weight for _, weight in themes])[0][0])


def _honours_and_knitted_hand(rng: Random) -> Hand:
    return Hand(rng.sample(tiles_in(rng.choice(list(KNITS)) | HONOURS), 14))


def _knitted_straight_hand(rng: Random) -> Hand:
    theme = Theme(runs=0.55, kongs=0.15, groups=KNITS[rng.choice(list(KNITS))])
    return complete_hand(rng, theme)


def _rare_tiles(rng: Random) -> Hand:
    roll = rng.random()
    if roll < 0.01:
        return thirteen_orphans_hand(rng)
    if roll < 0.025:
        return nine_gates_hand(rng)
    if roll < 0.03:
        first = rng.choice((MAN, PIN, SOU)) + rng.randrange(3)
        return shuffled_hand(rng, [*range(first, first + 7)] * 2)
    if roll < 0.05:
        return _honours_and_knitted_hand(rng)
    if roll < 0.1:
        return _knitted_straight_hand(rng)
    if roll < 0.16:
        suit = rng.choice(SUITS)
        broad = ALL_TILES, SIMPLES, ORPHANS, suit, suit | HONOURS, _UPPER, _LOWER, REVERSIBLE
        tiles = rng.choice((*broad, HONOURS, TERMINALS, GREENS, numbered(4, 5, 6)))
        return seven_pairs_hand(rng, tiles, four_alike=True)
    if roll < 0.19:
        # Open, with an honour pair and nothing in common: the way to a chicken hand.
        pair = PAIRS[rng.choice(tiles_in(HONOURS))]
        return complete_hand(rng, Theme(SUITED, open_hands=1, kongs=0, groups=(pair,)))
    if roll < 0.35:
        return _lifelike_tiles(rng)
    return complete_hand(rng, _rare_theme(rng) if roll < 0.65 else rare_theme(rng))


def _rare_theme(rng: Random) -> Theme:
    """Leans towards a fan that only MCR has."""
    a, b, c = mixed = rng.sample((MAN, PIN, SOU), 3)
    pure = [a] * rng.choice((3, 4))
    groups = rng.choice(
        [
            *[()] * 5,
            _stepped(rng, RUNS, pure, 0),
            _stepped(rng, RUNS, pure, rng.choice((1, 2))),
            _stepped(rng, TRIPLETS, pure, 1),
            _stepped(rng, TRIPLETS, mixed, 1),
            (RUNS[a], RUNS[a + 6], RUNS[a], RUNS[a + 6], PAIRS[a + 4]),
            (RUNS[a], RUNS[a + 6], RUNS[b], RUNS[b + 6], PAIRS[c + 4]),
        ]
    )
    kongs = rng.choice((0, 0.1, 0.5))
    if groups:
        return Theme(rng.choice((ALL_TILES, SUITS[a // 9])), runs=0.6, kongs=kongs, groups=groups)
    if rng.random() < 0.2:
        return Theme(in_every_group=numbered(5), kongs=kongs)
    tiles = rng.choice((numbered(2, 4, 6, 8), _UPPER, _LOWER, REVERSIBLE, ALL_TILES))
    return Theme(tiles, runs=0.7, open_hands=0.8, kongs=kongs)


def _with_situation(rng: Random, hand: Hand, rules: Rules, rare: float) -> tuple[Hand, Situation]:
    """`rare` is the chance of each unusual circumstance."""
    while True:
        situation = Situation(
            self_drawn=rng.random() < 0.3,
            seat=rng.choice(list(WIND_TILE)),
            round=rng.choice(list(WIND_TILE)),
            last_tile=rng.random() < rare,
            after_kong=bool(hand.kongs) and rng.random() < 8 * rare,
            robbing_kong=rng.random() < rare,
            fourth_tile=rng.random() < 0.03 + rare,
            flowers=rng.choices(range(5), (42, 34, 16, 6, 2))[0],
        )
        try:
            check(hand, situation, rules)
        except RuleError:
            continue
        return hand, situation
