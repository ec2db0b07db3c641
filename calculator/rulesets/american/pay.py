from typing import Any, ClassVar

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.pay.cards import Cards, added_up, in_one_line, who_pays
from calculator.pay.part import PayPart, WinForm
from calculator.pay.reference import Cell, ReferenceTable, Row, payment_cell
from calculator.scoring.american import payments
from calculator.scoring.american.payments import Win, bettor_total
from calculator.scoring.american.rules import Rules
from calculator.scoring.payment import Payment
from calculator.web.fields import Number, Switch
from calculator.web.forms import TableForm, win_field
from calculator.web.schemas import AMOUNT
from calculator.web.text import amount


class AmericanTable(TableForm):
    start = Rules()


class AmericanWin(WinForm):
    start = Win()

    value = Number(_("Value on your card"), 1, 9999, step=5, is_value=True, style="wide")
    win = win_field()
    jokerless = Switch(_("Jokerless"), hint=_("not for Singles and Pairs"))
    bettor = Switch(_("Bettor"), hint=_("backed the winner"))


class AmericanPay(PayPart[Win, Rules]):
    win_form = AmericanWin
    table_form = AmericanTable
    discarder = pgettext_lazy("nmjl", "Discarder")
    optional_json_fields: ClassVar = {"bettor_total": AMOUNT}

    def pay(self, win: Win, rules: Rules) -> Payment:
        return payments.pay(win)

    def value(self, win: Win) -> str:
        words = gettext("jokerless {value}") if win.jokerless else gettext("value {value}")
        return words.format(value=amount(win.value))

    def cards(self, win: Win, rules: Rules, payment: Payment) -> Cards:
        base = amount(payment.base)
        shares, sentence = who_pays(payment, None if win.self_drawn else self.discarder)
        figures = [(gettext("Hand's value"), base)]
        if win.bettor:
            sentence += gettext(" Each pays the bettor the same again.")
            figures.append((gettext("The bettor receives"), amount(bettor_total(payment))))
        arithmetic = in_one_line(
            f"{amount(win.value)} × 2 = {base}" if win.jokerless else "",
            f"{base} × 2 = {amount(payment.payments[0])}",
            added_up(payment),
        )
        return Cards(amount(payment.total), shares, sentence, figures, arithmetic)

    def json(self, win: Win, payment: Payment) -> dict[str, Any]:
        bettor = {"bettor_total": bettor_total(payment)} if win.bettor else {}
        return super().json(win, payment) | bettor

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
            gettext("On a discard"),
            gettext("Self-draw"),
            gettext("Jokerless discard"),
            gettext("Jokerless self-draw"),
        )
        note = gettext("The winner's total, and under it each player's share.")
        return (ReferenceTable(gettext("American payments"), columns, rows, note),)

    def pick(self, win: Win, rules: Rules) -> str:
        return f"value={win.value}"


PART = AmericanPay()
