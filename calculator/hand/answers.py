"""The engine's answer in the page's terms. Each view has a template in templates/hand/answers/."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlencode

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator.hand import advice
from calculator.hand.explanation import explain, names_in_a_line, render_sets
from calculator.hand.offers import (
    Answer,
    Worth,
    pick_hand,
    typed_hand,
    under_rules,
    way_of_winning,
    worth,
)
from calculator.hand.pictures import render_tile
from calculator.hand.scoring import Asked, won_on
from calculator.scoring.analysis import Complete, Hint, NotWon, OneShort, Unfinished
from calculator.scoring.hand import Hand
from calculator.scoring.tiles import Tile, in_order, plain
from calculator.web.text import Text


class Offer(NamedTuple):
    """A button that changes the inputs."""

    pick: str
    label: Text
    note: str = ""


class OtherReading(NamedTuple):
    rows: Sequence[SafeString]
    names: str
    worth: Worth


class Problem(NamedTuple):
    label: Text
    message: str
    fix: Offer | None


def _hint(asked: Asked, hint: Hint) -> Offer:
    value = worth(asked, hint.score).value
    if hint.tile is not None:
        before = typed_hand(asked).without(asked.hand.winning_tile)
        return Offer(pick_hand(before.with_tile(hint.tile)), render_tile(hint.tile), value)
    pick = "win=self" if hint.kind == "self_draw" else f"{hint.kind}=1"
    return Offer(pick, way_of_winning(asked, hint.kind), value)


def _complete(asked: Asked, complete: Complete) -> Answer:
    part, hand, score = asked.part, asked.hand, complete.best
    explanation = explain(part, hand, asked.situation, asked.rules, score)
    others = [
        OtherReading(
            render_sets(part, hand, other), names_in_a_line(part, other), worth(asked, other)
        )
        for other in complete.others
    ]
    context = {"explanation": explanation, "cards": explanation.cards, "others": others}
    if explanation.cards and not explanation.shortfall:
        # Some rules pay a robbed kong as a self-draw.
        win = replace(score.win, self_drawn=False) if asked.situation.robbing_kong else score.win
        result = part.pay.result_line(explanation.value, win, explanation.cards)
        names = " · ".join(str(part.names[item.id].name) for item in score.items)
        return Answer("win", result, {**context, "result": result, "names": names})
    if asked.is_named and not asked.inputs.values["patterns"]:
        return Answer("unnamed", "", {})
    hints = [_hint(asked, hint) for hint in complete.hints]
    result = under_rules(asked, worth(asked, score).value)
    return Answer("no_win", result, {**context, "hints": hints})


def _which_tile(asked: Asked) -> Answer:
    hand = typed_hand(asked)
    has_reds = asked.part.keypad(asked.rules).red_fives
    by_face = {tile if has_reds else plain(tile): tile for tile in in_order(hand.concealed)}
    offers = [Offer(pick_hand(won_on(hand, t)), render_tile(face)) for face, t in by_face.items()]
    result = under_rules(asked, asked.part.words.which_tile_won)
    return Answer("which_tile", result, {"offers": offers})


def _unfinished(asked: Asked, missing: int) -> Answer:
    if not asked.hand.size:
        return Answer("empty", "", {})
    title = ngettext("{count} tile to go", "{count} tiles to go", missing).format(count=missing)
    full = asked.hand.size + missing
    note = _("{full} tiles for a score, {short} for the waits. A kong counts as three.")
    context = {"title": title, "note": note.format(full=full, short=full - 1)}
    return Answer("unfinished", under_rules(asked, title), context)


def _fitting(asked: Asked) -> Hand:
    """The hand less whatever these rules have no room for."""
    hand, keypad = typed_hand(asked), asked.part.keypad(asked.rules)
    form = asked.part.scorer.form(asked.rules)

    def usable(tiles: Iterable[Tile]) -> bool:
        return all(plain(tile) in keypad.kinds for tile in tiles)

    declared = [
        group
        for group in hand.declared
        if usable(group.tiles) and (keypad.claimed_runs or group.kind != "run")
    ][: form.sets]
    concealed = [tile for tile in hand.concealed if usable([tile])]
    return Hand(concealed[: form.size - 3 * len(declared)], declared)


def _fix(asked: Asked, name: str) -> Offer | None:
    """One tap that ends the error in this parameter."""
    inputs = asked.inputs
    if name != "hand":
        form = inputs.table if name in inputs.table.parameters() else inputs.form
        return Offer(urlencode({name: form.defaults.texts[name]}), _("Reset"))
    fitting = _fitting(asked)
    if fitting == typed_hand(asked):
        return None
    is_full = fitting.size == asked.hand.size + asked.missing
    return Offer(pick_hand(fitting, "unknown" if is_full else "last"), _("Drop what does not fit"))


def _errors(asked: Asked) -> Answer:
    problems = [
        Problem("" if name in ("hand", "patterns") else label, message, _fix(asked, name))
        for name, label, message in asked.inputs.labelled_errors()
    ]
    return Answer("errors", "", {"problems": problems})


def answer(asked: Asked) -> Answer:
    match asked.analysis:
        case Complete() as complete:
            return _which_tile(asked) if asked.needs_winning_tile else _complete(asked, complete)
        case OneShort() as short:
            return advice.not_ready(asked, short) if short.shanten else advice.ready(asked, short)
        case NotWon() as analysis:
            return advice.not_won(asked, analysis)
        case Unfinished(missing):
            return _unfinished(asked, missing)
    return _errors(asked)
