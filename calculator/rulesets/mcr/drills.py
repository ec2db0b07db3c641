"""MCR's drills: the fan, the total, and whether it reaches 8."""

from collections.abc import Mapping
from random import Random

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.drills.asks import Ask, ChoiceAsk, Option
from calculator.drills.choices import ask_number, ask_patterns
from calculator.drills.discards import DiscardsWithMinimum
from calculator.drills.part import Drill, DrillsPart, Given, Question, Setting
from calculator.drills.waits import Waits
from calculator.drills.wins import (
    EASY,
    HARD,
    RARE,
    Won,
    about_win,
    miscounts,
    names_in_order,
    scored,
)
from calculator.rulesets.mcr import names
from calculator.rulesets.mcr.pay import McrTable
from calculator.scoring.mcr.combinations import HIGHER_WINS
from calculator.scoring.mcr.generate import lifelike_hand, rare_hand
from calculator.scoring.mcr.payments import MINIMUM
from calculator.scoring.mcr.situation import Situation
from calculator.web.text import Text

_TICKS = 8
_FLOWERS = "flower_tiles"
_LOOKS_FOR_SHORT = 8
_RARE_FAN = 12  # points
# Fan that learners take for one another.
_FAMILIES = (
    ("mixed_shifted_chows", "mixed_triple_chow", "mixed_straight"),
    ("pure_shifted_chows", "pure_straight", "pure_triple_chow"),
    ("half_flush", "full_flush", "one_voided_suit"),
    ("all_simples", "no_honors"),
    ("dragon_pung", "pung_of_terminals_or_honors"),
    ("prevalent_wind", "seat_wind", "pung_of_terminals_or_honors"),
    ("concealed_hand", "fully_concealed_hand", "self_drawn"),
    ("upper_four", "upper_tiles"),
    ("lower_four", "lower_tiles"),
    ("melded_kong", "concealed_kong"),
    ("lesser_honors_and_knitted_tiles", "greater_honors_and_knitted_tiles", "knitted_straight"),
)
# Where one of these counts, another could often be counted in its place for the same point.
_EXCHANGEABLE = (
    ("pure_double_chow", "mixed_double_chow", "short_straight", "two_terminal_chows"),
    ("edge_wait", "closed_wait", "single_wait"),
)
_COMMON = (
    *(fan for family in _EXCHANGEABLE for fan in family),
    *("all_chows", "all_simples", "no_honors", "one_voided_suit", "concealed_hand", "tile_hog"),
    *("all_types", "outside_hand", "two_concealed_pungs", "mixed_shifted_chows", "double_pung"),
)


def _lures(rng: Random, won: Won, counted: list[str]) -> list[str]:
    """Fan that no right count of this hand holds, the most tempting first."""
    dropped = won.score.dropped
    near = [item.id for item, _reason in dropped]
    near += [fan for family in _FAMILIES if set(family) & set(counted) for fan in family]
    fair = {fan for family in _EXCHANGEABLE if set(family) & set(counted) for fan in family}
    fair |= {item.id for item, reason in dropped if reason == HIGHER_WINS}
    lures = [fan for pool in (near, _COMMON) for fan in rng.sample(pool, len(pool))]
    return [fan for fan in lures if fan not in fair]


class FanDrill(Drill):
    id = "score"
    name = pgettext_lazy("mcr drill", "Count a hand")
    task = _("Name the fan, add them up without the flowers, and say whether the hand reaches 8.")
    levels = (EASY, HARD._replace(under=_("tick and type")), RARE)
    offers_kinds = True

    def kinds(self) -> Mapping[str, Text]:
        return {
            "fan": pgettext("mcr drill", "Fan"),
            "total": pgettext("mcr drill", "Total"),
            "minimum": gettext("Reaches 8?"),
        }

    def _generate(self, rng: Random, setting: Setting) -> Won:
        rare = setting.level == "rare" and setting.only != ("minimum",)
        # Few hands that players aim at fall short, so look a little longer for one that does.
        looks = _LOOKS_FOR_SHORT if not rare and rng.random() < 0.45 else 0
        while True:
            generate = rare_hand if rare else lifelike_hand
            won = scored(setting, *generate(rng, setting.rules))
            looks -= 1
            if len(won.score.items) > _TICKS - 2 or (looks > 0 and won.score.state == "win"):
                continue
            if not rare or won.score.items[0].value >= _RARE_FAN:
                return won

    def question(self, rng: Random, setting: Setting) -> Question:
        won, labels = self._generate(rng, setting), self.kinds()
        points, flowers = won.score.win.points, won.situation.flowers
        items = tuple([item for item in won.score.items if item.id != _FLOWERS])
        asks: list[Ask] = []
        if setting.asks("fan"):
            counted, in_order = [item.id for item in items], names_in_order(setting.rule_set)
            lures, ticks = _lures(rng, won, counted), _TICKS if setting.level == "hard" else 0
            asks.append(
                ask_patterns(
                    rng,
                    "fan",
                    labels["fan"],
                    counted,
                    lures,
                    in_order,
                    ticks,
                    "fan",
                    names.PART,
                    long_lists=True,
                )
            )
        if setting.asks("total"):
            slips = [
                (points + flowers, gettext("Flowers are paid for, but are no part of the total.")),
                *miscounts(setting, won.score._replace(items=items), points),
            ]
            # Nobody overlooks the fan that makes a big hand.
            possible = range(max(1, points - MINIMUM), points + MINIMUM)
            asks.append(ask_number(rng, "total", labels["total"], points, slips, possible))
        if setting.asks("minimum") and (setting.level != "rare" or not asks):
            ways = {"yes": pgettext("reaches 8", "Yes"), "no": pgettext("reaches 8", "No")}
            right = ("yes" if points >= MINIMUM else "no",)
            options = [Option(*way) for way in ways.items()]
            asks.append(
                ChoiceAsk(
                    "minimum", labels["minimum"], right, options, ways, "minimum", layout="numbers"
                )
            )
        more = [Given(gettext("Flowers"), str(flowers))] if flowers else []
        return about_win(setting, won, asks, more)


_WAITS = Waits(
    Situation(),
    single=pgettext_lazy("mcr drill", "Single wait"),
)
PART = DrillsPart((FanDrill(), _WAITS, DiscardsWithMinimum(Situation(), lifelike_hand)), McrTable)
