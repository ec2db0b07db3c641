"""A round of ten questions, or of those missed in one, kept whole in the URL."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Self

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculator.drills.asks import Mark
from calculator.web.fields import Number, Parameter, Switch
from calculator.web.forms import QueryForm

LENGTH = 10
SEEDS = 10**9
LONGEST_MS = 24 * 3600 * 1000
_RIGHT, _WRONG = "ok", "x"

Result = tuple[str, ...] | None  # the kinds missed; None for a right answer

_SEED = Number(_("Question number"), 0, SEEDS - 1)


class Seeds(Parameter):
    """As in "12.15.19"."""

    def read(self, text: str) -> tuple[int, ...]:
        return tuple(int(_SEED.read(seed)) for seed in text.split(".")[:LENGTH])

    def write(self, value: tuple[int, ...]) -> str:
        return ".".join(map(str, value))


class RoundForm(QueryForm):
    explicit_with = frozenset({"seed"})

    seed = _SEED
    retry = Seeds(_("Question number"), default=())
    level = Parameter(_("Level"), default="")
    typing = Switch(_("Type the answers"), default=None)
    # What a script has measured: the time spent on the questions themselves.
    ms = Number(pgettext_lazy("drill", "Time"), 0, LONGEST_MS, default=0)
    # Without a script there is only the clock: when the round began, in Unix time.
    began = Number(pgettext_lazy("drill", "Time"), 0, 10**11, default=0)


@dataclass(frozen=True)
class Round:
    seed: int  # of the question now asked
    results: tuple[Result, ...] = ()
    ms: int = 0
    began: int = 0
    retry: tuple[int, ...] = ()  # an earlier round's missed seeds, to ask again

    @property
    def seeds(self) -> tuple[int, ...]:
        first = self.seed - len(self.results)
        return self.retry or tuple((first + number) % SEEDS for number in range(LENGTH))

    @property
    def length(self) -> int:
        return max(len(self.seeds), len(self.results))

    @property
    def over(self) -> bool:
        return len(self.results) >= self.length

    @property
    def score(self) -> int:
        return self.results.count(None)

    def after(self, marks: Collection[Mark]) -> Self:
        missed = tuple(dict.fromkeys([kind for mark in marks for kind in mark.missed]))
        result = None if all(mark.right for mark in marks) else missed
        results = (*self.results, result)
        to_come = self.retry[len(results) :]
        seed = to_come[0] if to_come else (self.seed + 1) % SEEDS
        return replace(self, seed=seed, results=results)

    def of_the_misses(self) -> "Round | None":
        answered = zip(self.seeds, self.results, strict=False)
        seeds = tuple(seed for seed, result in answered if result is not None)
        return Round(seeds[0], retry=seeds) if seeds else None

    def missed_kinds(self) -> list[tuple[str, int]]:
        """Each kind and how often, the worst first."""
        return Counter([kind for result in self.results for kind in result or ()]).most_common()

    def query(self) -> dict[str, str]:
        done = [_RIGHT if each is None else "-".join(each) or _WRONG for each in self.results]
        retry = ".".join(map(str, self.retry))
        progress = {"retry": retry, "done": ".".join(done), "ms": self.ms, "began": self.began}
        return {"seed": str(self.seed)} | {name: str(v) for name, v in progress.items() if v}


def known_kinds(named: Iterable[str], kinds: Collection[str]) -> tuple[str, ...]:
    wanted = set(named)
    return tuple([kind for kind in kinds if kind in wanted])


def read_results(text: str, kinds: Collection[str]) -> tuple[Result, ...]:
    """As in "ok.fu-payment.ok"."""
    done = [each for each in text.split(".", LENGTH)[:LENGTH] if each]
    return tuple([None if each == _RIGHT else known_kinds(each.split("-"), kinds) for each in done])
