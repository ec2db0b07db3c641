"""What the busy phones ask for."""

from collections.abc import Callable
from random import Random

from benchmarks import questions
from calculator.drills.part import drills_parts
from calculator.guides.urls import sitemap
from calculator.hand.part import hand_parts
from calculator.pay.part import pay_parts

# Out of a hundred. Entering a hand takes a request for every tap.
SHARES = {"Pay partial": 32, "Hand partial": 38, "page": 12, "API": 8, "guide": 5, "drill": 5}
_HANDS = {
    questions.unfinished_hand: 8,
    questions.waiting_hand: 2,
    questions.won_hand: 2,
    questions.discarding_hand: 1,
}

Request = tuple[str, dict[str, str]]  # a URL and headers


def _pay(rng: Random) -> questions.Question:
    return questions.usual_pay(rng.choice(list(pay_parts())), rng)


def _hand(rng: Random, finished: bool = False) -> questions.Question:
    (make,) = rng.choices(list(_HANDS), list(_HANDS.values()))
    part = rng.choice(list(hand_parts().values()))
    return (questions.won_hand if finished else make)(part, rng)


def _drill(rng: Random) -> str:
    rules, part = rng.choice(list(drills_parts().items()))
    drill = rng.choice(part.drills)
    return questions.drill_address(rules, drill.id, rng.choice(drill.levels).id, rng)


def request(rng: Random) -> Request:
    (kind,) = rng.choices(list(SHARES), list(SHARES.values()))
    urls: dict[str, Callable[[], str]] = {
        "Pay partial": lambda: _pay(rng).partial(),
        "Hand partial": lambda: _hand(rng).partial(),
        "page": lambda: (_pay(rng) if rng.random() < 0.6 else _hand(rng)).page(),
        "API": lambda: (_pay(rng) if rng.random() < 0.5 else _hand(rng, finished=True)).api(),
        "guide": lambda: f"/{questions.any_language(rng)}/{rng.choice(sitemap())}",
        "drill": lambda: _drill(rng),
    }
    return urls[kind](), {"HX-Request": "true"} if "partial" in kind else {}
