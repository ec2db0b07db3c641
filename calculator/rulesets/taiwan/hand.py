from typing import ClassVar

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.hand import fields
from calculator.hand.forms import HandForm, NamedForm, SituationForm, ValuesTable, pattern_values
from calculator.hand.part import HandPart, Words
from calculator.rulesets.taiwan import RULE_SET, names, pay
from calculator.rulesets.taiwan.pay import TaiwanTable, streak_field
from calculator.scoring.taiwan.naming import NAMING
from calculator.scoring.taiwan.rules import Rules
from calculator.scoring.taiwan.scorer import PLANTS, SCORER
from calculator.scoring.taiwan.situation import Situation
from calculator.web.fields import Choice, Number, Switch, Values
from calculator.web.forms import if_discarded, win_field


# "extra" is whatever the players enter, so it has no value to change.
@pattern_values([each for each in SCORER.patterns if each.id != "extra"], names.PART)
class TaiwanHandTable(TaiwanTable, ValuesTable[Rules]):
    always_summed_up = (*TaiwanTable.always_summed_up, "any_flower", "any_wind")

    any_flower = Switch(
        _("Flowers that score"), (_("Own flowers"), _("Every flower")), style="wide"
    )
    any_wind = Switch(_("Winds that score"), (_("Own winds"), _("Every wind")), style="wide")


def _dealer_takes_part(values: Values) -> bool:
    everyone_pays = values["win"] == "self" or values["flower_win"]
    return bool(everyone_pays or values["seat"] == "east" or values["dealer_discarded"])


class TaiwanWay(SituationForm[Situation]):
    start = Situation()

    win = win_field(pgettext_lazy("taiwan", "Won by"), RULE_SET)
    seat = fields.seat_field()
    dealer_discarded = Switch(
        _("The dealer discarded"), shown=lambda values: if_discarded(values) or values["flower_win"]
    )
    streak = streak_field(shown=_dealer_takes_part, style="wide")
    flower_win = Switch(
        pgettext_lazy("taiwan", "Win on flowers"),
        hint=_("all eight, or seven that rob the eighth"),
        style="wide",
    )


class TaiwanNamed(TaiwanWay, NamedForm[Situation]):
    rows = (("seat", "streak"), ("win", "dealer_discarded"))


class TaiwanHand(TaiwanWay, HandForm[Situation]):
    rows = (("seat", "round"), ("win", "dealer_discarded"))

    round = fields.round_field()
    last_tile = fields.last_tile_field()
    after_kong = fields.after_kong_field(hint=_("or a flower's replacement"))
    robbing_kong = fields.robbing_kong_field()
    first_turn = fields.first_turn_field()
    early_ready = Choice(
        _("Declared ready early"),
        [
            ("none", pgettext_lazy("early ready", "No")),
            ("heavenly", pgettext_lazy("early ready", "Heavenly"), _("dealer's first discard")),
            ("earthly", pgettext_lazy("early ready", "Earthly"), _("own first discard")),
            ("migi", pgettext_lazy("early ready", "Migi"), _("first eight discards")),
        ],
        brief=_("early ready: {}"),
        style="wide",
    )
    own_wind = fields.OptionalChoice(
        _("Own wind"),
        [(None, _("As seat")), *fields.WINDS],
        hint=_("counted from the wall's break"),
        brief=_("own wind: {}"),
        style="wide",
    )
    extra_tai = Number(_("Extra tai"), 0, 99, hint=_("for house patterns"), style="wide")
    flowers = fields.Flowers(PLANTS)


class TaiwanHandPart(HandPart[Situation, Rules]):
    rule_set = RULE_SET
    scorer = SCORER
    naming = NAMING
    pay = pay.PART
    names = names.PART
    hand_form = TaiwanHand
    named_form = TaiwanNamed
    table_form = TaiwanHandTable
    common_patterns = (
        "concealed",
        "dragon",
        "seat_wind",
        "round_wind",
        "any_wind",
        "seat_flower",
        "any_flower",
        "single_wait",
        "all_runs",
        "all_triplets",
        "half_flush",
        "three_concealed_triplets",
        "full_flush",
        "after_kong",
    )
    value_fields = ("tai",)
    plants = PLANTS
    example = "123567m456p55z[789s](1111z)"
    words = Words(
        not_won=pgettext_lazy("taiwan", "Not a win"),
        name_the_patterns=pgettext_lazy("taiwan", "Name the patterns"),
        won_on=pgettext_lazy("taiwan", "Won on"),
        winning_tile_last=pgettext_lazy("taiwan", "Enter the winning tile last."),
        which_tile_won=pgettext_lazy("taiwan", "Which tile won?"),
    )
    error_messages: ClassVar = {
        "too_few_flowers": pgettext_lazy(
            "taiwan", "A win on flowers needs seven or eight of them."
        ),
        "early_ready_open": _("An early ready is declared before any claim."),
        "early_ready_with_first_turn": _("A win on the first turn comes before any early ready."),
        "heavenly_ready_not_dealer": _("Only the dealer can declare a heavenly ready."),
        "earthly_ready_dealer": _("The dealer's first discard makes a heavenly ready instead."),
    }

    def unit(self, count: int) -> str:
        return gettext("{tai} tai").format(tai=count)


PART = TaiwanHandPart()
