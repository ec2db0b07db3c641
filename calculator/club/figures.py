"""One player's result in a game, and the sums of such results. JSON holds amounts as text."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import zip_longest
from typing import Any, NamedTuple, TypedDict

from calculator.scoring.payment import Amount
from calculator.web.text import amount

BEST_HANDS = 3


class BestHand(TypedDict):
    points: str
    words: dict[str, str]  # by language


class Result(NamedTuple):
    member: int
    place: int  # 0 for a player who left a riichi game
    score: Amount
    result: Amount  # what the standings add up
    balance: Amount  # what they are up or down
    # The rest come only from games that were recorded hand by hand.
    hands: int = 0
    wins: int = 0
    deal_ins: int = 0
    declarations: int = 0
    won: Amount = 0
    best: Sequence[BestHand] = ()


class Figures(NamedTuple):
    """Every field adds up over games."""

    games: int = 0
    total: Amount = 0
    balance: Amount = 0
    doubled_places: int = 0  # so that a shared 2nd and 3rd is a whole number
    lasts: int = 0
    hands: int = 0
    wins: int = 0
    deal_ins: int = 0
    declarations: int = 0
    won: Amount = 0
    places: Sequence[int] = ()  # how often 1st, 2nd...

    def plus(self, other: "Figures", times: int = 1) -> "Figures":
        sums: list[Any] = [a + times * b for a, b in zip(self[:-1], other[:-1], strict=True)]
        places = [a + times * b for a, b in zip_longest(self.places, other.places, fillvalue=0)]
        while places and not places[-1]:
            places.pop()
        return Figures._make([*sums, places])

    @property
    def is_empty(self) -> bool:
        return not any(self)

    @property
    def average_place(self) -> str:
        return ratio(self.doubled_places, 2 * self.games, 2)


def figures_of(mine: Result, game: Sequence[Result]) -> Figures:
    """A shared place counts as the mean of those that it covers, and is listed as the best."""
    places = [each.place for each in game]
    is_placed = mine.place > 0
    return Figures(
        int(is_placed),
        mine.result,
        mine.balance,
        (2 * mine.place + places.count(mine.place) - 1) if is_placed else 0,
        int(mine.place == max(places) > 1),
        mine.hands,
        mine.wins,
        mine.deal_ins,
        mine.declarations,
        mine.won,
        [*[0] * (mine.place - 1), 1] if is_placed else [],
    )


def rounded(part: Amount, whole: int, decimals: int) -> Decimal:
    return (Decimal(part) / whole).quantize(Decimal(1).scaleb(-decimals), "ROUND_HALF_UP")


def ratio(part: Amount, whole: int, decimals: int) -> str:
    return f"{rounded(part, whole, decimals):,}" if whole else "–"


def percent(part: int, whole: int) -> str:
    return f"{ratio(100 * part, whole, 1)}%" if whole else "–"


def exact(value: Amount) -> str:
    return amount(value).replace(",", "")


def to_json(row: Result | Figures) -> list[Any]:
    return [_json_value(value) for value in row]


def _json_value(value: object) -> object:
    if isinstance(value, Decimal):
        return exact(value) if value % 1 else int(value)
    return list(value) if isinstance(value, tuple) else value


def _amounts(row: Sequence[Any]) -> list[Any]:
    return [Decimal(value) if isinstance(value, str) else value for value in row]


def result_from_json(row: Sequence[Any]) -> Result:
    return Result._make(_amounts(row))


def figures_from_json(row: Sequence[Any]) -> Figures:
    return Figures._make(_amounts(row))
