"""Reference tables: computed by the engine under the table's rules, with one entry marked."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from calculator.scoring.payment import Payment
from calculator.web.text import amount, amounts, joined

LONGEST_UNBROKEN = len("100/100/100")  # longer shares may wrap, so that a table fits a phone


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


class DrawnTable(NamedTuple):
    table: ReferenceTable
    head: str
    body: str
    rows: list[SafeString]


Tables = Callable[[Any], tuple[ReferenceTable, ...]]


def payment_cell(payment: Payment) -> Cell:
    shares = amounts(payment.payments)
    unbroken = shares.replace(" ", "")
    return Cell(amount(payment.total), unbroken if len(unbroken) <= LONGEST_UNBROKEN else shares)


@lru_cache(maxsize=2048)
def _draw(row: Row, current: str | None = None) -> SafeString:
    heading, cells = row
    context = {"heading": heading, "cells": cells, "current": current}
    return render_to_string("pay/reference.html#row", context)


@lru_cache(maxsize=256)
def _unmarked(
    tables: Tables, rules: object, language: str | None
) -> tuple[list[DrawnTable], dict[str, tuple[int, int]]]:
    """Table rules stay the same all night, so their rows are drawn once."""
    drawn = []
    for table in tables(rules):
        head = render_to_string("pay/reference.html#head", {"table": table})
        rows = [_draw(row) for row in table.rows]
        drawn.append(DrawnTable(table, head, joined(rows), rows))
    places = {
        cell.pick: (table_index, row_index)
        for table_index, (table, *_html) in enumerate(drawn)
        for row_index, row in enumerate(table.rows)
        for cell in (row.heading, *row.cells)
    }
    return drawn, places


def drawn_tables(tables: Tables, rules: object, current: str | None = None) -> list[DrawnTable]:
    drawn, places = _unmarked(tables, rules, get_language())
    if not current or current not in places:
        return drawn
    table_index, row_index = places[current]
    table, head, _body, rows = drawn[table_index]
    marked = [*rows[:row_index], _draw(table.rows[row_index], current), *rows[row_index + 1 :]]
    with_mark = DrawnTable(table, head, joined(marked), marked)
    return [*drawn[:table_index], with_mark, *drawn[table_index + 1 :]]
