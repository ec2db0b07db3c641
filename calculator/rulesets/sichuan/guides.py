"""Sichuan mahjong in the guides, with a whole hand worked step by step."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, ClassVar, Literal

from django.utils.translation import gettext as _

from calculator.guides.figures import render_table
from calculator.guides.part import Figure, GuidePart
from calculator.pay.reference import Cell, ReferenceTable, Row
from calculator.rulesets.sichuan import sheet
from calculator.scoring.entries import Claim
from calculator.scoring.game import play
from calculator.scoring.payment import Amount
from calculator.scoring.sichuan.entries import Battle, Kong, SichuanWon
from calculator.scoring.sichuan.game import FINE_UNITS, KONG_UNITS, Referee
from calculator.scoring.sichuan.payments import Win
from calculator.scoring.sichuan.rules import Rules
from calculator.sheet.wording import reason_of
from calculator.web.text import signed

PLAYERS = "ABCD"


def _event(keys: Mapping[str, Any]) -> Kong | SichuanWon:
    if "kong" in keys:
        return Kong(**keys)
    return SichuanWon((Claim(keys["winner"], Win(keys["fan"]), keys.get("discarder")),))


def _row(heading: str, changes: Sequence[Amount]) -> Row:
    return Row(Cell(heading), tuple(Cell(signed(each) if each else "") for each in changes))


def battle(
    events: Sequence[Mapping[str, Any]],
    ready: Sequence[Sequence[int]] = (),
    mode: Literal["battle", "river"] = "battle",
) -> Figure:
    entry = Battle(tuple(map(_event, events)), tuple((player, fan) for player, fan in ready))
    game, rows = play(Referee(Rules(mode=mode)), [entry]), []
    for reason, moves in groupby(game.rows[0].moves, lambda move: move.reason):
        changes: dict[int | None, Amount] = {}
        for move in moves:
            changes[move.payer] = changes.get(move.payer, 0) - move.amount
            changes[move.payee] = changes.get(move.payee, 0) + move.amount
        heading = str(reason_of(sheet.PART.words, reason))
        rows.append(_row(heading, [changes.get(n, 0) for n in range(len(PLAYERS))]))
    if len(rows) > 1:
        rows.append(_row(_("Total"), game.scores))
    table = ReferenceTable("", (_("Paid for"), *PLAYERS), tuple(rows))
    return Figure({"scores": tuple(game.scores)}, render_table(table))


class SichuanGuides(GuidePart):
    constants: ClassVar = {"fine": FINE_UNITS} | {
        f"{kind}_kong": units for kind, units in KONG_UNITS.items()
    }
    kinds: ClassVar = {"battle": battle}


PART = SichuanGuides()
