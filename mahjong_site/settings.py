"""Settings. docs/deployment.md lists the environment variables."""

import os
import secrets
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from calculator.settings import *  # noqa: F403
from calculator.settings import templates_in
from mahjong_site.files import ROOT, release_id

env = environ.Env()

DEBUG = env.bool("DEBUG", default=False)
RELEASE = release_id()
DATA_DIR = Path(env.str("DATA_DIR", default="") or user_data_path("mahjong-site")).resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)


def _stored_secret() -> str:
    path = DATA_DIR / "secret-key"
    if not (path.exists() and path.read_text().strip()):
        # Written aside and then renamed, so that a full disk cannot leave half a key.
        draft = path.with_suffix(f".{os.getpid()}")
        try:
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_urlsafe(50))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return path.read_text()


SECRET_KEY = env.str("SECRET_KEY", default="") or _stored_secret()

HTTPS = env.bool("HTTPS", default=False)  # served by a proxy that holds the certificate
_public_names = [name.strip() for name in env.list("ALLOWED_HOSTS", default=[])]
if HTTPS and not _public_names:
    raise ImproperlyConfigured(
        "With HTTPS=1, set ALLOWED_HOSTS to the site's name, as in ALLOWED_HOSTS=mahjong.example"
    )
LISTENING_ON = env.str("LISTENING_ON", default="")  # set by the serve command
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *_public_names]

INSTALLED_APPS = [
    "calculator",
    "calculator.club",
    "calculator.push",
    "django_htmx",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "mahjong_site.middleware.allow_own_addresses",
    "mahjong_site.middleware.keep_redirects_private",
    "mahjong_site.middleware.trim_static_headers",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "calculator.phone.views.release_middleware",
    "mahjong_site.middleware.Compression",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "calculator.web.languages.language_middleware",
    "calculator.web.bodies.body_middleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "mahjong_site.middleware.DatabaseOutage",
    "calculator.sheet.quota.QuotaMiddleware",
]
ROOT_URLCONF = "mahjong_site.urls"
WSGI_APPLICATION = "mahjong_site.wsgi.application"
TEMPLATES = templates_in(ROOT / "templates")

PHONE_BUNDLE = env.bool("PHONE_BUNDLE", default=True)
PHONE_DIR = DATA_DIR / "phone"

DAILY_QUOTA_MB = min(env.int("DAILY_QUOTA_MB", default=100), 2000)  # for one address
MIN_FREE_MB = env.int("MIN_FREE_MB", default=200)
UPLOAD_TIMEOUT = env.float("UPLOAD_TIMEOUT", default=20)  # seconds that a body may pause
DATABASE_TIMEOUT = env.float("DATABASE_TIMEOUT", default=4)  # seconds to wait for a lock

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
        "timeout": DATABASE_TIMEOUT,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
    }
else:
    _database["OPTIONS"] = {
        # By default a thread would wait minutes or hours for a server that has gone.
        "connect_timeout": 5,
        "keepalives_idle": 10,
        "tcp_user_timeout": 20_000,
        "options": f"-c lock_timeout={DATABASE_TIMEOUT * 1000:.0f}",
        **_database.get("OPTIONS", {}),
    }
# Connections are kept, and checked before use, since a restart of the database closes them.
DATABASES = {"default": _database | {"CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True}}
SERIALIZATION_MODULES = {"json": "mahjong_site.ascii_json"}

LOCALE_PATHS = [ROOT / "locale"]
STATIC_ROOT = DATA_DIR / "static"
STATIC_ROOT.mkdir(exist_ok=True)
STATICFILES_DIRS = [ROOT / "static"]
WHITENOISE_ALLOW_ALL_ORIGINS = False
STORAGES = {"staticfiles": {"BACKEND": "mahjong_site.storage.StaticFiles"}}

# Browsers reject this header on plain HTTP, which is how phones join a computer at home.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
SECURE_SSL_REDIRECT = CSRF_COOKIE_SECURE = HTTPS
SECURE_REDIRECT_EXEMPT = ["^healthz$", "^readyz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS

# How many reverse proxies stand in front. With none, forwarded headers are anyone's to forge.
PROXY_COUNT = env.int("PROXY_COUNT", default=int(HTTPS))
if PROXY_COUNT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

CSRF_COOKIE_HTTPONLY = True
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
