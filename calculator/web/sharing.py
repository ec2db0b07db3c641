"""Sending a link on: plain links to chat apps, and a QR code."""

from io import BytesIO
from typing import NamedTuple
from urllib.parse import quote

import segno
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from calculator.web.caching import PUBLIC
from calculator.web.pages import origin

MAX_QR_BYTES = 2000
SERVICES = {
    "WhatsApp": "https://wa.me/?text={text}%20{url}",
    "Telegram": "https://t.me/share/url?url={url}&text={text}",
    "LINE": "https://social-plugins.line.me/lineit/share?url={url}&text={text}",
    "X": "https://x.com/intent/post?url={url}&text={text}",
    "Facebook": "https://www.facebook.com/sharer/sharer.php?u={url}",
    "Reddit": "https://www.reddit.com/submit?url={url}&title={text}",
}


class ShareLink(NamedTuple):
    name: str
    pattern: str  # the script fills it again after each change
    url: str


def share_links(url: str, text: str) -> list[ShareLink]:
    """None for mainland readers: all these services are blocked there, and WeChat scans a code."""
    if get_language() == "zh-hans":
        return []
    quoted = {"url": quote(url, safe=""), "text": quote(text, safe="")}
    return [ShareLink(name, each, each.format(**quoted)) for name, each in SERVICES.items()]


def qr_response(url: str) -> HttpResponse:
    if len(url.encode()) > MAX_QR_BYTES:
        raise BadRequest
    image = BytesIO()
    # A fixed mask skips scoring all eight, which is most of the cost.
    segno.make_qr(url, mask=2).save(image, kind="svg", scale=6, light="#fff")
    return HttpResponse(image.getvalue(), "image/svg+xml")


@require_safe
def qr_code(request: HttpRequest) -> HttpResponse:
    """Only for this site's own pages."""
    path = request.GET.get("path", "/")
    if not path.startswith("/"):
        raise BadRequest
    response = qr_response(origin(request) + path)
    response["Cache-Control"] = PUBLIC
    return response
