"""The site on a home screen: its manifest, and the page that stands in with no connection."""

import json
from urllib.parse import parse_qsl

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from calculator import registry
from calculator.pay.part import pay_parts
from calculator.pay.reference import drawn_tables
from calculator.web.api import to_json
from calculator.web.caching import PUBLIC
from calculator.web.chooser import page_rule_set
from calculator.web.inputs import query_of
from calculator.web.pages import Page, render_page


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    description = {
        "id": "/",
        "name": _("Mahjong Scorer"),
        "start_url": reverse("pay"),
        "scope": "/",
        "display": "standalone",
        "background_color": "#f6f4ee",
        "theme_color": "#12664e",
        "icons": [
            {
                "src": static(f"site/icon-{size}.png"),
                "sizes": f"{size}x{size}",
                "purpose": "any maskable",
            }
            for size in (192, 512)
        ],
    }
    headers = {"Cache-Control": PUBLIC}
    return HttpResponse(to_json(description), "application/manifest+json", headers=headers)


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    """Every rule set's tables. `hk=cap%3D8` gives one of them table rules, as a query string."""
    query, parts = query_of(request), pay_parts()
    folds = []
    for id_, part in parts.items():
        table = part.table_form(dict(parse_qsl(query.get(id_, ""))))
        tables = drawn_tables(part.tables, table.rules())
        folds.append((registry.rule_sets()[id_], table.summary(table.values), tables))
    about = Page(
        _("No connection"),
        _("The calculators need a connection. These point tables don't."),
        indexed=False,
    )
    context = {"folds": folds, "opened": page_rule_set(query, parts)}
    return render_page(request, "pay/offline.html", about, context)


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """At the root, because a worker only sees addresses below its own."""
    files = [static(f"site/{name}") for name in ("site.css", "site.js", "icon.svg")]
    context = {"release": settings.RELEASE, "files": json.dumps(files)}
    script = render_to_string("pay/worker.js", context)
    return HttpResponse(script, "text/javascript", headers={"Cache-Control": "no-cache"})
