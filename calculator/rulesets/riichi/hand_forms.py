"""How a riichi hand was won, whether it is given by its tiles or by its yaku."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculator.hand import fields
from calculator.hand.forms import HandForm, NamedForm, SituationForm
from calculator.rulesets.riichi import RULE_SET
from calculator.rulesets.riichi.pay_form import honba_field, sticks_field
from calculator.scoring.riichi.least_fu import least_fu
from calculator.scoring.riichi.payments import FU_STEPS
from calculator.scoring.riichi.situation import Situation
from calculator.web.fields import Choice, Number, Rungs, Switch, Values
from calculator.web.forms import Query, win_field
from calculator.web.text import Text


def _with_local_yaku(values: Values) -> bool:
    return bool(values["local_yaku"])


def _ura_count(values: Values) -> bool:
    declared = values["riichi"] or values["double_riichi"]
    return bool(declared and values["hand"].closed and values["ippatsu_ura"])


class RiichiWay(SituationForm[Situation]):
    start = Situation()

    win = win_field(rule_set=RULE_SET)
    seat = Choice(
        pgettext_lazy("riichi", "Seat (east deals)"),
        fields.WINDS,
        absent=lambda values: ["north"] if values["players"] == 3 else [],
    )
    honba = honba_field()
    sticks = sticks_field()


class _OptionalFu(Rungs):
    """− stops at 30, since 20 and 25 come only with the yaku that set them."""

    def __init__(self, label: Text, message: Text, **options: Any) -> None:
        super().__init__(label, FU_STEPS, message, **options)
        self.ladder = " ".join(str(fu) for fu in FU_STEPS if fu >= 30)

    def clean(self, value: str) -> int | None:
        return super().clean(value) if value.strip() else None


class RiichiNamed(RiichiWay, NamedForm[Situation]):
    rows = (("seat", "fu"), ("win", "open"))
    with_patterns = ("open", "fu")

    open = Switch(_("Open hand"), hint=_("a set was claimed"))
    fu = _OptionalFu(
        _("Fu"),
        _("Fu is 20, 25, or 30 to 170 in tens. Round your count up."),
        hint=_("empty: the fewest"),
        shown=lambda values: dict(values["patterns"]).keys().isdisjoint(("pinfu", "chiitoitsu")),
    )

    def __init__(self, query: Query) -> None:
        """An empty `fu` follows the yaku: a closed ron without pinfu never has the default 30."""
        super().__init__(query)
        values, self.least_fu = self.values, self.start.fu
        if values["patterns"] and "fu" not in self.hidden_names():
            yaku = dict(values["patterns"])
            self.least_fu = least_fu(yaku, not values["open"], values["win"] == "self")
        if "fu" in query and not query["fu"].strip():
            self.fields["fu"], values["fu"] = self.parameters()["fu"], self.least_fu

    def placeholder(self, name: str) -> str:
        return str(self.least_fu) if name == "fu" else super().placeholder(name)

    def control_text(self, name: str) -> str:
        text = super().control_text(name)
        return "" if name == "fu" and text == str(self.least_fu) else text


class RiichiHand(RiichiWay, HandForm[Situation]):
    rows = (("seat", "round"), ("win", "riichi", "ippatsu"))

    round = Choice(pgettext_lazy("riichi", "Round"), fields.WINDS)
    riichi = Switch(pgettext_lazy("riichi", "Riichi"))
    double_riichi = Switch(pgettext_lazy("riichi", "Double riichi"))
    ippatsu = Switch(pgettext_lazy("riichi", "Ippatsu"), shown=lambda values: values["ippatsu_ura"])
    dora_count = Number(
        _("Number of dora"),
        0,
        40,
        hint=_("instead of indicators; red fives are added for you"),
        shown=lambda values: values["dora_count"] or not values["dora"],
        style="wide",
    )
    kita = Number(
        _("Norths set aside"), 0, 4, shown=lambda values: values["players"] == 3, style="wide"
    )
    last_tile = fields.last_tile_field()
    after_kong = Switch(pgettext_lazy("riichi", "After a kong"), hint=_("won on the replacement"))
    robbing_kong = fields.robbing_kong_field()
    first_turn = fields.first_turn_field()
    tsubame_gaeshi = Switch(
        _("Tsubame gaeshi"), hint=_("won on a riichi discard"), shown=_with_local_yaku, style="wide"
    )
    kanburi = Switch(
        _("Kanburi"),
        hint=_("won on the discard after a kong"),
        shown=_with_local_yaku,
        style="wide",
    )
    dora = fields.Indicators(
        _("Dora indicators"),
        _("Dora indicator"),
        shown=lambda values: values["dora"] or not values["dora_count"],
        style="wide",
    )
    ura = fields.Indicators(
        _("Ura dora indicators"), _("Ura indicator"), shown=_ura_count, style="wide"
    )
