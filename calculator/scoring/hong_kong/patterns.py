"""Hong Kong's patterns and limit hands. Values follow the Hong Kong Mahjong Association."""

from collections.abc import Callable

from calculator.scoring import facts as has
from calculator.scoring import flowers
from calculator.scoring.flowers import FlowerFacts
from calculator.scoring.hong_kong.rules import Rules
from calculator.scoring.hong_kong.situation import Situation
from calculator.scoring.notation import parse_flowers
from calculator.scoring.patterns import Example, Pattern, PatternTable, Values, example
from calculator.scoring.tiles import DRAGONS, WIND_TILE


class Facts(FlowerFacts):
    situation: Situation


def _earthly_hand(f: Facts) -> bool:
    """Only on the dealer's first discard."""
    return has.first_turn_discard(f) and not has.robbing_kong(f)


def _nine_gates(f: Facts) -> bool:
    return has.nine_gates(f) if f.self_drawn else has.pure_nine_gates(f)


def _concealed_pungs(f: Facts) -> bool:
    return f.concealed_triplets == 4 and not f.hand.kongs


def _limit(
    name: str, test: Callable[[Facts], int], shown: Example, *implies: str
) -> Pattern[Facts]:
    """A limit hand stands alone. Graded below the cap, it drops only what it implies."""
    return Pattern(name, Rules().cap, test, shown, excludes=implies, limit=True)


_PUNGS = "333m77p22s[888s][999m]7p"
_SEVEN, _EIGHT = parse_flowers("1234567f"), parse_flowers("12345678f")

