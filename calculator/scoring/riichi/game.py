"""A riichi game: honba, sticks, draws, liability, chombo and the ways it ends."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import cast

from calculator.scoring.entries import Entry, FalseWin
from calculator.scoring.payment import Amount
from calculator.scoring.referee import (
    BaseReferee,
    Counters,
    Outcome,
    Standing,
    check_liable,
    check_players,
    claims_in_turn,
    collect,
    entry_error,
    pay_out,
    payers,
)
from calculator.scoring.riichi.entries import RiichiDraw, RiichiWon, TimeCalled
from calculator.scoring.riichi.extras import Extras
from calculator.scoring.riichi.moves import chips_after, noten_moves, sticks_taken, win_moves
from calculator.scoring.riichi.payments import STICK, Win, pay
from calculator.scoring.riichi.rules import Rules
from calculator.scoring.riichi.settlement import HUNDRED, by_score, check_uma, in_thousands, rank
from calculator.scoring.table import Move, Position, Reason, Table, moved

SELF_DRAWN_MANGAN = Win(han=5, self_drawn=True)


def points(table: Table) -> tuple[int, ...]:
    """Riichi's scores are always whole: `payable` sees to it."""
    return cast("tuple[int, ...]", table.stacks)


def points_after(table: Table, moves: Sequence[Move]) -> tuple[int, ...]:
    return cast("tuple[int, ...]", moved(table.stacks, moves))


