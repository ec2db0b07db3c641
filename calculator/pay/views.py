"""The Pay page, its fragment and its API."""

from dataclasses import replace
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from calculator.pay.cards import result_line
from calculator.pay.explainer import explainer, overview
from calculator.pay.part import PayPart, WinForm, pay_parts
from calculator.pay.reference import drawn_tables
from calculator.scoring.payment import Payment
from calculator.web.api import Json, endpoint
from calculator.web.chooser import api_rule_set, page_rule_set, rule_set_links
from calculator.web.forms import Query
from calculator.web.inputs import Inputs, query_of
from calculator.web.live import Live, Surroundings, respond
from calculator.web.text import amounts


class Paid(NamedTuple):
    win: Any
    payment: Payment


def read(part: PayPart[Any, Any], query: Query) -> tuple[Inputs[WinForm], Any, Paid | None]:
    inputs = Inputs(query, part.win_form, part.table_form)
    rules, paid = inputs.table.rules(), None
    if inputs.is_valid():
        with inputs.reporting(part.error_messages):
            win = inputs.form.stated_win(rules)
            paid = Paid(win, part.pay(win, rules))
    return inputs, rules, paid


@require_safe
def page(request: HttpRequest, embed: bool = False) -> HttpResponse:
    query, parts = query_of(request), pay_parts()
    rule_set = page_rule_set(query, parts)
    part = parts[rule_set.id]
    inputs, rules, paid = read(part, query)

    context: dict[str, Any] = {}
    result, current = "", None
    if paid:
        win, payment = paid
        cards = part.cards(win, rules, payment)
        value, breakdown = part.value(win), inputs.form.breakdown(rules)
        result = result_line(rule_set.name, value, win.self_drawn, cards)
        context = {"cards": cards, "value": value, "breakdown": breakdown, "result": result}
        current = part.pick(win, rules)
    context["tables"] = drawn_tables(part.tables, rules, current)
    start = part.win_form.start
    examples = {
        f"example_{way}": amounts(
            part.pay(replace(start, self_drawn=way == "self"), rules).payments
        )
        for way in ("discard", "self")
    }

    def surroundings() -> Surroundings:
        around: dict[str, Any] = {"rule_set_links": rule_set_links(rule_set, parts, query)}
        if not embed:
            around |= {"overview": overview(), "explainer": explainer(), "examples": examples}
        description = _(
            "Enter the hand's value and see what each player pays, under Chinese Official, "
            "Hong Kong, riichi, American, Taiwanese or Sichuan rules."
        )
        return Surroundings("", _("Who pays what"), description, around)

    live = Live("pay/page.html", inputs, rule_set, result, context, examples)
    return respond(request, live, surroundings, embed)


@endpoint()
def api(request: HttpRequest) -> Json:
    query, parts = query_of(request), pay_parts()
    part: PayPart[Any, Any] = parts[api_rule_set(query, parts).id]
    inputs, _rules, paid = read(part, query)
    if paid is None:
        raise inputs.api_error()
    return part.json(*paid)
