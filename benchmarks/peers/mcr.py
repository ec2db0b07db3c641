"""The `PyMahjongGB` package as a peer for MCR."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any

from MahjongGB import MahjongFanCalculator, MahjongShanten

from benchmarks.peers import Peer, Question, typed_fields
from calculator.scoring.analysis import Complete, analyse
from calculator.scoring.hand import Hand
from calculator.scoring.mcr.generate import lifelike_win, rare_hand
from calculator.scoring.mcr.rules import Rules
from calculator.scoring.mcr.scorer import SCORER
from calculator.scoring.mcr.situation import Situation
from calculator.scoring.notation import parse_hand
from calculator.scoring.tiles import EAST, WIND_TILE, plain

# The package numbers the dragons red, green, white.
_HONOURS = ("F1", "F2", "F3", "F4", "J3", "J2", "J1")
TILES = (*(f"{suit}{n}" for suit in "WBT" for n in range(1, 10)), *_HONOURS)
_SETS = {"run": "CHI", "triplet": "PENG", "kong": "GANG"}
# The package's English names that are not our ids in other letters.
_OUR_ID = {
    "All Five": "all_fives",
    "Concealed Kong and Melded Kong": "concealed_and_melded_kongs",
    "Last Tile": "fourth_tile",
    "Two Dragons Pungs": "two_dragon_pungs",
}

Fan = tuple[int, int, str, str]  # points, times, Chinese name, English name


def question(query: Mapping[str, Any]) -> Question:
    situation = Situation(query.get("win") == "self", **typed_fields(Situation(), query))
    return Question(parse_hand(query["hand"]), situation, Rules())


def lifelike(rng: Random) -> Question:
    return Question(*lifelike_win(rng, Rules()), Rules())


def rare(rng: Random) -> Question:
    return Question(*rare_hand(rng, Rules()), Rules())


def _tiles(hand: Hand) -> tuple[tuple[tuple[str, str, int], ...], tuple[str, ...]]:
    """A declared set goes by its middle tile, and by 0 if it is concealed."""
    declared = [(_SETS[g.kind], TILES[plain(g.tiles[1])], int(g.claimed)) for g in hand.declared]
    return tuple(declared), tuple(TILES[plain(tile)] for tile in hand.concealed)


def scoring_call(asked: Question) -> partial[tuple[Fan, ...]]:
    hand, situation, _ = asked
    declared, concealed = _tiles(hand)
    return partial(
        MahjongFanCalculator,
        declared,
        concealed[:-1],
        concealed[-1],
        situation.flowers,
        situation.self_drawn,
        situation.fourth_tile,
        situation.after_kong or situation.robbing_kong,
        situation.last_tile,
        WIND_TILE[situation.seat] - EAST,
        WIND_TILE[situation.round] - EAST,
    )


def shanten_call(asked: Question) -> Callable[[], int]:
    hand = asked.hand
    if hand.size % 3 == 1:
        return partial(MahjongShanten, *_tiles(hand))
    # The package takes only 13 tiles, so a full hand is tried with each discard.
    after = [_tiles(hand.without(tile)) for tile in set(hand.concealed)]
    return lambda: min([MahjongShanten(*tiles) for tiles in after])


def difference(asked: Question) -> str | None:
    """Their fan must be those of our best reading, or of another that scores the same."""
    ours = analyse(SCORER, *asked)
    theirs = {
        _OUR_ID.get(name, name.lower().replace(" ", "_").replace("-", "_")): points * times
        for points, times, _, name in scoring_call(asked)(verbose=True)
    }
    if not isinstance(ours, Complete):
        return f"ours is no complete hand; theirs {theirs}"
    level = [score for score in (ours.best, *ours.others) if score.win == ours.best.win]
    lists = [{item.id: item.value for item in score.items} for score in level]
    return None if theirs in lists else f"ours {lists[0]}; theirs {theirs}"


PEER = Peer("PyMahjongGB", SCORER, question, lifelike, rare, scoring_call, shanten_call, difference)
