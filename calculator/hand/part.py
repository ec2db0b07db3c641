"""What a rule set supplies to the Hand page: `PART` in its hand.py."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy, pgettext_lazy
from typing_extensions import TypeVar

from calculator import registry
from calculator.hand.forms import VALUE_PREFIX, HandForm, NamedForm
from calculator.pay.cards import Cards, Remark
from calculator.pay.part import PayPart
from calculator.scoring.analysis import OneShort, Score, Scorer
from calculator.scoring.hand import Group, Hand
from calculator.scoring.naming import Naming
from calculator.scoring.notation import PLANTS
from calculator.scoring.patterns import Item
from calculator.scoring.situation import Situation
from calculator.scoring.tiles import KINDS, Tile
from calculator.web.forms import Query, QueryForm, TableForm
from calculator.web.rule_set import PatternWords, RuleSet
from calculator.web.text import Text

S = TypeVar("S", bound=Situation, default=Any)  # the rule set's Situation
R = TypeVar("R", default=Any)  # and its Rules


class Keypad(NamedTuple):
    """What can be entered under one table's rules."""

    kinds: Sequence[Tile] = range(KINDS)
    red_fives: Mapping[Tile, int] = {}  # how many of each the set holds
    claimed_runs: bool = True
    dora_of: Mapping[Tile, Tile] = {}  # by indicator
    most_indicators: int = 0

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return (*self.kinds, *self.red_fives)


class Words(NamedTuple):
    """Chinese has its own words in each game, such as 和, 胡 or 糊 for winning."""

    ready: Text = _("Ready")
    useful_tiles: Text = ngettext_lazy("{count} useful tile", "{count} useful tiles", "count")
    waits: Text = ngettext_lazy(
        "{kinds} wait, {count} left", "{kinds} waits, {count} left", "kinds"
    )
    not_won: Text = _("Not a win")
    cannot_win: Text = _("cannot win")
    would_win: Text = _("Would win:")
    name_the_patterns: Text = _("Name the patterns")
    chi: Text = pgettext_lazy("keypad", "Chi")
    won_on: Text = pgettext_lazy("keypad", "Won on")
    winning_tile_last: Text = _("Enter the winning tile last.")
    which_tile_won: Text = _("Which tile won?")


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


def _differences(form: QueryForm, source: object, **more: object) -> dict[str, str]:
    """The parameters that make `form`, built from no more than a preset, give `source`."""
    query = {}
    for name, field in form.parameters().items():
        value = more[name] if name in more else getattr(source, name, form.values[name])
        if value != form.defaults.values[name]:
            query[name] = field.write(value)
    return query


class HandPart(ABC, Generic[S, R]):
    rule_set: ClassVar[RuleSet]
    scorer: Scorer[S, R]
    naming: Naming[S, R]
    pay: PayPart[Any, R]
    names: ClassVar[Mapping[str, PatternWords]]
    hand_form: type[HandForm[S]]
    named_form: type[NamedForm[S]]
    common_patterns: ClassVar[Sequence[str]]  # those that the picker shows first, in its order
    table_form: type[TableForm[R]]
    value_fields: ClassVar[tuple[str, ...]]  # of the rule set's `Win`, for the API
    error_messages: ClassVar[Mapping[str, Text]] = {}  # beyond those in situation_errors.py
    principles: ClassVar[Mapping[str, PatternWords]] = {}  # what drops a pattern, besides another
    remedies: ClassVar[Mapping[str, Text]] = {}  # hints, by the switch that each turns on
    plants: ClassVar[str] = PLANTS
    example: ClassVar[str] = "123m456p55z[789s](1111z)"  # for the empty text box
    words: ClassVar[Words] = Words()
    leads_with_value: ClassVar[bool] = False  # its players ask for the value, not the payment
    # The TypedDicts that `complete_json` and `ready_json` return.
    complete_json_types: ClassVar[tuple[type, ...]] = ()
    ready_json_types: ClassVar[tuple[type, ...]] = ()

    @abstractmethod
    def unit(self, count: int) -> str:
        """What a pattern adds, as in "2 han"."""

    def value(self, score: Score, rules: R) -> str:
        return self.pay.headline(score.win, score.payment)

    def cards(self, score: Score, rules: R) -> Cards:
        return self.pay.cards(score.win, rules, score.payment)

    def remarks(self, score: Score, situation: S) -> list[Remark]:
        """Warnings that Pay cannot give, since they need more than the hand's value."""
        return []

    def shortfall(self, score: Score, rules: R) -> Shortfall:
        """Needed wherever the scorer can answer `no_yaku` or `below_minimum`."""
        raise NotImplementedError

    def check(self, form: QueryForm[S], rules: R) -> None:
        """Raises RuleError where the form says more than the table allows."""
        return

    def keypad(self, rules: R) -> Keypad:
        return Keypad()

    def set_aside(self, situation: S, rules: R) -> tuple[Tile, ...]:
        """Tiles that a control uses up, so that the keypad does not offer them again."""
        return ()

    def limit(self, rules: R) -> int | None:
        """What a limit hand is worth, until the table gives it a value of its own."""
        return None

    def groups(self, item: Item, hand: Hand, situation: S, rules: R) -> Sequence[Group]:
        """The tiles that make a pattern."""
        return item.groups

    def second_sum(self, score: Score) -> Sum | None:
        return None

    def complete_json(self, score: Score, rules: R) -> Mapping[str, object]:
        return {}

    def ready_note(self, ready: OneShort) -> str:
        return ""

    def ready_json(self, ready: OneShort) -> Mapping[str, object]:
        return {}

    def presets(self, rules: R) -> Iterable[Query]:
        """The queries that a link to these rules could start from."""
        return ({},)

    def query(self, hand: Hand, situation: S, rules: R) -> dict[str, str]:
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
