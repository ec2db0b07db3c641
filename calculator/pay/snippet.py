"""The page that gives other sites the snippet to paste."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from calculator import registry
from calculator.web.chooser import page_rule_set
from calculator.web.fields import Choice
from calculator.web.forms import QueryForm, TableForm
from calculator.web.inputs import Inputs, query_of
from calculator.web.pages import PLACES, Page, origin, render_page, with_query


class SnippetForm(QueryForm):
    calculator = Choice(
        _("Calculator"),
        [("pay", PLACES[""]), ("hand", PLACES["hand/"])],
        default="pay",
        style="wide",
    )
    theme = Choice(
        _("Colours"),
        [("auto", _("Follow the system")), ("light", _("Light")), ("dark", _("Dark"))],
        default="auto",
        style="wide",
    )


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    query = query_of(request)
    inputs = Inputs(query, SnippetForm, TableForm)
    place, theme = inputs.values["calculator"], inputs.values["theme"]
    offered = registry.parts(place, object)
    rule_set = page_rule_set(query, offered)
    chosen = {"rules": rule_set.id} | ({} if theme == "auto" else {"theme": theme})
    frame = with_query(reverse(f"{place}-embed"), chosen)
    context = {
        "controls": inputs.controls(inputs.form),
        "rule_sets": [registry.rule_sets()[id_] for id_ in offered],
        "rule_set": rule_set,
        "frame": frame,
        # Source code to show, so it must be escaped once more than a template's output is.
        "snippet": render_to_string(
            "pay/snippet.html", {"origin": origin(request), "frame": frame}
        ).strip(),
    }
    about = Page(
        _("Put the calculator on your site"),
        _("Paste two lines into your page. No cookies, no tracking, no account."),
        rules=rule_set.id,
        query={"rules": rule_set.id} | inputs.query(),
    )
    return render_page(request, "pay/embedding.html", about, context)
