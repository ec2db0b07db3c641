"""The kinds of entry. Each is declared once, and gives its form, JSON, schema and words."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import MISSING, replace
from dataclasses import fields as dataclass_fields
from typing import Any, Generic, TypeVar

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.scoring.entries import (
    Adjustment,
    Drawn,
    Entry,
    FalseWin,
    HandEntry,
    Penalty,
    PlayOn,
    Reseat,
    Stop,
)
from calculator.sheet.controls import AmountBox, Answers, Pick
from calculator.sheet.errors import SheetError
from calculator.sheet.fields import Changes, Field, Plain, Player, Players, SittingOut, never
from calculator.sheet.json_values import as_parameter, required
from calculator.sheet.people import name_of
from calculator.sheet.phrases import listed
from calculator.sheet.scene import PersonPick, Scene
from calculator.web.api import Json
from calculator.web.complaints import not_one_of
from calculator.web.fields import Choice, Switch
from calculator.web.schemas import Schema, one_of, record
from calculator.web.text import Text

E = TypeVar("E", bound=Entry)
Hint = Text | Callable[[Any], str]  # a function of the table's rules, where it depends on them


class Fields:
    """The declared fields of one dataclass, which holds their defaults."""

    def __init__(self, holder: type, declared: Mapping[str, Field]) -> None:
        self.declared = dict(declared)
        self.attributes = {name: field.attribute or name for name, field in declared.items()}
        defaults = {field.name: field.default for field in dataclass_fields(holder)}
        self.defaults = {name: defaults[self.attributes[name]] for name in declared}

    def read(self, source: Json) -> dict[str, Any]:
        return {
            self.attributes[name]: required(source, name, field.read)
            for name, field in self.declared.items()
            if source.get(name) is not None or self.defaults[name] is MISSING
        }

    def given(self, holder: object) -> Iterator[tuple[str, Field, Any]]:
        """Each field that is not at its default."""
        for name, field in self.declared.items():
            if (value := getattr(holder, self.attributes[name])) != self.defaults[name]:
                yield name, field, value

    def write(self, holder: object) -> Json:
        return {name: field.write(value) for name, field, value in self.given(holder)}

    def schema(self, always: Mapping[str, Schema], sometimes: Mapping[str, Schema] = {}) -> Schema:
        own = {name: field.schema() for name, field in self.declared.items() if field.in_api}
        needed = {name: own[name] for name in own if self.defaults[name] is MISSING}
        return record({**needed, **always}, {**sometimes, **own})

    def ask(
        self, answers: Answers, scene: Scene, suffix: str = "", only: Container[str] | None = None
    ) -> tuple[dict[str, Any], Scene]:
        """The values by attribute, and the scene with what they say."""
        values = {}
        for name, field in self.declared.items():
            is_offered = not field.offered or field.offered(scene)
            if not is_offered or (only is not None and name not in only):
                continue
            usual = None if self.defaults[name] is MISSING else self.defaults[name]
            if (value := field.ask(answers, name + suffix, scene, usual)) is not None:
                values[self.attributes[name]] = value
                out = scene.out | {value} if isinstance(field, SittingOut) else scene.out
                scene = replace(scene, answered={**scene.answered, name: value}, out=out)
        return values, scene

    def typed(self, holder: object, scene: Scene, suffix: str = "") -> dict[str, str]:
        typed: dict[str, str] = {}
        for name, field, value in self.given(holder):
            typed |= field.typed(name + suffix, value, scene)
        return typed

    def words(self, holder: object, names: Sequence[str]) -> list[str]:
        return [
            words for _, field, value in self.given(holder) if (words := field.words(value, names))
        ]

    def players(self, holder: object) -> list[int]:
        return [player for _, field, value in self.given(holder) for player in field.players(value)]


class Kind(Generic[E]):
    """`id` is the key that marks this kind in JSON.

    Unless it is one of the fields, it holds the first of `marks`, and is read as any of them.
    """

    def __init__(
        self,
        id_: str,
        entry_type: type[E],
        label: Text,
        fields: Mapping[str, Field] = {},
        *,
        hint: Hint = "",
        marks: Sequence[str] = (),
        common: bool = False,  # offered beside the win, not under "More"
    ) -> None:
        self.id, self.entry_type, self.label, self.common = id_, entry_type, label, common
        self.fields, self._hint, self._marks = Fields(entry_type, fields), hint, marks

    @property
    def is_play(self) -> bool:
        return issubclass(self.entry_type, HandEntry)

    def hint(self, rules: Any) -> Text:
        return self._hint(rules) if callable(self._hint) else self._hint

    def is_in(self, source: Json) -> bool:
        return source.get(self.id) is not None

    def read(self, source: Json, rules: Any) -> E:
        if self.id not in self.fields.declared:
            mark = Choice("", [(each, each) for each in self._marks]) if self._marks else Switch("")
            if not required(source, self.id, as_parameter(mark)):
                raise SheetError("invalid", not_one_of(["1"]), self.id)
        return self.entry_type(**self.fields.read(source))

    def write(self, entry: E) -> Json:
        return {self.id: self._marks[0] if self._marks else True} | self.fields.write(entry)

    def schema(self) -> Schema:
        if own := self.fields.declared.get(self.id):
            return self.fields.schema({self.id: own.schema()})
        return self.fields.schema({self.id: one_of(self._marks) if self._marks else {"const": 1}})

    def ask(self, answers: Answers, scene: Scene) -> E | None:
        """The entry that the form describes, or None with `answers.error`."""
        values = self.fields.ask(answers, scene)[0]
        return None if answers.error else self.entry_type(**values)

    def typed(self, entry: E, scene: Scene) -> dict[str, str]:
        return self.fields.typed(entry, scene)

    def headline(self, entry: E, rules: Any, names: Sequence[str]) -> str:
        return str(self.label)

    def brief(self, entry: E, rules: Any) -> list[str]:
        """For a row whose figures show who won and who paid."""
        return [str(self.label)]

    def details(self, entry: E, names: Sequence[str]) -> list[str]:
        return self.fields.words(entry, names)

    def players(self, entry: E) -> list[int]:
        """Everyone whom it names."""
        return self.fields.players(entry)

    def resembles(self, entry: E, other: E) -> bool:
        """Whether two phones might have written these for one thing that happened."""
        return isinstance(entry, Drawn) or entry == other


def who() -> Player:
    """The one player whom an entry is about."""
    missing = _("Tap the player first.")
    return Player(_("Who"), attribute="player", section="who", style="winner", missing=missing)


def draw(label: Text) -> Kind[Drawn]:
    hint = _("Nobody won, and nobody pays.")
    return Kind("draw", Drawn, label, hint=hint, marks=("exhaustive", "abortive"), common=True)


def false_win(label: Text, hint: Hint) -> Kind[FalseWin]:
    return Kind("false_win", FalseWin, label, {"false_win": who()}, hint=hint)


class Seats(Kind[Reseat]):
    def __init__(self) -> None:
        fields = {"seats": Players("", offered=never), "waiting": Players(_("Sitting out"))}
        hint = _("Seat 1 deals first, then the others in turn. Scores stay with their people.")
        super().__init__("seats", Reseat, _("Change seats"), fields, hint=hint)

    def ask(self, answers: Answers, scene: Scene) -> Reseat | None:
        chosen = []
        for chair, player in enumerate(scene.position.present):
            label = gettext("Seat {number}").format(number=chair + 1)
            label = gettext("Sitting out") if player in scene.position.waiting else label
            pick = PersonPick(label, scene, scene.roster)
            chosen.append(answers.ask(f"seat{chair}", pick, usual=player))
        seating = scene.referee.seating(chosen)
        return None if answers.error else Reseat(seating.seats, seating.waiting)

    def typed(self, entry: Reseat, scene: Scene) -> dict[str, str]:
        present = (*entry.seats, *(entry.waiting or ()))
        return {f"seat{chair}": scene.people[player].id for chair, player in enumerate(present)}

    def details(self, entry: Reseat, names: Sequence[str]) -> list[str]:
        seats = listed([name_of(player, names) for player in entry.seats])
        return [seats, *self.fields.words(replace(entry, seats=()), names)]


_PAID_TO = [("each", _("Each other player")), ("nobody", pgettext_lazy("paid to", "Nobody"))]
EVERY_TABLE: tuple[Kind[Any], ...] = (
    Kind(
        "penalty",
        Penalty,
        _("Penalty"),
        {
            "penalty": who(),
            "amount": Plain(AmountBox(_("Amount"))),
            "paid_to": Plain(Pick(_("Paid to"), _PAID_TO, brief=_("Paid to nobody"))),
        },
    ),
    Kind(
        "adjustment",
        Adjustment,
        _("Adjustment"),
        {"adjustment": Changes(attribute="changes")},
        hint=_("Move points freely. What is paid must equal what is received."),
    ),
    Seats(),
    Kind("stop", Stop, _("End the game here")),
    Kind("play_on", PlayOn, _("Play on")),
)


def kind_in(source: Json, kinds: Sequence[Kind[Any]]) -> Kind[Any]:
    named = [kind for kind in kinds if kind.is_in(source)]
    if len(named) != 1:
        message = gettext("An entry has exactly one of these keys: {keys}.")
        raise SheetError("unknown_entry", message.format(keys=", ".join(k.id for k in kinds)))
    return named[0]
