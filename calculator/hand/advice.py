"""Answers for a hand that has not won: its waits, its useful tiles, or what to throw."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from calculator.hand.offers import (
    Answer,
    Worth,
    pick_hand,
    typed_hand,
    under_rules,
    way_of_winning,
    worth,
)
from calculator.hand.pictures import render_tile, render_tiles, spoken_list
from calculator.hand.scoring import Asked
from calculator.scoring.analysis import Discard, NotWon, OneShort, ScoredWait
from calculator.scoring.tiles import Tile
from calculator.web.text import Text

MOST_DESCRIBED = 3  # waits or discards that the headline has room to describe


class Draw(NamedTuple):
    """A button that adds a tile to the hand."""

    pick: str  # empty when no copy is left
    tile: SafeString
    left: int


class WaitRow(NamedTuple):
    draw: Draw
    on_discard: Worth
    self_drawn: Worth
    chosen_way: Worth  # one of those two


class Prospect(NamedTuple):
    """A wait that a discard would leave, and its easiest win."""

    tile: SafeString
    left: int
    way: Text  # empty if it wins on a discard, or not at all
    worth: Worth


class DiscardRow(NamedTuple):
    pick: str
    tile: SafeString
    distance: str
    tally: str  # of the useful tiles, or of the waits that can win
    useful: str  # as pictures; a ready hand has `prospects` instead
    prospects: Sequence[Prospect]


def _distance(asked: Asked, shanten: int) -> str:
    if not shanten:
        return str(asked.part.words.ready)
    numerals = pgettext("shanten", "1 2 3 4 5 6 7 8 9").split()
    numeral = numerals[shanten - 1] if shanten <= len(numerals) else shanten
    return _("{shanten}-shanten").format(shanten=numeral)


def _wait_count(asked: Asked, waits: Sequence[ScoredWait]) -> str:
    return asked.part.words.waits.format(kinds=len(waits), count=sum(wait.left for wait in waits))


def _draw(asked: Asked, tile: Tile, left: int) -> Draw:
    return Draw(
        pick_hand(typed_hand(asked).with_tile(tile)) if left else "", render_tile(tile), left
    )


def ready(asked: Asked, short: OneShort) -> Answer:
    rows = []
    for wait in short.waits:
        on_discard, self_drawn = worth(asked, wait.on_discard), worth(asked, wait.self_drawn)
        chosen = self_drawn if asked.situation.self_drawn else on_discard
        rows.append(WaitRow(_draw(asked, wait.tile, wait.left), on_discard, self_drawn, chosen))
    context = {
        "count": _wait_count(asked, short.waits),
        "waits": rows,
        "described": len(rows) <= MOST_DESCRIBED,
        "any_short": not all(row.chosen_way.total for row in rows),
        "note": asked.part.ready_note(short),
    }
    tiles = spoken_list(wait.tile for wait in short.waits)
    result = under_rules(asked, _("ready, waiting on {tiles}").format(tiles=tiles))
    return Answer("ready", result, context)


def not_ready(asked: Asked, short: OneShort) -> Answer:
    distance = _distance(asked, short.shanten)
    context = {
        "title": distance,
        "count": asked.part.words.useful_tiles.format(
            count=sum(each.left for each in short.useful)
        ),
        "tiles": render_tiles(each.tile for each in short.useful),
        "draws": [_draw(asked, tile, left) for tile, left in short.useful],
    }
    return Answer("not_ready", under_rules(asked, distance), context)


def _prospect(asked: Asked, wait: ScoredWait) -> Prospect:
    win = wait.easiest_win
    way = way_of_winning(asked, win.kind) if win and win.kind != "discard" else ""
    score = win.score if win else wait.self_drawn
    return Prospect(render_tile(wait.tile), wait.left, way, worth(asked, score))


def _discard_row(asked: Asked, discard: Discard) -> DiscardRow:
    words, winning = asked.part.words, [wait for wait in discard.waits if wait.easiest_win]
    if discard.shanten:
        tally = words.useful_tiles.format(count=discard.left)
    else:
        tally = _wait_count(asked, winning) if winning else str(words.cannot_win)
    return DiscardRow(
        pick_hand(typed_hand(asked).without(discard.tile)),
        render_tile(discard.tile),
        _distance(asked, discard.shanten),
        tally,
        render_tiles(each.tile for each in discard.useful) if discard.shanten else "",
        [_prospect(asked, wait) for wait in discard.waits],
    )


def not_won(asked: Asked, analysis: NotWon) -> Answer:
    def standing(discard: Discard) -> tuple[int, bool]:
        return discard.shanten, discard.winning_left > 0

    discards = analysis.discards
    rows = [_discard_row(asked, discard) for discard in discards]
    as_near = sum(standing(each) == standing(discards[0]) for each in discards[:MOST_DESCRIBED])
    after = _("after a discard: {distance}").format(distance=rows[0].distance)
    context = {
        "after": after,
        "best": rows[:as_near],
        "discards": rows,
        "ready_in_shape_only": analysis.shanten < discards[0].shanten,
    }
    return Answer("not_won", under_rules(asked, f"{asked.part.words.not_won} · {after}"), context)
