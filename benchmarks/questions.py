"""Seeded questions for the calculators: each as an address, and as a call to the engine."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import Any, NamedTuple
from urllib.parse import urlencode

from benchmarks.calls import fragment_address
from calculator.endgame.forms import BOXES
from calculator.hand.part import HandPart
from calculator.pay.part import pay_parts
from calculator.pay.views import read
from calculator.scoring import generate
from calculator.scoring.analysis import analyse
from calculator.scoring.hand import Hand
from calculator.scoring.notation import parse_hand
from calculator.scoring.riichi import overtake
from calculator.scoring.riichi.rules import preset
from calculator.scoring.riichi.settlement import settle
from calculator.scoring.tiles import SUITS
from calculator.web.fields import Number
from calculator.web.languages import TAGS


class Question(NamedTuple):
    place: str
    language: str
    query: dict[str, Any]
    engine: Callable[[], object]

    @property
    def path(self) -> str:
        return f"/{self.language}/" + ("" if self.place == "pay" else f"{self.place}/")

    def page(self) -> str:
        return f"{self.path}?{urlencode(self.query)}"

    def partial(self) -> str:
        query = dict(self.query)
        if scores := query.pop("scores", ""):
            query |= zip(BOXES, scores.split(","), strict=True)
        return fragment_address(self.path, query)

    def api(self) -> str:
        return f"/api/v1/{self.place}?{urlencode(self.query)}"


Ask = Callable[[Random], Question]


def any_language(rng: Random) -> str:
    return rng.choice(list(TAGS))


def _numbers(form: Any) -> dict[str, Number]:
    return {name: field for name, field in form.parameters().items() if isinstance(field, Number)}


def usual_value(rules: str, rng: Random) -> dict[str, Any]:
    """A value that real hands have, in Pay's parameters."""
    if rules == "riichi":
        return {"han": rng.randint(1, 6), "fu": rng.choice((30, 40, 50))}
    name, least, most = {
        "mcr": ("points", 8, 40),
        "hk": ("faan", 3, 10),
        "nmjl": ("value", 25, 75),
        "taiwan": ("tai", 0, 12),
        "sichuan": ("fan", 0, 4),
    }[rules]
    return {name: rng.randint(least, most)}


def _pay(rules: str, rng: Random, query: dict[str, Any]) -> Question | None:
    part = pay_parts()[rules]
    query = {"rules": rules, "win": rng.choice(("discard", "self")), **query}
    _inputs, table, paid = read(part, {name: str(value) for name, value in query.items()})
    return paid and Question("pay", any_language(rng), query, partial(part.pay, paid.win, table))


def _until_legal(draw: Callable[[], Question | None]) -> Question:
    while not (question := draw()):
        pass
    return question


def usual_pay(rules: str, rng: Random) -> Question:
    return _until_legal(lambda: _pay(rules, rng, usual_value(rules, rng)))


def _any_numbers(fields: dict[str, Number], rng: Random) -> dict[str, Any]:
    return {
        name: rng.choice(
            getattr(field, "rungs", range(int(field.least) or 1, int(field.most) + 1, field.step))
        )
        for name, field in fields.items()
    }


def large_pay(rules: str, rng: Random) -> Question:
    """Every number of the hand anywhere in its range."""
    fields = _numbers(pay_parts()[rules].win_form)
    return _until_legal(lambda: _pay(rules, rng, _any_numbers(fields, rng)))


def counted_fu(rng: Random) -> Question:
    controls = pay_parts()["riichi"].win_form.parameters()
    picks = {name: list(controls[name].options) for name in ("set1", "set2", "pair", "wait")}

    def draw() -> Question | None:
        query = {name: rng.choice(options) for name, options in picks.items()}
        return _pay("riichi", rng, {"han": rng.randint(1, 4), "count_fu": 1, **query})

    return _until_legal(draw)


def table_numbers(rules: str) -> dict[str, Number]:
    return _numbers(pay_parts()[rules].table_form)


def pay_at_a_new_table(rules: str, rng: Random) -> Question:
    """With stakes drawn from their whole range, so that no row has been drawn before."""
    return _until_legal(
        lambda: _pay(rules, rng, usual_value(rules, rng) | _any_numbers(table_numbers(rules), rng))
    )


def _rules_of(part: HandPart) -> Any:
    return part.table_form({}).rules()


def _hand(part: HandPart, rng: Random, hand: Hand, situation: Any = None) -> Question:
    rules, situation = _rules_of(part), situation or part.hand_form.start
    query = part.query(hand, situation, rules)

    def engine() -> object:
        return analyse(part.scorer, parse_hand(query["hand"]), situation, rules)

    return Question("hand", any_language(rng), query, engine)


