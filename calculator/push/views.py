from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from calculator.push import topics


@never_cache
@require_safe
def news(request: HttpRequest) -> HttpResponse:
    """Answers at once. mahjong_site.watchers holds a request with `wait` before it gets here."""
    known = topics.read_query(request.META.get("QUERY_STRING", ""))
    if known is None:
        raise BadRequest
    return JsonResponse(topics.news(known, topics.versions(known)))
