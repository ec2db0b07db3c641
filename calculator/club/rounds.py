"""Seating a round, and moving people in it. Each table is an ordinary sheet."""

from collections.abc import Sequence
from random import Random
from urllib.parse import urlencode

from django.utils.translation import gettext as _

from calculator.club import following, limits, seals
from calculator.club.change import Change
from calculator.club.draw import PastRound, draw, table_sizes
from calculator.club.models import Club, ClubSheet, Round
from calculator.sheet import keys, sheets, store
from calculator.sheet import limits as sheet_limits
from calculator.sheet.changes import Confirm, Failed
from calculator.sheet.errors import SheetError
from calculator.sheet.keys import Links
from calculator.sheet.phrases import labelled

REMEMBERED_ROUNDS = 60


def table_name(sheet: ClubSheet) -> str:
    return _("Table {number}").format(number=sheet.number) if sheet.number else _("Score sheet")


def round_name(round_: Round) -> str:
    return _("Round {number}").format(number=round_.number)


def latest_round(club: Club) -> Round | None:
    return club.rounds.order_by("pk").last()


def is_untouched(round_: Round) -> bool:
    return not round_.tables.filter(games__isnull=False).exists()


def _past(change: Change) -> list[PastRound]:
    """The latest rounds, and games that had no seated table."""
    club, main = change.club, change.club.roster.main
    past = [
        PastRound(
            [[*map(main, table.seats)] for table in each.tables.all()],
            [*map(main, each.waiting)],
            each.night == change.night,
        )
        for each in club.rounds.order_by("-pk").prefetch_related("tables")[:REMEMBERED_ROUNDS]
    ]
    for game in club.games.filter(night=change.night, sheet__round=None, removed=False):
        past.append(PastRound([[main(result.member) for result in game.results]], [], True))
    return past


def _open_table(change: Change, round_: Round, number: int, seats: Sequence[int]) -> None:
    club, links = change.club, Links.of(keys.new_key())
    sheet = ClubSheet(club=club, is_own=True, round=round_, number=number, night=round_.night)
    query = {**club.rules_history[-1], "rules": club.rule_set, "players": len(seats)}
    where = f" · {round_name(round_)} · {table_name(sheet)}"
    names = [club.roster.name(member) for member in seats]
    typed = {f"name{seat}": name for seat, name in enumerate(names)}
    title = club.name[: sheet_limits.TITLE_LENGTH - len(where)] + where
    sheets.start(links.writing, {**typed, "table": urlencode(query), "title": title})
    sheet.log = store.find(links.locator, sheets.KIND)
    sheet.people = {str(seat): [names[seat], member] for seat, member in enumerate(seats)}
    seals.seal(sheet, links, change.links)
    sheet.save()
    following.follow(club, sheet)


def _seat(change: Change, round_: Round, here: Sequence[int]) -> None:
    referee = change.club.table.referee
    sizes = table_sizes(len(here), referee.players, referee.sizes)
    taken = round_.tables.count()
    if not sizes:
        message = _("Tick at least {count} people.").format(count=min(referee.sizes))
        raise SheetError("too_few_people", message)
    if taken + len(sizes) > limits.TABLES or round_.number > limits.ROUNDS:
        message = _("A night has at most {rounds} rounds of {tables} tables.")
        raise SheetError("full", message.format(rounds=limits.ROUNDS, tables=limits.TABLES))
    tables, round_.waiting = draw(here, sizes, _past(change), Random(change.id))
    round_.save()
    for number, seats in enumerate(tables, taken + 1):
        _open_table(change, round_, number, seats)


def _ticked(change: Change) -> list[int]:
    roster = change.club.roster
    ticked = filter(None, change.text("here").split(","))
    return list(dict.fromkeys(roster.main(roster.read(each)) for each in ticked))


def _is_stale(change: Change) -> bool:
    """Whether another phone has seated a round since this form was shown."""
    latest = latest_round(change.club)
    return change.text("round") != str(latest.pk if latest else "")


def _close_tables(change: Change, here: Sequence[int]) -> None:
    club = change.club
    in_play = club.sheets.filter(in_play=True).order_by("pk")
    left = [each for each in in_play if set(map(club.roster.main, each.seats)) & set(here)]
    if unfinished := [each for each in left if each.has_begun]:
        details = [
            labelled(table_name(each), " · ".join(map(club.roster.name, each.seats)))
            for each in unfinished
        ]
        message = _("These games are not finished. They will count as they stand.")
        change.confirm("close", message, details, _("Seat the tables"))
    for sheet in left:
        following.close(club, sheet)


