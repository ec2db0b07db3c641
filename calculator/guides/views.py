"""The guides' pages.

A guide or a pattern list scores dozens of hands, and no input changes it, so each is rendered once
for a language.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from calculator import registry
from calculator.guides import glossary, pattern_list, prose
from calculator.guides.figures import first_hand, render_table
from calculator.guides.library import Guide, guides, with_pattern_lists
from calculator.guides.part import guide_part
from calculator.pay.part import pay_parts
from calculator.web.caching import once_per_language
from calculator.web.chooser import page_rule_set
from calculator.web.forms import Query, QueryForm
from calculator.web.inputs import Inputs, query_of
from calculator.web.pages import PLACES, Page, render_page, with_query
from calculator.web.rule_set import RuleSet
from calculator.web.text import Text

ALL_RULE_SETS = "all"  # the `rules` that puts every rule set's point tables on one page

# Both are named in the page, so that the import does not cost a phone another round trip.
_LIST_SCRIPTS = ("hand/search.js", "guides/list.js")
_GLOSSARY = (
    gettext_lazy("Glossary"),
    gettext_lazy("Table talk in English and both Chinese scripts, across the rule sets."),
)
_TABLES: tuple[Text, Text] = (
    gettext_lazy("Point tables"),
    gettext_lazy("What every hand pays, on one sheet of paper."),
)


class Link(NamedTuple):
    url: str
    title: Text
    summary: Text = ""
    keeps_rules: bool = False  # it leads to a page that has table rules


class Body(NamedTuple):
    page: Page
    html: str
    scripts: Sequence[str]


class PointTables(NamedTuple):
    rule_set: RuleSet
    table_rules: str
    errors: Sequence[tuple[str, Text, str]]
    tables: list[str]


def _body(
    template: str, title: Text, summary: Text, scripts: Sequence[str] = (), **context: object
) -> Body:
    context |= {"title": title, "summary": summary}
    html = render_to_string(f"guides/{template}.html", context)
    return Body(Page(title, summary, "guides/"), html, scripts)


def _respond(
    request: HttpRequest,
    body: Body,
    rules: str,
    query: Query | None = None,
    inputs: Inputs[QueryForm] | None = None,
) -> HttpResponse:
    canonical = {"rules": query["rules"]} if query and inputs and "rules" in inputs.typed else {}
    page = replace(body.page, rules=rules, query=query or {}, canonical=canonical, inputs=inputs)
    return render_page(request, "guides/page.html", page, {"body": body})


def _named_rule_set(request: HttpRequest) -> str:
    """The one that the navigation bar brought here, if any."""
    named = query_of(request).get("rules", "")
    return named if named in pay_parts() else ""


def _naming(rules: str) -> dict[str, str]:
    return {"rules": rules} if rules else {}


def _guide_links(rules: str) -> list[Link]:
    return [
        Link(reverse("guide", args=[each.slug]), *prose.heading(each))
        for each in guides().values()
        if each.rules == rules
    ]


def _list_links(rules: str) -> list[Link]:
    if rules not in with_pattern_lists():
        return []
    return [Link(reverse("patterns", args=[rules]), guide_part(rules).list_title)]


def _tables_link(rules: str) -> Link:
    return Link(with_query(reverse("tables"), _naming(rules)), *_TABLES, keeps_rules=True)


def _related(rules: str, here: str) -> list[Link]:
    glossary_link = Link(reverse("glossary"), *_GLOSSARY)
    links = [*_guide_links(rules), *_list_links(rules), _tables_link(rules), glossary_link]
    return [link for link in links if link.url != here]


def _front(first: str) -> Body:
    """One rule set in full, and a line for each of the others."""
    references = [*_list_links(first), _tables_link(first)]
    if first in registry.parts("drills", object):
        url = with_query(reverse("drills"), _naming(first))
        references.append(Link(url, PLACES["drills/"], keeps_rules=True))
    return _body(
        "front",
        _("Learn to count"),
        _("Short guides to six rule sets. Every hand in them is scored by the calculator."),
        featured=registry.rule_sets()[first],
        rows=first_hand(guides()[first]),
        guides=_guide_links(first),
        references=references,
        others=[(id_, _guide_links(id_), _list_links(id_)) for id_ in pay_parts() if id_ != first],
        general=[*_guide_links(""), Link(reverse("glossary"), *_GLOSSARY), _tables_link("")],
    )


@require_safe
def front(request: HttpRequest) -> HttpResponse:
    first, named = page_rule_set(query_of(request), pay_parts()), _named_rule_set(request)
    return _respond(request, _front(first.id), named, _naming(named))


@once_per_language
def _guide(guide: Guide) -> Body:
    related = _related(guide.rules, reverse("guide", args=[guide.slug]))
    title, summary = prose.heading(guide)
    article = prose.article(guide)
    return _body("guide", title, summary, ["guides/hands.js"], article=article, related=related)


@require_safe
def guide(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in guides():
        raise Http404
    found = guides()[slug]
    return _respond(request, _guide(found), found.rules)


@once_per_language
def _patterns(rules: str) -> Body:
    part, name = guide_part(rules), registry.rule_sets()[rules].name
    return _body(
        "patterns",
        _("{heading}: {rules}").format(heading=part.list_title, rules=name),
        _("What each is worth, what it replaces, and a hand that scores it."),
        scripts=[*_LIST_SCRIPTS, "guides/hands.js"],
        sections=pattern_list.sections(rules),
        frequencies=part.frequencies(),
        related=_related(rules, reverse("patterns", args=[rules])),
    )


@require_safe
def patterns(request: HttpRequest, rules: str) -> HttpResponse:
    if rules not in with_pattern_lists():
        raise Http404
    return _respond(request, _patterns(rules), rules)


@once_per_language
def _glossary() -> Body:
    topics, related = glossary.topics(), _related("", reverse("glossary"))
    return _body("glossary", *_GLOSSARY, scripts=_LIST_SCRIPTS, topics=topics, related=related)


@require_safe
def glossary_page(request: HttpRequest) -> HttpResponse:
    return _respond(request, _glossary(), _named_rule_set(request))


def _table_inputs(rules: str, query: Query) -> Inputs[QueryForm]:
    return Inputs(query, QueryForm, pay_parts()[rules].table_form)


def _tables(chosen: str, inputs: Mapping[str, Inputs[QueryForm]]) -> Body:
    rule_sets, parts = registry.rule_sets(), pay_parts()
    sheets = [
        PointTables(
            rule_sets[id_],
            each.table.summary(),
            each.labelled_errors(),
            [render_table(table) for table in parts[id_].tables(each.table.rules())],
        )
        for id_, each in inputs.items()
    ]
    title, summary = _TABLES
    if chosen:
        title = _("{heading}: {rules}").format(heading=title, rules=rule_sets[chosen].name)
    return _body(
        "tables",
        title,
        summary,
        scripts=["guides/tables.js"],
        sheets=sheets,
        chosen=chosen,
        offered=[rule_sets[id_] for id_ in parts],
        has_table_rules=chosen and parts[chosen].table_form.parameters(),
    )


@once_per_language
def _all_tables() -> Body:
    return _tables("", {id_: _table_inputs(id_, {}) for id_ in pay_parts()})


@require_safe
def tables(request: HttpRequest) -> HttpResponse:
    """One rule set's tables under the URL's table rules, or every rule set's under the defaults."""
    query = query_of(request)
    if query.get("rules") == ALL_RULE_SETS:
        return _respond(request, _all_tables(), "", _naming(ALL_RULE_SETS))
    chosen = page_rule_set(query, pay_parts()).id
    inputs = _table_inputs(chosen, query)
    body = _tables(chosen, {chosen: inputs})
    return _respond(request, body, chosen, _naming(chosen) | inputs.table.query(), inputs)
