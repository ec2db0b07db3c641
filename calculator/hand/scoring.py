"""From the Hand page's parameters to the engine's answer."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from calculator.hand.fields import NO_TILES
from calculator.hand.forms import HandForm
from calculator.hand.notation_errors import NOTATION
from calculator.hand.part import HandPart, hand_parts
from calculator.hand.situation_errors import SITUATION
from calculator.scoring.analysis import Analysis, Unfinished, analyse
from calculator.scoring.errors import RuleError
from calculator.scoring.hand import Group, Hand
from calculator.scoring.tiles import RED_FIVE, plain
from calculator.web.fields import Switch
from calculator.web.forms import Query
from calculator.web.inputs import BASIS, Inputs
from calculator.web.text import Text


class Asked(NamedTuple):
    part: HandPart
    inputs: Inputs[HandForm]
    hand: Hand
    situation: Any
    rules: Any
    analysis: Analysis | None  # None when `inputs` has errors


@cache
def wording(part: HandPart) -> dict[str, Text]:
    return {**NOTATION, **SITUATION, **part.pay.error_messages, **part.error_messages}


def _in_play(hand: Hand, part: HandPart, rules: Any) -> Hand:
    """At a table without red fives they are plain ones."""
    if not hand.red_fives or part.keypad(rules).tiles[-1] >= RED_FIVE:
        return hand
    declared = [Group(g.kind, tuple(map(plain, g.tiles)), g.claimed) for g in hand.declared]
    return Hand(map(plain, hand.concealed), declared)


def _analysed(
    part: HandPart, inputs: Inputs[HandForm], hand: Hand, situation: Any, rules: Any
) -> Asked:
    analysis = None
    if inputs.is_valid():
        with inputs.reporting(wording(part)):
            analysis = analyse(part.scorer, hand, situation, rules)
    return Asked(part, inputs, hand, situation, rules, analysis)


def _inputs(rule_set_id: str, query: Query) -> tuple[HandPart, Inputs[HandForm], Hand, Any]:
    part = hand_parts()[rule_set_id]
    inputs = Inputs(query, part.hand_form, part.table_form)
    rules = inputs.table.rules()
    return part, inputs, _in_play(inputs.values["hand"], part, rules), rules


def read(rule_set_id: str, query: Query) -> Asked:
    """Whatever cannot be is an error, and so is a hand that lacks two tiles or more."""
    part, inputs, hand, rules = _inputs(rule_set_id, query)
    asked = _analysed(part, inputs, hand, inputs.form.situation(), rules)
    if isinstance(asked.analysis, Unfinished):
        count = asked.hand.size
        message = _("This hand has {count} tiles: give {full}, or {short} for its waits.")
        full = count + asked.analysis.missing
        message = message.format(count=count, full=full, short=full - 1)
        asked.inputs.form.reject("hand", "too_few_tiles" if count else "required", message)
        return asked._replace(analysis=None)
    return asked


@cache
def _switches(part: HandPart) -> tuple[str, ...]:
    parameters = part.hand_form.parameters()
    return tuple([name for name, field in parameters.items() if isinstance(field, Switch)])


def _refusal(part: HandPart, hand: Hand, situation: Any, rules: Any) -> RuleError | None:
    scorer = part.scorer
    try:
        if not (scorer.outright and scorer.outright(hand, situation, rules)):
            scorer.check(hand, situation, rules)
    except RuleError as error:
        return error
    return None


@lru_cache(maxsize=256)
def _one_switch_more(part: HandPart, situation: Any) -> list[tuple[str, Any]]:
    """Kept, since the situation stays the same while the tiles are tapped in."""
    off = [name for name in _switches(part) if not getattr(situation, name)]
    return [(name, replace(situation, **{name: True})) for name in off]


def _impossible(part: HandPart, hand: Hand, situation: Any, rules: Any) -> Iterator[str]:
    """The switches that the engine would refuse if they were turned on."""
    for name, switched in _one_switch_more(part, situation):
        if _refusal(part, hand, switched, rules):
            yield name


def read_for_page(rule_set_id: str, query: Query) -> Asked:
    """An unfinished hand is no error here, and a switch that cannot apply is hidden.

    A link that sets such a switch is refused with the cause. Our own form may send one that was
    possible a tap ago, such as riichi before a claim, so there it is left out instead.
    """
    part, inputs, hand, rules = _inputs(rule_set_id, query)
    form = inputs.form
    unfinished = hand.size < part.scorer.form(rules).size - 1
    # The last tile of an unfinished hand is not its winning tile.
    judged = hand.without(hand.winning_tile) if unfinished and hand.size % 3 == 2 else hand
    situation = form.situation()
    error = _refusal(part, judged, situation, rules)
    while error and error.parameter in _switches(part) and (unfinished or BASIS in query):
        form.forget(error.parameter)
        inputs.values.update(form.values)
        situation = form.situation()
        error = _refusal(part, judged, situation, rules)
    if error and unfinished and inputs.is_valid():
        with inputs.reporting(wording(part)):
            raise error
    if error:
        usual = replace(form.start, self_drawn=situation.self_drawn)
        impossible = _impossible(part, NO_TILES, usual, rules)
    else:
        impossible = _impossible(part, judged, situation, rules)
    inputs.hidden.update([name for name in impossible if not form.values[name]])
    return _analysed(part, inputs, hand, situation, rules)
