"""What is true of one reading under MCR, and the conditions and tiles of the fan that need more."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from calculator.scoring import facts as shared
from calculator.scoring.hand import Group, Hand
from calculator.scoring.mcr.combinations import Combined, combine_chows, combine_pungs
from calculator.scoring.mcr.shapes import had_one_wait
from calculator.scoring.mcr.situation import Situation
from calculator.scoring.notation import parse_tiles
from calculator.scoring.shapes import Reading
from calculator.scoring.tiles import (
    COPIES,
    HONOUR,
    KINDS,
    ORPHANS,
    SUITED,
    WIND_TILE,
    Mask,
    mask_of,
    tiles_in,
)

REVERSIBLE = mask_of(parse_tiles("1234589p245689s5z"))
NARROW_WAITS = ("edge", "closed", "single")  # in order of preference, where the tile fits several
_SINGLES = [(Group("loose", (tile,)),) for tile in range(KINDS)]
_LOWEST = attrgetter("tile")


class Facts(shared.Facts):
    situation: Situation

    def __init__(self, hand: Hand, reading: Reading, situation: Situation) -> None:
        super().__init__(hand, reading, situation)
        self.concealed_kongs = len(concealed_kongs(self)) if hand.kongs else 0
        self.melded_kongs = hand.kongs - self.concealed_kongs
        # The wait, if it was narrow and no other kind of tile would have won.
        narrow = reading.wait in NARROW_WAITS
        self.only_wait = reading.wait if narrow and had_one_wait(hand, reading) else None

        # The fan that sets make with each other: the sets of each occurrence that counts, and
        # by fan and cause, of each that does not.
        self.combinations: dict[str, list[list[Group]]] = {}
        self.lost_combinations: dict[tuple[str, str], list[list[Group]]] = {}
        in_order = sorted(reading.groups, key=_LOWEST)
        chows = [group for group in in_order if group.kind == "run"]
        self.pungs = [group for group in in_order if group.kind in ("triplet", "kong")]
        if len(chows) > 1:
            self._add(chows, combine_chows(tuple(map(_LOWEST, chows)), reading.groups[-1].tile))
        if len(self.pungs) > 1:
            suited = [pung for pung in self.pungs if pung.tile < HONOUR]
            self._add(suited, combine_pungs(tuple(map(_LOWEST, suited))))

    def _add(self, sets: list[Group], combined: Combined) -> None:
        for fan, found in combined.counted.items():
            self.combinations[fan] = [[sets[place] for place in places] for places in found]
        for loss, found in combined.lost.items():
            self.lost_combinations[loss] = [[sets[place] for place in places] for places in found]


Test = Callable[[Facts], int]
Tiles = Callable[[Facts], Sequence[Group]]

# The tiles that make a fan.

whole_hand: Tiles = attrgetter("reading.groups")
pungs: Tiles = attrgetter("pungs")


def winning_tile(facts: Facts) -> Sequence[Group]:
    return _SINGLES[facts.hand.winning_tile]


def knitted_groups(facts: Facts) -> Sequence[Group]:
    return facts.reading.groups[:3]


def groups_of(tiles: Mask) -> Tiles:
    return lambda facts: facts.groups_with(tiles)


def pungs_of(tiles: Mask) -> Tiles:
    return lambda facts: [pung for pung in facts.pungs if pung.mask & tiles]


def seat_pung(facts: Facts) -> Sequence[Group]:
    return facts.wind_triplet(WIND_TILE[facts.situation.seat])


def round_pung(facts: Facts) -> Sequence[Group]:
    return facts.wind_triplet(WIND_TILE[facts.situation.round])


def melded_kongs(facts: Facts) -> Sequence[Group]:
    return [kong for kong in shared.kongs(facts) if kong.claimed]


def concealed_kongs(facts: Facts) -> Sequence[Group]:
    return [kong for kong in shared.kongs(facts) if not kong.claimed]


# Conditions.


def only(tiles: Mask) -> Test:
    return lambda facts: facts.tiles & tiles == facts.tiles


def seven_shifted_pairs(facts: Facts) -> bool:
    if not (shared.seven_pairs(facts) and shared.full_flush(facts)):
        return False
    kinds = tiles_in(facts.tiles)
    return kinds == list(range(kinds[0], kinds[0] + 7))


def knitted_straight(facts: Facts) -> bool:
    """All nine knitted tiles: beside a set and a pair, or beside five single honours."""
    if facts.shape == "honors_and_knitted":
        return len(tiles_in(facts.tiles & SUITED)) == 9
    return facts.shape == "knitted_straight"


def fourth_tile(facts: Facts) -> bool:
    """The other three copies may be in the player's own claimed sets, or in the robbed pung."""
    hand, situation = facts.hand, facts.situation
    on_table = hand.held[hand.winning_tile] - hand.counts[hand.winning_tile]
    return situation.fourth_tile or situation.robbing_kong or on_table == COPIES - 1


def terminal_or_honour_pungs(facts: Facts) -> int:
    return (facts.reading.triplets & ORPHANS).bit_count()
