"""Scores a hand from the names of its patterns, as players count one aloud.

The values, exclusions and payments are the tile scorer's own. A rule set's naming.py adds what each
pattern tells about the hand (see outline.py), from which the contradictions follow.
"""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import ClassVar, Generic, NamedTuple, TypeVar
from unicodedata import normalize

from calculator.scoring.analysis import Score, Scorer
from calculator.scoring.clashes import Clashes, pattern_error
from calculator.scoring.clashes import Named as Named
from calculator.scoring.clashes import Times as Times
from calculator.scoring.errors import RuleError
from calculator.scoring.outline import (
    ANYTHING,
    DEALER,
    NON_DEALER,
    ON_DISCARD,
    SELF_DRAWN,
    Outline,
)
from calculator.scoring.patterns import Counted, Dropped, Item, PatternTable
from calculator.scoring.shapes import Reading, WinningForm
from calculator.scoring.situation import Situation

S = TypeVar("S", bound=Situation)
R = TypeVar("R")

# A pattern that can count more than once has an outline for each number of times.
Outlines = Mapping[str, Outline | Callable[[int], Outline]]

LONGEST_TEXT = 600
NOT_PLAYED = "not_played"  # why a pattern that this table gives nothing is not counted
NO_TILES = Reading("named", (), -1, "other")


def parse_named(text: str) -> Named:
    """Reads "riichi,dora*2", or "none". A pattern given twice counts twice."""
    if len(text) > LONGEST_TEXT:
        raise RuleError("patterns_too_long", "patterns", most=LONGEST_TEXT)
    text = re.sub(r"\s*[*×]\s*", "*", normalize("NFKC", text).lower())
    times: Times = Counter()
    for word in re.findall(r"[^\s,、;]+", text):
        if not (parts := re.fullmatch(r"([^*]+)(?:\*([0-9]{1,3}))?", word)):
            raise RuleError("unreadable_patterns", "patterns")
        times[parts[1]] += int(parts[2] or 1)
    del times["none"]
    return tuple((+times).items())


def write_named(named: Named) -> str:
    return ",".join([id if times == 1 else f"{id}*{times}" for id, times in named]) or "none"


def named_in(score: Score) -> Named:
    return tuple([(item.id, item.times) for item in score.items])


class Offer(NamedTuple):
    id: str
    value: int  # of one occurrence, at this table
    most: int


