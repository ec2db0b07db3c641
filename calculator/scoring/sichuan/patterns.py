"""Sichuan's patterns. They all add up: 清对 and 龙七对 are only sums of these."""

from calculator.scoring import facts as has
from calculator.scoring.facts import Facts
from calculator.scoring.patterns import Pattern, PatternTable, example
from calculator.scoring.tiles import TERMINALS, numbered

_PLAIN = "345m23467p22m[999m]8p"
_CLOSED = "22345999m23467p8p"
_KONG = "345m23467p22m[9999m]8p"

PATTERNS: PatternTable[Facts] = PatternTable(
    Pattern("full_flush", 2, has.full_flush, example("1112234567s[999s]8s")),
    Pattern("seven_pairs", 2, has.seven_pairs, example("225599m3344778p8p")),
    Pattern("all_triplets", 1, has.all_triplets, example("333m2277p[888p][999m]7p")),
    Pattern(
        "golden_wait",
        1,
        lambda f: len(f.hand.declared) == 4,
        example("2p[333m][999m][777p][888p]2p"),
    ),
    Pattern("kong", 1, lambda f: f.hand.kongs, example(_KONG), groups=has.kongs, most=4),
    Pattern(
        "root",
        1,
        lambda f: len(has.four_alike(f)),
        example("22789m23467p[999m]8p"),
        groups=has.four_alike,
        most=3,
    ),
    Pattern(
        "after_kong",
        1,
        lambda f: f.situation.after_kong and f.self_drawn,
        example(_KONG, after_kong=True, self_drawn=True),
    ),
    Pattern(
        "kong_discard",
        1,
        lambda f: f.situation.after_kong and not f.self_drawn,
        example(_PLAIN, after_kong=True),
    ),
    Pattern("robbing_kong", 1, has.robbing_kong, example(_PLAIN, robbing_kong=True)),
    Pattern("last_tile", 1, has.last_tile, example(_PLAIN, last_tile=True)),
    # House patterns, which score once a table gives them a value.
    Pattern(
        "two_five_eight",
        0,
        lambda f: has.all_triplets(f) and f.only(numbered(2, 5, 8)),
        example("222m2255p[888p][555m]5p", rules={"values": (("two_five_eight", 2),)}),
    ),
    Pattern(
        "outside_hand",
        0,
        lambda f: f.in_every_group(TERMINALS),
        example("123m1112378p[999m]9p", rules={"values": (("outside_hand", 2),)}),
    ),
    Pattern(
        "concealed",
        0,
        lambda f: f.hand.closed,
        example(_CLOSED, rules={"values": (("concealed", 1),)}),
    ),
    Pattern(
        "all_simples",
        0,
        has.all_simples,
        example("22345m23467p[888m]8p", rules={"values": (("all_simples", 1),)}),
    ),
    Pattern(
        "heavenly_win",
        0,
        has.dealt_complete,
        example(
            _CLOSED,
            rules={"values": (("heavenly_win", 3),)},
            first_turn=True,
            self_drawn=True,
            seat="east",
        ),
    ),
    # Tables mean the first draw or the dealer's first discard, so either counts.
    Pattern(
        "earthly_win",
        0,
        lambda f: f.situation.first_turn and f.situation.seat != "east",
        example(_CLOSED, rules={"values": (("earthly_win", 3),)}, first_turn=True, self_drawn=True),
    ),
)

# What depends on how the last tile came, and so is no part of a ready hand's value.
CIRCUMSTANCES = frozenset(
    ("after_kong", "kong_discard", "robbing_kong", "last_tile", "heavenly_win", "earthly_win")
)
