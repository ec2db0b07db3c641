import os
import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mahjong_site.settings")
_django = get_wsgi_application()
_NOT_THE_BOUNDARY = re.compile(r";(?!\s*boundary=)[^;]*", re.IGNORECASE)


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    # Everything is UTF-8. Django would read even the URL in a body's stated charset, and
    # fails on an odd one before any middleware can answer.
    if kind := environ.get("CONTENT_TYPE"):
        environ["CONTENT_TYPE"] = _NOT_THE_BOUNDARY.sub("", kind)
    return _django(environ, start_response)
