"""Every player's targets, for the score sheet (templates/endgame/targets.html)."""

from collections.abc import Sequence
from typing import NamedTuple

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString

from calculator.endgame.answers import Cell, Ledger
from calculator.endgame.forms import PLACES
from calculator.scoring.payment import Amount
from calculator.web.forms import Query
from calculator.web.pages import with_query
from calculator.web.text import Text


class Outlook(NamedTuple):
    name: Text
    place: Text
    ledger: Ledger
    url: str  # the same question on the Overtake page


def goals(place: int) -> range:
    """The places above this one. The leader's goal is to stay first."""
    return range(1, max(place, 2))


def goal_ledger(ways: Sequence[Text], by_goal: Sequence[Sequence[Cell]], note: str = "") -> Ledger:
    """A row for each way of winning, and a column for each goal from first place down."""
    rows = list(zip(ways, zip(*by_goal, strict=True), strict=True))
    return Ledger(rows, ("", *PLACES[: len(by_goal)]), note=note)


def overtake_url(scores: Sequence[Amount], names: Sequence[Text], query: Query) -> str:
    named = {f"name{player}": str(name) for player, name in enumerate(names)}
    listed = ",".join(str(int(score)) for score in scores)
    return with_query(reverse("overtake"), {**query, "scores": listed, **named})


def render_outlooks(outlooks: Sequence[Outlook], hint: Text) -> SafeString:
    return render_to_string("endgame/targets.html", {"outlooks": outlooks, "hint": hint})
