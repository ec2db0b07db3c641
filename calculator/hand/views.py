"""The Hand page and its fragment."""

from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from calculator.hand.answers import answer
from calculator.hand.drawing import draw_hand
from calculator.hand.forms import VALUE_PREFIX
from calculator.hand.keypad import keypad_script, keys
from calculator.hand.part import hand_parts
from calculator.hand.scoring import Asked, read_for_page
from calculator.scoring.analysis import Complete
from calculator.web.chooser import page_rule_set, rule_set_links
from calculator.web.inputs import Control, query_of
from calculator.web.live import Live, Surroundings, respond
from calculator.web.text import joined


def _hand_controls(asked: Asked) -> dict[str, Any]:
    form = asked.inputs.form
    controls = asked.inputs.controls(form)
    folded = {name: control for name, control in controls.items() if form.is_folded(name)}
    return {
        "keys": keys(asked.part),
        "text_box": controls["hand"]._replace(placeholder=asked.part.example),
        "trays": [controls[name] for name in form.trays()],
        "beside_hand": [controls[name] for name in form.beside_hand],
        "under_keys": [[controls[name] for name in row] for row in form.under_keys],
        "folded": folded,
        "folded_open": any(control.error for control in folded.values()),
        # A complete hand is drawn in its explanation.
        "unscripted_hand": ()
        if isinstance(asked.analysis, Complete)
        else draw_hand(asked.hand, False),
    }


@lru_cache(maxsize=1024)
def _stepper(language: str, control: Control) -> SafeString:
    """Some thirty pattern values would be half the page's cost, and few tables change any."""
    return render_to_string(control.field.template, {"control": control})


def _table_controls(asked: Asked) -> dict[str, Any]:
    table = asked.inputs.table
    controls = asked.inputs.controls(table)
    limit = str(asked.part.limit(asked.rules))
    values = {
        name: control._replace(placeholder=control.placeholder or limit)
        for name, control in controls.items()
        if name.startswith(VALUE_PREFIX)
    }
    return {
        "house_rules": {name: control for name, control in controls.items() if name not in values},
        "values": joined([_stepper(get_language(), control) for control in values.values()]),
        "values_open": any(control.error for control in values.values()),
        "usual_values": urlencode({name: table.defaults.texts[name] for name in values}),
    }


@require_safe
def page(request: HttpRequest, embed: bool = False) -> HttpResponse:
    query, parts = query_of(request), hand_parts()
    rule_set = page_rule_set(query, parts)
    asked = read_for_page(rule_set.id, query)
    part, rules = asked.part, asked.rules
    partial, result, context = answer(asked)
    texts = {"folded-summary": asked.inputs.form.summary()}
    context |= {
        "partial": f"hand/answer.html#{partial}",
        "rule_set": rule_set,
        "table_tiles": keypad_script(
            part.keypad(rules),
            part.scorer.form(rules).size,
            part.limit(rules),
            part.set_aside(asked.situation, rules),
        ),
    }

    def surroundings() -> Surroundings:
        around = {
            "rule_set_links": rule_set_links(rule_set, parts, query),
            "folded_summary": texts["folded-summary"],
            **_hand_controls(asked),
            **_table_controls(asked),
        }
        description = _(
            "Tap in your tiles and see every pattern, the hand's value and who pays, "
            "or what the hand is waiting on."
        )
        return Surroundings("hand/", _("Score a hand from its tiles"), description, around)

    live = Live("hand/page.html", asked.inputs, rule_set, result, context, texts)
    return respond(request, live, surroundings, embed)