class Naming(ABC, Generic[S, R]):
    """A rule set subclasses this, as `NAMING` in its naming.py."""

    scorer: Scorer[S, R]
    outlines: ClassVar[Outlines]
    reads: ClassVar[tuple[str, ...]]  # the situation's fields that no pattern stands for
    automatic: ClassVar[tuple[str, ...]] = ()  # what a self-draw adds, and so is not offered
    # Exclusions that tiles never need, since no hand has both: the rulebook's "replaces".
    also_excludes: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    needs_one_of: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    # A limit hand absorbs other patterns even if its tiles could not make them, but not these.
    clash_with_limits: ClassVar[tuple[str, ...]] = ()

    def __init__(self) -> None:
        self.patterns = PatternTable(
            *[
                replace(pattern, excludes=pattern.excludes + self.also_excludes.get(pattern.id, ()))
                for pattern in self.scorer.patterns
            ]
        )
        self._clashes_for = cache(
            lambda form, *given: Clashes(form, dict(given), self.outline, self.together)
        )

    # What a rule set supplies.

    @abstractmethod
    def values(self, times: Times, situation: S, rules: R) -> dict[str, int]:
        """The patterns in play, from `PatternTable.in_play`."""

    @abstractmethod
    def score_counted(self, counted: Counted, times: Times, situation: S, rules: R) -> Score:
        """The value and payment, by the same function that the tile scorer ends with."""

    def most(self, id: str, rules: R) -> int:
        return self.patterns.by_id[id].most

    def limit_hands(self, ids: Iterable[str], rules: R) -> list[str]:
        """Those of `ids` that count alone, and absorb the rest."""
        return []

    def implied(self, times: Times, situation: S) -> Iterable[str]:
        return self.automatic[:1] if situation.self_drawn else ()

    def outline(self, id: str, times: int, form: WinningForm) -> Outline:
        outline = self.outlines[id]
        return outline if isinstance(outline, Outline) else outline(times)

    def together(self, times: Times) -> Outline:
        """What follows from several patterns, and from none of them alone."""
        return ANYTHING

    def given(self, times: Times, situation: S) -> dict[str, Outline]:
        """What the situation tells, by the error for a pattern that contradicts it."""
        known = {"pattern_needs_self_draw": ON_DISCARD}
        if situation.self_drawn:
            known = {"pattern_needs_discard": SELF_DRAWN}
        if "seat" not in self.reads:
            return known
        if situation.seat == "east":
            return known | {"pattern_needs_non_dealer": DEALER}
        return known | {"pattern_needs_dealer": NON_DEALER}

    # What a caller asks.

    def offered(self, situation: S, rules: R) -> list[Offer]:
        """The patterns that this table plays. One that only a closed hand scores is among them."""
        situation = self._relevant(situation)
        usual = self.values(Counter(), type(situation)(), rules)
        here = self.values(Counter(), situation, rules)
        clashes = self._clashes(Counter(), situation, rules)
        ids = [id for id in usual if id not in self.automatic and clashes.is_played(id)]
        return [Offer(id, here.get(id, usual[id]), self.most(id, rules)) for id in ids]

    def score(self, named: Named, situation: S, rules: R) -> Score:
        situation, times = self._relevant(situation), _added_up(named)
        self._check(times, situation, rules)
        values = self.values(times, situation, rules)
        times |= Counter([id for id in self.implied(times, situation) if id in values])
        present = self._items(times, values)
        counted = self.patterns.exclude([item for item in present if item.value])
        score = self.score_counted(counted, times, situation, rules)
        unplayed = tuple([Dropped(item, NOT_PLAYED) for item in present if not item.value])
        return score._replace(dropped=score.dropped + unplayed)

    def blocked(self, named: Named, situation: S, rules: R) -> dict[str, RuleError]:
        """The offered patterns that cannot be added, or not once more, and why."""
        situation, times = self._relevant(situation), _added_up(named)
        errors = {}
        for id, _, _ in self.offered(situation, rules):
            times[id] += 1
            try:
                self._check(times, situation, rules)
            except RuleError as error:
                errors[id] = error
            times[id] -= 1
            if not times[id]:
                del times[id]
        return errors

    def _relevant(self, situation: S) -> S:
        return type(situation)(**{name: getattr(situation, name) for name in self.reads})

    def _items(self, times: Times, values: Mapping[str, int]) -> list[Item]:
        items = [Item(id, values.get(id, 0) * count, count) for id, count in times.items()]
        return sorted(items, key=self.patterns.place)

    def _clashes(self, times: Times, situation: S, rules: R) -> Clashes:
        return self._clashes_for(self.scorer.form(rules), *self.given(times, situation).items())

    def _check(self, times: Times, situation: S, rules: R) -> None:
        clashes = self._clashes(times, situation, rules)
        for id, count in times.items():
            if id not in self.patterns.by_id:
                raise pattern_error("unknown_pattern", id)
            if not 0 < count <= self.most(id, rules):
                raise pattern_error("too_many_of_pattern", id, most=self.most(id, rules))
            clashes.check_alone(id, count)
            others = self.needs_one_of.get(id)
            if others and times.keys().isdisjoint(others):
                raise pattern_error("pattern_needs_other", id, others=others[:1])
        # A pattern that another one excludes contradicts nothing: it is just not counted.
        items, _ = self.patterns.exclude(self._items(times, {}))
        counted = [item.id for item in items]
        if limits := self.limit_hands(counted, rules):
            lesser = [id for id in counted if id not in limits]
            clashes.check_together(_only(lesser, times))
            counted = limits + [id for id in lesser if self._can_clash_with_limit(id, rules)]
        clashes.check_together(_only(counted, times))

    def _can_clash_with_limit(self, id: str, rules: R) -> bool:
        """Circumstances can: a blessing of heaven has no riichi."""
        outline = self.outline(id, 1, self.scorer.form(rules))
        return id in self.clash_with_limits or bool(outline.yes or outline.no)


def _only(ids: Container[str], times: Times) -> Named:
    return tuple([each for each in times.items() if each[0] in ids])


def _added_up(named: Named) -> Times:
    times: Times = Counter()
    for id, count in named:
        times[id] += count
    return times
