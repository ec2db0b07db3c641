"""The settlement page and its API."""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from calculator.endgame.forms import (
    BOXES,
    REFUSALS,
    SEATS,
    SettleForm,
    place_names,
    read,
    seat_names,
)
from calculator.endgame.pages import show
from calculator.endgame.part import the_part
from calculator.scoring.riichi.payments import STICK
from calculator.scoring.riichi.rules import Rules
from calculator.scoring.riichi.settlement import Settlement, missing_points, settle
from calculator.scoring.transfers import fewest_transfers
from calculator.web.api import Json, endpoint
from calculator.web.forms import Shortcut
from calculator.web.inputs import Inputs
from calculator.web.text import amount, signed

_PARTS = {"uma": gettext_lazy("Uma"), "oka": gettext_lazy("Oka"), "penalty": gettext_lazy("Chombo")}


class Shown(NamedTuple):
    seat: str
    place: str
    first: bool
    result: str
    parts: list[str]  # the score, then what adds up to the result


def _settled(inputs: Inputs[SettleForm], rules: Rules) -> Settlement | None:
    if inputs.is_valid() and not inputs.form.is_unfinished(rules.players):
        with inputs.reporting(REFUSALS):
            values = inputs.values
            return settle(values["scores"], rules, values["sticks"], [*inputs.form.offenders()])
    return None


def _completion(inputs: Inputs[SettleForm], rules: Rules) -> Shortcut | None:
    """One tap that makes the scores add up: the last empty box, or sticks left on the table."""
    scores, sticks = inputs.values["scores"], inputs.values["sticks"]
    scores += (None,) * (rules.players - len(scores))
    missing = missing_points([score or 0 for score in scores], sticks, rules)
    if inputs.is_valid() and scores.count(None) == 1:
        player = scores.index(None)
        label = _("{seat} has the other {score}").format(seat=SEATS[player], score=amount(missing))
        return Shortcut(label, f"{BOXES[player]}={missing}")
    if inputs.form.has_error("scores", "scores_short") and missing in range(0, 10 * STICK, STICK):
        label = _("Count {amount} as sticks on the table").format(amount=amount(missing))
        return Shortcut(label, f"sticks={sticks + missing // STICK}")
    return None


def _shown(settled: Settlement, rules: Rules) -> dict[str, Any]:
    columns = {"points": _("Less {points}").format(points=amount(rules.return_points))}
    for part, heading in _PARTS.items():
        if any(getattr(line, part) for line in settled.lines):
            columns[part] = str(heading)
    seats, places, results = seat_names(), place_names(), settled.results
    players = [
        Shown(
            seats[player],
            places[line.place - 1],
            line.place == 1,
            signed(results[player]),
            [amount(line.score), *[signed(getattr(line, part)) for part in columns]],
        )
        for player, line in enumerate(settled.lines)
    ]

    def name(player: int | None) -> str:
        return _("The table") if player is None else seats[player]

    by_place = sorted(zip(settled.places, players, strict=True), key=lambda pair: pair[0])
    return {
        "players": players,
        "columns": columns.values(),
        "lost": amount(settled.lost_sticks * STICK) if settled.lost_sticks else "",
        "sum": signed(sum(results)) if sum(results) else "",
        "transfers": [
            (f"{name(each.payer)} → {name(each.payee)}", amount(each.amount))
            for each in fewest_transfers(results)
        ],
        "result": " · ".join(f"{each.place} {each.seat} {each.result}" for _n, each in by_place),
    }


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    part = the_part()
    inputs = read(request, part.settle_form, part.settle_table)
    rules = inputs.table.rules()
    settled = _settled(inputs, rules)
    context = _shown(settled, rules) if settled else {"completion": _completion(inputs, rules)}
    description = _(
        "Enter the final scores of a riichi game and see each player's place and result, "
        "with uma, oka and ties."
    )
    return show(
        request, "endgame/settle.html", inputs, context, _("Riichi settlement"), description
    )


@endpoint()
def api(request: HttpRequest) -> Json:
    part = the_part()
    inputs = read(request, part.settle_form, part.settle_table)
    rules = inputs.table.rules()
    inputs.form.require_scores(rules.players)
    settled = _settled(inputs, rules)
    if settled is None:
        raise inputs.api_error()
    lines = settled.lines
    return {
        "places": settled.places,
        "results": settled.results,
        "scores": [line.score for line in lines],
        "points": [line.points for line in lines],
        "uma": [line.uma for line in lines],
        "oka": [line.oka for line in lines],
        "penalties": [line.penalty for line in lines],
        "lost_sticks": settled.lost_sticks,
        "transfers": [
            {"from": each.payer, "to": each.payee, "amount": each.amount}
            for each in fewest_transfers(settled.results)
        ],
    }
