from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.pay.part import WinForm
from calculator.scoring.entries import Claim, Won
from calculator.scoring.payment import Amount
from calculator.scoring.tally.game import SIZES, Referee, Rules, TallyClaim, Win
from calculator.sheet import kinds, limits
from calculator.sheet.controls import AmountBox, Answers
from calculator.sheet.errors import SheetError
from calculator.sheet.fields import Field, Plain, exact
from calculator.sheet.json_values import as_list
from calculator.sheet.part import SheetPart
from calculator.sheet.people import name_of
from calculator.sheet.phrases import listed
from calculator.sheet.scene import PersonPick, Scene
from calculator.sheet.win_form import Wins
from calculator.sheet.win_kind import Usual, Words
from calculator.web.api import Json
from calculator.web.fields import Choice, Option, numbers
from calculator.web.forms import TableForm, win_field
from calculator.web.schemas import Schema, array
from calculator.web.text import amount

OWN = "own"  # in place of a payer: each loser pays an amount of their own
FIRST_AMOUNTS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 30)  # until the night has its own
_AMOUNT = AmountBox(_("Amount"))


class TallyTable(TableForm[Rules]):
    start = Rules()

    players = Choice(_("Players"), numbers(*SIZES), brief=_("{} players"), style="wide")


class _OneAmount(AmountBox):
    def write(self, value: Amount | None) -> str:
        return super().write(value or None)


class TallyWin(WinForm[Win, Rules]):
    start = Win()

    amount = _OneAmount(_("Amount"))
    win = win_field()


@dataclass
class Amounts(Field):
    """What each loser pays. Given the winner's total, the one that is left blank pays the rest."""

    def read(self, value: object) -> tuple[Amount, ...]:
        return as_list(Plain(_AMOUNT).read)(value)

    def schema(self) -> Schema:
        return array(_AMOUNT.schema(), 0, limits.LIST_LENGTH)

    def ask(self, answers: Answers, name: str, scene: Scene, usual: Any) -> Any:
        def ask_one(player: int, label: str) -> Any:
            box = AmountBox(label.format(name=scene.names[player]), optional=True)
            return answers.ask(f"{name}.{scene.people[player].id}", box)

        losers = [player for player in scene.playing if player != scene.winner]
        paid = {player: ask_one(player, gettext("{name} pays")) for player in losers}
        total = (
            None if scene.winner is None else ask_one(scene.winner, gettext("{name} wins in all"))
        )
        blank = [player for player in losers if paid[player] is None]
        rest = 0 if total is None else total - sum(filter(None, paid.values()))
        if rest > 0 and len(blank) == 1:
            paid[blank[0]] = rest
        elif rest > 0 and blank:
            answers.fail(SheetError("required", gettext("Enter the amounts.")))
        elif total is not None and rest:
            message = gettext("The losers pay {paid}, but the winner gets {total}.")
            message = message.format(paid=amount(total - rest), total=amount(total))
            answers.fail(SheetError("unbalanced", message))
        if not any(paid.values()):
            answers.fail(SheetError("required", gettext("Enter the amounts.")))
        return tuple(exact(paid.get(player) or 0) for player in range(len(scene.people)))

    def typed(self, name: str, value: Any, scene: Scene) -> dict[str, str]:
        paid = zip(scene.people, value, strict=False)
        return {f"{name}.{person.id}": _AMOUNT.write(each) for person, each in paid if each}

    def words(self, value: Any, names: Sequence[str]) -> str:
        paid = [(name_of(player, names), each) for player, each in enumerate(value) if each]
        return listed([f"{name} −{amount(each)}" for name, each in paid])

    def players(self, value: Any) -> Iterable[int]:
        return range(len(value))


class TallyWins(Wins):
    words = Words(
        pgettext_lazy("tally", "Win"),
        pgettext_lazy("tally", "Winner"),
        pgettext_lazy("tally", "Who pays"),
        pgettext_lazy("tally", "Each pays"),
        pgettext_lazy("tally", "{winner} wins {value} from {discarder}"),
        pgettext_lazy("tally", "Wins"),
        pgettext_lazy("tally", "Paid alone"),
        "",
        pgettext_lazy("tally", "Tap the winner first."),
        pgettext_lazy("tally", "Now tap who pays."),
    )
    win_form = TallyWin
    spelled = ("amount",)
    claim_type = TallyClaim
    claim_fields: ClassVar[Mapping[str, Field]] = {
        "amounts": Amounts(offered=lambda scene: scene.answered.get("from") == OWN)
    }

    def payer_pick(self, scene: Scene, winner: int | None) -> PersonPick:
        pick = super().payer_pick(scene, winner)
        if len(scene.position.seats) > 2:
            pick.options[OWN] = Option(OWN, gettext("Different amounts"))
        return pick

    def ask_claim(
        self, answers: Answers, scene: Scene, suffix: str, won: Won[Any], claim: Claim[Any]
    ) -> Claim[Any]:
        if scene.answered.get("from") != OWN:
            return super().ask_claim(answers, scene, suffix, won, claim)
        return replace(claim, win=Win(self_drawn=True), **self.own_fields.ask(answers, scene)[0])

    def usual(self, scene: Scene) -> list[Usual]:
        """The night's latest amounts, in order of size so that they stay where they are."""
        amounts = dict.fromkeys(
            [*(win.amount for win in scene.recent if win.amount), *FIRST_AMOUNTS]
        )
        latest = sorted(list(amounts)[: len(FIRST_AMOUNTS)])
        return [Usual(f"amount={_AMOUNT.write(each)}", amount(each)) for each in latest]

    def price(self, won: Won[Any], scene: Scene) -> str | None:
        """A button's label already says what one payer pays."""
        total = super().price(won, scene) if scene.self_drawn else ""
        return total and f"+{total}"

    def value(self, win: Win, rules: Rules) -> str:
        return amount(win.amount or 0)

    def value_json(self, win: Win) -> Json:
        return {"amount": win.amount} if win.amount else {}

    def typed(self, entry: Won[Any], scene: Scene) -> dict[str, str]:
        return super().typed(entry, scene) | ({"from": OWN} if entry.wins[0].amounts else {})

    def claim_headline(self, claim: Any, rules: Rules, names: Sequence[str]) -> str:
        if claim.discarder is not None:
            return super().claim_headline(claim, rules, names)
        words = gettext("{winner} wins {value} from each")
        words = gettext("{winner} wins {value}") if claim.amounts else words
        value = amount(sum(claim.amounts) or claim.win.amount)
        return words.format(winner=name_of(claim.winner, names), value=value)

    def brief(self, entry: Won[Any], rules: Rules) -> list[str]:
        """The row's figures say it all."""
        return []


class TallySheet(SheetPart):
    id = "tally"
    table_form = TallyTable
    wins = TallyWins()
    other_kinds = (kinds.draw(pgettext_lazy("tally", "Draw")),)
    error_messages: ClassVar = {
        "amounts_alone": _("Give either one amount, or each loser's own."),
        "winner_pays": _("The winner cannot be among those who pay."),
        "nothing_paid": _("Enter the amounts."),
    }

    def referee(self, rules: Rules) -> Referee:
        return Referee(rules)


PART = TallySheet()
