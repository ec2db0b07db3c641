"""Sheets in the store: starting one, opening one and saving a change to one."""

from collections.abc import Sequence
from functools import lru_cache
from urllib.parse import parse_qsl

from django.utils.translation import gettext as _

from calculator.models import Log
from calculator.sheet import format_1, keys, limits, store, table_rules
from calculator.sheet.changes import Failed, Outcome, Saved, blank_record, decide
from calculator.sheet.controls import Typed
from calculator.sheet.errors import SheetError
from calculator.sheet.json_values import parse
from calculator.sheet.night import Night
from calculator.sheet.part import sheet_parts
from calculator.sheet.people import check_unused, clean_name, clean_title
from calculator.sheet.records import FORMAT, START, Record, read_log, read_record, write_record
from calculator.sheet.store import Stored
from calculator.web.api import to_json
from calculator.web.chooser import page_rule_set

KIND = "sheet"
RECENT_LOGS, RECENT_LOG_LENGTH = 32, 128_000  # together they bound the memory


def unknown_format() -> SheetError:
    message = _("This sheet is in a format that this version of the site cannot read.")
    return SheetError("unknown_format", message)


def _replay(records: tuple[Stored, ...]) -> Night:
    if any(record.format not in (1, FORMAT) for record in records):
        raise unknown_format()
    bodies = parse(f"[{','.join(record.body for record in records)}]")
    old = sum(record.format == 1 for record in records)
    return Night(*read_log(format_1.upgraded(bodies[:old]) + bodies[old:]))


# Every preview, and every phone at the table, asks for the same log within seconds.
_recent_replay = lru_cache(maxsize=RECENT_LOGS)(_replay)


def night_of(log: Log) -> Night:
    return (_recent_replay if log.size <= RECENT_LOG_LENGTH else _replay)(tuple(store.records(log)))


def load(locator: str) -> Night:
    log = store.find(locator, KIND)
    store.mark_used(log)
    return night_of(log)


def holds_hand(locator: str) -> bool:
    """Whether an entry was ever recorded, even if it was undone."""
    records = store.records(store.find(locator, KIND))
    return any(each.format > FORMAT or "entry" in parse(each.body) for each in records)


def _stored(night: Night, records: Sequence[Record]) -> list[Stored]:
    return [Stored(FORMAT, to_json(write_record(night.part, record))) for record in records]


def save(locator: str, typed: Typed) -> Outcome:
    """A change that comes again gets the same outcome, and is stored once."""
    with store.locked(locator, KIND) as log:
        night = night_of(log)
        outcome = decide(night, typed)
        if isinstance(outcome, Saved) and outcome.night.version > night.version:
            try:
                added = _stored(night, [outcome.record])
                # What could not be read back would close the sheet for good.
                read_record(night.part, night.table.rules, parse(added[0].body))
                store.append(log, added, limits.LOG_BYTES)
            except SheetError as error:
                return Failed(night, error)
    return outcome


def new_night(typed: Typed) -> Night:
    """From the start page's form. Names beyond the seats join the roster."""
    query, parts = dict(parse_qsl(typed.get("table", ""))), sheet_parts()
    part = parts[page_rule_set(query, parts).id]
    table = table_rules.required(part, query)
    typed_names = [clean_name(typed.get(f"name{number}", "")) for number in range(limits.ROSTER)]
    seats = table.referee.players
    names = (*typed_names[:seats], *filter(None, typed_names[seats:]))
    for number, name in enumerate(names):
        check_unused(name, names[:number])
    title = clean_title(typed.get("title", "")) or None
    start = Record(START, "start", blank_record(typed).at, names=names, table=table, title=title)
    return Night(part, [start])


def start(key: str, typed: Typed) -> str:
    return start_from(key, new_night(typed))


def start_from(key: str, night: Night) -> str:
    """The writing key. It is `key`, unless Back has led to starting another sheet with that."""
    store.check_key(key)
    first = _stored(night, night.records)
    log = store.create(keys.Links.of(key).locator, KIND, first, limits.LOG_BYTES)
    beginning = _beginning(night, night.version)
    if log.kind == KIND and _beginning(night_of(log), night.version) == beginning:
        return key
    return start_from(keys.digest(f"again {key} {beginning}"), night)


def _beginning(night: Night, length: int) -> str:
    """Its first records, whenever they were made."""
    records = [write_record(night.part, record) | {"at": ""} for record in night.records[:length]]
    return to_json(records)
