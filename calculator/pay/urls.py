from django.urls import path

from calculator.pay import openapi, snippet, views
from calculator.pay.part import pay_parts
from calculator.web.embedding import framable
from calculator.web.openapi import Call

pages = [
    path("", views.page, name="pay"),
    path("embed/", framable(views.page), {"embed": True}, name="pay-embed"),
    path("embedding/", snippet.page, name="embedding"),
]
api = [Call("pay", views.api, openapi.pay)]


def sitemap() -> list[str]:
    return ["", *(f"?rules={id_}" for id_ in pay_parts()), "embedding/"]
