"""Parameters: form fields that read typed text, write it back, and know their control."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.web.complaints import not_one_of, out_of_range
from calculator.web.schemas import Schema, one_of
from calculator.web.text import Text, amount, read_number, tidy

Values = Mapping[str, Any]
MAX_TEXT = 200


@dataclass(frozen=True, eq=False)
class Fold:
    """A closed section of a form, for controls that few people need."""

    id: str
    title: Text
    hint: Text = ""


MORE_RULES = Fold("more-rules", gettext_lazy("More rules"))


class Parameter(forms.Field):
    """One name in a URL.

    `default` serves where the form's engine object has no field of that name. `shown` says,
    from all the page's values, whether the control applies. `brief` words the value on the
    table rules' fold. `is_value` marks the hand's value, which every link spells out.
    """

    template = "site/controls.html#text"

    def __init__(
        self,
        label: Text,
        *,
        default: Any = None,
        hint: Text = "",
        shown: Callable[[Values], object] | None = None,
        brief: Text = "",
        is_value: bool = False,
        style: str = "",
        fold: Fold | None = None,
    ) -> None:
        super().__init__(label=label, help_text=hint, required=False)
        self.default = default
        self.shown = shown
        self.brief = brief
        self.is_value = is_value
        self.style = style
        self.fold = fold

    def clean(self, value: str) -> Any:
        if len(value) > MAX_TEXT:
            message = _("This is too long: at most {most} characters.").format(most=MAX_TEXT)
            raise ValidationError(message, "too_long")
        return self.read(tidy(value))

    def read(self, text: str) -> Any:
        return text

    def write(self, value: Any) -> str:
        return "" if value is None else str(value)

    def schema(self) -> Schema:
        """What `write` writes, for the API's description. `read` may accept more."""
        return {"type": "string", "maxLength": MAX_TEXT}

    def show(self, value: Any) -> str:
        """The value in words."""
        return self.write(value)

    def summary(self, value: Any) -> str:
        shown = self.show(value)
        return self.brief.format(shown) if self.brief else f"{self.label} {shown}"


class Number(Parameter):
    """Whole unless it has decimal `places`. − and + move by `step`, or along a `ladder`."""

    template = "site/controls.html#stepper"

    def __init__(
        self,
        label: Text,
        least: int | Decimal,
        most: int | Decimal,
        *,
        step: int = 1,
        places: int = 0,
        ladder: Sequence[float] = (),
        **options: Any,
    ) -> None:
        super().__init__(label, **options)
        self.least, self.most, self.step, self.places = least, most, step, places
        self.ladder = " ".join(map(str, ladder))

    def read(self, text: str) -> int | Decimal:
        number = read_number(text)
        if number is None:
            if self.places and "," in text:
                raise ValidationError(_("Write decimals with a point, as in 0.5."), "invalid")
            raise ValidationError(_("Enter a number in digits."), "invalid" if text else "required")
        if not self.least <= number <= self.most:
            raise ValidationError(out_of_range(self.least, self.most), "out_of_range")
        if number != round(number, self.places):
            if not self.places:
                raise ValidationError(_("Enter a whole number."), "not_whole")
            message = _("Use at most {places} decimal places.").format(places=self.places)
            raise ValidationError(message, "too_many_places")
        return round(number, self.places).normalize() + 0 if self.places else int(number)

    def write(self, value: int | Decimal | None) -> str:
        return "" if value is None else amount(value).replace(",", "")

    def schema(self) -> Schema:
        kind = "number" if self.places else "integer"
        return {"type": kind, "minimum": self.least, "maximum": self.most}

    def show(self, value: int | Decimal) -> str:
        return amount(value)


class Rungs(Number):
    """A number that has only the values on its ladder."""

    def __init__(self, label: Text, rungs: Sequence[int], message: Text, **options: Any) -> None:
        super().__init__(label, rungs[0], rungs[-1], ladder=rungs, **options)
        self.rungs, self.message = rungs, message

    def read(self, text: str) -> int:
        number = read_number(text)
        if number is None or number not in self.rungs:
            raise ValidationError(str(self.message), "invalid" if text else "required")
        return int(number)

    def schema(self) -> Schema:
        return one_of(self.rungs)


class Option(NamedTuple):
    value: Any
    label: Text
    under: Text = ""  # a smaller second line


class Choice(Parameter):
    """Segmented buttons. `absent` gives, from all the page's values, the options to leave out."""

    template = "site/controls.html#segments"

    def __init__(
        self,
        label: Text,
        choices: Iterable[Sequence[Any]],
        *,
        absent: Callable[[Values], Sequence[str]] = lambda values: (),
        **options: Any,
    ) -> None:
        super().__init__(label, **options)
        self.absent = absent
        self.options = {self.write(choice[0]): Option(*choice) for choice in choices}

    def read(self, text: str) -> Any:
        option = self.options.get(text.lower())
        if option is None:
            message = not_one_of(self.options)
            raise ValidationError(message, "invalid_choice")
        return option.value

    def write(self, value: Any) -> str:
        return str(int(value) if isinstance(value, bool) else value)

    def schema(self) -> Schema:
        return one_of(map(int, self.options) if "".join(self.options).isdigit() else self.options)

    def show(self, value: Any) -> str:
        return str(self.options[self.write(value)].label)

    def summary(self, value: Any) -> str:
        return super().summary(value) if self.brief else self.show(value)


class Switch(Choice):
    """1 or 0. With `sides` it is two segmented buttons, otherwise one that toggles."""

    _WORDS: Mapping[str, str] = {"true": "1", "on": "1", "false": "0", "off": "0"}

    def __init__(self, label: Text, sides: tuple[Text, Text] | None = None, **options: Any) -> None:
        off, on = sides or ("", label)
        super().__init__(label, [(False, off), (True, on)], **{"default": False, **options})
        if not sides:
            self.template = "site/controls.html#toggle"

    def read(self, text: str) -> Any:
        return super().read(self._WORDS.get(text.lower(), text))

    def show(self, value: bool) -> str:
        return super().show(value) or _("{rule}: off").format(rule=self.label)


def numbers(*values: int) -> list[Option]:
    return [Option(value, str(value)) for value in values]


def stake(
    label: Text, least: int | Decimal = Decimal("0.01"), most: int = 10_000, **options: Any
) -> Number:
    """What a point is worth. Four places keep every amount within 15 digits."""
    usual = (0, 0.1, 0.2, 0.5, 1, 2, 4, 5, 10, 20, 30, 50, 100, 200, 300, 500, 1000)
    ladder = [rung for rung in usual if rung >= least]
    return Number(label, least, most, places=4, ladder=ladder, **options)
