"""A Hong Kong game: liability, robbed kongs, several winners, false wins and a fifth player."""

from dataclasses import replace

from calculator.scoring.entries import Drawn, Entry, FalseWin, Won
from calculator.scoring.hong_kong.entries import HongKongClaim
from calculator.scoring.hong_kong.payments import pay, pay_false_win
from calculator.scoring.hong_kong.rules import Rules
from calculator.scoring.referee import (
    BaseReferee,
    Counters,
    Outcome,
    check_liable,
    check_minimum,
    check_players,
    claims_in_turn,
    collect,
    entry_error,
    pay_out,
    payers,
)
from calculator.scoring.table import Reason, Table


class Referee(BaseReferee):
    most_chairs = 4
    sizes = (4, 5)

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.players = rules.players
        self.rounds = rules.rounds

    def judge(self, entry: Entry, table: Table) -> Outcome:
        match entry:
            case Won():
                return self._win(entry, table)
            case Drawn():
                return Outcome(self._next_hand(table, self.rules.draw_keeps_dealer))
            case FalseWin():
                # The same dealer deals again.
                check_players([entry.player], table)
                moves = pay_out(entry.player, table.position, pay_false_win(self.rules))
                return Outcome(table.paid(moves).next_hand(dealer_stays=True), moves)
        raise entry_error("unknown_entry")

    def counters(self, table: Table) -> Counters:
        waiting = table.position.waiting
        return {"sitting_out": waiting[0]} if waiting else {}

    def _next_hand(self, table: Table, dealer_stays: bool) -> Table:
        """When the deal passes, the old dealer gives that chair to whoever is waiting."""
        position, after = table.position, table.next_hand(dealer_stays)
        if dealer_stays or not position.waiting or self.rules.rotation == "manual":
            return after
        seats = list(position.seats)
        seats[position.chair] = position.waiting[0]
        return self.reseat(after, tuple(seats), (position.dealer,))

    def _win(self, entry: Won[HongKongClaim], table: Table) -> Outcome:
        # Every winner takes the same tile, so if one robbed a kong they all did.
        robbed = any(claim.robbing_kong for claim in entry.wins)
        claims = [_as_paid(claim, robbed) for claim in claims_in_turn(entry, table, most=3)]
        moves = []
        for claim in claims:
            check_liable(claim.winner, claim.liable, table)
            payment = pay(claim.win, self.rules)
            check_minimum(payment, self.rules.minimum)
            first = claim.liable if claim.discarder is None else claim.discarder
            is_liable = claim.win.liability or claim.win.discard_liability
            reason = Reason.LIABILITY if is_liable else Reason.WIN
            losers = payers(table.position, claim.winner, first)
            moves += collect(claim.winner, losers, payment, reason)
        stays = any(claim.winner == table.position.dealer for claim in claims)
        return Outcome(self._next_hand(table.paid(moves), stays), moves, [Won(tuple(claims))])


def _as_paid(claim: HongKongClaim, robbed: bool) -> HongKongClaim:
    """A robbed kong's maker pays like a player liable for a self-draw. A discard is as usual."""
    if claim.discarder is not None:
        self_drawn = liability = robbed
    elif robbed:
        raise entry_error("discarder_missing")
    elif claim.win.liability and claim.liable is None:
        raise entry_error("liable_missing")
    else:
        self_drawn, liability = True, claim.liable is not None
    on_discard = claim.win.discard_liability and not self_drawn
    win = replace(
        claim.win, self_drawn=self_drawn, liability=liability, discard_liability=on_discard
    )
    return replace(claim, win=win, robbing_kong=robbed)
