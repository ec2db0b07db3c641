"""The `mahjong` package as a peer for riichi."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from mahjong.hand_calculating.divider import HandDivider
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, HandConstants, OptionalRules
from mahjong.hand_calculating.hand_response import HandResponse
from mahjong.meld import Meld
from mahjong.shanten import Shanten

from benchmarks.peers import Peer, Question, typed_fields
from calculator.scoring.analysis import Complete, Score, analyse
from calculator.scoring.notation import parse_hand, parse_tiles
from calculator.scoring.riichi.generate import lifelike_win, rare_hand
from calculator.scoring.riichi.rules import Rules, preset
from calculator.scoring.riichi.scorer import SCORER, Situation
from calculator.scoring.riichi.situation import kita_of
from calculator.scoring.tiles import RED_FIVE, WIND_TILE, Tile, plain

# The package's classes whose names, in lower case, are not our ids.
_OUR_ID = {
    "AkaDora": "red_five",
    "Chantai": "chanta",
    "ChuurenPoutou": "chuuren_poutou",
    "DaburuChuurenPoutou": "junsei_chuuren_poutou",
    "DaburuKokushiMusou": "kokushi_musou_juusanmen",
    "DaburuRiichi": "double_riichi",
    "Honroto": "honroutou",
    "Iipeiko": "iipeikou",
    "KokushiMusou": "kokushi_musou",
    "RenhouYakuman": "renhou",
    "Rinshan": "rinshan_kaihou",
    "Sanshoku": "sanshoku_doujun",
    "SanshokuDoukou": "sanshoku_doukou",
    "Shosangen": "shousangen",
    "SuuankouTanki": "suuankou_tanki",
    "Tsumo": "menzen_tsumo",
    "UraDora": "ura_dora",
    **{f"{k}Wind{w.title()}": f"{k.lower()}_wind" for k in ("Seat", "Round") for w in WIND_TILE},
}


def question(query: Mapping[str, Any]) -> Question:
    rules = preset(query.get("preset", "tenhou"), query.get("players", 4))
    situation: dict[str, Any] = typed_fields(Situation(), query) | {
        "self_drawn": query.get("win") == "self",
        "dora": parse_tiles(query.get("dora", ""), "dora"),
        "ura": parse_tiles(query.get("ura", ""), "ura"),
    }
    rules = replace(rules, **typed_fields(rules, query))
    return Question(parse_hand(query["hand"]), Situation(**situation), rules)


def lifelike(rng: Random) -> Question:
    return Question(*lifelike_win(rng, Rules()), Rules())


def rare(rng: Random) -> Question:
    """Under any mix of the switches that the package has too."""
    on = [rng.random() < 0.5 for _ in range(5)]
    rules = replace(
        preset(players=3 if rng.random() < 0.1 else 4),
        kiriage=on[0],
        counted_yakuman=on[1],
        double_yakuman=on[2],
        open_tanyao=on[3],
        red_fives=on[4],
        renhou=rng.choice(("none", "yakuman")),
    )
    return Question(*rare_hand(rng, rules), rules)


def _config(situation: Situation, rules: Rules) -> HandConfig:
    self_drawn, first_turn = situation.self_drawn, situation.first_turn
    dealer = situation.seat == "east"
    counted = (
        HandConstants.KAZOE_LIMITED if rules.counted_yakuman else HandConstants.KAZOE_SANBAIMAN
    )
    return HandConfig(
        is_tsumo=self_drawn,
        is_riichi=situation.riichi,
        is_daburu_riichi=situation.double_riichi,
        is_ippatsu=situation.ippatsu,
        is_rinshan=situation.after_kong,
        is_chankan=situation.robbing_kong,
        is_haitei=situation.last_tile and self_drawn,
        is_houtei=situation.last_tile and not self_drawn,
        is_tenhou=first_turn and self_drawn and dealer,
        is_chiihou=first_turn and self_drawn and not dealer,
        is_renhou=first_turn and not self_drawn and rules.renhou != "none",
        player_wind=WIND_TILE[situation.seat],
        round_wind=WIND_TILE[situation.round],
        kyoutaku_number=situation.sticks,
        tsumi_number=situation.honba,
        num_nuki_dora=kita_of(situation, rules),
        options=OptionalRules(
            has_open_tanyao=rules.open_tanyao,
            has_aka_dora=rules.red_fives,
            has_double_yakuman=rules.double_yakuman,
            kazoe_limit=counted,
            kiriage=rules.kiriage,
            renhou_as_yakuman=rules.renhou == "yakuman",
            limit_to_sextuple_yakuman=False,
            is_three_player=rules.players == 3,
        ),
    )


def scoring_call(asked: Question) -> Callable[[], HandResponse]:
    hand, situation, rules = asked
    taken: Counter[Tile] = Counter()

    def numbered(tiles: Iterable[Tile]) -> list[int]:
        """The package numbers all 136 tiles, and a five's first copy is the red one."""
        numbers = []
        for tile in tiles:
            taken[tile] += 1
            numbers.append(4 * plain(tile) + (0 if tile >= RED_FIVE else -taken[tile] % 4))
        return numbers

    concealed = numbered(hand.concealed)
    kinds = {"run": Meld.CHI, "triplet": Meld.PON, "kong": Meld.KAN}
    melds = [Meld(kinds[g.kind], numbered(g.tiles), g.claimed) for g in hand.declared]
    return partial(
        HandCalculator.estimate_hand_value,
        concealed + [tile for meld in melds for tile in meld.tiles],
        concealed[-1],
        melds,
        numbered(situation.dora),
        _config(situation, rules),
        ura_dora_indicators=numbered(situation.ura),
    )


