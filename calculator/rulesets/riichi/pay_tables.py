"""Riichi's point tables."""

from dataclasses import replace
from itertools import pairwise

from django.utils.translation import gettext as _

from calculator.pay.reference import Cell, ReferenceTable, Row
from calculator.rulesets.riichi.words import called, limit_name
from calculator.scoring.riichi.payments import FU_STEPS, LIMITS, YAKUMAN, Win, base_points, pay
from calculator.scoring.riichi.rules import Rules
from calculator.web.text import amount

HAN_COLUMNS = (1, 2, 3, 4)
FU_ROWS = tuple(fu for fu in FU_STEPS if fu <= 110)


def pick(win: Win, rules: Rules) -> str:
    dealer = f"dealer={win.dealer:d}"
    if not win.yakuman and win.han in HAN_COLUMNS:
        return f"han={win.han}&fu={win.fu}&count_fu=0&yakuman=0&{dealer}"
    base = base_points(win.han, win.fu, win.yakuman, rules)
    if base >= YAKUMAN:
        return f"yakuman={base // YAKUMAN}&{dealer}"
    han = next(han for _name, han, limit in LIMITS if limit == base)
    return f"han={han}&fu=30&count_fu=0&yakuman=0&{dealer}"


def _cell(win: Win, rules: Rules) -> Cell:
    """What cannot occur is left blank."""
    on_discard, self_drawn = pay(win, rules), pay(replace(win, self_drawn=True), rules)
    if on_discard.notices and self_drawn.notices:
        return Cell("")
    return Cell(
        "" if on_discard.notices else amount(on_discard.total),
        "" if self_drawn.notices else called(self_drawn, win.dealer).replace(" / ", "/"),
        pick(win, rules),
    )


def _grid(caption: str, dealer: bool, rules: Rules) -> ReferenceTable:
    rows = tuple(
        Row(Cell(str(fu)), tuple(_cell(Win(han, fu, dealer=dealer), rules) for han in HAN_COLUMNS))
        for fu in FU_ROWS
    )
    columns = (_("Fu"), *(_("{han} han").format(han=han) for han in HAN_COLUMNS))
    note = _("Above: what the discarder pays. Below: a self-draw, as it is called.")
    return ReferenceTable(caption, columns, rows, note)


def _limits(rules: Rules) -> ReferenceTable:
    def row(win: Win, base: int, han: str) -> Row:
        cells = tuple(_cell(replace(win, dealer=dealer), rules) for dealer in (False, True))
        return Row(Cell(limit_name(base), han and _("{han} han").format(han=han)), cells)

    rows = []
    for (_name, least, base), (_next, beyond, next_base) in pairwise(LIMITS):
        if next_base == YAKUMAN and not rules.counted_yakuman:
            span = f"{least}+"
        else:
            span = f"{least}–{beyond - 1}" if beyond - least > 1 else str(least)
        rows.append(row(Win(least), base, span))
    rows.append(row(Win(yakuman=1), YAKUMAN, f"{LIMITS[-1][1]}+" if rules.counted_yakuman else ""))
    rows.append(row(Win(yakuman=2), 2 * YAKUMAN, ""))
    return ReferenceTable(_("Limit hands"), (_("Limit"), _("Non-dealer"), _("Dealer")), tuple(rows))


def tables(rules: Rules) -> tuple[ReferenceTable, ...]:
    return (
        _grid(_("A non-dealer wins"), False, rules),
        _grid(_("The dealer wins"), True, rules),
        _limits(rules),
    )
