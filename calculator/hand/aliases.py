"""What else players call the patterns, for searching.

A row gives the ids that one pattern has in the different rule sets, then its other names. One
script is enough: static/hand/search.js matches variant characters alike, as well as 和, 胡 and 糊.
"""

from django.conf import settings
from django.utils import translation

from calculator.web.rule_set import PatternWords

OTHER_NAMES = {
    # How the hand was won
    "riichi": "reach, richi, リーチ",
    "double_riichi": "daburii, w riichi, 双立直, W立直, ダブリー",
    "ippatsu": "one shot, イッパツ",
    "menzen_tsumo": "tsumo, self-draw, fully concealed hand, 自摸, 门清自摸, 不求人, ツモ",
    "self_draw self_drawn": "self-draw, self-pick, tsumo, zimo",
    "concealed_self_draw fully_concealed_hand": "menzen tsumo, 不求人, 门清自摸, 门清一摸三",
    "concealed concealed_hand": "closed hand, menzen, 门清, 门前清",
    "all_begging melded_hand": "all claimed, melded hand, 全求人",
    "half_begging": "半求人",
    "shiiaru_raotai golden_wait": "hadaka tanki, 全求人, 大吊车, 金钩吊",
    "haitei last_tile_draw last_draw": "last tile, haitei raoyue, 海底捞月, 海底自摸, 妙手回春",
    "houtei last_tile_claim last_discard": "last tile, last discard, houtei raoyui, 河底捞鱼",
    "last_tile": "haitei, 海底捞月, 海底自摸",
    "rinshan_kaihou out_with_replacement_tile after_kong": (
        "after a kong, kong replacement, rinshan, 杠上开花, 杠上花, 杠上自摸, 杠开, 岭上开花"
    ),
    "double_kong": "杠上杠",
    "kanburi kong_discard": "杠上炮, 杠后炮",
    "chankan robbing_the_kong robbing_kong": "robbing a kong, robbing the kong, chankan, 抢杠和",
    "fourth_tile": "last of its kind, 绝张",
    "tenhou heavenly_hand heavenly_win": "blessing of heaven, heavenly hand, tenhou",
    "chiihou earthly_hand earthly_win": "blessing of earth, earthly hand, chiihou",
    "renhou human_win": "blessing of man, renhou",
    "migi": "early ready, 咪叽",
    "chicken_hand": "鸡和, 屁和",
    # Waits
    "edge_wait": "penchan, 偏章",
    "closed_wait": "kanchan, 嵌张, 卡张, 中洞, 卡窿",
    "single_wait": "tanki, pair wait, 单吊, 单骑, 独听, 边张, 中洞",
    # Runs
    "pinfu all_chows all_runs": "all chows, all runs, all sequences, pinfu, 平和",
    "iipeikou pure_double_chow": "pure double chow, pure double sequence, iipeiko, 一般高, 一杯口",
    "ryanpeikou": "twice pure double chow, twice pure double sequence, 两杯口, 二般高",
    "sanshoku_doujun mixed_triple_chow": (
        "sanshoku, mixed triple chow, mixed triple sequence, 三色, 三色同顺, 三相逢"
    ),
    "isshoku_sanjun pure_triple_chow": "pure triple chow, 一色三顺, 三般高",
    "ittsu pure_straight": "pure straight, ittsuu, ikkitsuukan, 一通, 一条龙, 清龙, 一气通贯",
    # Triplets and kongs
    "toitoi all_pungs all_triplets": (
        "all pungs, all pongs, all triplets, toitoihou, 对对和, 碰碰和, 大对子, トイトイ"
    ),
    "sanankou three_concealed_pungs three_concealed_triplets": (
        "three concealed triplets, three concealed pungs, sanankou, 三暗坎"
    ),
    "suuankou suuankou_tanki four_concealed_pungs four_concealed_triplets concealed_pungs": (
        "four concealed triplets, four concealed pungs, suuankou, 四暗刻, 坎坎和"
    ),
    "suuankou_tanki": "四暗刻单吊, 四单",
    "sanshoku_doukou triple_pung": "triple pung, triple triplets, 三同刻, 三色同刻",
    "sanrenkou pure_shifted_pungs": "pure shifted pungs, 三连刻, 一色三节高",
    "sankantsu three_kongs": "three kongs, three quads, sankantsu, 三杠子",
    "suukantsu four_kongs": "four kongs, four quads, suukantsu, 四杠子, 十八罗汉",
    "root tile_hog": "gen, four of a kind, 带根, 四归一",
    # Pairs
    "chiitoitsu seven_pairs": "seven pairs, chiitoitsu, chiitoi, 七对子, 小七对, 七小对, 暗七对",
    "eight_pairs": "ligu ligu, 八对半, 哩咕哩咕",
    "daisharin daichikurin daisuurin seven_shifted_pairs": "seven shifted pairs, 连七对",
    "daichisei": "big seven stars",
    # Suits
    "honitsu half_flush": "half flush, mixed one suit, honitsu, honiisou, 凑一色, ホンイツ",
    "chinitsu full_flush": "full flush, pure one suit, chinitsu, chiniisou, チンイツ",
    "chuuren_poutou junsei_chuuren_poutou nine_gates": "nine gates, 九莲宝灯, 九子连环",
    "ryuuiisou all_green": "all green, ryuuiisou",
    "uumensai all_types": "all types, five gates",
    # Simples and terminals
    "tanyao all_simples": "all simples, tanyao, kuitan, 断幺, 断幺九, 中张, タンヤオ",
    "chanta outside_hand": "outside hand, half outside hand, chanta, 全带幺, 混带幺, チャンタ",
    "junchan": "fully outside hand, terminals in all sets, 纯全, 纯带幺",
    "honroutou all_terminals_and_honors mixed_terminals": (
        "all terminals and honours, honroutou, 混老头, 混幺九, 花幺九"
    ),
    "chinroutou all_terminals": "all terminals, chinroutou, 清老头, 清幺九",
    "kokushi_musou kokushi_musou_juusanmen thirteen_orphans": (
        "thirteen orphans, 13 orphans, kokushi musou, 十三幺, 国士无双"
    ),
    # Honours
    "haku hatsu chun dragon dragon_pung": "yakuhai, dragon pung, 役牌, 番牌, 三元牌, 箭刻, 中发白",
    "haku": "白板",
    "hatsu": "发财",
    "chun": "红中",
    "seat_wind": "yakuhai, own wind, jikaze, 役牌, 自风, 门风, 正字",
    "round_wind prevalent_wind": (
        "yakuhai, round wind, prevalent wind, bakaze, 役牌, 场风, 圈风, 风圈"
    ),
    "any_wind": "见字, 见风",
    "shousangen little_three_dragons small_dragons little_dragons": (
        "little three dragons, small three dragons, shousangen"
    ),
    "daisangen big_three_dragons big_dragons": "big three dragons, great dragons, daisangen",
    "shousuushii little_four_winds small_winds little_winds": (
        "little four winds, small four winds, shousuushii"
    ),
    "daisuushii big_four_winds big_winds": "big four winds, great winds, daisuushii",
    "tsuuiisou all_honors all_honours": "all honours, tsuuiisou, 全番子",
    # Flowers and dora
    "eight_flowers": "八仙过海, 大花和",
    "seven_flowers seven_rob_one": "七抢一, 花和",
    "flower_set": "bouquet, 一台花, 花杠",
    "seat_flower": "own flower",
    "any_flower": "见花",
    "dora": "悬赏牌, ドラ",
    "ura_dora": "ura, 里宝, 裏ドラ",
    "red_five": "aka dora, red dora, 红宝牌, 赤五, 红五, 赤ドラ",
    "kita": "nukidora, pei dora, 拔北",
}


def aliases(id_: str) -> list[str]:
    rows = [names for ids, names in OTHER_NAMES.items() if id_ in ids.split()]
    return [name for names in rows for name in names.split(", ")]


def search_names(id_: str, words: PatternWords) -> str:
    """Every name of a pattern, as the `data-names` that static/hand/search.js reads."""
    names = [str(words.name)]
    for language, _label in settings.LANGUAGES:
        with translation.override(language):
            names.append(str(words.name))
    names += [id_.replace("_", " "), *aliases(id_)]
    return "|".join(dict.fromkeys(name.lower() for name in names))
