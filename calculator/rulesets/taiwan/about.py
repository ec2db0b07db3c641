from django.utils.translation import gettext as _

from calculator.pay.explainer import About, AboutPart, Source, Topic
from calculator.scoring.taiwan.payments import Win, pay
from calculator.scoring.taiwan.rules import Rules
from calculator.web.text import amount, amounts


def about() -> About:
    rules = Rules()
    return About(
        where=_("Taiwan"),
        unit=_("tai (台)"),
        you_enter=_("The tai, without the dealer's"),
        on_discard=_("Discarder alone: base + tai."),
        on_self_draw=_("Each: base + tai. The dealer's tai on top."),
        how_it_pays=_(
            "A payment is the base plus so much for each tai: at {base} and {per_tai}, 3 tai are "
            "{total}. The dealer's tai, 1 plus 2 for each repeat, go only on payments to or from "
            "the dealer. So when a non-dealer self-draws 3 tai during the dealer's first repeat, "
            "the three pay {self_draw}."
        ).format(
            base=amount(rules.base),
            per_tai=amount(rules.per_tai),
            total=amount(pay(Win(3), rules).total),
            self_draw=amounts(pay(Win(3, self_drawn=True, streak=1), rules).payments),
        ),
        terms=(
            Topic(_("Dealer's streak"), _("How many times in a row the dealer has kept the deal.")),
        ),
        sources=(
            Source(
                _("Taiwan's mahjong association, tai table of 2009"),
                "http://atawmj.org.tw/memu015.htm",
            ),
            Source(_("SML quick reference, 2026")),
        ),
    )


PART = AboutPart(about)
