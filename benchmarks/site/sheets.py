"""A game of any length: played in Python, sent to the API, and kept on a sheet."""

from functools import partial
from random import Random
from urllib.parse import urlencode

from benchmarks.calls import request
from benchmarks.questions import usual_value
from benchmarks.site.timing import Call, Draw
from calculator.scoring.game import play
from calculator.sheet import files, keys, sheets, table_rules
from calculator.sheet.part import sheet_parts
from calculator.web.api import Json, to_json

ENDLESS = {"rounds": 0}  # ignored by rules whose games have a fixed length
RIICHI_HANDS = 7  # one short of a whole game


def _entries(rules: str, hands: int, rng: Random) -> list[Json]:
    """The dealer never wins, so the deal moves on, and no riichi player goes bust."""
    entries: list[Json] = []
    for hand in range(min(hands, RIICHI_HANDS) if rules == "riichi" else hands):
        win = {"winner": (hand + 1) % 4, "from": (hand + 2) % 4, **usual_value(rules, rng)}
        entries.append({"events": [{"wins": [win]}]} if rules == "sichuan" else {"wins": [win]})
    return entries


def stored(rules: str, hands: int, rng: Random) -> str:
    """The path of a new sheet. Its log has not been read yet, as after each change."""
    log: list[Json] = [{"op": "start", "rules": rules, "names": list("ABCD"), "table": ENDLESS}]
    log += [{"op": "add", "game": "1", "entry": entry} for entry in _entries(rules, hands, rng)]
    log = [{"id": str(n), "at": "2027-01-01T20:00:00Z", **each} for n, each in enumerate(log, 1)]
    night = files.from_export(to_json({"format": 2, "log": log}).encode())
    path = f"/en/sheet/{sheets.start_from(keys.new_key(), night)}/"
    _change(path, action="title", title="Friday")()
    return path


def _change(path: str, **fields: str) -> Call:
    body = urlencode({"id": keys.new_key(), **fields}).encode()
    kind = "application/x-www-form-urlencoded"
    return request(path, body, CONTENT_TYPE=kind, HTTP_OUTBOX="server")


def interfaces(hands: int, rules: str) -> dict[str, Draw]:
    part = sheet_parts()[rules]
    table = table_rules.read_json(part, ENDLESS)

    def filled_in(rng: Random) -> tuple[str, dict[str, str]]:
        """An open sheet, and its entry form with a win in it."""
        path = stored(rules, hands, rng)
        night = sheets.load(keys.Links.of(path.split("/")[-2]).locator)
        form = {"hand": night.current.hand, "seen": str(night.seen), "winner": "1", "from": "2"}
        return path, form | {"usual": "other", **usual_value(rules, rng)}

    def tap(rng: Random) -> Call:
        path, form = filled_in(rng)
        return request(f"{path}?{urlencode(form)}", HTTP_SHEET_PARTS="1")

    def save(rng: Random) -> Call:
        path, form = filled_in(rng)
        return _change(path, action="save", answer="another", **form)

    def api(rng: Random) -> Call:
        game = {"rules": rules, **ENDLESS, "hands": _entries(rules, hands, rng)}
        return request("/api/v1/game", to_json(game).encode())

    def python(rng: Random) -> Call:
        entries = [part.read(entry, table.rules) for entry in _entries(rules, hands, rng)]
        return partial(play, table.referee, entries)

    return {
        "Page": lambda rng: request(stored(rules, hands, rng)),
        "Tap": tap,
        "Save": save,
        "API": api,
        "Python": python,
    }
