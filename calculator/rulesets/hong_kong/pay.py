from dataclasses import replace
from functools import partial
from typing import ClassVar

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.pay.cards import Cards, Remark, added_up, named, steps, who_pays
from calculator.pay.part import PayPart, WinForm
from calculator.pay.reference import Cell, ReferenceTable, Row, payment_cell
from calculator.rulesets.hong_kong import RULE_SET
from calculator.scoring.hong_kong import payments
from calculator.scoring.hong_kong.payments import Win, shares, table_points
from calculator.scoring.hong_kong.rules import Rules
from calculator.scoring.payment import Notice, Payment
from calculator.web.controls import Shortcut
from calculator.web.fields import Choice, Number, Switch, stake
from calculator.web.forms import TableForm, if_discarded, if_self_drawn, win_field
from calculator.web.text import amount

_FRACTIONS = {"0.25": "¼", "0.5": "½", "1.5": "½ × 3"}


class HongKongTable(TableForm[Rules]):
    start = Rules()
    always_summed_up: ClassVar[tuple[str, ...]] = (
        "table",
        "cap",
        "minimum",
        "unit",
        "discard_pays",
        "self_pays",
    )
    # Stakes are named after the two payments for a chicken hand when the discarder pays half.
    shortcuts: ClassVar = {
        "unit": (
            Shortcut(_("Two-five chicken"), "unit=1", "0.25 / 0.5"),
            Shortcut(_("Five-one"), "unit=2", "0.5 / 1"),
            Shortcut(_("One-two"), "unit=4", "1 / 2"),
        )
    }

    table = Choice(
        _("Doubling"),
        [
            ("half", _("Half table"), _("every second faan past 4")),
            ("full", _("Full table"), _("every faan")),
        ],
        style="wide",
    )
    cap = Number(pgettext_lazy("hk", "Cap"), 1, 13, brief=_("cap {} faan"))
    minimum = Number(_("Minimum faan"), 0, 13, brief=_("{} faan to win"))
    unit = stake(_("Value of a point"), brief=_("{} per point"), style="wide")
    discard_pays = Choice(
        _("Who pays on a discard"),
        [
            ("all", _("Discarder pays all"), "1 / 0 / 0"),
            ("half", _("Discarder pays half"), "½ / ¼ / ¼"),
        ],
        style="wide",
    )
    self_pays = Choice(
        _("What each pays on a self-draw"),
        [
            ("half", _("Each pays half"), "½ / ½ / ½"),
            ("full", _("Each pays in full"), "1 / 1 / 1"),
        ],
        style="wide",
    )


liability_field = partial(Switch, _("Liability"), shown=if_self_drawn, style="wide")
discard_liability_field = partial(
    Switch,
    _("Liability on a discard"),
    hint=_("the discarder pays for everyone"),
    shown=lambda values: if_discarded(values) and values.get("discard_pays") != "all",
    style="wide",
)


class HongKongWin(WinForm[Win, Rules]):
    start = Win()

    faan = Number(_("Faan"), 0, 99, is_value=True, style="wide")
    win = win_field(pgettext_lazy("hk", "Won by"), RULE_SET)
    liability = liability_field(hint=_("one player pays the whole self-draw"))
    discard_liability = discard_liability_field()


class HongKongPay(PayPart[Win, Rules]):
    rule_set = RULE_SET
    win_form = HongKongWin
    table_form = HongKongTable
    discarder = pgettext_lazy("hk", "Discarder")

    def pay(self, win: Win, rules: Rules) -> Payment:
        return payments.pay(win, rules)

    def value(self, win: Win) -> str:
        return gettext("{faan} faan").format(faan=win.faan)

    def cards(self, win: Win, rules: Rules, payment: Payment) -> Cards:
        liable = gettext("Liable player") if win.liability else None
        base = amount(payment.base)
        lookup = (
            f"{self.value(Win(min(win.faan, rules.cap)))} → {amount(table_points(win.faan, rules))}"
        )
        if rules.unit != 1:
            lookup += f" × {amount(rules.unit)} = {base}"
        parts = [
            f"{base} × {_FRACTIONS.get(str(share), share)} = {amount(paid)}"
            for share, paid in dict(zip(shares(win, rules), payment.payments, strict=True)).items()
            if share not in (0, 1)
        ]
        return Cards(
            amount(payment.total),
            *who_pays(payment, liable if win.self_drawn else self.discarder),
            steps(named(pgettext("hk", "Hand's worth"), lookup), *parts, added_up(payment)),
            remarks=[self._remark(notice, win, rules) for notice in payment.notices],
        )

    def _remark(self, notice: Notice, win: Win, rules: Rules) -> Remark:
        if notice == Notice.CAPPED:
            badge = pgettext("hk", "Capped")
            reason = gettext("This table pays no more than {cap} faan, so {faan} count as {cap}.")
        else:
            badge = pgettext("hk", "Under the minimum")
            reason = gettext("This table needs {minimum} faan to win, and this hand has {faan}.")
        return Remark(badge, reason.format(cap=rules.cap, minimum=rules.minimum, faan=win.faan))

    def tables(self, rules: Rules) -> tuple[ReferenceTable, ...]:
        both = (replace(rules, table="half"), replace(rules, table="full"))
        rows = tuple(
            Row(
                Cell(str(faan), pick=self.pick(Win(faan), rules)),
                (
                    *(Cell(amount(payments.pay(Win(faan), table).base)) for table in both),
                    *(payment_cell(payments.pay(Win(faan, way), rules)) for way in (False, True)),
                ),
            )
            for faan in range(rules.cap + 1)
        )
        columns = (
            gettext("Faan"),
            gettext("Half table"),
            gettext("Full table"),
            *self.ways,
        )
        note = gettext(
            "Every column follows your cap and stake. The last two show the winner's total on "
            "your table, and under it each player's share."
        )
        return (ReferenceTable(gettext("Hong Kong payments"), columns, rows, note),)

    def pick(self, win: Win, rules: Rules) -> str:
        return f"faan={min(win.faan, rules.cap)}"


PART = HongKongPay()
