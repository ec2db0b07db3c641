"""What a rule set supplies to Settle and Overtake: `PART` in its endgame.py."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal

from calculator import registry
from calculator.endgame.forms import RulesT, ScoresForm
from calculator.web.forms import TableForm
from calculator.web.rule_set import RuleSet
from calculator.web.text import Text

PageName = Literal["settle", "overtake"]


@dataclass(frozen=True)
class Calculator(Generic[RulesT]):
    """One of the two pages, under one rule set."""

    form: type[ScoresForm[RulesT]]
    table_form: type[TableForm[RulesT]]
    json_types: Mapping[str, type]  # each kind of answer, by its title in the API's description
    heading: Text
    description: Text
    explanation: Sequence[Text]  # paragraphs


@dataclass(frozen=True)
class EndgamePart(Generic[RulesT]):
    rule_set: RuleSet
    pages: Mapping[PageName, Calculator[RulesT]]
    error_messages: Mapping[str, Text] = field(default_factory=dict)  # by the engine's code
    is_default: bool = False  # for a URL that names no rule set


def endgame_parts() -> dict[str, EndgamePart[Any]]:
    return registry.parts("endgame", EndgamePart)
