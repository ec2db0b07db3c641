"""The fields of an entry. One declaration gives a field's control, JSON, schema and words."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from calculator.scoring.payment import Amount
from calculator.sheet import limits
from calculator.sheet.controls import NONE, AmountBox, Answers
from calculator.sheet.errors import SheetError
from calculator.sheet.json_values import as_list, as_parameter
from calculator.sheet.people import name_of
from calculator.sheet.phrases import labelled, listed
from calculator.sheet.scene import PeoplePick, PersonPick, Scene
from calculator.web.fields import Number, Parameter, Switch
from calculator.web.schemas import Schema, array, whole
from calculator.web.text import Text, signed

PLAYER = whole(0, 7) | {"title": "Player"}
read_count = as_parameter(Number("", 0, 999))


def read_player(value: object) -> int:
    """The game knows how many there are."""
    return value if type(value) is int and 0 <= value <= 999 else int(read_count(value))


def exact(number: Amount) -> Amount:
    return int(number) if number == int(number) else number


def never(scene: Scene) -> bool:
    return False


@dataclass
class Field:
    """Its key in JSON and its name in the form are the name that it is declared under.

    Where it is not `offered`, the form leaves it at its dataclass's default.
    """

    _: KW_ONLY
    attribute: str = ""  # of the entry's dataclass, where that is not its name too
    offered: Callable[[Scene], object] | None = None
    section: str = ""  # see `Answers`
    in_api: bool = True  # otherwise only a sheet's own records have it

    def read(self, value: object) -> Any:
        raise NotImplementedError

    def write(self, value: Any) -> object:
        return value

    def schema(self) -> Schema:
        raise NotImplementedError

    def ask(self, answers: Answers, name: str, scene: Scene, usual: Any) -> Any:
        """None leaves the default."""
        return None

    def typed(self, name: str, value: Any, scene: Scene) -> dict[str, str]:
        """What the controls hold when the form corrects an entry with this value."""
        return {}

    def words(self, value: Any, names: Sequence[str]) -> str:
        return ""

    def players(self, value: Any) -> Iterable[int]:
        """Whom the value names."""
        return ()


@dataclass
class Plain(Field):
    """A switch, a number or a choice."""

    parameter: Parameter

    def read(self, value: object) -> Any:
        read = as_parameter(self.parameter)(value)
        return exact(read) if isinstance(read, Decimal) else read

    def schema(self) -> Schema:
        return self.parameter.schema()

    def ask(self, answers: Answers, name: str, scene: Scene, usual: Any) -> Any:
        return answers.ask(name, self.parameter, self.section, usual)

    def typed(self, name: str, value: Any, scene: Scene) -> dict[str, str]:
        return {name: self.parameter.write(value)}

    def words(self, value: Any, names: Sequence[str]) -> str:
        return self.parameter.summary(value) if self.parameter.label else ""


@dataclass
class Player(Field):
    """One of those playing. It may be left at `nobody`, if that has a label."""

    label: Text
    nobody: Text = ""
    hint: Text = ""
    style: str = ""
    missing: Text = ""  # what the form says until it is chosen
    barred: Callable[[Scene], Collection[int | None]] | None = None  # who cannot be chosen

    def read(self, value: object) -> Any:
        return read_player(value)

    def schema(self) -> Schema:
        return PLAYER

    def pick(self, scene: Scene, kind: type[PersonPick] = PersonPick) -> PersonPick:
        return kind(
            self.label,
            scene,
            scene.position.seats,
            barred=[*scene.out, *(self.barred(scene) if self.barred else ())],
            nobody=self.nobody,
            default=NONE if self.nobody else None,
            hint=self.hint,
            style=self.style,
            missing=self.missing,
        )

    def ask(self, answers: Answers, name: str, scene: Scene, usual: Any) -> Any:
        player = answers.ask(name, self.pick(scene), self.section, usual)
        return None if player == NONE else player

    def typed(self, name: str, value: Any, scene: Scene) -> dict[str, str]:
        return {name: scene.people[value].id}

    def words(self, value: Any, names: Sequence[str]) -> str:
        name = name_of(value, names)
        return name if self.style == "winner" else labelled(self.label, name)

    def players(self, value: Any) -> Iterable[int]:
        return [value]


@dataclass
class SittingOut(Player):
    """Who has a chair but does not play this hand. The fields after it leave them out.

    Left at `nobody`, it is whoever's turn it is on saving, since the form may be a hand behind.
    """

    def ask(self, answers: Answers, name: str, scene: Scene, usual: Any) -> Any:
        named = super().ask(answers, name, scene, usual)
        return scene.referee.sitting_out(scene.position)[0] if named is None else named

    def typed(self, name: str, value: Any, scene: Scene) -> dict[str, str]:
        is_in_turn = value in scene.referee.sitting_out(scene.position)
        return {} if is_in_turn else super().typed(name, value, scene)


@dataclass
class Players(Player):
    """Any number of them. Those who are `certain` are ticked, and cannot be unticked."""

    certain: Callable[[Scene], Collection[int]] | None = None

    def read(self, value: object) -> Any:
        return as_list(read_player)(value)

    def schema(self) -> Schema:
        return array(PLAYER, 0, limits.LIST_LENGTH)

    def ask(self, answers: Answers, name: str, scene: Scene, usual: Any) -> Any:
        pick = self.pick(scene, PeoplePick)
        certain = [pick.write(player) for player in (self.certain(scene) if self.certain else ())]
        pick.disabled.update(certain)
        answers.typed[name] = ",".join(filter(None, [answers.typed.get(name), *certain]))
        return answers.ask(name, pick, self.section) or None

    def typed(self, name: str, value: Any, scene: Scene) -> dict[str, str]:
        return {name: ",".join(scene.people[player].id for player in value)}

    def words(self, value: Any, names: Sequence[str]) -> str:
        players = listed([name_of(player, names) for player in value])
        return labelled(self.label, players) if value else ""

    def players(self, value: Any) -> Iterable[int]:
        return list(value)


@dataclass
class Changes(Field):
    """A gain or a loss for each player. A phone's number pad has no minus, so a switch gives it."""

    _ONE = Plain(Number("", -limits.AMOUNT, limits.AMOUNT, places=6))

    def read(self, value: object) -> Any:
        return as_list(self._ONE.read)(value)

    def schema(self) -> Schema:
        return array(self._ONE.schema(), 0, limits.LIST_LENGTH)

    def ask(self, answers: Answers, name: str, scene: Scene, usual: Any) -> Any:
        changes: list[Amount] = [0] * len(scene.people)
        for player in scene.players:
            id_, sides = scene.people[player].id, (_("Receives"), _("Pays"))
            pays = answers.ask(f"pays{id_}", Switch(scene.names[player], sides))
            size = answers.ask(f"change{id_}", AmountBox(_("Amount"), optional=True)) or 0
            changes[player] = exact(-size if pays else size)
        if not any(changes):
            answers.fail(SheetError("required", _("Enter the amounts.")))
        return tuple(changes)

    def typed(self, name: str, value: Any, scene: Scene) -> dict[str, str]:
        typed = {}
        for person, change in zip(scene.people, value, strict=False):
            typed[f"pays{person.id}"] = str(int(change < 0))
            typed[f"change{person.id}"] = self._ONE.parameter.write(abs(change) or None)
        return typed

    def words(self, value: Any, names: Sequence[str]) -> str:
        changes = [(name_of(player, names), change) for player, change in enumerate(value)]
        return " · ".join(f"{name} {signed(change)}" for name, change in changes if change)

    def players(self, value: Any) -> Iterable[int]:
        return range(len(value))
