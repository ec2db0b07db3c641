"""Worked examples: each is put to the engine, and rendered (templates/guides/figures.html)."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from calculator.guides.library import Example, Guide, GuideError
from calculator.guides.part import Facts, Figure, default_rules, guide_part
from calculator.hand import scoring
from calculator.hand.explanation import explain, names_in_a_line, render_sets
from calculator.hand.fields import Tray
from calculator.hand.pictures import render_hand, render_tile, render_tiles
from calculator.hand.scoring import Asked
from calculator.pay import views as pay_page
from calculator.pay.explainer import overview
from calculator.pay.part import pay_parts
from calculator.pay.reference import Cell, ReferenceTable, Row
from calculator.scoring.analysis import Complete, OneShort, Score
from calculator.scoring.notation import parse_hand
from calculator.scoring.payment import Payment
from calculator.scoring.tiles import NAMES, Tile
from calculator.web.forms import QueryForm
from calculator.web.inputs import Inputs
from calculator.web.pages import with_query
from calculator.web.text import amount


class Circumstance(NamedTuple):
    words: str
    tiles: str = ""


class Summary(NamedTuple):
    """A score in one line."""

    names: str
    value: str
    total: str


def _render(partial: str, **context: object) -> str:
    """Stripped, since Markdown tells a block from a span by its first character."""
    return SafeString(render_to_string(f"guides/figures.html#{partial}", context).strip())


def render_table(table: ReferenceTable, url: str = "", style: str = "figures-only") -> str:
    """`url` is the calculator that works it out."""
    return _render("table", table=table, url=url, style=style)


def render_inline(tiles: Iterable[Tile], stop: str) -> str:
    """Tiles in a sentence. A line never breaks between them and the `stop` that follows."""
    return _render("inline", tiles=render_tiles(tiles), stop=stop)


def first_hand(guide: Guide) -> Sequence[str]:
    """A picture for the guide, if it has any hand."""
    hands = [each.given["hand"] for each in guide.examples().values() if each.kind == "hand"]
    return render_hand(parse_hand(hands[0])) if hands else ()


def _query(given: Mapping[str, object]) -> dict[str, str]:
    return {name: str(value) for name, value in given.items()}


def _check(inputs: Inputs[QueryForm], query: Mapping[str, str]) -> None:
    """A page ignores a parameter that it does not know; in a guide that is a slip."""
    if unknown := query.keys() - inputs.values.keys():
        raise GuideError(f"unknown parameter {min(unknown)}")
    if not inputs.is_valid():
        raise GuideError(str(inputs.errors()))


def circumstances(
    inputs: Inputs[QueryForm], plants: str = "", leave_out: Container[str] = ()
) -> Iterator[Circumstance]:
    """Whatever differs from the defaults, besides the hand's value or tiles."""
    for form in (inputs.form, inputs.table):
        for name, value in form.changed().items():
            field = form.parameters()[name]
            if isinstance(field, Tray):
                yield Circumstance(str(field.label), render_tiles(value, plants) if value else "0")
            elif name in leave_out or field.is_value:
                continue
            elif name == "seat":
                yield Circumstance(_("{wind} seat").format(wind=field.show(value)))
            else:
                yield Circumstance(field.summary(value))


def _payment_facts(rule_set_id: str, win: Any, payment: Payment) -> Facts:
    pay = pay_parts()[rule_set_id]
    first, second = payment.payments[:2]
    own = guide_part(rule_set_id).payment_facts(win, payment)
    return {
        **pay.json(win, payment),
        "value": pay.value(win),
        "first": first,
        "second": second,
        **own,
    }


def _pay(example: Example) -> Figure:
    part, query = pay_parts()[example.rules], _query(example.given)
    inputs, rules, paid = pay_page.read(part, query)
    _check(inputs, query)
    assert paid
    html = _render(
        "pay",
        url=with_query(reverse("pay"), {"rules": example.rules, **inputs.query()}),
        value=part.value(paid.win),
        cards=part.cards(paid.win, rules, paid.payment),
        circumstances=list(circumstances(inputs, leave_out=("dealer", "jokerless"))),
    )
    return Figure(_payment_facts(example.rules, *paid), html)


