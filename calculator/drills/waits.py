"""Tap every winning tile. Any rule set that reads tiles can offer this drill."""

from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from operator import or_
from random import Random

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.drills.asks import ChoiceAsk, Option
from calculator.drills.part import Drill, Level, Question, Setting, Solution
from calculator.drills.wins import EASY, HARD, hand_link
from calculator.hand.part import hand_parts
from calculator.hand.pictures import render_hand, render_reading, render_tile
from calculator.scoring.distance import useful_mask
from calculator.scoring.generate import Theme, complete_hand, ready_hand
from calculator.scoring.hand import TRIPLETS, Hand
from calculator.scoring.shapes import Reading, WinningForm, readings
from calculator.scoring.situation import Situation
from calculator.scoring.tiles import (
    ANY_HELD,
    HONOURS,
    NAMES,
    SUITS,
    Tile,
    mask_where,
    tiles_in,
)
from calculator.web.text import Text

_SHAPES: dict[str, Text] = {
    "two_sided": pgettext_lazy("drill", "Two-sided wait"),
    "closed": pgettext_lazy("drill", "Closed wait"),
    "edge": pgettext_lazy("drill", "Edge wait"),
    "single": pgettext_lazy("drill", "Single wait"),
    "two_pairs": pgettext_lazy("drill", "Two-pair wait"),
}
_FEWEST_WAITS = {"easy": (1, 1, 2), "hard": (1, 2, 3, 3), "one_suit": (1, 2, 3, 3)}
_MOST_TRIES = 12  # then any ready hand of the right kind will do
ONE_SUIT = Level("one_suit", _("One suit"), _("the whole hand"))


class Waits(Drill):
    id = "waits"
    name = pgettext_lazy("drill", "Waits")
    task = _("Tap every tile that completes the hand.")
    levels = (
        EASY._replace(under=_("everyday hands")),
        HARD._replace(under=_("many-sided")),
        ONE_SUIT,
    )
    names_rules = False

    def __init__(self, situation: Situation, **own_words: Text) -> None:
        """`own_words` names the shapes that this rule set's players call something else."""
        self.situation = situation
        self.shapes = _SHAPES | own_words

    def kinds(self) -> Mapping[str, Text]:
        return self.shapes

    def question(self, rng: Random, setting: Setting) -> Question:
        form = hand_parts()[setting.rule_set].scorer.form(setting.rules)
        hand, waits = _ready(rng, setting, form)
        shapes = {NAMES[tile]: _shapes_of(found) for tile, found in waits.items()}
        every_shape = tuple([shape for each in shapes.values() for shape in each])
        concealed = mask_where(hand.counts, ANY_HELD)
        offered = concealed & HONOURS | sum([suit for suit in SUITS if suit & concealed])
        tiles = sorted({*tiles_in(offered & reduce(or_, form.tile_sets)), *waits})
        labels = {NAMES[tile]: render_tile(tile) for tile in tiles}
        pick = ChoiceAsk(
            "waits",
            gettext("Winning tiles"),
            tuple(shapes),
            [Option(*each) for each in labels.items()],
            labels,
            kinds=dict.fromkeys(labels, every_shape) | shapes,
            several=True,
            layout="keys" if offered not in SUITS else "keys few",
        )

        def solve() -> Solution:
            splits = [
                (self.shapes.get(found[0].wait, ""), render_reading(hand.with_tile(tile), found[0]))
                for tile, found in waits.items()
            ]
            link = hand_link(setting, hand, self.situation)
            return Solution("drills/solutions.html#waits", {"splits": splits}, *link)

        return Question([pick], solve, rows=render_hand(hand))


def _shapes_of(found: list[Reading]) -> tuple[str, ...]:
    return tuple([reading.wait for reading in found if reading.wait in _SHAPES])


def _ready(
    rng: Random, setting: Setting, form: WinningForm
) -> tuple[Hand, dict[Tile, list[Reading]]]:
    """A hand, and each of its waits with the ways to read the hand that it completes."""
    fewest, tries = rng.choice(_FEWEST_WAITS[setting.level]), 0
    while True:
        tries += 1
        hand = ready_hand(complete_hand(rng, _theme(rng, setting, form), form.sets))
        tiles = tiles_in(useful_mask(hand, form))
        if len(tiles) < fewest and tries < _MOST_TRIES and not setting.only:
            continue
        waits = {tile: readings(hand.with_tile(tile), form) for tile in tiles}
        if any(setting.asks(shape) for found in waits.values() for shape in _shapes_of(found)):
            return hand, waits


def one_suit(rng: Random, form: WinningForm) -> Theme:
    """Concealed, and in a suit that these rules play with in full."""
    suits = [suit for suit in SUITS if any(suit & tiles == suit for tiles in form.tile_sets)]
    return Theme(rng.choice(suits), open_hands=0, kongs=0)


def _theme(rng: Random, setting: Setting, form: WinningForm) -> Theme:
    allowed = rng.choice(form.tile_sets)
    if setting.level == "easy":
        return Theme(allowed, open_hands=0, kongs=0)
    theme = one_suit(rng, form)
    if setting.level == "one_suit":
        return theme
    # Seven or ten tiles of one suit, beside triplets that take no part in the wait.
    allowed = next(tiles for tiles in form.tile_sets if tiles & theme.tiles == theme.tiles)
    beside = rng.sample(tiles_in(allowed & ~theme.tiles), form.sets - rng.choice((2, 3)))
    return replace(theme, runs=0.65, groups=tuple([TRIPLETS[tile] for tile in beside]))
