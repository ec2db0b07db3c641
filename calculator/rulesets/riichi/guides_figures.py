"""The tables and worked examples that only riichi's guides have."""

from collections.abc import Sequence
from dataclasses import replace

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from calculator.endgame.forms import PLACES, SEATS
from calculator.guides.figures import render_table
from calculator.guides.part import Figure
from calculator.pay.reference import Cell, ReferenceTable, Row
from calculator.rulesets.riichi import pay, pay_tables
from calculator.rulesets.riichi.hand import RiichiHandTable
from calculator.rulesets.riichi.result_table import ResultTable
from calculator.rulesets.riichi.table import PRESET_NAMES
from calculator.rulesets.riichi.words import called
from calculator.scoring.riichi import overtake as search
from calculator.scoring.riichi import payments
from calculator.scoring.riichi.extras import Extras
from calculator.scoring.riichi.fu import SET_FU
from calculator.scoring.riichi.payments import Win
from calculator.scoring.riichi.rules import Rules, preset
from calculator.scoring.riichi.settlement import settle
from calculator.web.pages import with_query
from calculator.web.text import amount, signed

RULES = Rules()


def _row(heading: object, *texts: str) -> Row:
    return Row(Cell(str(heading)), tuple(map(Cell, texts)))


def set_fu() -> ReferenceTable:
    kinds = {
        "open_triplet": _("Open triplet"),
        "closed_triplet": _("Concealed triplet"),
        "open_kong": _("Open kong"),
        "closed_kong": _("Concealed kong"),
    }
    rows = tuple(
        _row(name, *(str(SET_FU[f"{kind}_{tiles}"]) for tiles in ("simple", "terminal")))
        for kind, name in kinds.items()
    )
    return ReferenceTable("", (_("Fu"), "2–8", _("1, 9, honour")), rows)


def limits() -> ReferenceTable:
    non_dealer, _dealer, table = pay_tables.tables(RULES)
    return table._replace(note=non_dealer.note)


def rows_to_learn() -> ReferenceTable:
    non_dealer, dealer, _limits = pay_tables.tables(RULES)
    rows = tuple(
        row._replace(heading=Cell(row.heading.text, seat))
        for grid, seat in ((non_dealer, _("Non-dealer")), (dealer, _("Dealer")))
        for fu in ("30", "40", "25")
        for row in grid.rows
        if row.heading.text == fu
    )
    return ReferenceTable("", non_dealer.columns, rows, non_dealer.note)


def presets() -> ReferenceTable:
    labels = {name: field.label for name, field in RiichiHandTable.parameters().items()}
    labels["multiple_ron"] = _("Most winners on one discard")

    def shown(value: int) -> str:
        return str(value) if not isinstance(value, bool) else "✓" if value else "–"

    switches = ("kiriage", "counted_yakuman", "double_yakuman", "double_wind_fu", "multiple_ron")
    rows = tuple(
        _row(labels[switch], *(shown(getattr(preset(name), switch)) for name in PRESET_NAMES))
        for switch in (*switches, "red_fives")
    )
    return ReferenceTable("", (_("Preset"), *map(str, PRESET_NAMES.values())), rows)


def swings() -> ReferenceTable:
    def row(win: Win) -> Row:
        value = payments.pay(win, RULES).total
        drawn = payments.pay(replace(win, self_drawn=True), RULES)
        from_dealer, from_other = drawn.payments[:2]
        moved = (value, 2 * value, drawn.total + from_other, drawn.total + from_dealer)
        return _row(pay.PART.value(win), *map(amount, moved))

    columns = (
        _("Hand's value"),
        _("Off a third player"),
        _("Off your rival"),
        _("Self-draw"),
        _("Self-draw, rival deals"),
    )
    rows = tuple(row(Win(han)) for han in (1, 2, 3, 4, 5, 6, 8))
    return ReferenceTable(
        "", columns, rows, _("How far the gap moves when you are not the dealer.")
    )


def settlement(
    scores: Sequence[int], chips: Sequence[int] = (), winless: Sequence[int] = (), **table: object
) -> Figure:
    """`table` holds the Settle page's table rules. Only the columns that count are shown."""
    query = {name: str(value) for name, value in table.items()}
    rules = ResultTable(query).rules()
    settled = settle(scores, rules, extras=Extras(chips, winless))
    headings = {
        "points": _("Less {points}").format(points=amount(rules.return_points)),
        "uma": _("Uma"),
        "oka": _("Oka"),
        "chips": _("Chips"),
        "yakitori": _("Yakitori"),
        "bust": pgettext("guide column", "Bust"),
        "result": _("Total"),
    }
    shown = [part for part in headings if any(getattr(line, part) for line in settled.lines)]
    rows = tuple(
        Row(
            Cell(str(PLACES[line.place - 1]), amount(line.score)),
            tuple(Cell(signed(getattr(line, part))) for part in shown),
        )
        for line in settled.lines
    )
    columns = (pgettext("riichi", "Scores"), *(headings[part] for part in shown))
    query |= {f"chips{player}": str(count) for player, count in enumerate(chips)}
    query |= {f"yakitori{player}": "1" for player in winless}
    url = with_query(reverse("settle"), {"scores": ",".join(map(str, scores)), **query})
    facts = {"results": settled.results, "oka": sum(line.oka for line in settled.lines), **table}
    return Figure(facts, render_table(ReferenceTable("", columns, rows), url))


def overtake(scores: Sequence[int], player: int, dealer: int) -> Figure:
    """What `player` needs for first place."""
    leader = scores.index(max(scores))
    rows, facts = [], {"gap": scores[leader] - scores[player]}
    for route in search.routes(search.last_hand(scores, dealer, RULES), RULES, player):
        if not route.cheapest:
            continue
        price, discarder = route.cheapest.price, route.discarder
        if discarder is None:
            name, way = "drawn", Cell(_("Self-draw"))
            paid = called(price.payment, player == dealer)
        else:
            name = "direct" if discarder == leader else "other"
            way = Cell(_("Off {seat}").format(seat=SEATS[discarder]), amount(scores[discarder]))
            paid = amount(price.payment.total)
        facts[name] = int(price.payment.total)
        rows.append(Row(way, (Cell(paid), Cell(pay.PART.value(price.wins[0])))))
    caption = _("You are {seat}, with {score}").format(
        seat=SEATS[player], score=amount(scores[player])
    )
    table = ReferenceTable(caption, (_("Won by"), _("At least"), _("For example")), tuple(rows))
    query = {"scores": ",".join(map(str, scores)), "player": str(player), "dealer": str(dealer)}
    return Figure(facts, render_table(table, with_query(reverse("overtake"), query)))
