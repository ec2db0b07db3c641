from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.pay.cards import Cards, Remark, added_up, named, steps, who_pays
from calculator.pay.part import PayPart, WinForm
from calculator.pay.reference import Cell, ReferenceTable, Row, payment_cell
from calculator.rulesets.mcr import RULE_SET
from calculator.scoring.mcr import payments
from calculator.scoring.mcr.payments import BASIC_POINTS, MINIMUM, Win
from calculator.scoring.mcr.rules import Rules
from calculator.scoring.payment import Payment
from calculator.web.fields import Number
from calculator.web.forms import TableForm, win_field
from calculator.web.text import amount

FAN_GRADES = (8, 12, 16, 24, 32, 48, 64, 88)


class McrTable(TableForm[Rules]):
    start = Rules()


class McrWin(WinForm[Win, Rules]):
    start = Win()

    points = Number(_("Hand points"), 1, 999, is_value=True)
    flowers = Number(_("Flowers"), 0, 8)
    win = win_field(rule_set=RULE_SET)


class McrPay(PayPart[Win, Rules]):
    rule_set = RULE_SET
    win_form = McrWin
    table_form = McrTable
    discarder = pgettext_lazy("mcr", "Discarder")

    def pay(self, win: Win, rules: Rules) -> Payment:
        return payments.pay(win)

    def value(self, win: Win) -> str:
        points = ngettext("{count} point", "{count} points", win.points).format(count=win.points)
        if not win.flowers:
            return points
        flowers = ngettext("{count} flower", "{count} flowers", win.flowers)
        return f"{points} + {flowers.format(count=win.flowers)}"

    def cards(self, win: Win, rules: Rules, payment: Payment) -> Cards:
        base = amount(payment.base)
        terms = " + ".join([str(term) for term in (win.points, win.flowers, BASIC_POINTS) if term])
        share = (
            gettext("Points + flowers + 8 basic points")
            if win.flowers
            else gettext("Points + 8 basic points")
        )
        remarks = []
        if payment.notices:
            reason = gettext(
                "A win needs {minimum} points without flowers, and this hand has {points}."
            )
            remarks.append(
                Remark(
                    gettext("Under the minimum"), reason.format(minimum=MINIMUM, points=win.points)
                )
            )
        return Cards(
            amount(payment.total),
            *who_pays(payment, None if win.self_drawn else self.discarder),
            steps(named(share, f"{terms} = {base}"), added_up(payment)),
            remarks=remarks,
        )

    def tables(self, rules: Rules) -> tuple[ReferenceTable, ...]:
        rows = tuple(
            Row(
                Cell(str(points), pick=self.pick(Win(points), rules)),
                tuple(payment_cell(payments.pay(Win(points, 0, way))) for way in (False, True)),
            )
            for points in FAN_GRADES
        )
        columns = (gettext("Hand points"), *self.ways)
        note = gettext("The winner's total, and under it each player's share. No flowers.")
        return (ReferenceTable(gettext("MCR payments"), columns, rows, note),)

    def pick(self, win: Win, rules: Rules) -> str:
        return f"points={win.points}"


PART = McrPay()
