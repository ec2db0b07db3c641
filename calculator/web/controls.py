"""A parameter as a page shows it. templates/site/controls.html renders these."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from calculator.web.fields import Fold, Parameter
from calculator.web.text import Text


class Shortcut(NamedTuple):
    """A button that sets several parameters at once."""

    label: Text
    pick: str  # the parameters that it sets, as a query string
    under: Text = ""


class Control(NamedTuple):
    name: str
    field: Parameter
    text: str
    placeholder: str = ""
    error: str = ""
    hidden: bool = False
    shortcuts: tuple[Shortcut, ...] = ()
    absent: Sequence[str] = ()  # the options that this table lacks

    @property
    def ticked(self) -> list[str]:
        """The chosen options of a field that allows several."""
        return self.text.split(",")


class ControlGroup(NamedTuple):
    fold: Fold | None
    controls: list[Control]

    @property
    def has_errors(self) -> bool:
        return any(control.error for control in self.controls)


def by_fold(controls: Mapping[str, Control] | Iterable[Control]) -> list[ControlGroup]:
    """The controls that are always in view, then those of each fold."""
    groups: dict[Fold | None, list[Control]] = {None: []}
    for control in controls.values() if isinstance(controls, Mapping) else controls:
        groups.setdefault(control.field.fold, []).append(control)
    return [ControlGroup(fold, members) for fold, members in groups.items() if members]
