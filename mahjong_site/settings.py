"""Settings. docs/deployment.md lists the environment variables."""

import secrets
from pathlib import Path
from typing import Any

import environ
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from mahjong_site.files import ROOT, release_id

env = environ.Env()

DEBUG = env.bool("DEBUG", default=False)
RELEASE = release_id()
DATA_DIR = Path(env.str("DATA_DIR", default="") or user_data_path("mahjong-site")).resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)


def _stored_secret() -> str:
    path = DATA_DIR / "secret-key"
    if not path.exists():
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(50))
    return path.read_text()


SECRET_KEY = env.str("SECRET_KEY", default="") or _stored_secret()

HTTPS = env.bool("HTTPS", default=False)  # served by a proxy that holds the certificate
_public_names = [name.strip() for name in env.list("ALLOWED_HOSTS", default=[])]
if HTTPS and not _public_names:
    raise ImproperlyConfigured(
        "With HTTPS=1, set ALLOWED_HOSTS to the site's name, as in ALLOWED_HOSTS=mahjong.example"
    )
LISTENING_AT = env.list("LISTENING_AT", default=[])  # set by the serve command
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *LISTENING_AT, *_public_names]

INSTALLED_APPS = [
    "calculator",
    "django_htmx",
    "template_partials",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "calculator.web.languages.language_middleware",
    "calculator.web.bodies.body_middleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
]
ROOT_URLCONF = "mahjong_site.urls"
WSGI_APPLICATION = "mahjong_site.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ROOT / "templates"],
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "calculator.web.filters",
            ]
        },
    }
]

# The file's path is kept out of a URL, where "+", "#" and "%" would change it.
_database: dict[str, Any] = (
    env.db_url_config(_url)
    if (_url := env.str("DATABASE_URL", default=""))
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": str(DATA_DIR / "sheets.sqlite3")}
)
if _database["ENGINE"].endswith("sqlite3"):
    _database["OPTIONS"] = {
        # Writers queue for the lock, readers never wait, and a commit survives a power cut.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
else:
    # psycopg would wait two minutes for a silent server, and calculators need those threads too.
    _database["OPTIONS"] = {"connect_timeout": 5, **_database.get("OPTIONS", {})}
# Connections are kept, since every phone at a table asks twice in three seconds, and checked,
# since a restart of the database closes them.
DATABASES = {"default": _database | {"CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LANGUAGE_CODE = "zh-hans"
LANGUAGES = [("zh-hans", "简体中文"), ("zh-hant", "繁體中文"), ("en", "English")]
LOCALE_PATHS = [ROOT / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATIC_ROOT.mkdir(exist_ok=True)
STATICFILES_DIRS = [ROOT / "static"]
STORAGES = {"staticfiles": {"BACKEND": "mahjong_site.storage.StaticFiles"}}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "object-src": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
# No other site learns a path from us. With `no-referrer` Django would refuse form posts.
SECURE_REFERRER_POLICY = "strict-origin"
# Browsers reject this header on plain HTTP, which is how phones join a computer at home.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
SECURE_SSL_REDIRECT = CSRF_COOKIE_SECURE = HTTPS
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS

# How many reverse proxies stand in front. With none, forwarded headers are anyone's to forge.
PROXY_COUNT = env.int("PROXY_COUNT", default=int(HTTPS))
if PROXY_COUNT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "calculator.sheet.pages.forbidden"
# The one upload is a sheet's export. It never reaches the disk.
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]
FILE_UPLOAD_MAX_MEMORY_SIZE = 15_000_000  # a full sheet, after an editor has indented it
DATA_UPLOAD_MAX_MEMORY_SIZE = 2_500_000  # any other body

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"keyless": {"()": "calculator.sheet.keys.KeylessFormatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "keyless"}},
    "loggers": {
        "django": {"handlers": ["console"], "level": "ERROR"},
        "django.server": {"handlers": ["console"], "level": "INFO", "propagate": False},
    },
}
