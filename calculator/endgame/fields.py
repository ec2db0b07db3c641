"""Players' scores and names, as people type them."""

import re
from collections.abc import Sequence
from decimal import Decimal

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculator.web.complaints import out_of_range
from calculator.web.fields import Choice, Parameter
from calculator.web.schemas import Schema
from calculator.web.text import read_number, tidy

MOST_SCORE = 10_000_000
LONGEST_NAME = 40
_SEPARATOR = re.compile(r"\s*[,/|]\s*|\s+")
_MINUS = re.compile(r"[-▲△]\s*")  # Japanese score sheets write a loss as ▲


class Figures(Parameter):
    """Several whole numbers. Where there are semicolons, only they separate."""

    def split(self, text: str) -> list[str]:
        text = _MINUS.sub("-", tidy(text))
        if ";" in text:
            return [piece.strip() for piece in text.split(";")]
        return self.regroup(_SEPARATOR.split(text))

    def regroup(self, pieces: list[str]) -> list[str]:
        """Rejoin any pieces that are one figure's thousands and hundreds."""
        return pieces

    def read_figure(self, text: str) -> int:
        number = read_number(text)
        if number is None:
            raise ValidationError(_("“{text}” is not a number.").format(text=text), "invalid")
        if abs(number) > MOST_SCORE:
            raise ValidationError(out_of_range(-MOST_SCORE, MOST_SCORE), "out_of_range")
        self.check_figure(number)
        return int(number)

    def check_figure(self, number: Decimal) -> None:
        if number % 1:
            raise ValidationError(_("Enter a whole number."), "not_whole")


class Scores(Figures):
    """One score for each player; None is a box that is still empty."""

    template = "endgame/controls.html#players"
    pattern = "-?[0-9]{1,7}"
    example = "100,20,-40,-80"

    def read(self, text: str) -> tuple[int | None, ...]:
        pieces = self.split(text)
        while pieces and not pieces[-1]:
            pieces.pop()
        return tuple(self.read_figure(piece) if piece.strip("-") else None for piece in pieces)

    def write(self, value: Sequence[int | None]) -> str:
        return ",".join("" if score is None else str(score) for score in value)

    def schema(self) -> Schema:
        pattern = f"^{self.pattern}(,{self.pattern}){{2,3}}$"
        return super().schema() | {"pattern": pattern, "examples": [self.example]}


class Name(Parameter):
    def read(self, text: str) -> str:
        if len(text) > LONGEST_NAME:
            message = _("This is too long: at most {most} characters.").format(most=LONGEST_NAME)
            raise ValidationError(message, "too_long")
        return " ".join(text.split())

    def schema(self) -> Schema:
        return super().schema() | {"maxLength": LONGEST_NAME}


class PlayerChoice(Choice):
    """The options whose values are players' numbers show the names typed on the page."""

    template = "endgame/controls.html#player_choice"
