from typing import ClassVar

from django.utils.translation import gettext, ngettext, pgettext, pgettext_lazy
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
from calculator.pay.part import PaymentJson, PayPart
from calculator.pay.reference import ReferenceTable
from calculator.rulesets.riichi import RULE_SET, pay_tables
from calculator.rulesets.riichi.pay_form import RiichiWin
from calculator.rulesets.riichi.table import RiichiTable
from calculator.rulesets.riichi.words import called, limit_name
from calculator.scoring.payment import Payment
from calculator.scoring.riichi import payments
from calculator.scoring.riichi.payments import YAKUMAN, Limit, Win
from calculator.scoring.riichi.rules import Rules
from calculator.web.schemas import Count
from calculator.web.text import amount


def _base_step(win: Win, base: int) -> str:
    if win.yakuman > 1:
        return f"{amount(YAKUMAN)} × {win.yakuman} = {amount(base)}"
    limit = f"{limit_name(base)} {amount(base)}"
    if win.yakuman or win.han >= 5:
        return limit
    doubled = payments.doubled_fu(win.han, win.fu)
    step = f"{win.fu} × {power_of_two(win.han + 2)} = {amount(doubled)}"
    return step if doubled == base else f"{step} → {limit}"


def _payer_steps(win: Win, rules: Rules, payment: Payment) -> list[str]:
    base = int(payment.base)
    extras = (
        payments.absent_share(base, win.self_drawn, win.dealer, rules),
        payments.honba_share(win.honba, win.self_drawn, rules),
    )
    added = "".join([f" + {amount(extra)}" for extra in extras if extra])
    multiples = payments.multiples(win.self_drawn, win.dealer, rules.players)
    sums = []
    for multiple, paid in dict(zip(multiples, payment.payments, strict=True)).items():
        if multiple:
            exact, rounded = base * multiple, payments.round_up(base * multiple)
            step = f"{amount(base)} × {multiple} = {amount(exact)}"
            if rounded != exact:
                step += f" → {amount(rounded)}"
            sums.append(f"{step},{added} = {amount(paid)}" if added else step)
    return sums


def _extras(win: Win) -> list[str]:
    extras = []
    if win.honba:
        extras.append(gettext("{count} honba").format(count=win.honba))
    if win.sticks:
        sticks = ngettext("{count} riichi stick", "{count} riichi sticks", win.sticks)
        extras.append(sticks.format(count=win.sticks))
    return extras


def _why_impossible(win: Win) -> str:
    if win.fu == 20:
        return gettext("20 fu is only a self-drawn pinfu, which has at least 2 han.")
    if win.fu == 25:
        return gettext("25 fu is only seven pairs: at least 2 han, or 3 when self-drawn.")
    return gettext("A self-drawn hand with 110 fu always has more than 1 han.")


class RiichiJson(PaymentJson):
    han: Count
    fu: Count
    yakuman: Count
    limit: Limit | None
    from_table: Count


class RiichiPay(PayPart[Win, Rules]):
    rule_set = RULE_SET
    win_form = RiichiWin
    table_form = RiichiTable
    discarder = pgettext_lazy("riichi", "Discarder")
    json_type = RiichiJson
    error_messages: ClassVar = {
        "shape_is_closed": _("Pinfu and seven pairs are always closed hands."),
        "nothing_claimed": _("An open hand has a claimed set, and none of these could be one."),
        "wait_needs_run": _("This wait completes a run, and the hand has none."),
        "wait_needs_triplet": _("A two-pairs wait completes a triplet, and the hand has none."),
        "self_drawn_triplet_open": _(
            "A triplet completed by a self-draw is concealed, and the hand has none."
        ),
        "which_triplet": _("The discard opens the triplet that it completes. Which one was it?"),
    }

    def pay(self, win: Win, rules: Rules) -> Payment:
        return payments.pay(win, rules)

    def value(self, win: Win) -> str:
        if win.yakuman:
            value = limit_name(win.yakuman * YAKUMAN)
        elif win.han >= 5:
            value = gettext("{han} han").format(han=win.han)
        else:
            value = gettext("{han} han {fu} fu").format(han=win.han, fu=win.fu)
        return gettext("dealer's {value}").format(value=value) if win.dealer else value

    def headline(self, win: Win, payment: Payment) -> str:
        limit = "" if win.yakuman else limit_name(int(payment.base))
        return f"{self.value(win)} · {limit}" if limit else self.value(win)

    def cards(self, win: Win, rules: Rules, payment: Payment) -> Cards:
        if win.self_drawn:
            first = None if win.dealer else gettext("Dealer")
            shares, sentence = who_pays(payment, first, gettext("Non-dealer"))
        else:
            shares, sentence = who_pays(payment, self.discarder)
        if payment.from_table:
            sticks = amount(payment.from_table)
            sentence += gettext(" Sticks from the table: {amount}.").format(amount=sticks)
            shares.append(Share(pgettext("share", "Sticks"), sticks))
        arithmetic = steps(
            named(gettext("Basic points"), _base_step(win, int(payment.base))),
            *_payer_steps(win, rules, payment),
            added_up(payment),
            named(gettext("Called as"), called(payment, win.dealer)) if win.self_drawn else "",
        )
        remarks = [Remark(gettext("No such hand"), _why_impossible(win))] if payment.notices else []
        return Cards(amount(payment.total), shares, sentence, arithmetic, _extras(win), remarks)

    def json(self, win: Win, payment: Payment) -> RiichiJson:
        return {
            **super().json(win, payment),
            "han": 13 * win.yakuman or win.han,
            "fu": win.fu,
            "yakuman": win.yakuman,
            "limit": payments.limit_of(int(payment.base)),
            "from_table": payment.from_table,
        }

    def tables(self, rules: Rules) -> tuple[ReferenceTable, ...]:
        return pay_tables.tables(rules)

    def pick(self, win: Win, rules: Rules) -> str:
        return pay_tables.pick(win, rules)


PART = RiichiPay()