def _summary(asked: Asked, score: Score) -> Summary:
    part = asked.part
    return Summary(
        names_in_a_line(part, score), part.value(score, asked.rules), amount(score.payment.total)
    )


def _complete(asked: Asked, complete: Complete, readings: int) -> tuple[Facts, dict[str, object]]:
    part, score = asked.part, complete.best
    facts = {name: getattr(score.win, name) for name in part.value_fields}
    facts |= _payment_facts(part.rule_set.id, score.win, score.payment)
    facts |= {"state": score.state, "chips": score.chips}
    facts["patterns"] = {item.id: item.value for item in score.items}
    if second := part.second_sum(score):
        facts[f"{second.id}_sum"] = sum(line.value for line in second.lines)
    if complete.others:
        facts["runner_up"] = complete.others[0].payment.total
    listed = reverse("patterns", args=[part.rule_set.id])
    return facts, {
        "explanation": explain(part, asked.hand, asked.situation, asked.rules, score),
        "items": [
            (f"{listed}#{item.id}", part.names[item.id].name, item.value) for item in score.items
        ],
        "others": [
            (render_sets(part, asked.hand, other), _summary(asked, other))
            for other in complete.others[: readings - 1]
        ],
    }


def _ready(asked: Asked, ready: OneShort) -> tuple[Facts, dict[str, object]]:
    facts = {"state": ready.state, "waits": [NAMES[wait.tile] for wait in ready.waits]}
    waits = [(render_tile(wait.tile), _summary(asked, wait.on_discard)) for wait in ready.waits]
    context: dict[str, object] = {"rows": render_hand(asked.hand), "waits": waits}
    return {**facts, **asked.part.ready_json(ready)}, context


def _hand(example: Example, name_rules: bool) -> Figure:
    query = _query(example.given)
    readings = int(query.pop("readings", 1))
    asked = scoring.read(example.rules, query)
    _check(asked.inputs, query)
    if isinstance(asked.analysis, Complete):
        partial, (facts, context) = "hand", _complete(asked, asked.analysis, readings)
    elif isinstance(asked.analysis, OneShort) and asked.analysis.waits:
        partial, (facts, context) = "ready", _ready(asked, asked.analysis)
    else:
        raise GuideError("the hand is neither complete nor ready")
    html = _render(
        partial,
        url=with_query(reverse("hand"), {"rules": example.rules, **asked.inputs.query()}),
        heading=asked.part.rule_set.name if name_rules else "",
        circumstances=list(
            circumstances(asked.inputs, asked.part.plants, facts.get("patterns", ()))
        ),
        **context,
    )
    return Figure(facts, html)


def _who_pays() -> ReferenceTable:
    rows = tuple(
        Row(
            Cell(str(row.rule_set.short_name), row.value),
            (
                Cell(row.about.on_discard, row.on_discard),
                Cell(row.about.on_self_draw, row.on_self_draw),
            ),
        )
        for row in overview()
    )
    return ReferenceTable("", (_("Rule set"), _("On a discard"), _("Self-draw")), rows)


def _table(example: Example) -> Figure:
    name = example.given["table"]
    if name == "who_pays":
        return Figure({}, render_table(_who_pays(), style="in-words"))
    if name == "payments":
        tables = pay_parts()[example.rules].tables(default_rules(example.rules))
        return Figure({}, render_table(tables[0]))
    own = guide_part(example.rules).tables
    if name not in own:
        raise GuideError(f"unknown table {name}")
    return Figure({}, render_table(own[name]()))


def work_out(example: Example, guide_rules: str) -> Figure:
    if example.kind == "hand":
        return _hand(example, name_rules=example.rules != guide_rules)
    shared: dict[str, Callable[[Example], Figure]] = {"pay": _pay, "table": _table}
    if example.kind in shared:
        return shared[example.kind](example)
    own = guide_part(example.rules).kinds
    if example.kind not in own:
        raise GuideError(f"unknown kind of example {example.kind}")
    return own[example.kind](**example.given)
