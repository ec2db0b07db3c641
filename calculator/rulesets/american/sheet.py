from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.rulesets.american import RULE_SET, pay
from calculator.scoring.american.entries import AmericanClaim, AmericanFalseWin, AmericanWon
from calculator.scoring.american.game import Referee
from calculator.scoring.american.payments import Win
from calculator.scoring.american.rules import Rules
from calculator.scoring.entries import Entry
from calculator.scoring.referee import BaseReferee
from calculator.scoring.table import Position
from calculator.sheet import kinds
from calculator.sheet.controls import FOLDED
from calculator.sheet.fields import PLAYER, Field, Plain, Player, Players, SittingOut, never
from calculator.sheet.part import GameInPlay, SheetPart, rounds_field
from calculator.sheet.phrases import labelled
from calculator.sheet.scene import Scene
from calculator.sheet.win_form import Wins
from calculator.sheet.win_kind import Usual, Words
from calculator.web.api import Json
from calculator.web.fields import MORE_RULES, Choice, Number, Switch


class AmericanGameTable(pay.AmericanTable):
    players = Choice(
        _("Players"), [(4, _("Four players")), (5, _("Five, with a bettor"))], style="wide"
    )
    pie = Number(
        _("Pie"),
        0,
        1_000_000,
        step=100,
        hint=_("the most that one can lose, in points; 0: no limit"),
        style="wide",
    )
    rounds = rounds_field()
    pie_each_game = Switch(
        _("A new pie for each game"),
        shown=lambda values: values["pie"],
        style="wide",
        fold=MORE_RULES,
    )


def _has_five(scene: Scene) -> bool:
    return bool(scene.referee.sitting_out(scene.position))


def _named_so_far(scene: Scene) -> list[int | None]:
    return [scene.answered.get("false_win"), *scene.table.barred]


_BETTOR = SittingOut(_("Sat out"), _("In turn"), offered=_has_five, section=FOLDED)


class AmericanWins(Wins):
    words = Words(
        pgettext_lazy("nmjl", "Mah jongg"),
        pgettext_lazy("nmjl", "Winner"),
        pay.PART.discarder,
        RULE_SET.self_draw,
        pgettext_lazy("nmjl", "{winner} wins off {discarder}: {value}"),
        pgettext_lazy("nmjl", "Wins"),
        pgettext_lazy("nmjl", "Threw in"),
        pgettext_lazy("nmjl", "Mah jongg in error"),
        pgettext_lazy("nmjl", "Tap the winner first."),
        pgettext_lazy("nmjl", "Now tap the discarder, or Self-draw."),
    )
    win_form = pay.AmericanWin
    spelled = ("value",)
    extras: ClassVar = {"jokerless": None, "bettor": never}
    won_type = AmericanWon
    won_fields: ClassVar[Mapping[str, Field]] = {
        "bettor": _BETTOR,
        "backed": Player(_("The bettor backed"), _("Nobody"), offered=_has_five),
    }
    claim_type = AmericanClaim
    claim_fields: ClassVar[Mapping[str, Field]] = {
        "misnamed": Plain(
            Switch(_("Misnamed discard"), hint=_("the misnamer pays for all")),
            offered=lambda scene: not scene.self_drawn,
            section=FOLDED,
        )
    }

    def usual(self, scene: Scene) -> list[Usual]:
        return [Usual(f"value={value}", str(value)) for value in range(25, 81, 5)]

    def value(self, win: Win, rules: Rules) -> str:
        return pay.PART.value(win)


_ERROR = kinds.Kind(
    "false_win",
    AmericanFalseWin,
    AmericanWins.words.false_win,
    {
        "bettor": _BETTOR,
        "false_win": kinds.who(),
        "intact": Players(
            _("Hands still intact"), hint=_("only if some were thrown in"), barred=_named_so_far
        ),
        "wrecker": Player(_("Wrecked the wall"), _("Nobody"), barred=_named_so_far),
        "value": Plain(
            Number(
                _("Value"),
                1,
                9999,
                step=5,
                hint=_("of the attempted hand; after a wreck, the card's lowest"),
            )
        ),
        "may_name_bettor": Plain(Switch(""), offered=never, in_api=False),
    },
    hint=_("While two other hands are intact, play goes on and nobody pays yet."),
)


class AmericanSheet(SheetPart):
    id = "nmjl"
    table_form = AmericanGameTable
    wins = AmericanWins()
    other_kinds = (kinds.draw(_("Wall game")), _ERROR)
    error_messages: ClassVar = {
        "bettor_needs_five": _("A bettor needs a table of five."),
        "two_survivors": _("Choose the two players whose hands are intact."),
    }
    counters: ClassVar = {"bettor": PLAYER}
    format_1_rules: ClassVar = {"pie_each_game": "1"}

    def referee(self, rules: Rules) -> Referee:
        return Referee(rules)

    def from_format_1(self, entry: Json) -> Json:
        return entry | {"may_name_bettor": True} if "false_win" in entry else entry

    def as_played(self, entry: Entry, position: Position, referee: BaseReferee) -> Entry:
        if isinstance(entry, AmericanWon | AmericanFalseWin) and entry.bettor is None:
            return replace(entry, bettor=next(iter(referee.sitting_out(position)), None))
        return entry

    def remarks(self, game: GameInPlay) -> list[str]:
        bettor = game.state.counters.get("bettor")
        return [labelled(gettext("Bettor"), game.names[bettor])] if isinstance(bettor, int) else []


PART = AmericanSheet()
