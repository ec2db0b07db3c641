from django.utils.translation import gettext as _

from calculator.pay.explainer import About, AboutPart, Source, Topic
from calculator.rulesets.riichi.words import called
from calculator.scoring.riichi.payments import Win, pay
from calculator.scoring.riichi.rules import Rules
from calculator.web.text import amount


def about() -> About:
    rules = Rules()
    small = pay(Win(1, 30, self_drawn=True), rules)
    return About(
        where=_("Japan; online; clubs worldwide"),
        unit=_("han (翻) and fu"),
        you_enter=_("Han, fu, and who deals"),
        on_discard=_("Discarder: 4 × base, or 6 × to the dealer."),
        on_self_draw=_("Each: 1 × base, or 2 × to or from the dealer."),
        how_it_pays=_(
            "The basic points are the fu doubled once for each han and twice more, up to the "
            "limits that begin at mangan. Each payer's multiple of them is rounded up to 100. A "
            "non-dealer's 3 han 30 fu has {base} basic points, and collects {total} on a discard "
            "or {self_draw} self-drawn. Honba and sticks come on top."
        ).format(
            base=amount(pay(Win(3, 30), rules).base),
            total=amount(pay(Win(3, 30), rules).total),
            self_draw=called(pay(Win(3, 30, self_drawn=True), rules), False),
        ),
        mistakes=(
            Topic(
                _("Each riichi payer is rounded separately."),
                _(
                    "1 han 30 fu is {total} on a discard, but {call} self-drawn, which makes "
                    "{self_total}."
                ).format(
                    total=amount(pay(Win(1, 30), rules).total),
                    call=called(small, False),
                    self_total=amount(small.total),
                ),
            ),
            Topic(
                _("Honba and sticks exist only in riichi."),
                _(
                    "Payers add the honba. The sticks are already on the table, so nobody pays "
                    "them again."
                ),
            ),
            Topic(
                _("Kiriage lifts only 4 han 30 fu and 3 han 60 fu."),
                _("They go from {before} to {after}. 3 han 50 fu stays at {unchanged}.").format(
                    before=amount(pay(Win(4, 30), rules).total),
                    after=amount(pay(Win(4, 30), Rules(kiriage=True)).total),
                    unchanged=amount(pay(Win(3, 50), Rules(kiriage=True)).total),
                ),
            ),
        ),
        terms=(
            Topic(
                _("Fu"), _("Small points for triplets, the pair, the wait and the way of winning.")
            ),
            Topic(
                _("Honba"), _("A counter that rises after each draw and each win by the dealer.")
            ),
            Topic(
                _("Riichi sticks"), _("Deposits for declaring riichi, which the next winner takes.")
            ),
        ),
        sources=(
            Source(
                _("European Mahjong Association, Riichi Competition Rules"),
                "http://mahjong-europe.org/",
            ),
            Source(
                _("Japanese Wikipedia on riichi scoring (麻雀の得点計算)"),
                "https://ja.wikipedia.org/wiki/麻雀の得点計算",
            ),
        ),
    )


PART = AboutPart(about)
