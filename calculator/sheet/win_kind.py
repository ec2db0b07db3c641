"""The kind of entry for a win: its JSON and its words. win_form.py asks for it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple

from django.utils.translation import gettext as _

from calculator.pay.part import WinForm
from calculator.scoring.entries import Claim, Won
from calculator.scoring.errors import RuleError
from calculator.scoring.naming import named_in
from calculator.scoring.table import Reason
from calculator.sheet import limits
from calculator.sheet.errors import SheetError
from calculator.sheet.fields import Field, Player, never
from calculator.sheet.json_values import as_list, as_object, query_for, required
from calculator.sheet.kinds import Fields, Kind
from calculator.sheet.people import name_of
from calculator.sheet.scene import Scene
from calculator.sheet.scored import Scored, Scoring
from calculator.sheet.win_json import Patterns, Tiles, ValueReader
from calculator.web.api import Json
from calculator.web.openapi import properties
from calculator.web.schemas import Schema, array
from calculator.web.text import Text, amount


class Words(NamedTuple):
    """What tables call things differs between rule sets, in Chinese above all."""

    win: Text
    winner: Text  # as a question
    discarder: Text
    self_draw: Text
    won_off: Text  # with {winner}, {discarder} and {value}
    wins: Text  # this and the next head a count of them
    deal_ins: Text
    false_win: Text
    no_winner: Text  # what the form says until the winner is chosen
    no_discarder: Text
    results: Text = ""  # where a result is not the score itself
    value: Text = ""  # where it is more than one Pay parameter


class Usual(NamedTuple):
    """One button in the grid of values."""

    pick: str  # the Pay parameters that it sets, as a query string
    label: Text


class BaseWins(Kind[Won[Any]], ABC):
    """A rule set states these as class attributes."""

    words: Words
    win_form: type[WinForm[Any, Any]]
    error_messages: Mapping[str, Text] = {}  # of `win_form`
    # The Pay parameters that state a value: those behind "Another value", and those that go with
    # any value, each with when it is offered.
    spelled: ClassVar[tuple[str, ...]]
    extras: ClassVar[Mapping[str, Callable[[Scene], object] | None]] = {}
    columns: ClassVar[int] = 6
    won_type: type[Won[Any]] = Won
    won_fields: ClassVar[Mapping[str, Field]] = {}
    claim_type: type[Claim[Any]] = Claim
    claim_fields: ClassVar[Mapping[str, Field]] = {}
    scoring: Scoring | None = None
    from_score: ClassVar[tuple[str, ...]] = ("tiles", "patterns")  # what `with_score` sets

    def __init__(self) -> None:
        super().__init__("wins", self.won_type, self.words.win, self.won_fields, common=True)
        kept = {"tiles": Tiles(), "patterns": Patterns()} if self.scoring else {}
        who = {"winner": Player(""), "from": Player("", attribute="discarder")}
        self.own_fields = Fields(self.claim_type, self.claim_fields)
        self.all_fields = Fields(self.claim_type, {**who, **self.claim_fields, **kept})
        self.values = ValueReader(self.win_form, self.error_messages)

    @abstractmethod
    def usual(self, scene: Scene) -> list[Usual]: ...

    @abstractmethod
    def value(self, win: Any, rules: Any) -> str:
        """As players say it."""

    def most_winners(self, rules: Any) -> int:
        return 1

    def price(self, won: Won[Any], scene: Scene) -> str | None:
        """What goes under a value's button, or None if no hand can be won so for that value."""
        try:
            moves = scene.referee.judge(won, scene.table).moves
        except RuleError:
            return ""
        paying = (Reason.WIN, Reason.LIABILITY)
        return amount(sum(move.amount for move in moves if move.reason in paying))

    def as_paid(self, won: Won[Any], scene: Scene) -> Claim[Any]:
        """The entry's one claim, with what the game fills in, such as the honba or the streak."""
        with suppress(RuleError):
            won = scene.referee.judge(won, scene.table).wins[0]
        claim: Claim[Any] = won.wins[0]
        return claim

    def is_paid_as_self_draw(self, claim: Claim[Any]) -> bool:
        return claim.discarder is None

    def with_score(self, claim: Claim[Any], scored: Scored, rules: Any) -> Claim[Any]:
        """The claim, with all that it keeps of a scored hand."""
        score = scored.score
        if score.win.self_drawn not in (claim.discarder is None, self.is_paid_as_self_draw(claim)):
            way = self.words.self_draw if score.win.self_drawn else self.words.discarder
            raise SheetError("wrong_way", _("For this hand, choose: {way}.").format(way=way))
        win = replace(claim.win, **{name: getattr(score.win, name) for name in self.spelled})
        win = self.stated(self.value_json(win), claim.discarder is None, rules)
        return replace(claim, win=win, tiles=scored.tiles, patterns=named_in(score))

    def value_json(self, win: Any) -> Json:
        """The value as it was agreed, without what the game fills in."""
        extras = {name: getattr(win, name) for name in self.extras if getattr(win, name)}
        return {name: getattr(win, name) for name in self.spelled} | extras

    def stated(self, source: Json, self_drawn: bool, rules: Any) -> Any:
        query = query_for(source, self.win_form.parameters())
        way = "self" if self_drawn else "discard"
        if query.setdefault("win", way) != way:
            message = _("A win on a discard has the key from, and a self-draw has not.")
            raise SheetError("win_disagrees", message, "win")
        return self.values.read(tuple(query.items()), rules)

    def read(self, source: Json, rules: Any) -> Won[Any]:
        def read_claim(value: object) -> Claim[Any]:
            claim = as_object(value)
            given = self.all_fields.read(claim)
            return self.claim_type(win=self.stated(claim, "discarder" not in given, rules), **given)

        claims = required(source, self.id, as_list(read_claim, limits.ENTRY_WINS))
        return self.won_type(claims, **self.fields.read(source))

    def write(self, entry: Won[Any]) -> Json:
        claims = [self.all_fields.write(each) | self.value_json(each.win) for each in entry.wins]
        return {self.id: claims, **self.fields.write(entry)}

    def schema(self) -> Schema:
        """A win's `from` says how it was won, and the game fills in Pay's other parameters."""
        pay = properties(self.win_form)
        names = [*self.spelled, *(name for name in self.extras if self.extras[name] is not never)]
        claim = self.all_fields.schema({}, {name: pay[name] for name in names})
        return self.fields.schema({self.id: array(claim, 1, limits.ENTRY_WINS)})

    def headline(self, entry: Won[Any], rules: Any, names: Sequence[str]) -> str:
        return " · ".join(self.claim_headline(claim, rules, names) for claim in entry.wins)

    def claim_headline(self, claim: Any, rules: Any, names: Sequence[str]) -> str:
        self_drawn = claim.discarder is None
        return (_("{winner} self-draws: {value}") if self_drawn else self.words.won_off).format(
            winner=name_of(claim.winner, names),
            discarder=name_of(claim.discarder, names),
            value=self.value(claim.win, rules),
        )

    def brief(self, entry: Won[Any], rules: Any) -> list[str]:
        return [self.value(claim.win, rules) for claim in entry.wins]

    def details(self, entry: Won[Any], names: Sequence[str]) -> list[str]:
        claims = [words for claim in entry.wins for words in self.own_fields.words(claim, names)]
        return claims + super().details(entry, names)

    def players(self, entry: Won[Any]) -> list[int]:
        claims = [player for claim in entry.wins for player in self.all_fields.players(claim)]
        return claims + super().players(entry)

    def resembles(self, entry: Won[Any], other: Won[Any]) -> bool:
        pairs = {(claim.winner, claim.discarder) for claim in entry.wins}
        return any((claim.winner, claim.discarder) in pairs for claim in other.wins)
