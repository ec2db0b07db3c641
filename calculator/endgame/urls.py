from django.urls import path

from calculator.endgame import openapi, views
from calculator.endgame.part import endgame_parts
from calculator.web.openapi import Call

pages = [
    path("settle/", views.page, {"name": "settle"}, name="settle"),
    path("overtake/", views.page, {"name": "overtake"}, name="overtake"),
]
api = [
    Call("settle", views.api("settle"), openapi.settle),
    Call("overtake", views.api("overtake"), openapi.overtake),
]


def sitemap() -> list[str]:
    return [f"{name}/?rules={id_}" for id_, part in endgame_parts().items() for name in part.pages]
