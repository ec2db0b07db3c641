"""Seeded riichi wins: lifelike ones for the drills, and rare ones that reach every yaku."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from calculator.scoring.analysis import Complete, analyse
from calculator.scoring.errors import RuleError
from calculator.scoring.generate import (
    Theme,
    complete_hand,
    nine_gates_hand,
    rare_theme,
    seven_pairs_hand,
    thirteen_orphans_hand,
)
from calculator.scoring.hand import PAIRS, RUNS, TRIPLETS, Group, Hand
from calculator.scoring.riichi.rules import Rules
from calculator.scoring.riichi.scorer import FORMS, SCORER
from calculator.scoring.riichi.situation import DORA_OF, Situation, check
from calculator.scoring.tiles import (
    ALL_TILES,
    COPIES,
    DRAGONS,
    GREEN,
    GREENS,
    HONOUR,
    HONOURS,
    KINDS,
    MAN,
    NORTH,
    ORPHANS,
    PIN,
    RED,
    RED_FIVES,
    SIMPLES,
    SOU,
    SUITED,
    SUITS,
    TERMINALS,
    WHITE,
    WIND_TILE,
    WINDS,
    Mask,
    Tile,
    Wind,
    in_order,
    plain,
    tiles_in,
)

_SELDOM, _OFTEN = 0.005, 0.04  # the chance of each unusual circumstance
# Players build towards two-sided waits, and seldom hold the same run twice.
_REAL_PLAY = Theme(runs=0.87, open_hands=0, twin_runs=0.25, run_ends=0.5)


class _Winds(NamedTuple):
    seat: Wind
    round: Wind


def lifelike_win(rng: Random, rules: Rules) -> tuple[Hand, Situation]:
    """A win with a yaku, in about the mix of real play."""
    while True:
        winds = _winds(rng, rules, _SELDOM)
        won = _with_situation(rng, _lifelike_hand(rng, winds), winds, rules, _SELDOM)
        if won and _yaku(*won, rules):
            return won


def win_with(rng: Random, rules: Rules, yaku: str) -> tuple[Hand, Situation]:
    """A four-player win that scores `yaku`, which is one of AIMS."""
    while True:
        winds = _winds(rng, rules, 0)
        won = _with_situation(rng, _aimed_hand(rng, yaku, winds), winds, rules, 0)
        if won and yaku in _yaku(*won, rules):
            return won


def rare_hand(rng: Random, rules: Rules) -> tuple[Hand, Situation]:
    """A complete hand in a legal situation, with or without a yaku."""
    while True:
        winds = _winds(rng, rules, _OFTEN)
        if won := _with_situation(rng, _rare_tiles(rng, winds), winds, rules, _OFTEN):
            return won


def _yaku(hand: Hand, situation: Situation, rules: Rules) -> list[str]:
    result = analyse(SCORER, hand, situation, rules)
    return [item.id for item in result.best.items] if isinstance(result, Complete) else []


def _winds(rng: Random, rules: Rules, rare: float) -> _Winds:
    winds = list(WIND_TILE)
    return _Winds(
        rng.choice(winds[: rules.players]), rng.choice(winds[: 4 if rng.random() < rare else 2])
    )


def _lifelike_hand(rng: Random, winds: _Winds) -> Hand:
    aim = rng.choices(list(_EVERYDAY_AIMS), list(_EVERYDAY_AIMS.values()))[0]
    return _aimed_hand(rng, aim, winds) if aim else complete_hand(rng, _REAL_PLAY)


def _aimed_hand(rng: Random, yaku: str, winds: _Winds) -> Hand:
    """Tiles that are likely to score it."""
    if yaku in _SHAPES:
        return _SHAPES[yaku](rng)
    if yaku in ("seat_wind", "round_wind"):
        theme = _holding(WIND_TILE[winds.seat if yaku == "seat_wind" else winds.round])
    else:
        theme = _THEMES[yaku](rng)
    return complete_hand(rng, theme)


def _holding(*triplets: Tile, pair: Tile | None = None) -> Theme:
    groups = [TRIPLETS[tile] for tile in triplets] + ([] if pair is None else [PAIRS[pair]])
    return replace(_REAL_PLAY, open_hands=0.9, groups=tuple(groups))


def _triplets_and_pair(rng: Random, tiles: Mask) -> Theme:
    *triplets, pair = rng.sample(tiles_in(tiles), tiles.bit_count())
    return _holding(*triplets, pair=pair)


def _with_runs(*starts: Tile, open_hands: float = 0) -> Theme:
    runs = tuple(RUNS[start] for start in starts)
    return replace(
        _REAL_PLAY, open_hands=open_hands, twin_runs=0.25 if open_hands else 1, groups=runs
    )


def _triplets_of(tiles: Mask, kongs: float = 0.06) -> Theme:
    return Theme(tiles, runs=0, open_hands=1, kongs=kongs)


_SHAPES: dict[str, Callable[[Random], Hand]] = {
    "chiitoitsu": seven_pairs_hand,
    "kokushi_musou": thirteen_orphans_hand,
    "chuuren_poutou": nine_gates_hand,
}
_THEMES: dict[str, Callable[[Random], Theme]] = {
    "menzen_tsumo": lambda rng: _REAL_PLAY,
    "pinfu": lambda rng: replace(_REAL_PLAY, tiles=SUITED, runs=1),
    "tanyao": lambda rng: replace(_REAL_PLAY, tiles=SIMPLES, runs=0.83, open_hands=0.7),
    "iipeikou": lambda rng: _with_runs(*[rng.choice(list(RUNS))] * 2),
    "ryanpeikou": lambda rng: _with_runs(*_two_runs(rng) * 2),
    "haku": lambda rng: _holding(WHITE),
    "hatsu": lambda rng: _holding(GREEN),
    "chun": lambda rng: _holding(RED),
    "sanshoku_doujun": lambda rng: _with_runs(*range(rng.randrange(7), HONOUR, 9), open_hands=0.5),
    "ittsu": lambda rng: _with_runs(*tiles_in(rng.choice(SUITS))[::3], open_hands=0.5),
    "chanta": lambda rng: replace(_REAL_PLAY, runs=0.7, open_hands=0.75, in_every_group=ORPHANS),
    "junchan": lambda rng: replace(_REAL_PLAY, runs=0.75, open_hands=0.7, in_every_group=TERMINALS),
    "toitoi": lambda rng: _triplets_of(ALL_TILES),
    "sanankou": lambda rng: replace(
        _holding(*rng.sample(range(KINDS), 3)), runs=1, open_hands=0.1, kongs=0.15
    ),
    "sanshoku_doukou": lambda rng: _holding(*range(rng.randrange(9), HONOUR, 9)),
    "sankantsu": lambda rng: replace(_holding(*rng.sample(range(KINDS), 3)), runs=1, kongs=1),
    "shousangen": lambda rng: _triplets_and_pair(rng, DRAGONS),
    "honroutou": lambda rng: _triplets_of(ORPHANS),
    "honitsu": lambda rng: replace(
        _REAL_PLAY, tiles=rng.choice(SUITS) | HONOURS, runs=0.55, open_hands=0.85
    ),
    "chinitsu": lambda rng: Theme(rng.choice(SUITS), open_hands=0.85),
    "suuankou": lambda rng: replace(_triplets_of(ALL_TILES), open_hands=0),
    "daisangen": lambda rng: _holding(*tiles_in(DRAGONS)),
    "shousuushii": lambda rng: _triplets_and_pair(rng, WINDS),
    "daisuushii": lambda rng: _holding(*tiles_in(WINDS)),
    "tsuuiisou": lambda rng: _triplets_of(HONOURS),
    "ryuuiisou": lambda rng: Theme(GREENS, runs=0.3, open_hands=0.9),
    "chinroutou": lambda rng: _triplets_of(TERMINALS),
    "suukantsu": lambda rng: _triplets_of(ALL_TILES, kongs=1),
}
AIMS = ("seat_wind", "round_wind", *_THEMES, *_SHAPES)
# Weights fitted to how often each yaku occurs in Tenhou's published statistics. "" is no aim.
_EVERYDAY_AIMS = {
    "": 38,
    "pinfu": 3,
    "tanyao": 14,
    "seat_wind": 5.2,
    "round_wind": 4.9,
    "haku": 5.8,
    "hatsu": 5.8,
    "chun": 5.8,
    "honitsu": 4.2,
    "sanshoku_doujun": 2.6,
    "chiitoitsu": 2.6,
    "ittsu": 1.2,
    "toitoi": 1,
    "chanta": 0.5,
    "junchan": 0.2,
    "shousangen": 0.1,
}


def _two_runs(rng: Random) -> list[Tile]:
    """Two runs in different suits."""
    return [first + rng.randrange(7) for first in rng.sample((MAN, PIN, SOU), 2)]


def _rare_tiles(rng: Random, winds: _Winds) -> Hand:
    roll = rng.random()
    if roll < 0.01:
        return thirteen_orphans_hand(rng)
    if roll < 0.02:
        return nine_gates_hand(rng)
    if roll < 0.08:
        suit = rng.choice(SUITS)
        tiles = rng.choice((ALL_TILES, SIMPLES, ORPHANS, HONOURS, suit, suit | HONOURS))
        return seven_pairs_hand(rng, tiles)
    return _lifelike_hand(rng, winds) if roll < 0.3 else complete_hand(rng, rare_theme(rng))


def _with_red_fives(rng: Random, hand: Hand) -> Hand:
    """One of each suit's four fives is red."""
    places = [list(hand.concealed), *(list(group.tiles) for group in hand.declared)]
    for red in RED_FIVES:
        fives = [(p, i) for p in places for i, tile in enumerate(p) if tile == plain(red)]
        if (copy := rng.randrange(COPIES)) < len(fives):
            place, index = fives[copy]
            place[index] = red
    declared = zip(hand.declared, places[1:], strict=True)
    return Hand(places[0], [Group(g.kind, in_order(tiles), g.claimed) for g, tiles in declared])


