from collections.abc import Iterable, Sequence
from typing import ClassVar, NotRequired, TypedDict

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.hand.answer_types import OptionalCount
from calculator.hand.part import HandPart, Keypad, Shortfall, Sum, SumLine, Words
from calculator.pay.cards import Cards, Remark
from calculator.rulesets.riichi import RULE_SET, names, pay
from calculator.rulesets.riichi.hand_forms import RiichiHand, RiichiNamed
from calculator.rulesets.riichi.table import ChipTable, RiichiTable
from calculator.rulesets.riichi.words import FU_REASONS, rounded_fu
from calculator.scoring.analysis import Score
from calculator.scoring.hand import Group, Hand
from calculator.scoring.naming import NO_TILES
from calculator.scoring.patterns import Item
from calculator.scoring.riichi.chips import chip_payments
from calculator.scoring.riichi.fu import Fu, FuLine
from calculator.scoring.riichi.least_fu import least_fu
from calculator.scoring.riichi.naming import HIGHER_WINS, NAMING, NO_RIICHI
from calculator.scoring.riichi.payments import Win
from calculator.scoring.riichi.rules import PRESETS, Rules
from calculator.scoring.riichi.scorer import FORMS, SCORER
from calculator.scoring.riichi.situation import (
    DORA_OF,
    MOST_INDICATORS,
    Situation,
    kita_of,
    red_fives_in_set,
)
from calculator.scoring.shapes import Reading
from calculator.scoring.tiles import NORTH, Tile, in_order, plain, tiles_in
from calculator.web import schemas
from calculator.web.fields import MORE_RULES, Choice, Switch
from calculator.web.forms import Query
from calculator.web.rule_set import PatternWords
from calculator.web.schemas import Code, Count

_KONG_ENDS_IPPATSU = _("A kong ends ippatsu, so the two cannot go together.")
_TSUBAME_GAESHI = _("Tsubame gaeshi is won on the discard that declares riichi.")
_KANBURI = _("Kanburi is won on the discard that follows a kong.")
_RIICHI_AFTER_FIRST_TURN = _("Riichi comes with a discard, which ends the first turn.")


class RiichiHandTable(ChipTable, RiichiTable):
    red_fives = Switch(_("Red fives"))
    open_tanyao = Switch(_("Open tanyao"))
    double_yakuman = Switch(_("Double yakuman"), hint=_("suuankou tanki and the like"))
    stacked_yakuman = Switch(_("Yakuman add up"), hint=_("when a hand has several"))
    renhou = Choice(
        pgettext_lazy("riichi", "Renhou"),
        [("none", _("Not played")), ("mangan", _("Mangan")), ("yakuman", _("Yakuman"))],
        brief=_("renhou: {}"),
        style="wide",
    )
    red_count = Choice(
        _("How many red fives"),
        [
            (3, "3", _("one in each suit")),
            (4, "4", _("two in dots")),
            ("any", pgettext_lazy("red fives", "Any")),
        ],
        brief=_("red fives: {}"),
        shown=lambda values: values["red_fives"],
        style="wide",
        fold=MORE_RULES,
    )
    ippatsu_ura = Switch(_("Ippatsu and ura dora"), style="wide", fold=MORE_RULES)
    local_yaku = Switch(
        _("Local yaku"), hint=_("Mahjong Soul's optional set"), style="wide", fold=MORE_RULES
    )


class FuLineJson(TypedDict):
    reason: Code
    name: schemas.Words
    value: Count
    group: OptionalCount


class RiichiScore(TypedDict):
    fu_lines: NotRequired[list[FuLineJson]]
    chips: NotRequired[Count]  # from each payer
    chip_payments: NotRequired[tuple[Count, ...]]


def _group_of(line: FuLine, reading: Reading) -> int | None:
    if line.reason.endswith("_wait"):
        return reading.won_in
    return len(reading.groups) - 1 if line.reason.endswith("_pair") else line.set_index


