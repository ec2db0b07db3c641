"""A game that is recorded as its final scores alone."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from django.db.models import Q
from django.utils.translation import gettext as _

from calculator.club import following, totals
from calculator.club.change import NEW_PERSON, Change, UnconfirmedError, by_id
from calculator.club.figures import Result, exact
from calculator.club.models import Club, ClubSheet, Game
from calculator.club.periods import read_date
from calculator.endgame.forms import BOXES
from calculator.endgame.part import endgame_parts
from calculator.endgame.views import Question
from calculator.scoring.game import first_table
from calculator.scoring.payment import Amount
from calculator.scoring.referee import Standing
from calculator.sheet import limits, table_rules
from calculator.sheet.controls import Typed
from calculator.sheet.errors import SheetError, first_error
from calculator.sheet.json_values import as_parameter
from calculator.sheet.replies import Answer
from calculator.sheet.table_rules import TableRules
from calculator.web.fields import Number
from calculator.web.text import amount, with_minus

read_amount = as_parameter(Number("", -limits.AMOUNT, limits.AMOUNT, places=4))


class Remedy(NamedTuple):
    """One tap that makes the scores add up: a form field, and its text."""

    label: str
    name: str
    text: str


class Settled(NamedTuple):
    standing: Standing | None
    problem: str = ""  # with a standing, it is only a warning
    remedy: Remedy | None = None


def _is_filled_in(typed: Typed, seat: int) -> bool:
    """In a club with nobody yet, even a spare row starts as someone new."""
    chosen = typed.get(f"member{seat}", "")
    who = typed.get(f"name{seat}") if chosen == NEW_PERSON else chosen
    return bool(who or typed.get(f"score{seat}"))


class ScoresForm:
    """The boxes `score0`..., read under the club's rules, or those of the game that they correct.

    Where the rule set has a Settle page, that does the sums, and its parameters can come along.
    """

    def __init__(self, club: Club, typed: Typed, game: Game | None) -> None:
        self.club, self.typed = club, typed
        self.rules = game.rules if game else len(club.rules_history) - 1
        self.table: TableRules = table_rules.required(club.part, club.rules_history[self.rules])
        self.endgame = endgame_parts().get(club.rule_set)
        given = {**dict(parse_qsl(typed.get("extras", ""))), **typed}
        fields = self.endgame.pages["settle"].form.parameters() if self.endgame else {}
        self.extras = {
            name: given[name]
            for name, field in fields.items()
            if not name.startswith(("name", "scores"))
            and given.get(name, "") not in ("", field.write(field.default))
        }
        referee = self.table.referee
        self.seats = [
            seat
            for seat in range(max(referee.sizes))
            if seat < min(referee.sizes) or _is_filled_in(typed, seat)
        ]
        self.texts = [typed.get(f"score{seat}", "").strip() for seat in self.seats]

    def _closed(self, scores: Sequence[Amount]) -> Standing:
        referee, players = self.table.referee, range(len(scores))
        table = replace(first_table(referee, players, len(scores)), scores=tuple(scores))
        return referee.close(table, players)

    def _total(self) -> int:
        return self.table.referee.start_points * len(self.seats)

    def settle(self) -> Settled:
        try:
            texts = [text.replace("▲", "-").replace("△", "-") for text in self.texts]
            scores: list[Amount] = [read_amount(text) for text in texts if text.strip("-")]
        except SheetError as error:
            return Settled(None, error.message)
        if len(scores) < len(self.seats):
            message = _("Enter {players} scores, one for each player.")
            return Settled(None, message.format(players=len(self.seats)), self._last_score(scores))
        if self.endgame:
            return self._by_settle(scores)
        return Settled(self._closed(scores), _imbalance(sum(scores), self._total()))

    def _last_score(self, scores: Sequence[Amount]) -> Remedy | None:
        if len(scores) != len(self.seats) - 1:
            return None
        rest = self._total() - sum(scores)
        seat = next(
            s for s, text in zip(self.seats, self.texts, strict=True) if not text.strip("-")
        )
        label = _("Fill in the last score: {score}").format(score=with_minus(rest))
        return Remedy(label, f"score{seat}", exact(rest))

    def _by_settle(self, scores: Sequence[Amount]) -> Settled:
        assert self.endgame
        boxes = dict(zip(BOXES, map(exact, scores), strict=False))
        asked = Question(self.endgame, "settle", self.table.spelled_out() | self.extras | boxes)
        if asked.answer is None:
            shortcut = asked.form.completion(asked.players, asked.rules)
            remedy = shortcut and Remedy(str(shortcut.label), *shortcut.pick.split("="))
            return Settled(None, first_error(asked.inputs).message, remedy)
        answer: Any = asked.answer.json()
        plain, results = self._closed(asked.form.values["scores"]), tuple(answer["results"])
        balances = results if plain.balances == plain.results else plain.balances
        standing = Standing(tuple(answer["scores"]), tuple(answer["places"]), results, balances)
        return Settled(standing, _imbalance(sum(scores), asked.form.total(asked.rules)))


def _imbalance(found: Amount, expected: Amount) -> str:
    message = _("The scores add up to {found}, not {expected}.")
    words = message.format(found=with_minus(found), expected=amount(expected))
    return "" if found == expected else words


def find_game(club: Club, text: str) -> Game:
    if (game := by_id(club.games.all(), text)) is None:
        raise SheetError("no_game", _("That game is no longer in the club."))
    return game


def is_on_a_sheet(game: Game) -> bool:
    """Such a game is corrected there."""
    return bool(game.origin and game.sheet and game.sheet.log)


def _standing(change: Change, form: ScoresForm) -> Standing:
    standing, problem, remedy = form.settle()
    if standing is None and remedy:
        raise UnconfirmedError(problem, [], [Answer(remedy.label, {remedy.name: remedy.text})])
    if standing is None:
        raise SheetError("invalid", problem)
    if problem:
        change.confirm("unbalanced", problem, [], _("Save anyway"))
    return standing


def _table_of(club: Club, game: Game) -> ClubSheet | None:
    """The table at which these players were seated that night, unless it has finished a game."""
    main = club.roster.main
    players = {main(result.member) for result in game.results}
    seated = club.sheets.filter(Q(games=None) | Q(in_play=True), round__night=game.night)
    return next(
        (table for table in seated.order_by("pk") if set(map(main, table.seats)) == players), None
    )


def _count_once(change: Change, game: Game) -> None:
    """Ask before counting a game that the club may have already."""

    def scores(each: Game) -> set[tuple[int, Amount]]:
        return {(change.club.roster.main(result.member), result.score) for result in each.results}

    recorded = game.sheet.games.filter(removed=False).last() if game.sheet else None
    another = Answer(_("It is another game"), {"another": "1"})
    if recorded and change.text("instead"):
        recorded.removed = True
        totals.save_game(change.club, recorded)
    elif recorded and not change.text("another"):
        instead = Answer(_("Count these scores instead"), {"instead": "1"})
        raise UnconfirmedError(_("This table already has a game."), [], [instead, another])
    that_night = change.club.games.filter(night=game.night, removed=False)
    if any(scores(other) == scores(game) for other in that_night):
        message = _("The club already has a game with these players and scores that night.")
        change.confirm("another", message, [], another.label)


def _results(players: Sequence[int], standing: Standing, before: Sequence[Result]) -> list[Result]:
    """A corrected game, whose sheet is gone, keeps the counts of its hands."""
    known = {each.member: each for each in before}
    return [
        known.get(member, Result(member, 0, 0, 0, 0))._replace(
            place=standing.places[seat],
            score=standing.scores[seat],
            result=standing.results[seat],
            balance=standing.balances[seat],
        )
        for seat, member in enumerate(players)
    ]


def save(change: Change) -> None:
    club = change.club
    old = find_game(club, change.text("game")) if change.text("game") else None
    if old and is_on_a_sheet(old):
        raise SheetError("on_a_sheet", _("Correct this game on its sheet."))
    form = ScoresForm(club, change.typed, old)
    before = old.results if old else []
    if len(before) > max(form.table.referee.sizes):
        message = _("This game had a substitute. Don't count it, and enter it again.")
        raise SheetError("substitute", message)
    players = change.players([str(seat) for seat in form.seats], [each.member for each in before])
    results = _results(players, _standing(change, form), before)

    game = old or Game(club=club, sheet=by_id(club.sheets.all(), change.text("table")))
    game.night = read_date(change.text("night")) if change.text("night") else change.night
    if (game.night - club.tonight).days > 1:
        raise SheetError("invalid", _("That date has not come yet."))
    game.night = min(game.night, club.tonight)  # after midnight, the calendar is a day ahead
    game.rules = form.rules
    game.extras = form.extras | {f"score{n}": text for n, text in enumerate(form.texts)}
    totals.set_results(game, results)
    if old is None:
        game.sheet = game.sheet or _table_of(club, game)
        _count_once(change, game)
    totals.save_game(club, game)
    if game.sheet and old is None:
        following.close(club, game.sheet)


def remove(change: Change) -> None:
    """With `removed=0` it brings the game back."""
    game = find_game(change.club, change.text("game"))
    game.removed = change.text("removed") != "0"
    totals.save_game(change.club, game)
