"""Messages for text that is not a hand, by the engine's error code."""

from django.utils.translation import gettext_lazy as _

from calculator.web.text import Text

NOTATION: dict[str, Text] = {
    "text_too_long": _("This is too long: at most {most} characters."),
    "unknown_character": _("“{character}” is not a tile. Write tiles like 123m456p789s11z."),
    "missing_number": _("“{suit}” has no number before it. Write tiles like 123m."),
    "missing_suit": _("“{digits}” needs a suit after it: m, p, s or z."),
    "no_such_tile": _("There is no tile {tile}. Honours run from 1z to 7z."),
    "unmatched_bracket": _("A bracket is left open. Write sets like [123m] or (1111z)."),
    "not_a_set": _("[{tiles}] is not a run, a triplet or a kong."),
    "not_a_kong": _("({tiles}) is not a kong. Round brackets hold four of one tile."),
    "flower_in_hand": _("Flowers are entered apart from the other tiles."),
    "not_a_flower": _("{tile} is not a flower. Flowers run from 1f to 8f."),
    "repeated_flower": _("There is only one of each flower, and {tile} is here twice."),
    "five_copies": _("That would take a fifth {tile}, and there are only four."),
    "too_many_tiles": _("{count} tiles are too many for these rules. A kong counts as three."),
    "kong_without_brackets": _(
        "{count} tiles are too many. If {tiles} is a kong, write ({tiles}) for a concealed one "
        "or [{tiles}] for an open one."
    ),
    "no_such_honour": _("There is no tile {tile}. Winds are F1 to F4, and dragons J1 to J3."),
    "ambiguous_plus": _(
        "Some programs put claimed sets after a +, so this could be two different hands. Write "
        "claimed sets like [123m], and a + only before the winning tile, last."
    ),
    "ambiguous_kong": _(
        "[{tiles}] is an open kong here, but a concealed one in the notation that this text seems "
        "to use. Write ({tiles}) if it is concealed, or [{tiles},1] if it is open."
    ),
    "ambiguous_red": _(
        "“{text}” could be a red five, or a red dragon and a five. Write 0{suit} or 7z5{suit}."
    ),
}
