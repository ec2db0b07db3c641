"""Finds the contradiction, if there is one, among named patterns and how the hand was won."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache, lru_cache, reduce
from itertools import combinations
from operator import and_

from calculator.scoring.errors import RuleError
from calculator.scoring.outline import ANYTHING, Outline
from calculator.scoring.possible import is_possible
from calculator.scoring.shapes import WinningForm

Named = tuple[tuple[str, int], ...]  # each pattern's id, and how many times; () is a plain win
Times = Counter[str]


def pattern_error(code: str, pattern: str, **details: object) -> RuleError:
    return RuleError(code, "patterns", pattern=pattern, **details)


class Clashes:
    """For one form of hand and one way of winning.

    `given` is what the situation tells, by the error code for a pattern that contradicts it.
    """

    def __init__(
        self,
        form: WinningForm,
        given: Mapping[str, Outline],
        outline_of: Callable[[str, int, WinningForm], Outline],
        together: Callable[[Times], Outline],
    ) -> None:
        self._form, self._given, self._together = form, given, together
        self._known = reduce(and_, given.values())
        # Each tap on the list of patterns asks about every other one, much as the last tap did.
        self._outline_of = cache(lambda id, times: outline_of(id, times, form))
        self._possible = lru_cache(maxsize=1 << 13)(self._fits_situation)
        self._fits_alone = cache(lambda id, times, known: self._fits(((id, times),), known))

    def _fits(self, named: Named, known: Outline) -> bool:
        outlines = [self._outline_of(id, times) for id, times in named]
        whole = reduce(and_, outlines, known & self._together(Counter(dict(named))))
        return is_possible(whole, self._form)

    def _fits_situation(self, *named: tuple[str, int]) -> bool:
        return self._fits(named, self._known)

    def is_played(self, id: str) -> bool:
        """Whether any winning hand at this table has it."""
        return self._possible((id, 1)) or self._fits_alone(id, 1, ANYTHING)

    def check_alone(self, id: str, times: int) -> None:
        if self._possible((id, times)):
            return
        if not self.is_played(id):
            raise pattern_error("pattern_not_played", id)
        codes = [
            code for code, fact in self._given.items() if not self._fits_alone(id, times, fact)
        ]
        raise pattern_error(codes[0], id)

    def check_together(self, named: Named) -> None:
        """The error names two patterns, the latest that clash. If no two do, as few as can be."""
        for later, earlier in combinations(reversed(named), 2):
            if not self._possible(*sorted([earlier, later])):
                raise pattern_error("pattern_clash", later[0], others=(earlier[0],))
        if self._possible(*sorted(named)):
            return
        needed = list(named)
        for each in named:
            rest = [other for other in needed if other != each]
            if not self._possible(*sorted(rest)):
                needed = rest
        *others, last = [id for id, _ in needed]
        raise pattern_error("pattern_clash", last, others=tuple(others))
