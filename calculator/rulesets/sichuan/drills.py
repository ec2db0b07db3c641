"""Sichuan's drills: the waits and discards of a hand in two suits or one."""

from calculator.drills.discards import Discards
from calculator.drills.part import DrillsPart
from calculator.drills.waits import Waits
from calculator.rulesets.sichuan.hand import SichuanHandTable
from calculator.scoring.sichuan.situation import Situation

PART = DrillsPart((Waits(Situation()), Discards(Situation())), SichuanHandTable)
