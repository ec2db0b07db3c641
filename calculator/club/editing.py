"""Changes to a club's name, rules, seasons and roster."""

from collections.abc import Sequence
from urllib.parse import parse_qsl
from zoneinfo import ZoneInfo

from django.db.models import Q
from django.utils.translation import gettext as _

from calculator.club import limits, totals
from calculator.club.change import Change
from calculator.club.periods import Season, read_date
from calculator.sheet import table_rules
from calculator.sheet.controls import Typed
from calculator.sheet.errors import SheetError
from calculator.sheet.json_values import as_parameter
from calculator.sheet.people import clean_title
from calculator.web.fields import Number

_read_count = as_parameter(Number("", 0, limits.GAMES))


def read_minimum(text: str) -> int:
    return int(_read_count(text.strip() or "0"))


def read_title(text: str) -> str:
    if not (title := clean_title(text)):
        raise SheetError("required", _("Enter a name."))
    return title


def read_zone(text: str) -> str:
    try:
        return ZoneInfo(text.strip().replace(" ", "_")).key
    except (KeyError, ValueError, OSError):
        raise SheetError("invalid", _("Write the time zone as in Asia/Shanghai.")) from None


def read_season(id_: str, typed: Typed) -> Season:
    start = read_date(typed.get("start", "")).isoformat()
    end = read_date(typed["end"]).isoformat() if typed.get("end") else ""
    if end and end < start:
        raise SheetError("invalid", _("A season cannot end before it starts."))
    name, minimum = read_title(typed.get("name", "")), read_minimum(typed.get("minimum", ""))
    return Season(id_, name, start, end, minimum)


def describe(change: Change) -> None:
    club = change.club
    club.name, club.zone = read_title(change.text("name")), read_zone(change.text("zone"))
    club.minimum = read_minimum(change.text("minimum"))


def change_rules(change: Change) -> None:
    """For the games to come."""
    club = change.club
    rules = table_rules.required(club.part, dict(parse_qsl(change.text("table")))).spelled_out()
    if rules == club.rules_history[-1]:
        return
    if len(club.rules_history) >= limits.RULE_CHANGES:
        message = _("A club's table rules can change at most {most} times.")
        raise SheetError("full", message.format(most=limits.RULE_CHANGES))
    club.rules_history.append(rules)


def delete_season(change: Change) -> None:
    club, id_ = change.club, change.text("season")
    if any(season.id == id_ for season in club.seasons):
        club.season_rows = [row for row in club.season_rows if row["id"] != id_]
        club.totals.filter(period=id_).delete()


def save_season(change: Change) -> None:
    club = change.club
    known = [season.id for season in club.seasons if season.id == change.text("season")]
    season = read_season(known[0] if known else f"s{change.id[:12]}", change.typed)
    delete_season(change)
    if len(club.season_rows) >= limits.SEASONS:
        message = _("A club has at most {most} seasons.").format(most=limits.SEASONS)
        raise SheetError("full", message)
    club.season_rows.append(season._asdict())
    totals.add_up(club, totals.counted_games(club, season.period), only=season.id)


def edit_member(change: Change) -> None:
    club, member = change.club, change.member("member")
    club.roster.rename(member, change.text("name"))
    club.members[club.roster.main(member)]["away"] = change.text("away") == "1"


def with_any_of(members: Sequence[int]) -> Q:
    """Selects the games that any of them played."""
    return Q(*(Q(players__contains=f",{member},") for member in members), _connector=Q.OR)


def merge(change: Change) -> None:
    """`other` becomes another spelling of `member`."""
    club, roster = change.club, change.club.roster
    kept, other = change.member("member"), change.member("other")
    if kept == other:
        return
    both = with_any_of(roster.spellings(kept)) & with_any_of(roster.spellings(other))
    tables = (set(map(roster.main, table.seats)) for table in club.sheets.filter(in_play=True))
    share_a_table = any({kept, other} <= seats for seats in tables)
    if share_a_table or club.games.filter(both, removed=False).exists():
        message = _("{one} and {other} have played in the same game, so they are two people.")
        raise SheetError(
            "two_people", message.format(one=roster.name(kept), other=roster.name(other))
        )
    club.members[other]["merged_into"] = kept


def unmerge(change: Change) -> None:
    club = change.club
    club.members[club.roster.read(change.text("member"))]["merged_into"] = None
