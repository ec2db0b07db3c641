"""Taiwan's complete shapes: five sets and a pair and, at some tables, eight pairs (嚦咕嚦咕)."""

from calculator.scoring.distance import nearest, useful_mask
from calculator.scoring.hand import PAIRS, TRIPLETS, Hand
from calculator.scoring.shapes import Distance, Reading, Shape, WinningForm, wait_in
from calculator.scoring.special_shapes import SEVEN_PAIRS
from calculator.scoring.taiwan.rules import Rules
from calculator.scoring.tiles import KINDS, Counts, mask_of, tiles_in, with_count

SETS = 5


def _read_eight_pairs(hand: Hand) -> list[Reading]:
    """Seven pairs and a triplet. Four alike are two pairs."""
    counts, tile = hand.counts, hand.winning_tile
    odd = [kind for kind, count in enumerate(counts) if count % 2]
    if len(odd) != 1 or counts[odd[0]] != 3:
        return []
    triplet = TRIPLETS[odd[0]]
    pairs = [PAIRS[k] for k in range(KINDS) if k != triplet.tile for _ in range(counts[k] // 2)]
    groups = (*pairs, triplet)
    won_in = [group.tile for group in groups].index(tile)
    wait = wait_in(groups[won_in], tile)
    return [Reading("eight_pairs", groups, won_in, wait, triplets=triplet.mask)]


def _to_eight_pairs(counts: Counts, limits: Counts, declared: int) -> Distance:
    """Tries each kind as the triplet, with seven pairs from the rest."""
    distances = []
    for kind in range(KINDS):
        rest = with_count(counts, kind, 0), with_count(limits, kind, 0)
        lacking, tiles = SEVEN_PAIRS.distance(*rest, 0)
        if counts[kind] < 3:
            lacking, tiles = lacking + 3 - counts[kind], tiles | mask_of([kind])
        distances.append((lacking, tiles))
    return nearest(distances)


def _pairs_lacking(counts: Counts) -> int:
    return 8 - sum([count // 2 for count in counts])


EIGHT_PAIRS = Shape("eight_pairs", _read_eight_pairs, _to_eight_pairs, at_least=_pairs_lacking)
_USUAL, _WITH_EIGHT_PAIRS = WinningForm(SETS), WinningForm(SETS, (EIGHT_PAIRS,))


def form(rules: Rules) -> WinningForm:
    return _WITH_EIGHT_PAIRS if dict(rules.values).get("eight_pairs") else _USUAL


def had_one_wait(hand: Hand, rules: Rules) -> bool:
    """No other kind would have won. One whose four copies the player holds could not."""
    waits = useful_mask(hand.without(hand.winning_tile), form(rules))
    return tiles_in(waits) == [hand.winning_tile]
