"""Riichi's scores and amounts, which are whole hundreds, as people type them."""

import re
from collections.abc import Sequence
from decimal import Decimal

from django.core.exceptions import ValidationError
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.endgame.fields import Figures, Scores
from calculator.endgame.forms import ScoresForm
from calculator.scoring.riichi.payments import STICK
from calculator.scoring.riichi.rules import Rules
from calculator.scoring.riichi.settlement import HUNDRED
from calculator.web.fields import Values
from calculator.web.forms import Query
from calculator.web.schemas import Schema
from calculator.web.text import amount

_EXAMPLE_GAINS = (2300, 8400, -3100)  # the last player has whatever is left


class Hundreds(Figures):
    def regroup(self, pieces: list[str]) -> list[str]:
        """Three digits continue a figure that is not yet whole hundreds, as in "25,300, 900"."""
        figures: list[str] = []
        for piece in pieces:
            head = figures[-1] if figures else ""
            is_group = re.fullmatch(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}\D*", f"{head},{piece}")
            if is_group and (int(head) % HUNDRED or piece.startswith("0")):
                figures[-1] += piece
            else:
                figures.append(piece)
        return figures

    def check_figure(self, number: Decimal) -> None:
        if number % HUNDRED:
            message = gettext(
                "{score} is not in whole hundreds. Write points in full, as in 25300."
            )
            raise ValidationError(message.format(score=amount(number)), "not_hundreds")


class RiichiScores(Hundreds, Scores):
    pattern = "(0|-?[1-9][0-9]{0,5}00)"
    example = "34000,30000,20000,16000"


class CalledAmount(Hundreds):
    """An amount as it is called: "7700", "1300/2600", "1300-2600" or "2000 all"."""

    def read(self, text: str) -> tuple[int, ...]:
        text, from_each = re.subn(r"(?i)^(各|每家|每人)|(all|オール|∀)$", "", text)
        text = re.sub(r"(?<=[0-9])\s*[-·・]", "/", text)
        figures = tuple(self.read_figure(piece) for piece in self.split(text) if piece)
        if len(figures) > 3:
            raise ValidationError(gettext("Enter one amount, or a self-draw's two."), "too_many")
        return figures * 2 if from_each and len(figures) == 1 else figures

    def write(self, value: Sequence[int]) -> str:
        return "/".join(map(str, value))

    def schema(self) -> Schema:
        figure = "[1-9][0-9]{0,5}00"
        pattern = f"^{figure}(/{figure}){{0,2}}$"
        return super().schema() | {"pattern": pattern, "examples": ["1300/2600"]}


def uses_scores(values: Values) -> bool:
    return values.get("ask") != "amount"


class RiichiScoresForm(ScoresForm[Rules]):
    """Its subclasses add `sticks`."""

    scores = RiichiScores(
        pgettext_lazy("riichi", "Scores"),
        hint=_("by starting seat"),
        default=(),
        is_value=True,
        shown=uses_scores,
    )

    def total(self, rules: Rules) -> int:
        sticks: int = self.values["sticks"]
        return rules.start_points * rules.players - sticks * STICK

    def example(self, rules: Rules) -> Query:
        scores = [rules.start_points + gain for gain in _EXAMPLE_GAINS[: rules.players - 1]]
        scores.append(self.total(rules) - sum(scores))
        return {"scores": ",".join(map(str, scores))}
