"""The front page of Drills, and a round: its questions, their marks and its end."""

import time
from dataclasses import replace
from random import randrange
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from calculator import registry
from calculator.drills.asks import Answers, Ask, Figure, Mark, UnansweredError
from calculator.drills.course import Course
from calculator.drills.part import Question, drills_parts
from calculator.drills.rounds import (
    LENGTH,
    LONGEST_MS,
    SEEDS,
    Round,
    RoundForm,
    known_kinds,
    read_results,
)
from calculator.web.chooser import page_rule_set, rule_set_links
from calculator.web.complaints import not_one_of
from calculator.web.fields import MAX_TEXT
from calculator.web.inputs import Inputs, query_of
from calculator.web.pages import Page, render_page, with_query
from calculator.web.rule_set import RuleSet

PLACE = "drills/"


@require_safe
def front(request: HttpRequest) -> HttpResponse:
    query, parts = query_of(request), drills_parts()
    rule_set = page_rule_set(query, parts)
    return _front(request, rule_set, Inputs(query, RoundForm, parts[rule_set.id].table_form))


def _front(request: HttpRequest, rule_set: RuleSet, inputs: Inputs[RoundForm]) -> HttpResponse:
    """Also the answer to a round's address that cannot be read, with what is wrong in it."""
    parts, table = drills_parts(), inputs.table
    path, named = reverse("drills"), {"rules": rule_set.id}
    page = Page(
        _("{heading}: {rules}").format(heading=_("Scoring drills"), rules=rule_set.name),
        _("Learn to count in your head: rounds of ten questions, each marked and explained."),
        PLACE,
        rule_set.id,
        named | table.query(),
        named if "rules" in inputs.typed else {},
        indexed=inputs.is_valid(),
    )
    context = {
        "path": path,
        "rule_set": rule_set,
        "rule_set_links": [
            link._replace(url=path + link.url) for link in rule_set_links(rule_set, parts, {})
        ],
        "drills": parts[rule_set.id].drills,
        "faults": inputs.labelled_errors(),
        "bare": inputs.is_bare() and inputs.is_valid(),
        "basis": table.basis,
        "controls": inputs.controls(table),
        "table_open": bool(table.errors) or table.rebased,
        "table_summary": table.summary(inputs.values),
    }
    return render_page(
        request, "drills/front.html", page, context, 200 if inputs.is_valid() else 400
    )


