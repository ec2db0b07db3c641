"""Reference tables: computed by the engine under the table's rules, with one entry marked."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from calculator.pay.cards import paid_shares
from calculator.scoring.payment import Payment
from calculator.web.text import amount

LONGEST_UNBROKEN = len("100/100/100")  # longer shares may wrap, so that a table fits a phone

RulesT = TypeVar("RulesT", bound=Hashable)


class Cell(NamedTuple):
    text: str
    under: str = ""  # a smaller second line
    pick: str = ""  # the parameters that a tap sets, as a query string


class Row(NamedTuple):
    heading: Cell
    cells: tuple[Cell, ...]


class ReferenceTable(NamedTuple):
    caption: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    note: str = ""


def payment_cell(payment: Payment) -> Cell:
    """The total, with the shares under it where more than one player pays."""
    shares = paid_shares(payment) if any(payment.payments[1:]) else ""
    unbroken = shares.replace(" ", "")
    return Cell(amount(payment.total), unbroken if len(unbroken) <= LONGEST_UNBROKEN else shares)


def render_tables(
    tables: Callable[[RulesT], tuple[ReferenceTable, ...]], rules: RulesT, current: str = ""
) -> SafeString:
    """`current` is the `pick` of the row or cell to mark."""
    button = format_html('value="{}"', current)
    html = _render(tables, rules, get_language())
    return SafeString(html.replace(button, f'{button} aria-current="true"'))


# Every answer carries these tables. Rendering them takes several times as long as the rest of it,
# and they change only with the table rules.
@lru_cache(maxsize=256)
def _render(
    tables: Callable[[RulesT], tuple[ReferenceTable, ...]], rules: RulesT, language: str | None
) -> str:
    return render_to_string("pay/reference.html#tables", {"tables": tables(rules)})
