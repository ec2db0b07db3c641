from typing import ClassVar, TypedDict

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.hand import fields
from calculator.hand.answer_types import OptionalCount
from calculator.hand.forms import HandForm, NamedForm, SituationForm, ValuesTable, pattern_values
from calculator.hand.part import HandPart, Keypad, Shortfall, Words
from calculator.rulesets.sichuan import RULE_SET, names, pay
from calculator.rulesets.sichuan.pay import SichuanTable, check_payers, payers_field
from calculator.scoring.analysis import OneShort
from calculator.scoring.sichuan.naming import NAMING
from calculator.scoring.sichuan.payments import fan_with_bonus, multiplier
from calculator.scoring.sichuan.rules import Rules
from calculator.scoring.sichuan.scorer import SCORER, SichuanScore, ready_fan
from calculator.scoring.sichuan.situation import Situation
from calculator.scoring.tiles import HONOUR, MAN, PIN
from calculator.web.fields import MORE_RULES, Choice, Switch, Values
from calculator.web.forms import QueryForm, win_field


@pattern_values(SCORER.patterns, names.PART)
class SichuanHandTable(SichuanTable, ValuesTable[Rules]):
    suits = Choice(
        _("Suits in play"),
        [(3, _("All three suits")), (2, _("Two suits"), _("no characters"))],
        style="wide",
        fold=MORE_RULES,
    )


def _first_turn_scores(values: Values) -> bool:
    return bool(values["value_heavenly_win"] or values["value_earthly_win"])


class SichuanWay(SituationForm[Situation]):
    start = Situation()

    win = win_field(pgettext_lazy("sichuan", "Won by"), RULE_SET)
    payers = payers_field()


class SichuanNamed(SichuanWay, NamedForm[Situation]):
    rows = (("win", "payers"),)


class SichuanHand(SichuanWay, HandForm[Situation]):
    beside_hand = ("missing_suit",)
    rows = (("win", "payers"), ("last_tile", "after_kong"))
    unread_when_hidden = frozenset({"first_turn", "seat", "missing_suit"})

    missing_suit = fields.OptionalChoice(
        _("Suit given up"),
        [
            (None, pgettext_lazy("suit", "Any")),
            ("m", pgettext_lazy("suit", "Char.")),
            ("p", pgettext_lazy("suit", "Dots")),
            ("s", pgettext_lazy("suit", "Bam.")),
        ],
        shown=lambda values: values["suits"] == 3,
    )
    after_kong = Switch(pgettext_lazy("sichuan", "After a kong"), hint=_("drawn or discarded"))
    last_tile = fields.last_tile_field(hint=_("drawn or discarded"))
    robbing_kong = fields.robbing_kong_field(style="wide")
    first_turn = fields.first_turn_field(shown=_first_turn_scores, style="wide")
    seat = fields.seat_field(shown=_first_turn_scores, brief=_("seat: {}"), style="wide")


class SichuanReady(TypedDict):
    ready_fan: OptionalCount


class SichuanHandPart(HandPart[Situation, Rules]):
    rule_set = RULE_SET
    scorer = SCORER
    naming = NAMING
    pay = pay.PART
    names = names.PART
    hand_form = SichuanHand
    named_form = SichuanNamed
    table_form = SichuanHandTable
    common_patterns = (
        "full_flush",
        "all_triplets",
        "seven_pairs",
        "root",
        "kong",
        "golden_wait",
        "after_kong",
        "kong_discard",
        "robbing_kong",
        "last_tile",
    )
    value_fields = ("fan",)
    example = "123m45699p[777m](1111p)"
    words = Words(
        ready=pgettext_lazy("sichuan", "Ready"),
        not_won=pgettext_lazy("sichuan", "Not a win"),
        cannot_win=pgettext_lazy("sichuan", "cannot win"),
        would_win=pgettext_lazy("sichuan", "Would win:"),
        won_on=pgettext_lazy("sichuan", "Won on"),
        winning_tile_last=pgettext_lazy("sichuan", "Enter the winning tile last."),
        which_tile_won=pgettext_lazy("sichuan", "Which tile won?"),
    )
    ready_json_types = (SichuanReady,)
    error_messages: ClassVar = {
        "no_honours": _("Sichuan mahjong has no winds or dragons."),
        "no_characters": _("This table plays without characters."),
        "no_claimed_runs": _("Sichuan mahjong does not allow claiming a run."),
        "declared_three_suits": _("Declared sets cannot cover all three suits."),
        "declared_missing_suit": _("The hand has a declared set in the suit that it gave up."),
    }

    def unit(self, count: int) -> str:
        return gettext("{fan} fan").format(fan=count)

    def value(self, score: SichuanScore, rules: Rules) -> str:
        """Apps count a plain win as 0 or as 1, so the multiplier stands beside the fan."""
        fan = fan_with_bonus(score.win, rules)
        bonus = f" + {self.unit(1)}" if fan > score.win.fan else ""
        return f"{self.unit(score.win.fan)}{bonus} · ×{multiplier(fan, rules)}"

    def shortfall(self, score: SichuanScore, rules: Rules) -> Shortfall:
        if score.detail == "three_suits":
            reason = gettext("The shape is complete, but a win must lack one of the three suits.")
            return Shortfall(gettext("Three suits"), reason)
        reason = gettext("The shape is complete, but it still holds the suit that was given up.")
        return Shortfall(gettext("Holds the suit given up"), reason)

    def check(self, form: QueryForm[Situation], rules: Rules) -> None:
        check_payers(form, rules)

    def keypad(self, rules: Rules) -> Keypad:
        return Keypad(range(PIN if rules.suits == 2 else MAN, HONOUR), claimed_runs=False)

    def ready_note(self, ready: OneShort) -> str:
        note = gettext("If the wall runs out, each player who is not ready pays for {value}.")
        return note.format(value=self.unit(ready_fan(ready) or 0))

    def ready_json(self, ready: OneShort) -> SichuanReady:
        return {"ready_fan": ready_fan(ready)}


PART = SichuanHandPart()