def _with_situation(
    rng: Random, hand: Hand, winds: _Winds, rules: Rules, rare: float
) -> tuple[Hand, Situation] | None:
    """None when the circumstances clash. `rare` is the chance of each unusual circumstance."""
    kita = rng.randint(0, COPIES - hand.held[NORTH]) // 2 if rules.players == 3 else 0
    wall = Counter(tiles_in(FORMS[rules.players].tile_sets[0]) * COPIES)
    wall -= Counter([*map(plain, hand.tiles), *[NORTH] * kita])
    shown = 1 + hand.kongs
    indicators: list[Tile] = rng.sample(list(wall.elements()), 2 * shown)
    if rng.random() < 0.2:  # players keep their dora
        dora_of = DORA_OF[rules.players]
        kept = [tile for tile in wall if hand.held[dora_of[tile]] and tile not in indicators]
        indicators[0] = rng.choice(kept or indicators[:1])
    riichi = hand.closed and rng.random() < 0.7
    situation = Situation(
        self_drawn=rng.random() < 0.4,
        seat=winds.seat,
        round=winds.round,
        last_tile=rng.random() < rare,
        after_kong=bool(hand.kongs or kita) and rng.random() < 4 * rare,
        robbing_kong=rng.random() < rare,
        first_turn=rng.random() < rare,
        riichi=riichi,
        double_riichi=riichi and rng.random() < rare,
        ippatsu=riichi and rng.random() < 0.2,
        dora=tuple(indicators[:shown]),
        ura=tuple(indicators[shown:]) if riichi else (),
        kita=kita,
    )
    if rng.random() < 0.3:
        situation = replace(situation, honba=rng.randint(0, 3), sticks=rng.randint(0, 2))
    if rules.red_fives:
        hand = _with_red_fives(rng, hand)
    try:
        check(hand, situation, rules)
    except RuleError:
        return None
    return hand, situation
