from django.utils.translation import gettext as _

from calculator.pay.explainer import About, AboutPart, Source, Topic
from calculator.scoring.sichuan.payments import Win, pay
from calculator.scoring.sichuan.rules import Rules
from calculator.web.text import amount, amounts


def about() -> About:
    rules = Rules()
    return About(
        where=_("Sichuan, Chongqing; online"),
        unit=_("fan (番)"),
        you_enter=_("The fan, without the self-draw"),
        on_discard=_("Discarder alone: the stake, doubled for each fan."),
        on_self_draw=_("Each player still in: the same, plus the bonus."),
        how_it_pays=_(
            "Each fan doubles the stake, up to the cap, and a plain win has 0 fan. Two fan cost "
            "the discarder {total}. Winners leave the hand and pay nothing more, so with two "
            "opponents left the same hand self-drawn pays {self_draw}. Kongs are paid at once, "
            "outside the cap."
        ).format(
            total=amount(pay(Win(2), rules).total),
            self_draw=amounts(pay(Win(2, self_drawn=True, payers=2), rules).payments),
        ),
        terms=(
            Topic(
                _("Blood battle"),
                _("The hand goes on after a win, and ends at the third win or the last tile."),
            ),
        ),
        sources=(Source(_("Mahjong International League, Sichuan competition rules, 2025")),),
    )


PART = AboutPart(about)
