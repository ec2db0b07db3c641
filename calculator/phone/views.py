"""The install page, the home screen's manifest, the two service workers and the bundle's files."""

import json
import mimetypes

from csp.constants import SELF, WASM_UNSAFE_EVAL
from csp.decorators import csp_update
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from calculator.phone.bundle import Bundle, file_path
from calculator.web.caching import PUBLIC
from calculator.web.languages import TAGS, View
from calculator.web.pages import Page, render_page


def release_middleware(get_response: View) -> View:
    """An installed phone that sees another release than its own lets the server answer."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["Release"] = settings.RELEASE
        return response

    return middleware


@require_safe
def install(request: HttpRequest) -> HttpResponse:
    page = Page(
        _("Use without a connection"),
        _("Put the whole site on this phone. It then answers at once, and needs no signal."),
    )
    return render_page(request, "phone/install.html", page, {})


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"site/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    description = {
        "id": "/",
        "name": _("Mahjong Scorer"),
        "start_url": reverse("pay"),
        "scope": "/",
        "display": "standalone",
        "background_color": "#f3f6f2",
        "theme_color": "#0f4d3a",
        "icons": icons,
    }
    headers = {"Cache-Control": PUBLIC}
    return JsonResponse(description, content_type="application/manifest+json", headers=headers)


def _no_connection_pages() -> str:
    pages = {}
    for language, tag in TAGS.items():
        with translation.override(language):
            pages[language] = render_to_string("phone/no_connection.html", {"tag": tag})
    return json.dumps(pages, ensure_ascii=False)


def _current_bundle() -> Bundle:
    if (bundle := Bundle.current()) is None:
        raise Http404
    return bundle


def _script(template: str, **context: object) -> HttpResponse:
    script = render_to_string(template, {"pages": _no_connection_pages(), **context})
    return HttpResponse(script, "text/javascript; charset=utf-8")


@require_safe
@cache_control(no_cache=True)
def light_worker(request: HttpRequest) -> HttpResponse:
    """For those who have not installed. It is the same for every language, as is the other."""
    return _script("phone/light_worker.txt")


@require_safe
@cache_control(no_cache=True)
@csp_update({"script-src": [SELF, WASM_UNSAFE_EVAL]})
def installed_worker(request: HttpRequest) -> HttpResponse:
    """It names every file of its release, so a browser sees each release as an update."""
    bundle = _current_bundle()
    return _script(
        "phone/installed_worker.txt",
        loader=bundle.parts["pyodide.mjs"],
        interpreter=bundle.parts["pyodide.asm.mjs"],
        bundle=bundle.to_json(),
    )


@require_safe
@never_cache
def bundle_index(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_current_bundle().to_json(), "application/json")


@require_safe
def bundle_file(request: HttpRequest, name: str) -> HttpResponse:
    """Read whole, so that a slow download does not hold one of the server's threads."""
    accepts_brotli = "br" in request.headers.get("Accept-Encoding", "")
    encoding, suffix = ("br", "br") if accepts_brotli else ("gzip", "gz")
    plain, compressed = file_path(name), file_path(f"{name}.{suffix}")
    if not (plain.is_file() and compressed.is_file()):
        raise Http404
    headers = {
        "Uncompressed-Length": str(plain.stat().st_size),  # for the progress bar
        "Content-Encoding": encoding,
        "Vary": "Accept-Encoding",
        "Cache-Control": "public, max-age=31536000, immutable",
    }
    return HttpResponse(compressed.read_bytes(), mimetypes.guess_type(name)[0], headers=headers)
