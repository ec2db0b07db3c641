"""The Settle and Overtake pages, their fragments and their APIs."""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from calculator.endgame.answers import Answer
from calculator.endgame.forms import BOXES, ERROR_MESSAGES, SEATS, RulesT
from calculator.endgame.part import EndgamePart, PageName, endgame_parts
from calculator.web.api import endpoint
from calculator.web.chooser import api_rule_set, rule_set_links
from calculator.web.controls import Control
from calculator.web.forms import Query
from calculator.web.inputs import Inputs, query_of
from calculator.web.languages import View
from calculator.web.live import Live, Surroundings, respond
from calculator.web.text import Text, tidy


class Question(Generic[RulesT]):
    """One request's forms, and their answer if they are complete and valid."""

    def __init__(self, part: EndgamePart[RulesT], name: PageName, query: Query) -> None:
        calculator = part.pages[name]
        self.players: int = calculator.table_form(query).values.get("players", len(SEATS))
        query = calculator.form.for_players(query, self.players)
        self.inputs = Inputs(query, calculator.form, calculator.table_form)
        self.form, self.rules = self.inputs.form, self.inputs.table.rules()
        self.missing = self.form.missing(self.players)
        self.answer: Answer | None = None
        if self.inputs.is_valid() and not self.missing:
            with self.inputs.reporting({**ERROR_MESSAGES, **part.error_messages}):
                self.answer = self.form.answer(self.rules)


class PlayerRow(NamedTuple):
    seat: Text
    name: Control
    box: str
    score: str
    controls: list[Control]  # whatever else is asked about this player


def _default_part() -> EndgamePart[Any]:
    return next(part for part in endgame_parts().values() if part.is_default)


def _answer_context(
    part: EndgamePart[RulesT], name: PageName, asked: Question[RulesT]
) -> dict[str, Any]:
    form = asked.form
    if asked.answer:
        return {"display": asked.answer.display(form.names())}
    if form.is_blank() and asked.inputs.is_valid():
        example = form.example(asked.rules)
        worked = Question(part, name, {**asked.inputs.query(), **example})
        if worked.answer:
            return {"display": worked.answer.display(form.names()), "example": example}
    return {
        "prompt": asked.missing and asked.missing[1],
        "completion": form.completion(asked.players, asked.rules),
    }


def _controls_context(asked: Question[RulesT]) -> dict[str, object]:
    """A parameter that ends in a player's number goes in that player's row, unless it is folded."""
    controls, rows = asked.inputs.controls(asked.form), []
    for player, score in enumerate(asked.form.box_texts()):
        name = controls.pop(f"name{player}")
        own = [
            controls.pop(key)
            for key, control in list(controls.items())
            if key.endswith(str(player)) and not control.field.fold
        ]
        rows.append(PlayerRow(SEATS[player], name, BOXES[player], score, own))
    return {"controls": controls, "player_rows": rows}


@require_safe
def page(request: HttpRequest, name: PageName) -> HttpResponse:
    query, parts = query_of(request), endgame_parts()
    part = parts.get(tidy(query.get("rules", "")).lower()) or _default_part()
    asked, calculator = Question(part, name, query), part.pages[name]
    context = _answer_context(part, name, asked)

    def surroundings() -> Surroundings:
        around = _controls_context(asked) | {
            "page_name": name,
            "rule_sets": rule_set_links(part.rule_set, parts, query),
            "explanation": calculator.explanation,
        }
        return Surroundings("sheet/", str(calculator.heading), str(calculator.description), around)

    result = context["display"].line if asked.answer else ""
    live = Live("endgame/page.html", asked.inputs, part.rule_set, result, context)
    return respond(request, live, surroundings)


def api(name: PageName) -> View:
    @endpoint()
    def view(request: HttpRequest) -> Mapping[str, object]:
        query, parts = query_of(request), endgame_parts()
        named = query.get("rules", "").strip()
        part = parts[api_rule_set(query, parts).id] if named else _default_part()
        asked = Question(part, name, query)
        if asked.answer:
            return asked.answer.json()
        if asked.missing:
            parameter, message = asked.missing
            code = "required" if asked.form.is_blank() else "score_count"
            asked.form.reject(parameter, code, message)
        raise asked.inputs.api_error()

    return view
