from typing import Any, ClassVar

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.pay.cards import Cards, added_up, named, steps, who_pays
from calculator.pay.part import PayPart, WinForm
from calculator.pay.reference import Cell, ReferenceTable, Row, payment_cell
from calculator.rulesets.taiwan import RULE_SET
from calculator.scoring.payment import Payment
from calculator.scoring.taiwan import payments
from calculator.scoring.taiwan.payments import Win, dealer_tai
from calculator.scoring.taiwan.rules import Rules
from calculator.web.controls import Shortcut
from calculator.web.fields import Number, Switch, Values, stake
from calculator.web.forms import TableForm, win_field
from calculator.web.text import amount

USUAL_STAKES = ((30, 10), (50, 20), (100, 20), (200, 50), (300, 100))


class TaiwanTable(TableForm[Rules]):
    start = Rules()
    always_summed_up: ClassVar[tuple[str, ...]] = ("base", "per_tai")
    shortcuts: ClassVar = {
        "per_tai": tuple(
            Shortcut(f"{base}/{per_tai}", f"base={base}&per_tai={per_tai}")
            for base, per_tai in USUAL_STAKES
        )
    }

    base = stake(pgettext_lazy("taiwan", "Base"), 0, 1_000_000, brief=_("base {}"))
    per_tai = stake(_("Each tai"), 0, 1_000_000, brief=_("{} per tai"))


def _dealer_takes_part(values: Values) -> bool:
    return bool(values["win"] == "self" or values["dealer"] or values["dealer_discarded"])


def streak_field(**options: Any) -> Number:
    return Number(_("Dealer's streak"), 0, 99, hint=_("repeats so far"), **options)


class TaiwanWin(WinForm[Win, Rules]):
    start = Win()

    tai = Number(_("Tai"), 0, 999, is_value=True, hint=_("without the dealer's tai"), style="wide")
    win = win_field(pgettext_lazy("taiwan", "Won by"), RULE_SET)
    dealer = Switch(_("The dealer won"))
    dealer_discarded = Switch(
        _("The dealer discarded"),
        shown=lambda values: values["win"] == "discard" and not values["dealer"],
    )
    streak = streak_field(shown=_dealer_takes_part, style="wide")


class TaiwanPay(PayPart[Win, Rules]):
    rule_set = RULE_SET
    win_form = TaiwanWin
    table_form = TaiwanTable
    discarder = pgettext_lazy("taiwan", "Discarder")
    error_messages: ClassVar = {
        "dealer_won_and_discarded": _("The dealer cannot both win and discard the winning tile.")
    }

    def pay(self, win: Win, rules: Rules) -> Payment:
        return payments.pay(win, rules)

    def value(self, win: Win) -> str:
        return gettext("{tai} tai").format(tai=win.tai)

    def cards(self, win: Win, rules: Rules, payment: Payment) -> Cards:
        if win.self_drawn:
            first = None if win.dealer else gettext("Dealer")
        else:
            first = gettext("Dealer") if win.dealer_discarded else str(self.discarder)
        base, per_tai = amount(payment.base), amount(rules.per_tai)
        own_tai = f"{amount(rules.base)} + {win.tai} × {per_tai} = {base}"
        extras, with_dealer = [], ""
        if win.self_drawn or win.dealer or win.dealer_discarded:
            tai = dealer_tai(win.streak)
            if win.streak:
                extra = gettext("{tai} more for the dealer's streak of {streak}")
            else:
                extra = gettext("{tai} more for the dealer")
            extras.append(extra.format(tai=tai, streak=win.streak))
            with_dealer = named(
                gettext("Dealer's tai"),
                f"{base} + {tai} × {per_tai} = {amount(payment.payments[0])}",
            )
        arithmetic = steps(named(gettext("Base + tai"), own_tai), with_dealer, added_up(payment))
        return Cards(amount(payment.total), *who_pays(payment, first), arithmetic, extras)

    def tables(self, rules: Rules) -> tuple[ReferenceTable, ...]:
        rows = tuple(
            Row(
                Cell(str(tai), pick=self.pick(Win(tai), rules)),
                (
                    Cell(amount(payments.pay(Win(tai), rules).total)),
                    Cell(amount(payments.pay(Win(tai, dealer=True), rules).total)),
                    payment_cell(payments.pay(Win(tai, True), rules)),
                    payment_cell(payments.pay(Win(tai, True, dealer=True), rules)),
                ),
            )
            for tai in (*range(9), 12, 16, 24)
        )
        columns = (
            gettext("Tai"),
            str(RULE_SET.by_discard),
            gettext("To or from the dealer"),
            gettext("Self-draw"),
            gettext("Dealer's self-draw"),
        )
        note = gettext("The winner's total with no streak. Each repeat adds 2 tai for the dealer.")
        return (ReferenceTable(gettext("Taiwanese payments"), columns, rows, note),)

    def pick(self, win: Win, rules: Rules) -> str:
        return f"tai={win.tai}"


PART = TaiwanPay()
