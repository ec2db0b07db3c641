"""The two pages' questions. Players are named by the seat that they started in."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple, TypeVar

from django.http import HttpRequest
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.endgame.fields import Figures, Scores, pieces
from calculator.web.caching import once_per_language
from calculator.web.fields import MAX_TEXT, Choice, Number, Values
from calculator.web.forms import Query, QueryForm, TableForm
from calculator.web.inputs import BASIS, Inputs, query_of
from calculator.web.text import Text

SEATS = (
    pgettext_lazy("starting seat", "East"),
    pgettext_lazy("starting seat", "South"),
    pgettext_lazy("starting seat", "West"),
    pgettext_lazy("starting seat", "North"),
)
PLACES = (_("1st"), _("2nd"), _("3rd"), _("4th"))
BOXES = ("score0", "score1", "score2", "score3")
CHOMBOS = ("chombo0", "chombo1", "chombo2", "chombo3")
REFUSALS = {
    "score_count": _("Enter {players} scores, one for each player."),
    "scores_short": _("The scores are {difference:,} short of the table's {total:,}."),
    "scores_over": _("The scores are {difference:,} more than the table's {total:,}."),
    "unknown_player": _("Three players have no north seat."),
    "unknown_place": _("There are only {players} places."),
}


@once_per_language
def seat_names() -> list[str]:
    return [str(seat) for seat in SEATS]


@once_per_language
def place_names() -> list[str]:
    return [str(place) for place in PLACES]


class Box(NamedTuple):
    name: str
    label: Text
    text: str


def unless_amount(values: Values) -> bool:
    return values.get("ask") != "amount"


class ScoresForm(QueryForm):
    scores = Scores(
        pgettext_lazy("riichi", "Scores"),
        hint=_("by starting seat"),
        default=(),
        is_value=True,
        shown=unless_amount,
    )

    def query(self) -> dict[str, str]:
        return {name: text for name, text in super().query().items() if text}

    def boxes(self) -> list[Box]:
        texts = pieces(self.text("scores")[:MAX_TEXT])[: len(BOXES)]
        return [Box(*box) for box in zip_longest(BOXES, SEATS, texts, fillvalue="")]

    def is_unfinished(self, players: int) -> bool:
        scores = self.values["scores"]
        return "scores" not in self.errors and (len(scores) < players or None in scores)

    def require_scores(self, players: int) -> None:
        if self.is_unfinished(players):
            code = "score_count" if self.values["scores"] else "required"
            self.reject("scores", code, REFUSALS["score_count"].format(players=players))


def _chombo_field(player: int) -> Number:
    def shown(values: Values) -> bool:
        return bool(values["chombo"] and player < values["players"])

    return Number(SEATS[player], 0, 9, hint=_("chombos"), default=0, shown=shown)


class SettleForm(ScoresForm):
    chombo0, chombo1, chombo2, chombo3 = map(_chombo_field, range(4))

    def offenders(self) -> Iterator[int]:
        for player, name in enumerate(CHOMBOS):
            yield from [player] * self.values[name]


class _Question(QueryForm):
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


class OvertakeForm(ScoresForm, _Question):
    player = Choice(
        _("Your starting seat"),
        enumerate(SEATS),
        default=0,
        shown=unless_amount,
        style="wide by-seat",
    )
    place = Choice(
        _("Place to reach"),
        enumerate(PLACES, start=1),
        default=1,
        shown=lambda values: values["ask"] == "place",
        style="wide by-seat",
    )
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
    amount = Figures(
        _("Amount"),
        hint=_("such as 7700, 1300/2600 or 2000 all"),
        default=(),
        is_value=True,
        shown=lambda values: values["ask"] == "amount",
        style="wide",
    )
    dealer = Choice(
        _("Dealer's starting seat"),
        enumerate(SEATS),
        default=3,
        shown=unless_amount,
        style="wide by-seat",
    )

    def __init__(self, query: Query) -> None:
        # An address that gives only an amount or a result asks about it.
        implied = [name for name in ("amount", "result") if query.get(name)]
        if implied and not query.get("ask"):
            query = {**query, "ask": implied[0]}
        super().__init__(query)

    def require_amount(self) -> None:
        if not (self.values["amount"] or "amount" in self.errors):
            self.reject("amount", "required", gettext("Enter a number in digits."))


Form = TypeVar("Form", bound=ScoresForm)


def read(request: HttpRequest, form: type[Form], table: type[TableForm]) -> Inputs[Form]:
    """The page has a box for each player, where an address has `scores`."""
    query = query_of(request)
    players = 4 if query.get("players", "4") == "4" else table(query).start.players
    if BOXES[0] in query:
        query["scores"] = ";".join(query.pop(name, "") for name in BOXES[:players])
    if players == 3:
        query["dealer"] = query.get("dealer") or "2"
        # Our own form may still hold a fourth seat or place from before the change.
        for name, fourth in (("player", "3"), ("dealer", "3"), ("place", "4")):
            if BASIS in query and query.get(name) == fourth:
                query[name] = str(int(fourth) - 1)
    return Inputs(query, form, table)
