"""Riichi's drills."""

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


PART = DrillsPart(
    (ScoreDrill(), YakuDrill(), PointTable(), Waits(Situation()), Discards(Situation())),
    DrillTable,
    names.PART["round_wind"].name,
    names.PART["seat_wind"].name,
)
