"""Name a riichi hand's yaku from its tiles."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from random import Random

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.drills.choices import NONE, ask_patterns
from calculator.drills.part import Drill, Question, Setting
from calculator.drills.wins import EASY, HARD, Won, about_win, names_in_order, scored
from calculator.rulesets.riichi import names
from calculator.rulesets.riichi.drills_score import RARE_LEVEL, rare_aim
from calculator.scoring.riichi.generate import AIMS, lifelike_win, win_with
from calculator.scoring.riichi.patterns import YAKU
from calculator.scoring.riichi.rules import Rules
from calculator.scoring.riichi.situation import Situation
from calculator.scoring.tiles import (
    GREEN,
    HONOURS,
    ORPHANS,
    RED,
    SUITS,
    WHITE,
    WINDS,
    tiles_in,
)
from calculator.web.text import Text

_TICKS = 10
_ORDINARY = [pattern.id for pattern in YAKU if pattern.id in AIMS]
_COMMON = ("pinfu", "tanyao", "iipeikou", "sanshoku_doujun", "ittsu", "chanta", "honitsu")
_LOOKALIKES = {
    "ryanpeikou": ("chiitoitsu",),
    "chiitoitsu": ("ryanpeikou", "toitoi"),
    "chanta": ("junchan", "honroutou"),
    "honroutou": ("chanta", "chinroutou"),
    "honitsu": ("chinitsu",),
    "chinitsu": ("honitsu", "ittsu", "chuuren_poutou"),
    "toitoi": ("sanankou", "suuankou"),
    "sanshoku_doukou": ("sanshoku_doujun",),
    "shousangen": ("daisangen",),
    "daisangen": ("shousangen",),
    "shousuushii": ("daisuushii",),
    "daisuushii": ("shousuushii",),
    "sankantsu": ("sanankou", "suukantsu"),
}


def _possible(yaku: Iterable[str], rules: Rules) -> list[str]:
    """Three players have no run in characters."""
    return [each for each in yaku if rules.players == 4 or each != "sanshoku_doujun"]


def _near_misses(won: Won) -> list[str]:
    """Yaku that the hand looks like having, if one does not look twice."""
    hand, reading = won.hand, won.score.reading
    runs = [group.tile for group in reading.groups if group.kind == "run"]
    starts = tiles_in(reading.runs)
    outside = sum([group.mask & ORPHANS != 0 for group in reading.groups])
    in_suits = sorted([sum(hand.held[tile] for tile in tiles_in(suit)) for suit in SUITS])
    looks_like = {
        "menzen_tsumo": won.situation.self_drawn,
        "pinfu": len(runs) == 4,
        "iipeikou": len(starts) < len(runs) or any(start + 1 in starts for start in starts),
        "tanyao": outside == 1,
        "chanta": outside >= len(reading.groups) - 1,
        "sanshoku_doujun": len({start % 9 for start in starts}) < len(starts),
        "ittsu": in_suits[-1] >= 8 and len(runs) >= 3,
        "toitoi": len(runs) == 1,
        "sanankou": reading.triplets.bit_count() >= 3,
        "honitsu": hand.mask & HONOURS and sum(in_suits[:2]) <= 3,
        "seat_wind": hand.mask & WINDS,
        "round_wind": hand.mask & WINDS,
        "haku": hand.held[WHITE],
        "hatsu": hand.held[GREEN],
        "chun": hand.held[RED],
    }
    return [
        *(yaku for yaku, tempting in looks_like.items() if tempting),
        *(item.id for item, _absorber in won.score.dropped),
        *(item.id for other in won.others for item in other.items),
        *(yaku for item in won.score.items for yaku in _LOOKALIKES.get(item.id, ())),
    ]


class YakuDrill(Drill):
    id = "yaku"
    name = pgettext_lazy("drill", "Name the yaku")
    task = _("Only the tiles are given, and nobody declared riichi. Which yaku count?")
    levels = (EASY, HARD._replace(under=_("tick each one")), RARE_LEVEL)

    def kinds(self) -> Mapping[str, Text]:
        return {yaku: names.PART[yaku].name for yaku in AIMS}

    def _generate(self, rng: Random, setting: Setting) -> Won:
        rules = replace(setting.rules, red_fives=False)
        if aims := _possible(setting.only, rules):
            hand, drawn = win_with(rng, rules, rng.choice(aims))
        elif setting.level == "rare":
            hand, drawn = win_with(rng, rules, rare_aim(rng))
        elif rng.random() < (0.5 if setting.level == "hard" else 0.15):
            hand, drawn = win_with(rng, rules, rng.choice(_possible([*_COMMON, *_ORDINARY], rules)))
        else:
            hand, drawn = lifelike_win(rng, rules)
        # Without its riichi a hand may have no yaku at all, which is worth learning to see.
        return scored(setting, hand, Situation(drawn.self_drawn, drawn.seat, drawn.round))

    def question(self, rng: Random, setting: Setting) -> Question:
        won = self._generate(rng, setting)
        right = [item.id for item in won.score.items]
        near = _near_misses(won)
        lures = [
            yaku for pool in (near, _COMMON, _ORDINARY) for yaku in rng.sample(pool, len(pool))
        ]
        # A reading with as many han is as good an answer, so its yaku are not offered.
        han = won.score.win.han
        rivals = {item.id for other in won.others if other.win.han >= han for item in other.items}
        pick = ask_patterns(
            rng,
            "yaku",
            gettext("Yaku"),
            right,
            [yaku for yaku in lures if yaku not in rivals],
            {**names_in_order(setting.rule_set), NONE: gettext("No yaku")},
            _TICKS if setting.level == "hard" else 0,
            meanings=names.PART,
        )
        return about_win(setting, won, [pick])
