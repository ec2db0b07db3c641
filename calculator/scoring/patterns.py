"""How every rule set declares its patterns, and how they are matched and excluded."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress
from operator import attrgetter
from typing import Generic, NamedTuple, TypeVar

from calculator.scoring.errors import RuleError
from calculator.scoring.facts import HALVES, PREMISES, Facts, Premise
from calculator.scoring.hand import Group
from calculator.scoring.lazy_table import LazyTable

F = TypeVar("F", bound=Facts, contravariant=True)

Values = tuple[tuple[str, int], ...]  # (pattern id, value) where a table differs


@dataclass(frozen=True, slots=True)
class Example:
    """A hand that scores a pattern: its notation, and the fields of the situation and the rules."""

    hand: str
    situation: Mapping[str, object] = field(default_factory=dict)
    rules: Mapping[str, object] = field(default_factory=dict)


def example(hand: str, rules: Mapping[str, object] | None = None, **situation: object) -> Example:
    return Example(hand, situation, rules or {})


@dataclass(frozen=True, slots=True)
class Pattern(Generic[F]):
    id: str
    value: int
    test: Callable[[F], int]  # whether it is present, or how many times
    example: Example
    open_value: int | None = None  # with a claimed set, if that differs; 0 is closed only
    excludes: tuple[str, ...] = ()
    groups: Callable[[F], Sequence[Group]] | None = None  # the tiles that make it
    most: int = 1  # times in one hand
    limit: bool = False  # worth the table's cap, not `value`, until a table gives it a value


class Item(NamedTuple):
    id: str
    value: int  # of all its times together
    times: int = 1
    groups: tuple[Group, ...] = ()


class Dropped(NamedTuple):
    """A pattern that is present but not counted."""

    item: Item
    absorbed_by: str  # a pattern's id, or a counting principle's


Counted = tuple[tuple[Item, ...], tuple[Dropped, ...]]
Tests = list[tuple[Callable[[F], int], Item]]  # each with the item that it scores

_read_premises = attrgetter(*PREMISES)


class PatternTable(Generic[F]):
    """A rule set's patterns. Exclusions apply in the order declared: put the excluder first."""

    def __init__(self, *patterns: Pattern[F]) -> None:
        self.patterns = patterns
        self.by_id = {pattern.id: pattern for pattern in patterns}
        for index, pattern in enumerate(patterns):
            if misplaced := set(pattern.excludes) - {later.id for later in patterns[index + 1 :]}:
                raise ValueError(f"{pattern.id} must come before {sorted(misplaced)}")
        self._places = {id: place for place, id in enumerate(self.by_id)}
        self._excludes = {each.id: each.excludes for each in patterns if each.excludes}
        self._tests = LazyTable(self._find_tests, most=64)

    def __iter__(self) -> Iterator[Pattern[F]]:
        return iter(self.patterns)

    def place(self, item: Item) -> int:
        return self._places[item.id]

    def in_play(self, values: Values, closed: bool) -> dict[str, int]:
        """The value of each pattern that is worth anything, at this table, to such a hand."""
        own = dict(values)
        if unknown := own.keys() - self.by_id.keys():
            raise RuleError("unknown_pattern", "values", pattern=min(unknown))
        worth = {}
        for pattern in self.patterns:
            value = own.get(pattern.id, pattern.value)
            if not closed and pattern.open_value is not None:
                value = min(value, pattern.open_value)
            if value:
                worth[pattern.id] = value
        return worth

    def playing_only(self, ids: Container[str]) -> Values:
        return not_played(*[id for id in self.by_id if id not in ids])

    def _find_tests(self, key: tuple[Values, bool]) -> tuple[Tests[F], list[Tests[F]]]:
        """The tests with no premise, then those of each premise. See `facts.given`."""
        tests: dict[Premise | None, Tests[F]] = {premise: [] for premise in (None, *PREMISES)}
        for id, value in self.in_play(*key).items():
            test = self.by_id[id].test
            premise, rest = HALVES.get(test, (None, test))
            tests[premise].append((rest, Item(id, value)))
        return tests.pop(None), list(tests.values())

    def match(self, facts: F, values: Values = ()) -> Counted:
        """Of the patterns in play: what counts, and what is present but excluded."""
        always, by_premise = self._tests[values, facts.hand.closed]
        tests = always
        for more in compress(by_premise, _read_premises(facts)):
            tests = tests + more
        present = []
        for test, item in tests:
            if times := test(facts):
                find_groups = self.by_id[item.id].groups
                if times > 1 or find_groups:
                    groups = tuple(find_groups(facts)) if find_groups else ()
                    item = Item(item.id, item.value * times, int(times), groups)
                present.append(item)
        if tests is not always:
            present.sort(key=self.place)
        return self.exclude(present)

    def exclude(self, present: Sequence[Item]) -> Counted:
        """`present` is in the table's order. An excluded pattern excludes nothing."""
        absorbed_by: dict[str, str] = {}
        for item in present:
            if item.id in self._excludes and item.id not in absorbed_by:
                for other in self._excludes[item.id]:
                    absorbed_by.setdefault(other, item.id)
        if not absorbed_by:
            return tuple(present), ()
        items = [item for item in present if item.id not in absorbed_by]
        dropped = [
            Dropped(item, absorbed_by[item.id]) for item in present if item.id in absorbed_by
        ]
        return tuple(items), tuple(dropped)


def standing_alone(kept: Sequence[Item], counted: Counted) -> Counted:
    """Only `kept` count, as with a limit hand. The first of them absorbs the rest."""
    items, dropped = counted
    kept_ids = [item.id for item in kept]
    absorbed = [Dropped(item, kept_ids[0]) for item in items if item not in kept]
    absorbed += [Dropped(item, by if by in kept_ids else kept_ids[0]) for item, by in dropped]
    return tuple(kept), tuple(absorbed)


def not_played(*ids: str) -> Values:
    return tuple([(id, 0) for id in ids])


def total(items: Sequence[Item]) -> int:
    value = 0
    for item in items:
        value += item.value
    return value
