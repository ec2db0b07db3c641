"""The engine's answer in the page's terms (templates/hand/answer.html)."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import quote

from django.utils.safestring import SafeString
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from calculator.hand.drawing import draw_rows, draw_tile, draw_tiles, spoken_list
from calculator.hand.explanation import drawn_sets, explain, names_in_a_line
from calculator.hand.scoring import Asked
from calculator.pay.cards import result_line
from calculator.scoring.analysis import Complete, Hint, NotWon, OneShort, Score, Unfinished
from calculator.scoring.hand import Hand
from calculator.scoring.notation import write_hand
from calculator.scoring.tiles import Tile, plain
from calculator.web.caching import piece, render
from calculator.web.text import amount

LONG_TOTAL = 6  # characters, past which the headline has room only for a sentence
ROOMY_OFFERS = 3  # the most waits or discards that the headline has room to describe
LABELLED_WAITS = 6  # the most with room for a word beside the copies left


class Answer(NamedTuple):
    partial: str
    result: str  # in one line
    context: dict[str, Any]


class Offer(NamedTuple):
    """A button that changes the inputs."""

    pick: str  # empty if it cannot be chosen
    tile: SafeString
    note: str
    style: str = ""


class Worth(NamedTuple):
    value: str
    total: str  # empty unless it is a win


def _pick(hand: Hand) -> str:
    return f"hand={quote(write_hand(hand))}"


def _typed_hand(asked: Asked) -> Hand:
    """With its red fives, which another rule set may want back."""
    hand: Hand = asked.inputs.values["hand"]
    return hand


def _drawing(asked: Asked, tile: Tile, left: int, style: str = "") -> Offer:
    pick = _pick(_typed_hand(asked).with_tile(tile)) if left else ""
    return Offer(pick, draw_tile(tile), str(left), style)


def _worth(asked: Asked, score: Score) -> Worth:
    if score.state == "win":
        return Worth(asked.part.value(score, asked.rules), amount(score.payment.total))
    return Worth(asked.part.shortfall(score, asked.rules).title, "")


def _said(asked: Asked, words: str) -> str:
    return _("{rules}: {answer}").format(rules=asked.part.rule_set.name, answer=words)


def _helpful(count: int, shanten: int) -> str:
    """How many tiles would take a hand on from this distance."""
    if shanten:
        return ngettext("{count} useful tile", "{count} useful tiles", count).format(count=count)
    return ngettext("{count} winning tile", "{count} winning tiles", count).format(count=count)


def _distance(asked: Asked, shanten: int) -> str:
    if shanten:
        return _("{shanten}-shanten").format(shanten=shanten)
    return str(asked.part.words.ready)


@lru_cache(maxsize=1024)
def _prospect(language: str, distance: str, left: int, shanten: int) -> SafeString:
    """Where a discard leaves the hand."""
    context = {"distance": distance, "helpful": _helpful(left, shanten)}
    return render("hand/answer.html#prospect", context)


def _hint(asked: Asked, hint: Hint) -> tuple[str, Any, Worth]:
    worth = _worth(asked, hint.score)
    if hint.tile is not None:
        hand = _typed_hand(asked)
        other = Hand((*hand.concealed[:-1], hint.tile), hand.declared)
        return _pick(other), draw_tile(hint.tile), worth
    if hint.kind == "self_draw":
        return "win=self", _("Self-draw"), worth
    return f"{hint.kind}=1", asked.part.remedies[hint.kind], worth


def _complete(asked: Asked, complete: Complete) -> Answer:
    part, score, situation = asked.part, complete.best, asked.situation
    explanation = explain(part, asked.hand, situation, asked.rules, score)
    others = [
        (drawn_sets(part, asked.hand, other), names_in_a_line(part, other), _worth(asked, other))
        for other in complete.others
    ]
    context: dict[str, Any] = {
        "explanation": explanation,
        "cards": explanation.cards,
        "others": others,
    }
    if explanation.cards and not explanation.shortfall:
        # Some rules pay a robbed kong as a self-draw.
        self_drawn = score.win.self_drawn and not situation.robbing_kong
        result = result_line(part.rule_set.name, explanation.value, self_drawn, explanation.cards)
        long = len(explanation.cards.total) > LONG_TOTAL
        return Answer("win", result, context | {"result": result, "long": long})
    context["hints"] = [_hint(asked, hint) for hint in complete.hints]
    return Answer("no_win", _said(asked, _worth(asked, score).value), context)


def _ready(asked: Asked, ready: OneShort) -> Answer:
    language, waits, offers = get_language(), [], []
    for tile, left, on_discard, self_drawn, _remedies in ready.waits:
        now = self_drawn if asked.situation.self_drawn else on_discard
        offer = _drawing(asked, tile, left, "" if now.state == "win" else "short")
        worths = _worth(asked, on_discard), _worth(asked, self_drawn)
        cells = [piece(language, "hand/answer.html#worth", worth=worth) for worth in worths]
        waits.append((offer.pick, offer.tile, offer.note, *cells))
        offers.append((offer, worths[asked.situation.self_drawn]))
    copies = sum([wait.left for wait in ready.waits])
    tiles = spoken_list([wait.tile for wait in ready.waits])
    context = {
        "title": _distance(asked, 0),
        "count": ngettext("{count} tile left", "{count} tiles left", copies).format(count=copies),
        "any_short": any(offer.style for offer, _worth_now in offers),
        "labelled": len(offers) <= LABELLED_WAITS,
        "offers": [offer for offer, _worth_now in offers],
        "roomy_offers": [
            (pick, tile, piece(language, "hand/answer.html#described", note=note, worth=worth))
            for (pick, tile, note, _style), worth in (offers if len(offers) <= ROOMY_OFFERS else ())
        ],
        "waits": waits,
        "note": asked.part.ready_note(ready),
    }
    return Answer(
        "ready", _said(asked, _("ready, waiting on {tiles}").format(tiles=tiles)), context
    )


def _not_ready(asked: Asked, short: OneShort) -> Answer:
    distance = _distance(asked, short.shanten)
    context = {
        "title": distance,
        "count": _helpful(sum([left for _tile, left in short.useful]), short.shanten),
        "tiles": draw_tiles([tile for tile, _left in short.useful]),
        "offers": [_drawing(asked, tile, left) for tile, left in short.useful],
    }
    return Answer("not_ready", _said(asked, distance), context)


def _not_won(asked: Asked, not_won: NotWon) -> Answer:
    hand, language = _typed_hand(asked), get_language()
    reached = {each.shanten for each in not_won.discards}
    distances = {shanten: _distance(asked, shanten) for shanten in reached}
    discards = []
    for tile, shanten, useful, left, _waits in not_won.discards:
        thrown, helping = draw_rows(language, [tile], [each.tile for each in useful])
        prospect = _prospect(language, distances[shanten], left, shanten)
        discards.append((_pick(hand.without(tile)), thrown, prospect, helping))
    nearest = [each for each in not_won.discards[:ROOMY_OFFERS] if each.shanten == not_won.shanten]
    best = [
        (pick, tile, _helpful(each.left, each.shanten))
        for each, (pick, tile, *_cells) in zip(nearest, discards, strict=False)
    ]
    after = _("after a discard: {distance}").format(distance=distances[not_won.shanten])
    context = {
        "title": asked.part.words.not_won,
        "count": after,
        "best": best,
        "discards": discards,
    }
    return Answer("not_won", _said(asked, f"{context['title']} · {after}"), context)


def _unfinished(asked: Asked, missing: int) -> Answer:
    if not asked.hand.size:
        title, result = _("Enter your tiles"), ""
    else:
        title = ngettext("{count} tile to go", "{count} tiles to go", missing).format(count=missing)
        result = _said(asked, title)
    full = asked.hand.size + missing
    note = _("{full} tiles for a score, {short} for the waits. A kong counts as three.")
    return Answer(
        "unfinished", result, {"title": title, "note": note.format(full=full, short=full - 1)}
    )


def _fitting(asked: Asked) -> Hand:
    """The hand less whatever these rules have no room for."""
    hand, keypad = _typed_hand(asked), asked.part.keypad(asked.rules)
    form = asked.part.scorer.form(asked.rules)

    def usable(tiles: Iterable[Tile]) -> bool:
        return all(plain(tile) in keypad.tiles for tile in tiles)

    declared = [
        group
        for group in hand.declared
        if usable(group.tiles) and (keypad.claimed_runs or group.kind != "run")
    ][: form.sets]
    concealed = [tile for tile in hand.concealed if usable([tile])]
    return Hand(concealed[: form.size - 3 * len(declared)], declared)


def _way_out(asked: Asked, name: str) -> tuple[str, str]:
    """One tap that ends a refusal: its pick and its label."""
    inputs = asked.inputs
    if name == "hand" and (fitting := _fitting(asked)) != _typed_hand(asked):
        return _pick(fitting), _("Drop what does not fit")
    if name == "hand":
        return "", ""
    form = inputs.table if name in inputs.table.parameters() else inputs.form
    return f"{name}={quote(form.defaults.texts[name])}", _("Reset")


def _refused(asked: Asked) -> Answer:
    refusals: Sequence[Any] = [
        ("" if name == "hand" else label, text, *_way_out(asked, name))
        for name, label, text in asked.inputs.labelled_errors()
    ]
    return Answer("refused", "", {"refusals": refusals})


def answer(asked: Asked) -> Answer:
    match asked.analysis:
        case Complete() as complete:
            return _complete(asked, complete)
        case OneShort() as short:
            return _not_ready(asked, short) if short.shanten else _ready(asked, short)
        case NotWon() as not_won:
            return _not_won(asked, not_won)
        case Unfinished(missing):
            return _unfinished(asked, missing)
    return _refused(asked)
