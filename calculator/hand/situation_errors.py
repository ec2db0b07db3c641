"""Messages for a win that no rule set allows, by the engine's error code."""

from django.utils.translation import gettext_lazy as _

from calculator.web.text import Text

_FIRST_TURN_IS_NO_KONG = _("A kong ends the first turn, so the two cannot go together.")

SITUATION: dict[str, Text] = {
    "after_kong_on_discard": _("A replacement tile is self-drawn, never a discard."),
    "after_kong_without_kong": _("This hand has no kong to draw a replacement for."),
    "after_kong_with_last_tile": _("A replacement tile is never the last tile of the wall."),
    "robbing_kong_with_self_drawn": _("A robbed tile comes from another player, not the wall."),
    "robbing_kong_with_last_tile": _("Nobody can make a kong once the wall is empty."),
    "robbed_tile_held": _("The kong holds every other {tile}, so this hand cannot have one."),
    "first_turn_with_sets": _("A hand with a declared set is past its first turn."),
    "first_turn_dealer_discard": _("The dealer plays first, so has no discard to win on yet."),
    "first_turn_with_last_tile": _("The first turn is never the last tile."),
    "first_turn_with_robbing_kong": _FIRST_TURN_IS_NO_KONG,
    "first_turn_with_after_kong": _FIRST_TURN_IS_NO_KONG,
}
