from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.rulesets.hong_kong import RULE_SET, hand, pay
from calculator.scoring.entries import Won
from calculator.scoring.hong_kong.entries import HongKongClaim
from calculator.scoring.hong_kong.game import Referee
from calculator.scoring.hong_kong.payments import Win, pay_false_win
from calculator.scoring.hong_kong.rules import Rules
from calculator.scoring.table import Position
from calculator.sheet import kinds
from calculator.sheet.controls import FOLDED
from calculator.sheet.fields import PLAYER, Field, Plain, Player
from calculator.sheet.part import SheetPart, rounds_field, two_winds
from calculator.sheet.people import name_of
from calculator.sheet.phrases import labelled
from calculator.sheet.scene import Scene
from calculator.sheet.scored import Fact, Scoring
from calculator.sheet.win_form import Wins
from calculator.sheet.win_kind import Usual, Words
from calculator.web.fields import MORE_RULES, Choice, Number, Switch
from calculator.web.text import amount


class HongKongGameTable(hand.HongKongHandTable):
    always_summed_up = (*hand.HongKongHandTable.always_summed_up, "rounds")

    rounds = rounds_field()
    draw_keeps_dealer = Switch(
        _("The deal after a draw"),
        (_("A draw passes the deal"), _("A draw keeps the dealer")),
        style="wide",
    )
    players = Choice(
        _("Players"),
        [(4, _("Four players")), (5, _("Five, one sitting out"))],
        style="wide",
        fold=MORE_RULES,
    )
    rotation = Choice(
        _("A fifth player comes in"),
        [
            ("dealer", _("For the dealer who loses the deal")),
            ("manual", _("When you change seats")),
        ],
        style="wide",
        fold=MORE_RULES,
    )
    false_win_pays = Choice(
        _("A false win pays each player"),
        [
            ("share", _("One share of a self-draw")),
            ("discard", _("A whole discard win")),
            ("self_draw", _("A whole self-draw")),
        ],
        brief=_("false wins: {}"),
        style="wide",
        fold=MORE_RULES,
    )
    false_win_faan = Number(
        _("Faan of a false win"), 0, 13, hint=_("blank: the cap"), style="wide", fold=MORE_RULES
    )


def _discarder_can_be_liable(scene: Scene) -> bool:
    return not scene.self_drawn and scene.rules.discard_pays == "half"


class HongKongWins(Wins):
    words = Words(
        pgettext_lazy("hk", "Win"),
        pgettext_lazy("hk", "Winner"),
        pay.PART.discarder,
        RULE_SET.self_draw,
        pgettext_lazy("hk", "{winner} wins off {discarder}: {value}"),
        pgettext_lazy("hk", "Wins"),
        pgettext_lazy("hk", "Deal-ins"),
        pgettext_lazy("hk", "False win"),
        pgettext_lazy("hk", "Tap the winner first."),
        pgettext_lazy("hk", "Now tap the discarder, or Self-draw."),
    )
    win_form = pay.HongKongWin
    spelled = ("faan",)
    extras: ClassVar = {"discard_liability": _discarder_can_be_liable}
    columns = 4
    claim_type = HongKongClaim
    claim_fields: ClassVar[Mapping[str, Field]] = {
        "liable": Player(
            _("Liable player"),
            _("Nobody"),
            hint=_("one player pays the whole self-draw"),
            barred=lambda scene: [scene.winner],
            offered=lambda scene: scene.self_drawn is not False,
            section=FOLDED,
        ),
        "robbing_kong": Plain(
            Switch(_("Robbed kong"), hint=_("its maker pays as for a whole self-draw")),
            offered=lambda scene: not scene.self_drawn,
            section=FOLDED,
        ),
    }
    scoring = Scoring(
        hand.PART,
        facts=[Fact("robbing_kong", patterns=("robbing_kong",), on_discard=True)],
        counters=("liability", "discard_liability"),
    )

    def most_winners(self, rules: Rules) -> int:
        return 3

    def usual(self, scene: Scene) -> list[Usual]:
        least, cap = scene.rules.minimum, scene.rules.cap
        faans = range(least, max(least, cap) + 1)
        return [Usual(f"faan={faan}", self.value(Win(faan), scene.rules)) for faan in faans]

    def value(self, win: Win, rules: Rules) -> str:
        return pay.PART.value(win)

    def is_paid_as_self_draw(self, claim: Any) -> bool:
        return claim.discarder is None or bool(claim.robbing_kong)

    def details(self, entry: Won[Any], names: Sequence[str]) -> list[str]:
        liable = {claim.discarder for claim in entry.wins if claim.win.discard_liability} - {None}
        told = [labelled(gettext("Liable player"), name_of(player, names)) for player in liable]
        return told + super().details(entry, names)


def _false_win_hint(rules: Rules) -> str:
    each = amount(pay_false_win(rules).payments[0])
    return gettext("Pays each player {amount}. The dealer deals again.").format(amount=each)


class HongKongSheet(SheetPart):
    id = "hk"
    table_form = HongKongGameTable
    wins = HongKongWins()
    other_kinds = (
        kinds.draw(pgettext_lazy("hk", "Draw")),
        kinds.false_win(wins.words.false_win, _false_win_hint),
    )
    error_messages: ClassVar = {"liable_missing": _("Say who is liable.")}
    counters: ClassVar = {"sitting_out": PLAYER}

    def referee(self, rules: Rules) -> Referee:
        return Referee(rules)

    def hand_name(self, position: Position) -> str:
        return two_winds(position)


PART = HongKongSheet()
