"""How a riichi hand was won, and what cannot be."""

from dataclasses import dataclass, replace
from typing import Self

from calculator.scoring import situation as shared
from calculator.scoring.errors import RuleError
from calculator.scoring.hand import Hand
from calculator.scoring.riichi.rules import Rules
from calculator.scoring.situation import (
    check_after_kong,
    check_first_turn,
    check_robbing_kong,
    refuse_together,
)
from calculator.scoring.tiles import (
    ALL_TILES,
    COPIES,
    EAST,
    KINDS,
    MAN,
    NAMES,
    NORTH,
    RED,
    RED_FIVE,
    RED_FIVES,
    WHITE,
    Tile,
    mask_of,
    plain,
    tiles_in,
)

MOST_INDICATORS = 5
_TWO_TO_EIGHT_MAN = range(MAN + 1, MAN + 8)
THREE_PLAYER_TILES = ALL_TILES & ~mask_of(_TWO_TO_EIGHT_MAN)


@dataclass(frozen=True, slots=True)
class Situation(shared.Situation):
    riichi: bool = False
    double_riichi: bool = False
    ippatsu: bool = False
    dora: tuple[Tile, ...] = ()  # indicators
    ura: tuple[Tile, ...] = ()  # indicators
    dora_count: int = 0  # instead of `dora`; red fives and kita are still counted on top
    kita: int = 0  # ignored with four players
    honba: int = 0
    sticks: int = 0
    # Ignored without `Rules.local_yaku`.
    tsubame_gaeshi: bool = False  # won on the discard that declared riichi
    kanburi: bool = False  # won on the discard after a kong
    # Only for a hand given by its patterns' names: tiles show both for themselves.
    open: bool = False
    fu: int = 30

    def __post_init__(self) -> None:
        shared.Situation.__post_init__(self)
        for parameter in ("dora_count", "kita", "honba", "sticks"):
            if getattr(self, parameter) < 0:
                raise RuleError("negative", parameter)

    def ordinary(self) -> Self:
        return replace(shared.Situation.ordinary(self), tsubame_gaeshi=False, kanburi=False)


def _next_kind(kind: Tile) -> Tile:
    wraps_to = {NORTH: EAST, RED: WHITE} | {nine: nine - 8 for nine in (8, 17, 26)}
    return wraps_to.get(kind, kind + 1)


_DORA_OF_FOUR = {tile: _next_kind(plain(tile)) for tile in range(len(NAMES)) if plain(tile) < KINDS}
# By the number of players, the dora that each indicator points to.
DORA_OF = {4: _DORA_OF_FOUR, 3: _DORA_OF_FOUR | {MAN: MAN + 8}}


def check(hand: Hand, situation: Situation, rules: Rules) -> None:
    if rules.players == 3:
        _check_three_players(hand, situation)
    if len(hand.red_fives) > 1:
        _check_red_fives(hand.red_fives, rules, "hand")
    if situation.dora or situation.ura:
        _check_indicators(hand, situation, rules)
    if situation.riichi or situation.double_riichi:
        if not hand.closed:
            raise RuleError("riichi_open", "double_riichi" if situation.double_riichi else "riichi")
    elif situation.ippatsu:
        raise RuleError("ippatsu_without_riichi", "ippatsu")
    if situation.after_kong:
        check_after_kong(hand, situation, other_replacement=kita_of(situation, rules) > 0)
        refuse_together(situation, "after_kong", "ippatsu", "last_tile")
    if situation.robbing_kong:
        check_robbing_kong(hand, situation)
        refuse_together(situation, "robbing_kong", "last_tile")
        if hand.winning_tile in map(plain, situation.dora + situation.ura):
            raise RuleError("five_copies", "robbing_kong", tile=NAMES[hand.winning_tile])
    if situation.first_turn:
        check_first_turn(hand, situation)
        refuse_together(situation, "first_turn", "riichi", "double_riichi")
        if kita_of(situation, rules):  # setting a north aside interrupts the turn, as a call does
            raise RuleError("first_turn_with_kita", "first_turn")
    if rules.local_yaku:
        # Nobody declares riichi with the last discard, and a kong ends ippatsu and the first turn.
        refuse_together(situation, "tsubame_gaeshi", "self_drawn", "robbing_kong", "last_tile")
        refuse_together(situation, "kanburi", "self_drawn", "robbing_kong", "ippatsu", "first_turn")


def kita_of(situation: Situation, rules: Rules) -> int:
    return situation.kita if rules.players == 3 else 0


def tiles_in_view(situation: Situation, rules: Rules) -> tuple[Tile, ...]:
    return situation.dora + situation.ura + (NORTH,) * kita_of(situation, rules)


def red_fives_in_set(rules: Rules) -> dict[Tile, int]:
    """How many copies there are of each red five. A fourth one is a second in dots."""
    copies = {3: (1, 1, 1), 4: (1, 2, 1), "any": (COPIES,) * 3}[rules.red_count]
    return dict(zip(RED_FIVES, copies, strict=True)) if rules.red_fives else {}


def _check_red_fives(reds: tuple[Tile, ...], rules: Rules, parameter: str) -> None:
    if len(set(reds)) == len(reds):  # every table has one of each
        return
    for tile, most in red_fives_in_set(rules).items():
        if reds.count(tile) > most:
            if most == 1:
                raise RuleError("two_red_fives", parameter, tile=NAMES[tile])
            raise RuleError("too_many_red_fives", parameter, tile=NAMES[tile], most=most)


def _check_three_players(hand: Hand, situation: Situation) -> None:
    absent = tiles_in(hand.mask & ~THREE_PLAYER_TILES)
    for parameter, tiles in (("hand", absent), ("dora", situation.dora), ("ura", situation.ura)):
        for tile in tiles:
            if plain(tile) in _TWO_TO_EIGHT_MAN:
                raise RuleError("not_in_three_player", parameter, tile=NAMES[tile])
    for group in hand.declared:
        if group.kind == "run":
            raise RuleError("claimed_run", "hand")
    if situation.seat == "north":
        raise RuleError("no_north_seat", "seat")
    if situation.kita + hand.held[NORTH] > COPIES:
        raise RuleError("five_copies", "kita", tile=NAMES[NORTH])


def _check_indicators(hand: Hand, situation: Situation, rules: Rules) -> None:
    """The hand, the norths set aside and the indicators all come from one set of tiles."""
    if situation.dora_count:
        refuse_together(situation, "dora_count", "dora")
    seen, reds = bytearray(hand.held), hand.red_fives
    if situation.kita:
        seen[NORTH] += kita_of(situation, rules)
    for parameter, indicators in (("dora", situation.dora), ("ura", situation.ura)):
        if len(indicators) > MOST_INDICATORS:
            raise RuleError("too_many_indicators", parameter, most=MOST_INDICATORS)
        for tile in indicators:
            if tile >= RED_FIVE:
                reds += (tile,)
                _check_red_fives(reds, rules, parameter)
                tile = plain(tile)
            seen[tile] += 1
            if seen[tile] > COPIES:
                raise RuleError("five_copies", parameter, tile=NAMES[tile])
