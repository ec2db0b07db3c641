"""What both pages ask under every rule set. Players are numbered by their starting seats."""

from collections.abc import Sequence
from functools import partial
from typing import Generic

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from typing_extensions import TypeVar

from calculator.endgame.answers import Answer
from calculator.endgame.fields import Name, PlayerChoice, Scores
from calculator.web.controls import Shortcut
from calculator.web.fields import MAX_TEXT, Choice
from calculator.web.forms import Query, QueryForm
from calculator.web.text import Text, with_minus

RulesT = TypeVar("RulesT")

SEATS = (
    pgettext_lazy("starting seat", "East"),
    pgettext_lazy("starting seat", "South"),
    pgettext_lazy("starting seat", "West"),
    pgettext_lazy("starting seat", "North"),
)
PLACES = (_("1st"), _("2nd"), _("3rd"), _("4th"))
BOXES = ("score0", "score1", "score2", "score3")
ERROR_MESSAGES = {
    "score_count": _("Enter {players} scores, one for each player."),
    "unknown_player": _("Three players have no north seat."),
    "unknown_place": _("There are only {players} places."),
}

player_field = partial(PlayerChoice, _("Who is chasing"), list(enumerate(SEATS)), default=0)
place_field = partial(Choice, _("Place to reach"), list(enumerate(PLACES, start=1)), default=1)


class ScoresForm(QueryForm[None], Generic[RulesT]):
    """A question about the players' scores. Each rule set has one for each page."""

    explicit_with = frozenset(BOXES)

    scores = Scores(_("Scores"), hint=_("by starting seat"), default=(), is_value=True)
    name0, name1, name2, name3 = (Name(seat, default="") for seat in SEATS)

    def answer(self, rules: RulesT) -> Answer:
        """For a form that is valid and has nothing `missing`. It may raise `RuleError`."""
        raise NotImplementedError

    def example(self, rules: RulesT) -> Query:
        """The parameters that a blank page is worked with."""
        raise NotImplementedError

    def total(self, rules: RulesT) -> int:
        """What the scores usually add up to."""
        return 0

    @classmethod
    def for_players(cls, query: Query, players: int) -> Query:
        """The page has a box for each player, where a URL has `scores`."""
        if BOXES[0] not in query:
            return query
        return {**query, "scores": ";".join(query.get(box, "") for box in BOXES[:players])}

    def query(self) -> dict[str, str]:
        return {name: text for name, text in super().query().items() if text}

    def names(self) -> list[Text]:
        return [self.values[f"name{player}"] or seat for player, seat in enumerate(SEATS)]

    def box_texts(self) -> list[str]:
        field = self.parameters()["scores"]
        assert isinstance(field, Scores)
        texts = field.split(self.text("scores")[:MAX_TEXT])
        return [*texts, *[""] * len(BOXES)][: len(BOXES)]

    def is_blank(self) -> bool:
        return not self.text("scores")

    def missing(self, players: int) -> tuple[str, str] | None:
        """The parameter that is still to be filled in, and a message that asks for it."""
        scores = self.values["scores"]
        if "scores" in self.errors or (len(scores) >= players and None not in scores):
            return None
        return "scores", ERROR_MESSAGES["score_count"].format(players=players)

    def completion(self, players: int, rules: RulesT) -> Shortcut | None:
        """One tap that fills the last empty box."""
        scores: Sequence[int | None] = (*self.values["scores"], *[None] * players)[:players]
        if self.errors or scores.count(None) != 1:
            return None
        player, rest = scores.index(None), self.total(rules) - sum(filter(None, scores))
        label = gettext("{seat} has the other {score}")
        return Shortcut(
            label.format(seat=self.names()[player], score=with_minus(rest)),
            f"{BOXES[player]}={rest}",
        )
