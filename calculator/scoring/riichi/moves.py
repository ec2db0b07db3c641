"""What changes hands when a riichi hand ends: points, sticks and chips."""

from collections.abc import Sequence
from dataclasses import replace

from calculator.scoring.referee import collect, payers
from calculator.scoring.riichi.chips import chip_payments, yakuman_chips
from calculator.scoring.riichi.entries import RiichiClaim
from calculator.scoring.riichi.payments import STICK, pay, round_up
from calculator.scoring.riichi.rules import Rules
from calculator.scoring.riichi.settlement import HUNDRED
from calculator.scoring.table import Move, Position, Reason, Table, shares


def noten_moves(ready: tuple[int, ...], seats: tuple[int, ...], total: int) -> tuple[Move, ...]:
    takers = [player for player in seats if player in ready]
    givers = [player for player in seats if player not in ready]
    if not (takers and givers and total):
        return ()
    given = zip(givers, shares(total, len(givers), HUNDRED), strict=True)
    taken = zip(takers, shares(total, len(takers), HUNDRED), strict=True)
    return (
        *(Move(player, None, amount, Reason.NOTEN) for player, amount in given),
        *(Move(None, player, amount, Reason.NOTEN) for player, amount in taken),
    )


def sticks_taken(
    winners: Sequence[int], riichi: Sequence[int], sticks: int, rules: Rules
) -> list[int]:
    """Each winner's points from the table. `winners` begins next after the discarder."""
    if rules.sticks_go_to == "split":
        return shares(sticks * STICK, len(winners), HUNDRED)
    keep_own = rules.sticks_go_to == "own"
    own = [STICK if keep_own and winner in riichi else 0 for winner in winners[1:]]
    return [sticks * STICK - sum(own), *own]


def win_moves(claim: RiichiClaim, position: Position, rules: Rules) -> list[Move]:
    """What the losers pay, for a claim whose `win` is filled in."""
    losers = payers(position, claim.winner, claim.discarder)
    if claim.liable is None or claim.liable == claim.discarder:
        return collect(claim.winner, losers, pay(claim.win, rules))
    return _liable_moves(claim, losers, rules)


def _liable_moves(claim: RiichiClaim, losers: list[int], rules: Rules) -> list[Move]:
    """Pao: the liable player pays all of a self-draw or half of a discard, and the honba."""
    bare = replace(claim.win, honba=0, sticks=0)
    honba = pay(replace(claim.win, sticks=0), rules).total - pay(bare, rules).total
    moves = []
    if rules.pao == "part" and bare.yakuman > claim.liable_yakuman > 0:
        rest = replace(bare, yakuman=bare.yakuman - claim.liable_yakuman)
        moves += collect(claim.winner, losers, pay(rest, rules))
        bare = replace(bare, yakuman=claim.liable_yakuman)
    answered = int(pay(bare, rules).total)
    if claim.discarder is None:
        return [*moves, Move(claim.liable, claim.winner, answered + honba, Reason.LIABILITY)]
    half = round_up(answered // 2)
    liable = half + honba if rules.pao_honba == "liable" else half
    return [
        *moves,
        Move(claim.discarder, claim.winner, answered + honba - liable, Reason.WIN),
        Move(claim.liable, claim.winner, liable, Reason.LIABILITY),
    ]


def chips_after(claims: Sequence[RiichiClaim], table: Table, rules: Rules) -> tuple[int, ...]:
    """Each player's net count. A liable player pays all of a self-draw's chips."""
    chips = list(table.chips or [0] * len(table.scores))
    for claim in claims:
        self_drawn = claim.discarder is None
        each = yakuman_chips(claim.win.yakuman, self_drawn) if claim.chips is None else claim.chips
        losers = payers(table.position, claim.winner, claim.discarder)
        for loser, count in zip(losers, chip_payments(each, self_drawn, rules), strict=True):
            chips[claim.liable if self_drawn and claim.liable is not None else loser] -= count
            chips[claim.winner] += count
    return tuple(chips)
