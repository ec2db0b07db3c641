"""A sheet's log on its way from the server's database to the one in a phone's runtime."""

import json

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseGone, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from calculator.models import Log
from calculator.sheet import store
from calculator.sheet.keys import Links


@require_safe
@never_cache
def sheet_copy(request: HttpRequest, key: str, writes: bool = True) -> HttpResponse:
    """410 tells the phone to delete its copy. A proxy's 404 must not."""
    try:
        log = store.find(Links.of(key, writes).locator, "sheet")
        dumped = store.dump(log)
    except Http404:
        return HttpResponseGone()
    return JsonResponse(dumped, headers={"Sheet-Version": str(len(dumped["records"]))})


def load(path: str, dumped: str) -> None:
    """On the phone: hold only the sheet at `path`. With no log, the outbox has yet to start it."""
    Log.objects.all().delete()
    if dumped:
        *_, before, key = path.strip("/").split("/")
        links = Links.of(key, writes=before != "watch")
        store.restore(links.locator, json.loads(dumped))
