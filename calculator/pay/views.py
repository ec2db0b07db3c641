"""The Pay page, its fragment and its API."""

from typing import Generic, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from calculator.pay.cards import paid_shares
from calculator.pay.explainer import overview
from calculator.pay.part import PaymentJson, PayPart, RulesT, WinForm, WinT, pay_parts
from calculator.pay.reference import render_tables
from calculator.scoring.payment import Payment
from calculator.web.api import endpoint
from calculator.web.chooser import api_rule_set, page_rule_set, rule_set_links
from calculator.web.forms import Query
from calculator.web.inputs import Inputs, query_of
from calculator.web.live import Live, Surroundings, respond


class Paid(NamedTuple, Generic[WinT]):
    win: WinT
    payment: Payment


def read(
    part: PayPart[WinT, RulesT], query: Query
) -> tuple[Inputs[WinForm[WinT, RulesT], RulesT], RulesT, Paid[WinT] | None]:
    inputs = Inputs(query, part.win_form, part.table_form)
    rules, paid = inputs.table.rules(), None
    if inputs.is_valid():
        with inputs.reporting(part.error_messages):
            win = inputs.form.stated_win(rules)
            paid = Paid(win, part.pay(win, rules))
    return inputs, rules, paid


def _live_row(part: PayPart[WinT, RulesT], query: Query) -> dict[str, str]:
    """The current row of "Who pays what", by element id: this hand, won in each way."""
    texts = {"row_value": ""}
    for way in ("discard", "self"):
        _inputs, _rules, paid = read(part, {**query, "win": way})
        texts[f"row_{way}"] = paid_shares(paid.payment) if paid else "–"
        if paid and way == query.get("win", "discard"):
            texts["row_value"] = part.value(paid.win)
    return texts


@require_safe
def page(request: HttpRequest, embed: bool = False) -> HttpResponse:
    query, parts = query_of(request), pay_parts()
    rule_set = page_rule_set(query, parts)
    part = parts[rule_set.id]
    inputs, rules, paid = read(part, query)

    context: dict[str, object] = {}
    result = current = ""
    if paid:
        win, payment = paid
        cards = part.cards(win, rules, payment)
        value, breakdown = part.headline(win, payment), inputs.form.breakdown(rules)
        result = part.result_line(value, win, cards)
        context = {"cards": cards, "value": value, "breakdown": breakdown, "result": result}
        current = part.pick(win, rules)
    context["tables"] = render_tables(part.tables, rules, current)
    live_row = {} if embed else _live_row(part, query)

    def surroundings() -> Surroundings:
        around: dict[str, object] = {"rule_set_links": rule_set_links(rule_set, parts, query)}
        if not embed:
            around |= {"overview": overview(), "live_row": live_row}
        description = _(
            "Enter the hand's value and see what each player pays, under Chinese Official, "
            "Hong Kong, riichi, American, Taiwanese or Sichuan rules."
        )
        return Surroundings("", _("Who pays what"), description, around)

    live = Live("pay/page.html", inputs, rule_set, result, context, live_row)
    return respond(request, live, surroundings, embed)


@endpoint()
def api(request: HttpRequest) -> PaymentJson:
    query, parts = query_of(request), pay_parts()
    part = parts[api_rule_set(query, parts).id]
    inputs, _rules, paid = read(part, query)
    if paid is None:
        raise inputs.api_error()
    return part.json(*paid)
