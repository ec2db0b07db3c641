"""What a rule set supplies to the Hand page: `PART` in its hand.py."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculator import registry
from calculator.hand.forms import VALUE_PREFIX, HandForm
from calculator.pay.part import PayPart
from calculator.scoring.analysis import OneShort, Score, Scorer
from calculator.scoring.hand import Group, Hand
from calculator.scoring.notation import PLANTS
from calculator.scoring.patterns import Item
from calculator.scoring.tiles import KINDS, Tile
from calculator.web.forms import Query, QueryForm, TableForm
from calculator.web.rule_set import PatternWords, RuleSet
from calculator.web.schemas import Schema
from calculator.web.text import Text


class Keypad(NamedTuple):
    """What can be entered under one table's rules."""

    tiles: tuple[Tile, ...] = tuple(range(KINDS))
    claimed_runs: bool = True
    pointing: tuple[tuple[Tile, Tile], ...] = ()  # each indicator, and the tile that it points to
    most_indicators: int = 0
    absent: tuple[tuple[str, str], ...] = ()  # options that this table lacks: (name, value)


class Words(NamedTuple):
    """Chinese has a verb for winning in each game: 和, 胡 or 糊."""

    ready: Text = _("Ready")
    not_won: Text = _("Not a win")
    won_on: Text = pgettext_lazy("keypad", "Won on")
    winning_tile_last: Text = _("Enter the winning tile last.")
    which_tile_won: Text = _("Which tile won? Tap it.")


class SumLine(NamedTuple):
    code: str
    reason: Text
    value: int
    group: int | None  # its place in the reading's groups


class Sum(NamedTuple):
    """A second count beside the patterns, such as riichi's fu."""

    id: str
    title: str
    lines: Sequence[SumLine]
    total: str


class Shortfall(NamedTuple):
    """Why a complete hand is no win."""

    title: str
    reason: str


def _differences(form: QueryForm, source: object, **more: Any) -> dict[str, str]:
    """The parameters that make `form`, built from no more than a preset, give `source`."""
    query = {}
    for name, field in form.parameters().items():
        value = more[name] if name in more else getattr(source, name, form.values[name])
        if value != form.defaults.values[name]:
            query[name] = field.write(value)
    return query


class HandPart(ABC):
    rule_set: ClassVar[RuleSet]
    scorer: ClassVar[Scorer[Any, Any]]
    pay: ClassVar[PayPart[Any, Any]]
    names: ClassVar[Mapping[str, PatternWords]]
    hand_form: ClassVar[type[HandForm]]
    table_form: ClassVar[type[TableForm]]
    value_fields: ClassVar[tuple[str, ...]]  # of the rule set's `Win`, for the API
    error_messages: ClassVar[Mapping[str, Text]] = {}  # beyond those in refusals.py
    principles: ClassVar[Mapping[str, PatternWords]] = {}  # what drops a pattern, besides another
    remedies: ClassVar[Mapping[str, Text]] = {}  # hints, by the switch that each turns on
    plants: ClassVar[str] = PLANTS
    example: ClassVar[str] = "123m456p55z[789s](1111z)"  # for the empty text box
    words: ClassVar[Words] = Words()
    second_sum_id: ClassVar[str] = ""  # where there is a `second_sum`
    ready_json_fields: ClassVar[Mapping[str, Schema]] = {}  # what `ready_json` gives

    @abstractmethod
    def unit(self, count: int) -> str:
        """What a pattern adds, as in "2 han"."""

    def value(self, score: Score, rules: Any) -> str:
        return self.pay.value(score.win)

    def shortfall(self, score: Score, rules: Any) -> Shortfall:
        """Needed wherever the scorer can answer `no_yaku` or `below_minimum`."""
        raise NotImplementedError

    def keypad(self, rules: Any) -> Keypad:
        return Keypad()

    def set_aside(self, situation: Any, rules: Any) -> tuple[Tile, ...]:
        """Tiles that a control uses up, so that the keypad does not offer them again."""
        return ()

    def limit(self, rules: Any) -> int | None:
        """What a limit hand is worth, until the table gives it a value of its own."""
        return None

    def groups(self, item: Item, hand: Hand, situation: Any, rules: Any) -> Sequence[Group]:
        """The tiles that make a pattern."""
        return item.groups

    def second_sum(self, score: Score) -> Sum | None:
        return None

    def ready_note(self, ready: OneShort) -> str:
        return ""

    def ready_json(self, ready: OneShort) -> dict[str, Any]:
        return {}

    def presets(self, rules: Any) -> Iterable[Query]:
        """The addresses that a link to these rules could start from."""
        return ({},)

    def query(self, hand: Hand, situation: Any, rules: Any) -> dict[str, str]:
        """The shortest Hand-page query that means this hand at this table."""
        win = "self" if situation.self_drawn else "discard"
        own = {VALUE_PREFIX + id_: value for id_, value in getattr(rules, "values", ())}
        tables = [_differences(self.table_form(base), rules, **own) for base in self.presets(rules)]
        return {
            "rules": self.rule_set.id,
            "hand": "",
            **_differences(self.hand_form({}), situation, hand=hand, win=win),
            **min(tables, key=len),
        }


def hand_parts() -> dict[str, HandPart]:
    return registry.parts("hand", HandPart)
