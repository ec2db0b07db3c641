"""Riichi's table rules for how a game ends and is settled."""

import re
from functools import partial
from typing import Any, ClassVar

from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculator.rulesets.riichi.table import ChipTable, PresetTable
from calculator.scoring.errors import RuleError
from calculator.scoring.riichi.settlement import HUNDRED, RESULT_UNIT, check_uma
from calculator.web.controls import Shortcut
from calculator.web.fields import MORE_RULES, Choice, Number, Parameter, Switch
from calculator.web.forms import Query
from calculator.web.schemas import Schema
from calculator.web.text import Text, signed

MOST_POINTS = 1_000_000
_UMA_ERRORS = {
    "uma_count": _("Give one figure for each of the {players} places."),
    "uma_unbalanced": _("The uma must add up to 0, not {difference}. Leave out the oka."),
}


_bust_field = partial(Switch, _("Busting"), hint=_("below 0 ends the game"))


class Points(Number):
    def __init__(self, label: Text, most: int = MOST_POINTS, **options: Any) -> None:
        super().__init__(label, 0, most, step=1000, style="wide", **options)

    def read(self, text: str) -> int:
        points = int(super().read(text))
        if points % HUNDRED:
            raise ValidationError(gettext("Enter whole hundreds."), "not_hundreds")
        return points

    def schema(self) -> Schema:
        return super().schema() | {"multipleOf": HUNDRED}


class Uma(Parameter):
    """A figure for each place, in thousands or in points; or "10-20", as four players say it."""

    _FIGURE = r"[+-]?[0-9]{1,3}(?:,?000)?"

    def read(self, text: str) -> tuple[int, ...]:
        if short := re.fullmatch(r"([0-9]{1,3}) ?- ?([0-9]{1,3})", text):
            small, large = sorted(map(int, short.groups()))
            return (large, small, -small, -large)
        if not re.fullmatch(rf"{self._FIGURE}(?:[ ,/]+{self._FIGURE})*", text):
            message = gettext("Write a whole number for each place, as in 20,10,-10,-20.")
            raise ValidationError(message, "invalid")
        figures = [int(figure.replace(",", "")) for figure in re.findall(self._FIGURE, text)]
        return tuple(n // RESULT_UNIT if abs(n) >= RESULT_UNIT else n for n in figures)

    def write(self, value: tuple[int, ...]) -> str:
        return ",".join(map(str, value))

    def schema(self) -> Schema:
        pattern = "^-?[0-9]{1,3}(,-?[0-9]{1,3}){2,3}$"
        return super().schema() | {"pattern": pattern, "examples": ["30,10,-10,-30"]}

    def show(self, value: tuple[int, ...]) -> str:
        return "/".join(map(signed, value))


class ResultTable(ChipTable):
    """The switches that turn final scores into results."""

    always_summed_up: ClassVar[tuple[str, ...]] = (
        *PresetTable.always_summed_up,
        "return_points",
        "uma",
    )
    shortcuts: ClassVar = {
        "uma": tuple(
            Shortcut(f"{small}-{large}", f"uma={large},{small},-{small},-{large}")
            for small, large in ((5, 10), (5, 15), (10, 20), (10, 30))
        )
    }

    start_points = Points(_("Starting points"), brief=_("start {}"))
    return_points = Points(_("Return points"), brief=_("return {}"))
    uma = Uma(_("Uma"), hint=_("from first place down"), brief=_("uma {}"), style="wide")
    ties = Choice(
        _("Level scores"),
        [("seat", _("Earlier seat wins")), ("split", _("Share the place"))],
        style="wide",
    )
    leftover_sticks = Choice(
        _("Sticks left at the end"),
        [("first", _("Go to first place")), ("lost", _("Are lost"))],
        brief=_("leftover sticks: {}"),
        style="wide",
    )
    round_results = Switch(_("Round to 1,000"), hint=_("first takes the balance"), style="wide")
    chombo = Number(
        _("Chombo penalty"),
        0,
        100,
        step=10,
        hint=_("off the result; 0 pays a mangan at the table"),
        style="wide",
    )

    floating_uma = Switch(
        _("Floating uma"),
        hint=_("by how many reach the return points"),
        shown=lambda values: values["players"] == 4,
        style="wide",
        fold=MORE_RULES,
    )
    yakitori = Number(
        _("Yakitori"),
        0,
        100,
        hint=_("off the result of a player who won no hand"),
        style="wide",
        fold=MORE_RULES,
    )
    yakitori_to = Choice(
        _("Yakitori is paid"),
        [("each", _("To each other player")), ("nobody", _("Once, to nobody"))],
        brief=_("yakitori: {}"),
        shown=lambda values: values["yakitori"],
        style="wide",
        fold=MORE_RULES,
    )
    bust = _bust_field(style="wide", fold=MORE_RULES)  # here it only decides the bonus
    bust_bonus = Number(
        _("Bust bonus"),
        0,
        100,
        step=5,
        hint=_("from a player below 0 to that hand's winner"),
        shown=lambda values: values["bust"],
        style="wide",
        fold=MORE_RULES,
    )

    def __init__(self, query: Query) -> None:
        super().__init__(query)
        if self.values["floating_uma"]:  # then the fixed uma seldom applies
            stated = [name for name in self.always_summed_up if name != "uma"]
            self.always_summed_up = (*stated, "floating_uma")  # type: ignore[misc]
        if "uma" in self.cleaned_data:
            try:
                check_uma(self.rules())
            except RuleError as error:
                self.reject("uma", error.code, _UMA_ERRORS[error.code].format(**error.details))


class EndingTable(ResultTable):
    """Those, and the switches that decide whether a hand is the last."""

    bust = _bust_field()
    agari_yame = Switch(_("Agari-yame"), hint=_("a leading last dealer stops"))
    extension = Switch(_("Extra round"), hint=_("until someone has the target"), style="wide")
    target_points = Points(
        _("Target points"), shown=lambda values: values["extension"] or values["agari_yame"]
    )
    noten_total = Points(_("Noten payment"), 12_000, hint=_("in all"))
