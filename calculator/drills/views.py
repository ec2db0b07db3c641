"""The front page of Drills, and the way into a round."""

import time
from dataclasses import replace
from random import randrange

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from calculator import registry
from calculator.drills import pages
from calculator.drills.course import Course
from calculator.drills.part import drills_parts
from calculator.drills.rounds import LONGEST_MS, SEEDS, Round, RoundForm, known_kinds, read_results
from calculator.web.chooser import page_rule_set, rule_set_links
from calculator.web.complaints import not_one_of
from calculator.web.forms import QueryForm
from calculator.web.inputs import BASIS, Inputs, query_of
from calculator.web.live import Live, Surroundings, respond
from calculator.web.table_rules import BARE, is_bare


@require_safe
def front(request: HttpRequest) -> HttpResponse:
    query, parts = query_of(request), drills_parts()
    rule_set = page_rule_set(query, parts)
    part = parts[rule_set.id]
    live = Live("drills/front.html", Inputs(query, QueryForm, part.table_form), rule_set, "", {})
    around = Surroundings(
        pages.PLACE,
        _("Scoring drills"),
        _("Learn to count in your head: rounds of ten questions, each marked and explained."),
        {"drills": part.drills, "rule_set_links": rule_set_links(rule_set, parts, {})},
    )
    return respond(request, live, lambda: around)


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
        inputs.form.reject("level", "invalid_choice", not_one_of(levels))
    if not (level and inputs.is_valid()):
        return pages.invalid(request, rule_set, drill, inputs)

    # The front page is one form, so there each drill's kinds have a name of their own.
    only = known_kinds(query.get("only", query.get(f"only_{drill.id}", "")).split(","), kinds)
    typed = level.typed if values["typing"] is None else values["typing"]
    course = Course(request.path, rule_set, drill, level, only, typed, inputs)
    now = int(time.time())
    if values["seed"] is None:
        seed = values["retry"][0] if values["retry"] else randrange(SEEDS // 1000)
        url = course.url(Round(seed, began=now, retry=values["retry"]))
        # The front page's form has already applied the saved rules, or a link's.
        stays_bare = BASIS not in query and is_bare(rules, query, inputs)
        return _redirect(f"{url}&{BARE}=1" if stays_bare else url)
    results = read_results(query.get("done", ""), kinds)
    round_ = Round(values["seed"], results, values["ms"], values["began"], values["retry"])
    if not round_.over:
        return pages.question(request, course, round_)
    if round_.began:
        by_clock = min(max(now - round_.began, 0) * 1000, LONGEST_MS)
        return _redirect(course.url(replace(round_, ms=round_.ms or by_clock, began=0)))
    return pages.end(request, course, round_)


def _redirect(url: str) -> HttpResponse:
    """Chance and the clock enter only through a redirect, so that every page can be cached."""
    return HttpResponseRedirect(url, headers={"Cache-Control": "no-store"})
