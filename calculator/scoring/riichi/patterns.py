"""Every yaku and yakuman, and the dora: han, condition, an example, and what each replaces.

`open_value=0` is closed only. `f` is the `Facts` of one reading of the hand.
"""

from calculator.scoring import facts as has
from calculator.scoring.notation import parse_tiles
from calculator.scoring.patterns import Pattern, PatternTable, Values, example, not_played
from calculator.scoring.riichi.facts import Facts, pairs_of_two_to_eight
from calculator.scoring.riichi.rules import Rules
from calculator.scoring.tiles import BAMBOO, CHARACTERS, DOTS, GREEN, RED, WHITE

YAKUMAN_HAN = 13
# Each is worth two yakuman at a table with `double_yakuman`.
DOUBLE_YAKUMAN = (
    "kokushi_musou_juusanmen",
    "suuankou_tanki",
    "junsei_chuuren_poutou",
    "daisuushii",
    "daichisei",
)

_NO_YAKU = "345m567p2399s111p4s"  # until its circumstances give it one
_LOCAL = {"local_yaku": True}

# fmt: off
YAKU: tuple[Pattern[Facts], ...] = (
    Pattern(
        "double_riichi", 2, lambda f: f.situation.double_riichi,
        example(_NO_YAKU, double_riichi=True), open_value=0, excludes=("riichi",),
    ),
    Pattern(
        "riichi", 1, lambda f: f.situation.riichi,
        example(_NO_YAKU, riichi=True), open_value=0,
    ),
    Pattern(
        "ippatsu", 1, lambda f: f.situation.ippatsu,
        example(_NO_YAKU, riichi=True, ippatsu=True), open_value=0,
    ),
    Pattern(
        "menzen_tsumo", 1, has.self_drawn,
        example(_NO_YAKU, self_drawn=True), open_value=0,
    ),
    Pattern(
        "haitei", 1, has.last_draw,
        example("345m567p2399s[111p]4s", last_tile=True, self_drawn=True),
    ),
    Pattern(
        "houtei", 1, has.last_discard,
        example(_NO_YAKU, last_tile=True),
    ),
    Pattern(
        "rinshan_kaihou", 1, has.after_kong,
        example("345m567p2399s[1111p]4s", after_kong=True, self_drawn=True),
    ),
    Pattern(
        "chankan", 1, has.robbing_kong,
        example(_NO_YAKU, robbing_kong=True),
    ),
    Pattern(
        "pinfu", 1,
        lambda f: not f.triplets and f.pair_kind == "plain" and f.reading.wait == "two_sided",
        example("123567m345p2399s4s"), open_value=0,
    ),
    Pattern(
        "tanyao", 1, has.all_simples,
        example("345m222567p3488s5s"),
    ),
    Pattern(
        "ryanpeikou", 3, lambda f: f.twin_runs == 2,
        example("223344m66778p11s8p"), open_value=0, excludes=("iipeikou",),
    ),
    Pattern(
        "iipeikou", 1, lambda f: f.twin_runs >= 1,
        example("334455m111p2399s4s"), open_value=0,
    ),
    Pattern(
        "haku", 1, has.dragon_triplet(WHITE),
        example("345m567p2399s[555z]4s"),
    ),
    Pattern(
        "hatsu", 1, has.dragon_triplet(GREEN),
        example("345m567p2399s[666z]4s"),
    ),
    Pattern(
        "chun", 1, has.dragon_triplet(RED),
        example("345m567p2399s[777z]4s"),
    ),
    Pattern(
        "seat_wind", 1, has.seat_wind,
        example("345m567p2399s[222z]4s"),
    ),
    Pattern(
        "round_wind", 1, has.round_wind,
        example("345m567p2399s[111z]4s"),
    ),
    Pattern(
        "chiitoitsu", 2, has.seven_pairs,
        example("1166m2288p3399s7z7z"), open_value=0,
    ),
    Pattern(
        "sanshoku_doujun", 2, has.same_run_in_three_suits,
        example("345m345999p35s33z4s"), open_value=1,
    ),
    Pattern(
        "ittsu", 2, has.straight,
        example("12345679p555s33z8p"), open_value=1,
    ),
    Pattern(
        "junchan", 3, lambda f: f.outside and not f.honours and not has.all_triplets(f),
        example("123m111789p1399s2s"), open_value=2, excludes=("chanta",),
    ),
    Pattern(
        "chanta", 2, lambda f: f.outside and not has.all_triplets(f),
        example("123m789p1399s333z2s"), open_value=1,
    ),
    Pattern(
        "toitoi", 2, has.all_triplets,
        example("222m4499s[777p][333z]4s"),
    ),
    Pattern(
        "sanankou", 2, lambda f: f.concealed_triplets >= 3,
        example("222m777p23999s33z4s"),
    ),
    Pattern(
        "sanshoku_doukou", 2, has.same_triplet_in_three_suits,
        example("777m23777s33z[777p]4s"),
    ),
    Pattern(
        "sankantsu", 2, lambda f: f.hand.kongs == 3,
        example("2399s[2222m](7777p)[3333z]4s"),
    ),
    Pattern(
        "shousangen", 2, has.little_dragons,
        example("345m23s55577z[666z]4s"),
    ),
    Pattern(
        "honroutou", 2, has.all_terminals_or_honours,
        example("111m99s44z[999p][333z]9s"),
    ),
    Pattern(
        "chinitsu", 6, has.full_flush,
        example("1112345567799p6p"), open_value=5,
    ),
    Pattern(
        "honitsu", 3, has.half_flush,
        example("12334578p33344z9p"), open_value=2,
    ),
)

