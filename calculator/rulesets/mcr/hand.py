from typing import ClassVar

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from calculator.hand import fields
from calculator.hand.forms import HandForm, NamedForm, SituationForm
from calculator.hand.part import HandPart, Shortfall
from calculator.rulesets.mcr import RULE_SET, names, pay
from calculator.rulesets.mcr.names import PRINCIPLES
from calculator.rulesets.mcr.pay import McrTable
from calculator.scoring.analysis import Score
from calculator.scoring.mcr.naming import NAMING
from calculator.scoring.mcr.payments import MINIMUM, Win
from calculator.scoring.mcr.rules import Rules
from calculator.scoring.mcr.scorer import SCORER
from calculator.scoring.mcr.situation import Situation
from calculator.web.fields import Number, Switch
from calculator.web.forms import win_field


class McrWay(SituationForm[Situation]):
    start = Situation()

    win = win_field(rule_set=RULE_SET)


class McrNamed(McrWay, NamedForm[Situation]):
    rows = (("win",),)


class McrHand(McrWay, HandForm[Situation]):
    beside_hand = ("flowers",)
    rows = (("seat", "round"), ("win", "fourth_tile"))

    seat = fields.seat_field()
    round = fields.round_field()
    flowers = Number(_("Flowers"), 0, 8)
    fourth_tile = Switch(_("Fourth tile"), hint=_("other three in view"))
    last_tile = fields.last_tile_field()
    after_kong = fields.after_kong_field()
    robbing_kong = fields.robbing_kong_field()


class McrHandPart(HandPart[Situation, Rules]):
    rule_set = RULE_SET
    scorer = SCORER
    naming = NAMING
    pay = pay.PART
    names = names.PART
    principles = PRINCIPLES
    hand_form = McrHand
    named_form = McrNamed
    table_form = McrTable
    common_patterns = (
        "mixed_shifted_chows",
        "mixed_triple_chow",
        "mixed_straight",
        "pure_straight",
        "all_types",
        "half_flush",
        "all_pungs",
        "full_flush",
        "seven_pairs",
        "all_chows",
        "all_simples",
        "concealed_hand",
        "fully_concealed_hand",
        "dragon_pung",
        "pung_of_terminals_or_honors",
        "mixed_double_chow",
        "single_wait",
        "flower_tiles",
    )
    value_fields = ("points", "flowers")
    leads_with_value = True
    error_messages: ClassVar = {
        "fourth_tile_held": _("The hand conceals another {tile}, so three cannot be in view.")
    }

    def unit(self, count: int) -> str:
        return ngettext("{count} point", "{count} points", count).format(count=count)

    def shortfall(self, score: Score[Win, None], rules: Rules) -> Shortfall:
        points = score.win.points
        title = gettext("{value}: {short} short").format(
            value=self.unit(points), short=MINIMUM - points
        )
        reason = gettext(
            "A win needs {minimum} points without flowers, and this hand has {points}."
        )
        return Shortfall(title, reason.format(minimum=MINIMUM, points=points))


PART = McrHandPart()
