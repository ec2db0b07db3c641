"""The page that gives other sites the snippet to paste."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from calculator.web.chooser import page_rule_set, rule_set_links
from calculator.web.fields import Choice
from calculator.web.forms import QueryForm
from calculator.web.inputs import Inputs, query_of
from calculator.web.live import Live, Surroundings, respond
from calculator.web.pages import PLACES, origin, with_query
from calculator.web.table_rules import table_forms


class SnippetForm(QueryForm[None]):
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
    query, for_pay, for_hand = query_of(request), table_forms("pay"), table_forms("hand")
    rule_set = page_rule_set(query, for_pay)
    # Hand knows all of Pay's table rules, so one form serves either calculator.
    inputs = Inputs(query, SnippetForm, (for_pay | for_hand)[rule_set.id])
    place, theme = inputs.values["calculator"], inputs.values["theme"]
    if rule_set.id not in for_hand:
        place = "pay"
        inputs.hidden.add("calculator")

    context = {}
    if inputs.is_valid():
        known = table_forms(place)[rule_set.id].parameters()
        table = {name: text for name, text in inputs.table.query().items() if name in known}
        chosen = {"rules": rule_set.id} | table | ({} if theme == "auto" else {"theme": theme})
        frame = with_query(reverse(f"{place}-embed"), chosen)
        snippet = render_to_string("pay/snippet.html", {"origin": origin(request), "frame": frame})
        # `strip` gives a plain string, so the page escapes the snippet and shows it as source.
        context = {"frame": frame, "snippet": snippet.strip()}

    def surroundings() -> Surroundings:
        return Surroundings(
            None,
            gettext("Put the calculator on your site"),
            gettext("Paste two lines into your page. No cookies, no tracking, no account."),
            {"rule_set_links": rule_set_links(rule_set, for_pay, query)},
        )

    return respond(request, Live("pay/embedding.html", inputs, rule_set, "", context), surroundings)
