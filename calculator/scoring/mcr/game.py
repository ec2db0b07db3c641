"""An MCR game: sixteen hands, seat changes, false wins and table points."""

from collections.abc import Collection
from dataclasses import replace

from calculator.scoring.entries import Drawn, Entry, Won
from calculator.scoring.mcr.entries import McrFalseWin
from calculator.scoring.mcr.payments import MINIMUM, pay
from calculator.scoring.mcr.rules import Rules
from calculator.scoring.mcr.settlement import PLAYERS, table_points
from calculator.scoring.referee import (
    BaseReferee,
    Outcome,
    Standing,
    check_minimum,
    check_players,
    claims_in_turn,
    collect,
    entry_error,
    payers,
)
from calculator.scoring.table import Move, Position, Reason, Table

CHAIRS = ("ABCD", "BADC", "CDBA", "DCAB")  # who sits east to north in each round
# By whether the hand was ready: paid to each player in 1998, and to nobody under MIL.
FALSE_WIN_TO_EACH = {True: 10, False: 20}
FALSE_WIN_FINE = {True: 40, False: 80}


class Referee(BaseReferee):
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def judge(self, entry: Entry, table: Table) -> Outcome:
        match entry:
            case Won():
                (claim,) = claims_in_turn(entry, table, most=1)
                win = replace(claim.win, self_drawn=claim.discarder is None)
                payment = pay(win)
                check_minimum(payment, MINIMUM)
                losers = payers(table.position, claim.winner, claim.discarder)
                moves = collect(claim.winner, losers, payment)
                won = Won((replace(claim, win=win),))
                return Outcome(_pass_deal(table.paid(moves)), moves, [won])
            case Drawn():
                return Outcome(_pass_deal(table))
            case McrFalseWin():
                return self._false_win(entry, table)
        raise entry_error("unknown_entry")

    def _false_win(self, entry: McrFalseWin, table: Table) -> Outcome:
        """Play continues, with the offender barred from winning this hand."""
        check_players([entry.player], table)
        if self.rules.penalties == "mil":
            moves = [Move(entry.player, None, FALSE_WIN_FINE[entry.ready], Reason.FINE)]
        else:
            moves = [
                Move(entry.player, other, FALSE_WIN_TO_EACH[entry.ready], Reason.FALSE_WIN)
                for other in table.position.after(entry.player)
            ]
        return Outcome(replace(table.paid(moves), barred=table.barred | {entry.player}), moves)

    def close(self, table: Table, players: Collection[int]) -> Standing:
        """Where more than four have played, the best four get the table points."""
        best = sorted((table.scores[player] for player in players), reverse=True)[:PLAYERS]
        earned = dict(zip(best, table_points(best), strict=True))
        results = tuple(
            earned.get(score, 0) if player in players else 0
            for player, score in enumerate(table.scores)
        )
        return replace(super().close(table, players), results=results)


def _pass_deal(table: Table) -> Table:
    table = table.next_hand(dealer_stays=False)
    position = table.position
    if position.chair:
        return table
    seats = _rearranged(position.seats, position.round_wind - 1, position.round_wind)
    return replace(table, position=replace(position, seats=seats))


def seats_before(position: Position) -> tuple[int, ...]:
    """Who sat in each chair in the round before this one."""
    return _rearranged(position.seats, position.round_wind, position.round_wind - 1)


def _rearranged(seats: tuple[int, ...], old_round: int, new_round: int) -> tuple[int, ...]:
    return tuple(seats[CHAIRS[old_round].index(letter)] for letter in CHAIRS[new_round])
