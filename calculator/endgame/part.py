"""What these pages take from the rule set's package, which lies in a higher layer."""

from collections.abc import Callable
from dataclasses import dataclass

from calculator import registry
from calculator.endgame.forms import OvertakeForm, SettleForm
from calculator.scoring.payment import Payment
from calculator.web.forms import TableForm
from calculator.web.rule_set import RuleSet


@dataclass(frozen=True)
class EndgamePart:
    rule_set: RuleSet
    settle_form: type[SettleForm]
    settle_table: type[TableForm]
    overtake_form: type[OvertakeForm]
    overtake_table: type[TableForm]
    limit_name: Callable[[int], str]  # of a base
    called: Callable[[Payment, bool], str]  # a self-draw, by whether the dealer made it


def the_part() -> EndgamePart:
    parts = registry.parts("endgame", EndgamePart)
    (part,) = parts.values()
    return part
