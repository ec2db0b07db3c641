"""Guides and drills, which are whole pages only."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any

from benchmarks.calls import request
from benchmarks.questions import any_language, drill_address
from benchmarks.report import Report
from benchmarks.site.goals import PAGE, is_public
from benchmarks.site.timing import measure
from calculator.drills.asks import Ask
from calculator.drills.part import Drill, Setting, drills_parts
from calculator.guides.urls import sitemap

Address = Callable[[Random], str]


def _in_any_language(path: str, rng: Random) -> str:
    return f"/{any_language(rng)}/{path}"


def _guess(ask: Ask) -> str:
    return f"&{ask.name}={ask.options[0][0]}"


def _answered(rules: str, drill: Drill, level: str, rng: Random) -> str:
    address = drill_address(rules, drill.id, level, rng)
    table = drills_parts()[rules].table_form({})
    seed = int(address.rpartition("=")[2])
    question = drill.ask(Setting(rules, table.rules(), {}, level, (), seed))
    return f"{address}&typing=0" + "".join(map(_guess, question.asks))


def _row(report: Report, names: list[str], addresses: dict[str, Address], count: int) -> list[str]:
    def draw(address: Address, rng: Random) -> Callable[[], object]:
        return request(address(rng))

    name = " ".join(names)
    timed = measure({kind: partial(draw, each) for kind, each in addresses.items()}, count, name)
    answers: list[Any] = [answer for timing in timed.values() for answer in timing.answers]
    goals = {f"{kind} {PAGE}×": timing.times < PAGE for kind, timing in timed.items()}
    return [
        *names,
        *map(str, timed.values()),
        f"{max(len(answer.body) for answer in answers) / 1000:.1f}",
        report.verdict(name, goals | {"headers": all(map(is_public, answers))}),
    ]


def _drill_rows(report: Report) -> Iterator[list[str]]:
    for rules, part in drills_parts().items():
        for drill in part.drills:
            for level in (drill.levels[0].id, drill.levels[-1].id):
                addresses: dict[str, Address] = {
                    "question": partial(drill_address, rules, drill.id, level),
                    "marked": partial(_answered, rules, drill, level),
                }
                yield _row(report, [rules, drill.id, level], addresses, 4)


def run(report: Report) -> None:
    paths = [*sitemap(), "guides/tables/?rules=riichi", "drills/"]
    report.table(
        "Guides and other pages, in multiples of /healthz",
        ["Address", "Page", "KB", "Goals"],
        [_row(report, [path], {"page": partial(_in_any_language, path)}, 15) for path in paths],
    )
    report.table(
        "Drills, in multiples of /healthz",
        ["Rules", "Drill", "Level", "Question", "Marked", "KB", "Goals"],
        _drill_rows(report),
    )
