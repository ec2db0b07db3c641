from typing import NotRequired

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.pay.cards import Cards, added_up, named, steps, who_pays
from calculator.pay.part import PaymentJson, PayPart, WinForm
from calculator.pay.reference import Cell, ReferenceTable, Row, payment_cell
from calculator.rulesets.american import RULE_SET
from calculator.scoring.american import payments
from calculator.scoring.american.payments import Win, bettor_total
from calculator.scoring.american.rules import Rules
from calculator.scoring.payment import Payment
from calculator.web.fields import Number, Switch
from calculator.web.forms import TableForm, win_field
from calculator.web.schemas import Paid
from calculator.web.text import amount


class AmericanTable(TableForm[Rules]):
    start = Rules()


class AmericanWin(WinForm[Win, Rules]):
    start = Win()

    value = Number(_("Value on your card"), 1, 9999, step=5, is_value=True, style="wide")
    win = win_field(rule_set=RULE_SET)
    jokerless = Switch(_("Jokerless"), hint=_("not for Singles and Pairs"))
    bettor = Switch(_("Bettor"), hint=_("backed the winner"))


class AmericanJson(PaymentJson):
    bettor_total: NotRequired[Paid]


class AmericanPay(PayPart[Win, Rules]):
    rule_set = RULE_SET
    win_form = AmericanWin
    table_form = AmericanTable
    discarder = pgettext_lazy("nmjl", "Discarder")
    json_type = AmericanJson

    def pay(self, win: Win, rules: Rules) -> Payment:
        return payments.pay(win)

    def value(self, win: Win) -> str:
        words = gettext("jokerless {value}") if win.jokerless else gettext("value {value}")
        return words.format(value=amount(win.value))

    def cards(self, win: Win, rules: Rules, payment: Payment) -> Cards:
        base = amount(payment.base)
        shares, sentence = who_pays(payment, None if win.self_drawn else self.discarder)
        if win.bettor:
            sentence += gettext(" Each pays the bettor the same again.")
        arithmetic = steps(
            named(gettext("Jokerless"), f"{amount(win.value)} × 2 = {base}")
            if win.jokerless
            else "",
            f"{base} × 2 = {amount(payment.payments[0])}",
            added_up(payment),
        )
        if win.bettor:
            arithmetic.append(named(gettext("The bettor receives"), amount(bettor_total(payment))))
        return Cards(amount(payment.total), shares, sentence, arithmetic)

    def json(self, win: Win, payment: Payment) -> PaymentJson:
        answer = super().json(win, payment)
        if not win.bettor:
            return answer
        with_bettor: AmericanJson = {**answer, "bettor_total": bettor_total(payment)}
        return with_bettor

    def tables(self, rules: Rules) -> tuple[ReferenceTable, ...]:
        rows = tuple(
            Row(
                Cell(str(value), pick=self.pick(Win(value), rules)),
                tuple(
                    payment_cell(payments.pay(Win(value, self_drawn, jokerless)))
                    for jokerless in (False, True)
                    for self_drawn in (False, True)
                ),
            )
            for value in range(25, 51, 5)
        )
        columns = (
            gettext("Value"),
            *self.ways,
            gettext("Jokerless discard"),
            gettext("Jokerless self-draw"),
        )
        note = gettext("The winner's total, and under it each player's share.")
        return (ReferenceTable(gettext("American payments"), columns, rows, note),)

    def pick(self, win: Win, rules: Rules) -> str:
        return f"value={win.value}"


PART = AmericanPay()
