"""A win whose value comes from Hand: from its tiles, or from the names of its patterns.

The entry's form has the last word on whatever both it and Hand can say, such as riichi.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from django.utils.translation import gettext as _

from calculator.hand.part import HandPart
from calculator.hand.scoring import read
from calculator.scoring.analysis import Complete, Score
from calculator.scoring.entries import Claim, Won
from calculator.scoring.errors import RuleError
from calculator.scoring.naming import parse_named, write_named
from calculator.scoring.table import Position
from calculator.sheet.errors import SheetError, first_error
from calculator.web.forms import Query

PATTERNS = "patterns"
_WINDS = ("east", "south", "west", "north")


class Fact(NamedTuple):
    """A parameter of Hand that is also a field of the entry, under the same name."""

    name: str
    patterns: tuple[str, ...] = ()  # those that say it, the plainest first
    also_said_by: tuple[str, ...] = ()  # other parameters
    needed_by: tuple[str, ...] = ()  # parameters that cannot be without it
    on_discard: bool = False  # on a self-draw it is Hand's alone
    of_players: bool = False  # the entry lists those of whom it is true

    def applies(self, self_drawn: bool | None) -> bool:
        return not (self.on_discard and self_drawn)

    def times(self, won: Won[Any], claim: Claim[Any]) -> int:
        holder = next(each for each in (claim, claim.win, won) if hasattr(each, self.name))
        value = getattr(holder, self.name)
        return int(claim.winner in value if self.of_players else value)


class Scored(NamedTuple):
    score: Score
    tiles: str  # the shortest query for it, without the table's rules


@dataclass(frozen=True)
class Scoring:
    hand: HandPart[Any, Any]
    facts: Sequence[Fact] = ()
    # Hand's parameters that only change a payment. The game fills them in.
    counters: Sequence[str] = ()
    # What else the table tells Hand, besides the winds and the way of winning.
    situation: Callable[[Claim[Any], Position], Query] | None = None

    @property
    def given(self) -> list[str]:
        """The parameters that the sheet fixes, and that Hand need not ask for."""
        return ["seat", "round", "win", *self.counters]

    def table_query(self, table: Query) -> dict[str, str]:
        known = self.hand.table_form.parameters()
        return {"rules": self.hand.rule_set.id} | {
            name: text for name, text in table.items() if name in known and text
        }

    def hand_query(self, won: Won[Any], claim: Claim[Any], position: Position) -> dict[str, str]:
        """The kept hand, as the entry and the table now have it."""
        form = self.hand.named_form if is_named(claim) else self.hand.hand_form
        known = form.parameters().keys() - self.given
        query = {name: text for name, text in parse_qsl(claim.tiles) if name in known}
        for fact in self.facts:
            if fact.applies(claim.discarder is None):
                state = _state_in_patterns if PATTERNS in query else _state_in_parameters
                state(fact, fact.times(won, claim), query)
        if self.situation:
            query |= self.situation(claim, position)
        return query | {
            "seat": _WINDS[position.seat_wind(claim.winner)],
            "round": _WINDS[position.round_wind],
            "win": way_of_winning(claim),
        }

    def counted(self, paid: Claim[Any]) -> dict[str, str]:
        """The counters, with which Hand shows what the sheet pays."""
        return {name: str(int(getattr(paid.win, name))) for name in self.counters}

    def score(self, query: Query, table: Query) -> Scored:
        asked = read(self.hand.rule_set.id, {**query, **self.table_query(table)})
        if asked.analysis is None:
            raise first_error(asked.inputs)
        if not isinstance(asked.analysis, Complete):
            raise SheetError("not_a_win", _("These tiles are not a winning hand."))
        score = asked.analysis.best
        if score.state != "win":
            raise SheetError(score.state, self.hand.shortfall(score, asked.rules).reason)
        return Scored(score, urlencode(asked.inputs.form.query()))


def way_of_winning(claim: Claim[Any]) -> str:
    """As Hand's `win` says it."""
    return "self" if claim.discarder is None else "discard"


def is_named(claim: Claim[Any]) -> bool:
    return PATTERNS in dict(parse_qsl(claim.tiles))


def named_in_text(text: str) -> dict[str, int] | None:
    """None where Hand will say why it cannot be read."""
    try:
        return dict(parse_named(text))
    except RuleError:
        return None


def _state_in_patterns(fact: Fact, count: int, query: dict[str, str]) -> None:
    if (named := named_in_text(query[PATTERNS])) is None:
        return
    if not count:
        named = {id_: n for id_, n in named.items() if id_ not in fact.patterns}
    elif named.keys().isdisjoint(fact.patterns):
        named[fact.patterns[0]] = count
    query[PATTERNS] = write_named(tuple(named.items()))


def _state_in_parameters(fact: Fact, count: int, query: dict[str, str]) -> None:
    if count:
        query[fact.name] = str(count)
    else:
        for name in (fact.name, *fact.also_said_by, *fact.needed_by):
            query.pop(name, None)
