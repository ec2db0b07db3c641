"""Pay, Hand, Settle and Overtake, each through its four interfaces."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from benchmarks import questions
from benchmarks.calls import request
from benchmarks.questions import Ask
from benchmarks.report import Report
from benchmarks.site.goals import PAGE, PARTIAL, PAY_PARTIAL_BYTES, is_public
from benchmarks.site.timing import Draw, measure
from calculator.hand.part import hand_parts
from calculator.pay.part import pay_parts


class Case(NamedTuple):
    feature: str
    rules: str
    inputs: str
    ask: Ask
    partial_goal: int = PARTIAL
    per_round: int = 12
    has_api: bool = True


def cases() -> Iterator[Case]:
    for rules in pay_parts():
        yield Case("Pay", rules, "usual values", partial(questions.usual_pay, rules))
        yield Case("Pay", rules, "any numbers", partial(questions.large_pay, rules))
        if questions.table_numbers(rules):
            ask = partial(questions.pay_at_a_new_table, rules)
            yield Case("Pay", rules, "cold: new table rules", ask, per_round=2)
    yield Case("Pay", "riichi", "counting fu", questions.counted_fu)
    for rules, part in hand_parts().items():
        ask = partial(questions.unfinished_hand, part)
        yield Case("Hand", rules, "unfinished", ask, has_api=False)
        for inputs, draw in (
            ("a win", questions.won_hand),
            ("waits", questions.waiting_hand),
            ("discards", questions.discarding_hand),
        ):
            yield Case("Hand", rules, inputs, partial(draw, part))
        for inputs, draw in (
            ("one suit, full", questions.one_suit_discards),
            ("one suit, waits", questions.one_suit_waits),
            ("nine gates", questions.nine_gates),
        ):
            yield Case("Hand", rules, inputs, partial(draw, part), PAGE, per_round=4)
    yield Case("Settle", "riichi", "final scores", questions.settlement)
    yield Case("Overtake", "riichi", "a place", questions.place_to_reach)
    yield Case("Overtake", "riichi", "a result", questions.result_to_land_on)
    yield Case("Overtake", "riichi", "an amount", questions.amount_to_find)


def interfaces(ask: Ask) -> dict[str, Draw]:
    return {
        "page": lambda rng: request(ask(rng).page()),
        "partial": lambda rng: request(ask(rng).partial(), HTTP_HX_REQUEST="true"),
        "api": lambda rng: request(ask(rng).api()),
        "python": lambda rng: ask(rng).engine,
    }


def _row(report: Report, case: Case) -> list[str]:
    name = " ".join(case[:3])
    draws = interfaces(case.ask)
    offered = {each: draw for each, draw in draws.items() if each != "api" or case.has_api}
    timed = measure(offered, case.per_round, name)
    answers: dict[str, Any] = {each: timed[each].answers for each in timed if each != "python"}
    largest = max(len(answer.body) for answer in answers["partial"])
    goals = {
        f"page {PAGE}×": timed["page"].times < PAGE,
        f"partial {case.partial_goal}×": timed["partial"].times <= case.partial_goal,
        f"API {PAGE}×": not case.has_api or timed["api"].times < PAGE,
        "partial's size": case.feature != "Pay" or largest < PAY_PARTIAL_BYTES,
        "headers": all(is_public(answer) for each in answers.values() for answer in each),
    }
    figures = [str(timed[each]) if each in timed else "" for each in draws]
    return [*case[:3], *figures, f"{largest / 1000:.1f}", report.verdict(name, goals)]


def run(report: Report) -> None:
    report.table(
        "Calculators, in multiples of /healthz",
        ["Feature", "Rules", "Inputs", "Page", "Partial", "API", "Python", "Partial, KB", "Goals"],
        [_row(report, case) for case in cases()],
    )
