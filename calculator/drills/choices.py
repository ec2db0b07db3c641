"""What a question offers: the right answer among typical mistakes, with nothing to tell it by."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random

from django.utils.translation import gettext as _

from calculator.drills.asks import ChoiceAsk, Guess, NumberAsk, Option
from calculator.scoring.payment import Payment
from calculator.web.rule_set import PatternWords
from calculator.web.text import Text, amount

CHOICES = 4
# The weights of the right answer being the smallest choice, the second smallest, and so on.
EVEN = (1, 1, 1, 1)
# Where the least possible answer is a common one, it is the smallest choice often enough.
SELDOM_SMALLEST = (2, 2, 4, 11)


def four(
    rng: Random,
    right: Guess,
    mistakes: Sequence[Guess],
    spare: Iterable[Guess],
    places: Sequence[int],
) -> list[Guess]:
    """In order of size. The right one's place is drawn first; `spare` answers fill any gap."""
    pool = {right.amounts: right}
    nearest = sorted(spare, key=lambda guess: abs(float(guess.order[0] - right.order[0])))
    for guess in (*rng.sample(mistakes, len(mistakes)), *nearest):
        pool.setdefault(guess.amounts, guess)
    below = [guess for guess in pool.values() if guess.order < right.order]
    above = [guess for guess in pool.values() if guess.order > right.order]
    place = rng.choices(range(CHOICES), places)[0]
    place = min(max(place, CHOICES - 1 - len(above)), len(below))
    chosen = [*below[:place], right, *above[: CHOICES - 1 - place]]
    return sorted(chosen, key=lambda guess: guess.order)


def ask_number(
    rng: Random,
    name: str,
    label: Text,
    right: int,
    mistakes: Iterable[tuple[int, Text]],
    possible: Sequence[int],
    places: Sequence[int] = EVEN,
) -> NumberAsk:
    """Each mistake is a number and the slip behind it. Only `possible` numbers are offered."""
    answer = Guess((right,), str(right))
    slips = [Guess((number,), str(number), why) for number, why in mistakes if number != right]
    offered = [slip for slip in slips if slip.amounts[0] in possible]
    spare = [Guess((number,), str(number)) for number in possible if abs(number - right) <= 40]
    return NumberAsk(name, label, answer, four(rng, answer, offered, spare, places), slips, name)


def each_or_both(payment: Payment) -> str:
    paid = [each for each in payment.payments if each]
    said = " / ".join(map(amount, sorted(set(paid))))
    return _("{amount} each").format(amount=said) if paid[1:] and len(set(paid)) == 1 else said


def self_draw_payers(dealer_won: bool) -> list[str]:
    """Where the dealer pays more than the others."""
    return [_("Each pays")] if dealer_won else [_("Each non-dealer pays"), _("The dealer pays")]


def ask_payment(
    rng: Random,
    right: Payment,
    payers: Sequence[Text],
    mistakes: Iterable[tuple[Payment, Text]],
    spare: Iterable[Payment],
    say: Callable[[Payment], str] = each_or_both,
    kind: str = "payment",
    places: Sequence[int] = EVEN,
) -> NumberAsk:
    """`payers` names who pays each different amount, from the smallest."""

    def guess(payment: Payment, why: Text = "") -> Guess:
        amounts = tuple(sorted({each for each in payment.payments if each}))
        return Guess(amounts, say(payment), why, sum(payment.payments))

    # With a base of 0 a hand can pay nothing, which nobody would choose.
    answer, slips = (
        guess(right),
        [guess(payment, why) for payment, why in mistakes if payment.total],
    )
    choices = four(rng, answer, slips, [guess(each) for each in spare if each.total], places)
    shares = [each for each in right.payments if each]
    return NumberAsk("payment", _("Payment"), answer, choices, slips, kind, payers, shares)


NONE = "none"  # the id that stands for an empty list


def ask_patterns(
    rng: Random,
    name: str,
    label: Text,
    right: Sequence[str],
    lures: Sequence[str],
    labels: Mapping[str, Text],
    ticks: int,
    kind: str = "",
    meanings: Mapping[str, PatternWords] | None = None,
    long_lists: bool = False,
) -> ChoiceAsk:
    """Four lists to choose from or, with `ticks`, that many single patterns to tick.

    `lures` are patterns that the hand lacks, the most tempting first. `labels` gives every
    pattern in the order shown, and NONE if a hand may have none. `meanings` explain a wrong pick.
    What `long_lists` share is said once, above them.
    """
    lures = [id_ for id_ in dict.fromkeys(lures) if id_ not in right]
    counted = right or [NONE]
    if ticks:
        shown = {*counted, *(labels.keys() & {NONE})}
        shown.update(lures[: ticks - len(shown)])
        lists = [[id_] for id_ in labels if id_ in shown]
    else:
        # Two patterns are in doubt, and the lists are the four ways to settle them. So no list
        # is the odd one out, and the right one is as often the shortest as the longest.
        most = len(right) - (NONE not in labels)
        true = min(rng.choices((0, 1, 2), (3, 4, 3))[0], most)
        first, second = rng.sample(right, true) + lures[: 2 - true]
        doubts: tuple[set[str], ...] = (set(), {first}, {second}, {first, second})
        sets = [doubt.symmetric_difference(right) for doubt in rng.sample(doubts, CHOICES)]
        lists = [[id_ for id_ in labels if id_ in each] or [NONE] for each in sets]
    words = {id_: str(labels[id_]) for id_ in labels if any(id_ in each for each in lists)}
    common = [id_ for id_ in words if long_lists and all(id_ in each for each in lists)]
    options = [
        Option(
            ",".join(ids),
            " · ".join([words[id_] for id_ in ids if id_ not in common]) or _("Nothing more"),
        )
        for ids in lists
    ]
    return ChoiceAsk(
        name,
        label,
        tuple([id_ for id_ in words if id_ in counted]),
        options,
        words,
        kind,
        {id_: (id_,) for id_ in words if id_ != NONE},
        several=bool(ticks),
        layout="words" if ticks or common else "lists",
        common=" · ".join([words[id_] for id_ in common]),
        reasons={
            id_: _("{principle}: {meaning}").format(principle=each.name, meaning=each.condition)
            for id_, each in (meanings or {}).items()
            if id_ in words
        },
    )
