from django.utils.translation import gettext_lazy as _

from calculator.endgame.part import Calculator, EndgamePart
from calculator.rulesets.riichi import RULE_SET
from calculator.rulesets.riichi.endgame_answers import FindHandsJson, LandResultJson, ReachPlaceJson
from calculator.rulesets.riichi.endgame_overtake import OvertakeForm, OvertakeTable
from calculator.rulesets.riichi.endgame_settle import SettleForm, SettlementJson
from calculator.rulesets.riichi.result_table import ResultTable

_SETTLE = Calculator(
    SettleForm,
    ResultTable,
    {"Settlement": SettlementJson},
    _("Settlement"),
    _(
        "Enter the final scores of a riichi game and see each player's place and result, "
        "with uma, oka and ties."
    ),
    [
        _(
            "Take the return points from the final score and divide by 1,000, then add the uma for "
            "the place. First place also takes the oka: the gap between the starting and return "
            "points, once for each player."
        ),
        _(
            "Level scores go to the player who sat nearer the first dealer, or share their places' "
            "uma and oka, as the table rules say. Results add up to zero, apart from lost sticks "
            "and chombo penalties."
        ),
        _(
            "Chips, yakitori and the bust bonus are under More rules. They change the results, "
            "but never the places."
        ),
    ],
)
_OVERTAKE = Calculator(
    OvertakeForm,
    OvertakeTable,
    {"ReachPlace": ReachPlaceJson, "LandResult": LandResultJson, "FindHands": FindHandsJson},
    _("Last-hand targets"),
    _(
        "The cheapest riichi hand that reaches a place in the last hand, self-drawn and off "
        "each opponent, counting honba, sticks and ties."
    ),
    [
        _(
            "Every hand on the point table is tried against the real scores, with the honba, the "
            "sticks and the rule for ties. The amounts shown are the hand's own value, before "
            "honba and sticks."
        ),
        _(
            "A riichi in this hand lowers its player's score by 1,000 and adds a stick: enter "
            "both. Your own stick comes back when you win."
        ),
    ],
)
_ERROR_MESSAGES = {
    "scores_short": _("The scores are {difference:,} short of the table's {total:,}."),
    "scores_over": _("The scores are {difference:,} more than the table's {total:,}."),
    "chips_unbalanced": _("The chips won and lost must add up to 0, not {difference:+}."),
}

PART = EndgamePart(
    RULE_SET, {"settle": _SETTLE, "overtake": _OVERTAKE}, _ERROR_MESSAGES, is_default=True
)
