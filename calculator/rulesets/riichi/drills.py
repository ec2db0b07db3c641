"""Riichi's drills."""

from django.utils.translation import pgettext_lazy

from calculator.drills.discards import Discards
from calculator.drills.part import DrillsPart
from calculator.drills.waits import Waits
from calculator.rulesets.riichi import names
from calculator.rulesets.riichi.drills_score import PointTable, ScoreDrill
from calculator.rulesets.riichi.drills_yaku import YakuDrill
from calculator.rulesets.riichi.hand import RiichiHandTable
from calculator.scoring.riichi.situation import Situation


class DrillTable(RiichiHandTable):
    always_summed_up = ("preset", "kiriage")


_WAITS = Waits(
    Situation(),
    closed=pgettext_lazy("riichi drill", "Closed wait"),
    single=pgettext_lazy("riichi drill", "Single wait"),
    two_pairs=pgettext_lazy("riichi drill", "Two-pair wait"),
)
PART = DrillsPart(
    (ScoreDrill(), YakuDrill(), PointTable(), _WAITS, Discards(Situation())),
    DrillTable,
    names.PART["round_wind"].name,
    names.PART["seat_wind"].name,
)
