"""Riichi's table rules: a preset, and switches that override it."""

from typing import ClassVar

from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculator.scoring.riichi.rules import PRESETS, Rules
from calculator.web.fields import MORE_RULES, Choice, Number, Rungs, Switch, numbers
from calculator.web.forms import Defaults, Query, TableForm
from calculator.web.inputs import BASIS

PRESET_NAMES = {
    "tenhou": _("Tenhou"),
    "mahjong_soul": _("Mahjong Soul"),
    "m_league": "M.League",
    "ema": "EMA",
    "wrc": "WRC",
    "jpml_a": _("JPML A"),
}
_BY_BASIS = {
    f"{name}/{players}": rules for name in PRESETS for players, rules in PRESETS[name].items()
}


class PresetTable(TableForm[Rules]):
    """Each place adds the switches that it uses."""

    always_summed_up: ClassVar[tuple[str, ...]] = ("preset", "players")

    preset = Choice(_("Preset"), PRESET_NAMES.items(), default="tenhou", style="wide")
    players = Choice(
        _("Players"),
        [(4, _("Four players")), (3, _("Three players"))],
        shown=lambda values: len(PRESETS[values["preset"]]) > 1,
        style="wide",
    )

    def __init__(self, query: Query) -> None:
        preset, asked = self._chosen(query, "preset", "tenhou"), self._chosen(query, "players", "4")
        players = asked if f"{preset}/{asked}" in _BY_BASIS else "4"
        self.basis = f"{preset}/{players}"
        self.start = _BY_BASIS[self.basis]
        earlier = query.get(BASIS, "")
        self.rebased = earlier in _BY_BASIS and earlier != self.basis
        if self.rebased:
            query = self._overrides(query, _BY_BASIS[earlier])
        if BASIS in query:  # our own form, whose hidden control may still say three players
            query = {**query, "players": players}
        super().__init__(query)
        if asked != players and BASIS not in query:
            message = gettext("Only Tenhou and Mahjong Soul have rules for three players.")
            self.reject("players", "preset_needs_four", message)
            self.values["players"] = self.start.players

    def _chosen(self, query: Query, name: str, default: str) -> str:
        try:
            return str(self.parameters()[name].clean(query.get(name) or default))
        except ValidationError:
            return default  # and the form reports it

    def _overrides(self, query: Query, earlier: Rules) -> Query:
        """The query without the controls that only showed the earlier preset's values."""
        inherited = {
            name: field.write(getattr(earlier, name))
            for name, field in self.parameters().items()
            if hasattr(earlier, name)
        }
        return {name: text for name, text in query.items() if text != inherited.get(name)}

    def starting_values(self) -> Defaults:
        # A URL that leaves out `players` means four, whichever preset it names.
        values, texts = super().starting_values()
        return Defaults(values | {"players": 4}, texts | {"players": "4"})


class ChipTable(PresetTable):
    chip_value = Number(
        _("Each chip"),
        0,
        100,
        places=1,
        hint=_("in thousands of points; 0 is no chips"),
        brief=_("chips at {}"),
        style="wide",
        fold=MORE_RULES,
    )
    chip_red = Choice(
        _("Red fives earn a chip"),
        [("any", _("In any hand")), ("closed", _("Only in a closed hand"))],
        brief=_("red five chips: {}"),
        shown=lambda values: values["chip_value"],
        style="wide",
        fold=MORE_RULES,
    )


class RiichiTable(PresetTable):
    """The switches that change a payment."""

    tsumo_loss = Switch(
        _("Tsumo loss"),
        hint=_("nobody pays the empty seat's share"),
        shown=lambda values: values["players"] == 3,
        style="wide",
    )
    kiriage = Switch(_("Kiriage mangan"), hint="7,700 → 8,000")
    counted_yakuman = Switch(_("Counted yakuman"), hint=_("13 han or more"))
    double_wind_fu = Choice(
        _("Double wind pair"),
        numbers(4, 2),
        brief=_("double wind {} fu"),
    )
    honba_value = Rungs(
        _("Each honba"),
        range(0, 3001, 100),
        _("Enter whole hundreds, up to 3,000."),
        brief=_("honba {}"),
    )
