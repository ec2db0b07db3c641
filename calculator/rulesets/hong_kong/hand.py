from typing import ClassVar

from django.utils.translation import gettext, npgettext_lazy, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.hand import fields
from calculator.hand.forms import HandForm, NamedForm, SituationForm, ValuesTable, pattern_values
from calculator.hand.part import HandPart, Shortfall, Words
from calculator.rulesets.hong_kong import RULE_SET, names, pay
from calculator.rulesets.hong_kong.pay import (
    HongKongTable,
    discard_liability_field,
    liability_field,
)
from calculator.scoring.analysis import Score
from calculator.scoring.hong_kong.naming import NAMING
from calculator.scoring.hong_kong.payments import Win
from calculator.scoring.hong_kong.rules import Rules
from calculator.scoring.hong_kong.scorer import SCORER
from calculator.scoring.hong_kong.situation import Situation
from calculator.scoring.notation import PLANTS
from calculator.web.fields import MORE_RULES, Choice, Switch
from calculator.web.forms import win_field


@pattern_values(SCORER.patterns, names.PART)
class HongKongHandTable(HongKongTable, ValuesTable[Rules]):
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
    flowers_count = Switch(
        _("Flowers and the minimum"),
        (_("Flowers don’t count to the minimum"), _("Flowers count to the minimum")),
        style="wide",
        fold=MORE_RULES,
    )


class HongKongWay(SituationForm[Situation]):
    start = Situation()

    win = win_field(pgettext_lazy("hk", "Won by"), RULE_SET)
    liability = liability_field(hint=_("one pays for all"))
    discard_liability = discard_liability_field()


class HongKongNamed(HongKongWay, NamedForm[Situation]):
    rows = (("win", "liability"),)


class HongKongHand(HongKongWay, HandForm[Situation]):
    rows = (("seat", "round"), ("win", "liability"))

    seat = fields.seat_field()
    round = fields.round_field()
    flower_win = Switch(_("Win on flowers"), hint=_("seven or eight, whatever the hand"))
    last_tile = fields.last_tile_field()
    after_kong = fields.after_kong_field()
    double_kong = Switch(_("After two kongs"), hint=_("made one after the other"))
    robbing_kong = fields.robbing_kong_field()
    first_turn = fields.first_turn_field()
    flowers = fields.Flowers(PLANTS, rule="with_flowers")


class HongKongHandPart(HandPart[Situation, Rules]):
    rule_set = RULE_SET
    scorer = SCORER
    naming = NAMING
    pay = pay.PART
    names = names.PART
    hand_form = HongKongHand
    named_form = HongKongNamed
    table_form = HongKongHandTable
    common_patterns = (
        "all_chows",
        "all_pungs",
        "half_flush",
        "full_flush",
        "dragon_pung",
        "seat_wind",
        "round_wind",
        "concealed_hand",
        "seat_flower",
        "no_flowers",
        "small_dragons",
        "mixed_terminals",
        "after_kong",
        "last_tile",
        "robbing_kong",
    )
    value_fields = ("faan",)
    words = Words(
        ready=pgettext_lazy("hk", "Ready"),
        useful_tiles=npgettext_lazy("hk", "{count} useful tile", "{count} useful tiles", "count"),
        waits=npgettext_lazy(
            "hk", "{kinds} wait, {count} left", "{kinds} waits, {count} left", "kinds"
        ),
        not_won=pgettext_lazy("hk", "Not a win"),
        cannot_win=pgettext_lazy("hk", "cannot win"),
        would_win=pgettext_lazy("hk", "Would win:"),
        chi=pgettext_lazy("hk", "Chi"),
        won_on=pgettext_lazy("hk", "Won on"),
        winning_tile_last=pgettext_lazy("hk", "Enter the winning tile last."),
        which_tile_won=pgettext_lazy("hk", "Which tile won?"),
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

    def shortfall(self, score: Score[Win, int], rules: Rules) -> Shortfall:
        faan = score.detail  # those that count towards the minimum
        title = pgettext("hk", "{value}: {short} short").format(
            value=self.unit(faan), short=rules.minimum - faan
        )
        reason = gettext("This table needs {minimum} faan to win, and this hand has {faan}.")
        if faan < score.win.faan:
            reason = gettext(
                "This table needs {minimum} faan without flowers, and this hand has {faan}."
            )
        return Shortfall(title, reason.format(minimum=rules.minimum, faan=faan))


PART = HongKongHandPart()
