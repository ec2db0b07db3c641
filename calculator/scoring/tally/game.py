"""A game under no rule set."""

from dataclasses import dataclass

from calculator.scoring.entries import Claim, Drawn, Entry, Won
from calculator.scoring.payment import Amount
from calculator.scoring.referee import (
    BaseReferee,
    Outcome,
    check_players,
    claims_in_turn,
    entry_error,
)
from calculator.scoring.table import Move, Reason, Table

SIZES = range(2, 9)


@dataclass(frozen=True, slots=True)
class Rules:
    players: int = 4


@dataclass(frozen=True, slots=True)
class Win:
    amount: Amount = 0  # from the one payer, or else from each other player
    self_drawn: bool = False


@dataclass(frozen=True, slots=True)
class TallyClaim(Claim[Win]):
    amounts: tuple[Amount, ...] = ()  # by player, where each pays their own in place of `amount`


class Referee(BaseReferee):
    has_winds = False
    has_dealer = False
    sizes = SIZES
    rounds = 0

    def __init__(self, rules: Rules) -> None:
        self.players = rules.players

    def judge(self, entry: Entry, table: Table) -> Outcome:
        match entry:
            case Won():
                claims = claims_in_turn(entry, table, most=len(table.position.seats) - 1)
                moves = [move for claim in claims for move in _payments(claim, table)]
                return Outcome(table.paid(moves).next_hand(dealer_stays=True), moves, [entry])
            case Drawn():
                return Outcome(table.next_hand(dealer_stays=True))
        raise entry_error("unknown_entry")


def _payments(claim: TallyClaim, table: Table) -> list[Move]:
    if not claim.amounts:
        payers = (
            table.position.after(claim.winner) if claim.discarder is None else [claim.discarder]
        )
        owed = dict.fromkeys(payers, claim.win.amount)
    elif claim.win.amount or claim.discarder is not None:
        raise entry_error("amounts_alone")
    else:
        owed = {payer: amount for payer, amount in enumerate(claim.amounts) if amount}
        check_players(owed, table)
        if claim.winner in owed:
            raise entry_error("winner_pays")
    if not any(owed.values()):
        raise entry_error("nothing_paid")
    return [Move(payer, claim.winner, amount, Reason.WIN) for payer, amount in owed.items()]
