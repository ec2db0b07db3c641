"""A game's entries: the list of them, a page at a time, and one of them in full."""

from dataclasses import dataclass
from typing import NamedTuple

from django.urls import reverse
from django.utils.safestring import SafeString

from calculator.hand.pictures import render_hand
from calculator.scoring.game import Row
from calculator.scoring.payment import Amount
from calculator.sheet import wording
from calculator.sheet.kept_hands import kept_hands
from calculator.sheet.night import Night
from calculator.sheet.sheet_game import Line, SheetGame
from calculator.web.pages import with_query

PAGE_LENGTH = 32  # more than a usual game has


class Listed(NamedTuple):
    id: str
    records: list[str]  # the changes that made it, which a phone may not have sent yet
    hand: str
    words: str
    mark: str
    is_void: bool
    changes: list[Amount | None]  # None for someone who took no part


class History(NamedTuple):
    names: list[str]
    rows: list[Listed]  # the latest first
    later: int  # the neighbouring pages, numbered from 1; 0 where there is none
    earlier: int


class Payment(NamedTuple):
    payer: str
    payee: str
    reason: str
    amount: Amount


class ShownHand(NamedTuple):
    rows: list[SafeString]  # none where the patterns were named
    url: str


class Wording(NamedTuple):
    id: str
    words: str


@dataclass(frozen=True)
class InFull:
    line: Line
    hand: str
    mark: str
    error: str  # why it is not counted
    events: list[Wording]
    has_events: bool  # it is a hand of several events, each of which can be corrected
    story: list[str]
    hands: list[ShownHand]
    payments: list[Payment]
    earlier: list[Wording]


def has_figures(row: Row) -> bool:
    return any(row.changes) or row.is_hand


def _changes(game: SheetGame, row: Row) -> list[Amount | None]:
    return [
        row.changes[player] if row.changes[player] or player in row.position.seats else None
        for player in game.players
    ]


def _listed(game: SheetGame, line: Line) -> Listed:
    row = game.rows.get(line.id)
    counted = row is not None and row.counted
    brief = [wording.in_brief(game, line), *wording.story(game, line)]
    return Listed(
        line.id,
        [line.id, *(event.id for event in line.events)],
        wording.hand_of(game, line),
        " · ".join(filter(None, brief)) if counted else wording.describe(game, line),
        wording.mark_of(game, line),
        not counted,
        _changes(game, row) if row and has_figures(row) else [],
    )


def page_of(game: SheetGame, line: Line) -> int:
    return game.lines[::-1].index(line) // PAGE_LENGTH + 1


def history(game: SheetGame, page: int) -> History:
    last = page_of(game, game.lines[0]) if game.lines else 1
    page = min(page, last)
    lines = game.lines[::-1][(page - 1) * PAGE_LENGTH : page * PAGE_LENGTH]
    return History(
        [game.names[player] for player in game.players],
        [_listed(game, line) for line in lines],
        page - 1,
        page + 1 if page < last else 0,
    )


def in_full(night: Night, game: SheetGame, line: Line) -> InFull:
    row = game.rows.get(line.id)
    payments = [
        Payment(
            wording.account_name(night, move.payer),
            wording.account_name(night, move.payee),
            str(wording.reason_of(game.part.words, move.reason)),
            move.amount,
        )
        for move in (row.moves if row else ())
    ]
    hands = [
        ShownHand(
            render_hand(kept.hand) if kept.hand else [], with_query(reverse("hand"), kept.query)
        )
        for kept in kept_hands(game, line)
    ]
    return InFull(
        line,
        wording.hand_of(game, line),
        wording.mark_of(game, line),
        wording.why_not(game, line),
        [Wording(each.id, wording.describe_event(game, line, each.entry)) for each in line.events],
        any(game.part.is_event(type(each.entry)) for each in line.events),
        wording.story(game, line),
        hands,
        payments,
        [Wording(each.id, wording.describe_entry(game, line, each.entry)) for each in line.earlier],
    )
