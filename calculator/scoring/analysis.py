"""The one question that the engine answers, for every rule set: what is this hand?"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, Never, TypeVar

from calculator.scoring import distance
from calculator.scoring.distance import Useful
from calculator.scoring.errors import RuleError
from calculator.scoring.hand import Hand
from calculator.scoring.notation import too_many_tiles
from calculator.scoring.patterns import Dropped, Item, PatternTable
from calculator.scoring.payment import Amount, Payment
from calculator.scoring.shapes import Reading, WinningForm, readings
from calculator.scoring.situation import Situation
from calculator.scoring.tiles import Tile

S = TypeVar("S", bound=Situation)
R = TypeVar("R")
if TYPE_CHECKING:
    # The defaults let code that serves every rule set write a bare `Score`.
    import typing_extensions

    W = typing_extensions.TypeVar("W", default=Any)
    D = typing_extensions.TypeVar("D", default=Any)
else:
    W, D = TypeVar("W"), TypeVar("D")

State = Literal["win", "no_yaku", "below_minimum"]


class Score(NamedTuple, Generic[W, D]):
    """One reading, scored."""

    state: State
    reading: Reading
    items: tuple[Item, ...]
    dropped: tuple[Dropped, ...]
    win: W  # the rule set's `Win`: the value, as its payments take it
    payment: Payment
    rank: tuple[Amount, ...]  # the highest is the best reading
    detail: D  # what only this rule set has, such as riichi's `Fu`
    chips: int = 0  # from each payer, at a riichi table that plays for them


class Hint(NamedTuple):
    """Something that would have made a complete hand a win, and what it would then score."""

    kind: str  # "self_draw", "other_wait", or the rule set's own, such as "riichi"
    score: Score
    tile: Tile | None = None  # the other wait


class ScoredWait(NamedTuple):
    tile: Tile
    left: int
    on_discard: Score
    self_drawn: Score
    remedies: tuple[Hint, ...] = ()  # what else would let it win on a discard, such as riichi

    @property
    def easiest_win(self) -> Hint | None:
        """The first way that may be declared: on a discard, with a remedy, or self-drawn."""
        ways = Hint("discard", self.on_discard), *self.remedies, Hint("self_draw", self.self_drawn)
        return next((way for way in ways if way.score.state == "win"), None)


class Discard(NamedTuple):
    """A tile to throw, and where that leaves the hand."""

    tile: Tile
    shanten: int
    useful: tuple[Useful, ...]
    left: int  # copies of all the useful tiles together
    waits: tuple[ScoredWait, ...] = ()  # when it leaves the hand ready

    @property
    def winning_left(self) -> int:
        """Copies of the waits that may be declared."""
        return sum(wait.left for wait in self.waits if wait.easiest_win)


class Unfinished(NamedTuple):
    missing: int  # to a full hand; one fewer is enough for waits


@dataclass(slots=True, unsafe_hash=True)  # immutable, but frozen ones are slow to build
class Complete:
    best: Score
    others: tuple[Score, ...] = ()  # best first
    find_hints: Callable[[], tuple[Hint, ...]] = field(default=tuple, compare=False, repr=False)

    @property
    def hints(self) -> tuple[Hint, ...]:
        """Found when read, because each one scores another hand."""
        return self.find_hints()

    @property
    def state(self) -> State:
        return self.best.state


class OneShort(NamedTuple):
    shanten: int
    useful: tuple[Useful, ...]  # the waits, when ready
    waits: tuple[ScoredWait, ...] = ()

    @property
    def state(self) -> Literal["ready", "not_ready"]:
        return "not_ready" if self.shanten else "ready"


class NotWon(NamedTuple):
    shanten: int  # the lowest after any discard
    discards: tuple[Discard, ...]  # best first

    @property
    def state(self) -> Literal["not_ready"]:
        return "not_ready"


Analysis = Unfinished | Complete | OneShort | NotWon


@dataclass(frozen=True, slots=True)
class Scorer(Generic[S, R]):
    """What a rule set gives `analyse`."""

    patterns: PatternTable[Never]  # to list them: only `score` has the facts to test them on
    form: Callable[[R], WinningForm]
    # Raises RuleError for what cannot be. The hand is full or one tile short.
    check: Callable[[Hand, S, R], None]
    # Scores the readings of a complete hand, in any order.
    score: Callable[[Hand, list[Reading], S, R], list[Score]]
    # Situations besides a self-draw that might turn a complete hand into a win, by hint kind.
    remedies: Callable[[Hand, S], Iterable[tuple[str, S]]] | None = None
    # A win that ignores the tiles, such as one on flowers alone.
    outright: Callable[[Hand, S, R], Score | None] | None = None
    # Tiles known to lie outside the hand, which lower the copies left of a wait.
    in_view: Callable[[S, R], tuple[Tile, ...]] = lambda situation, rules: ()


_RANK = attrgetter("rank")


def analyse(scorer: Scorer[S, R], hand: Hand, situation: S, rules: R) -> Analysis:
    if scorer.outright and (score := scorer.outright(hand, situation, rules)):
        return Complete(score)
    form = situation.narrowed(scorer.form(rules))
    missing = form.size - hand.size
    if missing < 0:
        raise too_many_tiles(hand.concealed, hand.size)
    if missing > 1:
        return Unfinished(missing)
    scorer.check(hand, situation, rules)
    if missing:
        return _one_short(scorer, hand, situation, rules)
    found = readings(hand, form)
    if not found:
        return _not_won(scorer, hand, situation, rules)
    scores = scorer.score(hand, found, situation, rules)
    others: tuple[Score, ...] = ()
    if len(scores) > 1:
        scores.sort(key=_RANK, reverse=True)
        others = tuple(scores[1:])
    best = scores[0]
    if best.state == "win":
        return Complete(best, others)
    return Complete(best, others, partial(_hints, scorer, hand, found, situation, rules))


def _score_if_won(
    scorer: Scorer[S, R], hand: Hand, found: list[Reading], situation: S, rules: R
) -> Score:
    """The best score of a supposed win. If it cannot have these circumstances, they are dropped."""
    try:
        scorer.check(hand, situation, rules)
    except RuleError:
        situation = situation.ordinary()
    return max(scorer.score(hand, found, situation, rules), key=_RANK)


def _scored_waits(
    scorer: Scorer[S, R], hand: Hand, useful: Iterable[Useful], situation: S, rules: R
) -> tuple[ScoredWait, ...]:
    form = situation.narrowed(scorer.form(rules))
    discarded, drawn = replace(situation, self_drawn=False), replace(situation, self_drawn=True)
    waits = []
    for tile, left in useful:
        full = hand.with_tile(tile)
        score = partial(_score_if_won, scorer, full, readings(full, form), rules=rules)
        on_discard = score(discarded)
        remedies = []
        if on_discard.state != "win" and scorer.remedies:
            remedies = [Hint(kind, score(way)) for kind, way in scorer.remedies(full, discarded)]
        waits.append(ScoredWait(tile, left, on_discard, score(drawn), tuple(remedies)))
    return tuple(waits)


def _one_short(scorer: Scorer[S, R], hand: Hand, situation: S, rules: R) -> OneShort:
    form = situation.narrowed(scorer.form(rules))
    shanten = distance.shanten(hand, form)
    useful = distance.useful_tiles(hand, form, scorer.in_view(situation, rules))
    if shanten:
        return OneShort(shanten, useful)
    return OneShort(0, useful, _scored_waits(scorer, hand, useful, situation, rules))


def _discard_rank(discard: Discard) -> tuple[float, int, Amount]:
    """Lowest first: the nearest to a win, then the most winning tiles, then the most valuable."""
    if discard.shanten:
        return discard.shanten, 0, 0
    if not discard.winning_left:
        # Ready in shape only. It needs rebuilding, so it ranks between 1- and 2-shanten.
        return 1.5, 0, 0
    wins = [(wait.left, way.score) for wait in discard.waits if (way := wait.easiest_win)]
    return 0, -discard.winning_left, -sum(left * score.payment.total for left, score in wins)


def _not_won(scorer: Scorer[S, R], hand: Hand, situation: S, rules: R) -> NotWon:
    form = situation.narrowed(scorer.form(rules))
    later = situation.ordinary()  # the win would come on a later turn
    discards = []
    for tile, shanten, useful, left in distance.discards(
        hand, form, scorer.in_view(situation, rules)
    ):
        waits = () if shanten else _scored_waits(scorer, hand.without(tile), useful, later, rules)
        discards.append(Discard(tile, shanten, useful, left, waits))
    # The sort is stable, so equals keep their order by useful tiles.
    discards.sort(key=_discard_rank)
    return NotWon(min(each.shanten for each in discards), tuple(discards))


def _hints(
    scorer: Scorer[S, R], hand: Hand, found: list[Reading], situation: S, rules: R
) -> tuple[Hint, ...]:
    form = situation.narrowed(scorer.form(rules))
    remedies = list(scorer.remedies(hand, situation)) if scorer.remedies else []
    if not situation.self_drawn:
        remedies.append(("self_draw", replace(situation, self_drawn=True)))
    hints = [
        Hint(kind, _score_if_won(scorer, hand, found, other, rules)) for kind, other in remedies
    ]
    before = Hand(hand.concealed[:-1], hand.declared)
    if distance.shanten(before, form) == 0:
        for tile, left in distance.useful_tiles(before, form, scorer.in_view(situation, rules)):
            if left and tile != hand.winning_tile:
                full = before.with_tile(tile)
                score = _score_if_won(
                    scorer, full, readings(full, form), situation.ordinary(), rules
                )
                hints.append(Hint("other_wait", score, tile))
    return tuple([hint for hint in hints if hint.score.state == "win"])
