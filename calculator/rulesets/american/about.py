from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from calculator.pay.explainer import About, AboutPart, Source, Topic
from calculator.scoring.american.payments import Win, pay
from calculator.web.text import amounts


def about() -> About:
    return About(
        where=_("United States"),
        unit=pgettext("nmjl", "points"),
        you_enter=_("The value on your own card"),
        on_discard=_("Discarder: twice the value. Others: the value."),
        on_self_draw=_("Each: twice the value."),
        how_it_pays=_(
            "Read the value from your own card. A hand worth 25 pays {discard} on a discard and "
            "{self_draw} self-picked. A jokerless hand doubles it all, except in Singles and "
            "Pairs. The League publishes no scoring rules online, so these payments rest on third "
            "parties."
        ).format(
            discard=amounts(pay(Win(25)).payments),
            self_draw=amounts(pay(Win(25, self_drawn=True)).payments),
        ),
        terms=(
            Topic(
                _("Bettor"),
                _(
                    "A fifth player who secretly backs one of the four and shares that player's "
                    "result."
                ),
            ),
        ),
        sources=(
            Source(
                _("Tom Sloper's Mah-Jongg FAQs 17, 19 and 22, and his columns"),
                "https://sloperama.com/mahjongg/",
            ),
            Source("Mahj Life", "https://mahjlife.com/"),
        ),
    )


PART = AboutPart(about)
