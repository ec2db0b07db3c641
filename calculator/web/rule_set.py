"""What every place knows about a rule set."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculator.web.text import Text

DISCARD, SELF_DRAW = pgettext_lazy("win", "Discard"), _("Self-draw")


@dataclass(frozen=True, eq=False)
class RuleSet:
    id: str  # the value of `rules` in a URL
    name: Text
    short_name: Text
    home_in: tuple[str, ...] = ()  # the languages, or regions as in "zh-tw", that open on it
    second_in: tuple[str, ...] = ()  # the same, in a place that lacks the first choice
    by_discard: Text = DISCARD  # the two ways of winning, as its players say them
    self_draw: Text = SELF_DRAW
    hand_tab: Text = ""  # the navigation bar's word for Hand, where its players have their own


class PatternWords(NamedTuple):
    """A rule set's names.py maps each pattern id to one of these."""

    name: Text
    condition: Text
