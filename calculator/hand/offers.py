"""What Hand's answers are made of: a view's context, and buttons that change the inputs."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from django.utils.translation import gettext as _

from calculator.hand.scoring import Asked
from calculator.scoring.analysis import Score
from calculator.scoring.hand import Hand
from calculator.scoring.notation import write_hand
from calculator.web.text import Text, amount


class Answer(NamedTuple):
    view: str  # its template in templates/hand/answers/
    result: str  # in one line
    context: Mapping[str, object]


class Worth(NamedTuple):
    value: str  # or why it is no win
    total: str  # empty unless it is a win


def worth(asked: Asked, score: Score) -> Worth:
    if score.state == "win":
        return Worth(asked.part.value(score, asked.rules), amount(score.payment.total))
    return Worth(asked.part.shortfall(score, asked.rules).title, "")


def way_of_winning(asked: Asked, kind: str) -> Text:
    """The label of a hint's kind."""
    return asked.part.rule_set.self_draw if kind == "self_draw" else asked.part.remedies[kind]


def typed_hand(asked: Asked) -> Hand:
    """With its red fives, which another rule set may want back."""
    hand: Hand = asked.inputs.values["hand"]
    return hand


def pick_hand(hand: Hand, winning_tile: str = "last") -> str:
    """The `pick` of a button that enters this hand."""
    return urlencode({"hand": write_hand(hand), "winning_tile": winning_tile})


def under_rules(asked: Asked, words: Text) -> str:
    """A result line."""
    return _("{rules}: {answer}").format(rules=asked.part.rule_set.name, answer=words)
