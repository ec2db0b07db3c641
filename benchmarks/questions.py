"""Seeded questions for the calculators: each as a URL, and as a call to the engine."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.conf import settings

from calculator.endgame.part import PageName, endgame_parts
from calculator.hand.part import HandPart
from calculator.pay.part import pay_parts
from calculator.pay.views import read
from calculator.scoring import generate
from calculator.scoring.analysis import analyse
from calculator.scoring.errors import RuleError
from calculator.scoring.hand import Hand
from calculator.scoring.naming import write_named
from calculator.scoring.notation import parse_hand
from calculator.scoring.tiles import SUITS
from calculator.web.fields import Number
from calculator.web.forms import QueryForm
from calculator.web.languages import TAGS

# By rule set: the parameter for a hand's value, and the values that real hands have.
USUAL_VALUES = {
    "mcr": ("points", 8, 40),
    "hk": ("faan", 3, 10),
    "riichi": ("han", 1, 6),
    "nmjl": ("value", 25, 75),
    "taiwan": ("tai", 0, 12),
    "sichuan": ("fan", 0, 4),
    "tally": ("amount", 1, 50),
}


class Question(NamedTuple):
    place: str
    language: str
    form: type[QueryForm[Any]]
    query: dict[str, str]
    engine: Callable[[], object]

    def page(self, **more: str) -> str:
        path = "" if self.place == "pay" else f"{self.place}/"
        return f"/{self.language}/{path}?{urlencode(more | self.query)}"

    def partial(self) -> str:
        """The page sends each of the form's controls, changed or not."""
        untouched = {name: self.form({}).text(name) for name in self.form.parameters()}
        return self.page(fragment=settings.RELEASE, **untouched)

    def api(self) -> str:
        return f"/api/v1/{self.place}?{urlencode(self.query)}"


def any_language(rng: Random) -> str:
    return rng.choice(list(TAGS))


def usual_value(rules: str, rng: Random) -> dict[str, str]:
    name, least, most = USUAL_VALUES[rules]
    return {name: str(rng.randint(least, most))}


def _pay(rules: str, rng: Random, numbers: Callable[[], dict[str, str]]) -> Question:
    part, paid = pay_parts()[rules], None
    while not paid:
        query = {"rules": rules, "win": rng.choice(("discard", "self")), **numbers()}
        _inputs, table, paid = read(part, query)
    engine = partial(part.pay, paid.win, table)
    return Question("pay", any_language(rng), part.win_form, query, engine)


def usual_pay(rules: str, rng: Random) -> Question:
    return _pay(rules, rng, partial(usual_value, rules, rng))


def large_pay(rules: str, rng: Random) -> Question:
    """Every number of the hand is anywhere in its range."""
    ranges = {
        name: getattr(field, "rungs", range(int(field.least), int(field.most) + 1, field.step))
        for name, field in pay_parts()[rules].win_form.parameters().items()
        if isinstance(field, Number)
    }
    return _pay(rules, rng, lambda: {name: str(rng.choice(ranges[name])) for name in ranges})


def _rules(part: HandPart) -> Any:
    return part.table_form({}).rules()


def _hand(part: HandPart, rng: Random, hand: Hand, situation: Any = None) -> Question:
    rules, situation = _rules(part), situation or part.hand_form.start
    query = part.query(hand, situation, rules)

    def engine() -> object:
        return analyse(part.scorer, parse_hand(query["hand"]), situation, rules)

    return Question("hand", any_language(rng), part.hand_form, query, engine)


def _lifelike_win(part: HandPart, rng: Random) -> tuple[Hand, Any]:
    generator = f"{type(_rules(part)).__module__.rpartition('.')[0]}.generate"
    if find_spec(generator):
        win: tuple[Hand, Any] = import_module(generator).lifelike_win(rng, _rules(part))
        return win
    theme = generate.Theme(sum(rng.sample(SUITS, 2)), claimed_runs=False)
    return generate.complete_hand(rng, theme), None


def _dealt(part: HandPart, rng: Random) -> Hand:
    form = part.scorer.form(_rules(part))
    return generate.dealt_hand(rng, form.size, rng.choice(form.tile_sets))


def unfinished_hand(part: HandPart, rng: Random) -> Question:
    return _hand(part, rng, Hand(_dealt(part, rng).concealed[: rng.randint(1, 12)]))


def won_hand(part: HandPart, rng: Random) -> Question:
    return _hand(part, rng, *_lifelike_win(part, rng))


def waiting_hand(part: HandPart, rng: Random) -> Question:
    return _hand(part, rng, generate.ready_hand(_lifelike_win(part, rng)[0]))


def discarding_hand(part: HandPart, rng: Random) -> Question:
    return _hand(part, rng, _dealt(part, rng))


def one_suit_hand(part: HandPart, rng: Random) -> Question:
    """Many of its discards leave it ready, and each of their waits is scored."""
    size = part.scorer.form(_rules(part)).size
    return _hand(part, rng, generate.dealt_hand(rng, size, rng.choice(SUITS)))


def nine_gates(part: HandPart, rng: Random) -> Question:
    """The most waits that a hand can have. Taiwan's holds one more run."""
    numbers = [0, 0, *range(9), 8, 8]
    if part.scorer.form(_rules(part)).sets > 4:
        numbers += range(start := rng.randint(1, 5), start + 3)
    first = 9 * rng.randrange(3)
    return _hand(part, rng, Hand([first + number for number in numbers]))


def named_hand(part: HandPart, rng: Random) -> Question:
    while True:
        named = tuple((id_, 1) for id_ in rng.sample(part.common_patterns, rng.randint(1, 4)))
        engine = partial(part.naming.score, named, part.named_form({}).situation(), _rules(part))
        with suppress(RuleError):  # patterns that contradict each other are drawn again
            engine()
            query = {"rules": part.rule_set.id, "patterns": write_named(named)}
            return Question("hand", any_language(rng), part.named_form, query, engine)


def endgame(place: PageName, rules: str, rng: Random) -> Question:
    page = endgame_parts()[rules].pages[place]
    table, step = page.table_form({}).rules(), 100 if rules == "riichi" else 1
    start = page.form({}).total(table) // 4
    gains = [step * rng.randint(-80, 80) for _ in range(3)]
    scores = ",".join(str(start + gain) for gain in (*gains, -sum(gains)))
    query = {"rules": rules, "scores": scores}
    if place == "overtake":
        query |= {"player": str(rng.randrange(4)), "place": str(rng.randint(1, 3))}
    engine = partial(page.form(query).answer, table)
    return Question(place, any_language(rng), page.form, query, engine)


def drill_address(rules: str, drill: str, level: str, rng: Random) -> str:
    query = urlencode({"level": level, "seed": rng.randrange(10**6)})
    return f"/{any_language(rng)}/drills/{rules}/{drill}/?{query}"
