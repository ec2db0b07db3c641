"""MCR's Settle (table points) and Overtake (追分)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculator.endgame.answers import (
    Detail,
    Display,
    Figure,
    answer_line,
    listed_scores,
    needs_title,
)
from calculator.endgame.forms import PLACES, ScoresForm, place_field, player_field
from calculator.endgame.json_types import ByPlayer, OptionalPlayer, Place
from calculator.endgame.part import Calculator, EndgamePart
from calculator.rulesets.mcr import RULE_SET
from calculator.rulesets.mcr.pay import McrTable
from calculator.rulesets.mcr.targets import least_hand, way
from calculator.scoring.mcr.overtake import Target, targets
from calculator.scoring.mcr.rules import Rules
from calculator.scoring.mcr.settlement import table_points
from calculator.scoring.payment import Amount
from calculator.scoring.table import shared_places
from calculator.web.forms import Query
from calculator.web.schemas import Count, Paid
from calculator.web.text import Text, amount, signed

EXAMPLE = {"scores": "20,100,-40,-80"}


class SettlementJson(TypedDict):
    places: ByPlayer[Place]
    results: ByPlayer[Paid]
    scores: ByPlayer[int]


TargetJson = TypedDict(
    "TargetJson", {"from": OptionalPlayer, "points": Count, "scores": ByPlayer[Amount]}
)


class ReachPlaceJson(TypedDict):
    self: Count
    discard: ByPlayer[int | None]
    wins: list[TargetJson]


class Settlement:
    def __init__(self, scores: Sequence[int]) -> None:
        self.scores, self.points = scores, table_points(scores)
        self.places = shared_places(scores)

    def json(self) -> SettlementJson:
        return {"places": self.places, "results": self.points, "scores": self.scores}

    def display(self, names: Sequence[Text]) -> Display:
        figures = [
            Figure(
                f"{name} · {PLACES[place - 1]}",
                amount(points),
                signed(score),
                "best" if place == 1 else "",
            )
            for name, place, points, score in zip(
                names, self.places, self.points, self.scores, strict=True
            )
        ]
        parts = [
            f"{PLACES[self.places[player] - 1]} {names[player]} "
            f"{figures[player].value} ({figures[player].note})"
            for player in sorted(range(len(names)), key=self.places.__getitem__)
        ]
        title = gettext("Table points")
        return Display(title, answer_line(title, parts), figures)


@dataclass(frozen=True)
class ReachPlace:
    player: int
    place: int
    targets: list[Target]

    def json(self) -> ReachPlaceJson:
        points = {target.discarder: target.points for target in self.targets}
        return {
            "self": points[None],
            "discard": [points.get(player) for player in range(len(self.targets))],
            "wins": [
                {"from": target.discarder, "points": target.points, "scores": target.scores}
                for target in self.targets
            ],
        }

    def display(self, names: Sequence[Text]) -> Display:
        title = needs_title(names[self.player], PLACES[self.place - 1])
        details = [
            Detail(way(target, names), least_hand(target), listed_scores(target.scores))
            for target in self.targets
        ]
        figures = [Figure(each.way, each.hand) for each in details]
        line = answer_line(title, [f"{each.way} {each.hand}" for each in details])
        return Display(title, line, figures, details)


class SettleForm(ScoresForm[Rules]):
    def example(self, rules: Rules) -> Query:
        return EXAMPLE

    def answer(self, rules: Rules) -> Settlement:
        return Settlement(self.values["scores"])


class OvertakeForm(ScoresForm[Rules]):
    player = player_field(style="wide")
    place = place_field(style="wide")

    def example(self, rules: Rules) -> Query:
        return EXAMPLE

    def answer(self, rules: Rules) -> ReachPlace:
        player, place = self.values["player"], self.values["place"]
        return ReachPlace(player, place, targets(self.values["scores"], player, place))


_SETTLE = Calculator(
    SettleForm,
    McrTable,
    {"mcr.Settlement": SettlementJson},
    _("Table points"),
    _("Enter the final scores of an MCR game and see each player's place and table points."),
    [
        _(
            "The four places earn 4, 2, 1 and 0 table points. Level players share the better "
            "place, and average the points of the places that they cover."
        ),
        _("A tournament ranks its players by table points, and then by their total scores."),
    ],
)
_OVERTAKE = Calculator(
    OvertakeForm,
    McrTable,
    {"mcr.ReachPlace": ReachPlaceJson},
    _("Points to overtake"),
    _("How many points an MCR hand needs to reach a place, self-drawn and off each opponent."),
    [
        _(
            "Any win gains 32 on each opponent from the basic points. Each point of the hand "
            "gains 4 more if it is self-drawn, 2 more on the player who discarded, and 1 more on "
            "the others."
        ),
        _(
            "The points shown include flowers, though the hand still needs 8 without them. They "
            "put you ahead, not just level."
        ),
    ],
)
PART = EndgamePart(RULE_SET, {"settle": _SETTLE, "overtake": _OVERTAKE})
