"""The chart of the scores, as coordinates for templates/sheet/chart.html."""

from collections.abc import Sequence
from decimal import Decimal
from math import ceil, floor
from typing import NamedTuple

from calculator.scoring.payment import Amount
from calculator.web.text import with_minus

LEFT, RIGHT, TOP, BOTTOM = 56, 352, 10, 170  # in a view box of 360 by 192
MOST_STEPS = 5
COLOURS, DASHES = 6, 5  # in static/sheet/sheet.css


class Curve(NamedTuple):
    name: str
    style: str
    points: str
    last_y: str


class Chart(NamedTuple):
    curves: list[Curve]
    levels: list[tuple[str, str]]  # y and label
    marks: list[tuple[str, int]]  # x and the count of entries


def round_step(span: Amount) -> Decimal:
    """The smallest of 1, 2, 5, 10... that covers the span in a few steps."""
    least = Decimal(span or MOST_STEPS) / MOST_STEPS
    steps = (Decimal(digit).scaleb(least.adjusted()) for digit in (1, 2, 5, 10))
    return next(step for step in steps if step >= least)


def chart(names: Sequence[str], history: Sequence[Sequence[Amount]]) -> Chart:
    """`history` begins with the starting scores, and has at least one more row."""
    lowest, highest = min(map(min, history)), max(map(max, history))
    step = round_step(highest - lowest)
    first = floor(lowest / step)
    last = max(ceil(highest / step), first + 1)
    base, scale = float(first * step), (BOTTOM - TOP) / float((last - first) * step)
    count = len(history) - 1
    xs = [f"{LEFT + (RIGHT - LEFT) * index / count:.1f}" for index in range(count + 1)]

    def y(score: Amount) -> str:
        return f"{BOTTOM - (float(score) - base) * scale:.1f}"

    return Chart(
        [
            Curve(
                name,
                f"colour-{player % COLOURS} dashes-{player % DASHES}",
                " ".join([f"{x},{y(row[player])}" for x, row in zip(xs, history, strict=True)]),
                y(history[-1][player]),
            )
            for player, name in enumerate(names)
        ],
        [(y(level * step), with_minus(level * step)) for level in range(first, last + 1)],
        [(xs[index], index) for index in range(0, count + 1, ceil(round_step(count)))],
    )
