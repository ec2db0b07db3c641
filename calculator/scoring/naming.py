"""Scores a hand from the names of its patterns, as players count one aloud.

The values, exclusions and payments are the tile scorer's own. A rule set's naming.py adds what each
pattern tells about the hand (see outline.py), from which the contradictions follow.
"""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import reduce
from operator import and_
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar
from unicodedata import normalize

from calculator.scoring.analysis import Score, Scorer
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
from calculator.scoring.possible import is_possible
from calculator.scoring.shapes import Form, Reading
from calculator.scoring.situation import Situation

S = TypeVar("S", bound=Situation)
R = TypeVar("R")

Named = tuple[tuple[str, int], ...]  # each pattern's id, and how many times; () is a plain win
Times = Counter[str]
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


def _error(code: str, pattern: str, **details: object) -> RuleError:
    return RuleError(code, "patterns", pattern=pattern, **details)


class Naming(ABC, Generic[S, R]):
    """A rule set subclasses this, as `NAMING` in its naming.py."""

    scorer: Scorer[S, R]
    outlines: ClassVar[Outlines]
    reads: ClassVar[tuple[str, ...]]  # the situation's fields that no pattern stands for
    automatic: ClassVar[tuple[str, ...]] = ()  # what a self-draw adds, and so is not offered
    # Exclusions that tiles never need, since no hand has both: the rulebook's "replaces".
    also_excludes: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    needs_one_of: ClassVar[Mapping[str, tuple[str, ...]]] = {}

    def __init__(self) -> None:
        self.patterns: PatternTable[Any] = PatternTable(
            *[
                replace(pattern, excludes=pattern.excludes + self.also_excludes.get(pattern.id, ()))
                for pattern in self.scorer.patterns
            ]
        )

    # What a rule set supplies.

    @abstractmethod
    def values(self, times: Times, situation: S, rules: R) -> dict[str, int]:
        """The patterns in play, from `PatternTable.in_play`."""

    @abstractmethod
    def worth(self, counted: Counted, times: Times, situation: S, rules: R) -> Score:
        """The tile scorer's last step."""

    def most(self, id: str, rules: R) -> int:
        return self.patterns.by_id[id].most

    def implied(self, times: Times, situation: S) -> Iterable[str]:
        return self.automatic[:1] if situation.self_drawn else ()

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
        ids = [id for id in usual if id not in self.automatic]
        return [Offer(id, here.get(id, usual[id]), self.most(id, rules)) for id in ids]

    def score(self, named: Named, situation: S, rules: R) -> Score:
        situation, times = self._relevant(situation), _added_up(named)
        self._check(times, situation, rules)
        values = self.values(times, situation, rules)
        times |= Counter([id for id in self.implied(times, situation) if id in values])
        present = [
            Item(id, values.get(id, 0) * times[id], times[id])
            for id in self.patterns.by_id
            if id in times
        ]
        counted = self.patterns.exclude([item for item in present if item.value])
        score = self.worth(counted, times, situation, rules)
        unplayed = tuple([Dropped(item, NOT_PLAYED) for item in present if not item.value])
        return score._replace(dropped=score.dropped + unplayed)

    def blocked(self, named: Named, situation: S, rules: R) -> dict[str, RuleError]:
        """The offered patterns that cannot be added, or not once more, and why."""
        situation, times = self._relevant(situation), _added_up(named)
        errors = {}
        for offer in self.offered(situation, rules):
            try:
                self._check(times + Counter([offer.id]), situation, rules)
            except RuleError as error:
                errors[offer.id] = error
        return errors

    def _relevant(self, situation: S) -> S:
        return type(situation)(**{name: getattr(situation, name) for name in self.reads})

    def _check(self, times: Times, situation: S, rules: R) -> None:
        for id, count in times.items():
            if id not in self.patterns.by_id:
                raise _error("unknown_pattern", id)
            if not 0 < count <= self.most(id, rules):
                raise _error("too_many_of_pattern", id, most=self.most(id, rules))
            others = self.needs_one_of.get(id)
            if others and times.keys().isdisjoint(others):
                raise _error("pattern_needs_other", id, others=others[:1])

        form, given = self.scorer.form(rules), self.given(times, situation)
        known = reduce(and_, given.values(), ANYTHING)
        for id, count in times.items():
            if not self._possible({id: count}, known, form):
                if not self._possible({id: count}, ANYTHING, form):
                    raise _error("pattern_not_played", id)
                codes = [c for c in given if not self._possible({id: count}, given[c], form)]
                raise _error(codes[0], id)
        if not self._possible(times, known, form):
            *others_left, last = self._fewest_that_clash(times, known, form)
            raise _error("pattern_clash", last, others=tuple(others_left))

    def _fewest_that_clash(self, times: Times, known: Outline, form: Form) -> list[str]:
        """Leaves out each pattern without which the rest still clash."""
        excluded = self._excluded(times)
        kept = {id: count for id, count in times.items() if id not in excluded}
        for id in list(kept):
            rest = {other: count for other, count in kept.items() if other != id}
            if not self._possible(rest, known, form):
                kept = rest
        return list(kept)

    def _excluded(self, times: Mapping[str, int]) -> set[str]:
        _, dropped = self.patterns.exclude(
            [Item(id, 0) for id in self.patterns.by_id if id in times]
        )
        return {item.id for item, _ in dropped}

    def _possible(self, times: Mapping[str, int], known: Outline, form: Form) -> bool:
        """A pattern that another one excludes contradicts nothing: it is just not counted."""
        excluded = self._excluded(times)
        counted = Counter({id: count for id, count in times.items() if id not in excluded})
        whole = known & self.together(counted)
        for id, count in counted.items():
            outline = self.outlines[id]
            whole &= outline if isinstance(outline, Outline) else outline(count)
        return is_possible(whole, form)


def _added_up(named: Named) -> Times:
    times: Times = Counter()
    for id, count in named:
        times[id] += count
    return times
