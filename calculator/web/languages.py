"""Which language a request gets: its path's, its `lang`, or the browser's."""

import re
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.encoding import escape_uri_path
from django.utils.translation.trans_real import parse_accept_lang_header

from calculator import registry

View = Callable[[HttpRequest], HttpResponse]

API_PREFIX = "/api/"
# Says that we chose the URL's rule set, so the one that the browser last used comes first.
GUESSED = "guessed"
# Our code in URLs, and the tag that `lang` and `hreflang` want.
TAGS = {"zh-hans": "zh-Hans", "zh-hant": "zh-Hant", "en": "en"}
_TAG = re.compile(r"(zh|yue|en)(?:[-_][a-z0-9]{2,8})*")


def language_of(tag: str) -> str | None:
    """The nearest of our languages. A script, where given, outranks a region."""
    tag = tag.strip().lower()
    if not _TAG.fullmatch(tag):
        return None
    parts = set(re.split("[-_]", tag))
    if "en" in parts:
        return "en"
    traditional = "hans" not in parts and parts & {"hant", "tw", "hk", "mo", "yue"}
    return "zh-hant" if traditional else "zh-hans"


def _browser_tag(request: HttpRequest) -> str:
    """The first language asked for that we have. One who asks only for others gets English."""
    accepted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    tags = [tag for tag, weight in accepted if weight and tag != "*"]
    return next(filter(language_of, tags), "en" if tags else settings.LANGUAGE_CODE)


def _regional_query(tag: str) -> str:
    """Opens the rule set of the browser's region, if it has one of its own."""
    region = tag.replace("-hant-", "-")
    for rule_set in registry.rule_sets().values():
        if region in rule_set.home_in and region not in TAGS:
            return f"rules={rule_set.id}&{GUESSED}=1"
    return ""


def language_middleware(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        path = request.path_info
        prefix, _, rest = path[1:].partition("/")
        if prefix in TAGS:
            translation.activate(prefix)
            return get_response(request)
        if path.startswith(API_PREFIX):
            translation.activate(language_of(request.GET.get("lang", "")) or settings.LANGUAGE_CODE)
            return get_response(request)

        spelled = language_of(prefix)
        tag = prefix.lower() if spelled else _browser_tag(request)
        language = language_of(tag) or settings.LANGUAGE_CODE
        translation.activate(language)
        response = get_response(request)
        if response.status_code == 404:
            page = f"/{language}/{rest if spelled else path[1:]}".rstrip("/") + "/"
            if is_valid_path(page):
                query = request.get_full_path().partition("?")[2]
                if page == f"/{language}/" and not query:
                    query = _regional_query(tag)
                response = HttpResponseRedirect(escape_uri_path(page) + (query and f"?{query}"))
            patch_vary_headers(response, ["Accept-Language"])
        return response

    return middleware
