"""What the club's first page shows: the tables, who is waiting, and who is here."""

from typing import NamedTuple

from django.db.models import Q
from django.utils.translation import gettext as _

from calculator.club import rounds
from calculator.club.models import Club, ClubSheet, Round
from calculator.club.pages import sheet_path
from calculator.club.periods import one_night
from calculator.club.standings import standings
from calculator.sheet.keys import Links
from calculator.web.text import signed, with_minus


class Seat(NamedTuple):
    member: int
    name: str
    score: str = ""


class TableCard(NamedTuple):
    sheet: ClubSheet
    name: str
    status: str
    seats: list[Seat]
    path: str  # "" if the club has no link to it
    is_movable: bool
    takes_scores: bool


def _card(club: Club, links: Links, sheet: ClubSheet, round_: Round | None) -> TableCard:
    roster, name = club.roster, rounds.table_name(sheet)
    pairs = list(zip(sheet.seats, sheet.scores, strict=True))
    latest = sheet.games.filter(removed=False).last()
    final = latest if latest and not latest.origin else None  # it was entered as final scores
    if final:
        score = with_minus if club.table.referee.start_points else signed
        pairs = [(result.member, score(result.score)) for result in final.results]
    has_scores = bool(final or sheet.has_begun)
    seats = [Seat(roster.main(m), roster.name(m), text if has_scores else "") for m, text in pairs]
    if sheet.round and sheet.round != round_:
        name = f"{rounds.round_name(sheet.round)} · {name}"
    status = (_("In play") if sheet.in_play else _("Finished")) if has_scores else _("Not started")
    is_movable = sheet.in_play and round_ is not None and sheet.round == round_
    return TableCard(
        sheet, name, status, seats, sheet_path(sheet, links), is_movable, not has_scores
    )


def tonight(club: Club, links: Links) -> dict[str, object]:
    roster, latest, night = club.roster, rounds.latest_round(club), club.tonight
    round_ = latest if latest and latest.night == night else None
    shown = Q(in_play=True) | Q(round=round_) if round_ else Q(in_play=True)
    sheets = club.sheets.filter(shown).select_related("log", "round").order_by("pk")
    cards = [_card(club, links, sheet, round_) for sheet in sheets]
    seated = {seat.member for card in cards if card.sheet.in_play for seat in card.seats}
    out = dict.fromkeys(map(roster.main, round_.waiting if round_ else ()))
    waiting = [Seat(member, roster.name(member)) for member in out if member not in seated]
    here, referee = set(map(roster.main, club.here)), club.table.referee
    period = one_night(night)
    return {
        "period": period,
        "round": round_,
        "round_id": latest.pk if latest else "",
        "round_name": rounds.round_name(round_) if round_ else "",
        "cards": cards,
        "movable": [card for card in cards if card.is_movable],
        "waiting": waiting,
        "can_seat_waiting": len(waiting) >= referee.players,
        "can_draw_again": round_ and rounds.is_untouched(round_),
        "sizes_vary": len(referee.sizes) > 1,
        "ticks": [
            (member, roster.name(member), member in here)
            for member in roster.people
            if not club.members[member]["away"]
        ],
        "tables": standings(club, period),
    }
