"""The last-hand page and its API."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from calculator.endgame.forms import REFUSALS, OvertakeForm, read, unless_amount
from calculator.endgame.pages import show
from calculator.endgame.part import the_part
from calculator.endgame.questions import QUESTIONS, Answer
from calculator.web.api import Json, endpoint
from calculator.web.inputs import Inputs


def _answer(inputs: Inputs[OvertakeForm]) -> Answer | None:
    values = inputs.values
    if unless_amount(values):
        unfinished = inputs.form.is_unfinished(values["players"])
    else:
        unfinished = not values["amount"]
    if inputs.is_valid() and not unfinished:
        with inputs.reporting(REFUSALS):
            return QUESTIONS[values["ask"]](values, inputs.table.rules())
    return None


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    part = the_part()
    inputs = read(request, part.overtake_form, part.overtake_table)
    answer = _answer(inputs)
    context = answer.context() if answer else {"needs_scores": unless_amount(inputs.values)}
    description = _(
        "The cheapest riichi hand that reaches a place in the last hand, self-drawn and off "
        "each opponent, counting honba, sticks and ties."
    )
    return show(
        request, "endgame/overtake.html", inputs, context, _("Last-hand targets"), description
    )


@endpoint()
def api(request: HttpRequest) -> Json:
    part = the_part()
    inputs = read(request, part.overtake_form, part.overtake_table)
    if unless_amount(inputs.values):
        inputs.form.require_scores(inputs.values["players"])
    else:
        inputs.form.require_amount()
    answer = _answer(inputs)
    if answer is None:
        raise inputs.api_error()
    return answer.json()
