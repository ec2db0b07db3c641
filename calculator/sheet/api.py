"""POST /api/v1/game: rules and entries in, the game's state out. It stores nothing."""

from typing import Annotated, NotRequired, TypedDict

from django.http import HttpRequest
from django.utils import translation

from calculator.scoring.entries import Entry
from calculator.scoring.errors import RuleError
from calculator.scoring.game import Game, play
from calculator.scoring.payment import Amount
from calculator.scoring.transfers import fewest_transfers
from calculator.sheet import limits, table_rules
from calculator.sheet.errors import SheetError
from calculator.sheet.fields import PLAYER
from calculator.sheet.json_values import as_list, as_object, as_text, at, check_wins, parse
from calculator.sheet.part import sheet_parts
from calculator.web.api import ApiError, Json, endpoint
from calculator.web.chooser import api_rule_set
from calculator.web.languages import language_of
from calculator.web.schemas import Count, Keywords, Paid

_TABLE = {"minItems": 2, "maxItems": 8}
Player = Annotated[int, Keywords(PLAYER)]
ByPlayer = Annotated[tuple[Amount, ...], _TABLE | {"title": "ByPlayer"}]
Transfer = TypedDict("Transfer", {"from": Player | None, "to": Player | None, "amount": Paid})


class GameState(TypedDict):
    """A rule set adds its referee's counters."""

    scores: ByPlayer
    history: list[ByPlayer]
    changes: list[ByPlayer]
    dealer: Player
    round: Count
    seats: Annotated[tuple[Player, ...], _TABLE]
    fines: Paid
    over: bool
    places: NotRequired[Annotated[tuple[Annotated[int, {"minimum": 1}], ...], _TABLE]]
    results: NotRequired[ByPlayer]
    transfers: NotRequired[list[Transfer]]


def _play(body: Json) -> Game:
    named = {
        key: at(key, as_text, body[key]) for key in ("rules", "lang") if body.get(key) is not None
    }
    if language := language_of(named.get("lang", "")):
        translation.activate(language)
    parts = sheet_parts()
    part = parts[api_rule_set(named, parts).id]
    table = table_rules.read_json(part, body)

    def read(hands: object) -> tuple[Entry, ...]:
        check_wins(hands, limits.ENTRIES)
        return as_list(lambda entry: part.read(entry, table.rules), limits.ENTRIES)(hands)

    entries = () if body.get("hands") is None else at("hands", read, body["hands"])
    try:
        return play(table.referee, entries)
    except RuleError as error:
        raise part.worded(error).within("hands", int(str(error.details["entry"]))) from None


def _state(game: Game) -> Json:
    position = game.position
    state: GameState = {
        "scores": game.scores,
        "history": game.history,
        "changes": [row.changes for row in game.rows],
        "dealer": position.dealer,
        "round": position.round,
        "seats": position.seats,
        "fines": game.table.fines,
        "over": game.over,
    }
    if game.over:
        state["places"], state["results"] = game.standing.places, game.standing.results
        state["transfers"] = [
            {"from": each.payer, "to": each.payee, "amount": each.amount}
            for each in fewest_transfers(game.standing.balances)
        ]
    return {**state, **game.counters}


@endpoint("POST")
def game(request: HttpRequest) -> Json:
    try:
        return _state(_play(as_object(parse(request.body))))
    except SheetError as error:
        parameter = str(error.path[0]) if error.path else "body"
        message = error.located() if error.path[1:] else error.message
        raise ApiError.one(parameter, error.code, message) from None