@require_safe
def play(request: HttpRequest, rules: str, drill_id: str) -> HttpResponse:
    part = drills_parts().get(rules)
    drill = part and next((each for each in part.drills if each.id == drill_id), None)
    if not (part and drill):
        raise Http404
    query, rule_set, kinds = query_of(request), registry.rule_sets()[rules], drill.kinds()
    inputs = Inputs(query, RoundForm, part.table_form)
    values, levels = inputs.values, {level.id: level for level in drill.levels}
    level = levels.get(values["level"].lower() or drill.levels[0].id)
    if not level:
        message = not_one_of(levels)
        inputs.form.reject("level", "invalid_choice", message)
    if not (level and inputs.is_valid()):
        return _front(request, rule_set, inputs)

    # The front page is one form, so there each drill's kinds have a name of their own.
    only = known_kinds(query.get("only", query.get(f"only_{drill.id}", "")).split(","), kinds)
    typed = level.typed if values["typing"] is None else values["typing"]
    course = Course(request.path, rule_set, drill, level, only, typed, inputs)
    if values["seed"] is None:
        return _moment(course.url(Round(randrange(SEEDS // 1000), began=int(time.time()))))
    results = read_results(query.get("done", ""), kinds)
    round_ = Round(values["seed"], results, values["ms"], values["began"])
    if not round_.over:
        return _question(request, course, round_)
    if round_.began:
        by_clock = min(max(int(time.time()) - round_.began, 0) * 1000, LONGEST_MS)
        return _moment(course.url(replace(round_, ms=round_.ms or by_clock, began=0)))
    return _end(request, course, round_)


def _moment(url: str) -> HttpResponse:
    """Chance and the clock enter only here, so that every page can be cached."""
    return HttpResponseRedirect(url, headers={"Cache-Control": "no-store"})


def _question(request: HttpRequest, course: Course, round_: Round) -> HttpResponse:
    question = course.question(round_.seed)
    answers = {
        name: ",".join(request.GET.getlist(name))[: 2 * MAX_TEXT]
        for ask in question.asks
        for name in ask.names
        if name in request.GET
    }
    marks, lacking = _marks(question, answers, course.typed)
    context: dict[str, Any] = {"question": question, "number": len(round_.results) + 1}
    if not lacking:
        after = round_.after(marks)
        context |= {
            "marks": marks,
            "all_right": after.results[-1] is None,
            "solution": question.solve(),
            "next": course.url(after),
            "last": after.over,
            "alone": course.url(Round(round_.seed)),
        }
        return _page(request, "marked", course, round_, context, answers, shown=after)
    tried = bool(answers) or "check" in request.GET
    context |= {
        "hidden": course.query() | round_.query(),
        "asks": [
            _shown(ask, answers, course.typed, lacking.get(ask.name, "") if tried else "")
            for ask in question.asks
        ],
        "one_tap": not any(ask.several or (ask.typable and course.typed) for ask in question.asks),
    }
    if any(ask.typable for ask in question.asks):
        context["other_way"] = replace(course, typed=not course.typed).url(round_)
    return _page(request, "question", course, round_, context)


def _shown(ask: Ask, answers: Answers, typed: bool, error: str) -> tuple[Any, ...]:
    """A part with what was answered so far: its boxes if it is typed, or the options chosen."""
    boxes = ask.boxes if typed and isinstance(ask, Figure) else []
    text = answers.get(ask.name, "")
    chosen = text.split(",") if ask.several else [text]
    return ask, [(box, answers.get(box.name, "")) for box in boxes], chosen, error


def _marks(question: Question, answers: Answers, typed: bool) -> tuple[list[Mark], dict[str, str]]:
    """The marks, and by name what each part that has no answer needs."""
    marks, lacking = [], {}
    for ask in question.asks:
        try:
            marks.append(ask.mark(answers, typed))
        except UnansweredError as error:
            lacking[ask.name] = str(error)
    return marks, lacking


def _end(request: HttpRequest, course: Course, round_: Round) -> HttpResponse:
    kinds, missed, levels = course.drill.kinds(), round_.missed(), course.drill.levels
    seconds = round(round_.ms / 1000)
    context = {
        "accuracy": 100 * round_.score // LENGTH,
        "time": f"{seconds // 60}:{seconds % 60:02}" if round_.ms else "",
        "pace": f"{round_.ms / 1000 / LENGTH:.1f}",
        "missed": [(kinds[kind], n, replace(course, only=(kind,)).url()) for kind, n in missed],
        "all_missed": replace(course, only=known_kinds(dict(missed), kinds)).url(),
        "retries": [
            (index + 1, course.url(Round(round_.seed_of(index))))
            for index, result in enumerate(round_.results)
            if result is not None
        ],
        "again": course.url(),
        "same_ten": course.url(Round(round_.seed_of(0))),
    }
    if course.level != levels[-1]:
        harder = levels[levels.index(course.level) + 1]
        context["harder"] = harder, replace(course, level=harder, typed=harder.typed).url()
    return _page(request, "end", course, round_, context)


def _page(
    request: HttpRequest,
    template: str,
    course: Course,
    round_: Round,
    context: dict[str, Any],
    answers: Answers | None = None,
    shown: Round | None = None,
) -> HttpResponse:
    """`shown` is the round as its progress bar has it."""
    drill, rule_set, table = course.drill, course.rule_set, course.inputs.table
    title = _("{heading}: {rules}").format(heading=drill.name, rules=rule_set.name)
    query = {**course.query(), **round_.query(), **(answers or {})}
    page = Page(title, drill.task, PLACE, rule_set.id, query, indexed=False)
    shown, kinds = shown or round_, drill.kinds()
    steps = ["right" if result is None else "wrong" for result in shown.results]
    rules = table.summary(course.inputs.values) if drill.names_rules else ""
    around = {
        "course": course,
        "front": with_query(reverse("drills"), {"rules": rule_set.id} | table.query()),
        "in_force": " · ".join(filter(None, [str(rule_set.name), rules])),
        "only": [kinds[kind] for kind in course.only],
        "steps": steps + [""] * (LENGTH - len(steps)),
        "score": shown.score,
        "length": LENGTH,
    }
    return render_page(request, f"drills/{template}.html", page, around | context)
