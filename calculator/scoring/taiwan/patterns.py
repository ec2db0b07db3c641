"""Taiwan's patterns, where only the winner's own flowers and winds count (正花正字)."""

from calculator.scoring import facts as has
from calculator.scoring import flowers
from calculator.scoring.hand import Hand
from calculator.scoring.notation import parse_flowers
from calculator.scoring.patterns import Example, Pattern, PatternTable, Values, example
from calculator.scoring.shapes import Reading
from calculator.scoring.taiwan.rules import Rules
from calculator.scoring.taiwan.shapes import SETS, had_one_wait
from calculator.scoring.taiwan.situation import Situation
from calculator.scoring.tiles import DRAGONS, WIND_TILE, WINDS


class Facts(flowers.FlowerFacts):
    situation: Situation

    def __init__(self, hand: Hand, reading: Reading, situation: Situation, rules: Rules) -> None:
        own_wind = situation.own_wind or situation.seat
        super().__init__(hand, reading, situation, situation.flowers, own_wind, rules.values)
        self.rules = rules


def _all_runs(f: Facts) -> bool:
    plain = not (f.honours or f.flowers or f.self_drawn)
    return has.all_runs(f) and plain and f.reading.wait == "two_sided"


def _single_wait(f: Facts) -> bool:
    narrow = f.shape == "standard" and f.reading.wait in ("edge", "closed", "single")
    return narrow and had_one_wait(f.hand, f.rules)


def _concealed_triplets(
    name: str, tai: int, count: int, shown: Example, *excludes: str
) -> Pattern[Facts]:
    return Pattern(
        name,
        tai,
        lambda f: f.concealed_triplets >= count,
        shown,
        excludes=excludes,
        groups=has.concealed_triplet_groups,
    )


_CLOSED = "345999m23467p22789s8p"
_OPEN = "345m23467p22s[789s][999m]8p"
_BEGGING = "2s[345m][999m][234p][678p][789s]2s"
_CLOSED_DRAW = ("self_draw", "concealed", "concealed_self_draw")
_WIND_TAI = ("any_wind", "seat_wind", "round_wind")

