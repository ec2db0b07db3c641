from django.urls import path, re_path

from calculator.phone import copies, views
from calculator.sheet import keys

_COPY = rf"(?P<key>{keys.PATTERN})/copy\.json$"

pages = [
    path("install/", views.install, name="install"),
    path("manifest.json", views.manifest, name="manifest"),
    re_path(f"^sheet/{_COPY}", copies.sheet_copy),
    re_path(f"^sheet/watch/{_COPY}", copies.sheet_copy, {"writes": False}),
]
# The workers lie at the root, because a worker sees only the URLs below its own.
unprefixed = [
    path("worker.js", views.light_worker),
    path("installed-worker.js", views.installed_worker),
    path("phone/bundle.json", views.bundle_index),
    re_path(
        r"^phone/(?P<name>[0-9a-f]{12}(?:\.[a-z-]{2,12}){2,3})$",
        views.bundle_file,
        name="phone-file",
    ),
]
