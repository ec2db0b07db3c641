from django.urls import path, re_path

from calculator.sheet import api as game_api
from calculator.sheet import keys, openapi, start, views
from calculator.sheet.part import sheet_parts
from calculator.web.openapi import Call

_WRITE = f"^sheet/(?P<key>{keys.PATTERN})/"
_WATCH = f"^sheet/watch/(?P<key>{keys.PATTERN})/"
_FILE = r"sheet\.(?P<ending>csv|json)$"
_WATCHER = {"writes": False}

pages = [
    path("sheet/", start.front, name="sheet"),
    re_path(f"{_WRITE}$", views.sheet, name="sheet-write"),
    re_path(f"{_WATCH}$", views.sheet, _WATCHER, name="sheet-watch"),
    re_path(_WRITE + _FILE, views.download, name="sheet-file"),
    re_path(_WATCH + _FILE, views.download, _WATCHER, name="sheet-watch-file"),
    re_path(rf"{_WRITE}qr\.svg$", views.qr_code, name="sheet-qr"),
    re_path(rf"{_WATCH}qr\.svg$", views.qr_code, _WATCHER, name="sheet-watch-qr"),
    re_path(f"{_WRITE}rules/$", start.rules, name="sheet-rules"),
]
api = [Call("game", game_api.game, openapi.game)]


def sitemap() -> list[str]:
    return ["sheet/", *(f"sheet/?rules={id_}" for id_ in sheet_parts())]
