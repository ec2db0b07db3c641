"""The part of a win's form that takes its tiles, or the names of its patterns."""

from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from django.utils.translation import gettext as _

from calculator.scoring.entries import Claim, Won
from calculator.sheet.controls import Answers, Frame, Hidden, PatternList
from calculator.sheet.errors import SheetError
from calculator.sheet.scene import Scene
from calculator.sheet.scored import PATTERNS, Fact, Scoring, is_named, named_in_text, way_of_winning
from calculator.sheet.win_kind import BaseWins

TILES = "tiles"
# Marks a `tiles` query whose facts the form has taken over. One fresh from Hand lacks it.
_TAKEN = "taken"
_NAMED = "named_"  # before the names of the controls that go with patterns, such as the fu


def typed_for(scoring: Scoring, claim: Claim[Any]) -> dict[str, str]:
    """What the controls hold when the form corrects this kept hand."""
    if not is_named(claim):
        return {"usual": TILES, TILES: f"{claim.tiles}&{_TAKEN}=1"}
    query = dict(parse_qsl(claim.tiles))
    form = scoring.hand.named_form(query | {"win": way_of_winning(claim)})
    more = {_NAMED + name: form.control_text(name) for name in form.with_patterns}
    return {"usual": PATTERNS, PATTERNS: query[PATTERNS], **more}


@dataclass(frozen=True)
class ScoredForm:
    """For one winner, whose controls have this `suffix`."""

    wins: BaseWins
    scoring: Scoring
    answers: Answers
    scene: Scene
    suffix: str

    @property
    def _way(self) -> str:
        return self.answers.typed.get("usual" + self.suffix, "")

    def take_facts(self) -> None:
        """Copy to the form's own controls what the patterns say, or what Hand has just said."""
        typed, name = self.answers.typed, TILES + self.suffix
        facts = [fact for fact in self.scoring.facts if fact.applies(self.scene.self_drawn)]
        query = dict(parse_qsl(typed.get(name, ""), keep_blank_values=True))
        if self.scene.winner is None:
            return
        if self._way == PATTERNS:
            # Until the list has been shown, the controls give it its first patterns.
            text = typed.get(PATTERNS + self.suffix)
            for fact in facts:
                if text is not None:
                    named = named_in_text(text) or {}
                    self._set(fact, str(max(named.get(id_, 0) for id_ in fact.patterns)))
                self.answers.settled.add(self._control(fact))
        elif self._way == TILES and query and _TAKEN not in query:
            typed[name] = urlencode(query | {_TAKEN: "1"})
            for fact in facts:
                if said := [query[key] for key in (fact.name, *fact.also_said_by) if key in query]:
                    self._set(fact, max(said) or "0")

    def _control(self, fact: Fact) -> str | tuple[str, str]:
        if fact.of_players:
            return fact.name, self.scene.people[self.scene.winner or 0].id
        return fact.name if fact.name in self.wins.won_fields else fact.name + self.suffix

    def _set(self, fact: Fact, text: str) -> None:
        typed, control = self.answers.typed, self._control(fact)
        if isinstance(control, tuple):
            name, winner = control
            others = [each for each in typed.get(name, "").split(",") if each != winner]
            typed[name] = ",".join(others if text == "0" else [*others, winner])
        # What several winners share is so if any of their hands says so.
        elif text != "0" or control.endswith(self.suffix):
            typed[control] = text

    def ask(self, won: Won[Any], claim: Claim[Any]) -> Claim[Any]:
        """The claim with its scored value, if that is how the form gives it."""
        answers, scene, scoring = self.answers, self.scene, self.scoring
        tiles = answers.ask(TILES + self.suffix, Hidden(""), "values")
        if claim.winner not in scene.position.seats:  # the game says why that cannot be
            return claim
        table = scoring.table_query(scene.table_query)
        query = scoring.hand_query(won, replace(claim, tiles=tiles), scene.position)
        counters = scoring.counted(self.wins.as_paid(replace(won, wins=(claim,)), scene))
        answers.frames[self.suffix] = Frame(query | counters | table, scoring.given)
        if self._way == PATTERNS:
            query = self._ask_patterns(won, claim, table)
        elif self._way == TILES and not tiles:
            answers.fail(SheetError("required", _("Enter the tiles.")))
        if self._way not in (TILES, PATTERNS) or answers.error:
            return claim
        if agreed := self._agreed(query):
            value = {name: getattr(agreed.win, name) for name in self.wins.spelled}
            kept = {name: getattr(agreed, name) for name in self.wins.from_score}
            win = replace(claim.win, **value, self_drawn=scene.self_drawn)
            return replace(claim, win=win, **kept)
        try:
            return self.wins.with_score(claim, scoring.score(query, table), scene.rules)
        except SheetError as error:
            is_blank = query.get(PATTERNS) == "none"
            answers.fail(SheetError("required", _("Tap the patterns.")) if is_blank else error)
            return claim

    def _ask_patterns(
        self, won: Won[Any], claim: Claim[Any], table: dict[str, str]
    ) -> dict[str, str]:
        answers, name = self.answers, PATTERNS + self.suffix
        form_type = self.scoring.hand.named_form
        controls = {key: _NAMED + key + self.suffix for key in form_type.with_patterns}
        named = {key: answers.typed.get(control, "") for key, control in controls.items()}
        named[PATTERNS] = answers.typed.get(name, "").strip() or "none"
        # Hand's form works out what is left empty, such as the fewest fu that the yaku allow.
        form = form_type(named | {"win": way_of_winning(claim)})
        for key, control in controls.items():
            answers.typed.setdefault(control, form.control_text(key))
            answers.ask(
                control,
                form.parameters()[key],
                "extras",
                hidden=key in form.hidden_names(),
                placeholder=form.placeholder(key),
            )
        tiles = urlencode({key: text for key, text in form.query().items() if key in named})
        query = self.scoring.hand_query(won, replace(claim, tiles=tiles), self.scene.position)
        answers.typed[name] = query[PATTERNS]
        answers.ask(name, PatternList(name, query | table), "patterns")
        return query

    def _agreed(self, query: dict[str, str]) -> Claim[Any] | None:
        """A correction that leaves a hand as it was leaves its value as it was agreed."""
        old, position = self.scene.replaced, self.scene.position
        if not isinstance(old, Won):
            return None
        kept = [claim for claim in old.wins if claim.tiles and claim.winner in position.seats]
        return next((c for c in kept if self.scoring.hand_query(old, c, position) == query), None)
