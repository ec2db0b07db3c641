"""What each feature costs the server through each interface, under its dearest rule set."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple
from urllib.parse import urlencode

from benchmarks import club, questions
from benchmarks.calls import request
from benchmarks.report import Report
from benchmarks.site import sheets
from benchmarks.site.timing import BARE, Call, Draw, cost, seconds_each
from calculator.drills.part import Setting, drills_parts
from calculator.endgame.part import endgame_parts
from calculator.guides.urls import sitemap
from calculator.hand.part import HandPart, hand_parts
from calculator.pay.part import pay_parts
from calculator.sheet.part import sheet_parts

INTERFACES = ("Page", "Tap", "Save", "API", "Python")
MOST_FOR_A_TAP = 30  # times /healthz, for a calculator's partial


class Feature(NamedTuple):
    name: str
    rule_sets: Iterable[str]
    interfaces: Callable[[str], dict[str, Draw]]  # under one rule set
    calls: int = 1  # in a round; a whole page is slow enough to time alone
    is_calculator: bool = False


def _calculator(
    name: str, rule_sets: Iterable[str], ask: Callable[[str, Random], questions.Question]
) -> Feature:
    def interfaces(rules: str) -> dict[str, Draw]:
        return {
            "Page": lambda rng: request(ask(rules, rng).page()),
            "Tap": lambda rng: request(ask(rules, rng).partial(), HTTP_HX_REQUEST="true"),
            "API": lambda rng: request(ask(rules, rng).api()),
            "Python": lambda rng: ask(rules, rng).engine,
        }

    return Feature(name, rule_sets, interfaces, calls=5, is_calculator=True)


def _hand(name: str, ask: Callable[[HandPart, Random], questions.Question]) -> Feature:
    parts = hand_parts()
    return _calculator(f"Hand, {name}", parts, lambda rules, rng: ask(parts[rules], rng))


def _drills(rules: str) -> dict[str, Draw]:
    part = drills_parts()[rules]

    def step(rng: Random, answered: bool) -> Call:
        drill, seed = rng.choice(part.drills), rng.randrange(10**6)
        level = rng.choice(drill.levels).id
        query = {"level": level, "seed": seed, "typing": 0}
        if answered:
            asks = drill.ask(Setting(rules, part.table_form({}).rules(), {}, level, (), seed)).asks
            query |= {"check": 1} | {ask.name: ask.options[0][0] for ask in asks}
        path = f"/{questions.any_language(rng)}/drills/{rules}/{drill.id}/"
        return request(f"{path}?{urlencode(query)}")

    return {"Page": partial(step, answered=False), "Tap": partial(step, answered=True)}


def _guides(rules: str) -> dict[str, Draw]:
    def page(rng: Random) -> Call:
        path = rng.choice([path for path in sitemap() if rules in path])
        call = request(f"/{questions.any_language(rng)}/{path}")
        call()  # a guide is the same for everyone, so only its first reader finds it cold
        return call

    return {"Page": page}


def features() -> Iterator[Feature]:
    yield _calculator("Pay, usual values", pay_parts(), questions.usual_pay)
    yield _calculator("Pay, any numbers", pay_parts(), questions.large_pay)
    yield _hand("a win", questions.won_hand)
    yield _hand("waits", questions.waiting_hand)
    yield _hand("discards", questions.discarding_hand)
    yield _hand("one suit", questions.one_suit_hand)
    yield _hand("nine gates", questions.nine_gates)
    yield _hand("by names", questions.named_hand)
    yield _calculator("Settle", endgame_parts(), partial(questions.endgame, "settle"))
    yield _calculator("Overtake", endgame_parts(), partial(questions.endgame, "overtake"))
    yield Feature("Drills", drills_parts(), _drills, calls=5)
    yield Feature("Guides", pay_parts(), _guides)
    with_rules = [rules for rules in sheet_parts() if rules != "tally"]
    yield Feature("Sheet, 15 hands", with_rules, partial(sheets.interfaces, 15))
    for hands in (100, 1000):
        yield Feature(f"Sheet, {hands:,} hands", ["hk"], partial(sheets.interfaces, hands))
    yield Feature("Tally, 15 hands", ["tally"], partial(sheets.interfaces, 15))


def _row(report: Report, feature: Feature) -> list[str]:
    dearest: dict[str, tuple[float, str]] = {}
    for rules in feature.rule_sets:
        for name, draw in feature.interfaces(rules).items():
            count = 1 if name == "Page" else feature.calls
            dearest[name] = max(dearest.get(name, (0, "")), (cost(draw, count), rules))
    cells = {
        name: f"{times:,.{2 if times < 1 else 0}f} {of}" for name, (times, of) in dearest.items()
    }
    goals = {}
    if feature.is_calculator:
        goals[f"tap {MOST_FOR_A_TAP}×"] = dearest["Tap"][0] <= MOST_FOR_A_TAP
    verdict = report.verdict(feature.name, goals)
    return [feature.name, *(cells.get(name, "") for name in INTERFACES), verdict]


def run(report: Report) -> None:
    bare = min(seconds_each(BARE) for _ in range(20))
    report.table(
        f"CPU time in multiples of /healthz ({bare * 1e6:.0f} µs), with the dearest rule set",
        ["Feature", *INTERFACES, "Goals"],
        [_row(report, feature) for feature in features()],
    )


def run_club(report: Report) -> None:
    report.table(
        "A club of 60 players, in multiples of /healthz",
        ["Request", "Cost", "Goals"],
        [[name, f"{times:.0f}", report.verdict(name, goals)] for name, times, goals in club.rows()],
    )