# These add han to a hand that has a yaku, and are none themselves.
BONUSES: tuple[Pattern[Facts], ...] = (
    Pattern(
        "dora", 1, lambda f: f.dora_from(f.situation.dora) + f.situation.dora_count,
        example(_NO_YAKU, riichi=True, dora=parse_tiles("2m")), most=20,
    ),
    Pattern(
        "red_five", 1, lambda f: len(f.hand.red_fives),
        example("340m567p2399s111p4s", riichi=True), most=12,
    ),
    Pattern(
        "ura_dora", 1, lambda f: f.in_riichi and f.dora_from(f.situation.ura),
        example(_NO_YAKU, riichi=True, ura=parse_tiles("6p")), most=20,
    ),
    Pattern(
        "kita", 1, lambda f: f.situation.kita,
        example("111345567p2399s4s", {"players": 3}, riichi=True, kita=1), most=4,
    ),
)

YAKUMAN: tuple[Pattern[Facts], ...] = (
    Pattern(
        "tenhou", YAKUMAN_HAN, has.dealt_complete,
        example(_NO_YAKU, first_turn=True, self_drawn=True, seat="east"), open_value=0,
    ),
    Pattern(
        "chiihou", YAKUMAN_HAN, has.first_draw,
        example(_NO_YAKU, first_turn=True, self_drawn=True), open_value=0,
    ),
    Pattern(
        "kokushi_musou_juusanmen", YAKUMAN_HAN,
        lambda f: f.reading.wait == "single" and has.thirteen_orphans(f),
        example("19m19p19s1234567z1m"),
        open_value=0, excludes=("kokushi_musou",),
    ),
    Pattern(
        "kokushi_musou", YAKUMAN_HAN, has.thirteen_orphans,
        example("119m19p19s123456z7z"), open_value=0,
    ),
    Pattern(
        "suuankou_tanki", YAKUMAN_HAN,
        lambda f: f.concealed_triplets == 4 and f.reading.wait == "single",
        example("222m777p444999s3z3z"), open_value=0, excludes=("suuankou",),
    ),
    Pattern(
        "suuankou", YAKUMAN_HAN, lambda f: f.concealed_triplets == 4,
        example("222m777p44999s33z4s", self_drawn=True), open_value=0,
    ),
    Pattern(
        "junsei_chuuren_poutou", YAKUMAN_HAN, has.pure_nine_gates,
        example("1112345678999m5m"), open_value=0, excludes=("chuuren_poutou",),
    ),
    Pattern(
        "chuuren_poutou", YAKUMAN_HAN, has.nine_gates,
        example("1112345778999p6p"), open_value=0,
    ),
    Pattern(
        "daisuushii", YAKUMAN_HAN, has.big_winds,
        example("55p11144z[222z][333z]4z"),
    ),
    Pattern(
        "shousuushii", YAKUMAN_HAN, has.little_winds,
        example("45p11144z[222z][333z]6p"),
    ),
    Pattern(
        "daisangen", YAKUMAN_HAN, has.big_dragons,
        example("2399s555z[666z][777z]4s"),
    ),
    Pattern(
        "tsuuiisou", YAKUMAN_HAN, has.all_honours,
        example("1112277z[333z][555z]2z"),
    ),
    Pattern(
        "ryuuiisou", YAKUMAN_HAN, has.all_green,
        example("22334s88s666z[666s]4s"),
    ),
    Pattern(
        "chinroutou", YAKUMAN_HAN, has.all_terminals,
        example("111m1199s[999m][111p]9s"),
    ),
    Pattern(
        "suukantsu", YAKUMAN_HAN, lambda f: f.hand.kongs == 4,
        example("5s[2222m](7777p)[9999s][3333z]5s"),
    ),
)

