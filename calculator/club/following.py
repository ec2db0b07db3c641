"""Keeping a club's games in step with its sheets. Only the sheet that changed is replayed."""

from contextlib import suppress
from datetime import datetime

from django.db.models import F, Q
from django.db.models.functions import Coalesce

from calculator.club import totals
from calculator.club.counting import results_of
from calculator.club.models import Club, ClubSheet, Game
from calculator.models import Log
from calculator.push import topics
from calculator.sheet import keys, sheets
from calculator.sheet.errors import SheetError
from calculator.sheet.night import Night
from calculator.sheet.summary import score_text
from calculator.sheet.writing import writing


def _members(club: Club, sheet: ClubSheet, night: Night) -> dict[int, int]:
    """Who each player is in the club, by their number on the sheet.

    A match holds while the name does. A new or changed name is looked for on the roster; failing
    that, a renamed player stays who they were, and anyone else joins the club.
    """
    roster = club.roster
    players = {player for game in night.games for player in game.players}
    people = [person for person in night.people if person.number in players]
    found: dict[int, int] = {}

    def match(number: int, member: int | None) -> None:
        taken = map(roster.main, found.values())
        if number not in found and member is not None and roster.main(member) not in taken:
            found[number] = member

    known = {person.number: sheet.people.get(person.id, (None, None)) for person in people}
    for person in people:
        name, member = known[person.number]
        if name == person.typed_name:
            found[person.number] = member
    for person in people:
        match(person.number, roster.find(person.typed_name))
    for person in people:
        match(person.number, known[person.number][1])
    for person in people:
        if person.number not in found:
            with suppress(SheetError):  # the roster is full
                match(person.number, roster.find_or_add(night.names[person.number]))
        if person.number in found:
            sheet.people[person.id] = [person.typed_name, found[person.number]]
    return found


def _origins(night: Night) -> dict[str, tuple[str, datetime]]:
    """By game: a name that survives export and import, and the time of its first hand."""
    origins = {}
    for record in reversed(night.records):
        if record.op == "add" and record.game:
            text = f"{night.records[0].at} {night.records[0].names} {record.id}"
            origins[record.game] = keys.digest(text), record.at
    return origins


def follow(club: Club, sheet: ClubSheet) -> None:
    """The caller has locked the club, and saves it."""
    stored = {game.origin: game for game in sheet.games.exclude(origin="")}
    if sheet.log is None:  # the sheet was deleted, and the club keeps what had counted
        sheet.version, sheet.in_play = 0, False
        gone = [game for game in stored.values() if game.in_play]
    else:
        night = sheets.night_of(sheet.log)
        members, origins = _members(club, sheet, night), _origins(night)
        _note_latest_game(club, sheet, night, members)
        for played in night.played:
            origin, began = origins[played.id]
            game = stored.pop(origin, None) or club.games.filter(origin=origin).first()
            if game is None:
                seated = sheet.round if played.number == 1 else None
                date = seated.night if seated else club.night_of(began)
                game = Game(club=club, night=date, origin=origin)
            before = (game.sheet, game.in_play, game.result_rows)
            game.sheet, game.in_play = sheet, sheet.in_play and played is night.current
            totals.set_results(game, results_of(played, members))
            if game.result_rows and before != (game.sheet, game.in_play, game.result_rows):
                with suppress(SheetError):  # the club is full, which its page says
                    totals.save_game(club, game)
        gone = list(stored.values())
    for game in gone:
        totals.delete_game(club, game)
    sheet.save()


def _note_latest_game(club: Club, sheet: ClubSheet, night: Night, members: dict[int, int]) -> None:
    game = night.current
    present = [player for player in game.state.position.present if player in members]
    if not sheet.round or game.number > 1:
        _origin, began = _origins(night).get(game.id, ("", night.records[-1].at))
        sheet.night = club.night_of(began)
    else:
        sheet.night = sheet.round.night
    sheet.version, sheet.latest_game, sheet.has_begun = night.version, game.id, game.has_begun
    sheet.seats = [members[player] for player in present]
    sheet.scores = [score_text(game, game.state.scores[player]) for player in present]
    is_closed = sheet.closed_game == game.id or sheet.night < club.tonight
    sheet.in_play = not (game.state.over or is_closed)


def close(club: Club, sheet: ClubSheet) -> None:
    """Its latest game counts as it stands."""
    sheet.closed_game = sheet.latest_game
    follow(club, sheet)


def _behind(club: Club) -> Q:
    has_changed = ~Q(version=Coalesce(F("log__version"), 0))
    return has_changed | Q(in_play=True, night__lt=club.tonight)


def follow_all(club: Club) -> None:
    for sheet in club.sheets.filter(_behind(club)):
        follow(club, sheet)


def _update(log_id: int) -> None:
    with writing():
        log = Log.objects.select_for_update().filter(pk=log_id).first()
        if log is None:
            return
        club = Club.objects.get(log=log)
        follow_all(club)
        club.save()
        log.version += 1
        log.save(update_fields=["version"])
        topics.notify(log.locator, log.version)


def catch_up(club: Club) -> bool:
    """Whether there was anything to do: a night has ended, or a crash lost a sheet's news."""
    is_behind = club.sheets.filter(_behind(club)).exists()
    if is_behind:
        _update(club.log.pk)
    return is_behind


def on_committed(log_id: int, kind: str, **_signal: object) -> None:
    if kind == sheets.KIND:
        behind = ClubSheet.objects.filter(log=log_id).exclude(version=F("log__version"))
        for club_log_id in list(behind.values_list("club__log", flat=True)):
            _update(club_log_id)