def _lifelike(part: HandPart, rng: Random) -> tuple[Hand, Any]:
    generator = f"{type(_rules_of(part)).__module__.rpartition('.')[0]}.generate"
    if find_spec(generator):
        drawn: tuple[Hand, Any] = import_module(generator).lifelike_win(rng, _rules_of(part))
        return drawn
    theme = generate.Theme(sum(rng.sample(SUITS, 2)), claimed_runs=False)
    return generate.complete_hand(rng, theme), None


def won_hand(part: HandPart, rng: Random) -> Question:
    return _hand(part, rng, *_lifelike(part, rng))


def unfinished_hand(part: HandPart, rng: Random) -> Question:
    """What nearly every tap on the keypad asks."""
    return _hand(part, rng, Hand(_dealt(part, rng).concealed[: rng.randint(1, 12)]))


def waiting_hand(part: HandPart, rng: Random) -> Question:
    return _hand(part, rng, generate.ready_hand(_lifelike(part, rng)[0]))


def _dealt(part: HandPart, rng: Random) -> Hand:
    form = part.scorer.form(_rules_of(part))
    return generate.dealt_hand(rng, form.size, rng.choice(form.tile_sets))


def discarding_hand(part: HandPart, rng: Random) -> Question:
    return _hand(part, rng, _dealt(part, rng))


def one_suit_waits(part: HandPart, rng: Random) -> Question:
    """The widest of a dozen hands, since width makes waits."""
    rules = _rules_of(part)
    sets = part.scorer.form(rules).sets
    hands = [
        generate.ready_hand(generate.complete_hand(rng, generate.one_suit_theme(rng), sets))
        for _ in range(12)
    ]
    return _hand(part, rng, max(hands, key=lambda hand: len(set(hand.concealed))))


def one_suit_discards(part: HandPart, rng: Random) -> Question:
    size = part.scorer.form(_rules_of(part)).size
    return _hand(part, rng, generate.dealt_hand(rng, size, rng.choice(SUITS)))


def nine_gates(part: HandPart, rng: Random) -> Question:
    """Nine waits, each scored both ways. A 17-tile hand holds a run more."""
    first = 9 * rng.randrange(3)
    tiles = [first + number for number in (0, 0, *range(9), 8, 8)]
    if part.scorer.form(_rules_of(part)).sets > 4:
        start = first + rng.randint(1, 5)
        tiles += range(start, start + 3)
    situation = replace(part.hand_form.start, self_drawn=rng.random() < 0.5)
    return _hand(part, rng, Hand(tiles), situation)


def _scores(rng: Random) -> list[int]:
    scores = [100 * rng.randint(120, 330) for _ in range(3)]
    return [*scores, 100_000 - sum(scores)]


def _listed(scores: list[int]) -> str:
    return ",".join(map(str, scores))


def settlement(rng: Random) -> Question:
    scores = _scores(rng)
    engine = partial(settle, scores, preset())
    return Question("settle", any_language(rng), {"scores": _listed(scores)}, engine)


def place_to_reach(rng: Random) -> Question:
    scores, player, place, rules = _scores(rng), rng.randrange(4), rng.randint(1, 3), preset()

    def engine() -> object:
        table = overtake.last_hand(scores, 3, rules)
        return overtake.routes(table, rules, player, place), overtake.draws(table, rules, player)

    query = {"scores": _listed(scores), "player": player, "place": place}
    return Question("overtake", any_language(rng), query, engine)


def result_to_land_on(rng: Random) -> Question:
    scores, player, rules = _scores(rng), rng.randrange(4), preset()
    result: Any = rng.randint(-30, 60)

    def engine() -> object:
        return overtake.landings(overtake.last_hand(scores, 3, rules), rules, player, result)

    query = {"ask": "result", "scores": _listed(scores), "player": player, "result": result}
    return Question("overtake", any_language(rng), query, engine)


def amount_to_find(rng: Random) -> Question:
    amount = rng.choice(overtake.point_table(preset(), False, False)).payment.total
    engine = partial(overtake.prices_paying, [int(amount)], preset())
    return Question("overtake", any_language(rng), {"ask": "amount", "amount": amount}, engine)


def drill_address(rules: str, drill: str, level: str, rng: Random) -> str:
    query = urlencode({"level": level, "seed": rng.randrange(10**6)})
    return f"/{any_language(rng)}/drills/{rules}/{drill}/?{query}"
