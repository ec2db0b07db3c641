"""The fewest fu that a hand with some yaku can have, for a player who has not counted them."""

from collections.abc import Collection

from calculator.scoring.riichi.fu import SEVEN_PAIRS_FU, Pair, Wait, count_fu
from calculator.scoring.riichi.rules import Rules

_HONOUR_TRIPLETS = ({"haku"}, {"hatsu"}, {"chun"}, {"seat_wind", "round_wind"})
_TRIPLETS = {"toitoi": 4, "sanankou": 3, "sankantsu": 3, "sanshoku_doukou": 3, "sanrenkou": 3}


def least_fu(yaku: Collection[str], closed: bool, self_drawn: bool) -> int:
    if "chiitoitsu" in yaku:
        return SEVEN_PAIRS_FU.total
    honours = sum(not ids.isdisjoint(yaku) for ids in _HONOUR_TRIPLETS)
    triplets = max([honours, *(_TRIPLETS.get(id, 0) for id in yaku)])
    terminals = triplets if "honroutou" in yaku else honours
    # In a closed hand, only a triplet that the discard completed counts as open.
    concealed = triplets - (not self_drawn) if closed else 0
    if "sanankou" in yaku:
        concealed = max(concealed, 3)
    # Simples come first, as it costs least to make those the concealed sets or the kongs.
    sets = []
    for place in range(triplets):
        exposure = "closed" if place < concealed else "open"
        size = "kong" if "sankantsu" in yaku and place < 3 else "triplet"
        sets.append(f"{exposure}_{size}_{'simple' if place < triplets - terminals else 'terminal'}")
    # A closed hand that earned nothing would be pinfu.
    wait: Wait = "single" if closed and not sets and "pinfu" not in yaku else "two_sided"
    pair: Pair = "value" if "shousangen" in yaku else "plain"
    return count_fu(sets, pair, wait, closed, self_drawn, Rules()).total
