"""Fu, line by line, from a hand's outline. The fu helper and the tile scorer both count here."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from calculator.scoring.errors import RuleError
from calculator.scoring.lazy_table import LazyTable
from calculator.scoring.riichi.rules import Rules

Shape = Literal["standard", "pinfu", "seven_pairs"]
Pair = Literal["plain", "value", "double_wind"]
Wait = Literal["two_sided", "two_pairs", "closed", "edge", "single"]
# The triplet that a discard completed: one described as open, or a concealed one of these tiles.
Completed = Literal["open", "simple", "terminal"]

# A triplet of simples is 2; being concealed or terminal doubles it, and a kong is four triplets.
SET_FU = {"run": 0} | {
    f"{exposure}_{size}_{tile}": 2 * for_exposure * for_size * for_tile
    for exposure, for_exposure in (("open", 1), ("closed", 2))
    for size, for_size in (("triplet", 1), ("kong", 4))
    for tile, for_tile in (("simple", 1), ("terminal", 2))
}
_COMPLETED_AS = {
    "open_triplet_simple": "open",
    "open_triplet_terminal": "open",
    "closed_triplet_simple": "simple",
    "closed_triplet_terminal": "terminal",
}


class FuLine(NamedTuple):
    reason: str
    fu: int
    set_index: int | None = None  # which of the four sets earns it


class Fu(NamedTuple):
    lines: tuple[FuLine, ...]
    total: int  # rounded up to 10, except for seven pairs

    @property
    def unrounded(self) -> int:
        return sum([line.fu for line in self.lines])


def round_fu(fu: int) -> int:
    return -(-fu // 10) * 10


SEVEN_PAIRS_FU = Fu((FuLine("seven_pairs", 25),), 25)
_BASE = FuLine("base", 20)
_CLOSED_DISCARD = FuLine("closed_discard", 10)
_SELF_DRAW = FuLine("self_draw", 2)
_OPEN_MINIMUM = FuLine("open_minimum", 10)
_WAIT_LINES = {wait: FuLine(f"{wait}_wait", 2) for wait in ("closed", "edge", "single")}
_SET_LINES = {
    (index, kind): FuLine(kind, fu, index)
    for kind, fu in SET_FU.items()
    if fu
    for index in range(4)
}


def count_fu(
    sets: Sequence[str], pair: Pair, wait: Wait, closed: bool, self_drawn: bool, rules: Rules
) -> Fu:
    """`sets` are keys of SET_FU; a triplet that a discard completed is given as open."""
    return _fu_table[tuple(sets), pair, wait, closed, self_drawn, rules.double_wind_fu]


@LazyTable
def _fu_table(outline: tuple[tuple[str, ...], Pair, Wait, bool, bool, int]) -> Fu:
    sets, pair, wait, closed, self_drawn, double_wind = outline
    earned = [_SET_LINES[each] for each in enumerate(sets) if each in _SET_LINES]
    if pair != "plain":
        earned.append(FuLine(f"{pair}_pair", double_wind if pair == "double_wind" else 2))
    if wait in _WAIT_LINES:
        earned.append(_WAIT_LINES[wait])
    if self_drawn:
        # A closed hand that has earned nothing is pinfu, which forgoes the self-draw's 2.
        lines = (_BASE,) if closed and not earned else (_BASE, _SELF_DRAW, *earned)
    elif closed:
        lines = (_BASE, _CLOSED_DISCARD, *earned)
    else:
        lines = (_BASE, *earned) if earned else (_BASE, _OPEN_MINIMUM)
    return Fu(lines, round_fu(sum([line.fu for line in lines])))


def described_fu(
    shape: Shape,
    sets: Sequence[str],
    pair: Pair,
    wait: Wait,
    declared_open: bool,
    self_drawn: bool,
    rules: Rules,
    completed: Completed = "open",
) -> Fu:
    """Fu for a hand as a player describes it, without its tiles. Sets left out are runs."""
    if shape != "standard":
        if declared_open:
            raise RuleError("shape_is_closed", "open")
        if shape == "seven_pairs":
            return SEVEN_PAIRS_FU
        return count_fu((), "plain", "two_sided", True, self_drawn, rules)

    sets = [*sets, *["run"] * (4 - len(sets))]
    others = sets.copy()  # the sets that were complete before the winning tile
    if wait != "single":
        index = _completed_set(sets, wait, self_drawn, completed)
        del others[index]
        if not self_drawn:
            sets[index] = sets[index].replace("closed", "open")
    claimed = any(kind.startswith("open") for kind in others)
    if declared_open and not claimed and "run" not in others:
        raise RuleError("nothing_claimed", "open")
    return count_fu(sets, pair, wait, not (declared_open or claimed), self_drawn, rules)


def triplet_kinds(sets: Sequence[str]) -> set[str]:
    """The values of `Completed` that fit these sets."""
    return {_COMPLETED_AS[kind] for kind in sets if kind in _COMPLETED_AS}


def _completed_set(sets: list[str], wait: Wait, self_drawn: bool, completed: Completed) -> int:
    """Which set the winning tile went into."""
    if wait != "two_pairs":
        if "run" not in sets:
            raise RuleError("wait_needs_run", "wait")
        return sets.index("run")
    kinds = triplet_kinds(sets)
    if not kinds:
        raise RuleError("wait_needs_triplet", "wait")
    if self_drawn:
        kinds.discard("open")
        if not kinds:
            raise RuleError("self_drawn_triplet_open", "wait")
    elif len(kinds) > 1:
        if completed not in kinds:
            raise RuleError("which_triplet", "wait")
        kinds = {completed}
    return next(index for index, kind in enumerate(sets) if _COMPLETED_AS.get(kind) in kinds)
