"""Django's settings on a phone. `sources.app` lays out the folders."""

import json
import secrets
from pathlib import Path

from calculator.settings import *  # noqa: F403
from calculator.settings import templates_in

ROOT = Path(__file__).parents[2]
RELEASE = json.loads((ROOT / "release.json").read_bytes())
SECRET_KEY = secrets.token_hex()  # nothing signed here is kept, or leaves the phone
ALLOWED_HOSTS = ["*"]  # a service worker hears only its own origin
LISTENING_ON = ""
PROXY_COUNT = 0
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin"

INSTALLED_APPS = ["calculator", "calculator.club", "calculator.push", "django.contrib.staticfiles"]
MIDDLEWARE = [
    "calculator.phone.views.release_middleware",
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "calculator.web.languages.language_middleware",
    "django.middleware.common.CommonMiddleware",
]
ROOT_URLCONF = "calculator.urls"
TEMPLATES = templates_in(ROOT / "templates")
LOCALE_PATHS = [ROOT / "locale", ROOT / "django-locale"]
STATIC_ROOT = ROOT / "static"
STORAGES = {
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.ManifestStaticFilesStorage"}
}

# Sheets are copied in from the browser's storage whenever the runtime starts.
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
DATABASE_TIMEOUT = 5
USE_TZ = False  # Pyodide has no time zone database
