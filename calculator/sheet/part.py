"""What a rule set supplies to the Sheet: `PART` in its sheet.py."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Protocol

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from calculator import registry
from calculator.scoring.entries import Entry
from calculator.scoring.errors import RuleError
from calculator.scoring.game import Game, Row
from calculator.scoring.referee import BaseReferee
from calculator.scoring.table import Position, Table
from calculator.sheet.errors import MESSAGES, SheetError, worded
from calculator.sheet.json_values import as_object
from calculator.sheet.kinds import EVERY_TABLE, Kind, kind_in
from calculator.sheet.win_form import Wins
from calculator.sheet.win_kind import Words
from calculator.web.api import Json
from calculator.web.fields import Number
from calculator.web.forms import Query, TableForm
from calculator.web.schemas import Schema, either
from calculator.web.text import Text

WINDS = (
    pgettext_lazy("sheet wind", "East"),
    pgettext_lazy("sheet wind", "South"),
    pgettext_lazy("sheet wind", "West"),
    pgettext_lazy("sheet wind", "North"),
)


class GameInPlay(Protocol):
    """What a part may read of a sheet's game."""

    @property
    def state(self) -> Game: ...
    @property
    def live(self) -> Table: ...
    @property
    def names(self) -> Sequence[str]: ...
    @property
    def rules(self) -> Any: ...
    @property
    def rules_query(self) -> Query: ...
    @property
    def clock_ends(self) -> datetime | None: ...
    @property
    def time_is_called(self) -> bool: ...


class Seated(NamedTuple):
    """What the end game's searches take: the table as if nobody else had played."""

    table: Table
    rules: Any
    names: list[str]
    rules_query: Query


def seated(game: GameInPlay) -> Seated:
    names = [game.names[player] for player in sorted(game.live.position.seats)]
    return Seated(game.live.of_seated(), game.rules, names, game.rules_query)


def rounds_field() -> Number:
    hint = gettext_lazy("0: until you stop")
    brief = gettext_lazy("rounds: {}")
    return Number(gettext_lazy("Rounds"), 0, 99, hint=hint, brief=brief, style="wide")


class SheetPart(ABC):
    id: ClassVar[str]
    table_form: ClassVar[type[TableForm]]  # has a parameter for every table rule
    wins: Wins
    other_kinds: Sequence[Kind[Any]]  # besides the win, and those that every table has
    error_messages: ClassVar[Mapping[str, Text]] = {}  # by its referee's own codes
    counters: ClassVar[Mapping[str, Schema]] = {}  # what its referee may count, for the API
    declaration: ClassVar[Text] = ""  # what a player can declare during a hand, at a price
    time_signal: ClassVar[Entry | None] = None  # what the round's clock enters when it runs out
    advice_styles: ClassVar[str] = ""  # a static file
    format_1_rules: ClassVar[Query] = {}  # how sheets of format 1 played rules that they lack

    @abstractmethod
    def referee(self, rules: Any) -> BaseReferee: ...

    @property
    def words(self) -> Words:
        return self.wins.words

    @cached_property
    def kinds(self) -> dict[str, Kind[Any]]:
        """What a form can record. The win comes first."""
        return {kind.id: kind for kind in (self.wins, *self.other_kinds, *EVERY_TABLE)}

    @property
    def entry_kinds(self) -> list[Kind[Any]]:
        """What an entry can be in JSON."""
        return list(self.kinds.values())

    @cached_property
    def _by_type(self) -> dict[type, Kind[Any]]:
        return {kind.entry_type: kind for kind in self.kinds.values()}

    def kind_of(self, entry: Entry) -> Kind[Any]:
        return self._by_type[type(entry)]

    def read(self, value: object, rules: Any, *, is_event: bool = False) -> Entry:
        source, kinds = (
            as_object(value),
            list(self.kinds.values()) if is_event else self.entry_kinds,
        )
        entry: Entry = kind_in(source, kinds).read(source, rules)
        return entry

    def write(self, entry: Entry) -> Json:
        return self.kind_of(entry).write(entry)

    def schema(self) -> Schema:
        def titled(kind: Kind[Any]) -> Schema:
            owner = "" if kind in EVERY_TABLE else f"{self.id}."
            return kind.schema() | {"title": owner + kind.entry_type.__name__}

        return either(*map(titled, self.entry_kinds))

    def worded(self, error: RuleError, names: Sequence[str] = ()) -> SheetError:
        return worded(error, {**MESSAGES, **self.error_messages}, names)

    def from_format_1(self, entry: Json) -> Json:
        """An entry of format 1, with whatever it needs to count as it did then."""
        return entry

    def as_played(self, entry: Entry, position: Position, referee: BaseReferee) -> Entry:
        """The entry, naming anyone who took part in it only because it was their turn."""
        return entry

    def game_name(self, number: int) -> str:
        return _("Game {number}").format(number=number)

    def hand_name(self, position: Position) -> str:
        return _("Hand {number}").format(number=position.hands + 1)

    def remarks(self, game: GameInPlay) -> list[str]:
        """What else the table keeps count of, in words."""
        return []

    def advice(self, game: GameInPlay) -> str:
        """HTML for the players to study before the coming hand."""
        return ""

    def story(self, row: Row, names: Sequence[str]) -> list[str]:
        """What the game added to the entry."""
        return []

    def new_dealer_warning(self, position: Position, old: str, new: str) -> str:
        """What a table should know before a change of seats gives the deal to someone else."""
        return ""

    # Where a hand has several events, each is recorded as it happens, and together they are one
    # entry.

    def is_event(self, entry_type: type[Entry]) -> bool:
        return False

    def events(self, entry: Entry, rules: Any) -> list[Entry]:
        return [entry]

    def joined(self, events: Sequence[Entry], rules: Any) -> Entry:
        return events[0]

    def is_open(self, entry: Entry) -> bool:
        return False

    def event_at_fault(self, events: Sequence[Entry], error: RuleError) -> int | None:
        return None

    def out_after(self, events: Sequence[Entry], rules: Any) -> Collection[int]:
        """Who has left the hand."""
        return ()


def two_winds(position: Position) -> str:
    """Chinese tables name the deal by a wind too, as in 東風南."""
    deals = (
        pgettext("deal as a wind", "1"),
        pgettext("deal as a wind", "2"),
        pgettext("deal as a wind", "3"),
        pgettext("deal as a wind", "4"),
    )
    words = pgettext("deal as a wind", "{wind} {deal}")
    return words.format(wind=WINDS[position.round_wind], deal=deals[position.chair])


def wind_and_deal(words: str, position: Position) -> str:
    return words.format(wind=WINDS[position.round_wind], deal=position.chair + 1)


def sheet_parts() -> dict[str, SheetPart]:
    return registry.parts("sheet", SheetPart)
