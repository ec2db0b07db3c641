"""Two riichi drills: a hand's fu, han and payment, and the point table."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

from django.urls import reverse
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.drills.asks import Ask, NumberAsk
from calculator.drills.choices import SELDOM_SMALLEST, ask_number, ask_payment, self_draw_payers
from calculator.drills.part import Drill, Given, Question, Setting, Solution
from calculator.drills.wins import (
    EASY,
    HARD,
    RARE,
    Won,
    about_win,
    miscounts,
    names_in_order,
    scored,
    won_by,
)
from calculator.hand.pictures import render_tiles
from calculator.pay.part import pay_parts
from calculator.rulesets.riichi import drills_mistakes as mistakes
from calculator.rulesets.riichi.words import called
from calculator.scoring.payment import Payment
from calculator.scoring.riichi.generate import AIMS, lifelike_win, win_with
from calculator.scoring.riichi.patterns import BONUS_IDS, YAKUMAN
from calculator.scoring.riichi.payments import FU_STEPS, MANGAN, Win, is_possible, pay
from calculator.scoring.riichi.rules import Rules
from calculator.web.pages import with_query
from calculator.web.text import Text, amount

_FU_PLACES = (2, 4, 1, 5)  # 30 fu, the usual answer, has only two below it
# Each is in fewer than one win in fifty. The first few can stay below mangan.
RARE_BELOW_LIMIT = ("sanankou", "sankantsu", "sanshoku_doukou", "junchan", "chanta", "toitoi")
RARE_YAKU = (*RARE_BELOW_LIMIT, "ryanpeikou", "shousangen", "honroutou", "chinitsu")
RARE_LEVEL = RARE._replace(under=_("unusual yaku"))


def rare_aim(rng: Random) -> str:
    yakuman = [pattern.id for pattern in YAKUMAN if pattern.id in AIMS]
    return rng.choice(yakuman if rng.random() < 0.15 else RARE_YAKU)


def _said(payment: Payment) -> str:
    most, next_most = payment.payments[:2]
    return called(payment, most == next_most) if next_most else amount(most)


def _ask_payment(rng: Random, win: Win, rules: Rules, kind: str = "payment") -> NumberAsk:
    payers = self_draw_payers(win.dealer) if win.self_drawn else [gettext("The discarder pays")]
    slips, spare = mistakes.payment_mistakes(win, rules), mistakes.other_payments(win, rules)
    return ask_payment(rng, pay(win, rules), payers, slips, spare, _said, kind, (4, 4, 4, 6))


def _seat(win: Win) -> Given:
    return Given(gettext("Dealer") if win.dealer else gettext("Non-dealer"), stressed=True)


def _honba(win: Win) -> list[Given]:
    return [Given(gettext("Honba"), str(win.honba))] if win.honba else []


def _countable(won: Won) -> list[str]:
    """A limit hand's fu change nothing, and nor do a yakuman's han."""
    if won.score.win.yakuman:
        return ["payment"]
    return ["fu", "han", "payment"] if won.score.payment.base < MANGAN else ["han", "payment"]


class ScoreDrill(Drill):
    id = "score"
    name = pgettext_lazy("drill", "Score a hand")
    task = _("The tiles and the yaku are given. Answer the fu, the han and the payment.")
    levels = (EASY, HARD._replace(under=_("typed; dora, honba")), RARE_LEVEL)
    offers_kinds = True

    def kinds(self) -> Mapping[str, Text]:
        return {"fu": gettext("Fu"), "han": gettext("Han"), "payment": gettext("Payment")}

    def _generate(self, rng: Random, setting: Setting) -> Won:
        hard = setting.level == "hard"
        rules = setting.rules if hard else replace(setting.rules, red_fives=False)
        if setting.level == "rare":
            aim = rng.choice(RARE_BELOW_LIMIT) if setting.only == ("fu",) else rare_aim(rng)
            hand, situation = win_with(rng, rules, aim)
        else:
            hand, situation = lifelike_win(rng, rules)
        if not hard:
            return scored(setting, hand, replace(situation, dora=(), ura=(), honba=0, sticks=0))
        honba = rng.choice((0, 0, 0, 1, 1, 2, 3)) if setting.asks("payment") else 0
        return scored(setting, hand, replace(situation, honba=honba, sticks=0))

    def question(self, rng: Random, setting: Setting) -> Question:
        asked: list[str] = []
        while not asked:
            won = self._generate(rng, setting)
            # Without dora nearly half of all hands have 1 han, and it would pay to guess that.
            if setting.level == "easy" and won.score.win.han == 1 and rng.random() < 0.55:
                continue
            asked = [kind for kind in _countable(won) if setting.asks(kind)]
        win, labels = won.score.win, self.kinds()
        asks: list[Ask] = []
        if "fu" in asked:
            slips = mistakes.fu_mistakes(won)
            asks.append(ask_number(rng, "fu", labels["fu"], win.fu, slips, FU_STEPS, _FU_PLACES))
        if "han" in asked:
            miscounted = [
                *mistakes.han_mistakes(won, setting.rules),
                *miscounts(setting, won.score, win.han),
            ]
            # With no fu asked beside it, the hand is plainly worth more than 2 han.
            least = 3 if setting.asks("fu") and "fu" not in asked and win.han > 2 else 1
            possible = range(least, win.han + 4)
            places = SELDOM_SMALLEST if setting.level == "easy" else (3, 1, 2, 5)
            asks.append(
                ask_number(rng, "han", labels["han"], win.han, miscounted, possible, places)
            )
        if "payment" in asked:
            asks.append(_ask_payment(rng, win, setting.rules))
        return about_win(setting, won, asks, self._givens(setting, won), with_switches=False)

    def _givens(self, setting: Setting, won: Won) -> list[Given]:
        names, situation = names_in_order(setting.rule_set), won.situation
        win = won.score.win
        givens = [_seat(win), *_honba(win)] if win.dealer else _honba(win)
        for label, tiles in (
            (gettext("Dora indicator"), situation.dora),
            (gettext("Ura indicator"), situation.ura),
        ):
            if tiles:
                givens.append(Given(label, render_tiles(tiles)))
        if situation.kita:
            givens.append(Given(names["kita"], str(situation.kita)))
        yaku = [str(names[item.id]) for item in won.score.items if item.id not in BONUS_IDS]
        return [*givens, Given(gettext("Yaku"), " · ".join(yaku))]


_TABLE_KINDS = {
    "discard": _("Non-dealer, on a discard"),
    "self": _("Non-dealer, self-drawn"),
    "dealer_discard": _("Dealer, on a discard"),
    "dealer_self": _("Dealer, self-drawn"),
}


def _kind_of(win: Win) -> str:
    way = "self" if win.self_drawn else "discard"
    return f"dealer_{way}" if win.dealer else way


@cache
def _cells(level: str) -> list[Win]:
    """The rows that come up most are in twice."""
    if level == "rare":
        values = [*product((1, 2), range(60, 111, 10)), (3, 60), (3, 70)]
        values += [(han, 30) for han in range(10, 14)]
    else:
        values = [*product((1, 2, 3, 4), (20, 25, 30, 30, 40, 40)), *product((1, 2, 3), [50])]
        values += [(han, 30) for han in range(5, 9)]
    return [
        Win(han, fu, self_drawn=self_drawn, dealer=dealer)
        for (han, fu), self_drawn, dealer in product(values, (False, True), (False, True))
        if is_possible(han, fu, self_drawn)
    ]


class PointTable(Drill):
    id = "table"
    name = pgettext_lazy("drill", "The point table")
    task = _("The han, the fu, the seat and the win are given. Answer the payment.")
    levels = (
        EASY,
        HARD._replace(under=_("typed; honba")),
        RARE._replace(under=_("60 fu and up")),
    )

    def kinds(self) -> Mapping[str, Text]:
        return _TABLE_KINDS

    def question(self, rng: Random, setting: Setting) -> Question:
        # Seeds in a row go through one shuffled deck, so that a round seldom repeats itself.
        cells = [win for win in _cells(setting.level) if setting.asks(_kind_of(win))]
        deck, place = divmod(setting.seed, len(cells))
        win, rules = Random(deck).sample(cells, len(cells))[place], setting.rules
        if setting.level == "hard":
            win = replace(win, honba=rng.choice((0, 0, 1, 2, 3)))
        part = pay_parts()[setting.rule_set]

        def solve() -> Solution:
            query = {
                "rules": setting.rule_set,
                "han": str(win.han),
                "fu": str(win.fu),
                "win": "self" if win.self_drawn else "discard",
                "dealer": str(int(win.dealer)),
                "honba": str(win.honba),
            }
            url = with_query(reverse("pay"), {**query, **setting.table})
            context = {"cards": part.cards(win, rules, pay(win, rules))}
            return Solution("drills/solutions.html#payment", context, gettext("Open in Pay"), url)

        return Question(
            [_ask_payment(rng, win, rules, _kind_of(win))],
            solve,
            [won_by(win.self_drawn, setting.rule_set), _seat(win), *_honba(win)],
            headline=part.value(replace(win, dealer=False)),
        )
