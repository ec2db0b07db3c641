from django.urls import path, re_path

from calculator.club import picture, recording, start, views
from calculator.sheet import keys
from calculator.web.openapi import Call

_KEY = f"(?P<key>{keys.PATTERN})/"
_WRITE, _WATCH = f"^club/{_KEY}", f"^club/watch/{_KEY}"
_WATCHER = {"writes": False}
_FOR_BOTH_LINKS = {
    "standings/": views.standings_page,
    "games/": views.games,
    "player/(?P<number>[0-9]{1,4})/": views.player_page,
    "setup/": views.setup,
    r"(?P<name>club\.csv|club\.json|standings\.csv)": views.download,
    r"qr\.svg": views.qr_code,
}

pages = [
    path("club/", start.front, name="clubs"),
    re_path(f"{_WRITE}$", views.home, name="club"),
    re_path(f"{_WATCH}$", views.home, _WATCHER, name="club-watch"),
    *(re_path(f"{_WRITE}{page}$", view) for page, view in _FOR_BOTH_LINKS.items()),
    *(re_path(f"{_WATCH}{page}$", view, _WATCHER) for page, view in _FOR_BOTH_LINKS.items()),
    re_path(f"{_WRITE}scores/$", recording.scores),
    re_path(f"{_WRITE}add/$", recording.add_sheet),
    re_path(f"{_WRITE}rules/$", start.rules),
    re_path(f"^sheet/{_KEY}club/$", start.from_sheet),
    # Under the watching links alone, since people will share these pages too.
    re_path(f"{_WATCH}picture/$", picture.of_club, _WATCHER),
    re_path(f"^sheet/watch/{_KEY}picture/$", picture.of_sheet, _WATCHER),
]
api: list[Call] = []


def sitemap() -> list[str]:
    return ["club/"]
