"""The Hand page and its fragment."""

from functools import partial
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from calculator.hand import keypad
from calculator.hand.answers import answer
from calculator.hand.forms import PATTERN_VALUES
from calculator.hand.part import hand_parts
from calculator.hand.picker import marks, picker_for
from calculator.hand.pictures import render_hand
from calculator.hand.scoring import Asked, read_for_page
from calculator.scoring.analysis import Complete
from calculator.web.chooser import page_rule_set, rule_set_links
from calculator.web.embedding import theme_of
from calculator.web.inputs import query_of
from calculator.web.live import Live, Surroundings, respond
from calculator.web.pages import with_query

# In an embed, the parameters that its host has fixed, such as a score sheet's winds.
GIVEN = "given"


def _controls(asked: Asked, given: list[str]) -> dict[str, object]:
    form = asked.inputs.form
    every = asked.inputs.controls(form)
    fixed = [name for name in given if name in every and not every[name].field.is_value]
    shown = {name: control for name, control in every.items() if name not in fixed}
    rows = [[shown[name] for name in row if name in shown] for row in form.rows]
    folded = [shown[name] for name in form.folded() if name in shown]
    return {
        "given": given,
        "fixed": [every[name] for name in fixed],
        "rows": [row for row in rows if row],
        "beside_hand": [shown[name] for name in form.beside_hand if name in shown],
        "trays": [shown[name] for name in form.trays() if name in shown],
        "folded": folded,
        "folded_open": any(control.error for control in folded),
        "folded_summary": form.summary(),
    }


def _keypad(asked: Asked) -> dict[str, object]:
    controls = asked.inputs.controls(asked.inputs.form)
    is_explained = isinstance(asked.analysis, Complete)
    return {
        "keys": keypad.keys(asked.part),
        "is_full": not asked.missing and not asked.needs_winning_tile,
        "text_box": controls["hand"]._replace(placeholder=asked.part.example),
        "winning_tile": controls["winning_tile"],
        "hand_without_script": () if is_explained else render_hand(asked.hand, won=False),
    }


def _table_controls(asked: Asked) -> dict[str, object]:
    table = asked.inputs.table
    controls = asked.inputs.controls(table)
    values = [name for name, control in controls.items() if control.field.fold is PATTERN_VALUES]
    for name in values:
        if not controls[name].placeholder:
            controls[name] = controls[name]._replace(placeholder=str(asked.part.limit(asked.rules)))
    usual_values = urlencode({name: table.defaults.texts[name] for name in values})
    return {"table_controls": controls, "usual_values": usual_values}


def _other_way_url(asked: Asked) -> str:
    """From the keypad to the list of patterns or back, with what both know."""
    part, query = asked.part, asked.inputs.query()
    shared = part.hand_form.parameters().keys() & part.named_form.parameters().keys()
    kept = {name: query[name] for name in query if name in shared} | asked.inputs.table.query()
    if theme := theme_of(asked.inputs.typed):
        kept["theme"] = theme
    entry = {"hand": ""} if asked.is_named else {"patterns": "none"}
    return with_query("", {"rules": part.rule_set.id, **entry, **kept})


def _surroundings(asked: Asked, embed: bool) -> Surroundings:
    query = asked.inputs.typed
    given = query[GIVEN].split(",") if embed and GIVEN in query else []
    links = () if given else rule_set_links(asked.part.rule_set, hand_parts(), query)
    context = {"rule_set_links": links, **_controls(asked, given), **_table_controls(asked)}
    if asked.is_named:
        heading = _("Score a hand by naming its patterns")
        description = _("Tap the patterns that a hand has, and see its value and who pays.")
        return Surroundings("hand/", heading, description, context | {"picker": picker_for(asked)})
    heading = _("Score a hand from its tiles")
    description = _(
        "Tap in your tiles and see every pattern, the hand's value and who pays, "
        "or what the hand is waiting on."
    )
    return Surroundings("hand/", heading, description, context | _keypad(asked))


@require_safe
def page(request: HttpRequest, embed: bool = False) -> HttpResponse:
    query = query_of(request)
    rule_set = page_rule_set(query, hand_parts())
    asked = read_for_page(rule_set.id, query)
    form = asked.inputs.form
    view, result, own_context = answer(asked)
    context = {
        **own_context,
        "answer_template": f"hand/answers/{view}.html",
        "rule_set": rule_set,
        "table_summary": asked.inputs.table.summary(),
        "words": asked.part.words,
        "leads_with_value": asked.part.leads_with_value,
        # static/hand/page.js reads these too.
        "page_data": {
            "limit": asked.part.limit(asked.rules),
            "other_way": _other_way_url(asked),
            "placeholders": {name: form.placeholder(name) for row in form.rows for name in row},
        },
    }
    if asked.is_named:
        template = "hand/patterns_page.html"
        context["picker"] = {"name": "patterns", "marks": marks(asked)}
    else:
        template = "hand/tiles_page.html"
        context["keypad_limits"] = keypad.limits(asked)
    texts = {"folded-summary": form.summary()}
    live = Live(template, asked.inputs, rule_set, result, context, texts)
    return respond(request, live, partial(_surroundings, asked, embed), embed)
