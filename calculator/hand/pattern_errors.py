"""Messages for named patterns that cannot be, by the engine's error code."""

from collections.abc import Mapping
from typing import cast

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from calculator.scoring.errors import RuleError
from calculator.web.rule_set import PatternWords
from calculator.web.text import Text

PATTERNS: dict[str, Text] = {
    "unreadable_patterns": _("Write pattern ids like riichi,dora*2, or none for a plain win."),
    "patterns_too_long": _("This is too long: at most {most} characters."),
    "unknown_pattern": _("These rules have no pattern “{pattern}”."),
    "pattern_not_played": _("This table does not play {pattern}."),
    "too_many_of_pattern": _("{pattern} counts at most {most}×."),
    "pattern_clash": _("{pattern} cannot go with {others}."),
    "pattern_needs_other": _("{pattern} needs {others}."),
    "pattern_needs_self_draw": _("{pattern} needs a self-draw."),
    "pattern_needs_discard": _("{pattern} cannot be self-drawn."),
    "pattern_needs_dealer": _("{pattern} is for the dealer alone."),
    "pattern_needs_non_dealer": _("{pattern} is not for the dealer."),
    "pattern_needs_closed": _("{pattern} needs a closed hand."),
    "fu_needs_pattern": _("{fu} fu needs {pattern}."),
    "pattern_needs_open": _("{pattern} needs an open hand."),
}


def named_details(error: RuleError, names: Mapping[str, PatternWords]) -> dict[str, object]:
    """The error's details, with the patterns' names in place of their ids."""
    details = dict(error.details)
    if (id_ := str(details.get("pattern"))) in names:
        details["pattern"] = names[id_].name
    if others := cast(tuple[str, ...], details.get("others")):
        between = pgettext("between tiles", ", ")
        details["others"] = between.join(str(names[other].name) for other in others)
    return details
