"""The 81 fan and MIL's mixed kongs, highest first, to be checked against the rulebook.

Each row gives the id, the points, an example, the condition, the tiles that make the fan (the whole
hand unless stated) and the fan that it excludes. `f` is the `Facts` of one reading of the hand. How
chows and pungs combine is in `combinations.py`.
"""

from calculator.scoring import facts as has
from calculator.scoring.mcr.facts import (
    REVERSIBLE,
    Facts,
    Test,
    Tiles,
    concealed_kongs,
    fourth_tile,
    groups_of,
    knitted_groups,
    knitted_straight,
    melded_kongs,
    only,
    pungs,
    pungs_of,
    round_pung,
    seat_pung,
    seven_shifted_pairs,
    terminal_or_honour_pungs,
    whole_hand,
    winning_tile,
)
from calculator.scoring.patterns import Example, Pattern, PatternTable, example
from calculator.scoring.tiles import DRAGONS, HONOURS, ORPHANS, SUITED, WINDS, numbered

FIVES = numbered(5)
PLAIN = "[234m][678p]555s23s33z1s"  # scores nothing by its tiles


def _fan(
    id: str,
    points: int,
    hand: str | Example,
    test: Test,
    tiles: Tiles | None = whole_hand,
    excludes: str = "",
    most: int = 1,
) -> Pattern[Facts]:
    shown = example(hand) if isinstance(hand, str) else hand
    excluded = tuple(excludes.split())
    return Pattern(id, points, test, shown, excludes=excluded, groups=tiles, most=most)


def _combined(id: str, points: int, hand: str, excludes: str = "", most: int = 1) -> Pattern[Facts]:
    """A fan that chows, or suited pungs, make with each other."""
    return _fan(
        id,
        points,
        hand,
        lambda f: id in f.combinations and len(f.combinations[id]),
        lambda f: [group for sets in f.combinations[id] for group in sets],
        excludes,
        most,
    )


def _scores_no_other_fan(f: Facts) -> bool:
    """Where tiles can be read in two ways, both ways score, so one reading is proof enough."""
    return not any(fan.test(f) for fan in _OTHER_FAN)


