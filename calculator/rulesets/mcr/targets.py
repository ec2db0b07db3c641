"""追分 in words, for the Overtake page and the score sheet."""

from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from calculator.endgame.answers import Cell
from calculator.endgame.forms import PLACES
from calculator.endgame.targets import Outlook, goal_ledger, goals, overtake_url, render_outlooks
from calculator.rulesets.mcr import RULE_SET
from calculator.scoring.mcr.overtake import Target, targets
from calculator.scoring.mcr.payments import MINIMUM
from calculator.scoring.mcr.rules import Rules
from calculator.scoring.table import Table, shared_places
from calculator.web.forms import Query
from calculator.web.text import Text, amount


def way(target: Target, names: Sequence[Text]) -> Text:
    if target.discarder is None:
        return RULE_SET.self_draw
    return pgettext("mcr", "Off {name}").format(name=names[target.discarder])


def least_hand(target: Target) -> str:
    if target.points == MINIMUM:
        return _("Any win")
    words = ngettext("{count} point", "{count} points", target.points)
    return words.format(count=amount(target.points))


def advice(table: Table, rules: Rules, names: Sequence[Text], table_query: Query) -> SafeString:
    """From the leader down: what each player needs for every place above their own."""
    scores, outlooks = table.scores, []
    places = shared_places(scores)
    for player in sorted(range(len(scores)), key=places.__getitem__):
        by_goal = [targets(scores, player, goal) for goal in goals(places[player])]
        ledger = goal_ledger(
            [way(target, names) for target in by_goal[0]],
            [[Cell(least_hand(target), style="strong") for target in each] for each in by_goal],
        )
        url = overtake_url(scores, names, {"rules": RULE_SET.id, "player": str(player)})
        outlooks.append(Outlook(names[player], PLACES[places[player] - 1], ledger, url))
    return render_outlooks(outlooks, _("flowers included"))
