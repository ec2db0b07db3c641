"""Taiwan's drills: the tai and the payments."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from random import Random

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.drills.asks import Ask, NumberAsk
from calculator.drills.choices import SELDOM_SMALLEST, ask_number, ask_payment, self_draw_payers
from calculator.drills.discards import Discards
from calculator.drills.part import Drill, DrillsPart, Given, Question, Setting
from calculator.drills.waits import Waits
from calculator.drills.wins import EASY, HARD, about_win, flowers_held, miscounts, scored
from calculator.rulesets.taiwan.hand import TaiwanHandTable
from calculator.scoring.payment import Payment
from calculator.scoring.taiwan.generate import lifelike_win
from calculator.scoring.taiwan.payments import Win, dealer_tai, pay
from calculator.scoring.taiwan.rules import Rules
from calculator.scoring.taiwan.situation import Situation
from calculator.web.text import Text


def _payment_mistakes(win: Win, rules: Rules) -> Iterator[tuple[Payment, str]]:
    plain = pay(replace(win, dealer=False, dealer_discarded=False), rules)
    if win.self_drawn:
        plain = Payment((plain.base,) * len(plain.payments), plain.base)
    yield plain, gettext("The dealer's tai go on every payment to or from the dealer.")
    everyone = pay(replace(win, dealer=True, dealer_discarded=False), rules)
    yield everyone, gettext("The dealer's tai go only on payments to or from the dealer.")
    yield pay(replace(win, streak=0), rules), gettext("Each repeat adds 2 tai for the dealer.")
    if win.tai:
        yield pay(win, replace(rules, base=Decimal(0))), gettext("Every payment includes the base.")


def _ask_payment(rng: Random, win: Win, rules: Rules) -> NumberAsk:
    discarder = pgettext("taiwan", "The discarder pays")
    payers = self_draw_payers(win.dealer) if win.self_drawn else [discarder]
    spare = [pay(replace(win, tai=tai), rules) for tai in range(max(win.tai - 3, 0), win.tai + 4)]
    slips = _payment_mistakes(win, rules)
    return ask_payment(rng, pay(win, rules), payers, slips, spare, places=(3, 4, 5, 6))


class TaiDrill(Drill):
    id = "score"
    name = pgettext_lazy("taiwan drill", "Count a hand")
    task = _("Count the hand's tai, without the dealer's, and say what is paid.")
    levels = (EASY, HARD._replace(under=_("typed; dealer's streak")))
    offers_kinds = True

    def kinds(self) -> Mapping[str, Text]:
        return {"tai": gettext("Tai"), "payment": gettext("Payment")}

    def question(self, rng: Random, setting: Setting) -> Question:
        hand, situation = lifelike_win(rng, setting.rules)
        won = scored(
            setting, hand, situation if setting.level == "hard" else replace(situation, streak=0)
        )
        win = won.score.win
        asks: list[Ask] = []
        # Where tai are worth nothing, or this hand pays nothing, the payment is no question.
        paid = setting.rules.per_tai and won.score.payment.total
        if setting.asks("tai") or not paid:
            slips = miscounts(setting, won.score, win.tai)
            if win.dealer:
                why = gettext("The dealer's tai belong to the payment, not to the hand.")
                slips.insert(0, (win.tai + dealer_tai(win.streak), why))
            label, possible = gettext("Tai, without the dealer's"), range(win.tai + 4)
            asks.append(ask_number(rng, "tai", label, win.tai, slips, possible, SELDOM_SMALLEST))
        if setting.asks("payment") and paid:
            asks.append(_ask_payment(rng, win, setting.rules))
        givens = [Given(gettext("Dealer"), stressed=True)] if win.dealer else []
        if win.streak:
            givens.append(Given(gettext("Dealer's streak"), str(win.streak)))
        if situation.flowers:
            givens.append(flowers_held(setting, situation.flowers))
        return about_win(setting, won, asks, givens)


_WAITS = Waits(
    Situation(),
    closed=pgettext_lazy("taiwan drill", "Closed wait"),
)
PART = DrillsPart(
    (TaiDrill(), _WAITS, Discards(Situation())),
    TaiwanHandTable,
    switches={"after_kong": _("On the replacement for a kong or a flower")},
)
