from typing import ClassVar

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.rulesets.mcr import RULE_SET, hand, pay, targets
from calculator.scoring.mcr.entries import McrFalseWin
from calculator.scoring.mcr.game import Referee, seats_before
from calculator.scoring.mcr.payments import MINIMUM, Win
from calculator.scoring.mcr.rules import Rules
from calculator.scoring.table import Position
from calculator.sheet import kinds
from calculator.sheet.fields import Plain
from calculator.sheet.part import WINDS, GameInPlay, SheetPart, seated, wind_and_deal
from calculator.sheet.phrases import labelled, listed
from calculator.sheet.scene import Scene
from calculator.sheet.scored import Fact, Scoring
from calculator.sheet.win_form import Wins
from calculator.sheet.win_kind import Usual, Words
from calculator.web.fields import Choice, Switch

LAST_ROUND = 3


class McrGameTable(pay.McrTable):
    always_summed_up = ("penalties",)

    penalties = Choice(
        _("Penalty for a false win"),
        [
            ("1998", _("1998 rules"), _("10 or 20 to each player")),
            ("mil", "MIL 2025", _("40 or 80 to nobody")),
        ],
        brief=_("false wins: {}"),
        style="wide",
    )


class McrWins(Wins):
    words = Words(
        pgettext_lazy("mcr", "Win"),
        pgettext_lazy("mcr", "Winner"),
        pay.PART.discarder,
        RULE_SET.self_draw,
        pgettext_lazy("mcr", "{winner} wins off {discarder}: {value}"),
        pgettext_lazy("mcr", "Wins"),
        pgettext_lazy("mcr", "Deal-ins"),
        pgettext_lazy("mcr", "False win"),
        pgettext_lazy("mcr", "Tap the winner first."),
        pgettext_lazy("mcr", "Now tap the discarder, or Self-draw."),
        _("Table points"),
    )
    win_form = pay.McrWin
    spelled = ("points",)
    extras: ClassVar = {"flowers": None}
    scoring = Scoring(hand.PART, facts=[Fact("flowers", patterns=("flower_tiles",))])

    def usual(self, scene: Scene) -> list[Usual]:
        return [Usual(f"points={points}", str(points)) for points in range(MINIMUM, 32)]

    def value(self, win: Win, rules: Rules) -> str:
        return pay.PART.value(win)


_READY = Switch(_("The hand was"), (_("Not ready"), _("Ready, but too small or the wrong tile")))


class McrSheet(SheetPart):
    id = "mcr"
    table_form = McrGameTable
    wins = McrWins()
    other_kinds = (
        kinds.draw(pgettext_lazy("mcr", "Draw")),
        kinds.Kind(
            "false_win",
            McrFalseWin,
            wins.words.false_win,
            {"false_win": kinds.who(), "ready": Plain(_READY)},
            hint=_("The hand goes on, and this player cannot win it."),
        ),
    )
    advice_styles = "endgame/endgame.css"

    def referee(self, rules: Rules) -> Referee:
        return Referee(rules)

    def hand_name(self, position: Position) -> str:
        return wind_and_deal(pgettext("mcr", "{wind} {deal}"), position)

    def remarks(self, game: GameInPlay) -> list[str]:
        """Everyone changes seats for each new round."""
        position, names = game.state.position, game.names
        if position.chair or not position.round:
            return []
        words = gettext("{name} to {wind} ({other}'s seat)")
        moves = [
            words.format(name=names[player], wind=wind, other=names[other])
            for player, other, wind in zip(
                position.seats, seats_before(position), WINDS, strict=True
            )
        ]
        return [labelled(gettext("Change seats"), listed(moves))]

    def advice(self, game: GameInPlay) -> str:
        if game.state.over or game.state.position.round < LAST_ROUND:
            return ""
        return targets.advice(*seated(game))


PART = McrSheet()
