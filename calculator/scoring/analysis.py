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
    remedies: Callable[[Hand, S], Iterable[tuple[str, S]]] = lambda hand, situation: ()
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
        return _Adviser(scorer, form, situation, rules).one_short(hand)
    found = readings(hand, form)
    if not found:
        return _Adviser(scorer, form, situation, rules).not_won(hand)
    scores = scorer.score(hand, found, situation, rules)
    others: tuple[Score, ...] = ()
    if len(scores) > 1:
        scores.sort(key=_RANK, reverse=True)
        others = tuple(scores[1:])
    best = scores[0]
    if best.state == "win":
        return Complete(best, others)
    return Complete(best, others, partial(_Adviser(scorer, form, situation, rules).hints, hand))


@dataclass(slots=True)
class _Adviser(Generic[S, R]):
    """What a hand that has not won could still do."""

    scorer: Scorer[S, R]
    form: WinningForm
    situation: S
    rules: R

    def one_short(self, hand: Hand) -> OneShort:
        shanten, useful = distance.shanten(hand, self.form), self._useful(hand)
        waits = [] if shanten else [self._wait(hand, each, self.situation) for each in useful]
        return OneShort(shanten, useful, tuple(waits))

    def not_won(self, hand: Hand) -> NotWon:
        later = self.situation.ordinary()  # the win would come on a later turn
        in_view = self.scorer.in_view(self.situation, self.rules)
        discards = []
        for tile, shanten, useful, left in distance.discards(hand, self.form, in_view):
            waits = [] if shanten else [self._wait(hand.without(tile), u, later) for u in useful]
            discards.append(Discard(tile, shanten, useful, left, tuple(waits)))
        discards.sort(key=_discard_rank)  # stable, so equals keep their order by useful tiles
        return NotWon(min(each.shanten for each in discards), tuple(discards))

    def hints(self, hand: Hand) -> tuple[Hint, ...]:
        situation = self.situation
        hints = self._remedies(hand, situation)
        if not situation.self_drawn:
            hints.append(Hint("self_draw", self._score(hand, replace(situation, self_drawn=True))))
        before = Hand(hand.concealed[:-1], hand.declared)
        if distance.shanten(before, self.form) == 0:
            for tile, left in self._useful(before):
                if left and tile != hand.winning_tile:
                    score = self._score(before.with_tile(tile), situation.ordinary())
                    hints.append(Hint("other_wait", score, tile))
        return tuple([hint for hint in hints if hint.score.state == "win"])

    def _useful(self, hand: Hand) -> tuple[Useful, ...]:
        in_view = self.scorer.in_view(self.situation, self.rules)
        return distance.useful_tiles(hand, self.form, in_view)

    def _wait(self, ready: Hand, wait: Useful, situation: S) -> ScoredWait:
        hand, discarded = ready.with_tile(wait.tile), replace(situation, self_drawn=False)
        on_discard = self._score(hand, discarded)
        self_drawn = self._score(hand, replace(situation, self_drawn=True))
        remedies = [] if on_discard.state == "win" else self._remedies(hand, discarded)
        return ScoredWait(wait.tile, wait.left, on_discard, self_drawn, tuple(remedies))

    def _remedies(self, hand: Hand, situation: S) -> list[Hint]:
        remedies = self.scorer.remedies(hand, situation)
        return [Hint(kind, self._score(hand, other)) for kind, other in remedies]

    def _score(self, hand: Hand, situation: S) -> Score:
        """Of a supposed win. If it cannot have these circumstances, it is an ordinary one."""
        try:
            self.scorer.check(hand, situation, self.rules)
        except RuleError:
            situation = situation.ordinary()
        scores = self.scorer.score(hand, readings(hand, self.form), situation, self.rules)
        return max(scores, key=_RANK)


def _discard_rank(discard: Discard) -> tuple[float, int, Amount]:
    """Lowest first: the nearest to a win, then the most winning tiles, then the most valuable."""
    if discard.shanten:
        return discard.shanten, 0, 0
    if not discard.winning_left:
        # Ready in shape only. It needs rebuilding, so it ranks between 1- and 2-shanten.
        return 1.5, 0, 0
    wins = [(wait.left, way.score) for wait in discard.waits if (way := wait.easiest_win)]
    return 0, -discard.winning_left, -sum(left * score.payment.total for left, score in wins)
