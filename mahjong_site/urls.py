from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.views.decorators.cache import never_cache

from calculator import urls
from calculator.push import topics
from calculator.push.views import news
from calculator.sheet.writing import writing


def healthz(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok", content_type="text/plain")


@never_cache
def readyz(request: HttpRequest) -> HttpResponse:
    """A 503 unless the database answers and a Save could have its turn."""
    with writing():
        topics.version("")
    return healthz(request)


urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("readyz", readyz, name="readyz"),
    path("push", news, name="push"),
    *urls.urlpatterns,
]

handler400 = "calculator.web.failures.bad_request"
handler404 = "calculator.web.failures.not_found"
handler500 = "calculator.web.failures.server_error"
