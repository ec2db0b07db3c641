"""The form for a win: the winner, the discarder or a self-draw, and the value."""

from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl

from django.utils.translation import gettext as _

from calculator.scoring.entries import Claim, Won
from calculator.sheet.controls import NONE, Answers, Grid
from calculator.sheet.errors import SheetError
from calculator.sheet.fields import SittingOut
from calculator.sheet.scene import PersonPick, Scene
from calculator.sheet.scored import PATTERNS
from calculator.sheet.scored_form import TILES, ScoredForm, typed_for
from calculator.sheet.win_kind import BaseWins, Usual
from calculator.web.fields import Option
from calculator.web.text import Text

OTHER = "other"
SUFFIXES = ("", "2", "3")  # of each winner's controls


class Wins(BaseWins):
    def suffixes(self, answers: Answers, rules: Any) -> tuple[str, ...]:
        count = answers.typed.get("winners", "")
        return SUFFIXES[: min(int(count) if count in SUFFIXES[1:] else 1, self.most_winners(rules))]

    def ask(self, answers: Answers, scene: Scene) -> Won[Any] | None:
        first = {name for name, field in self.won_fields.items() if isinstance(field, SittingOut)}
        shared, scene = self.fields.ask(answers, scene, only=first)
        winners: dict[str, int | None] = {}
        for suffix in self.suffixes(answers, scene.rules):
            answers.group = SUFFIXES.index(suffix)
            pick = self._winner_pick(scene, list(winners.values()))
            winners[suffix] = answers.ask("winner" + suffix, pick, "another" if suffix else "who")
            if not suffix:
                payer = answers.ask("from", self.payer_pick(scene, winners[""]), "who")
        discarder = payer if isinstance(payer, int) else None
        self_drawn = None if payer is None else discarder is None
        scene = replace(scene, self_drawn=self_drawn, answered={**scene.answered, "from": payer})
        scenes = {suffix: replace(scene, winner=winner) for suffix, winner in winners.items()}

        if self.scoring:
            for suffix in scenes:
                ScoredForm(self, self.scoring, answers, scenes[suffix], suffix).take_facts()
        is_scored = any(answers.typed.get("usual" + each) in (TILES, PATTERNS) for each in scenes)
        scene = replace(scenes[""], is_scored=is_scored)
        shared |= self.fields.ask(answers, scene, only=self.won_fields.keys() - first)[0]
        won = self.won_type((), **shared)
        claims = []
        for suffix in scenes:
            answers.group = SUFFIXES.index(suffix)
            claim = self._stand_in(scenes[suffix], discarder)
            claims.append(self.ask_claim(answers, scenes[suffix], suffix, won, claim))
        return None if answers.error else replace(won, wins=tuple(claims))

    def _winner_pick(self, scene: Scene, earlier: list[int | None]) -> PersonPick:
        return PersonPick(
            self.words.winner,
            scene,
            scene.position.seats,
            barred=[*scene.out, *scene.table.barred, *earlier],
            style="winner",
            missing=self.words.no_winner,
        )

    def payer_pick(self, scene: Scene, winner: int | None) -> PersonPick:
        return PersonPick(
            self.words.discarder,
            scene,
            scene.position.seats,
            barred=[*scene.out, winner],
            nobody=self.words.self_draw,
            style="discarder",
            missing=self.words.no_discarder,
        )

    def _stand_in(self, scene: Scene, discarder: int | None) -> Claim[Any]:
        """Until they are chosen, prices are those of a discard between two who do not deal."""
        others = [each for each in scene.playing if each not in (scene.winner, discarder)]
        others.sort(
            key=lambda player: (player not in scene.table.barred, player != scene.position.dealer)
        )
        winner = scene.winner if scene.winner is not None else others.pop() if others else 0
        if scene.self_drawn is None and others:
            discarder = others.pop()
        return self.claim_type(winner, self.win_form.start, discarder)

    def ask_claim(
        self, answers: Answers, scene: Scene, suffix: str, won: Won[Any], claim: Claim[Any]
    ) -> Claim[Any]:
        """`claim` has the players. This adds the value, and then what depends on it."""
        usual = self._with_tapped(self.usual(scene), answers.typed.get("usual" + suffix, ""), scene)
        grid = self._grid(usual)
        way = answers.ask("usual" + suffix, grid, "values")
        parameters, start = self.win_form.parameters(), self.win_form.start

        def ask_value(name: str, style: str, hidden: bool = False) -> Any:
            usual = getattr(start, name)
            value = answers.ask(name + suffix, parameters[name], style, usual, hidden)
            return usual if value is None else value

        spelled = {name: ask_value(name, "spelled", way != OTHER) for name in self.spelled}
        offered = [name for name, when in self.extras.items() if not when or when(scene)]
        extras = {name: ask_value(name, "extras") for name in offered}
        facts = {fact.name for fact in self.scoring.facts} if self.scoring else set()
        own = self.own_fields.ask(answers, scene, suffix, facts)[0]
        claim = replace(claim, win=replace(start, **extras), **own)

        def valued(value: dict[str, Any]) -> Claim[Any]:
            win = self.stated(value | extras, claim.discarder is None, scene.rules)
            return replace(claim, win=win)

        def price(priced: Claim[Any]) -> str | None:
            return self.price(replace(won, wins=(priced,)), scene)

        for pick, label in usual:
            under = price(valued(dict(parse_qsl(pick))))
            grid.options[pick] = Option(pick, label, "–" if under is None else under)
            grid.disabled.update([pick] if under is None else [])
        if self.scoring:
            claim = ScoredForm(self, self.scoring, answers, scene, suffix).ask(won, claim)
        is_scored = way in (TILES, PATTERNS)
        if way is not None and not is_scored:
            claim = valued(spelled if way == OTHER else dict(parse_qsl(way)))
            if price(claim) is None:
                answers.fail(SheetError("no_such_hand", _("No hand won this way has that value.")))

        has_value = way is not None and (not is_scored or bool(claim.tiles))
        scene = replace(scene, win=claim.win if has_value else None, is_scored=is_scored)
        rest = self.own_fields.ask(answers, scene, suffix, self.claim_fields.keys() - facts)[0]
        return replace(claim, **rest)

    def _with_tapped(self, usual: list[Usual], tapped: str, scene: Scene) -> list[Usual]:
        """A value that was tapped stays, though new rules or recent amounts change the grid."""
        value = dict(parse_qsl(tapped))
        if tapped in dict(usual) or not value or not value.keys() <= set(self.spelled):
            return usual
        with suppress(SheetError):
            win = self.stated(value, True, scene.rules)
            return [*usual, Usual(tapped, self.value(win, scene.rules))]
        return usual

    def _grid(self, usual: list[Usual]) -> Grid:
        first = self.win_form.parameters()[self.spelled[0]]
        ways: list[tuple[str, Text]] = [(OTHER, _("Another value"))]
        if self.scoring:
            by_names = self.scoring.hand.words.name_the_patterns
            ways = [(PATTERNS, by_names), (TILES, _("From the tiles")), *ways]
        label = self.words.value or first.label or ""
        grid = Grid(label, [*usual, *ways], hint=first.help_text, missing=_("Now tap the value."))
        grid.columns, grid.ways = self.columns, [way for way, _label in ways]
        return grid

    def typed(self, entry: Won[Any], scene: Scene) -> dict[str, str]:
        typed = super().typed(entry, scene) | {"winners": str(len(entry.wins)), "from": NONE}
        parameters = self.win_form.parameters()
        for suffix, claim in zip(SUFFIXES, entry.wins, strict=False):
            value = self.value_json(claim.win)
            own = {name: parameters[name].write(value[name]) for name in value}
            own |= {"winner": scene.people[claim.winner].id, "usual": self._pick(claim, scene)}
            if claim.tiles and self.scoring:
                own |= typed_for(self.scoring, claim)
            typed |= {name + suffix: text for name, text in own.items()}
            typed |= self.own_fields.typed(claim, scene, suffix)
            if claim.discarder is not None:
                typed["from"] = scene.people[claim.discarder].id
        return typed

    def _pick(self, claim: Claim[Any], scene: Scene) -> str:
        """The button that gives this claim's value."""

        def spelled(win: Any) -> list[object]:
            return [getattr(win, name) for name in self.spelled]

        for pick, _label in self.usual(scene):
            if spelled(self.stated(dict(parse_qsl(pick)), True, scene.rules)) == spelled(claim.win):
                return pick
        return OTHER
