"""The entry form's own controls, and the form as it is being filled in."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculator.hand.picker import Picker, picker
from calculator.sheet import limits
from calculator.sheet.errors import SheetError
from calculator.sheet.phrases import labelled
from calculator.web.controls import Control
from calculator.web.fields import Choice, Number, Parameter
from calculator.web.text import Text

Typed = Mapping[str, str]
NONE = "none"
# The order of one winner's sections. The folded one comes last of all.
_STYLES = ("who", "another", "values", "spelled", "patterns", "extras", "")
FOLDED = "folded"


class Pick(Choice):
    """A choice with nothing preselected, unless it has a default."""

    template = "sheet/controls.html#pick"
    multiple = of_people = False

    def __init__(
        self,
        label: Text,
        choices: Iterable[Sequence[Any]],
        *,
        disabled: Collection[str] = (),
        missing: Text = "",
        **options: Any,
    ) -> None:
        super().__init__(label, choices, **options)
        self.disabled: set[str] = set(disabled)  # type: ignore[assignment]
        self.missing = missing

    def read(self, text: str) -> Any:
        if not text:
            raise ValidationError(_("Choose one."), "required")
        return super().read(text)


class Grid(Pick):
    """The usual values of a win, and then the other `ways` to give one."""

    template = "sheet/controls.html#grid"
    columns = 0
    ways: Sequence[str] = ()


class AmountBox(Number):
    template = "sheet/controls.html#amount"

    def __init__(self, label: Text, *, optional: bool = False, **options: Any) -> None:
        super().__init__(label, 0, limits.AMOUNT, places=6, **options)
        self.optional = optional

    def read(self, text: str) -> Any:
        return None if self.optional and not text else super().read(text)


class Hidden(Parameter):
    template = "sheet/controls.html#hidden"

    def clean(self, value: str) -> str:
        return value


class PatternList(Hidden):
    """Hand's own list of patterns to tap."""

    template = "sheet/controls.html#patterns"

    def __init__(self, name: str, query: Mapping[str, str]) -> None:
        super().__init__(_("Name the patterns"))
        self.name, self.query = name, query

    @cached_property
    def picker(self) -> Picker:
        return picker(self.query["rules"], self.query, self.name)


class Section(NamedTuple):
    """Controls that are laid out together."""

    style: str
    controls: list[Control]


class Frame(NamedTuple):
    """What Hand needs in order to take one winner's tiles."""

    query: dict[str, str]
    known: list[str]  # the parameters that it need not ask for


class Answers:
    """One pass over a kind's questions gives both the form's controls and their values."""

    def __init__(self, typed: Typed) -> None:
        self.typed = dict(typed)
        self.error: SheetError | None = None  # the first
        self.frames: dict[str, Frame] = {}  # by the suffix of each winner's controls
        # Controls, or (control, option), that the named patterns have already answered.
        self.settled: set[str | tuple[str, str]] = set()
        self.group = 0  # which winner is being asked about
        self._sections: dict[tuple[int, int], Section] = {}

    def ask(
        self,
        name: str,
        field: Parameter,
        style: str = "",
        usual: Any = None,
        hidden: bool = False,
        placeholder: str = "",
    ) -> Any:
        """The value, or None if it is missing or wrong. `usual` is what the control starts on."""
        usual = field.default if usual is None else usual
        text = self.typed.get(name, "" if usual is None else field.write(usual))
        order = (limits.ENTRY_WINS, 0) if style == FOLDED else (self.group, _STYLES.index(style))
        if isinstance(field, Pick):
            field.disabled |= {option for option in field.options if (name, option) in self.settled}
        section = self._sections.setdefault(order, Section(style, []))
        is_hidden = hidden or name in self.settled
        section.controls.append(Control(name, field, text, placeholder, hidden=is_hidden))
        if hidden:
            return None
        try:
            return field.clean(text)
        except ValidationError as error:
            missing = getattr(field, "missing", "") if error.code == "required" else ""
            message = missing or labelled(field.label, error.messages[0])
            self.fail(SheetError(error.code or "invalid", message))
            return None

    def fail(self, error: SheetError) -> None:
        self.error = self.error or error

    @property
    def sections(self) -> list[Section]:
        return [section for _order, section in sorted(self._sections.items())]
