"""Every riichi table rule, since a sheet plays the whole game."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculator.rulesets.riichi.hand import RiichiHandTable
from calculator.rulesets.riichi.result_table import EndingTable
from calculator.rulesets.riichi.table import PresetTable
from calculator.web.fields import MORE_RULES, Choice, Switch, numbers


class _Length(PresetTable):
    length = Choice(
        _("Length"), [("south", _("East and south")), ("east", _("East only"))], style="wide"
    )


class RiichiGameTable(RiichiHandTable, EndingTable, _Length):
    always_summed_up = (*EndingTable.always_summed_up, "length")

    abortive_draws = Switch(_("Abortive draws"))
    nagashi_mangan = Switch(_("Nagashi mangan"))
    multiple_ron = Choice(
        _("Most winners on one discard"),
        numbers(1, 2, 3),
        brief=_("up to {} winners"),
        style="wide",
    )
    honba_each = Switch(
        _("Honba for every winner"),
        hint=_("and each takes back their own stick"),
        shown=lambda values: values["multiple_ron"] > 1,
        style="wide",
    )
    pao = Choice(
        _("Pao covers"),
        [("whole", _("The whole hand")), ("part", _("Its own yakuman"))],
        brief=_("pao: {}"),
        style="wide",
    )
    pao_honba = Choice(
        _("Who pays the honba under pao"),
        [("liable", _("Liable player")), ("discarder", pgettext_lazy("riichi", "Discarder"))],
        brief=_("pao honba: {}"),
        style="wide",
    )
    sticks_to = Choice(
        _("Sticks with several winners"),
        [
            ("auto", _("As the honba")),
            ("first", _("All to the first")),
            ("own", _("Own stick back")),
            ("split", _("Shared equally")),
        ],
        brief=_("sticks: {}"),
        shown=lambda values: values["multiple_ron"] > 1,
        style="wide",
        fold=MORE_RULES,
    )
    riichi_needs_points = Switch(_("Riichi needs 1,000 points"), style="wide", fold=MORE_RULES)
    last_hands = Choice(
        _("When time is up"),
        [(1, _("Finish the hand")), (2, _("Finish it and play one more"))],
        brief=_("time up: {}"),
        style="wide",
        fold=MORE_RULES,
    )
