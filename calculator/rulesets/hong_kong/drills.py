"""Hong Kong's drills: the faan and the payments."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.drills.asks import Ask, NumberAsk
from calculator.drills.choices import ask_number, ask_payment
from calculator.drills.discards import DiscardsWithMinimum
from calculator.drills.part import Drill, DrillsPart, Given, Question, Setting
from calculator.drills.waits import Waits
from calculator.drills.wins import EASY, HARD, Won, about_win, flowers_held, miscounts, scored
from calculator.rulesets.hong_kong.hand import HongKongHandTable
from calculator.scoring.hong_kong.generate import lifelike_win
from calculator.scoring.hong_kong.payments import Win, pay
from calculator.scoring.hong_kong.rules import Rules
from calculator.scoring.hong_kong.situation import Situation
from calculator.scoring.payment import Payment
from calculator.web.text import Text

_MOST_TRIES = 200  # to reach the table's minimum; one of 13 faan may never be reached


class DrillTable(HongKongHandTable):
    always_summed_up = (*HongKongHandTable.always_summed_up, "concealed_hand")


def _payment_mistakes(win: Win, rules: Rules) -> Iterator[tuple[Payment, str]]:
    if rules.table == "half":
        why = gettext("On the half table, past 4 faan only every second faan doubles.")
    else:
        why = gettext("On the full table every faan doubles.")
    yield pay(win, replace(rules, table="full" if rules.table == "half" else "half")), why
    yield pay(win, replace(rules, cap=win.faan)), gettext("No hand pays more than the cap.")
    if win.self_drawn and rules.self_pays == "half":
        why = gettext("At this table each player pays half on a self-draw.")
        yield pay(win, replace(rules, self_pays="full")), why
    for faan in (max(win.faan - 1, 0), win.faan + 1):
        why = gettext("That is {faan} faan.").format(faan=faan)
        yield pay(replace(win, faan=faan), rules), why


def _ask_payment(rng: Random, win: Win, rules: Rules) -> NumberAsk:
    payers = [gettext("Each pays") if win.self_drawn else pgettext("hk", "The discarder pays")]
    if not win.self_drawn and rules.discard_pays == "half":
        payers.insert(0, gettext("Each other player pays"))
    paid_for = min(win.faan, rules.cap)
    uncapped = replace(rules, cap=paid_for + 3)
    near = range(max(paid_for - 3, 0), paid_for + 4)
    spare = [pay(replace(win, faan=faan), uncapped) for faan in near]
    return ask_payment(rng, pay(win, rules), payers, _payment_mistakes(win, rules), spare)


class FaanDrill(Drill):
    id = "score"
    name = pgettext_lazy("hk drill", "Count a hand")
    task = _("Count the faan, before the cap, and say what is paid.")
    levels = (EASY, HARD._replace(under=_("typed; flowers")))
    offers_kinds = True

    def kinds(self) -> Mapping[str, Text]:
        return {"faan": gettext("Faan"), "payment": gettext("Payment")}

    def _generate(self, rng: Random, setting: Setting) -> Won:
        with_flowers, tries = setting.level == "hard" or setting.rules.with_flowers, 0
        while True:
            hand, situation = lifelike_win(rng, setting.rules)
            if (situation.flowers is not None) == with_flowers:
                won, tries = scored(setting, hand, situation), tries + 1
                if won.score.state == "win" or tries == _MOST_TRIES:
                    return won

    def question(self, rng: Random, setting: Setting) -> Question:
        won = self._generate(rng, setting)
        win, paid = won.score.win, won.score.state == "win"
        asks: list[Ask] = []
        if setting.asks("faan") or not paid:
            slips, possible = miscounts(setting, won.score, win.faan), range(win.faan + 4)
            label = gettext("Faan, before the cap")
            asks.append(ask_number(rng, "faan", label, win.faan, slips, possible))
        if setting.asks("payment") and paid:
            asks.append(_ask_payment(rng, win, setting.rules))
        flowers = won.situation.flowers
        more = Given(gettext("Played without flowers"))
        return about_win(
            setting, won, asks, [more if flowers is None else flowers_held(setting, flowers)]
        )


_WAITS = Waits(
    Situation(),
    closed=pgettext_lazy("hk drill", "Closed wait"),
    edge=pgettext_lazy("hk drill", "Edge wait"),
)
PART = DrillsPart((FaanDrill(), _WAITS, DiscardsWithMinimum(Situation(), lifelike_win)), DrillTable)
