from typing import ClassVar

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.hand import fields
from calculator.hand.forms import HandForm, ValuesTable, pattern_values
from calculator.hand.part import HandPart, Shortfall, Words
from calculator.rulesets.hong_kong import RULE_SET, names, pay
from calculator.rulesets.hong_kong.pay import HongKongTable, liability_field
from calculator.scoring.analysis import Score
from calculator.scoring.hong_kong.rules import Rules
from calculator.scoring.hong_kong.scorer import SCORER
from calculator.scoring.hong_kong.situation import Situation
from calculator.scoring.notation import PLANTS
from calculator.web.fields import Choice, Switch


@pattern_values(SCORER.patterns, names.PART)
class HongKongHandTable(HongKongTable, ValuesTable):
    with_flowers = Switch(_("Played with flowers"), style="wide")
    concealed_hand = Choice(
        _("A concealed hand scores"),
        [
            ("flowerless", _("Without flowers")),
            ("always", _("Always")),
            ("never", _("Never")),
        ],
        brief=_("concealed hand: {}"),
        style="wide",
    )
    seven_pairs = Switch(_("Seven pairs can win"), style="wide")


class HongKongHand(HandForm):
    start = Situation()
    under_keys = (("seat", "round"), ("win", "liability"))

    seat = fields.seat_field()
    round = fields.round_field()
    liability = liability_field(hint=_("one pays for all"))
    flower_win = Switch(_("Win on flowers"), hint=_("seven or eight, whatever the hand"))
    last_tile = fields.last_tile_field()
    after_kong = fields.after_kong_field()
    double_kong = Switch(_("After two kongs"), hint=_("made one after the other"))
    robbing_kong = fields.robbing_kong_field()
    first_turn = fields.first_turn_field()
    flowers = fields.Flowers(PLANTS, rule="with_flowers")


class HongKongHandPart(HandPart):
    rule_set = RULE_SET
    scorer = SCORER
    pay = pay.PART
    names = names.PART
    hand_form = HongKongHand
    table_form = HongKongHandTable
    value_fields = ("faan",)
    words = Words(
        pgettext_lazy("hk", "Ready"),
        pgettext_lazy("hk", "Not a win"),
        pgettext_lazy("hk", "Won on"),
        pgettext_lazy("hk", "Enter the winning tile last."),
        pgettext_lazy("hk", "Which tile won? Tap it."),
    )
    error_messages: ClassVar = {
        "too_few_flowers": _("A win on flowers needs seven or eight of them."),
        "robbing_kong_with_flower_win": _("A win on flowers is self-drawn, so it robs no kong."),
        "double_kong_on_discard": _("A replacement tile is self-drawn, never a discard."),
        "double_kong_without_kongs": _("This needs two kongs in the hand."),
    }

    def unit(self, count: int) -> str:
        return gettext("{faan} faan").format(faan=count)

    def limit(self, rules: Rules) -> int:
        return rules.cap

    def shortfall(self, score: Score, rules: Rules) -> Shortfall:
        faan = score.win.faan
        title = pgettext("hk", "{value}: {short} short").format(
            value=self.unit(faan), short=rules.minimum - faan
        )
        reason = gettext("This table needs {minimum} faan to win, and this hand has {faan}.")
        return Shortfall(title, reason.format(minimum=rules.minimum, faan=faan))


PART = HongKongHandPart()
