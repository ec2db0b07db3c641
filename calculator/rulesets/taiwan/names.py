"""Taiwan's patterns in words."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculator.web.rule_set import PatternWords

PART = {
    "heavenly_win": PatternWords(
        pgettext_lazy("taiwan", "Heavenly win"),
        _(
            "The dealer's first 17 tiles are complete. Self-draw, concealed, single wait and "
            "replacement tai are included."
        ),
    ),
    "earthly_win": PatternWords(
        pgettext_lazy("taiwan", "Earthly win"),
        _(
            "A non-dealer wins on their first draw, before any claim. Self-draw and concealed "
            "tai are included."
        ),
    ),
    "human_win": PatternWords(
        pgettext_lazy("taiwan", "Human win"),
        _(
            "A non-dealer wins on a discard in the first turn, before any claim. The concealed "
            "tai is included."
        ),
    ),
    "all_honours": PatternWords(
        pgettext_lazy("taiwan", "All honours"),
        _("Only winds and dragons. All triplets and the tai for winds and dragons still add."),
    ),
    "big_winds": PatternWords(
        pgettext_lazy("taiwan", "Big four winds"),
        _("Triplets of all four winds, in place of each wind's tai."),
    ),
    "eight_flowers": PatternWords(
        pgettext_lazy("taiwan", "Eight flowers"),
        _("All eight flowers, in place of every other flower tai. At some tables they win."),
    ),
    "little_winds": PatternWords(
        pgettext_lazy("taiwan", "Little four winds"),
        _("Three wind triplets and a pair of the fourth, in place of each wind's tai."),
    ),
    "big_dragons": PatternWords(
        pgettext_lazy("taiwan", "Big three dragons"),
        _("Triplets of all three dragons, in place of each dragon's tai."),
    ),
    "full_flush": PatternWords(
        pgettext_lazy("taiwan", "Full flush"),
        _("Five sets and the pair in one suit, with no honours."),
    ),
    "five_concealed_triplets": PatternWords(
        pgettext_lazy("taiwan", "Five concealed triplets"),
        _("Five triplets or kongs made without a discard. All triplets and concealed still add."),
    ),
    "four_concealed_triplets": PatternWords(
        pgettext_lazy("taiwan", "Four concealed triplets"),
        _("Four concealed triplets or kongs. The winning discard leaves its triplet open."),
    ),
    "little_dragons": PatternWords(
        pgettext_lazy("taiwan", "Little three dragons"),
        _("Two dragon triplets and a pair of the third, in place of each dragon's tai."),
    ),
    "half_flush": PatternWords(
        pgettext_lazy("taiwan", "Half flush"),
        _("Five sets and the pair from one suit and the honours."),
    ),
    "all_triplets": PatternWords(
        pgettext_lazy("taiwan", "All triplets"),
        _("Five triplets or kongs and a pair."),
    ),
    "three_concealed_triplets": PatternWords(
        pgettext_lazy("taiwan", "Three concealed triplets"),
        _("Three concealed triplets or kongs. The winning discard leaves its triplet open."),
    ),
    "all_begging": PatternWords(
        pgettext_lazy("taiwan", "All begging"),
        _("Five claimed sets, and the pair won on a discard. Single wait is included."),
    ),
    "all_runs": PatternWords(
        pgettext_lazy("taiwan", "All runs"),
        _("Five runs with no honour and no flower, won on a discard on a two-sided wait."),
    ),
    "any_flower": PatternWords(
        pgettext_lazy("taiwan", "Any flower"),
        _("Each flower, at tables that count them all, in place of seat flowers and sets."),
    ),
    "flower_set": PatternWords(
        pgettext_lazy("taiwan", "Set of flowers"),
        _("All four seasons or all four plants. The seat flower among them adds no tai."),
    ),
    "seat_flower": PatternWords(
        pgettext_lazy("taiwan", "Seat flower"),
        _("Each flower of the winner's wind: east 春梅, south 夏蘭, west 秋竹, north 冬菊."),
    ),
    "concealed": PatternWords(
        pgettext_lazy("taiwan", "Concealed"),
        _("No set was claimed. A concealed kong keeps the tai."),
    ),
    "self_draw": PatternWords(
        pgettext_lazy("taiwan", "Self-draw"),
        _("The winner drew the seventeenth tile."),
    ),
    "concealed_self_draw": PatternWords(
        pgettext_lazy("taiwan", "Concealed self-draw"),
        _("Concealed and self-drawn, on top of the tai for each."),
    ),
    "dragon": PatternWords(
        pgettext_lazy("taiwan", "Dragon triplet"),
        _("Tai for each triplet or kong of red, green or white."),
    ),
    "any_wind": PatternWords(
        pgettext_lazy("taiwan", "Any wind"),
        _("Each wind triplet, at tables that count them all, in place of seat and round winds."),
    ),
    "seat_wind": PatternWords(
        pgettext_lazy("taiwan", "Seat wind"),
        _("A triplet or kong of the winner's wind, by seat or counted from the wall's break."),
    ),
    "round_wind": PatternWords(
        pgettext_lazy("taiwan", "Round wind"),
        _("A triplet or kong of the round's wind. Its tai adds to the seat wind's."),
    ),
    "half_begging": PatternWords(
        pgettext_lazy("taiwan", "Half begging"),
        _("Five claimed sets, and the pair self-drawn. Single wait is included."),
    ),
    "single_wait": PatternWords(
        pgettext_lazy("taiwan", "Single wait"),
        _("Only one kind of tile could win, as an edge, closed or pair wait."),
    ),
    "after_kong": PatternWords(
        pgettext_lazy("taiwan", "Win on a replacement"),
        _("Self-drawn on the extra tile that a kong or a flower brings."),
    ),
    "robbing_kong": PatternWords(
        pgettext_lazy("taiwan", "Robbing a kong"),
        _("Won on the tile that another player adds to a triplet. It is paid as their discard."),
    ),
    "last_draw": PatternWords(
        pgettext_lazy("taiwan", "Last draw"),
        _("Self-drawn on the last tile that may be drawn."),
    ),
    "last_discard": PatternWords(
        pgettext_lazy("taiwan", "Last discard"),
        _("Won on the tile thrown after the last draw."),
    ),
    "eight_pairs": PatternWords(
        pgettext_lazy("taiwan", "Eight pairs"),
        _("Seven pairs and a triplet, with no set declared. Four alike are two pairs."),
    ),
    "heavenly_ready": PatternWords(
        pgettext_lazy("taiwan", "Heavenly ready"),
        _("The dealer declares ready with the first discard, and never changes the hand."),
    ),
    "earthly_ready": PatternWords(
        pgettext_lazy("taiwan", "Earthly ready"),
        _(
            "A non-dealer declares ready with their first discard, before any claim, and never "
            "changes the hand."
        ),
    ),
    "migi": PatternWords(
        pgettext_lazy("taiwan", "Migi"),
        _(
            "Declared ready within the table's first eight discards, before any claim, and never "
            "changed."
        ),
    ),
    "seven_rob_one": PatternWords(
        pgettext_lazy("taiwan", "Seven flowers rob one"),
        _(
            "Seven flowers win at once when another player has the eighth, who pays as for a "
            "discard."
        ),
    ),
    "extra": PatternWords(
        pgettext_lazy("taiwan", "Agreed extra tai"),
        _("House patterns that are not in this list, which the table counts itself."),
    ),
}
