"""A Sichuan game. One hand holds kongs, several wins, and the checks when the wall ends."""

from dataclasses import replace
from decimal import Decimal

from calculator.scoring.entries import Entry
from calculator.scoring.errors import RuleError
from calculator.scoring.referee import (
    BaseReferee,
    Outcome,
    check_players,
    claims_in_turn,
    collect,
    entry_error,
)
from calculator.scoring.sichuan.entries import Battle, Kong, SichuanWon
from calculator.scoring.sichuan.payments import Win, pay
from calculator.scoring.sichuan.rules import Rules
from calculator.scoring.table import Move, Position, Reason, Table, shares

KONG_UNITS = {"claimed": 2, "added": 1, "late": 0, "concealed": 2}  # from each payer
FINE_UNITS = 24
CENT = Decimal("0.01")


class Referee(BaseReferee):
    has_winds = False

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.players = rules.players

    def judge(self, entry: Entry, table: Table) -> Outcome:
        if not isinstance(entry, Battle):
            raise entry_error("unknown_entry")
        ledger = _Ledger(self.rules, table)
        previous = None
        for index, event in enumerate(entry.events):
            try:
                if isinstance(event, Kong):
                    ledger.kong(event)
                else:
                    ledger.win(event, previous)
            except RuleError as error:
                error.details["event"] = index
                raise
            previous = event
        ledger.close(entry)
        position = table.position
        if not entry.in_play or len(ledger.still_in) < 2:
            chair = position.seats.index(_next_dealer(ledger.wins, position.dealer))
            position = replace(position, chair=chair, hands=position.hands + 1)
        after = replace(table.paid(ledger.moves), position=position)
        return Outcome(after, ledger.moves, ledger.wins)

    def is_over(self, table: Table) -> bool:
        return 0 < self.rules.hand_count <= table.position.hands

    def is_last_hand(self, position: Position) -> bool:
        return position.hands + 1 == self.rules.hand_count


def _next_dealer(wins: list[SichuanWon], dealer: int) -> int:
    """The first winner, or the discarder if several won first together."""
    if not wins:
        return dealer
    first, *others = wins[0].wins
    return first.discarder if others and first.discarder is not None else first.winner


class _Ledger:
    """One hand's payments so far."""

    def __init__(self, rules: Rules, table: Table) -> None:
        self.rules = rules
        self.table = table
        self.still_in = list(table.position.seats)
        self.winners: set[int] = set()  # in 血流成河 they stay in
        self.moves: list[Move] = []
        self.wins: list[SichuanWon] = []
        self.kongs: list[list[Move]] = []  # each kong's income, while its maker holds it

    def kong(self, kong: Kong) -> None:
        self._check_still_in([kong.player, kong.discarder])
        self._check_hand_goes_on()
        if kong.kong == "claimed" and kong.discarder is None:
            raise entry_error("discarder_missing")
        if kong.kong != "claimed" and kong.discarder is not None:
            raise entry_error("kong_not_claimed")
        amount = KONG_UNITS[kong.kong] * self.rules.unit
        losers = self._losers(kong.player, kong.discarder)
        income = [Move(loser, kong.player, amount, Reason.KONG) for loser in losers if amount]
        self.kongs.append(income)
        self.moves += income

    def win(self, won: SichuanWon, previous: Kong | SichuanWon | None) -> None:
        claims = claims_in_turn(won, self.table, most=3)
        winners, discarder = [claim.winner for claim in claims], claims[0].discarder
        self._check_still_in([*winners, discarder])
        self._check_hand_goes_on()
        paid = []
        for claim in claims:
            win = replace(claim.win, self_drawn=discarder is None, payers=len(self.still_in) - 1)
            losers = self._losers(claim.winner, discarder)
            self.moves += collect(claim.winner, losers, pay(win, self.rules))
            paid.append(replace(claim, win=win))
        if won.after_kong and discarder is not None:
            if not isinstance(previous, Kong) or previous.player != discarder:
                raise entry_error("discard_without_kong")
            self._give_up_last_kong(discarder, winners)
        self.wins.append(replace(won, wins=tuple(paid)))
        self.winners.update(winners)
        if self.rules.mode == "battle":
            self.still_in = [player for player in self.still_in if player not in winners]

    def _give_up_last_kong(self, maker: int, winners: list[int]) -> None:
        income = self.kongs.pop()
        if not self.rules.call_transfer:
            self._refund(income)
        elif income:
            parts = shares(sum(move.amount for move in income), len(winners), CENT)
            for winner, part in zip(winners, parts, strict=True):
                self.moves.append(Move(maker, winner, part, Reason.CALL_TRANSFER))

    def close(self, battle: Battle) -> None:
        ready = dict(battle.ready)
        self._check_still_in([player for player, _ in battle.ready])
        self._check_still_in(list(battle.pigs))
        check_players(battle.false_wins, self.table)
        if any(pig in ready for pig in battle.pigs):
            raise entry_error("pig_ready")
        if battle.pigs and self.rules.suits == 2:
            raise entry_error("no_pigs")
        if winning_pigs := self.winners.intersection(battle.pigs):
            raise entry_error("already_won", player=min(winning_pigs))
        wall_ended = len(self.still_in) > 1 and not battle.in_play
        excused = self.winners | ready.keys()
        not_ready = [player for player in self.still_in if wall_ended and player not in excused]

        forfeit = {*not_ready, *battle.false_wins}
        self._refund([move for kong in self.kongs for move in kong if move.payee in forfeit])
        for player in not_ready:
            for payee, fan in ready.items():
                base = pay(Win(fan), self.rules).base
                self.moves.append(Move(player, payee, base, Reason.NOT_READY))
        fined = list(battle.false_wins)
        if wall_ended and self.rules.pig_pays:
            limit = pay(Win(self.rules.cap), self.rules).base
            payees = [player for player in self.table.position.seats if player not in battle.pigs]
            self.moves += [Move(pig, p, limit, Reason.PIG) for pig in battle.pigs for p in payees]
        elif wall_ended:
            fined += battle.pigs
        fine = FINE_UNITS * self.rules.unit
        self.moves += [Move(player, None, fine, Reason.FINE) for player in fined]

    def _refund(self, income: list[Move]) -> None:
        self.moves += [Move(move.payee, move.payer, move.amount, Reason.REFUND) for move in income]

    def _losers(self, player: int, discarder: int | None) -> list[int]:
        if discarder is not None:
            return [discarder]
        return [other for other in self.still_in if other != player]

    def _check_still_in(self, players: list[int | None]) -> None:
        check_players(players, self.table)
        for player in players:
            if player is not None and player not in self.still_in:
                raise entry_error("already_won", player=player)

    def _check_hand_goes_on(self) -> None:
        if len(self.still_in) < 2:
            raise entry_error("hand_over")
