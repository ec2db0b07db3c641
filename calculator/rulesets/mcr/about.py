from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from calculator.pay.explainer import About, AboutPart, Source, Topic
from calculator.scoring.mcr.payments import Win, pay
from calculator.web.text import amounts


def about() -> About:
    discard, self_draw = pay(Win(8)), pay(Win(8, self_drawn=True))
    figures = {
        "shares": amounts(discard.payments),
        "total": discard.total,
        "share": discard.base,
        "self_total": self_draw.total,
        "wrong_total": 3 * discard.total,
    }
    return About(
        where=_("Mainland China; tournaments worldwide"),
        unit=pgettext("mcr", "points"),
        you_enter=_("The fan added up, and flowers"),
        on_discard=_("Discarder: points + flowers + 8. Others: 8."),
        on_self_draw=_("Each: points + flowers + 8."),
        how_it_pays=_(
            "Every loser pays 8 basic points. The discarder, or everyone on a self-draw, adds the "
            "hand's points and flowers. An 8-point hand collects {total} on a discard ({shares}) "
            "and {self_total} self-drawn."
        ).format(**figures),
        mistakes=(
            Topic(
                _(
                    "An MCR self-draw is three times the discarder's share, not three times the "
                    "total."
                ),
                _("At 8 points that is 3 × {share} = {self_total}, not {wrong_total}.").format(
                    **figures
                ),
            ),
            Topic(
                _("Flowers don't help reach 8."),
                _("Six points and two flowers is not a win. Flowers only add to the payment."),
            ),
            Topic(
                _("On an MCR discard the other two still pay 8."),
                _("At 8 points the three pay {shares}.").format(**figures),
            ),
        ),
        terms=(Topic(_("MCR basic points"), _("The 8 that each loser pays, whoever discarded.")),),
        sources=(
            Source(_("Chinese Mahjong Competition Rules (中国麻将竞赛规则), 1998")),
            Source(_("Mahjong International League, supplement to the MCR, 2025")),
        ),
    )


PART = AboutPart(about)