def shanten_call(asked: Question) -> Callable[[], int]:
    closed = not asked.hand.declared
    counts = list(asked.hand.counts)
    return partial(Shanten.calculate_shanten, counts, closed, closed, asked.rules.players == 3)


def _our_answer(score: Score) -> tuple[object, ...]:
    items: Counter[str] = Counter()
    for item in score.items:
        items["dora" if item.id == "kita" else item.id] += item.value  # as the package lists them
    fu = None if score.win.yakuman else score.win.fu
    return dict(items), fu, sorted(filter(None, score.payment.payments)), score.payment.total


def _their_answer(response: HandResponse, asked: Question) -> tuple[object, ...]:
    assert response.yaku is not None
    assert response.cost is not None
    items: Counter[str] = Counter()
    for yaku in response.yaku:
        name = type(yaku).__name__
        han = yaku.han_closed if asked.hand.closed else yaku.han_open or yaku.han_closed
        items[_OUR_ID.get(name, name.lower())] += han
    cost = response.cost
    others = [cost["additional"] + cost["additional_bonus"]] * (asked.rules.players - 2)
    payments = [cost["main"] + cost["main_bonus"], *others]
    fu = None if any(yaku.is_yakuman for yaku in response.yaku) else response.fu
    return dict(+items), fu, sorted(filter(None, payments)), cost["total"]


def difference(asked: Question) -> str | None:
    ours = analyse(SCORER, *asked)
    response = scoring_call(asked)()
    if not isinstance(ours, Complete):
        return f"ours is no complete hand; theirs {response}"
    if response.error or ours.state != "win":
        agreed = response.error == ours.state == "no_yaku"
        return None if agreed else f"ours {ours.state}; theirs {response}"
    theirs = _their_answer(response, asked)
    # Two readings can tie in everything but the names of their yaku.
    tied = [ours.best, *(other for other in ours.others if other.rank == ours.best.rank)]
    if theirs in map(_our_answer, tied):
        return None
    return f"ours {_our_answer(ours.best)}; theirs {theirs}"


PEER = Peer(
    "mahjong",
    SCORER,
    question,
    lifelike,
    rare,
    scoring_call,
    shanten_call,
    difference,
    clear_cache=HandDivider._divide_hand_impl.cache_clear,
)
