"""The pages of a round: a question, its marks, and the results."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from calculator.drills.asks import Answers, Ask, Box, Mark, NumberAsk, UnansweredError
from calculator.drills.course import Course
from calculator.drills.part import Drill, Question
from calculator.drills.rounds import Round, RoundForm, known_kinds
from calculator.web.fields import MAX_TEXT
from calculator.web.inputs import Inputs
from calculator.web.pages import Page, render_page, with_query
from calculator.web.rule_set import RuleSet

PLACE = "drills/"


class AskInProgress(NamedTuple):
    """A part of the question with what has been answered so far."""

    ask: Ask
    boxes: list[tuple[Box, str]]  # if it is typed
    chosen: list[str]
    error: str


def _in_progress(ask: Ask, answers: Answers, typed: bool, error: str) -> AskInProgress:
    boxes = ask.boxes if typed and isinstance(ask, NumberAsk) else []
    text = answers.get(ask.name, "")
    chosen = text.split(",") if ask.several else [text]
    return AskInProgress(ask, [(box, answers.get(box.name, "")) for box in boxes], chosen, error)


def question(request: HttpRequest, course: Course, round_: Round) -> HttpResponse:
    """Marked, once the URL answers every part of it."""
    asked = course.question(round_.seed)
    answers = {
        name: ",".join(request.GET.getlist(name))[: 2 * MAX_TEXT]
        for ask in asked.asks
        for name in ask.names
        if name in request.GET
    }
    marks, unanswered = [], {}
    for ask in asked.asks:
        try:
            marks.append(ask.mark(answers, course.typed))
        except UnansweredError as error:
            unanswered[ask.name] = str(error)
    if not unanswered:
        return _marked(request, course, round_, asked, answers, marks)
    errors = unanswered if answers or "check" in request.GET else {}
    typable = any(ask.typable for ask in asked.asks)
    context = {
        "question": asked,
        "number": len(round_.results) + 1,
        "hidden": course.query() | round_.query(),
        "asks": [
            _in_progress(ask, answers, course.typed, errors.get(ask.name, "")) for ask in asked.asks
        ],
        "one_tap": not ((typable and course.typed) or any(ask.several for ask in asked.asks)),
        "other_way": replace(course, typed=not course.typed).url(round_) if typable else "",
    }
    return _render(request, "question", course, round_.query(), round_, context)


def _marked(
    request: HttpRequest,
    course: Course,
    round_: Round,
    asked: Question,
    answers: Answers,
    marks: list[Mark],
) -> HttpResponse:
    after = round_.after(marks)
    context = {
        "question": asked,
        "number": len(after.results),
        "marks": marks,
        "solution": asked.solve(),
        "next": course.url(after),
        "last": after.over,
        "alone": course.url(Round(round_.seed)),
    }
    return _render(request, "marked", course, {**round_.query(), **answers}, after, context)


def end(request: HttpRequest, course: Course, round_: Round) -> HttpResponse:
    kinds, missed, levels = course.drill.kinds(), round_.missed_kinds(), course.drill.levels
    seconds, retry = round(round_.ms / 1000), round_.of_the_misses()
    context = {
        "accuracy": 100 * round_.score // round_.length,
        "time": f"{seconds // 60}:{seconds % 60:02}" if round_.ms else "",
        "pace": f"{round_.ms / 1000 / round_.length:.1f}",
        "missed": [(kinds[kind], n, replace(course, only=(kind,)).url()) for kind, n in missed],
        "all_missed": replace(course, only=known_kinds(dict(missed), kinds)).url(),
        "retry": course.url(retry) if retry else "",
        "again": course.url(),
        "same_again": course.url(Round(round_.seeds[0], retry=round_.retry)),
    }
    if course.level != levels[-1]:
        harder = levels[levels.index(course.level) + 1]
        url = replace(course, level=harder, typed=harder.typed).url()
        context |= {"harder": harder, "harder_url": url}
    return _render(request, "end", course, round_.query(), round_, context)


def invalid(
    request: HttpRequest, rule_set: RuleSet, drill: Drill, inputs: Inputs[RoundForm]
) -> HttpResponse:
    page = Page(_title(drill, rule_set), drill.task, PLACE, rule_set.id, indexed=False)
    context = {"faults": inputs.labelled_errors(), "front": _front(rule_set, inputs)}
    return render_page(request, "drills/invalid.html", page, context, 400)


def _title(drill: Drill, rule_set: RuleSet) -> str:
    return _("{heading}: {rules}").format(heading=drill.name, rules=rule_set.name)


def _front(rule_set: RuleSet, inputs: Inputs[RoundForm]) -> str:
    return with_query(reverse("drills"), {"rules": rule_set.id} | inputs.table.query())


def _render(
    request: HttpRequest,
    template: str,
    course: Course,
    query: Mapping[str, str],
    progress: Round,
    context: Mapping[str, object],
) -> HttpResponse:
    drill, rule_set, inputs = course.drill, course.rule_set, course.inputs
    page = Page(
        _title(drill, rule_set),
        drill.task,
        PLACE,
        rule_set.id,
        {**course.query(), **query},
        indexed=False,
        inputs=inputs,
    )
    steps = ["right" if result is None else "wrong" for result in progress.results]
    rules = inputs.table.summary() if drill.names_rules else ""
    around = {
        "course": course,
        "front": _front(rule_set, inputs),
        "in_force": " · ".join(filter(None, [str(rule_set.name), rules])),
        "only": [drill.kinds()[kind] for kind in course.only],
        "steps": steps + [""] * (progress.length - len(steps)),
        "score": progress.score,
        "length": progress.length,
    }
    return render_page(request, f"drills/{template}.html", page, {**around, **context})