class RiichiHandPart(HandPart[Situation, Rules]):
    rule_set = RULE_SET
    scorer = SCORER
    naming = NAMING
    pay = pay.PART
    names = names.PART
    hand_form = RiichiHand
    named_form = RiichiNamed
    table_form = RiichiHandTable
    common_patterns = (
        "riichi",
        "ippatsu",
        "pinfu",
        "tanyao",
        "honitsu",
        "chiitoitsu",
        "iipeikou",
        "haku",
        "hatsu",
        "chun",
        "seat_wind",
        "round_wind",
        "dora",
        "red_five",
        "ura_dora",
    )
    value_fields = ("han", "fu", "yakuman")
    complete_json_types = (RiichiScore,)
    words = Words(name_the_patterns=pgettext_lazy("riichi", "Name the patterns"))
    remedies: ClassVar = {"riichi": _("With riichi")}
    principles: ClassVar = {
        "no_yaku": PatternWords(_("No yaku"), _("Dora add han only to a hand that has a yaku.")),
        NO_RIICHI: PatternWords(_("No riichi"), _("Ura dora count only after riichi.")),
        HIGHER_WINS: PatternWords(_("Mangan"), _("The other yaku pay more without it.")),
    }
    error_messages: ClassVar = {
        "riichi_open": _("Only a closed hand can declare riichi, and this one has a claimed set."),
        "ippatsu_without_riichi": _("Ippatsu needs riichi."),
        "after_kong_with_ippatsu": _KONG_ENDS_IPPATSU,
        "first_turn_with_riichi": _RIICHI_AFTER_FIRST_TURN,
        "first_turn_with_double_riichi": _RIICHI_AFTER_FIRST_TURN,
        "first_turn_with_kita": _("Setting a north aside ends the first turn."),
        "dora_count_with_dora": _("Give the indicators or the number of dora, not both."),
        "too_many_indicators": _("There are never more than {most} indicators."),
        "two_red_fives": _("Each suit has only one red five, and {tile} is here twice."),
        "too_many_red_fives": _("This table's set has only {most} of {tile}."),
        "tsubame_gaeshi_with_self_drawn": _TSUBAME_GAESHI,
        "tsubame_gaeshi_with_robbing_kong": _TSUBAME_GAESHI,
        "tsubame_gaeshi_with_last_tile": _("Nobody can declare riichi on the last discard."),
        "kanburi_with_self_drawn": _KANBURI,
        "kanburi_with_robbing_kong": _KANBURI,
        "kanburi_with_ippatsu": _KONG_ENDS_IPPATSU,
        "kanburi_with_first_turn": _("A kong ends the first turn, so the two cannot go together."),
        "not_in_three_player": _("Three players leave out 2m to 8m, so there is no {tile}."),
        "claimed_run": _("Three players cannot claim a run."),
        "no_north_seat": _("With three players nobody sits north."),
    }

    def unit(self, count: int) -> str:
        return gettext("{han} han").format(han=count)

    def cards(self, score: Score[Win, Fu | None], rules: Rules) -> Cards:
        cards = super().cards(score, rules)
        if not score.chips:
            return cards
        if score.win.self_drawn:
            chips = ngettext("{count} chip each", "{count} chips each", score.chips)
        else:
            chips = ngettext("{count} chip", "{count} chips", score.chips)
        return cards._replace(extras=[*cards.extras, chips.format(count=score.chips)])

    def remarks(self, score: Score[Win, Fu | None], situation: Situation) -> list[Remark]:
        """Only a hand named by its yaku can have too few fu. From 5 han they do not matter."""
        if score.reading != NO_TILES or score.win.han >= 5 or score.win.yakuman:
            return []
        yaku = [item.id for item in score.items]
        least = least_fu(yaku, not situation.open, situation.self_drawn)
        if score.win.fu >= least:
            return []
        reason = gettext("A hand won this way with these yaku has at least {fu} fu.")
        return [Remark(gettext("Too few fu"), reason.format(fu=least))]

    def shortfall(self, score: Score[Win, Fu | None], rules: Rules) -> Shortfall:
        reason = gettext("The shape is complete, but a win needs a yaku. Dora alone are not one.")
        return Shortfall(gettext("No yaku"), reason)

    def keypad(self, rules: Rules) -> Keypad:
        kinds = tiles_in(FORMS[rules.players].tile_sets[0])
        return Keypad(
            kinds,
            red_fives={red: n for red, n in red_fives_in_set(rules).items() if plain(red) in kinds},
            claimed_runs=rules.players == 4,
            dora_of=DORA_OF[rules.players],
            most_indicators=MOST_INDICATORS,
        )

    def set_aside(self, situation: Situation, rules: Rules) -> tuple[Tile, ...]:
        return (NORTH,) * kita_of(situation, rules)

    def groups(self, item: Item, hand: Hand, situation: Situation, rules: Rules) -> Sequence[Group]:
        if item.id == "red_five" and hand.red_fives:
            return [Group("loose", hand.red_fives)]
        indicators = {"dora": situation.dora, "ura_dora": situation.ura}.get(item.id)
        if not indicators:
            return item.groups
        dora = {DORA_OF[rules.players][tile] for tile in indicators}
        held = hand.tiles + self.set_aside(situation, rules)
        return [Group("loose", in_order([tile for tile in held if plain(tile) in dora]))]

    def second_sum(self, score: Score[Win, Fu | None]) -> Sum | None:
        if score.state != "win" or score.win.yakuman or score.detail is None:
            return None
        lines = [
            SumLine(line.reason, FU_REASONS[line.reason], line.fu, _group_of(line, score.reading))
            for line in score.detail.lines
        ]
        return Sum("fu", gettext("Fu"), lines, rounded_fu(score.detail))

    def complete_json(self, score: Score[Win, Fu | None], rules: Rules) -> RiichiScore:
        own = RiichiScore()
        if fu := self.second_sum(score):
            own["fu_lines"] = [
                FuLineJson(reason=code, name=str(reason), value=value, group=group)
                for code, reason, value, group in fu.lines
            ]
        if rules.chip_value:
            own["chips"] = score.chips
            own["chip_payments"] = chip_payments(score.chips, score.win.self_drawn, rules)
        return own

    def presets(self, rules: Rules) -> Iterable[Query]:
        return [
            {"preset": name, "players": str(rules.players)}
            for name, by_players in PRESETS.items()
            if rules.players in by_players
        ]


PART = RiichiHandPart()
