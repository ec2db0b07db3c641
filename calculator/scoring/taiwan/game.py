"""A Taiwanese game: the dealer's streak, several winners, false wins and the kitty."""

from dataclasses import replace

from calculator.scoring.entries import Claim, Drawn, Entry, FalseWin, Won
from calculator.scoring.payment import Amount
from calculator.scoring.referee import (
    BaseReferee,
    Counters,
    Outcome,
    check_players,
    claims_in_turn,
    collect,
    entry_error,
    pay_out,
    payers,
)
from calculator.scoring.table import Move, Reason, Table
from calculator.scoring.taiwan.payments import Win, pay
from calculator.scoring.taiwan.rules import Rules

FALSE_WIN_TAI = 8
KITTY_ROUNDS = 4  # its cap starts again with each 將


class Referee(BaseReferee):
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.rounds = rules.rounds

    def judge(self, entry: Entry, table: Table) -> Outcome:
        position = table.position
        match entry:
            case Won():
                return self._win(entry, table)
            case Drawn():
                return Outcome(table.next_hand(dealer_stays=True, repeats=position.repeats + 1))
            case FalseWin():
                # A self-draw in reverse. The dealer and the streak stay as they were.
                check_players([entry.player], table)
                deals = entry.player == position.dealer
                win = Win(FALSE_WIN_TAI, self_drawn=True, dealer=deals, streak=position.repeats)
                moves = pay_out(entry.player, position, pay(win, self.rules))
                return Outcome(table.paid(moves).next_hand(True, position.repeats), moves)
        raise entry_error("unknown_entry")

    def _win(self, entry: Won[Claim[Win]], table: Table) -> Outcome:
        position = table.position
        claims, moves = [], []
        for claim in claims_in_turn(entry, table, most=3 if self.rules.multiple_winners else 1):
            win = replace(
                claim.win,
                self_drawn=claim.discarder is None,
                dealer=claim.winner == position.dealer,
                dealer_discarded=claim.discarder == position.dealer,
                streak=position.repeats,
            )
            claims.append(replace(claim, win=win))
            losers = payers(position, claim.winner, claim.discarder)
            moves += collect(claim.winner, losers, pay(win, self.rules))
        stays = any(claim.winner == position.dealer for claim in claims)
        if claims[0].discarder is None and (due := self._kitty_due(table)):
            moves.append(Move(claims[0].winner, None, due, Reason.KITTY))
            table = replace(table, kitty=table.kitty + due)
        after = table.paid(moves).next_hand(stays, position.repeats + 1 if stays else 0)
        if after.position.round // KITTY_ROUNDS > position.round // KITTY_ROUNDS:
            after = replace(after, kitty_before=after.kitty)
        return Outcome(after, moves, [Won(tuple(claims))])

    def _kitty_due(self, table: Table) -> Amount:
        """東錢: what a self-draw puts in."""
        if not self.rules.kitty_cap:
            return self.rules.kitty
        room = self.rules.kitty_cap - (table.kitty - table.kitty_before)
        return min(self.rules.kitty, room) if room > 0 else 0

    def counters(self, table: Table) -> Counters:
        counters: Counters = {"streak": table.position.repeats}
        return counters | {"kitty": table.kitty} if self.rules.kitty or table.kitty else counters
