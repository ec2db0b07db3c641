"""What the Sheet's pages share: who is asking, and headers that keep a link private."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from calculator.sheet import keys, limits, replies, store
from calculator.sheet.errors import SheetError
from calculator.sheet.keys import Links
from calculator.web.failures import failure
from calculator.web.pages import Page, render_apart

PLACE = "sheet/"
PRIVATE = "private, no-store"
MOST_ATTEMPTS = 10  # at replacing the links, that one URL keeps

P = ParamSpec("P")


def watch_path(links: Links) -> str:
    return reverse("sheet-watch", args=[links.watching])


def path_of(links: Links) -> str:
    return reverse("sheet-write", args=[links.writing]) if links.writing else watch_path(links)


def invitation_path(key: str) -> str:
    return f"{path_of(Links.of(key))}#invite"


def see_other(path: str) -> HttpResponse:
    return HttpResponseRedirect(path, status=303, headers={"Cache-Control": PRIVATE})


def typed_in(sent: QueryDict) -> dict[str, str]:
    """Ticked boxes whose name ends in [] make a list. A switch's "1" follows its hidden "0"."""
    typed = {
        name.removesuffix("[]"): ",".join(values) if name.endswith("[]") else values[-1]
        for name, values in sent.lists()
    }
    # What is cut is still far too long for its field, which says so.
    return {name: text[: limits.FIELD_LENGTH] for name, text in typed.items()}


def _gone(request: HttpRequest) -> HttpResponse:
    if replies.is_from_outbox(request):
        message = _("Not confirmed: this link has been replaced, or the sheet was deleted.")
        return replies.refused(message, 404).json()
    # A phone that replaces the links first puts the new key in its own URL.
    for key in filter(keys.is_key, request.GET.getlist("moved")[:-MOST_ATTEMPTS:-1]):
        if store.version(Links.of(key).locator) is not None:
            return see_other(invitation_path(key))
    advice = _("The link is incomplete or has been replaced, or the sheet was deleted.")
    page = Page(_("No sheet has this link"), advice, PLACE, indexed=False)
    return render_apart("sheet/gone.html", page, {}, 404)


def private(
    view: Callable[Concatenate[HttpRequest, Links, P], HttpResponse],
) -> Callable[..., HttpResponse]:
    """The view takes the `Links` that the URL's key gives.

    The key is the only authority, so no cookie is read and no other site can forge a request.
    """

    @csrf_exempt
    @wraps(view)
    def guarded(
        request: HttpRequest, key: str, writes: bool = True, *args: P.args, **kwargs: P.kwargs
    ) -> HttpResponse:
        try:
            response = view(request, Links.of(key, writes), *args, **kwargs)
        except Http404:
            response = _gone(request)
        except SheetError as error:  # a later release has written to it
            response = (
                replies.refused(error.message).json()
                if replies.is_from_outbox(request)
                else failure(request, 409, error.code, _("Something went wrong"), error.message)
            )
        response["Cache-Control"] = PRIVATE
        response["X-Robots-Tag"] = "noindex, nofollow"
        return response

    return guarded
