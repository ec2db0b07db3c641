"""What the server answers to a change. static/outbox/outbox.js is the other half."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Literal

from django.http import HttpRequest, HttpResponse, JsonResponse


@dataclass(frozen=True)
class Answer:
    label: str
    fields: Mapping[str, str] | None  # added to the change, which is sent again; None drops it


@dataclass(frozen=True)
class Reply:
    outcome: Literal["saved", "question", "refused"]
    status: int
    message: str = ""
    details: Sequence[str] = ()
    answers: Sequence[Answer] = ()
    location: str = ""  # the page to show next

    def json(self) -> HttpResponse:
        return JsonResponse(asdict(self), status=self.status, headers={"Outbox-Reply": "1"})


def saved(location: str = "", message: str = "") -> Reply:
    return Reply("saved", 200, message, location=location)


def question(message: str, details: Sequence[str], answers: Sequence[Answer]) -> Reply:
    return Reply("question", 409, message, details, answers)


def refused(message: str, status: int = 400) -> Reply:
    """With 429 or 5xx the outbox shows the message, and tries again."""
    return Reply("refused", status, message)


def is_from_outbox(request: HttpRequest) -> bool:
    return "Outbox" in request.headers