# A mangan or a yakuman, at the tables that play it.
RENHOU: Pattern[Facts] = Pattern(
    "renhou", 5, has.first_turn_discard,
    example(_NO_YAKU, {"renhou": "mangan"}, first_turn=True), open_value=0,
)

# Mahjong Soul's optional set, at a table with `local_yaku`.
LOCAL_YAKU: tuple[Pattern[Facts], ...] = (
    Pattern(
        "iipin_moyue", 5, lambda f: has.last_draw(f) and f.won_on("1p"),
        example("345m23p99s111s[789s]1p", _LOCAL, last_tile=True, self_drawn=True),
        excludes=("haitei",),
    ),
    Pattern(
        "chuupin_raoyui", 5, lambda f: has.last_discard(f) and f.won_on("9p"),
        example("345m78p11123499s9p", _LOCAL, last_tile=True), excludes=("houtei",),
    ),
    Pattern(
        "isshoku_sanjun", 3, lambda f: f.most_identical_runs() >= 3,
        example("33445m99s678p[345m]5m", _LOCAL), open_value=2, excludes=("iipeikou",),
    ),
    Pattern(
        "uumensai", 2, has.all_types,
        example("345m567p23s55z[333z]4s", _LOCAL),
    ),
    Pattern(
        "sanrenkou", 2, has.three_consecutive_triplets,
        example("555m678p9s[333m][444m]9s", _LOCAL),
    ),
    Pattern(
        "shiiaru_raotai", 1, lambda f: has.claimed_sets(f) == 4,
        example("9s[345m][567p][111p][234s]9s", _LOCAL),
    ),
    Pattern(
        "tsubame_gaeshi", 1, lambda f: f.situation.tsubame_gaeshi,
        example(_NO_YAKU, _LOCAL, tsubame_gaeshi=True),
    ),
    Pattern(
        "kanburi", 1, lambda f: f.situation.kanburi,
        example(_NO_YAKU, _LOCAL, kanburi=True),
    ),
)

LOCAL_YAKUMAN: tuple[Pattern[Facts], ...] = (
    Pattern(
        "daichisei", YAKUMAN_HAN, lambda f: has.seven_pairs(f) and has.all_honours(f),
        example("1122334455667z7z", _LOCAL), open_value=0, excludes=("tsuuiisou",),
    ),
    Pattern(
        "daisharin", YAKUMAN_HAN, lambda f: pairs_of_two_to_eight(f) and f.only(DOTS),
        example("2233445566778p8p", _LOCAL), open_value=0,
    ),
    Pattern(
        "daichikurin", YAKUMAN_HAN, lambda f: pairs_of_two_to_eight(f) and f.only(BAMBOO),
        example("2233445566778s8s", _LOCAL), open_value=0,
    ),
    Pattern(
        "daisuurin", YAKUMAN_HAN, lambda f: pairs_of_two_to_eight(f) and f.only(CHARACTERS),
        example("2233445566778m8m", _LOCAL), open_value=0,
    ),
    Pattern(
        "ishi_no_ue", YAKUMAN_HAN, lambda f: f.situation.double_riichi and has.last_tile(f),
        example(_NO_YAKU, _LOCAL, double_riichi=True, last_tile=True), open_value=0,
    ),
)
# fmt: on

PATTERNS = PatternTable(*LOCAL_YAKUMAN, *YAKUMAN, RENHOU, *LOCAL_YAKU, *YAKU, *BONUSES)
BONUS_IDS = frozenset(pattern.id for pattern in BONUSES)
LOCAL_IDS = frozenset(pattern.id for pattern in LOCAL_YAKU + LOCAL_YAKUMAN)

_DOUBLED = tuple((id, 2 * YAKUMAN_HAN) for id in DOUBLE_YAKUMAN)
_RENHOU_HAN = {"none": 0, "mangan": RENHOU.value, "yakuman": YAKUMAN_HAN}
_NO_LOCAL_YAKU = not_played(*sorted(LOCAL_IDS))


def table_values(rules: Rules, closed: bool) -> Values:
    """Where this table differs from the han above. A later entry overrides an earlier one."""
    values: Values = (("renhou", _RENHOU_HAN[rules.renhou]),)
    if rules.double_yakuman:
        values += _DOUBLED
    if not rules.local_yaku:
        values += _NO_LOCAL_YAKU
    if not (closed or rules.open_tanyao):
        values += (("tanyao", 0),)
    if not rules.ippatsu_ura:
        values += (("ippatsu", 0), ("ura_dora", 0))
    if not rules.red_fives:
        values += (("red_five", 0),)
    if rules.players == 4:
        values += (("kita", 0),)
    return values