class Referee(BaseReferee):
    def __init__(self, rules: Rules) -> None:
        check_uma(rules)
        self.rules = rules
        self.players = rules.players
        self.start_points = rules.start_points
        self.rounds = 1 if rules.length == "east" else 2

    def judge(self, entry: Entry, table: Table) -> Outcome:
        match entry:
            case RiichiWon():
                return self._win(entry, table)
            case RiichiDraw():
                return self._draw(entry, table)
            case FalseWin():
                return self._chombo(entry.player, table)
            case TimeCalled():
                left = table.position.hands_left or self.rules.last_hands
                return Outcome(replace(table, position=replace(table.position, hands_left=left)))
        raise entry_error("unknown_entry")

    def reseat(self, table: Table, seats: tuple[int, ...], waiting: tuple[int, ...]) -> Table:
        """A substitute plays on with the points of the player who leaves."""
        leaving = [player for player in table.position.seats if player not in seats]
        coming = [player for player in seats if player not in table.position.seats]
        inherited = list(table.inherited or [0] * len(table.scores))
        for old, new in zip(leaving, coming, strict=True):
            inherited[old], inherited[new] = 0, table.stacks[old] - table.scores[new]
        return replace(super().reseat(table, seats, waiting), inherited=tuple(inherited))

    def declared(self, table: Table, players: Sequence[int]) -> Table:
        paid = table.paid(self._deposits(players, table))
        return replace(paid, sticks=table.sticks + len(players))

    def is_over(self, table: Table) -> bool:
        scores = points(table)
        seated = [scores[player] for player in table.position.seats]
        return table.finished or table.position.hands_left == 0 or self.is_bust(seated)

    def is_bust(self, scores: Sequence[int]) -> bool:
        return self.rules.bust and min(scores) < 0

    def is_last_hand(self, position: Position) -> bool:
        return position.hands_left == 1 or super().is_last_hand(position)

    def is_finished(self, position: Position, scores: Sequence[int], dealer_stays: bool) -> bool:
        """Whether a hand at `position` that leaves these scores completes the game."""
        rules = self.rules
        if position.hands_left == 1:
            return True
        if not self.is_last_hand(position):
            return False
        leader = by_score(scores, position.seats)[0]
        reached = scores[leader] >= rules.target_points
        if dealer_stays:
            return rules.agari_yame and reached and leader == position.dealer
        extra_round_done = position.deals + 1 >= (self.rounds + 1) * self.players
        return reached or not rules.extension or extra_round_done

    def close(self, table: Table, players: Collection[int]) -> Standing:
        """Places go to those in the seats. Whoever has left keeps what they won or lost."""
        rules, seated = self.rules, table.of_seated()
        winless = [player for player in range(self.players) if player not in seated.winners]
        extras = Extras(seated.chips, winless, dict(seated.busted_by))
        seats = seated.position.seats
        settled = rank(points(seated), rules, table.sticks, seated.chombos, seats, extras)

        scores, places = list(table.scores), [0] * len(table.scores)
        results: list[Amount] = [self._own_result(player, table) for player in range(len(scores))]
        for player, line in zip(sorted(table.position.seats), settled.lines, strict=True):
            inherited = int(table.stacks[player] - table.scores[player])
            scores[player], places[player] = line.score, line.place
            results[player] = line.result - in_thousands(inherited)
        return Standing(
            tuple(scores), tuple(places), tuple(results), tuple(results), settled.lost_sticks
        )

    def _own_result(self, player: int, table: Table) -> Amount:
        """Without a place."""
        chips = table.chips[player] if table.chips else 0
        gain = in_thousands(int(table.scores[player]) - self.start_points)
        penalty = self.rules.chombo * table.chombos.count(player)
        return gain + chips * self.rules.chip_value - penalty

    def counters(self, table: Table) -> Counters:
        counters: Counters = {"honba": table.position.repeats, "sticks": table.sticks}
        if self.rules.chip_value:
            counters["chips"] = table.chips or (0,) * len(table.scores)
        if table.position.hands_left is not None:
            counters["hands_left"] = table.position.hands_left
        return counters

    def payable(self, moves: Sequence[Move], table: Table) -> Sequence[Move]:
        for move in moves:
            if move.amount % HUNDRED:
                raise entry_error("not_hundreds", score=move.amount)
        return [replace(move, amount=int(move.amount)) for move in moves]

    def _deposits(self, riichi: Sequence[int], table: Table) -> list[Move]:
        check_players(riichi, table)
        for player in riichi:
            if self.rules.riichi_needs_points and table.stacks[player] < STICK:
                raise entry_error("riichi_needs_points", player=player)
        return [Move(player, None, STICK, Reason.STICK) for player in riichi]

    def _win(self, entry: RiichiWon, table: Table) -> Outcome:
        position, rules = table.position, self.rules
        moves = self._deposits(entry.riichi, table)
        in_turn = claims_in_turn(entry, table, rules.multiple_ron)
        winners = [claim.winner for claim in in_turn]
        taken = sticks_taken(winners, entry.riichi, table.sticks + len(entry.riichi), rules)
        claims = []
        for claim, from_table in zip(in_turn, taken, strict=True):
            check_liable(claim.winner, claim.liable, table)
            # The winner next after the discarder takes the honba, unless each does.
            honba = position.repeats if rules.honba_each or claim.winner == winners[0] else 0
            win = replace(
                claim.win,
                self_drawn=claim.discarder is None,
                dealer=claim.winner == position.dealer,
                honba=honba,
                sticks=from_table // STICK,
            )
            claims.append(replace(claim, win=win))
            moves += win_moves(claims[-1], position, rules)
            if from_table:
                moves.append(Move(None, claim.winner, from_table, Reason.STICK))
        stays = position.dealer in winners
        after = self._end_hand(table, moves, stays, position.repeats + 1 if stays else 0, sticks=0)
        after = replace(
            after,
            chips=chips_after(claims, table, rules) if rules.chip_value else table.chips,
            winners=table.winners.union(winners),
            busted_by=_busted_by(table, after, winners[0]),
        )
        return Outcome(after, moves, [replace(entry, wins=tuple(claims))])

    def _draw(self, entry: RiichiDraw, table: Table) -> Outcome:
        position = table.position
        moves = self._deposits(entry.riichi, table)
        check_players(entry.ready, table)
        check_players(entry.nagashi, table)
        honba, sticks = position.repeats + 1, table.sticks + len(entry.riichi)
        if entry.draw == "abortive":
            if not self.rules.abortive_draws:
                raise entry_error("no_abortive_draws")
            if entry.nagashi:
                raise entry_error("nagashi_needs_exhaustive")
            return Outcome(replace(table.paid(moves), sticks=sticks).next_hand(True, honba), moves)
        if entry.nagashi and not self.rules.nagashi_mangan:
            raise entry_error("no_nagashi")
        for player in entry.nagashi:
            payment = pay(replace(SELF_DRAWN_MANGAN, dealer=player == position.dealer), self.rules)
            moves += collect(player, payers(position, player), payment, Reason.NAGASHI)
        if not entry.nagashi:
            moves += noten_moves(entry.ready, position.seats, self.rules.noten_total)
        stays = position.dealer in entry.ready
        return Outcome(self._end_hand(table, moves, stays, honba, sticks), moves)

    def _chombo(self, player: int, table: Table) -> Outcome:
        """The hand is played again: its sticks go back, and no honba is added."""
        check_players([player], table)
        # It uses up a last hand (WRC), but not one of the last two (EMA).
        if table.position.hands_left and self.rules.last_hands == 1:
            table = replace(table, position=replace(table.position, hands_left=0))
        if self.rules.chombo:
            return Outcome(replace(table, chombos=(*table.chombos, player)))
        mangan = replace(SELF_DRAWN_MANGAN, dealer=player == table.position.dealer)
        moves = pay_out(player, table.position, pay(mangan, self.rules))
        return Outcome(table.paid(moves), moves)

    def _end_hand(
        self, table: Table, moves: list[Move], dealer_stays: bool, honba: int, sticks: int
    ) -> Table:
        after = table.paid(moves).next_hand(dealer_stays, honba)
        finished = self.is_finished(table.position, points(after), dealer_stays)
        return replace(after, sticks=sticks, finished=finished)


def _busted_by(before: Table, after: Table, winner: int) -> tuple[tuple[int, int], ...]:
    """Who took each player below 0."""
    was, now = before.stacks, after.stacks
    newly = [(player, winner) for player in after.position.seats if now[player] < 0 <= was[player]]
    still = [pair for pair in before.busted_by if max(was[pair[0]], now[pair[0]]) < 0]
    return tuple(pair for pair in still + newly if pair[0] != pair[1])
