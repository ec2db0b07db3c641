from decimal import Decimal
from functools import partial
from typing import ClassVar

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.pay.cards import (
    Cards,
    Remark,
    Share,
    added_up,
    named,
    power_of_two,
    steps,
    who_pays,
)
from calculator.pay.part import PayPart, WinForm
from calculator.pay.reference import Cell, ReferenceTable, Row, payment_cell
from calculator.rulesets.sichuan import RULE_SET
from calculator.scoring.errors import RuleError
from calculator.scoring.payment import Notice, Payment
from calculator.scoring.sichuan import payments
from calculator.scoring.sichuan.game import KONG_UNITS
from calculator.scoring.sichuan.payments import OPPONENTS, Win, fan_with_bonus, multiplier
from calculator.scoring.sichuan.rules import Rules
from calculator.web.fields import MORE_RULES, Choice, Number, Values, numbers, stake
from calculator.web.forms import QueryForm, TableForm, if_self_drawn, win_field
from calculator.web.inputs import BASIS
from calculator.web.text import amount


class SichuanTable(TableForm[Rules]):
    start = Rules()
    always_summed_up = ("cap", "unit", "self_bonus")

    cap = Choice(
        pgettext_lazy("sichuan", "Cap"), numbers(2, 3, 4, 5, 6), brief=_("cap {} fan"), style="wide"
    )
    unit = stake(_("Base stake"), Decimal("0.0001"), 1_000_000, brief=_("stake {}"), style="wide")
    self_bonus = Choice(
        _("Self-draw bonus"),
        [
            ("base", _("Self-draw adds a stake")),
            ("fan", _("Self-draw adds a fan")),
            ("none", _("No self-draw bonus")),
        ],
        style="wide",
    )
    players = Choice(
        _("Players"),
        [(4, _("Four players")), (3, _("Three players")), (2, _("Two players"))],
        style="wide",
        fold=MORE_RULES,
    )


def _some_may_have_won(values: Values) -> bool:
    return if_self_drawn(values) and values.get("players") != 2


payers_field = partial(
    Choice,
    _("Opponents still in"),
    [(OPPONENTS, pgettext_lazy("opponents", "All")), *numbers(2, 1)],
    shown=_some_may_have_won,
    absent=lambda values: ["2"] if values.get("players") == 3 else [],  # which is all of them
    style="wide",
)


def check_payers(form: QueryForm[object], rules: Rules) -> None:
    """Our own form sends "All" as 3 at any table, but a link must state a true count."""
    stated = form.typed.get("payers") and BASIS not in form.typed
    if stated and form.values["payers"] >= rules.players:
        raise RuleError("too_many_payers", "payers", most=rules.players - 1)


class SichuanWin(WinForm[Win, Rules]):
    start = Win()

    fan = Number(_("Fan"), 0, 999, is_value=True, hint=_("a plain win is 0"), style="wide")
    win = win_field(pgettext_lazy("sichuan", "Won by"), RULE_SET)
    payers = payers_field()

    def stated_win(self, rules: Rules) -> Win:
        check_payers(self, rules)
        return super().stated_win(rules)


def _kong_table(rules: Rules) -> ReferenceTable:
    kinds = {
        "claimed": (gettext("Claimed kong"), gettext("The discarder")),
        "added": (gettext("Added at once"), gettext("Each player still in")),
        "late": (gettext("Added later"), gettext("Nobody")),
        "concealed": (gettext("Concealed kong"), gettext("Each player still in")),
    }
    rows = tuple(
        Row(Cell(name), (Cell(payers), Cell(amount(KONG_UNITS[kind] * rules.unit))))
        for kind, (name, payers) in kinds.items()
    )
    columns = (gettext("Kong"), gettext("Paid by"), gettext("Amount"))
    return ReferenceTable(
        gettext("Kong payments"), columns, rows, gettext("Paid at once, outside the cap.")
    )


class SichuanPay(PayPart[Win, Rules]):
    rule_set = RULE_SET
    win_form = SichuanWin
    table_form = SichuanTable
    discarder = pgettext_lazy("sichuan", "Discarder")
    error_messages: ClassVar = {"too_many_payers": _("At this table no more than {most} can pay.")}

    def pay(self, win: Win, rules: Rules) -> Payment:
        return payments.pay(win, rules)

    def value(self, win: Win) -> str:
        return gettext("{fan} fan").format(fan=win.fan)

    def _who_pays(self, win: Win, rules: Rules, payment: Payment) -> tuple[list[Share], str]:
        if not win.self_drawn or win.payers >= rules.players - 1:
            return who_pays(payment, None if win.self_drawn else self.discarder)
        each = amount(payment.payments[0])
        if win.payers == 1:
            sentence = gettext("The one player still in pays {one}.")
        else:
            sentence = gettext("The two players still in pay {one} each.")
        return [Share(gettext("Still in"), each)] * win.payers, sentence.format(one=each)

    def cards(self, win: Win, rules: Rules, payment: Payment) -> Cards:
        fan = fan_with_bonus(win, rules)
        base, unit, share = amount(payment.base), amount(rules.unit), payment.payments[0]
        doubled = f"{unit} × {power_of_two(min(fan, rules.cap))} = {base}"
        arithmetic = steps(
            f"{win.fan} + 1 = {self.value(Win(fan))}" if fan != win.fan else "",
            named(gettext("Stake × multiplier"), doubled),
            f"{base} + {unit} = {amount(share)}" if share != payment.base else "",
            added_up(payment),
        )
        extras = []
        if fan != win.fan:
            extras.append(gettext("1 bonus fan"))
        elif share != payment.base:
            extras.append(gettext("a bonus stake"))
        remarks = []
        if Notice.CAPPED in payment.notices:
            reason = gettext("This table pays no more than {cap} fan, so {fan} count as {cap}.")
            remarks.append(
                Remark(pgettext("sichuan", "Capped"), reason.format(cap=rules.cap, fan=fan))
            )
        shares, sentence = self._who_pays(win, rules, payment)
        return Cards(amount(payment.total), shares, sentence, arithmetic, extras, remarks)

    def tables(self, rules: Rules) -> tuple[ReferenceTable, ...]:
        rows = tuple(
            Row(
                Cell(str(fan), pick=self.pick(Win(fan), rules)),
                (
                    Cell(f"× {multiplier(fan, rules)}"),
                    *(payment_cell(payments.pay(Win(fan, way), rules)) for way in (False, True)),
                ),
            )
            for fan in range(rules.cap + 1)
        )
        columns = (
            gettext("Fan"),
            gettext("Multiplier"),
            *self.ways,
        )
        note = gettext(
            "The winner's total with everyone still in, and under it each player's share."
        )
        return ReferenceTable(gettext("Sichuan payments"), columns, rows, note), _kong_table(rules)

    def pick(self, win: Win, rules: Rules) -> str:
        return f"fan={min(win.fan, rules.cap)}"


PART = SichuanPay()
