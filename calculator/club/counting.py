"""What a game on a sheet comes to for each of its players."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace

from django.conf import settings
from django.utils import translation

from calculator.club.figures import BEST_HANDS, BestHand, Result, exact
from calculator.hand.explanation import counted_name
from calculator.scoring.entries import FalseWin
from calculator.scoring.game import Row
from calculator.scoring.payment import Amount
from calculator.scoring.table import Reason
from calculator.sheet.phrases import listed
from calculator.sheet.sheet_game import Line, SheetGame


def _winnings(line: Line, row: Row) -> dict[int, Amount]:
    """By winner. To measure the hand, it is paid again as if the dealer had not repeated."""
    moves = row.moves
    if row.position.repeats:
        fresh = replace(row.before, position=replace(row.position, repeats=0))
        moves = line.table.referee.judge(row.entry, fresh).moves
    paid = [move for move in moves if move.reason in (Reason.WIN, Reason.LIABILITY)]
    return {
        claim.winner: sum(move.amount for move in paid if move.payee == claim.winner)
        for claim in row.claims
    }


def _hand_in_words(line: Line, row: Row, winner: int) -> str:
    wins, words = line.part.wins, []
    for claim in (claim for claim in row.claims if claim.winner == winner):
        words.append(wins.value(claim.win, line.table.rules))
        if wins.scoring:
            hand = wins.scoring.hand
            known = [(id_, times) for id_, times in claim.patterns if id_ in hand.names]
            words.append(listed([counted_name(hand, id_, times) for id_, times in known]))
    return " · ".join(filter(None, words))


def _best_hand(points: Amount, line: Line, row: Row, winner: int) -> BestHand:
    """It is worded now, in every language, so that it can be shown without its sheet."""
    words = {}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            words[language] = _hand_in_words(line, row, winner)
    return {"points": exact(points), "words": words}


def results_of(game: SheetGame, members: Mapping[int, int]) -> list[Result]:
    """`members` are by the person's number on the sheet. A false win is no hand."""
    hands: Counter[int] = Counter()
    deal_ins: Counter[int | None] = Counter()
    declarations: Counter[int | None] = Counter()
    wins: dict[int, list[tuple[Amount, Line]]] = defaultdict(list)
    for line in game.kept:
        row = game.rows[line.id]
        if not row.is_hand or isinstance(row.entry, FalseWin):
            continue
        hands.update(set(row.position.seats) - set(line.table.referee.sitting_out(row.position)))
        deal_ins.update({claim.discarder for claim in row.claims})
        declarations.update(move.payer for move in row.moves if move.reason is Reason.STICK)
        for winner, points in _winnings(line, row).items():
            wins[winner].append((points, line))

    def result(player: int) -> Result:
        standing = game.state.standing
        best = sorted(wins[player], key=lambda win: -win[0])[:BEST_HANDS]
        return Result(
            members[player],
            standing.places[player],
            standing.scores[player],
            standing.results[player],
            standing.balances[player],
            hands[player],
            len(wins[player]),
            deal_ins[player],
            declarations[player],
            sum(points for points, _line in wins[player]),
            [_best_hand(points, line, game.rows[line.id], player) for points, line in best],
        )

    in_order = dict.fromkeys([*game.first_players, *game.players])
    return [result(player) for player in in_order if player in game.players and player in members]
