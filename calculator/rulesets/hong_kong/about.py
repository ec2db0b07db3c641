from django.utils.translation import gettext as _

from calculator.pay.explainer import About, AboutPart, Source, Topic
from calculator.scoring.hong_kong.payments import Win, pay
from calculator.scoring.hong_kong.rules import Rules
from calculator.web.text import amount, amounts


def _total(faan: int, rules: Rules) -> str:
    return amount(pay(Win(faan), rules).total)


def about() -> About:
    half, full = Rules(), Rules(table="full")
    return About(
        where=_("Hong Kong, Guangdong"),
        unit=_("faan (番)"),
        you_enter=_("The faan added up"),
        on_discard=_("The discarder pays all, or half."),
        on_self_draw=_("Each pays half, or in full."),
        how_it_pays=_(
            "Cap the faan, look them up in the half or full table, and multiply by the value of a "
            "point. Three faan are worth {total}. The discarder pays it all, or shares it "
            "{shared} where the table plays that way. A self-draw pays {self_draw}, unless one "
            "liable player pays for all three."
        ).format(
            total=_total(3, half),
            shared=amounts(pay(Win(3), Rules(discard_pays="half")).payments),
            self_draw=amounts(pay(Win(3, self_drawn=True), half).payments),
        ),
        mistakes=(
            Topic(
                _("Hong Kong's faan (番) is not riichi's han (翻)."),
                _(
                    "They count different patterns and use different tables. Neither converts to "
                    "the other."
                ),
            ),
        ),
        questions=(
            Topic(
                _("Half table or full table?"),
                _(
                    "They agree up to 4 faan. After that the full table doubles with every faan "
                    "and the half table with every second one, so 8 faan are worth {half} on the "
                    "half table and {full} on the full."
                ).format(half=_total(8, half), full=_total(8, full)),
            ),
            Topic(
                _("What does the cap change?"),
                _(
                    "Only hands above it, and limit hands, which are worth the cap. On the half "
                    "table 13 faan are worth {low} under a cap of 8, {middle} under 10 and {high} "
                    "under 13."
                ).format(
                    low=_total(13, Rules(cap=8)),
                    middle=_total(13, half),
                    high=_total(13, Rules(cap=13)),
                ),
            ),
        ),
        terms=(
            Topic(
                _("Liability"),
                _(
                    "Whoever fed the fourth claimed set or the third dragon triplet pays the whole "
                    "of a self-draw. So does the maker of a robbed kong."
                ),
            ),
        ),
        sources=(
            Source(_("Hong Kong Mahjong Association, rules"), "https://hkmahjong.org/rules"),
            Source(
                _("Wikipedia, “Hong Kong mahjong scoring rules”"),
                "https://en.wikipedia.org/wiki/Hong_Kong_mahjong_scoring_rules",
            ),
        ),
    )


PART = AboutPart(about)
