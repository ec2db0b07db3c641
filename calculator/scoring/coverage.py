"""How many of some tiles a win can use, for each number of sets, with and without the pair.

A `Coverage` has a cell of bits for each such plan, with bits 0 to n set when n tiles are used.
So adding a group is a shift, and the better of two coverages, in every cell at once, is their `or`.
A group that uses no tile at all is never searched for: some kind is always free to make one.

Take 1245m. Its cells, with the bits written from 0 upwards, are:

    plan               best use of the tiles    cell
    no set, no pair    none                     1
    the pair           1(1)                     11
    one set            12(3)                    111
    one set, the pair  12(3) 4(4)               1111
    two sets           12(3) 45(6)              11111

The search reaches "two sets" from the coverage of 45m, whose "one set" cell is 111. Adding the run
12(3) shifts the whole number up by `_SET`, to the next plan, and by 2, for the tiles used: that
sets bit 4, and other ways to use the tiles fill in the bits below. `joined` then adds up the
suits, and a hand lacks 14 less `tiles_used(coverage, 4)` tiles.
"""

from collections.abc import Callable, Iterable
from functools import partial

from calculator.scoring.lazy_table import LazyTable
from calculator.scoring.tiles import KINDS, Counts, Mask

Coverage = int

MOST_SETS = 5
_PAIR = 3 * MOST_SETS + 5  # the width of a cell
_SET = 3 * _PAIR  # room for a second pair, until it is trimmed
_CELL = (1 << _PAIR) - 1
_PLANS = [sets * _SET + pair * _PAIR for sets in range(MOST_SETS + 1) for pair in (0, 1)]
_NOTHING = sum(1 << plan for plan in _PLANS)
_ALL_CELLS = _NOTHING * _CELL

# The search has a byte for each number: the copies held, and whether none or just one is left to
# draw. Two left count as plenty, since a win that needs a third can be swapped for one as near.
_HELD, _ONE_LEFT, _NONE_LEFT = 0x0F, 0x10, 0x20
_WITH_SCARCITY = bytes(
    held + {0: _NONE_LEFT, 1: _ONE_LEFT}.get(limit - held, 0)
    for limit in range(16)
    for held in range(16)
)
# It looks at five numbers, with the lowest held tile in the middle.
_WINDOW, _MIDDLE_TILE, _MIDDLE_HELD = (1 << 40) - 1, 1 << 16, _HELD << 16
_ANY_HELD = int.from_bytes(bytes([_HELD] * 11))
_ALIKE = ((_PAIR, (2, 2)), (_SET, (2, 2, 2)))
_RUNS = ((_SET, (0, 1, 2)), (_SET, (1, 2, 3)), (_SET, (2, 3, 4)))

Groups = tuple[tuple[int, tuple[int, ...]], ...]  # each one's plan, and its places in the window


def with_limits(counts: Counts, limits: Counts) -> bytes:
    """Each kind's count in the low half of a byte, and the most it may reach in the high half."""
    return (int.from_bytes(limits) << 4 | int.from_bytes(counts)).to_bytes(KINDS)


def _used(coverage: Coverage, plan: int) -> int:
    return (coverage >> plan & _CELL).bit_length() - 1


def tiles_used(coverage: Coverage, sets: int) -> int:
    """By this many sets and the pair."""
    return _used(coverage, sets * _SET + _PAIR)


def _moves(groups: Groups, window: int) -> set[tuple[int, int]]:
    """Each group that the middle tile can join: what it takes from the window, and its shift."""
    moves = set()
    for plan, places in groups:
        rest, shift = window, plan
        for place in places:
            number = rest >> 8 * place & 0xFF
            if number == _NONE_LEFT:
                break
            if number & _HELD:
                rest -= 1 << 8 * place
                shift += 1
            elif number == _ONE_LEFT:
                rest += (_NONE_LEFT - _ONE_LEFT) << 8 * place
        else:
            moves.add((window - rest, shift))
    return moves


class Suit:
    """The tables of a kind of suit. Their keys are its bytes from `with_limits`."""

    def __init__(self, groups: Groups, order: Callable[[bytes], Iterable[int]]) -> None:
        self._order = order
        self.coverage = LazyTable(self._coverage, most=1 << 14)
        self.after_draws = LazyTable(self._after_draws, most=1 << 12)
        self._moves = LazyTable(partial(_moves, groups))
        self._from_lowest = LazyTable(self._search)

    def _coverage(self, suit: bytes) -> Coverage:
        # No tile can be drawn from beyond either end of the suit.
        numbers = 0, _NONE_LEFT, *self._order(suit.translate(_WITH_SCARCITY)), _NONE_LEFT
        return self._best(int.from_bytes(numbers, "little"))

    def _after_draws(self, suit: bytes) -> list[tuple[Mask, Coverage]]:
        """Each number that can still be drawn, and the coverage with it."""
        return [
            (1 << index, self.coverage[suit[:index] + bytes([number + 1]) + suit[index + 1 :]])
            for index, number in enumerate(suit)
            if number & _HELD < number >> 4
        ]

    def _best(self, numbers: int) -> Coverage:
        if not numbers & _ANY_HELD:
            return _NOTHING
        while not numbers & _MIDDLE_HELD:
            numbers >>= 8
        return self._from_lowest[numbers]

    def _search(self, numbers: int) -> Coverage:
        """The lowest tile is thrown away, or it joins a group."""
        best = without = self._best(numbers - _MIDDLE_TILE)
        for taken, shift in self._moves[numbers & _WINDOW]:
            best |= (without if taken == _MIDDLE_TILE else self._best(numbers - taken)) << shift
        return best & _ALL_CELLS


NUMBERED = Suit(_ALIKE + _RUNS, iter)
HONOUR_SUIT = Suit(_ALIKE, sorted)  # without runs, which honour is which does not matter


@LazyTable
def joined(parts: tuple[Coverage, Coverage]) -> Coverage:
    """Two parts of a hand together. Many different tiles have the same coverage."""
    fewer, more = sorted(parts)
    best = more
    for plan, used in _worthwhile[fewer]:
        best |= (((more + _NOTHING) << used) - _NOTHING) << plan  # a shift that brings in ones
    return best & _ALL_CELLS


@LazyTable
def _worthwhile(coverage: Coverage) -> list[tuple[int, int]]:
    """The plans whose every group adds to the tiles used, and those tiles."""
    gains = coverage & ~(coverage << _SET | coverage << _PAIR | _NOTHING)
    return [(plan, _used(coverage, plan)) for plan in _PLANS if gains >> plan & _CELL]


@LazyTable
def to_beat(question: tuple[Coverage, int, int]) -> Coverage:
    """The bits of which a suit needs one, for the hand to use more than `used` tiles."""
    other_suits, sets, used = question
    whole = sets * _SET + _PAIR
    plans = _PLANS[: 2 * sets + 2]
    return sum([2 << (plan + used - _used(other_suits, whole - plan)) for plan in plans])
