"""Riichi's Overtake: what reaches a place, lands on a result or pays an amount."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.endgame.answers import Answer
from calculator.endgame.fields import PlayerChoice
from calculator.endgame.forms import SEATS, place_field, player_field
from calculator.rulesets.riichi.endgame_answers import FindHands, LandResult, ReachPlace
from calculator.rulesets.riichi.endgame_fields import CalledAmount, RiichiScoresForm, uses_scores
from calculator.rulesets.riichi.pay_form import honba_field, sticks_field
from calculator.rulesets.riichi.result_table import EndingTable
from calculator.rulesets.riichi.table import RiichiTable
from calculator.scoring.riichi.overtake import last_hand
from calculator.scoring.riichi.rules import Rules
from calculator.web.fields import Choice, Number
from calculator.web.forms import Query, QueryForm
from calculator.web.inputs import BASIS


class OvertakeTable(EndingTable, RiichiTable):
    always_summed_up = RiichiTable.always_summed_up

    # No search reaches these.
    counted_yakuman = double_wind_fu = chombo = None  # type: ignore[assignment]
    chip_value = chip_red = yakitori = yakitori_to = None  # type: ignore[assignment]


class _Ask(QueryForm[None]):
    """A base of its own, so that its control comes before the scores."""

    ask = Choice(
        pgettext_lazy("last hand", "Question"),
        [
            ("place", _("Reach a place")),
            ("result", _("Land on a result")),
            ("amount", _("Find han and fu")),
        ],
        default="place",
        style="wide",
    )


class OvertakeForm(RiichiScoresForm, _Ask):
    player = player_field(shown=uses_scores, style="wide")
    place = place_field(shown=lambda values: values["ask"] == "place", style="wide")
    result = Number(
        _("Result to land on"),
        -999,
        999,
        places=1,
        hint=_("with uma and oka"),
        default=0,
        shown=lambda values: values["ask"] == "result",
        style="wide",
    )
    amount = CalledAmount(
        _("Amount"),
        hint=_("such as 7700, 1300/2600 or 2000 all"),
        default=(),
        is_value=True,
        shown=lambda values: values["ask"] == "amount",
        style="wide",
    )
    dealer = PlayerChoice(
        _("Who deals"), enumerate(SEATS), default=3, shown=uses_scores, style="wide"
    )
    honba = honba_field(default=0)
    sticks = sticks_field(default=0, shown=uses_scores)

    def __init__(self, query: Query) -> None:
        # A URL that gives only an amount or a result asks about it.
        implied = [name for name in ("amount", "result") if query.get(name)]
        if implied and not query.get("ask"):
            query = {**query, "ask": implied[0]}
        super().__init__(query)

    @classmethod
    def for_players(cls, query: Query, players: int) -> Query:
        query = dict(super().for_players(query, players))
        if players == 3:
            query["dealer"] = query.get("dealer") or "2"
            # Our own form may still hold a fourth seat or place from before the change.
            for name, fourth in (("player", 3), ("dealer", 3), ("place", 4)):
                if BASIS in query and query.get(name) == str(fourth):
                    query[name] = str(fourth - 1)
        return query

    def is_blank(self) -> bool:
        return super().is_blank() if uses_scores(self.values) else not self.text("amount")

    def missing(self, players: int) -> tuple[str, str] | None:
        if uses_scores(self.values):
            return super().missing(players)
        return ("amount", gettext("Enter the amount that was paid.")) if self.is_blank() else None

    def example(self, rules: Rules) -> Query:
        return super().example(rules) if uses_scores(self.values) else {"amount": "5200"}

    def answer(self, rules: Rules) -> Answer:
        values = self.values
        if values["ask"] == "amount":
            return FindHands(values["amount"], rules, values["honba"])
        table = last_hand(
            values["scores"], values["dealer"], rules, values["honba"], values["sticks"]
        )
        if values["ask"] == "result":
            return LandResult(table, rules, values["player"], values["result"])
        return ReachPlace(table, rules, values["player"], values["place"])
