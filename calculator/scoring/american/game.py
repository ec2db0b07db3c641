"""An American sitting: the bettor, the pie, wall games and errors."""

from collections.abc import Sequence
from dataclasses import replace

from calculator.scoring.american.entries import AmericanFalseWin, AmericanWon
from calculator.scoring.american.payments import pay, pay_misnamed
from calculator.scoring.american.rules import Rules
from calculator.scoring.entries import Drawn, Entry
from calculator.scoring.referee import (
    BaseReferee,
    Counters,
    Outcome,
    check_players,
    claims_in_turn,
    collect,
    entry_error,
    payers,
)
from calculator.scoring.table import Move, Position, Reason, Table


class Referee(BaseReferee):
    has_winds = False
    sizes = (4, 5)

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.players = rules.players
        self.rounds = rules.rounds

    def judge(self, entry: Entry, table: Table) -> Outcome:
        match entry:
            case AmericanWon():
                return self._win(entry, table)
            case Drawn():
                return self._end_hand(table, [])
            case AmericanFalseWin():
                return self._false_win(entry, table)
        raise entry_error("unknown_entry")

    def counters(self, table: Table) -> Counters:
        out = self.sitting_out(table.position)
        return {"bettor": out[0]} if out else {}

    def payable(self, moves: Sequence[Move], table: Table) -> Sequence[Move]:
        """Nobody pays more than is left of their pie. An adjustment stands as it was agreed."""
        if not self.rules.pie:
            return moves
        paid = []
        for move in moves:
            if move.payer is not None and move.reason is not Reason.ADJUSTMENT:
                left = self.rules.pie + table.scores[move.payer]
                if table.earlier and not self.rules.pie_each_game:
                    left += table.earlier[move.payer]
                move = replace(move, amount=min(move.amount, left))
            if move.amount > 0:
                paid.append(move)
                table = table.paid([move])
        return paid

    def sitting_out(self, position: Position) -> tuple[int, ...]:
        """With five players, whoever has just dealt sits out the next hand."""
        return (position.seats[position.chair - 1],) if len(position.seats) == 5 else ()

    def _bettor(self, named: int | None, table: Table) -> int | None:
        in_turn = next(iter(self.sitting_out(table.position)), None)
        if named is not None and in_turn is None:
            raise entry_error("bettor_needs_five")
        check_players([named], table)
        return in_turn if named is None else named

    def _win(self, entry: AmericanWon, table: Table) -> Outcome:
        (claim,) = claims_in_turn(entry, table, most=1)
        backed = claim.winner if claim.win.bettor and entry.backed is None else entry.backed
        bettor = self._bettor(entry.bettor, table)
        if bettor is None and backed is not None:
            raise entry_error("bettor_needs_five")
        check_players([backed], table)
        if bettor is not None and bettor in (claim.winner, claim.discarder, backed):
            raise entry_error("sitting_out", player=bettor)
        if claim.misnamed and claim.discarder is None:
            raise entry_error("discarder_missing")

        win = replace(claim.win, self_drawn=claim.discarder is None, bettor=backed == claim.winner)
        losers = [p for p in payers(table.position, claim.winner, claim.discarder) if p != bettor]
        moves = collect(claim.winner, losers, pay_misnamed(win) if claim.misnamed else pay(win))
        # The bettor shares the result of the player they backed.
        if win.bettor:
            moves += [replace(move, payee=bettor, reason=Reason.BET) for move in moves]
        else:
            moves += [
                replace(move, payer=bettor, reason=Reason.BET)
                for move in moves
                if move.payer == backed
            ]
        won = AmericanWon((replace(claim, win=win),), bettor=bettor, backed=backed)
        return self._end_hand(table, moves, [won])

    def _false_win(self, entry: AmericanFalseWin, table: Table) -> Outcome:
        named = [entry.player, entry.wrecker, *(entry.intact or ())]
        check_players(named, table)
        bettor = self._bettor(entry.bettor, table)
        if bettor is not None and bettor in named and not entry.may_name_bettor:
            raise entry_error("sitting_out", player=bettor)
        playing = set(table.position.seats) - {bettor}
        kept = playing if entry.intact is None else set(entry.intact)
        intact = sorted(kept - table.barred - {entry.player, entry.wrecker})
        if entry.wrecker is not None:
            if len(intact) != 2:
                raise entry_error("two_survivors")
            moves = [Move(entry.wrecker, p, entry.value, Reason.FALSE_WIN) for p in intact]
            return self._end_hand(table, moves)
        if len(intact) < 2:
            moves = [Move(entry.player, p, 2 * entry.value, Reason.FALSE_WIN) for p in intact]
            return self._end_hand(table, moves)
        # Play goes on. Hands that are dead or thrown in cannot win, but pay a winner as usual.
        barred = table.barred | {entry.player} | playing.difference(intact)
        return Outcome(replace(table, barred=barred))

    def _end_hand(
        self, table: Table, moves: Sequence[Move], wins: Sequence[AmericanWon] = ()
    ) -> Outcome:
        moves = self.payable(moves, table)
        return Outcome(table.paid(moves).next_hand(dealer_stays=False), moves, wins)
