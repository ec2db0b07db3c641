"""A riichi hand from the names of its yaku. The situation says whether it is open, and its fu."""

from collections.abc import Iterable
from typing import ClassVar

from calculator.scoring import outline as hand
from calculator.scoring.errors import RuleError
from calculator.scoring.naming import NO_TILES, Naming, Outlines, Times
from calculator.scoring.outline import Outline, at_least, one_of, some_sets, stepped, when
from calculator.scoring.patterns import Counted, Dropped
from calculator.scoring.riichi.fu import SEVEN_PAIRS_FU, Fu, count_fu
from calculator.scoring.riichi.patterns import PATTERNS, YAKUMAN_HAN, table_values
from calculator.scoring.riichi.payments import MANGAN_HAN
from calculator.scoring.riichi.rules import Rules
from calculator.scoring.riichi.scorer import FORMS, SCORER, RiichiScore, score_yaku
from calculator.scoring.riichi.situation import Situation, red_fives_in_set
from calculator.scoring.shapes import WinningForm
from calculator.scoring.tiles import (
    BAMBOO,
    CHARACTERS,
    DOTS,
    GREEN,
    RED,
    SUITED,
    WHITE,
    Mask,
    mask_of,
    numbered,
)

NO_RIICHI = "no_riichi"  # why ura dora are not counted
HIGHER_WINS = "higher_wins"  # why a mangan renhou is not: the other yaku pay more
_RIICHI = ("riichi", "double_riichi")

_FIRST_TURN = hand.FIRST_TURN & when(no="riichi kita")
_ON_A_DISCARD = hand.ON_DISCARD & when(no="robbing_kong")
_HAITEI = hand.LAST_TILE & hand.SELF_DRAWN
_HOUTEI = hand.LAST_TILE & hand.ON_DISCARD
_FOUR_CONCEALED = Outline(concealed_triplets=at_least(4))
_TWIN_RUNS = stepped("runs", 0, 0)


def _pairs_of_two_to_eight(suit: Mask) -> Outline:
    """The same tiles are also two pairs of identical runs, so those yaku may be named beside it."""
    tiles = hand.only(suit) & hand.ALL_SIMPLES & hand.holds(numbered(2), numbered(8))
    return tiles & Outline(triplets=one_of(0))


# Closed-only yaku need not say so here: that is in the pattern table.
_OUTLINES = {
    "daichisei": hand.SEVEN_PAIRS & hand.ALL_HONOURS,
    "daisharin": _pairs_of_two_to_eight(DOTS),
    "daichikurin": _pairs_of_two_to_eight(BAMBOO),
    "daisuurin": _pairs_of_two_to_eight(CHARACTERS),
    "ishi_no_ue": when("riichi last_tile"),
    "tenhou": _FIRST_TURN & hand.SELF_DRAWN & hand.DEALER,
    "chiihou": _FIRST_TURN & hand.SELF_DRAWN & hand.NON_DEALER,
    "kokushi_musou_juusanmen": hand.THIRTEEN_ORPHANS & hand.wait("single"),
    "kokushi_musou": hand.THIRTEEN_ORPHANS,
    "suuankou_tanki": _FOUR_CONCEALED & hand.wait("single"),
    "suuankou": _FOUR_CONCEALED,
    "junsei_chuuren_poutou": hand.NINE_GATES & when(no="robbing_kong"),
    "chuuren_poutou": hand.NINE_GATES,
    "daisuushii": hand.BIG_WINDS,
    "shousuushii": hand.LITTLE_WINDS,
    "daisangen": hand.BIG_DRAGONS,
    "tsuuiisou": hand.ALL_HONOURS,
    "ryuuiisou": hand.ALL_GREEN,
    "chinroutou": hand.ALL_TERMINALS,
    "suukantsu": Outline(kongs=at_least(4)),
    "renhou": _FIRST_TURN & hand.ON_DISCARD & hand.NON_DEALER,
    "iipin_moyue": _HAITEI & hand.holds(numbered(1) & DOTS),
    "chuupin_raoyui": _HOUTEI & hand.holds(numbered(9) & DOTS),
    "isshoku_sanjun": hand.THREE_IDENTICAL_RUNS,
    "uumensai": hand.ALL_TYPES,
    "sanrenkou": hand.THREE_CONSECUTIVE_TRIPLETS,
    "shiiaru_raotai": Outline(claimed_sets=one_of(4)),
    "tsubame_gaeshi": _ON_A_DISCARD & when(no="last_tile"),
    "kanburi": _ON_A_DISCARD & when(no="ippatsu first_turn"),
    "double_riichi": when("riichi"),
    "riichi": when("riichi"),
    "ippatsu": when("ippatsu"),
    "menzen_tsumo": hand.SELF_DRAWN,
    "haitei": _HAITEI,
    "houtei": _HOUTEI,
    "rinshan_kaihou": hand.AFTER_KONG & when(no="ippatsu last_tile first_turn"),
    "chankan": hand.ROBBING_KONG & when(no="last_tile"),
    "pinfu": hand.ALL_RUNS & hand.wait("two_sided"),
    "tanyao": hand.ALL_SIMPLES,
    "ryanpeikou": some_sets([a + b for a in _TWIN_RUNS for b in _TWIN_RUNS]),
    "iipeikou": some_sets(_TWIN_RUNS),
    "haku": hand.triplets_of(mask_of([WHITE])),
    "hatsu": hand.triplets_of(mask_of([GREEN])),
    "chun": hand.triplets_of(mask_of([RED])),
    "seat_wind": hand.WIND_TRIPLET,
    "round_wind": hand.WIND_TRIPLET,
    "chiitoitsu": hand.SEVEN_PAIRS,
    "sanshoku_doujun": hand.SAME_RUN_IN_THREE_SUITS,
    "ittsu": hand.STRAIGHT,
    "junchan": hand.OUTSIDE_HAND & hand.WITH_RUN & hand.only(SUITED),
    "chanta": hand.OUTSIDE_HAND & hand.WITH_RUN,
    "toitoi": hand.ALL_TRIPLETS,
    "sanankou": Outline(concealed_triplets=at_least(3)),
    "sanshoku_doukou": hand.SAME_TRIPLET_IN_THREE_SUITS,
    "sankantsu": Outline(kongs=at_least(3)),
    "shousangen": hand.LITTLE_DRAGONS,
    "honroutou": hand.ALL_TERMINALS_OR_HONOURS,
    "chinitsu": hand.FULL_FLUSH,
    "honitsu": hand.HALF_FLUSH,
    "dora": hand.ANYTHING,
    "red_five": hand.holds(numbered(5)),
    "ura_dora": hand.ANYTHING,
    "kita": when("kita"),
}
OUTLINES: Outlines = {
    pattern.id: _OUTLINES[pattern.id] & (hand.CLOSED if pattern.open_value == 0 else hand.ANYTHING)
    for pattern in PATTERNS
}


