"""From Hand's parameters to the engine's answer."""

from dataclasses import replace
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from calculator.hand.fields import NO_TILES
from calculator.hand.forms import NamedForm, SituationForm
from calculator.hand.notation_errors import NOTATION
from calculator.hand.part import HandPart, hand_parts
from calculator.hand.pattern_errors import PATTERNS, named_details
from calculator.hand.situation_errors import SITUATION
from calculator.scoring.analysis import Analysis, Complete, Unfinished, analyse
from calculator.scoring.errors import RuleError
from calculator.scoring.hand import Group, Hand
from calculator.scoring.situation import Situation
from calculator.scoring.tiles import NAMES, Tile, plain
from calculator.web.forms import Query
from calculator.web.inputs import BASIS, Inputs
from calculator.web.text import Text


class Asked(NamedTuple):
    part: HandPart
    inputs: Inputs[SituationForm]
    hand: Hand
    situation: Situation
    rules: Any  # the rule set's own
    analysis: Analysis | None = None  # None when `inputs` has errors

    @property
    def is_named(self) -> bool:
        """Whether the win is given by its patterns, with no tiles."""
        return isinstance(self.inputs.form, NamedForm)

    @property
    def missing(self) -> int:
        """How many tiles the hand lacks."""
        return self.part.scorer.form(self.rules).size - self.hand.size

    @property
    def winning_tile_unknown(self) -> bool:
        said = self.inputs.values.get("winning_tile") == "unknown"
        return said and not self.missing and len(set(self.hand.concealed)) > 1

    @property
    def needs_winning_tile(self) -> bool:
        """The tiles are complete, but their score would be a guess."""
        complete = isinstance(self.analysis, Complete) and self.analysis.best.reading.won_in >= 0
        return complete and self.winning_tile_unknown


def wording(part: HandPart) -> dict[str, Text]:
    return {**NOTATION, **PATTERNS, **SITUATION, **part.pay.error_messages, **part.error_messages}


def won_on(hand: Hand, tile: Tile) -> Hand:
    """The same tiles, with this one as the winning tile."""
    rest = list(hand.concealed)
    rest.remove(tile)
    return Hand([*rest, tile], hand.declared)


def _without_red_fives(hand: Hand) -> Hand:
    declared = [Group(g.kind, tuple(map(plain, g.tiles)), g.claimed) for g in hand.declared]
    return Hand(map(plain, hand.concealed), declared)


def _question(part: HandPart, query: Query) -> Asked:
    """The forms' values, not yet analysed."""
    inputs = Inputs(query, part.hand_form, part.table_form)
    rules, hand, tile = inputs.table.rules(), inputs.values["hand"], inputs.values["winning_tile"]
    if isinstance(tile, Tile) and hand.size == part.scorer.form(rules).size:
        if tile in hand.concealed:
            hand = won_on(hand, tile)
        else:
            message = _("The hand has no {tile} outside its declared sets.")
            inputs.form.reject("winning_tile", "not_in_hand", message.format(tile=NAMES[tile]))
    with inputs.reporting(wording(part)):
        part.check(inputs.form, rules)
    if hand.red_fives and not part.keypad(rules).red_fives:
        hand = _without_red_fives(hand)
    return Asked(part, inputs, hand, inputs.form.situation(), rules)


def _analysed(asked: Asked) -> Asked:
    part, inputs, situation = asked.part, asked.inputs, asked.situation
    if asked.winning_tile_unknown:
        situation = situation.ordinary()
    if inputs.is_valid():
        with inputs.reporting(wording(part)):
            return asked._replace(analysis=analyse(part.scorer, asked.hand, situation, asked.rules))
    return asked


def _named(part: HandPart, query: Query) -> Asked:
    inputs = Inputs(query, part.named_form, part.table_form)
    asked = Asked(part, inputs, NO_TILES, inputs.form.situation(), inputs.table.rules())
    if query.get("hand", "").strip():
        inputs.form.reject("patterns", "with_hand", _("Give the tiles or the patterns, not both."))
    if inputs.is_valid():
        with inputs.reporting(wording(part)):
            part.check(inputs.form, asked.rules)
            try:
                score = part.naming.score(inputs.values["patterns"], asked.situation, asked.rules)
            except RuleError as error:
                error.details = named_details(error, part.names)
                raise
            return asked._replace(analysis=Complete(score))
    return asked


def _names_patterns(query: Query) -> bool:
    return bool(query.get("patterns", "").strip())


def read(rule_set_id: str, query: Query) -> Asked:
    """For a caller that needs an answer: a hand that cannot have one yet is an error."""
    part = hand_parts()[rule_set_id]
    asked = _named(part, query) if _names_patterns(query) else _analysed(_question(part, query))
    form, count = asked.inputs.form, asked.hand.size
    if isinstance(asked.analysis, Unfinished):
        full = count + asked.missing
        message = _("This hand has {count} tiles: give {full}, or {short} for its waits.")
        message = message.format(count=count, full=full, short=full - 1)
        form.reject("hand", "too_few_tiles" if count else "required", message)
    elif asked.needs_winning_tile:
        form.reject("winning_tile", "required", str(asked.part.words.which_tile_won))
    return asked if asked.inputs.is_valid() else asked._replace(analysis=None)


def _error(asked: Asked, **switches: bool) -> RuleError | None:
    """What the engine would object to with these switches, however few the tiles."""
    scorer, hand, rules = asked.part.scorer, asked.hand, asked.rules
    if hand.size % 3 == 2 and (asked.missing or asked.winning_tile_unknown):
        hand = hand.without(hand.winning_tile)  # its last tile is not a winning tile
    situation = replace(asked.situation, **switches)  # type: ignore[arg-type]
    try:
        if not (scorer.outright and scorer.outright(hand, situation, rules)):
            scorer.check(hand, situation, rules)
    except RuleError as error:
        return error
    return None


def _impossible_switches(asked: Asked) -> set[str]:
    """Of the switches that are on, those that cannot go with the hand or with earlier ones."""
    form = asked.inputs.form
    kept = {name: False for name in form.switches() if form.values[name]}
    for name in kept:
        error = _error(asked, **kept | {name: True})
        kept[name] = not (error and error.parameter in kept)
    return {name for name, is_kept in kept.items() if not is_kept}


def _unavailable_switches(asked: Asked) -> set[str]:
    """Of the switches that are off, those that the engine would reject."""
    form = asked.inputs.form
    if _error(asked):  # it would mask every other error, so judge by the way of winning alone
        usual = replace(form.start, self_drawn=asked.situation.self_drawn)
        asked = asked._replace(hand=NO_TILES, situation=usual)
    off = [name for name in form.switches() if not form.values[name]]
    return {name for name in off if _error(asked, **{name: True})}


def read_for_page(rule_set_id: str, query: Query) -> Asked:
    """An unfinished hand is no error here, and a switch that cannot apply is hidden.

    A link that sets such a switch gets an error with the cause. Our own form may send one that
    was possible a tap ago, such as riichi before a claim, so there it is left out instead.
    """
    part = hand_parts()[rule_set_id]
    if _names_patterns(query):
        return _named(part, query)
    asked = _question(part, query)
    unfinished = asked.missing > 1
    if (unfinished or BASIS in query) and (impossible := _impossible_switches(asked)):
        rest = {name: text for name, text in query.items() if name not in impossible}
        asked = _question(part, rest)
    asked.inputs.hidden |= _unavailable_switches(asked)
    if unfinished and asked.inputs.is_valid() and (error := _error(asked)):
        with asked.inputs.reporting(wording(part)):
            raise error
    return _analysed(asked)