def seat(change: Change) -> None:
    club, here = change.club, _ticked(change)
    if _is_stale(change):
        raise SheetError("stale", _("Another phone has just seated the tables."))
    _close_tables(change, here)
    number = club.rounds.filter(night=change.night).count() + 1
    _seat(change, Round.objects.create(club=club, night=change.night, number=number), here)
    club.here = here


def _shown_round(change: Change) -> Round:
    latest = latest_round(change.club)
    if latest is None or _is_stale(change):
        raise SheetError("stale", _("Another phone has just seated the tables."))
    return latest


def draw_again(change: Change) -> None:
    """The old sheets stay attached, in case a phone still has a hand to send to one."""
    round_ = _shown_round(change)
    if not is_untouched(round_):
        raise SheetError("begun", _("This round has begun. Move people one by one instead."))
    for sheet in round_.tables.all():
        sheet.round, sheet.number = None, 0
        following.close(change.club, sheet)
    round_.delete()
    new = Round.objects.create(club=change.club, night=round_.night, number=round_.number)
    change.club.here = _ticked(change)
    _seat(change, new, change.club.here)


def seat_waiting(change: Change) -> None:
    round_ = _shown_round(change)
    main = change.club.roster.main
    seated = {main(p) for table in change.club.sheets.filter(in_play=True) for p in table.seats}
    _seat(change, round_, [p for p in dict.fromkeys(map(main, round_.waiting)) if p not in seated])


def arrive(change: Change) -> None:
    """They are ticked for the next round, and wait out any that is being played."""
    club = change.club
    if not (arrivals := club.roster.add_all(change.text("names"))):
        raise SheetError("required", _("Enter a name."))
    club.here = list(dict.fromkeys([*club.here, *arrivals]))
    for member in arrivals:
        club.members[member]["away"] = False
    if (round_ := latest_round(club)) and round_.night == change.night:
        seated = [member for table in round_.tables.all() for member in table.seats]
        known = set(map(club.roster.main, [*seated, *round_.waiting]))
        round_.waiting += [member for member in dict.fromkeys(arrivals) if member not in known]
        round_.save()


def _change_seat(change: Change, sheet: ClubSheet, goes: int | None, comes: int | None) -> None:
    """By the sheet's own change of seats, so that its link and its QR code stay good."""
    club = change.club
    if sheet.log is None or not sheet.in_play:
        message = _("{table} has finished.").format(table=table_name(sheet))
        raise SheetError("finished", message)
    on_sheet = {person.id for person in sheets.night_of(sheet.log).roster}
    ids = {club.roster.main(m): id_ for id_, (_name, m) in sheet.people.items() if id_ in on_sheet}
    typed = {"id": change.id, "action": "seat", "game": sheet.latest_game}
    if goes is not None:
        typed["replaces"] = ids[goes]
    if comes is not None:
        typed |= {"person": ids[comes]} if comes in ids else {"name": club.roster.name(comes)}
    outcome = sheets.save(sheet.log.locator, typed)
    if isinstance(outcome, Confirm):
        confirmed = {"confirmed": outcome.consequences.digest}
        outcome = sheets.save(sheet.log.locator, typed | confirmed)
    if isinstance(outcome, Failed):
        raise SheetError(outcome.error.code, labelled(table_name(sheet), outcome.error.message))
    following.follow(club, sheet)


def move(change: Change) -> None:
    """`to` is a member to change places with, "table<number>", or "out"."""
    club, round_, mover = change.club, _shown_round(change), change.member("member")
    tables = {f"table{table.number}": table for table in round_.tables.all()}
    table_of = {club.roster.main(p): table for table in tables.values() for p in table.seats}
    to = change.text("to")
    other = None if to in (*tables, "out") else change.member("to")
    source, target = table_of.get(mover), tables.get(to) if other is None else table_of.get(other)
    if source is target:
        message = _("Choose a place at another table. A table changes its own seats on its sheet.")
        raise SheetError("same_table", message)
    if any(table and table.has_begun for table in (source, target)):
        message = _("Play has begun. Whoever takes a seat plays on in that game, as a substitute.")
        change.confirm("substitute", message, [], _("Move"))
    waiting = [each for each in map(club.roster.main, round_.waiting) if each not in (mover, other)]
    for table, goes, comes in ((source, mover, other), (target, other, mover)):
        if table:
            _change_seat(change, table, goes, comes)
        elif comes is not None:
            waiting.append(comes)
    round_.waiting = waiting
    round_.save()
    club.here = list(dict.fromkeys([*club.here, mover, mover if other is None else other]))
