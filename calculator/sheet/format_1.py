"""Records of format 1, rewritten as format 2 when they are read. What is stored never changes.

Format 1 named a record by its number, so that number becomes its id.
"""

from collections.abc import Sequence
from functools import partial

from django.utils.translation import gettext as _

from calculator.sheet.errors import SheetError
from calculator.sheet.json_values import as_list, as_object, as_text, at, required
from calculator.sheet.records import START, part_of, read_id
from calculator.web.api import Json


class _Upgrade:
    def __init__(self, start: Json) -> None:
        self.part = part_of(start)
        self.players = list(range(len(required(start, "names", as_list(as_text)))))
        self.standing: list[Json] = []  # the records that count
        self.undone: list[Json] = []
        self.game_of: dict[str, str] = {}  # by row

    def record(self, number: int, old: Json) -> Json:
        new: Json = {key: old[key] for key in ("op", "at", "rules", "row", "names") if key in old}
        new["id"], op = str(number), old.get("op")
        if op == "undo":
            if len(self.standing) < 2:
                raise SheetError("no_undo", _("There is nothing to undo."))
            self.undone.append(self.standing.pop())
            return new | {"target": self.undone[-1]["id"]}
        if op == "redo":
            if not self.undone:
                raise SheetError("no_redo", _("There is nothing to redo."))
            self.standing.append(self.undone.pop())
            return new | {"target": self.standing[-1]["id"]}

        if op in ("start", "rules"):
            table = required(old, "table", as_object)
            new |= {"table": {**self.part.format_1_rules, **table}, "scope": "game"}
        if op in ("add", "extend", "correct"):
            new["entry"] = self.part.from_format_1(required(old, "entry", as_object))
        if op in ("add", "next_game"):
            new["players"] = self.players
        new["game"] = self.standing[-1]["game"] if self.standing else START
        if op == "next_game":
            new["game"] = new["id"]
        self.standing.append(new)
        self.undone.clear()
        if op == "add":
            row = "" if old.get("row") is None else required(old, "row", read_id)
            game = self.game_of[new["id"]] = self.game_of.get(row) or str(new["game"])
            return new | {"game": game}
        return new


def upgraded(bodies: Sequence[Json]) -> list[Json]:
    if not bodies:
        return []
    upgrade = at(0, _Upgrade, bodies[0])
    return [
        at(index, partial(upgrade.record, index + 1), body) for index, body in enumerate(bodies)
    ]
