"""Changes to who is at the table, and to the rules that it plays by."""

import random
from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import parse_qsl

from django.utils.translation import gettext as _

from calculator.scoring.entries import Reseat
from calculator.sheet import table_rules
from calculator.sheet.controls import Typed
from calculator.sheet.errors import SheetError
from calculator.sheet.night import Night
from calculator.sheet.people import check_unused, clean_name
from calculator.sheet.place import place_of
from calculator.sheet.records import Record, Scope
from calculator.sheet.sheet_game import SheetGame
from calculator.sheet.table_rules import TableRules
from calculator.web.complaints import not_one_of

SEATINGS = ("keep", "rotate", "random")


def _new_name(night: Night, typed: Typed, renamed: int | None = None) -> str:
    name, names = clean_name(typed.get("name", "")), night.names
    check_unused(name, [names[each.number] for each in night.roster if each.number != renamed])
    return name


def arrive(night: Night, typed: Typed, blank: Record) -> Record:
    return replace(blank, op="arrive", name=_new_name(night, typed))


def rename(night: Night, typed: Typed, blank: Record) -> Record:
    number = night.person(typed.get("person", "")).number
    return replace(blank, op="rename", person=number, name=_new_name(night, typed, number))


def check_between_hands(game: SheetGame) -> None:
    if game.open_line or game.declared:
        raise SheetError("hand_in_play", _("Finish this hand before changing seats."))


def seat(night: Night, typed: Typed, blank: Record) -> Record:
    """Someone takes a seat, someone leaves one, or both."""
    game = place_of(night, {"game": typed.get("game", "")}).game
    check_between_hands(game)
    present, name, comes = list(game.state.position.present), None, None
    if typed.get("person"):
        comes = night.person(typed["person"]).number
    elif typed.get("name", "").strip() or not typed.get("replaces"):
        name, comes = _new_name(night, typed), len(night.people)

    if typed.get("replaces"):
        if (goes := night.person(typed["replaces"]).number) not in present:
            message = _("{name} has already left the table.").format(name=night.names[goes])
            raise SheetError("not_seated", message)
        swapped = {comes: goes, goes: comes}
        present = [each for p in present if (each := swapped.get(p, p)) is not None]
    elif comes is not None and comes not in present:
        present.append(comes)
    if present == list(game.state.position.present):
        return blank.as_repeat()

    sizes = game.table.referee.sizes
    if len(present) > max(sizes):
        raise SheetError("table_full", _("The table is full. Choose whose seat they take."))
    if len(present) < min(sizes):
        raise SheetError("seat_empty", _("The table needs everyone. Choose who takes the seat."))
    seating = game.table.referee.seating(present)
    entry = Reseat(seating.seats, seating.waiting)
    return replace(blank, op="add", game=game.id, entry=entry, name=name)


def _fitted(night: Night, present: Sequence[int], size: int) -> tuple[int, ...]:
    """Those at the table first, and then the rest of the roster."""
    everyone = [*present, *(each.number for each in night.roster if each.number not in present)]
    if len(everyone) < size:
        message = _("These rules need {count} players. Add a person first.").format(count=size)
        raise SheetError("too_few_people", message)
    return tuple(everyone[:size])


def next_game(night: Night, typed: Typed, blank: Record) -> Record:
    game = place_of(night, {"game": typed.get("game", "")}).game
    if game is not night.current:
        return blank.as_repeat(night.games[game.number].id)
    if (seating := typed.get("seats", "keep")) not in SEATINGS:
        raise SheetError("invalid_choice", not_one_of(SEATINGS))
    present, referee = game.state.position.present, night.table.referee
    keeps_size = len(present) in referee.sizes and referee.players == game.table.referee.players
    players = list(_fitted(night, present, len(present) if keeps_size else referee.players))
    if seating == "rotate":
        players.append(players.pop(0))
    elif seating == "random":
        random.Random(blank.id).shuffle(players)  # a phone and the server draw alike
    return replace(blank, op="next_game", players=tuple(players))


def change_rules(night: Night, typed: Typed, blank: Record) -> Record:
    table = table_rules.required(night.part, dict(parse_qsl(typed.get("table", ""))))
    game, players = night.current, None
    scope = _scope(game, table, typed.get("whole_game") == "1")
    if table.spelled_out() == night.table.spelled_out() and scope != "game":
        return blank.as_repeat()
    if table.referee.players != game.table.referee.players:
        fitted = _fitted(night, game.first_players, table.referee.players)
        players = fitted if scope == "game" else None
    return replace(blank, op="rules", table=table, scope=scope, players=players)


def _scope(game: SheetGame, table: TableRules, whole_game: bool) -> Scope:
    old, new = game.table.referee, table.referee
    if not game.lines:
        return "game"
    if whole_game:
        if new.players != old.players:
            message = _("The number of players cannot change for hands that have been played.")
            raise SheetError("players_changed", message)
        return "game"
    if game.state.over or (new.players, new.start_points) != (old.players, old.start_points):
        is_blank = not game.has_begun and not game.state.over and new.players == old.players
        return "game" if is_blank else "next_game"
    return "next_hand"