PATTERNS: PatternTable[Facts] = PatternTable(
    Pattern(
        "heavenly_win",
        24,
        has.dealt_complete,
        example(_CLOSED, first_turn=True, self_drawn=True, seat="east"),
        excludes=(*_CLOSED_DRAW, "single_wait", "after_kong"),
    ),
    Pattern(
        "earthly_win",
        16,
        has.first_draw,
        example(_CLOSED, first_turn=True, self_drawn=True),
        excludes=_CLOSED_DRAW,
    ),
    Pattern(
        "human_win",
        16,
        has.first_turn_discard,
        example(_CLOSED, first_turn=True),
        excludes=("concealed",),
    ),
    Pattern(
        "heavenly_ready",
        16,
        lambda f: f.situation.early_ready == "heavenly",
        example(_CLOSED, early_ready="heavenly", seat="east"),
    ),
    Pattern("all_honours", 16, has.all_honours, example("1133366z[444z][555z][222z]1z")),
    Pattern(
        "big_winds",
        16,
        has.big_winds,
        example("55m67p111222z[333z][444z]8p"),
        excludes=_WIND_TAI,
        groups=lambda f: f.groups_with(WINDS),
    ),
    Pattern(
        "eight_flowers",
        8,
        flowers.eight_flowers,
        example(_OPEN, flowers=parse_flowers("12345678f")),
        excludes=("any_flower", "flower_set", "seat_flower"),
        groups=flowers.all_flowers,
    ),
    Pattern(
        "seven_rob_one",
        8,
        lambda f: f.situation.flower_win and not flowers.eight_flowers(f),
        example("", flowers=parse_flowers("1234567f"), flower_win=True),
        groups=flowers.all_flowers,
    ),
    Pattern(
        "earthly_ready",
        8,
        lambda f: f.situation.early_ready == "earthly",
        example(_CLOSED, early_ready="earthly"),
    ),
    Pattern(
        "migi", 8, lambda f: f.situation.early_ready == "migi", example(_CLOSED, early_ready="migi")
    ),
    # No winning shape until a table gives it a value, usually 8.
    Pattern(
        "eight_pairs",
        0,
        lambda f: f.shape == "eight_pairs",
        example("1144m2277p3399s55666z", rules={"values": (("eight_pairs", 8),)}),
    ),
    Pattern(
        "little_winds",
        8,
        has.little_winds,
        example("345m67p11222z[333z][444z]8p"),
        excludes=_WIND_TAI,
        groups=lambda f: f.groups_with(WINDS),
    ),
    Pattern(
        "big_dragons",
        8,
        has.big_dragons,
        example("345m67p22s555z[666z][777z]8p"),
        excludes=("dragon",),
        groups=lambda f: f.groups_with(DRAGONS),
    ),
    Pattern("full_flush", 8, has.full_flush, example("1112234567s[345s][999s]8s")),
    _concealed_triplets(
        "five_concealed_triplets",
        8,
        5,
        example("333999m444777p2228s8s"),
        "four_concealed_triplets",
        "three_concealed_triplets",
    ),
    _concealed_triplets(
        "four_concealed_triplets",
        5,
        4,
        example("333999m22267p22555s8p"),
        "three_concealed_triplets",
    ),
    Pattern(
        "little_dragons",
        4,
        has.little_dragons,
        example("345m67p789s55z[666z][777z]8p"),
        excludes=("dragon",),
        groups=lambda f: f.groups_with(DRAGONS),
    ),
    Pattern("half_flush", 4, has.half_flush, example("11123467p33z[345p][444z]8p")),
    Pattern("all_triplets", 4, has.all_triplets, example("333m44477p22s[888s][999m]7p")),
    _concealed_triplets("three_concealed_triplets", 2, 3, example("333999m22267p22s[789s]8p")),
    Pattern(
        "all_begging",
        2,
        lambda f: not f.self_drawn and has.claimed_sets(f) == SETS,
        example(_BEGGING),
        excludes=("single_wait",),
    ),
    Pattern("all_runs", 2, _all_runs, example("345m23467p22s[789s][123m]8p")),
    # Before the flower tai that it replaces.
    Pattern(
        "any_flower",
        1,
        lambda f: len(f.flowers),
        example(_OPEN, rules={"any_flower": True}, flowers=parse_flowers("3f")),
        excludes=("flower_set", "seat_flower"),
        groups=flowers.all_flowers,
        most=8,
    ),
    Pattern(
        "flower_set",
        2,
        lambda f: len(flowers.flower_sets(f)),
        example(_OPEN, flowers=parse_flowers("1234f")),
        groups=flowers.flower_sets,
        most=2,
    ),
    Pattern(
        "seat_flower",
        1,
        lambda f: len(flowers.seat_flowers(f)),
        example(_OPEN, flowers=parse_flowers("2f")),
        groups=flowers.seat_flowers,
        most=2,
    ),
    Pattern("concealed", 1, lambda f: f.hand.closed, example(_CLOSED)),
    Pattern("self_draw", 1, has.self_drawn, example(_OPEN, self_drawn=True)),
    Pattern(
        "concealed_self_draw",
        1,
        lambda f: f.hand.closed and f.self_drawn,
        example(_CLOSED, self_drawn=True),
    ),
    Pattern(
        "dragon",
        1,
        lambda f: f.dragon_triplets,
        example("345m23467p22s[789s][777z]8p"),
        groups=lambda f: f.triplets_of(DRAGONS),
        most=2,
    ),
    Pattern(
        "any_wind",
        1,
        lambda f: f.wind_triplets,
        example("345m23467p22s[789s][444z]8p", rules={"any_wind": True}),
        excludes=("seat_wind", "round_wind"),
        groups=lambda f: f.triplets_of(WINDS),
        most=3,
    ),
    Pattern(
        "seat_wind",
        1,
        lambda f: f.triplet_of(f.own_wind),
        example("345m23467p22s[789s][222z]8p"),
        groups=lambda f: f.wind_triplet(f.own_wind),
    ),
    Pattern(
        "round_wind",
        1,
        has.round_wind,
        example("345m23467p22s[789s][111z]8p"),
        groups=lambda f: f.wind_triplet(WIND_TILE[f.situation.round]),
    ),
    Pattern(
        "half_begging",
        1,
        lambda f: f.self_drawn and has.claimed_sets(f) == SETS,
        example(_BEGGING, self_drawn=True),
        excludes=("single_wait",),
    ),
    Pattern(
        "single_wait",
        1,
        _single_wait,
        example("345m23468p22s[789s][999m]7p"),
        groups=has.waiting_group,
    ),
    Pattern(
        "after_kong",
        1,
        has.after_kong,
        example("345m23467p22s[789s][9999m]8p", self_drawn=True, after_kong=True),
    ),
    Pattern("robbing_kong", 1, has.robbing_kong, example(_OPEN, robbing_kong=True)),
    Pattern("last_draw", 1, has.last_draw, example(_OPEN, last_tile=True, self_drawn=True)),
    Pattern("last_discard", 1, has.last_discard, example(_OPEN, last_tile=True)),
    Pattern("extra", 1, lambda f: f.situation.extra_tai, example(_OPEN, extra_tai=1), most=99),
)

# All that a win on flowers alone can score.
FLOWER_WIN_TAI = ("eight_flowers", "seven_rob_one")


def table_values(rules: Rules) -> Values:
    """Where this table differs from the tai above. A later entry overrides an earlier one."""
    values = rules.values
    if not rules.any_wind:
        values += (("any_wind", 0),)
    if not rules.any_flower:
        values += (("any_flower", 0),)
    return values
