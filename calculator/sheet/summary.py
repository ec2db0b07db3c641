"""Places, results and who pays whom, for the page and for a chat."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator import registry
from calculator.scoring.game import Tally
from calculator.scoring.payment import Amount
from calculator.scoring.transfers import fewest_transfers
from calculator.sheet.night import Night
from calculator.sheet.phrases import labelled
from calculator.sheet.sheet_game import SheetGame
from calculator.sheet.wording import account_name
from calculator.web.text import amount, signed, with_minus


class Placing(NamedTuple):
    place: int  # 0 for someone who has none
    name: str
    score: str
    result: str
    chips: int
    tally: Tally


class Summary(NamedTuple):
    title: str
    placings: list[Placing]
    kitty: Amount
    transfers: list[tuple[str, str, str]]  # payer, payee and amount, for the whole night
    warning: str
    scores_text: str
    transfers_text: str

    @property
    def has_chips(self) -> bool:
        return any(each.chips for each in self.placings)


class GameTotal(NamedTuple):
    game: SheetGame
    balances: list[Amount | None]  # None for someone who did not play it


class Totals(NamedTuple):
    names: list[str]
    games: list[GameTotal]
    balances: list[Amount]
    results: list[Amount]  # where they are not the balances


def score_text(game: SheetGame, score: Amount) -> str:
    """Where everyone starts at 0, a score is a gain or a loss."""
    return with_minus(score) if game.table.referee.start_points else signed(score)


def _players(night: Night) -> list[int]:
    return sorted({player for game in night.games for player in game.players})


def placings(game: SheetGame) -> list[Placing]:
    standing, tallies = game.state.standing, game.state.tallies
    chips = dict(enumerate(game.state.table.chips))
    result = signed if standing.results == standing.balances else amount
    order = sorted(game.players, key=lambda player: standing.places[player] or len(game.names) + 1)
    return [
        Placing(
            standing.places[player],
            game.names[player],
            score_text(game, standing.scores[player]),
            result(standing.results[player]) if game.part.words.results else "",
            chips.get(player, 0),
            tallies[player],
        )
        for player in order
    ]


def totals(night: Night) -> Totals:
    players = _players(night)

    def balance(game: SheetGame, player: int) -> Amount | None:
        if player not in game.players:
            return None
        return game.state.standing.balances[player] if game.has_begun else 0

    results, balances = night.total("results"), night.total("balances")
    names = [night.names[player] for player in players]
    by_game = [[balance(game, player) for player in players] for game in night.games]
    in_all = [balances[player] for player in players]
    if any(kitties := [game.state.table.kitty for game in night.games]):
        names.append(account_name(night, None))
        by_game = [[*row, kitty] for row, kitty in zip(by_game, kitties, strict=True)]
        in_all.append(sum(kitties))
    return Totals(
        names,
        list(map(GameTotal, night.games, by_game)),
        in_all,
        [results[player] for player in players] if results != balances else [],
    )


def _warning(night: Night) -> str:
    if not (count := night.uncounted):
        return ""
    message = ngettext("{count} entry is not counted.", "{count} entries are not counted.", count)
    return message.format(count=count)


def summary(night: Night, game: SheetGame) -> Summary:
    names, ranked, total = night.names, placings(game), night.total("balances")
    transfers = [
        (account_name(night, each.payer), account_name(night, each.payee), amount(each.amount))
        for each in fewest_transfers(total)
    ]
    title = [night.title or str(registry.rule_sets()[night.part.id].name)]
    title += [game.name] if night.games[1:] else []
    title += [] if game.state.over else [_("not finished")]
    lines = [" · ".join(title)]
    for each in ranked:
        place = f"{each.place}." if each.place else "–"
        result = f" ({each.result})" if each.result else ""
        lines.append(f"{place} {each.name} {each.score}{result}")
    if kitty := game.state.table.kitty:
        lines.append(labelled(account_name(night, None), amount(kitty)))
    if night.played[1:]:
        order = sorted(_players(night), key=lambda player: -total[player])
        lines += ["", _("The night's total"), *(f"{names[p]} {signed(total[p])}" for p in order)]
    if warning := _warning(night):
        lines += ["", warning]
    paying = [labelled(f"{payer} → {payee}", sum_) for payer, payee, sum_ in transfers]
    transfers_text = "\n".join(["", "", _("Who pays whom"), *paying]) if paying else ""
    return Summary(lines[0], ranked, kitty, transfers, warning, "\n".join(lines), transfers_text)
