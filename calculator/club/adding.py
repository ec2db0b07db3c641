"""Adding a sheet that was started elsewhere, by its link."""

import re

from django.http import Http404
from django.utils.translation import gettext as _

from calculator import registry
from calculator.club import following, seals
from calculator.club.change import Change
from calculator.club.models import Club, ClubSheet
from calculator.models import Log
from calculator.sheet import keys, sheets, store
from calculator.sheet.errors import SheetError
from calculator.sheet.keys import Links
from calculator.sheet.night import Night
from calculator.web.text import tidy

_LINK = re.compile(f"/sheet/(watch/)?({keys.PATTERN})")


def find_sheet(text: str) -> tuple[Links, Log]:
    """The text may be a whole chat message."""
    if not (found := _LINK.search(tidy(text).lower())):
        raise SheetError("invalid", _("Paste a score sheet's link."))
    links = Links.of(found[2], writes=not found[1])
    try:
        return links, store.find(links.locator, sheets.KIND)
    except Http404:
        message = _("The link is incomplete or has been replaced, or the sheet was deleted.")
        raise SheetError("no_sheet", message) from None


def check_rule_set(club: Club, night: Night) -> None:
    if night.part.id != club.rule_set:
        names = registry.rule_sets()
        message = _("That sheet's rules are {theirs}, and this club's are {ours}.").format(
            theirs=names[night.part.id].name, ours=names[club.rule_set].name
        )
        raise SheetError("other_rules", message)


def add_sheet(change: Change) -> None:
    """Adding it again changes who is who, and gives the club its present link."""
    club = change.club
    links, log = find_sheet(change.text("link"))
    night = sheets.night_of(log)
    check_rule_set(club, night)
    sheet = club.sheets.filter(log=log).first() or ClubSheet(club=club, log=log, night=change.night)
    # Anyone whom the form did not ask about is matched by name.
    asked = {name.removeprefix("name").removeprefix("member") for name in change.typed}
    people = [person for person in following.players_on(night) if person.id in asked]
    before = [member for _name, member in sheet.people.values()]
    members = change.players([person.id for person in people], before)
    for person, member in zip(people, members, strict=True):
        sheet.people[person.id] = [person.typed_name, member]
    if links.writing or not seals.unseal(sheet, change.links):
        seals.seal(sheet, links, change.links)
    sheet.save()
    following.follow(club, sheet)
