"""Who pays whom at the end, in the fewest transfers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from calculator.scoring.payment import Amount

Account = tuple[int | None, Amount]


@dataclass(frozen=True, slots=True)
class Transfer:
    """None is the kitty, which takes the fines and lost sticks that no player receives."""

    payer: int | None
    payee: int | None
    amount: Amount


def fewest_transfers(balances: Sequence[Amount]) -> list[Transfer]:
    """Settle what each player is up or down.

    A group of n whose balances cancel settles in n - 1 transfers, so the fewest transfers come
    from the most such groups. The search is exhaustive, which suits a table's handful of people.
    """
    accounts: list[Account] = [*enumerate(balances), (None, -sum(balances))]
    groups = _most_groups(tuple(account for account in accounts if account[1]))
    return [transfer for group in groups for transfer in _settle(group)]


def _most_groups(everyone: tuple[Account, ...]) -> list[list[Account]]:
    @cache
    def best(accounts: tuple[Account, ...]) -> list[list[Account]]:
        if not accounts:
            return []
        first, *rest = accounts
        splits = (
            [[first, *others], *best(tuple(each for each in rest if each not in others))]
            for size in range(1, len(accounts))
            for others in combinations(rest, size)
            if first[1] + sum(balance for _, balance in others) == 0
        )
        return max(splits, key=len)

    return best(everyone)


def _settle(group: list[Account]) -> Iterator[Transfer]:
    """The deepest in debt pays the furthest ahead, so that nobody both pays and receives."""
    left = dict(group)
    while any(left.values()):
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        amount = min(-left[payer], left[payee])
        left[payer] += amount
        left[payee] -= amount
        yield Transfer(payer, payee, amount)
