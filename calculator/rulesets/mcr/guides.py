"""MCR in the guides."""

from collections.abc import Sequence
from typing import Any, ClassVar

from django.urls import reverse
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from calculator.guides.figures import render_table
from calculator.guides.part import Figure, GuidePart
from calculator.pay.reference import Cell, ReferenceTable, Row
from calculator.rulesets.mcr import names
from calculator.scoring.mcr.game import FALSE_WIN_FINE, FALSE_WIN_TO_EACH
from calculator.scoring.mcr.overtake import targets
from calculator.scoring.mcr.patterns import TAKE_THEIR_PUNGS
from calculator.scoring.mcr.payments import BASIC_POINTS, MINIMUM
from calculator.scoring.mcr.settlement import PLAYERS, TABLE_POINTS, table_points
from calculator.scoring.patterns import Pattern
from calculator.web.pages import with_query


def overtake(scores: Sequence[int], player: int) -> Figure:
    """What `player`, in second place, needs to pass the leader."""
    leader = scores.index(max(scores))
    third = scores.index(min(scores))
    points = {target.discarder: target.points for target in targets(scores, player)}
    facts = {"drawn": points[None], "direct": points[leader], "other": points[third]}
    ways = {
        "drawn": gettext("Self-draw"),
        "direct": pgettext("mcr", "Off your rival"),
        "other": pgettext("mcr", "Off a third player"),
    }
    rows = tuple(Row(Cell(way), (Cell(str(facts[name])),)) for name, way in ways.items())
    table = ReferenceTable("", (gettext("Won by"), gettext("At least")), rows)
    query = {"rules": "mcr", "scores": ",".join(map(str, scores)), "player": str(player)}
    html = render_table(table, with_query(reverse("overtake"), query))
    return Figure({**facts, "gap": scores[leader] - scores[player]}, html)


class McrGuides(GuidePart):
    list_title = _("List of fan")
    constants: ClassVar = {
        "minimum": MINIMUM,
        "basic_points": BASIC_POINTS,
        "basic_swing": PLAYERS * BASIC_POINTS,
        "table_points": TABLE_POINTS,
        "level_first": table_points((1, 1, 0, -2)),
        "false_win_ready": FALSE_WIN_TO_EACH[True],
        "false_win_unready": FALSE_WIN_TO_EACH[False],
        "fine_ready": FALSE_WIN_FINE[True],
        "fine_unready": FALSE_WIN_FINE[False],
    }
    kinds: ClassVar = {"overtake": overtake}

    def remark(self, pattern: Pattern[Any]) -> str:
        if pattern.id not in TAKE_THEIR_PUNGS:
            return ""
        if pattern.id == "nine_gates":
            remark = gettext("One {pattern} is included in it.")
        else:
            remark = gettext("Its own pungs earn no {pattern}.")
        return remark.format(pattern=names.PART["pung_of_terminals_or_honors"].name)


PART = McrGuides()
