"""Keeping a club's games in step with its sheets. Only the sheet that changed is replayed."""

from contextlib import suppress
from datetime import date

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
from calculator.sheet.people import Person
from calculator.sheet.sheet_game import SheetGame
from calculator.sheet.summary import score_text
from calculator.sheet.writing import writing


def _members(club: Club, sheet: ClubSheet, night: Night) -> dict[int, int]:
    """Who each player is in the club, by their number on the sheet.

    A match holds while the name does. A new or changed name is looked for on the roster; failing
    that, a renamed player stays who they were, and anyone else joins the club.
    """
    roster, people = club.roster, players_on(night)

    def as_before(person: Person) -> int | None:
        member: int | None = sheet.people.get(person.id, ("", None))[1]
        return member

    def if_not_renamed(person: Person) -> int | None:
        name, _member = sheet.people.get(person.id, (None, None))
        return as_before(person) if name == person.typed_name else None

    def by_name(person: Person) -> int | None:
        return roster.find(person.typed_name)

    def as_newcomer(person: Person) -> int | None:
        with suppress(SheetError):  # the roster is full
            return roster.find_or_add(night.names[person.number])
        return None

    # Two spellings that were merged by mistake can meet at a table, and each keeps its result.
    found: dict[int, int] = {}
    for match in (if_not_renamed, by_name, as_before, as_newcomer):
        for person in (each for each in people if each.number not in found):
            if (member := match(person)) is not None and member not in found.values():
                found[person.number] = member
                sheet.people[person.id] = [person.typed_name, member]
    return found


def players_on(night: Night) -> list[Person]:
    numbers = {player for game in night.games for player in game.players}
    return [person for person in night.people if person.number in numbers]


def _origins(night: Night) -> dict[str, str]:
    """By game: a name that survives export and import."""
    start = night.records[0]
    return {
        record.game: keys.digest(f"{start.at} {start.names} {record.id}")
        for record in reversed(night.records)
        if record.op == "add" and record.game
    }


def _night_of(club: Club, sheet: ClubSheet, night: Night, game: SheetGame) -> date:
    """That of its round, or else of its first hand. A change of seats does not begin a game."""
    if sheet.round and game.number == 1:
        return sheet.round.night
    played = (night.record(id_) for id_, row in game.rows.items() if row.is_hand or row.moves)
    return club.night_of(min((each.at for each in played if each), default=night.records[-1].at))


def _rules_of(club: Club, game: SheetGame) -> int:
    """Those under which it is corrected if its sheet is deleted: its own, or else the latest."""
    history, rules = club.rules_history, game.table.spelled_out()
    return int(history.index(rules)) if rules in history else len(history) - 1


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
            origin = origins[played.id]
            game = stored.pop(origin, None) or club.games.filter(origin=origin).first()
            if game is None:
                game = Game(club=club, origin=origin, rules=_rules_of(club, played))
                game.night = _night_of(club, sheet, night, played)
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
    sheet.night = _night_of(club, sheet, night, game)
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