# fmt: off
PATTERNS = PatternTable(
    # 88 points
    _fan("big_four_winds", 88, "[111z][222z]333444z5m5m",
         has.big_winds, pungs,
         excludes="big_three_winds all_pungs prevalent_wind seat_wind "
                  "pung_of_terminals_or_honors"),
    _fan("big_three_dragons", 88, "[555z][666z]777z23m99p4m",
         has.big_dragons, pungs_of(DRAGONS),
         excludes="two_dragon_pungs dragon_pung"),
    _fan("all_green", 88, "[666z]223344s666s8s8s",
         has.all_green,
         excludes="half_flush"),
    _fan("nine_gates", 88, "1112345678999m5m",
         has.pure_nine_gates,
         excludes="full_flush fully_concealed_hand concealed_hand no_honors"),
    _fan("four_kongs", 88, "[2222m][5555p][7777s](3333z)8m8m",
         lambda f: f.hand.kongs == 4, has.kongs,
         excludes="three_kongs all_pungs two_concealed_kongs concealed_and_melded_kongs "
                  "two_melded_kongs concealed_kong melded_kong single_wait"),
    _fan("seven_shifted_pairs", 88, "1122334455667p7p",
         seven_shifted_pairs,
         excludes="seven_pairs full_flush fully_concealed_hand concealed_hand no_honors "
                  "single_wait"),
    _fan("thirteen_orphans", 88, "19m19p19s1234567z1m",
         has.thirteen_orphans,
         excludes="all_terminals_and_honors all_types fully_concealed_hand concealed_hand "
                  "single_wait"),
    # 64 points
    _fan("all_terminals", 64, "[111m][999p]111s99m99s9s",
         has.all_terminals,
         excludes="all_terminals_and_honors all_pungs outside_hand double_pung "
                  "pung_of_terminals_or_honors no_honors"),
    _fan("little_four_winds", 64, "[111z][222z]33344z23m4m",
         has.little_winds, groups_of(WINDS),
         excludes="big_three_winds pung_of_terminals_or_honors"),
    _fan("little_three_dragons", 64, "[555z][666z]77z456p23m4m",
         has.little_dragons, groups_of(DRAGONS),
         excludes="two_dragon_pungs dragon_pung"),
    _fan("all_honors", 64, "[111z][333z]555z66z77z7z",
         has.all_honours,
         excludes="all_terminals_and_honors all_pungs outside_hand pung_of_terminals_or_honors"),
    _fan("four_concealed_pungs", 64, "222m555p777s333z8m8m",
         lambda f: f.concealed_triplets == 4, has.concealed_triplet_groups,
         excludes="three_concealed_pungs all_pungs fully_concealed_hand concealed_hand "
                  "two_concealed_pungs"),
    _combined("pure_terminal_chows", 64, "[123m]123m55m789m78m9m",
              excludes="full_flush all_chows no_honors"),
    # 48 points
    _combined("quadruple_chow", 48, "[234p]22334p234p77s4p",
              excludes="tile_hog"),
    _combined("four_pure_shifted_pungs", 48, "[333s][444s]555s66s99m6s",
              excludes="all_pungs"),
    # 32 points
    _combined("four_pure_shifted_chows", 32, "[123p][345p]567p78p22s9p"),
    _fan("three_kongs", 32, "[2222m][5555p][7777s]34m33z5m",
         lambda f: f.hand.kongs >= 3, has.kongs,
         excludes="two_concealed_kongs concealed_and_melded_kongs two_melded_kongs "
                  "concealed_kong melded_kong"),
    _fan("all_terminals_and_honors", 32, "[111m][999p]333z99s55z9s",
         has.all_terminals_or_honours,
         excludes="all_pungs outside_hand pung_of_terminals_or_honors"),
    # 24 points
    _fan("seven_pairs", 24, "1144m2277p5599s3z3z",
         has.seven_pairs,
         excludes="fully_concealed_hand concealed_hand single_wait"),
    _fan("greater_honors_and_knitted_tiles", 24, "147m25p36s123456z7z",
         lambda f: f.shape == "honors_and_knitted" and f.all_of(HONOURS),
         excludes="lesser_honors_and_knitted_tiles all_types fully_concealed_hand concealed_hand"),
    _fan("all_even_pungs", 24, "[222m][444p]888s66m22s6m",
         lambda f: has.all_triplets(f) and f.only(numbered(2, 4, 6, 8)),
         excludes="all_pungs all_simples no_honors"),
    _fan("full_flush", 24, "[123s][555s]678s34s99s2s",
         has.full_flush,
         excludes="no_honors"),
    _combined("pure_triple_chow", 24, "[345m][345m]34m789p11z5m"),
    _combined("pure_shifted_pungs", 24, "[444p][555p]666p23s88m1s"),
    _fan("upper_tiles", 24, "[789m][888p]999s78s77p9s",
         only(numbered(7, 8, 9)),
         excludes="upper_four no_honors"),
    _fan("middle_tiles", 24, "[456m][444p]666s45s66p6s",
         only(numbered(4, 5, 6)),
         excludes="all_simples no_honors"),
    _fan("lower_tiles", 24, "[123m][222p]333s23s11p1s",
         only(numbered(1, 2, 3)),
         excludes="lower_four no_honors"),
    # 16 points
    _combined("pure_straight", 16, "[123m]456m78m234p11z9m"),
    _combined("three_suited_terminal_chows", 16, "[123m]789m123p78p55s9p",
              excludes="all_chows no_honors"),
    _combined("pure_shifted_chows", 16, "[234s][345s]45s789m11z6s"),
    _fan("all_fives", 16, "[345m][555p]567s56m55s7m",
         lambda f: f.pair_of(FIVES) and f.shape == "standard" and f.in_every_group(FIVES),
         excludes="all_simples no_honors"),
    _combined("triple_pung", 16, "[333m][333p]333s67m11z8m"),
    _fan("three_concealed_pungs", 16, "222m555p777s67m11z8m",
         lambda f: f.concealed_triplets >= 3, has.concealed_triplet_groups,
         excludes="two_concealed_pungs"),
    # 12 points
    _fan("lesser_honors_and_knitted_tiles", 12, "147m258p36s12356z7z",
         lambda f: f.shape == "honors_and_knitted",
         excludes="all_types fully_concealed_hand concealed_hand"),
    _fan("knitted_straight", 12, "[678s]147m258p36s11z9s",
         knitted_straight, knitted_groups),
    _fan("upper_four", 12, "[678m][789p]666s78s99m9s",
         only(numbered(6, 7, 8, 9)),
         excludes="no_honors"),
    _fan("lower_four", 12, "[234m][123p]444s23s11m1s",
         only(numbered(1, 2, 3, 4)),
         excludes="no_honors"),
    _fan("big_three_winds", 12, "[222z][333z]444z23m77p4m",
         lambda f: f.wind_triplets >= 3, pungs_of(WINDS)),
    # 8 points
    _combined("mixed_straight", 8, "[123m][456p]78s345s11z9s"),
    _fan("reversible_tiles", 8, "[123p][888s]456s34p55z5p",
         only(REVERSIBLE),
         excludes="one_voided_suit"),
    _combined("mixed_triple_chow", 8, "[345m][345p]34s789m11z5s"),
    _combined("mixed_shifted_pungs", 8, "[444m][555p]666s23p11z1p"),
    _fan("chicken_hand", 8, PLAIN,
         _scores_no_other_fan),
    _fan("last_tile_draw", 8, example(PLAIN, last_tile=True, self_drawn=True),
         has.last_draw, winning_tile,
         excludes="self_drawn"),
    _fan("last_tile_claim", 8, example(PLAIN, last_tile=True),
         has.last_discard, winning_tile),
    _fan("out_with_replacement_tile", 8,
         example("[234m][678p][5555s]23s33z1s", after_kong=True, self_drawn=True),
         has.after_kong, winning_tile,
         excludes="self_drawn"),
    _fan("robbing_the_kong", 8, example(PLAIN, robbing_kong=True),
         has.robbing_kong, winning_tile,
         excludes="fourth_tile"),
    # 6 points
    _fan("all_pungs", 6, "[222m][555p]777s888m3z3z",
         has.all_triplets, pungs),
    _fan("half_flush", 6, "[123p][777z]567p67p33z8p",
         has.half_flush),
    _combined("mixed_shifted_chows", 6, "[234m][345p]45s777z99m6s"),
    _fan("all_types", 6, "[234m][777z]678p23s33z1s",
         has.all_types),
    _fan("melded_hand", 6, "[234m][678p][555s][345p]8s8s",
         lambda f: not f.self_drawn and has.claimed_sets(f) == 4,
         excludes="single_wait"),
    _fan("two_concealed_kongs", 6, "(3333m)(7777p)[456s]23s88m4s",
         lambda f: f.concealed_kongs >= 2, concealed_kongs,
         excludes="two_concealed_pungs concealed_kong"),
    _fan("two_dragon_pungs", 6, "[666z][777z]234m67m33z8m",
         lambda f: f.dragon_triplets >= 2, pungs_of(DRAGONS),
         excludes="dragon_pung"),
    # 5 points
    _fan("concealed_and_melded_kongs", 5, "[3333m](7777p)456s46m88m5m",
         lambda f: f.concealed_kongs >= 1 and f.melded_kongs >= 1, has.kongs,
         excludes="concealed_kong melded_kong"),
    # 4 points
    _fan("outside_hand", 4, "[123m][777z]789m23p99s1p",
         has.outside_hand),
    _fan("fully_concealed_hand", 4, example("234m345678p23s88s4s", self_drawn=True),
         lambda f: f.hand.closed and f.self_drawn,
         excludes="self_drawn"),
    _fan("two_melded_kongs", 4, "[3333m][7777m]345p35s88p4s",
         lambda f: f.melded_kongs >= 2, melded_kongs,
         excludes="melded_kong"),
    _fan("fourth_tile", 4, example("[234m][567m]345p23s88p4s", fourth_tile=True),
         fourth_tile, winning_tile),
    # 2 points
    _fan("dragon_pung", 2, "[777z]123m567m67m33z8m",
         lambda f: f.dragon_triplets, pungs_of(DRAGONS)),
    _fan("prevalent_wind", 2, "[111z]123m567m67m33z8m",
         has.round_wind, round_pung),
    _fan("seat_wind", 2, "[222z]123m567m67m33z8m",
         has.seat_wind, seat_pung),
    _fan("concealed_hand", 2, "234m345p45s789m33z6s",
         lambda f: f.hand.closed and not f.self_drawn),
    _fan("all_chows", 2, "[234m]345p45s789m22p6s",
         # A knitted straight stands for three of the chows.
         lambda f: not f.triplets and f.pair_of(SUITED),
         excludes="no_honors"),
    _fan("tile_hog", 2, "[222m]234m345p45s33z6s",
         lambda f: len(has.four_alike(f)), has.four_alike, most=3),
    _combined("double_pung", 2, "[222m][222p]777s88m33z8m", most=2),
    _fan("two_concealed_pungs", 2, "[222m][555p]777s333z8m8m",
         lambda f: f.concealed_triplets >= 2, has.concealed_triplet_groups),
    _fan("concealed_kong", 2, "(8888p)[234m]345p45s33z6s",
         lambda f: f.concealed_kongs, concealed_kongs),
    _fan("all_simples", 2, "[234m][888p]345p45s66m6s",
         has.all_simples,
         excludes="no_honors"),
    # 1 point
    _combined("pure_double_chow", 1, "[234m]234m345p45s99p6s", most=2),
    _combined("mixed_double_chow", 1, "[234m]234p345p45s99p6s", most=2),
    _combined("short_straight", 1, "[234m]567m345p45s99p6s", most=2),
    _combined("two_terminal_chows", 1, "[123m]789m234p34s99p5s", most=2),
    _fan("pung_of_terminals_or_honors", 1, "[999m]234m345p45s99p6s",
         terminal_or_honour_pungs, pungs_of(ORPHANS), most=4),
    _fan("melded_kong", 1, "[8888m]234m345p45s99p6s",
         lambda f: f.melded_kongs, melded_kongs),
    _fan("one_voided_suit", 1, "[222m][555p]777p888m3z3z",
         lambda f: f.suits == 2),
    _fan("no_honors", 1, "[999m]234m345p45s99p6s",
         lambda f: not f.honours),
    _fan("edge_wait", 1, "[234p]12m345s789p99s3m",
         lambda f: f.only_wait == "edge", has.waiting_group),
    _fan("closed_wait", 1, "[234p]13m345s789p99s2m",
         lambda f: f.only_wait == "closed", has.waiting_group),
    _fan("single_wait", 1, "[234p]123m345s789p9s9s",
         lambda f: f.only_wait == "single", has.waiting_group),
    _fan("self_drawn", 1, example("[234m]345p45s789m22p6s", self_drawn=True),
         has.self_drawn, winning_tile),
    _fan("flower_tiles", 1, example("[234m]345p45s789m22p6s", flowers=2),
         lambda f: f.situation.flowers, None, most=8),
)
# fmt: on

# Commonest first.
_OTHER_FAN = [
    p for p in reversed(PATTERNS.patterns) if p.id not in ("chicken_hand", "flower_tiles")
]

# These exclude a pung of terminals or honours only for their own pungs, and for at most this many.
TAKE_THEIR_PUNGS = {
    "big_three_dragons": 3,
    "nine_gates": 1,
    "little_three_dragons": 2,
    "big_three_winds": 3,
    "two_dragon_pungs": 2,
    "dragon_pung": 1,
    "prevalent_wind": 1,
    "seat_wind": 1,
}
