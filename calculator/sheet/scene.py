"""The table as an entry's form finds it, and the controls that choose among its people."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculator.scoring.entries import Entry
from calculator.scoring.referee import BaseReferee
from calculator.scoring.table import Position, Table
from calculator.sheet.controls import NONE, Pick
from calculator.sheet.people import Person
from calculator.web.fields import Option
from calculator.web.text import Text


@dataclass(frozen=True)
class Scene:
    rules: Any
    table_query: Mapping[str, str]  # the rules, spelled out
    referee: BaseReferee
    table: Table  # before the entry
    people: Sequence[Person]  # by number
    names: Sequence[str]
    roster: Sequence[int]
    players: Sequence[int]  # who has taken part in this game
    out: frozenset[int] = frozenset()  # who has a chair, but no part in what happens next
    events: Sequence[Entry] = ()  # before this one, where a hand has several
    declared: tuple[int, ...] = ()
    recent: Sequence[Any] = ()  # the values of the night's wins, the latest first
    replaced: Entry | None = None  # what the form corrects

    # What the form has said so far. None is not known yet.
    answered: Mapping[str, Any] = field(default_factory=dict)  # by key
    winner: int | None = None
    self_drawn: bool | None = None
    win: Any = None
    is_scored: bool = False  # the value comes from tiles or patterns

    @property
    def position(self) -> Position:
        return self.table.position

    @property
    def playing(self) -> list[int]:
        return sorted(set(self.position.seats) - self.out)


class PersonPick(Pick):
    """It offers those `among`, but reads anyone on the sheet, so that the game can say why not.

    `nobody` labels an option for no player.
    """

    of_people = True

    def __init__(
        self,
        label: Text,
        scene: Scene,
        among: Iterable[int],
        *,
        barred: Collection[int | None] = (),
        nobody: Text = "",
        **options: Any,
    ) -> None:
        self.people = scene.people
        choices = [Option(player, scene.names[player]) for player in sorted(among)]
        if nobody:
            choices.append(Option(NONE, nobody))
        disabled = [self.write(player) for player in barred if player is not None]
        super().__init__(label, choices, disabled=disabled, **options)

    def read(self, text: str) -> Any:
        if not text or text in self.options:
            return super().read(text)
        for person in self.people:
            if person.id == text:
                return person.number
        raise ValidationError(_("That person is not on this sheet."), "no_person")

    def write(self, value: Any) -> str:
        return self.people[value].id if isinstance(value, int) else str(value)


class PeoplePick(PersonPick):
    multiple = True

    def read(self, text: str) -> tuple[int, ...]:
        return tuple(sorted({PersonPick.read(self, each) for each in text.split(",") if each}))

    def write(self, value: Any) -> str:
        if not isinstance(value, tuple):
            return super().write(value)
        return ",".join(self.people[player].id for player in value)
