"""The settings that the app needs wherever it runs: on a server, or on a phone."""

from pathlib import Path

from csp.constants import NONE, SELF

LANGUAGE_CODE = "zh-hans"
LANGUAGES = [("zh-hans", "简体中文"), ("zh-hant", "繁體中文"), ("en", "English")]
TIME_ZONE = "UTC"
STATIC_URL = "/static/"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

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


def templates_in(folder: Path) -> list[dict[str, object]]:
    """The loaders are spelled out, since template_partials' own set-up imports Django's admin."""
    cached = (
        "django.template.loaders.cached.Loader",
        ["calculator.web.loader.Unindented"],
    )
    options = {
        "loaders": [("template_partials.loader.Loader", [cached])],
        "builtins": [
            "django.templatetags.i18n",
            "django.templatetags.static",
            "template_partials.templatetags.partials",
            "calculator.web.filters",
        ],
    }
    backend = "django.template.backends.django.DjangoTemplates"
    return [{"BACKEND": backend, "DIRS": [folder], "OPTIONS": options}]
