"""Choose the discard that leaves the most tiles to draw. The Hand page's advice is the answer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.drills.asks import ChoiceAsk, Option
from calculator.drills.part import Drill, Level, Question, Setting, Solution
from calculator.drills.waits import ONE_SUIT, one_suit
from calculator.drills.wins import EASY, HARD, hand_link, winds
from calculator.hand.part import hand_parts
from calculator.hand.pictures import render_hand, render_tile, render_tiles
from calculator.scoring.analysis import Discard, NotWon, analyse
from calculator.scoring.generate import Theme, complete_hand
from calculator.scoring.hand import Hand
from calculator.scoring.shapes import WinningForm
from calculator.scoring.situation import Situation
from calculator.scoring.tiles import COPIES, HONOUR, NAMES, Tile, suit, tiles_in
from calculator.web.text import Text

_MOST_TRIES = 60  # then any unfinished hand will do
_FEWEST_CHOICES = 5
_MOST_ROWS = 5
_READY = EASY._replace(under=_("ready at once"))

WinGenerator = Callable[[Random, Any], tuple[Hand, Situation]]


def _left(discard: Discard) -> int:
    """Copies of the tiles that help. In a ready hand, those are the waits that can win."""
    return discard.left if discard.shanten else discard.winning_left


def _useful(discard: Discard) -> list[Tile]:
    if discard.shanten:
        return [tile for tile, _copies in discard.useful]
    return [wait.tile for wait in discard.waits if wait.easiest_win]


def _why_not(discard: Discard, best: Discard) -> str:
    if discard.shanten > best.shanten:
        return gettext("That takes the hand a step further from ready.")
    if not _useful(discard):
        return gettext("That leaves the hand ready, but none of its waits is worth enough to win.")
    words = gettext("Tiles to draw: {count} after that, and {most} after the best discard.")
    return words.format(count=_left(discard), most=_left(best))


class Discards(Drill):
    id = "discards"
    name = pgettext_lazy("drill", "What to discard")
    task = _("Tap the discard that leaves the most useful tiles to draw.")
    levels: tuple[Level, ...] = (_READY, HARD._replace(under=_("one step from ready")), ONE_SUIT)
    names_rules = False

    def __init__(self, situation: Situation) -> None:
        self.situation = situation

    def kinds(self) -> Mapping[str, Text]:
        return {}

    def winning_hand(
        self, rng: Random, setting: Setting, form: WinningForm
    ) -> tuple[Hand, Situation]:
        """The hand that a question is made from, by changing a tile or two."""
        everyday = Theme(rng.choice(form.tile_sets), open_hands=0, kongs=0)
        theme = one_suit(rng, form) if setting.level == ONE_SUIT.id else everyday
        return complete_hand(rng, theme, form.sets), self.situation

    def _generate(self, rng: Random, setting: Setting) -> tuple[Hand, Situation, NotWon]:
        scorer = hand_parts()[setting.rule_set].scorer
        form, shanten, tries = scorer.form(setting.rules), int(setting.level == HARD.id), 0
        while True:
            tries += 1
            hand, situation = self.winning_hand(rng, setting, form)
            for _change in range(shanten + 1):
                hand = _with_a_tile_changed(rng, hand, form)
            advice = analyse(scorer, hand, situation, setting.rules)
            if isinstance(advice, NotWon) and (
                _is_a_real_choice(advice.discards, shanten) or tries > _MOST_TRIES
            ):
                return hand, situation, advice

    def question(self, rng: Random, setting: Setting) -> Question:
        hand, situation, advice = self._generate(rng, setting)
        best = advice.discards[0]
        rivals = [each for each in advice.discards if each.shanten == best.shanten]
        tiles = {NAMES[tile]: render_tile(tile) for tile in sorted(hand.concealed)}
        ask = ChoiceAsk(
            "discard",
            gettext("Best discard"),
            tuple(NAMES[each.tile] for each in rivals if _left(each) == _left(best)),
            [Option(*each) for each in tiles.items()],
            tiles,
            any_one=True,
            layout="keys in-hand",
            reasons={NAMES[each.tile]: _why_not(each, best) for each in advice.discards},
        )

        def solve() -> Solution:
            context = {
                "heading": gettext("Useful tiles") if best.shanten else gettext("Winning tiles"),
                "rows": [
                    (render_tile(each.tile), render_tiles(_useful(each)), _left(each))
                    for each in rivals[: max(_MOST_ROWS, len(ask.right))]
                ],
            }
            link = hand_link(setting, hand, situation)
            return Solution("drills/solutions.html#discards", context, *link)

        held, *declared, drawn = render_hand(hand, won=False)
        givens = winds(setting, situation) if self.names_rules else []
        return Question([ask], solve, givens, [held, drawn], declared)


class DiscardsWithMinimum(Discards):
    """Where a win needs a minimum, counting tiles misleads until the hand is ready."""

    task = _("Tap the discard that leaves the most tiles to win on. A wait must reach the minimum.")
    levels = (_READY, ONE_SUIT)
    names_rules = True

    def __init__(self, situation: Situation, lifelike_win: WinGenerator) -> None:
        super().__init__(situation)
        self.lifelike_win = lifelike_win

    def winning_hand(
        self, rng: Random, setting: Setting, form: WinningForm
    ) -> tuple[Hand, Situation]:
        if setting.level == ONE_SUIT.id:
            return super().winning_hand(rng, setting, form)
        hand, won = self.lifelike_win(rng, setting.rules)
        return hand, replace(self.situation, seat=won.seat, round=won.round)


def _with_a_tile_changed(rng: Random, hand: Hand, form: WinningForm) -> Hand:
    """The new tile lies close to one that is held, so that it is not the obvious discard."""
    kept = list(hand.concealed)
    kept.remove(rng.choice(kept))
    allowed = next(tiles for tiles in form.tile_sets if not hand.mask & ~tiles)
    spare = [tile for tile in tiles_in(allowed) if hand.held[tile] < COPIES]
    close = [
        tile
        for tile in spare
        if tile < HONOUR and any(suit(own) == suit(tile) and abs(own - tile) <= 2 for own in kept)
    ]
    concealed = [*kept, rng.choice(close or spare)]
    return Hand(rng.sample(concealed, len(concealed)), hand.declared)


def _is_a_real_choice(discards: Sequence[Discard], shanten: int) -> bool:
    """There are several discards, at least two get this close to a win, and one is better."""
    counts = {_left(each) for each in discards if each.shanten == shanten}
    return len(discards) >= _FEWEST_CHOICES and discards[0].shanten == shanten and len(counts) > 1