# Of several limit hands, the first here is the one listed.
PATTERNS: PatternTable[Facts] = PatternTable(
    _limit(
        "heavenly_hand",
        has.dealt_complete,
        example("345999m678p22789s", first_turn=True, seat="east", self_drawn=True),
        "self_draw",
        "concealed_hand",
    ),
    _limit(
        "earthly_hand",
        _earthly_hand,
        example("345999m678p22789s", first_turn=True),
        "concealed_hand",
    ),
    _limit(
        "eight_flowers",
        lambda f: f.situation.flower_win and flowers.eight_flowers(f),
        example("", flowers=_EIGHT, flower_win=True, self_drawn=True),
        "seven_flowers",
    ),
    _limit(
        "thirteen_orphans", has.thirteen_orphans, example("19m19p19s1234567z7z"), "concealed_hand"
    ),
    _limit(
        "four_kongs",
        lambda f: f.hand.kongs == 4,
        example("8s[3333m][7777p](2222s)[4444z]8s"),
        "all_pungs",
    ),
    _limit(
        "big_winds",
        has.big_winds,
        example("5p111222z[333z][444z]5p"),
        "half_flush",
        "all_pungs",
        "seat_wind",
        "round_wind",
    ),
    _limit("small_winds", has.little_winds, example("67p11222z[333z][444z]8p"), "half_flush"),
    _limit(
        "all_honours",
        has.all_honours,
        example("1133366z[444z][777z]6z"),
        "all_pungs",
        "mixed_terminals",
    ),
    _limit(
        "all_terminals",
        has.all_terminals,
        example("111m99p11s[999m][999s]1s"),
        "all_pungs",
        "mixed_terminals",
    ),
    _limit("nine_gates", _nine_gates, example("1112345678999p5p"), "full_flush", "concealed_hand"),
    _limit(
        "concealed_pungs",
        _concealed_pungs,
        example("333m444777p2228s8s"),
        "all_pungs",
        "concealed_hand",
    ),
    _limit(
        "double_kong",
        lambda f: f.situation.double_kong,
        example("345m67p22s(7777s)[9999m]8p", self_drawn=True, after_kong=True, double_kong=True),
        "after_kong",
    ),
    Pattern(
        "big_dragons",
        8,
        has.big_dragons,
        example("45m88p555z[666z][777z]6m"),
        excludes=("dragon_pung",),
        groups=lambda f: f.groups_with(DRAGONS),
    ),
    Pattern("full_flush", 7, has.full_flush, example("2234567s[345s][999s]8s")),
    Pattern(
        "small_dragons",
        5,
        has.little_dragons,
        example("45m789p55z[666z][777z]6m"),
        excludes=("dragon_pung",),
        groups=lambda f: f.groups_with(DRAGONS),
    ),
    Pattern(
        "seven_pairs",
        4,
        has.seven_pairs,
        example("2255m3388p4466s7z7z", rules={"seven_pairs": True}),
        excludes=("concealed_hand",),
    ),
    Pattern("half_flush", 3, has.half_flush, example("12367p33z[345p][444z]8p")),
    Pattern("all_pungs", 3, has.all_triplets, example(_PUNGS)),
    Pattern(
        "seven_flowers",
        3,
        lambda f: f.situation.flower_win,
        example("", flowers=_SEVEN, flower_win=True, self_drawn=True),
    ),
    Pattern(
        "flower_set",
        2,
        lambda f: len(flowers.flower_sets(f)),
        example(_PUNGS, flowers=parse_flowers("1234f")),
        groups=flowers.flower_sets,
        most=2,
    ),
    Pattern(
        "mixed_terminals",
        1,
        lambda f: has.all_triplets(f) and has.all_terminals_or_honours(f),
        example("999m11s66z[111p][333z]1s"),
    ),
    Pattern("all_chows", 1, has.all_runs, example("234345m67p22789s8p", self_drawn=True)),
    Pattern(
        "dragon_pung",
        1,
        lambda f: f.dragon_triplets,
        example("34567p22m[666z][777z]8p", self_drawn=True),
        groups=lambda f: f.triplets_of(DRAGONS),
        most=2,
    ),
    Pattern(
        "seat_wind",
        1,
        has.seat_wind,
        example("12367p33z[345p][222z]8p"),
        groups=lambda f: f.wind_triplet(f.own_wind),
    ),
    Pattern(
        "round_wind",
        1,
        has.round_wind,
        example("12367p33z[345p][111z]8p"),
        groups=lambda f: f.wind_triplet(WIND_TILE[f.situation.round]),
    ),
    Pattern("self_draw", 1, has.self_drawn, example(_PUNGS, self_drawn=True)),
    # Even a concealed kong spoils it.
    Pattern("concealed_hand", 1, lambda f: not f.hand.declared, example("12334567p33444z8p")),
    Pattern("last_tile", 1, has.last_tile, example(_PUNGS, last_tile=True)),
    Pattern(
        "after_kong",
        1,
        lambda f: f.situation.after_kong or f.situation.double_kong,
        example("333m77p22s[888s][9999m]7p", self_drawn=True, after_kong=True),
    ),
    Pattern(
        "robbing_kong", 1, has.robbing_kong, example("12367p33z[345p][444z]8p", robbing_kong=True)
    ),
    Pattern(
        "seat_flower",
        1,
        lambda f: len(flowers.seat_flowers(f)),
        example(_PUNGS, flowers=parse_flowers("2f")),
        groups=flowers.seat_flowers,
        most=2,
    ),
    Pattern("no_flowers", 1, lambda f: not f.flowers, example(_PUNGS, flowers=())),
)

LIMIT_HANDS = tuple(pattern.id for pattern in PATTERNS if pattern.limit)
FLOWER_FAAN = ("no_flowers", "seat_flower", "flower_set")
# All that a win on flowers alone can score.
FLOWER_WIN_FAAN = ("eight_flowers", "seven_flowers", "last_tile", "after_kong")


def table_values(rules: Rules, with_flowers: bool) -> Values:
    """Where this table differs from the faan above. A later entry overrides an earlier one."""
    values = tuple([(id, rules.cap) for id in LIMIT_HANDS]) + rules.values
    if not with_flowers:
        values += (("no_flowers", 0),)
    if rules.concealed_hand == "never" or (rules.concealed_hand == "flowerless" and with_flowers):
        values += (("concealed_hand", 0),)
    return values
