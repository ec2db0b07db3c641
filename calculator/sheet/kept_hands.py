"""The hands that a sheet keeps with its wins: showing them, and scoring them again."""

from dataclasses import replace
from typing import Any, NamedTuple

from calculator.scoring.entries import Claim, Entry, Won
from calculator.scoring.hand import Hand
from calculator.sheet.scored import is_named
from calculator.sheet.sheet_game import Line, SheetGame


class KeptHand(NamedTuple):
    hand: Hand | None  # None where only its patterns were named
    query: dict[str, str]  # for the Hand page, which then pays what the sheet paid


def kept_hands(game: SheetGame, line: Line) -> list[KeptHand]:
    scoring, row = game.part.wins.scoring, game.rows.get(line.id)
    if scoring is None or row is None:
        return []
    kept = []
    for won in row.wins:
        for claim in (claim for claim in won.wins if claim.tiles):
            query = scoring.hand_query(won, claim, row.position) | scoring.counted(claim)
            hand = None if is_named(claim) else scoring.hand.hand_form(query).values["hand"]
            query |= scoring.table_query(line.table.form.query())
            kept.append(KeptHand(hand, query))
    return kept


def circumstances(game: SheetGame, line: Line) -> list[dict[str, str]]:
    """All that the values of the line's kept hands depend on."""
    scoring, row = game.part.wins.scoring, game.rows[line.id]
    return [
        scoring.hand_query(won, claim, row.position) | scoring.table_query(line.table.spelled_out())
        for _id, won in line.events
        if scoring and isinstance(won, Won)
        for claim in won.wins
        if claim.tiles and claim.winner in row.position.seats
    ]


def scored_again(game: SheetGame, line: Line) -> Entry:
    """Raises SheetError if a kept hand is no longer a win."""
    wins, position, table = game.part.wins, game.rows[line.id].position, line.table

    def again(won: Won[Any], claim: Claim[Any]) -> Any:
        if not (wins.scoring and claim.tiles and claim.winner in position.seats):
            return claim
        query = wins.scoring.hand_query(won, claim, position)
        new = wins.with_score(claim, wins.scoring.score(query, table.spelled_out()), table.rules)
        return claim if replace(new, tiles=claim.tiles) == claim else new

    events = [
        replace(won, wins=tuple(again(won, claim) for claim in won.wins))
        if isinstance(won, Won)
        else won
        for _id, won in line.events
    ]
    return game.part.joined(events, table.rules)
