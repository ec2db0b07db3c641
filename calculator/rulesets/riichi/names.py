"""Riichi's yaku, yakuman and dora: each one's name, and what it is."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculator.web.rule_set import PatternWords

PART = {
    "riichi": PatternWords(
        pgettext_lazy("riichi", "Riichi"),
        _("Declared with a closed, ready hand, for a 1,000-point stick."),
    ),
    "double_riichi": PatternWords(
        pgettext_lazy("riichi", "Double riichi"),
        _("Riichi on your first discard, before anyone has made a call."),
    ),
    "ippatsu": PatternWords(
        pgettext_lazy("riichi", "Ippatsu"),
        _("A win after riichi, by your next draw at the latest, with no call or kong between."),
    ),
    "menzen_tsumo": PatternWords(
        pgettext_lazy("riichi", "Menzen tsumo"),
        _("A closed hand that draws its own winning tile."),
    ),
    "pinfu": PatternWords(
        pgettext_lazy("riichi", "Pinfu"),
        _("A closed hand of four runs and a pair that earns no fu, won on a two-sided wait."),
    ),
    "iipeikou": PatternWords(
        pgettext_lazy("riichi", "Iipeikou"),
        _("Two identical runs in a closed hand."),
    ),
    "tanyao": PatternWords(
        pgettext_lazy("riichi", "Tanyao"),
        _("Only tiles from 2 to 8. Some tables want the hand closed."),
    ),
    "haku": PatternWords(
        pgettext_lazy("riichi", "White dragon"),
        _("A triplet or kong of white dragons."),
    ),
    "hatsu": PatternWords(
        pgettext_lazy("riichi", "Green dragon"),
        _("A triplet or kong of green dragons."),
    ),
    "chun": PatternWords(
        pgettext_lazy("riichi", "Red dragon"),
        _("A triplet or kong of red dragons."),
    ),
    "seat_wind": PatternWords(
        pgettext_lazy("riichi", "Seat wind"),
        _("A triplet or kong of the wind that you sit at."),
    ),
    "round_wind": PatternWords(
        pgettext_lazy("riichi", "Round wind"),
        _("A triplet or kong of the round's wind, on top of any seat wind."),
    ),
    "haitei": PatternWords(
        pgettext_lazy("riichi", "Haitei"),
        _("A self-draw on the last tile of the live wall."),
    ),
    "houtei": PatternWords(
        pgettext_lazy("riichi", "Houtei"),
        _("A win on the hand's very last discard."),
    ),
    "rinshan_kaihou": PatternWords(
        pgettext_lazy("riichi", "Rinshan kaihou"),
        _("A win on the replacement tile for a kong, or for a north set aside."),
    ),
    "chankan": PatternWords(
        pgettext_lazy("riichi", "Chankan"),
        _("A win on the tile that another player adds to a claimed triplet."),
    ),
    "chiitoitsu": PatternWords(
        pgettext_lazy("riichi", "Chiitoitsu"),
        _("Seven different pairs, always 25 fu. Four alike are not two pairs."),
    ),
    "sanshoku_doujun": PatternWords(
        pgettext_lazy("riichi", "Sanshoku doujun"),
        _("The same run in each of the three suits."),
    ),
    "ittsu": PatternWords(
        pgettext_lazy("riichi", "Ittsu"),
        _("The runs 123, 456 and 789 in one suit."),
    ),
    "chanta": PatternWords(
        pgettext_lazy("riichi", "Chanta"),
        _("A 1, a 9 or an honour in every set and in the pair, with at least one run."),
    ),
    "toitoi": PatternWords(
        pgettext_lazy("riichi", "Toitoi"),
        _("Four triplets or kongs, and a pair."),
    ),
    "sanankou": PatternWords(
        pgettext_lazy("riichi", "Sanankou"),
        _("Three concealed triplets or kongs. One that a discard completes is not concealed."),
    ),
    "sanshoku_doukou": PatternWords(
        pgettext_lazy("riichi", "Sanshoku doukou"),
        _("Triplets or kongs of one number in each of the three suits."),
    ),
    "sankantsu": PatternWords(
        pgettext_lazy("riichi", "Sankantsu"),
        _("Three kongs, claimed or concealed."),
    ),
    "shousangen": PatternWords(
        pgettext_lazy("riichi", "Shousangen"),
        _("Two dragon triplets and a pair of the third dragon. Both triplets score as well."),
    ),
    "honroutou": PatternWords(
        pgettext_lazy("riichi", "Honroutou"),
        _("Only 1s, 9s and honours, so it comes with toitoi or chiitoitsu."),
    ),
    "ryanpeikou": PatternWords(
        pgettext_lazy("riichi", "Ryanpeikou"),
        _("Two pairs of identical runs in a closed hand."),
    ),
    "junchan": PatternWords(
        pgettext_lazy("riichi", "Junchan"),
        _("A 1 or a 9 in every set and in the pair, with at least one run."),
    ),
    "honitsu": PatternWords(
        pgettext_lazy("riichi", "Honitsu"),
        _("One suit, with honours."),
    ),
    "chinitsu": PatternWords(
        pgettext_lazy("riichi", "Chinitsu"),
        _("One suit and nothing else."),
    ),
    "renhou": PatternWords(
        pgettext_lazy("riichi", "Renhou"),
        _(
            "A win on a discard before your first draw and before any call. It stands alone, as a"
            " mangan or a yakuman, where the table plays it."
        ),
    ),
    "tenhou": PatternWords(
        pgettext_lazy("riichi", "Tenhou"),
        _("The dealer's fourteen starting tiles are already a win."),
    ),
    "chiihou": PatternWords(
        pgettext_lazy("riichi", "Chiihou"),
        _("A non-dealer's self-draw on their first turn, before any call."),
    ),
    "kokushi_musou": PatternWords(
        pgettext_lazy("riichi", "Kokushi musou"),
        _("One of each of the thirteen terminals and honours, and a second of any of them."),
    ),
    "kokushi_musou_juusanmen": PatternWords(
        pgettext_lazy("riichi", "Kokushi musou, 13-sided"),
        _("Kokushi musou that held all thirteen and waited for the pair. Double at some tables."),
    ),
    "suuankou": PatternWords(
        pgettext_lazy("riichi", "Suuankou"),
        _("Four concealed triplets or kongs. The last triplet must be self-drawn."),
    ),
    "suuankou_tanki": PatternWords(
        pgettext_lazy("riichi", "Suuankou tanki"),
        _("Suuankou won on the pair. Double at some tables."),
    ),
    "chuuren_poutou": PatternWords(
        pgettext_lazy("riichi", "Chuuren poutou"),
        _("1112345678999 in one suit and one more of that suit, closed and with no kong."),
    ),
    "junsei_chuuren_poutou": PatternWords(
        pgettext_lazy("riichi", "Junsei chuuren poutou"),
        _("Chuuren poutou that waited on all nine tiles. Double at some tables."),
    ),
    "shousuushii": PatternWords(
        pgettext_lazy("riichi", "Shousuushii"),
        _("Three wind triplets or kongs, and a pair of the fourth wind."),
    ),
    "daisuushii": PatternWords(
        pgettext_lazy("riichi", "Daisuushii"),
        _("Triplets or kongs of all four winds. Double at some tables."),
    ),
    "daisangen": PatternWords(
        pgettext_lazy("riichi", "Daisangen"),
        _("Triplets or kongs of all three dragons."),
    ),
    "tsuuiisou": PatternWords(
        pgettext_lazy("riichi", "Tsuuiisou"),
        _("Nothing but honours, in sets or as seven pairs."),
    ),
    "ryuuiisou": PatternWords(
        pgettext_lazy("riichi", "Ryuuiisou"),
        _("Only the 2, 3, 4, 6 and 8 of bamboo, with or without green dragons."),
    ),
    "chinroutou": PatternWords(
        pgettext_lazy("riichi", "Chinroutou"),
        _("Nothing but 1s and 9s."),
    ),
    "suukantsu": PatternWords(
        pgettext_lazy("riichi", "Suukantsu"),
        _("Four kongs, claimed or concealed."),
    ),
    "tsubame_gaeshi": PatternWords(
        pgettext_lazy("riichi", "Tsubame gaeshi"),
        _("A win on the discard with which another player declares riichi."),
    ),
    "kanburi": PatternWords(
        pgettext_lazy("riichi", "Kanburi"),
        _("A win on the discard that follows another player's kong."),
    ),
    "shiiaru_raotai": PatternWords(
        pgettext_lazy("riichi", "Shiiaru raotai"),
        _("Four claimed sets, with one tile left waiting for the pair."),
    ),
    "uumensai": PatternWords(
        pgettext_lazy("riichi", "Uumensai"),
        _("All three suits, a wind and a dragon."),
    ),
    "sanrenkou": PatternWords(
        pgettext_lazy("riichi", "Sanrenkou"),
        _("Triplets or kongs of three numbers in a row, in one suit."),
    ),
    "isshoku_sanjun": PatternWords(
        pgettext_lazy("riichi", "Isshoku sanjun"),
        _("The same run three times, in one suit."),
    ),
    "iipin_moyue": PatternWords(
        pgettext_lazy("riichi", "Iipin moyue"),
        _("A self-draw on the last tile of the live wall, when it is the 1 of dots."),
    ),
    "chuupin_raoyui": PatternWords(
        pgettext_lazy("riichi", "Chuupin raoyui"),
        _("A win on the hand's very last discard, when it is the 9 of dots."),
    ),
    "daisharin": PatternWords(
        pgettext_lazy("riichi", "Daisharin"),
        _("A pair of each of the 2 to 8 of dots, in a closed hand."),
    ),
    "daichikurin": PatternWords(
        pgettext_lazy("riichi", "Daichikurin"),
        _("A pair of each of the 2 to 8 of bamboo, in a closed hand."),
    ),
    "daisuurin": PatternWords(
        pgettext_lazy("riichi", "Daisuurin"),
        _("A pair of each of the 2 to 8 of characters, in a closed hand."),
    ),
    "ishi_no_ue": PatternWords(
        pgettext_lazy("riichi", "Ishi no ue ni mo sannen"),
        _("A double riichi that wins on the last tile, drawn or discarded."),
    ),
    "daichisei": PatternWords(
        pgettext_lazy("riichi", "Daichisei"),
        _("A pair of each of the seven honours. Double at some tables."),
    ),
    "dora": PatternWords(
        pgettext_lazy("riichi", "Dora"),
        _("One han for each tile that follows a dora indicator. Not a yaku."),
    ),
    "ura_dora": PatternWords(
        pgettext_lazy("riichi", "Ura dora"),
        _("Dora by the tiles under the indicators, for a riichi hand only. Not a yaku."),
    ),
    "red_five": PatternWords(
        pgettext_lazy("riichi", "Red five"),
        _("One han for each red five. Not a yaku."),
    ),
    "kita": PatternWords(
        pgettext_lazy("riichi", "Kita"),
        _("With three players, one han for each north set aside. Not a yaku."),
    ),
}
