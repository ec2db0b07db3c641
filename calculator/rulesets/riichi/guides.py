"""Riichi in the guides: its own tables and examples, and how its yaku are listed."""

import csv
from pathlib import Path
from typing import Any, ClassVar

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculator.guides.part import AFTER_ALL_VALUES, Facts, Frequencies, GuidePart, Section
from calculator.hand.part import HandPart
from calculator.rulesets.riichi import guides_figures as figures
from calculator.rulesets.riichi.words import LIMIT_NAMES, called
from calculator.scoring.patterns import Pattern
from calculator.scoring.payment import Payment
from calculator.scoring.riichi import chips
from calculator.scoring.riichi.patterns import BONUS_IDS, LOCAL_IDS, LOCAL_YAKUMAN, RENHOU, YAKUMAN
from calculator.scoring.riichi.payments import STICK, Win, honba_share
from calculator.scoring.riichi.rules import preset
from calculator.scoring.riichi.settlement import FLOATING_UMA

_YAKUMAN_IDS = {pattern.id for pattern in (*YAKUMAN, *LOCAL_YAKUMAN)}


class RiichiGuides(GuidePart):
    list_title = _("List of yaku")
    constants: ClassVar = {
        "stick": STICK,
        "honba_of_three": preset("tenhou", players=3).honba_value,
        # How far one honba moves the gap to a rival who pays it, or a share of it.
        "honba_direct": 2 * figures.RULES.honba_value,
        "honba_drawn": figures.RULES.players * honba_share(1, True, figures.RULES),
        "yakuman_chips": chips.YAKUMAN_FROM_DISCARDER,
        "yakuman_chips_each": chips.YAKUMAN_FROM_EACH,
        **{f"floating_uma_{afloat}": uma for afloat, uma in FLOATING_UMA.items()},
    }
    kinds: ClassVar = {"settlement": figures.settlement, "overtake": figures.overtake}
    tables: ClassVar = {
        "set_fu": figures.set_fu,
        "limits": figures.limits,
        "presets": figures.presets,
        "rows_to_learn": figures.rows_to_learn,
        "swings": figures.swings,
    }

    def payment_facts(self, win: Win, payment: Payment) -> Facts:
        return {"call": called(payment, win.dealer)} if win.self_drawn else {}

    def section(self, pattern: Pattern[Any], hand: HandPart) -> Section:
        if pattern.id in BONUS_IDS:
            note = gettext("Dora add han only to a hand that has a yaku.")
            return Section(AFTER_ALL_VALUES + 1, str(hand.names["dora"].name), note)
        if pattern.id == RENHOU.id:
            note = gettext("Only at some tables, as a mangan or a yakuman. Nothing is added to it.")
            return Section(AFTER_ALL_VALUES + 2, gettext("House patterns"), note)
        if pattern.id in LOCAL_IDS:
            note = gettext("These count only where the table plays local yaku, under Table rules.")
            return Section(AFTER_ALL_VALUES + 3, gettext("Local yaku"), note)
        if pattern.id in _YAKUMAN_IDS:
            note = gettext("Ordinary yaku and dora add nothing to a yakuman.")
            return Section(AFTER_ALL_VALUES, str(LIMIT_NAMES["yakuman"]), note)
        return super().section(pattern, hand)

    def worth(self, pattern: Pattern[Any], hand: HandPart) -> str:
        if pattern.id == RENHOU.id:
            return str(LIMIT_NAMES["mangan"])
        if pattern.id in _YAKUMAN_IDS:
            return str(LIMIT_NAMES["yakuman"])
        return super().worth(pattern, hand)

    def frequencies(self) -> Frequencies:
        lines = Path(__file__).with_name("guides_frequency.csv").read_text("utf-8").splitlines()
        rows = csv.DictReader(line for line in lines if not line.startswith("#"))
        credit = _(
            "The bars show how many wins held each yaku in Tenhou's Joukyuu (上級) room in April "
            "2023. The figures are Tenhou's, taken at second hand from Xiaoyuan_xyz's tabulation."
        )
        percent = {row["pattern"]: float(row["percent"]) for row in rows}
        return Frequencies({id_: share for id_, share in percent.items() if share}, credit)


PART = RiichiGuides()
