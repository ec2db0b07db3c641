from django.urls import path

from calculator.drills import views
from calculator.drills.part import drills_parts
from calculator.web.openapi import Call

pages = [
    path("drills/", views.front, name="drills"),
    path("drills/<slug:rules>/<slug:drill_id>/", views.play, name="drill"),
]
api: list[Call] = []


def sitemap() -> list[str]:
    return ["drills/", *(f"drills/?rules={id_}" for id_ in drills_parts())]
