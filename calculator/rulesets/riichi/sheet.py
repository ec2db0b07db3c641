from datetime import UTC, datetime
from typing import ClassVar

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculator.rulesets.riichi import targets
from calculator.rulesets.riichi.sheet_entries import (
    CHOMBO,
    DRAW,
    RIICHI,
    TIME,
    RiichiWins,
    last_hands,
)
from calculator.rulesets.riichi.sheet_table import RiichiGameTable
from calculator.scoring.riichi.entries import TimeCalled
from calculator.scoring.riichi.game import Referee
from calculator.scoring.riichi.rules import Rules
from calculator.scoring.table import Position
from calculator.sheet.part import GameInPlay, SheetPart, seated, wind_and_deal
from calculator.sheet.phrases import labelled, listed
from calculator.web.schemas import COUNT, INTEGER, array
from calculator.web.text import signed


class RiichiSheet(SheetPart):
    id = "riichi"
    table_form = RiichiGameTable
    wins = RiichiWins()
    other_kinds = (DRAW, CHOMBO, TIME)
    error_messages: ClassVar = {
        "not_hundreds": _("Riichi points move in whole hundreds, and {score} is not."),
        "no_abortive_draws": _("This table has no abortive draws."),
        "no_nagashi": _("This table has no nagashi mangan."),
        "nagashi_needs_exhaustive": _("Nagashi mangan needs the wall to run out."),
        "riichi_needs_points": _("{player} has under 1,000 points, too few to declare riichi."),
    }
    counters: ClassVar = {
        "honba": COUNT,
        "sticks": COUNT,
        "chips": array(INTEGER, 3, 4),
        "hands_left": COUNT,
    }
    declaration = RIICHI
    time_signal = TimeCalled()
    advice_styles = "endgame/endgame.css"
    format_1_rules: ClassVar = {"riichi_needs_points": "0"}

    def referee(self, rules: Rules) -> Referee:
        return Referee(rules)

    def hand_name(self, position: Position) -> str:
        name = wind_and_deal(gettext("{wind} {deal}"), position)
        if position.repeats:
            return gettext("{hand}, {count} honba").format(hand=name, count=position.repeats)
        return name

    def remarks(self, game: GameInPlay) -> list[str]:
        table, remarks = game.live, []
        if table.sticks:
            remarks.append(labelled(gettext("Riichi sticks"), table.sticks))
        chips = zip(game.names, table.chips, strict=False)
        if counts := [f"{name} {signed(count)}" for name, count in chips if count]:
            remarks.append(labelled(gettext("Chips"), listed(counts)))
        if table.position.hands_left:
            remarks.append(last_hands(table.position.hands_left))
        elif game.clock_ends and game.clock_ends <= datetime.now(UTC) and not game.time_is_called:
            remarks.append(last_hands(game.rules.last_hands))
        return remarks

    def advice(self, game: GameInPlay) -> str:
        return targets.advice(*seated(game)) if game.state.last_hand else ""


PART = RiichiSheet()
