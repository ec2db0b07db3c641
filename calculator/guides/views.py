"""The guides' pages. No input changes their text, so each is rendered once for a language."""

from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from calculator import registry
from calculator.drills.part import drills_parts
from calculator.guides import glossary, pattern_list, prose
from calculator.guides.figures import draw_table, first_hand
from calculator.guides.library import Guide, guides, with_pattern_lists
from calculator.guides.part import guide_part
from calculator.pay.part import pay_parts
from calculator.web.caching import once_per_language
from calculator.web.chooser import page_rule_set
from calculator.web.forms import TableForm
from calculator.web.inputs import query_of
from calculator.web.pages import PLACES, Page, render_page, with_query


class Link(NamedTuple):
    url: str
    title: str
    summary: str = ""


class Body(NamedTuple):
    title: str
    summary: str
    html: str


def _body(template: str, title: str, summary: str, **context: Any) -> Body:
    context |= {"title": title, "summary": summary}
    return Body(title, summary, render_to_string(f"guides/{template}.html", context))


def _respond(request: HttpRequest, body: Body, rules: str, **more: Any) -> HttpResponse:
    page = Page(body.title, body.summary, "guides/", rules, **more)
    return render_page(request, "guides/page.html", page, {"body": body.html})


def _carried(request: HttpRequest) -> str:
    """The rule set that the navigation bar brought here, if any."""
    named = query_of(request).get("rules", "")
    return named if named in registry.rule_sets() else ""


def _kept(rules: str) -> dict[str, str]:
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
    return [Link(reverse("patterns", args=[rules]), str(guide_part(rules).list_title))]


def _reference_links(rules: str) -> list[Link]:
    return [
        *_list_links(rules),
        Link(with_query(reverse("tables"), _kept(rules)), _("Point tables")),
    ]


def _related(rules: str, here: str) -> list[Link]:
    links = [
        *_guide_links(rules),
        *_reference_links(rules),
        Link(reverse("glossary"), _("Glossary")),
    ]
    return [link for link in links if link.url != here]


def _glossary_heading() -> tuple[str, str]:
    return _("Glossary"), _("Table talk in English and both Chinese scripts, across the rule sets.")


def _tables_heading() -> tuple[str, str]:
    return _("Point tables"), _("What every hand pays, on one sheet of paper.")


@once_per_language
def _front(first: str) -> Body:
    """One rule set in full, and a line for each of the others."""
    references = _reference_links(first)
    if first in drills_parts():
        references.append(Link(with_query(reverse("drills"), _kept(first)), str(PLACES["drills/"])))
    return _body(
        "front",
        _("Learn to count"),
        _("Short guides to six rule sets. Every hand in them is scored by the calculator."),
        featured=registry.rule_sets()[first],
        rows=first_hand(guides()[first]),
        guides=_guide_links(first),
        references=references,
        others=[
            (_guide_links(id_), _list_links(id_)) for id_ in registry.rule_sets() if id_ != first
        ],
        general=[
            *_guide_links(""),
            Link(reverse("glossary"), *_glossary_heading()),
            Link(reverse("tables"), *_tables_heading()),
        ],
    )


@require_safe
def front(request: HttpRequest) -> HttpResponse:
    first, carried = page_rule_set(query_of(request), registry.rule_sets()), _carried(request)
    return _respond(request, _front(first.id), carried, query=_kept(carried))


@once_per_language
def _guide(guide: Guide) -> Body:
    related = _related(guide.rules, reverse("guide", args=[guide.slug]))
    return _body("guide", *prose.heading(guide), article=prose.article(guide), related=related)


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
    related = _related("", reverse("glossary"))
    return _body("glossary", *_glossary_heading(), topics=glossary.topics(), related=related)


@require_safe
def glossary_page(request: HttpRequest) -> HttpResponse:
    return _respond(request, _glossary(), _carried(request))


def _tables(chosen: str, forms: dict[str, TableForm]) -> Body:
    blocks = [
        (
            registry.rule_sets()[id_],
            form.summary(form.values),
            [(form.parameters()[name].label, texts[0]) for name, texts in form.errors.items()],
            [draw_table(table) for table in pay_parts()[id_].tables(form.rules())],
        )
        for id_, form in forms.items()
    ]
    title, summary = _tables_heading()
    if chosen:
        title = _("{heading}: {rules}").format(heading=title, rules=blocks[0][0].name)
    offered = [registry.rule_sets()[id_] for id_ in pay_parts()]
    return _body("tables", title, summary, blocks=blocks, chosen=chosen, offered=offered)


@once_per_language
def _all_tables() -> Body:
    return _tables("", {id_: part.table_form({}) for id_, part in pay_parts().items()})


@require_safe
def tables(request: HttpRequest) -> HttpResponse:
    """Every rule set's tables; or one's, under the table rules that the address gives."""
    if (chosen := _carried(request)) not in pay_parts():
        return _respond(request, _all_tables(), "")
    form = pay_parts()[chosen].table_form(query_of(request))
    body, kept = _tables(chosen, {chosen: form}), _kept(chosen)
    return _respond(request, body, chosen, query=kept | form.query(), canonical=kept)
