"""What is true of one reading of a hand, and the conditions that several rule sets share.

Sets of tiles are bit masks. The arithmetic on them stays here, so that a rule set's patterns.py
can be checked against its rulebook.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Literal, get_args

from calculator.scoring.hand import Group, Hand
from calculator.scoring.shapes import Reading
from calculator.scoring.situation import Situation
from calculator.scoring.tiles import (
    BAMBOO,
    CHARACTERS,
    COPIES,
    DOTS,
    DRAGONS,
    GREENS,
    HONOURS,
    ORPHANS,
    PIN,
    SIMPLES,
    SOU,
    SUITS,
    WIND_TILE,
    WINDS,
    Mask,
    Tile,
    numbered,
)

_INSIDE_RUNS = numbered(2, 3, 4, 5, 6)  # where a run without a terminal starts
_ONES, _ONE_TO_SEVEN = numbered(1), numbered(1, 2, 3, 4, 5, 6, 7)
_NINE_GATES = (3, 1, 1, 1, 1, 1, 1, 1, 3)


class Facts:
    """Gathered once for each reading. A rule set subclasses it to add its own."""

    def __init__(self, hand: Hand, reading: Reading, situation: Situation) -> None:
        self.hand = hand
        self.reading = reading
        self.situation = situation
        self.shape = reading.shape
        self.self_drawn = situation.self_drawn

        tiles, triplets = hand.mask, reading.triplets
        self.tiles = tiles
        self.suits = (tiles & CHARACTERS > 0) + (tiles & DOTS > 0) + (tiles & BAMBOO > 0)
        self.honours = tiles & HONOURS > 0
        self.one_suit_at_most = self.suits <= 1
        self.no_simples = not tiles & SIMPLES

        # Kongs count as triplets throughout.
        self.triplets = self.concealed_triplets = self.dragon_triplets = self.wind_triplets = 0
        if triplets:
            self.triplets = triplets.bit_count()
            self.dragon_triplets = (triplets & DRAGONS).bit_count()
            self.wind_triplets = (triplets & WINDS).bit_count()
            # Concealed kongs count; a triplet that a discard completed does not.
            completed = reading.wait == "two_pairs" and not self.self_drawn
            self.concealed_triplets = self.triplets - hand.claimed_triplets - completed

    def only(self, tiles: Mask) -> bool:
        return self.tiles & tiles == self.tiles

    def any_of(self, tiles: Mask) -> bool:
        return self.tiles & tiles > 0

    def all_of(self, tiles: Mask) -> bool:
        return self.tiles & tiles == tiles

    def triplet_of(self, tile: Tile) -> bool:
        return self.reading.triplets >> tile & 1 == 1

    def pair_of(self, tiles: Mask) -> bool:
        """The pair beside the sets: seven pairs has none."""
        return self.reading.pair & tiles > 0

    def in_every_group(self, tiles: Mask) -> bool:
        return all(group.mask & tiles for group in self.reading.groups)

    # The groups that make a pattern, for `Pattern.groups`.

    def groups_with(self, tiles: Mask) -> list[Group]:
        return [group for group in self.reading.groups if group.mask & tiles]

    def triplets_of(self, tiles: Mask) -> list[Group]:
        sets = self.groups_with(self.reading.triplets & tiles)
        return [group for group in sets if group.kind in ("triplet", "kong")]

    def wind_triplet(self, wind: Tile) -> list[Group]:
        return self.triplets_of(1 << wind)


Condition = Callable[[Facts], bool]

# The attributes of `Facts` that a condition can begin with. Most hands have none of them.
Premise = Literal[
    "dragon_triplets",
    "wind_triplets",
    "one_suit_at_most",
    "no_simples",
    "situation.last_tile",
    "situation.first_turn",
]
PREMISES: tuple[Premise, ...] = get_args(Premise)
# The two halves of each condition that `given` made.
HALVES: dict[object, tuple[Premise, Condition]] = {}


def given(premise: Premise) -> Callable[[Condition], Condition]:
    """Makes the condition "`premise` and the decorated function".

    `PatternTable` tests the same two halves, but reads a premise once for all that share it.
    """
    holds = attrgetter(premise)

    def join(rest: Condition) -> Condition:
        def condition(facts: Facts) -> bool:
            return bool(holds(facts)) and rest(facts)

        HALVES[condition] = premise, rest
        return condition

    return join


# The tiles alone.


@given("one_suit_at_most")
def full_flush(facts: Facts) -> bool:
    return not facts.honours


@given("one_suit_at_most")
def half_flush(facts: Facts) -> bool:
    return facts.suits == 1 and facts.honours


@given("one_suit_at_most")
def all_honours(facts: Facts) -> bool:
    return facts.suits == 0


def all_simples(facts: Facts) -> bool:
    return not facts.tiles & ORPHANS


@given("no_simples")
def all_terminals(facts: Facts) -> bool:
    return not facts.honours


def all_terminals_or_honours(facts: Facts) -> bool:
    return facts.no_simples


@given("one_suit_at_most")
def all_green(facts: Facts) -> bool:
    return facts.only(GREENS)


def all_types(facts: Facts) -> bool:
    """Three suits, a wind and a dragon."""
    return facts.suits == 3 and facts.any_of(WINDS) and facts.any_of(DRAGONS)


@given("one_suit_at_most")
def nine_gates(facts: Facts) -> bool:
    """1112345678999 and one more of the suit, with nothing declared, on any wait."""
    if facts.tiles not in SUITS or facts.hand.declared:
        return False
    counts, one = facts.hand.counts, facts.hand.winning_tile // 9 * 9
    return counts[one] >= 3 and counts[one + 8] >= 3


@given("one_suit_at_most")
def pure_nine_gates(facts: Facts) -> bool:
    """Nine gates won on the nine-sided wait."""
    hand = facts.hand
    return nine_gates(facts) and hand.counts[hand.winning_tile] > _NINE_GATES[hand.winning_tile % 9]


def four_alike(facts: Facts) -> list[Group]:
    """Each kind whose four copies are held but are no kong. A wait may be valued on a fifth."""
    held = facts.hand.held
    if held.count(COPIES) + held.count(COPIES + 1) == facts.hand.kongs:
        return []
    in_kongs = [kong.tile for kong in kongs(facts)]
    fours = [tile for tile, count in enumerate(held) if count >= COPIES and tile not in in_kongs]
    return [Group("loose", (tile,) * COPIES) for tile in fours]


# Shapes and sets.


def seven_pairs(facts: Facts) -> bool:
    return facts.shape == "seven_pairs"


@given("no_simples")
def thirteen_orphans(facts: Facts) -> bool:
    return facts.shape == "thirteen_orphans"


def all_triplets(facts: Facts) -> bool:
    return not facts.reading.runs and facts.shape == "standard"


def all_runs(facts: Facts) -> bool:
    return not facts.triplets and facts.shape == "standard"


def outside_hand(facts: Facts) -> bool:
    """A terminal or an honour in every set and in the pair."""
    reading = facts.reading
    inside = reading.runs & _INSIDE_RUNS or (reading.triplets | reading.pair) & SIMPLES
    return not inside and facts.shape == "standard"


def straight(facts: Facts) -> bool:
    """123, 456 and 789 of one suit."""
    runs = facts.reading.runs
    return runs & runs >> 3 & runs >> 6 & _ONES > 0


def same_run_in_three_suits(facts: Facts) -> bool:
    runs = facts.reading.runs
    return runs & runs >> PIN & runs >> SOU > 0


def same_triplet_in_three_suits(facts: Facts) -> bool:
    triplets = facts.reading.triplets
    return triplets & triplets >> PIN & triplets >> SOU & CHARACTERS > 0


def three_consecutive_triplets(facts: Facts) -> bool:
    triplets = facts.reading.triplets
    return triplets & triplets >> 1 & triplets >> 2 & _ONE_TO_SEVEN > 0


def dragon_triplet(dragon: Tile) -> Condition:
    return given("dragon_triplets")(lambda facts: facts.triplet_of(dragon))


@given("dragon_triplets")
def little_dragons(facts: Facts) -> bool:
    return facts.dragon_triplets == 2 and facts.pair_of(DRAGONS)


@given("dragon_triplets")
def big_dragons(facts: Facts) -> bool:
    return facts.dragon_triplets == 3


@given("wind_triplets")
def little_winds(facts: Facts) -> bool:
    return facts.wind_triplets == 3 and facts.pair_of(WINDS)


@given("wind_triplets")
def big_winds(facts: Facts) -> bool:
    return facts.wind_triplets == 4


@given("wind_triplets")
def seat_wind(facts: Facts) -> bool:
    return facts.triplet_of(WIND_TILE[facts.situation.seat])


@given("wind_triplets")
def round_wind(facts: Facts) -> bool:
    return facts.triplet_of(WIND_TILE[facts.situation.round])


def concealed_triplet_groups(facts: Facts) -> list[Group]:
    exposed = -1 if facts.self_drawn else facts.reading.won_in
    return [
        group
        for index, group in enumerate(facts.reading.groups)
        if group.kind in ("triplet", "kong") and not group.claimed and index != exposed
    ]


def kongs(facts: Facts) -> list[Group]:
    return [group for group in facts.hand.declared if group.kind == "kong"]


def claimed_sets(facts: Facts) -> int:
    return sum([group.claimed for group in facts.hand.declared])


def waiting_group(facts: Facts) -> list[Group]:
    return [facts.reading.groups[facts.reading.won_in]]


# How the hand was won.


def self_drawn(facts: Facts) -> bool:
    return facts.self_drawn


def last_tile(facts: Facts) -> bool:
    return facts.situation.last_tile


@given("situation.last_tile")
def last_draw(facts: Facts) -> bool:
    return facts.self_drawn


@given("situation.last_tile")
def last_discard(facts: Facts) -> bool:
    return not facts.self_drawn


def after_kong(facts: Facts) -> bool:
    return facts.situation.after_kong


def robbing_kong(facts: Facts) -> bool:
    return facts.situation.robbing_kong


@given("situation.first_turn")
def dealt_complete(facts: Facts) -> bool:
    """The dealer won with the tiles as dealt."""
    return facts.situation.seat == "east"


@given("situation.first_turn")
def first_draw(facts: Facts) -> bool:
    """Another player won on their first draw, before any claim."""
    return facts.self_drawn and facts.situation.seat != "east"


@given("situation.first_turn")
def first_turn_discard(facts: Facts) -> bool:
    return not facts.self_drawn
