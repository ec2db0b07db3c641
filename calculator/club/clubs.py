"""Clubs in the store: starting one, opening one, and saving a change to one."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from urllib.parse import parse_qsl

from django.db import OperationalError
from django.http import Http404
from django.utils.translation import gettext as _

from calculator.club import adding, editing, final_scores, following, limits, rounds, seals
from calculator.club.change import Change
from calculator.club.models import Club
from calculator.models import Log, Record
from calculator.sheet import keys, sheets, store, table_rules
from calculator.sheet.changes import blank_record
from calculator.sheet.controls import Typed
from calculator.sheet.errors import SheetError
from calculator.sheet.keys import Links
from calculator.sheet.part import sheet_parts
from calculator.sheet.store import Stored
from calculator.sheet.writing import writing
from calculator.web.api import to_json
from calculator.web.chooser import page_rule_set

KIND, FORMAT = "club", 1
ACTIONS: Mapping[str, Callable[[Change], None]] = {
    "seat": rounds.seat,
    "draw_again": rounds.draw_again,
    "seat_waiting": rounds.seat_waiting,
    "arrive": rounds.arrive,
    "move": rounds.move,
    "scores": final_scores.save,
    "remove_game": final_scores.remove,
    "add_sheet": adding.add_sheet,
    "describe": editing.describe,
    "rules": editing.change_rules,
    "season": editing.save_season,
    "delete_season": editing.delete_season,
    "member": editing.edit_member,
    "merge": editing.merge,
    "unmerge": editing.unmerge,
}


def _record(change_id: str, action: str) -> Stored:
    """Not what was typed, which may hold a sheet's link."""
    return Stored(FORMAT, to_json({"id": change_id, "action": action}))


def load(locator: str) -> Club:
    club = Club.objects.select_related("log").filter(log__locator=locator).first()
    if club is None:
        raise Http404
    store.mark_used(club.log)
    with suppress(OperationalError):  # a club can still be read when nothing can be written
        if following.catch_up(club):
            return load(locator)
    return club


def save(links: Links, typed: Typed) -> None:
    """A change that comes again is made once. Raises SheetError or UnconfirmedError."""
    blank, action = blank_record(typed), typed.get("action", "")
    if action not in ACTIONS:
        raise SheetError("invalid", _("This form is incomplete. Reload the page."))
    record = _record(blank.id, action)
    with store.locked(links.locator, KIND) as log:
        if Record.objects.filter(log=log, body=record.body).exists():
            return
        club = Club.objects.get(log=log)
        following.follow_all(club)
        ACTIONS[action](Change(club, links, typed, blank.id, club.night_of(blank.at)))
        club.save()
        store.append(log, [record], limits.LOG_BYTES)


def create(key: str, content: str, fill: Callable[[Log, Links], None]) -> str:
    """The writing key. It is `key`, unless Back has led to starting another club with that."""
    first, links = _record(keys.digest(f"{key} {content}"), "start"), Links.of(key)
    with writing():
        if store.version(links.locator) is None:
            fill(store.create(links.locator, KIND, [first], limits.LOG_BYTES), links)
        elif not Record.objects.filter(log__locator=links.locator, body=first.body).exists():
            return create(keys.digest(f"again {key} {content}"), content, fill)
    return key


def start(key: str, typed: Typed) -> str:
    """From a name, table rules and names; or from a name and the `link` of a sheet."""

    def fill(log: Log, links: Links) -> None:
        club = Club(log=log, name=editing.read_title(typed.get("name", "")))
        club.zone = editing.read_zone(typed.get("zone", ""))
        if typed.get("link"):
            night = sheets.night_of(adding.find_sheet(typed["link"])[1])
            part, table = night.part, night.table
        else:
            query, parts = dict(parse_qsl(typed.get("table", ""))), sheet_parts()
            part = parts[page_rule_set(query, parts).id]
            table = table_rules.required(part, query)
        club.rule_set, club.rules_history = part.id, [table.spelled_out()]
        club.save()
        if typed.get("link"):
            adding.add_sheet(Change(club, links, typed, key, club.tonight))
        club.roster.add_all(typed.get("names", ""))
        club.here = club.roster.people
        club.save()

    content = [item for item in typed.items() if item[0] not in ("id", "phone", "waited")]
    return create(key, ascii(sorted(content)), fill)


def replace_links(links: Links, new_key: str) -> None:
    with writing():
        club = Club.objects.filter(log__locator=links.locator).first()
        store.replace_links(links.locator, new_key)
        for sheet in club.sheets.select_related("log") if club else ():
            if opened := seals.unseal(sheet, links):
                seals.seal(sheet, opened, Links.of(new_key))
                sheet.save(update_fields=["sealed_writing", "sealed_watching"])


def delete(links: Links) -> None:
    """The sheets that the club seated go with it. Those that were added by a link stay."""
    with store.locked(links.locator, KIND) as log:
        seated = Club.objects.get(log=log).sheets.filter(is_own=True, log__isnull=False)
        for locator in list(seated.values_list("log__locator", flat=True)):
            store.delete(locator)
        store.delete(links.locator)
