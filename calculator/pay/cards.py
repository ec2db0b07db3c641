"""The result cards (templates/pay/cards.html), for every place that shows a payment."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from calculator.scoring.payment import Payment
from calculator.web.text import Text, amount, amounts

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Share(NamedTuple):
    payer: Text
    amount: str


class Remark(NamedTuple):
    badge: str
    reason: str


class Breakdown(NamedTuple):
    title: str
    lines: Sequence[tuple[Text, str]]
    total: str


class Cards(NamedTuple):
    total: str
    shares: Sequence[Share]  # they add up to the total
    sentence: str
    arithmetic: Sequence[str]
    # What is paid for besides the hand's value, such as honba or the dealer's streak.
    extras: Sequence[str] = ()
    remarks: Sequence[Remark] = ()


def power_of_two(exponent: int) -> str:
    return "2" + str(exponent).translate(_RAISED)


def steps(*texts: str) -> list[str]:
    """The steps of a sum, without the empty ones."""
    return [text for text in texts if text]


def named(name: str, step: str) -> str:
    return _("{name}: {step}").format(name=name, step=step)


def who_pays(payment: Payment, first: Text | None, others: Text = "") -> tuple[list[Share], str]:
    """Each share under its payer's name, and one sentence. `first` names the one who differs."""
    if not any(payment.payments):
        return [], _("Nobody pays.")
    one, *rest = [amount(each) for each in payment.payments if each]
    if first is None:
        sentences = (
            _("The other player pays {one}."),
            _("Both pay {one} each."),
            _("All three pay {one} each."),
        )
    else:
        sentences = (
            _("{first} alone pays {one}."),
            _("{first} pays {one}; the other player pays {rest}."),
            _("{first} pays {one}; the other two pay {rest} each."),
        )
    if first is None and rest and not others:
        seats = (_("Right"), _("Opposite"), _("Left")) if rest[1:] else (_("Right"), _("Left"))
        shares = [Share(seat, one) for seat in seats]
    else:
        others = others or _("Other player")
        shares = [Share(first or others, one), *(Share(others, each) for each in rest)]
    return shares, sentences[len(rest)].format(first=first, one=one, rest=rest[0] if rest else "")


def paid_shares(payment: Payment) -> str:
    """As in "16 / 8 / 8", without those who pay nothing."""
    return amounts(tuple(each for each in payment.payments if each) or (0,))


def added_up(payment: Payment) -> str:
    """As in "16 + 8 × 2 = 32"; empty where one payment is the whole total."""
    paid = [each for each in payment.payments if each]
    terms = [
        f"{amount(each)} × {count}" if (count := paid.count(each)) > 1 else amount(each)
        for each in dict.fromkeys(paid)
    ]
    if payment.from_table:
        terms.append(amount(payment.from_table))
    if len(paid) + bool(payment.from_table) < 2:
        return ""
    return f"{' + '.join(terms)} = {amount(payment.total)}"
