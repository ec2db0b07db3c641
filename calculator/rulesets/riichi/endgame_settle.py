"""Riichi's Settle: final scores to places and results."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.endgame.answers import Cell, Display, Figure, Ledger
from calculator.endgame.fields import PlayerChoice
from calculator.endgame.forms import PLACES, SEATS
from calculator.endgame.json_types import ByPlayer, OptionalPlayer, Place
from calculator.rulesets.riichi.endgame_fields import RiichiScoresForm
from calculator.rulesets.riichi.pay_form import sticks_field
from calculator.scoring.payment import Amount
from calculator.scoring.riichi.extras import Extras
from calculator.scoring.riichi.payments import STICK
from calculator.scoring.riichi.rules import Rules
from calculator.scoring.riichi.settlement import Settlement, settle
from calculator.scoring.transfers import fewest_transfers
from calculator.web.controls import Shortcut
from calculator.web.fields import Fold, Number, Switch, Values
from calculator.web.filters import gain_class
from calculator.web.schemas import Count, Paid
from calculator.web.text import Text, amount, signed, with_minus

FIRST_PLACE = "first"
MOST_FORGOTTEN_STICKS = 9
_CHOMBOS = Fold("chombos", _("Chombo"))

TransferJson = TypedDict(
    "TransferJson", {"from": OptionalPlayer, "to": OptionalPlayer, "amount": Paid}
)


class SettlementJson(TypedDict):
    places: ByPlayer[Place]
    results: ByPlayer[Amount]
    scores: ByPlayer[int]
    points: ByPlayer[Amount]
    uma: ByPlayer[Amount]
    oka: ByPlayer[Amount]
    penalties: ByPlayer[int]
    chip_results: ByPlayer[Amount]
    yakitori: ByPlayer[int]
    bust_bonus: ByPlayer[int]
    lost_sticks: Count
    transfers: list[TransferJson]


@dataclass(frozen=True)
class Settled:
    settlement: Settlement
    rules: Rules

    def json(self) -> SettlementJson:
        settlement, lines = self.settlement, self.settlement.lines
        return {
            "places": settlement.places,
            "results": settlement.results,
            "scores": [line.score for line in lines],
            "points": [line.points for line in lines],
            "uma": [line.uma for line in lines],
            "oka": [line.oka for line in lines],
            "penalties": [line.penalty for line in lines],
            "chip_results": [line.chips for line in lines],
            "yakitori": [line.yakitori for line in lines],
            "bust_bonus": [line.bust for line in lines],
            "lost_sticks": settlement.lost_sticks,
            "transfers": [
                {"from": each.payer, "to": each.payee, "amount": each.amount}
                for each in fewest_transfers(settlement.results)
            ],
        }

    def display(self, names: Sequence[Text]) -> Display:
        players = list(zip(names, self.settlement.lines, strict=False))
        figures = [
            Figure(
                f"{name} · {PLACES[line.place - 1]}",
                signed(line.result),
                style=f"{gain_class(line.result)} {'best' if line.place == 1 else ''}",
            )
            for name, line in players
        ]
        ranking = [
            f"{PLACES[line.place - 1]} {name} {signed(line.result)}"
            for name, line in sorted(players, key=lambda player: player[1].place)
        ]
        return Display(
            gettext("Places and results"),
            " · ".join(ranking),
            figures,
            ledgers=[self._workings(names), self._transfers(names)],
            notice=self._shortfall(),
        )

    def _workings(self, names: Sequence[Text]) -> Ledger:
        """A column for each player, and a row for each part of the result that anyone has."""
        parts, lines = self.json(), self.settlement.lines
        added: dict[str, Sequence[Amount]] = {
            gettext("Uma"): parts["uma"],
            gettext("Oka"): parts["oka"],
            gettext("Chombo"): parts["penalties"],
            gettext("Chips"): parts["chip_results"],
            gettext("Yakitori"): parts["yakitori"],
            gettext("Bust bonus"): parts["bust_bonus"],
        }
        less = gettext("Less {points}").format(points=amount(self.rules.return_points))
        rows = {less: parts["points"]} | {name: row for name, row in added.items() if any(row)}
        return Ledger(
            [
                (gettext("Final score"), [Cell(with_minus(line.score)) for line in lines]),
                *((name, [Cell(signed(each)) for each in row]) for name, row in rows.items()),
            ],
            ("", *names[: len(lines)]),
        )

    def _transfers(self, names: Sequence[Text]) -> Ledger:
        def name(player: int | None) -> Text:
            return gettext("The kitty") if player is None else names[player]

        rows = [
            (f"{name(each.payer)} → {name(each.payee)}", [Cell(amount(each.amount))])
            for each in fewest_transfers(self.settlement.results)
        ]
        return Ledger(rows, caption=gettext("Who pays whom"))

    def _shortfall(self) -> str:
        sentences = []
        if lost := self.settlement.lost_sticks * STICK:
            sentences.append(gettext("Sticks worth {lost} go to nobody.").format(lost=amount(lost)))
        if total := sum(self.settlement.results):
            sentences.append(gettext("The results add up to {sum}.").format(sum=signed(total)))
        return " ".join(sentences)


def _chombo_field(player: int) -> Number:
    def shown(values: Values) -> bool:
        return bool(values["chombo"] and player < values["players"])

    return Number(SEATS[player], 0, 9, hint=_("chombos"), default=0, shown=shown, fold=_CHOMBOS)


def _chips_field(player: int) -> Number:
    def shown(values: Values) -> bool:
        return bool(values["chip_value"] and player < values["players"])

    return Number(_("Chips"), -999, 999, hint=_("won or lost"), default=0, shown=shown)


def _yakitori_field(player: int) -> Switch:
    def shown(values: Values) -> bool:
        return bool(values["yakitori"] and player < values["players"])

    return Switch(_("Yakitori"), hint=_("won no hand"), shown=shown)


def _busted_by_field(player: int) -> PlayerChoice:
    def shown(values: Values) -> bool:
        score = dict(enumerate(values["scores"])).get(player) or 0
        return bool(values["bust"] and values["bust_bonus"] and score < 0)

    others = [(other, seat) for other, seat in enumerate(SEATS) if other != player]
    options = [(FIRST_PLACE, pgettext_lazy("busted by", "First place")), *others]
    return PlayerChoice(
        _("Bust bonus goes to"), options, default=FIRST_PLACE, shown=shown, style="wide"
    )


class SettleForm(RiichiScoresForm):
    unread_when_hidden = frozenset(
        f"{name}{player}" for name in ("chips", "yakitori", "busted_by") for player in range(4)
    )

    sticks = sticks_field(default=0, hint=_("left on the table"), style="wide")
    chombo0, chombo1, chombo2, chombo3 = map(_chombo_field, range(4))
    chips0, chips1, chips2, chips3 = map(_chips_field, range(4))
    yakitori0, yakitori1, yakitori2, yakitori3 = map(_yakitori_field, range(4))
    busted_by0, busted_by1, busted_by2, busted_by3 = map(_busted_by_field, range(4))

    def answer(self, rules: Rules) -> Settled:
        values, players = self.values, range(rules.players)
        chombos = [player for player in players for _each in range(values[f"chombo{player}"])]
        extras = Extras(
            chips=[values[f"chips{player}"] for player in players],
            winless=[player for player in players if values[f"yakitori{player}"]],
            busted_by={
                player: winner
                for player in players
                if (winner := values[f"busted_by{player}"]) != FIRST_PLACE
            },
        )
        return Settled(settle(values["scores"], rules, values["sticks"], chombos, extras), rules)

    def completion(self, players: int, rules: Rules) -> Shortcut | None:
        """Scores that are short by a few thousand have probably left sticks on the table."""
        if not self.has_error("scores", "scores_short"):
            return super().completion(players, rules)
        sticks, odd = divmod(self.total(rules) - sum(self.values["scores"]), STICK)
        if odd or sticks > MOST_FORGOTTEN_STICKS:
            return None
        label = gettext("Count {amount} as sticks on the table")
        return Shortcut(
            label.format(amount=amount(sticks * STICK)), f"sticks={self.values['sticks'] + sticks}"
        )
