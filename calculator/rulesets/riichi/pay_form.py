"""A riichi win as the table states it: han and fu, with a helper that counts the fu."""

from functools import partial

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.pay.cards import Breakdown
from calculator.pay.part import WinForm
from calculator.rulesets.riichi import RULE_SET
from calculator.rulesets.riichi.words import FU_REASONS, rounded_fu
from calculator.scoring.riichi.fu import Fu, described_fu, triplet_kinds
from calculator.scoring.riichi.payments import FU_STEPS, Win
from calculator.scoring.riichi.rules import Rules
from calculator.web.fields import Choice, Number, Option, Rungs, Switch, Values
from calculator.web.forms import Query, win_field
from calculator.web.schemas import Schema, either, one_of
from calculator.web.text import Text, tidy

SETS = ("set1", "set2", "set3", "set4")
_SET_OPTIONS = [
    Option("run", _("Run")),
    *(
        Option(f"{kind}_{tiles}", kind_name, tiles_name)
        for tiles, tiles_name in (("simple", "2–8"), ("terminal", _("1, 9, honour")))
        for kind, kind_name in (
            ("open_triplet", _("Open triplet")),
            ("closed_triplet", _("Closed triplet")),
            ("open_kong", _("Open kong")),
            ("closed_kong", _("Closed kong")),
        )
    ),
]

honba_field = partial(Number, _("Honba"), 0, 99)
sticks_field = partial(Number, _("Riichi sticks"), 0, 99)


def _by_han(values: Values) -> bool:
    return not values["yakuman"]


def _counting(values: Values) -> bool:
    return bool(_by_han(values) and values["count_fu"])


def _counting_sets(values: Values) -> bool:
    return _counting(values) and values["shape"] == "standard"


def _several_triplets_fit(values: Values) -> bool:
    return (
        _counting_sets(values)
        and (values["wait"], values["win"]) == ("two_pairs", "discard")
        and len(triplet_kinds([values[name] for name in SETS])) > 1
    )


def _set_field(label: Text) -> Choice:
    return Choice(label, _SET_OPTIONS, default="run", shown=_counting_sets, style="wide two-rows")


class _Fu(Rungs):
    def schema(self) -> Schema:
        return either(super().schema(), one_of(["count"]))  # which the form reads


class RiichiWin(WinForm[Win, Rules]):
    start = Win()

    han = Number(_("Han"), 1, 99, is_value=True, shown=_by_han)
    fu = _Fu(
        _("Fu"),
        FU_STEPS,
        _("Fu is 20, 25, or 30 to 170 in tens. Round your count up."),
        is_value=True,
        shown=lambda values: _by_han(values) and not values["count_fu"],
    )
    count_fu = Switch(_("Count the fu for me"), shown=_by_han, style="wide helper")
    shape = Choice(
        _("Hand shape"),
        [("standard", _("Four sets")), ("pinfu", _("Pinfu")), ("seven_pairs", _("Seven pairs"))],
        default="standard",
        shown=_counting,
        style="wide",
    )
    open = Switch(
        _("Open or closed"),
        (pgettext_lazy("hand", "Closed"), pgettext_lazy("hand", "Open")),
        hint=_("a claimed set opens the hand"),
        shown=_counting_sets,
        style="wide",
    )
    set1 = _set_field(_("First set"))
    set2 = _set_field(_("Second set"))
    set3 = _set_field(_("Third set"))
    set4 = _set_field(_("Fourth set"))
    pair = Choice(
        pgettext_lazy("riichi", "Pair"),
        [
            ("plain", _("Plain")),
            ("value", _("Dragon or value wind")),
            ("double_wind", _("Double wind")),
        ],
        default="plain",
        shown=_counting_sets,
        style="wide",
    )
    wait = Choice(
        _("Wait"),
        [
            ("two_sided", _("Two-sided")),
            ("two_pairs", _("Two pairs")),
            ("closed", pgettext_lazy("wait", "Closed")),
            ("edge", _("Edge")),
            ("single", _("Single")),
        ],
        default="two_sided",
        shown=_counting_sets,
        style="wide",
    )
    completed = Choice(
        _("Triplet that the discard completed"),
        [
            ("open", _("Open triplet"), _("as marked above")),
            ("simple", _("Closed triplet"), "2–8"),
            ("terminal", _("Closed triplet"), _("1, 9, honour")),
        ],
        default="open",
        hint=_("it counts as open"),
        shown=_several_triplets_fit,
        style="wide",
    )
    yakuman = Choice(
        _("Yakuman"),
        [(0, pgettext_lazy("yakuman", "No")), *((count, f"×{count}") for count in range(1, 7))],
        is_value=True,
        style="wide",
    )
    win = win_field(rule_set=RULE_SET)
    dealer = Switch(_("Winner"), (_("Non-dealer"), _("Dealer")), style="wide")
    honba = honba_field()
    sticks = sticks_field()

    def __init__(self, query: Query) -> None:
        # A URL says `fu=count`; the page has a switch for it beside the number.
        if tidy(query.get("fu", "")).lower() == "count":
            query = {**query, "fu": str(self.start.fu), "count_fu": "1"}
        super().__init__(query)

    def query(self) -> dict[str, str]:
        query = super().query()
        if self.values["yakuman"]:
            return {
                name: text
                for name, text in query.items()
                if name not in ("han", "fu") or name in self.errors
            }
        if "yakuman" not in self.errors:
            del query["yakuman"]
        if self.values["count_fu"]:
            del query["count_fu"]
            query["fu"] = "count"
        return query

    def _counted(self, rules: Rules) -> Fu:
        values = self.values
        return described_fu(
            values["shape"],
            [values[name] for name in SETS],
            values["pair"],
            values["wait"],
            values["open"],
            values["win"] == "self",
            rules,
            values["completed"],
        )

    def stated_win(self, rules: Rules) -> Win:
        counted = {"fu": self._counted(rules).total} if _counting(self.values) else {}
        return self.build(self_drawn=self.values["win"] == "self", **counted)

    def breakdown(self, rules: Rules) -> Breakdown | None:
        if not _counting(self.values):
            return None
        fu = self._counted(rules)
        lines = [
            (str(FU_REASONS[line.reason]), f"+{line.fu}" if index else str(line.fu))
            for index, line in enumerate(fu.lines)
        ]
        return Breakdown(gettext("Fu"), lines, rounded_fu(fu))
