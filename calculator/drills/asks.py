"""One part of a question: what it asks, what it offers, and how an answer is marked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from django.utils.translation import gettext as _

from calculator.drills.typed import readings
from calculator.scoring.payment import Amount
from calculator.web.text import Text, amount

Answers = Mapping[str, str]  # by parameter; several ticks are joined by commas


class UnansweredError(ValueError):
    """Nothing that can be marked was given. The message says what is needed."""


class Option(NamedTuple):
    value: str
    label: Text  # words, or a tile's picture


class Box(NamedTuple):
    name: str
    label: Text


class Mark(NamedTuple):
    label: Text
    right: bool
    answer: Sequence[Text]
    faults: Sequence[tuple[str, Sequence[Text]]] = ()  # such as "You said" and what was said
    why: Text = ""
    missed: tuple[str, ...] = ()  # the kinds to practise again


class Guess(NamedTuple):
    """A number or a payment that someone might answer, and the slip that leads to it."""

    amounts: tuple[Amount, ...]  # each different payment once, the smallest first
    said: str
    why: Text = ""
    size: Amount = 0  # what it comes to, if that is not its one amount

    @property
    def order(self) -> tuple[Amount, ...]:
        return self.size or self.amounts[0], *self.amounts

    @property
    def text(self) -> str:
        return "-".join([amount(each).replace(",", "") for each in self.amounts])


@dataclass(frozen=True)
class NumberAsk:
    """Answered with a number or a payment: one of four `choices`, or typed."""

    name: str
    label: Text
    right: Guess
    choices: Sequence[Guess]
    mistakes: Sequence[Guess]
    kind: str
    payers: Sequence[Text] = ()  # of a payment: who pays each of its amounts
    shares: Sequence[Amount] = ()  # and every payer's amount, which some people type in full

    typable = True
    several = False

    @property
    def layout(self) -> str:
        return "amounts" if self.payers else "numbers"

    @property
    def options(self) -> list[Option]:
        return [Option(guess.text, guess.said) for guess in self.choices]

    @property
    def boxes(self) -> list[Box]:
        """One for each amount, because a phone's number pad has no slash."""
        names = (self.name, f"{self.name}2")
        return [Box(*box) for box in zip(names, self.payers or [self.label], strict=False)]

    @property
    def takes_decimals(self) -> bool:
        return any(each % 1 for guess in self.choices for each in guess.amounts)

    @property
    def names(self) -> list[str]:
        return [box.name for box in self.boxes]

    def mark(self, answers: Answers, typed: bool) -> Mark:
        meanings = self._meanings(answers, typed)
        if list(self.right.amounts) in meanings or sorted(self.shares) in meanings:
            return Mark(self.label, True, [self.right.said])
        known = [g for g in (*self.choices, *self.mistakes) if list(g.amounts) in meanings]
        said = known[0].said if known else " / ".join(map(amount, meanings[0]))
        why = next((guess.why for guess in known if guess.why), "")
        faults = [(_("You said"), [said])]
        return Mark(self.label, False, [self.right.said], faults, why, (self.kind,))

    def _meanings(self, answers: Answers, typed: bool) -> list[list[Decimal]]:
        """Amounts in one box may come in any order. In boxes of their own, each has its payer."""
        filled = [found for name in self.names if (found := readings(answers.get(name, "")))]
        if not filled:
            raise UnansweredError(_("Enter a number in digits.") if typed else _("Choose one."))
        if len(filled) > 1:
            return [first + second for first in filled[0] for second in filled[1]]
        if typed and len(self.names) > max(map(len, filled[0])):
            raise UnansweredError(_("Enter both amounts."))
        return [sorted(amounts) for amounts in filled[0]]


@dataclass(frozen=True)
class ChoiceAsk:
    """Answered by naming things: one of `options`, or with `several` every one that applies.

    An option's value is the ids that it names, joined by commas.
    """

    name: str
    label: Text
    right: tuple[str, ...]
    options: Sequence[Option]
    labels: Mapping[str, Text]  # by id
    kind: str = ""  # without one, a miss counts against the kinds of the ids at fault
    kinds: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    several: bool = False
    layout: str = "words"
    common: str = ""  # what every option holds, said once above them
    reasons: Mapping[str, Text] = field(default_factory=dict)  # by id, why it would be wrong
    any_one: bool = False  # each of `right` is a whole answer

    typable = False

    @property
    def names(self) -> list[str]:
        return [self.name]

    def mark(self, answers: Answers, typed: bool) -> Mark:
        named = answers.get(self.name, "").split(",")
        given = [id_ for id_ in self.labels if id_ in named]
        if not self.labels.keys() >= set(named):
            raise UnansweredError(_("Choose at least one.") if self.several else _("Choose one."))
        answer = [self.labels[id_] for id_ in self.right]
        left_out = [] if self.any_one else [id_ for id_ in self.right if id_ not in given]
        extra = [id_ for id_ in given if id_ not in self.right]
        if not (left_out or extra):
            return Mark(self.label, True, answer)
        if self.any_one or (len(self.right) == 1 and left_out):
            faults = [(_("You said"), given)]
        else:
            faults = [(_("Left out"), left_out), (_("Does not count"), extra)]
        worded = [(fault, [self.labels[id_] for id_ in ids]) for fault, ids in faults if ids]
        missed = [kind for id_ in left_out + extra for kind in self.kinds.get(id_, ())]
        kinds = (self.kind,) if self.kind else tuple(dict.fromkeys(missed))
        why = [str(self.reasons[id_]) for id_ in extra if id_ in self.reasons]
        return Mark(self.label, False, answer, worded, " ".join(why[:2]), kinds)


Ask = NumberAsk | ChoiceAsk