def _fu(times: Times, situation: Situation, rules: Rules) -> Fu:
    if "pinfu" in times:
        return count_fu((), "plain", "two_sided", True, situation.self_drawn, rules)
    return SEVEN_PAIRS_FU if "chiitoitsu" in times else Fu((), situation.fu)


def _check_fu(fu: int, times: Times) -> None:
    """Only pinfu has 20 fu, and only seven pairs 25."""
    if (yaku := {20: "pinfu", 25: "chiitoitsu"}.get(fu)) and yaku not in times:
        raise RuleError("fu_needs_pattern", "fu", fu=fu, pattern=yaku)


class RiichiNaming(Naming[Situation, Rules]):
    scorer = SCORER
    outlines = OUTLINES
    reads: ClassVar = ("self_drawn", "seat", "honba", "sticks", "open", "fu")
    automatic: ClassVar = ("menzen_tsumo",)
    also_excludes: ClassVar = {"chinitsu": ("honitsu",)}
    needs_one_of: ClassVar = {"ippatsu": (*_RIICHI, "ishi_no_ue")}
    clash_with_limits: ClassVar = ("pinfu", "chiitoitsu", "toitoi", "tanyao")

    def values(self, times: Times, situation: Situation, rules: Rules) -> dict[str, int]:
        closed = not situation.open
        return self.patterns.in_play(table_values(rules, closed), closed)

    def limit_hands(self, ids: Iterable[str], rules: Rules) -> list[str]:
        return [id for id in ids if self.patterns.by_id[id].value == YAKUMAN_HAN]

    def most(self, id: str, rules: Rules) -> int:
        if id == "red_five" and rules.red_fives:
            return sum(red_fives_in_set(rules).values())
        return super().most(id, rules)

    def outline(self, id: str, times: int, form: WinningForm) -> Outline:
        # With three players, a replacement tile may follow a north instead of a kong.
        needs_kong = id == "rinshan_kaihou" and form == FORMS[4]
        return super().outline(id, times, form) & (hand.WITH_KONG if needs_kong else hand.ANYTHING)

    def given(self, times: Times, situation: Situation) -> dict[str, Outline]:
        known = super().given(times, situation)
        if situation.open:
            return known | {"pattern_needs_closed": hand.OPEN}
        return known | {"pattern_needs_open": hand.CLOSED}

    def score_counted(
        self, counted: Counted, times: Times, situation: Situation, rules: Rules
    ) -> RiichiScore:
        items, dropped = counted
        without_riichi = [
            i for i in items if i.id == "ura_dora" and times.keys().isdisjoint(_RIICHI)
        ]
        counted = tuple([item for item in items if item not in without_riichi]), dropped
        fu = _fu(times, situation, rules)
        scores = score_yaku(counted, NO_TILES, fu, not situation.open, situation, rules)
        best = max(scores, key=lambda score: score.rank)
        if best.state == "win" and best.win.han < MANGAN_HAN:
            _check_fu(fu.total, times)
        not_counted = [Dropped(item, NO_RIICHI) for item in without_riichi]
        if best is not scores[0]:
            not_counted.append(Dropped(scores[0].items[0], HIGHER_WINS))
        return best._replace(dropped=(*best.dropped, *not_counted), detail=None)


NAMING = RiichiNaming()
