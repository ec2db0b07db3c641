"""Every address. A place lists its `pages`, its `api` and its part of the sitemap."""

from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path

from calculator.club import urls as club
from calculator.drills import urls as drills
from calculator.endgame import urls as endgame
from calculator.guides import urls as guides
from calculator.hand import urls as hand
from calculator.pay import urls as pay
from calculator.phone import urls as phone
from calculator.sheet import urls as sheet
from calculator.web import crawlers, embedding, openapi, sharing

PLACES = (pay, hand, sheet, club, endgame, drills, guides)

urlpatterns = [
    *i18n_patterns(*(page for place in PLACES for page in place.pages), *phone.pages),
    path("api/v1/", include(openapi.routes(call for place in PLACES for call in place.api))),
    path("embed.js", embedding.host_script, name="embed-script"),
    *phone.unprefixed,
    path("qr.svg", sharing.qr_code, name="qr"),
    path("robots.txt", crawlers.robots, name="robots"),
    path(
        "sitemap.xml",
        crawlers.sitemap,
        {"sources": [place.sitemap for place in PLACES]},
        name="sitemap",
    ),
]
