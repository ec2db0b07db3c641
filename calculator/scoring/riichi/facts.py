"""What riichi's yaku ask of one reading."""

from calculator.scoring import facts as shared
from calculator.scoring.hand import Hand
from calculator.scoring.riichi.fu import Pair
from calculator.scoring.riichi.rules import Rules
from calculator.scoring.riichi.situation import DORA_OF, Situation, kita_of
from calculator.scoring.shapes import Reading
from calculator.scoring.tiles import (
    DRAGONS,
    HONOURS,
    NAMES,
    NORTH,
    WIND_TILE,
    Tile,
)


class Facts(shared.Facts):
    situation: Situation

    def __init__(self, hand: Hand, reading: Reading, situation: Situation, rules: Rules) -> None:
        shared.Facts.__init__(self, hand, reading, situation)
        self.rules = rules
        self.in_riichi = situation.riichi or situation.double_riichi
        self.outside = shared.outside_hand(self)
        self.pair_kind: Pair = self._honour_pair_kind() if reading.pair & HONOURS else "plain"
        # Pairs of identical runs, which a hand of four different sets cannot have.
        repeats_a_run = reading.runs and reading.runs.bit_count() + self.triplets < 4
        self.twin_runs = self._count_twin_runs() if repeats_a_run else 0

    def _honour_pair_kind(self) -> Pair:
        pair = self.reading.groups[-1].tile
        winds = WIND_TILE[self.situation.seat], WIND_TILE[self.situation.round]
        if winds == (pair, pair):
            return "double_wind"
        return "value" if pair in winds or self.pair_of(DRAGONS) else "plain"

    def _copies_of_each_run(self) -> list[int]:
        runs = [group.tile for group in self.reading.groups if group.kind == "run"]
        return [runs.count(run) for run in set(runs)]

    def _count_twin_runs(self) -> int:
        return sum([copies // 2 for copies in self._copies_of_each_run()])

    def most_identical_runs(self) -> int:
        return max(self._copies_of_each_run(), default=0)

    def won_on(self, name: str) -> bool:
        return NAMES[self.hand.winning_tile] == name

    def dora_from(self, indicators: tuple[Tile, ...]) -> int:
        """How many dora these indicators give, norths set aside included."""
        count = 0
        for indicator in indicators:
            dora = DORA_OF[self.rules.players][indicator]
            count += self.hand.held[dora]
            if dora == NORTH:
                count += kita_of(self.situation, self.rules)
        return count


def pairs_of_two_to_eight(facts: Facts) -> bool:
    return shared.seven_pairs(facts) and shared.all_simples(facts) and shared.full_flush(facts)
