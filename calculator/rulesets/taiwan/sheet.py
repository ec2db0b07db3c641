from collections.abc import Sequence
from typing import ClassVar

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.rulesets.taiwan import RULE_SET, hand, pay
from calculator.scoring.entries import Claim
from calculator.scoring.game import Row
from calculator.scoring.table import Position
from calculator.scoring.taiwan.game import Referee
from calculator.scoring.taiwan.payments import Win, dealer_tai
from calculator.scoring.taiwan.rules import Rules
from calculator.sheet import kinds
from calculator.sheet.part import GameInPlay, SheetPart, rounds_field, two_winds
from calculator.sheet.phrases import labelled
from calculator.sheet.scene import Scene
from calculator.sheet.scored import Scoring
from calculator.sheet.win_form import Wins
from calculator.sheet.win_kind import Usual, Words
from calculator.web.fields import MORE_RULES, Switch, stake
from calculator.web.schemas import AMOUNT, COUNT
from calculator.web.text import amount


class TaiwanGameTable(hand.TaiwanHandTable):
    rounds = rounds_field()
    multiple_winners = Switch(_("Several winners on one discard"), style="wide")
    kitty = stake(
        _("Kitty"), 0, 1_000_000, hint=_("from each self-draw"), style="wide", fold=MORE_RULES
    )
    kitty_cap = stake(
        _("Kitty's limit"),
        0,
        1_000_000,
        hint=_("in four rounds; 0: no limit"),
        shown=lambda values: values["kitty"],
        style="wide",
        fold=MORE_RULES,
    )


def _off_the_dealer(claim: Claim[Win], position: Position) -> dict[str, str]:
    return {"dealer_discarded": "1"} if claim.discarder == position.dealer else {}


class TaiwanWins(Wins):
    words = Words(
        pgettext_lazy("taiwan", "Win"),
        pgettext_lazy("taiwan", "Winner"),
        pay.PART.discarder,
        RULE_SET.self_draw,
        pgettext_lazy("taiwan", "{winner} wins off {discarder}: {value}"),
        pgettext_lazy("taiwan", "Wins"),
        pgettext_lazy("taiwan", "Deal-ins"),
        pgettext_lazy("taiwan", "False win"),
        pgettext_lazy("taiwan", "Tap the winner first."),
        pgettext_lazy("taiwan", "Now tap the discarder, or Self-draw."),
    )
    win_form = pay.TaiwanWin
    error_messages = pay.PART.error_messages
    spelled = ("tai",)
    columns = 5
    scoring = Scoring(hand.PART, counters=("dealer_discarded", "streak"), situation=_off_the_dealer)

    def most_winners(self, rules: Rules) -> int:
        return 3 if rules.multiple_winners else 1

    def usual(self, scene: Scene) -> list[Usual]:
        return [Usual(f"tai={tai}", self.value(Win(tai), scene.rules)) for tai in range(15)]

    def value(self, win: Win, rules: Rules) -> str:
        return pay.PART.value(win)


def _dealers_tai(position: Position) -> str:
    return gettext("dealer's tai: {tai}").format(tai=dealer_tai(position.repeats))


class TaiwanSheet(SheetPart):
    id = "taiwan"
    table_form = TaiwanGameTable
    wins = TaiwanWins()
    other_kinds = (
        kinds.draw(pgettext_lazy("taiwan", "Draw")),
        kinds.false_win(
            wins.words.false_win,
            _("Pays each player as for an 8 tai self-draw. The dealer deals again."),
        ),
    )
    counters: ClassVar = {"streak": COUNT, "kitty": AMOUNT}

    def referee(self, rules: Rules) -> Referee:
        return Referee(rules)

    def game_name(self, number: int) -> str:
        return pgettext("taiwan", "Game {number}").format(number=number)

    def hand_name(self, position: Position) -> str:
        name = two_winds(position)
        if position.repeats:
            return gettext("{hand}, streak {count}").format(hand=name, count=position.repeats)
        return name

    def remarks(self, game: GameInPlay) -> list[str]:
        remarks = [_dealers_tai(game.state.position)]
        if "kitty" in game.state.counters:
            remarks.append(labelled(gettext("Kitty"), amount(game.state.table.kitty)))
        return remarks

    def story(self, row: Row, names: Sequence[str]) -> list[str]:
        dealer = row.position.dealer
        is_paid = row.is_hand and any(dealer in (move.payer, move.payee) for move in row.moves)
        return [labelled(names[dealer], _dealers_tai(row.position))] if is_paid else []

    def new_dealer_warning(self, position: Position, old: str, new: str) -> str:
        message = gettext("{old}'s streak of {count} passes to {new}, with the deal.")
        return message.format(old=old, count=position.repeats, new=new) if position.repeats else ""


PART = TaiwanSheet()
