"""A win's value from its tiles. The Hand page, in a frame, takes them; the server scores them."""

from dataclasses import replace
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from calculator.hand.drawing import draw_hand
from calculator.hand.part import hand_parts
from calculator.hand.scoring import read
from calculator.scoring.analysis import Complete
from calculator.scoring.entries import Claim, Won
from calculator.scoring.table import Position
from calculator.sheet.entry_json import KeptClaim
from calculator.sheet.night import SheetGame
from calculator.sheet.refusals import SheetError, first_error
from calculator.web.pages import with_query

_WINDS = ("east", "south", "west", "north")


class Frame(NamedTuple):
    url: str
    table: str  # the query of the table's rules and counters
    seats: str  # each player's wind
    known: str  # the Hand page's parameters that the sheet fills in


class KeptHand(NamedTuple):
    rows: Any
    url: str


def _table_query(game: SheetGame) -> dict[str, str]:
    known = hand_parts()[game.part.id].table_form.parameters()
    spelled = game.table.spelled_out()
    return {"rules": game.part.id} | {name: spelled[name] for name in known if spelled[name]}


def _known(game: SheetGame) -> set[str]:
    part = game.part
    values = {*part.spelled_values, *part.extra_values}
    winds = ("seat", "round") if game.table.referee.has_winds else ("seat",)
    return {*winds, *part.pay.win_form.parameters()} - values


def frame(game: SheetGame, position: Position) -> Frame | None:
    if not game.part.scores_tiles:
        return None
    counters = game.game.counters if position is game.game.position else {}
    table = _table_query(game) | counters | {"round": _WINDS[position.round_wind]}
    seats = [_WINDS[position.seat_wind(player)] for player in range(len(game.names))]
    return Frame(
        reverse("hand-embed"), urlencode(table), " ".join(seats), " ".join(sorted(_known(game)))
    )


def _scored(
    game: SheetGame, position: Position, won: Won, claim: KeptClaim
) -> tuple[KeptClaim, Any]:
    part, known = hand_parts()[game.part.id], _known(game)
    own = part.hand_form.parameters().keys() - known
    query = {name: text for name, text in parse_qsl(claim.tiles) if name in own} | {
        "seat": _WINDS[position.seat_wind(claim.winner)],
        "round": _WINDS[position.round_wind],
        "win": "self" if claim.discarder is None else "discard",
    }
    query |= {name: "1" for name, is_on in game.part.situation_of(won, claim).items() if is_on}
    asked = read(game.part.id, query | _table_query(game))
    if asked.analysis is None:
        raise first_error(asked.inputs)
    if not isinstance(asked.analysis, Complete):
        raise SheetError("not_a_win", _("These tiles are not a winning hand."))
    score = asked.analysis.best
    if score.state != "win":
        raise SheetError(score.state, part.shortfall(score, asked.rules).reason)
    return replace(
        claim, win=score.win, tiles=urlencode(asked.inputs.form.query())
    ), asked.situation


def _basis(game: SheetGame, won: Won, claim: Claim[Any]) -> tuple[object, ...] | None:
    """What the form says that a value from the tiles depends on."""
    if not (isinstance(claim, KeptClaim) and claim.tiles):
        return None
    situation = game.part.situation_of(won, claim)
    return claim.tiles, claim.winner, claim.discarder is None, *situation.items()


def valued_from_tiles(game: SheetGame, position: Position, won: Won, replaced: object) -> Won:
    """A correction that leaves a hand as it was leaves its value as it was agreed."""
    agreed = {}
    if isinstance(replaced, Won):
        agreed = {_basis(game, replaced, claim): claim.win for claim in replaced.wins}
    claims = []
    for claim in won.wins:
        if (basis := _basis(game, won, claim)) and basis in agreed:
            claim = replace(claim, win=agreed[basis])
        elif isinstance(claim, KeptClaim) and claim.tiles:
            scored, situation = _scored(game, position, won, claim)
            won, claim = game.part.as_the_tiles_say(won, scored, situation)
        claims.append(claim)
    # Writing it drops whatever the scorer filled in beyond the value.
    valued: Won = game.codec.read(game.codec.write(replace(won, wins=tuple(claims))))
    return valued


def kept_hand(game: SheetGame, claim: Claim[Any]) -> KeptHand | None:
    if not (isinstance(claim, KeptClaim) and claim.tiles and game.part.scores_tiles):
        return None
    form = hand_parts()[game.part.id].hand_form(dict(parse_qsl(claim.tiles)))
    url = with_query(reverse("hand"), form.query() | _table_query(game))
    return KeptHand(draw_hand(form.values["hand"]), url)
