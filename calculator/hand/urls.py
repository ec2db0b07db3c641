from django.urls import path

from calculator.hand import openapi, views
from calculator.hand.api import hand
from calculator.hand.part import hand_parts
from calculator.web.embedding import framable
from calculator.web.openapi import Call

pages = [
    path("hand/", views.page, name="hand"),
    path("embed/hand/", framable(views.page), {"embed": True}, name="hand-embed"),
]
api = [Call("hand", hand, openapi.hand)]


def sitemap() -> list[str]:
    return ["hand/", *(f"hand/?rules={id_}" for id_ in hand_parts())]
