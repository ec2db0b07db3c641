"""Games and sheets. The same entries are played in Python, sent to the API, and stored."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any, NamedTuple
from urllib.parse import urlencode

from benchmarks.calls import request
from benchmarks.questions import usual_value
from benchmarks.report import Report
from benchmarks.site.goals import PAGE, SHEET_GROWTH
from benchmarks.site.timing import Call, Draw, measure
from calculator.scoring.game import play
from calculator.sheet import files, keys, store, table_rules
from calculator.sheet.entry_json import Codec
from calculator.sheet.pages import SCRIPTED, Access
from calculator.sheet.part import sheet_parts
from calculator.web.api import Json, to_json

CSRF = "a" * 32


class Played(NamedTuple):
    rules: str
    table: Json
    entries: list[Json]

    def engine(self) -> Call:
        part = sheet_parts()[self.rules]
        table = table_rules.read_json(part, self.table)
        return partial(play, table.referee, [*map(Codec(part, table.rules).read, self.entries)])

    def api(self) -> Call:
        body = to_json({"rules": self.rules, **self.table, "hands": self.entries})
        return request("/api/v1/game", body.encode())

    def stored(self) -> str:
        """The path of a new sheet that holds the game."""
        log = [
            {"op": "start", "rules": self.rules, "names": list("ABCD"), "table": self.table},
            *({"op": "add", "entry": entry} for entry in self.entries),
        ]
        export = {"format": 1, "log": [{**each, "at": "2027-01-01T20:00:00Z"} for each in log]}
        access = Access.of(keys.new_token(), writes=True)
        store.create(access.locator, files.from_export(to_json(export).encode()))
        return access.path


def _entry(rules: str, hand: int, rng: Random) -> Json:
    """The dealer never wins, so the deal moves on, and no riichi player goes bust."""
    winner = (hand + 1) % 4
    win = {"winner": winner, "from": (winner + 1) % 4, **usual_value(rules, rng)}
    return {"events": [{"wins": [win]}]} if rules == "sichuan" else {"wins": [win]}


def played(rules: str, hands: int, rng: Random) -> Played:
    endless = "rounds" in sheet_parts()[rules].table_form.parameters()
    entries = [_entry(rules, hand, rng) for hand in range(hands)]
    return Played(rules, {"rounds": 0} if endless else {}, entries)


def _interfaces(rules: str, hands: int) -> dict[str, Draw]:
    game = partial(played, rules, hands)
    scripted = {SCRIPTED: "1"}

    def save(rng: Random) -> Call:
        value = usual_value(rules, rng)
        form = {"winner": 1, "from": 2, "usual": "other", **value, "seen": hands + 1}
        return request(
            game(rng).stored(),
            urlencode({**form, "token": keys.new_token(), "csrfmiddlewaretoken": CSRF}).encode(),
            CONTENT_TYPE="application/x-www-form-urlencoded",
            HTTP_COOKIE=f"csrftoken={CSRF}",
            **scripted,
        )

    return {
        "page": lambda rng: request(game(rng).stored()),
        "partial": lambda rng: request(game(rng).stored(), b"", **scripted),
        "save": save,
        "poll": lambda rng: request(f"{game(rng).stored()}?since={hands + 1}", b"", **scripted),
        "api": lambda rng: game(rng).api(),
        "python": lambda rng: game(rng).engine(),
    }


def _sizes() -> Iterator[tuple[str, int]]:
    for rules in sheet_parts():
        yield rules, 1
        yield rules, 7 if rules == "riichi" else 15  # one short of a whole game
    yield from (("hk", 100), ("hk", 1000))


def _rows(report: Report) -> Iterator[list[str]]:
    pages = {}
    for rules, hands in _sizes():
        name = f"Sheet {rules} {hands} hands"
        timed = measure(_interfaces(rules, hands), 2 if hands < 100 else 1, name)
        pages[hands] = timed["page"].times
        if hands == 1000:
            goals = {f"{SHEET_GROWTH} times 100 hands": pages[1000] <= SHEET_GROWTH * pages[100]}
        else:
            goals = {f"page {PAGE}×": pages[hands] < PAGE}
        partials: list[Any] = timed["partial"].answers
        yield [
            rules,
            f"{hands:,}",
            *map(str, timed.values()),
            f"{max(len(answer.body) for answer in partials) / 1000:.1f}",
            report.verdict(name, goals),
        ]


def run(report: Report) -> None:
    interfaces = ["Page", "Partial", "Save a hand", "Poll", "Game API", "Python"]
    report.table(
        "Sheets and games, in multiples of /healthz",
        ["Rules", "Hands", *interfaces, "Partial, KB", "Goals"],
        _rows(report),
    )
