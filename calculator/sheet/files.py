"""A sheet as a file: CSV for a spreadsheet, and JSON that can be imported again."""

import csv
import io
import unicodedata
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from calculator.scoring.payment import Amount
from calculator.sheet import format_1, limits
from calculator.sheet.errors import SheetError
from calculator.sheet.json_values import (
    as_list,
    as_object,
    as_text,
    at,
    check_wins,
    parse,
    required,
)
from calculator.sheet.log_checks import check_log
from calculator.sheet.night import Night
from calculator.sheet.people import Person
from calculator.sheet.phrases import labelled
from calculator.sheet.records import FORMAT, read_log, write_record
from calculator.sheet.sheet_game import SheetGame
from calculator.sheet.sheets import unknown_format
from calculator.sheet.wording import describe, hand_of, mark_of, pattern_names
from calculator.web.api import to_json
from calculator.web.text import amount

Cell = str | Amount
_NEXT = ",\n"


def _cell(value: Cell) -> str:
    if not isinstance(value, str):
        return amount(value).replace(",", "")
    is_formula = unicodedata.normalize("NFKC", value).startswith(("=", "+", "-", "@"))
    return f"'{value}" if is_formula else value


def csv_file(rows: Sequence[Sequence[Cell]]) -> bytes:
    """Excel needs the byte-order mark to read UTF-8. The first row is the longest."""
    text = io.StringIO()
    # Quoted, so that a spreadsheet which splits at semicolons cannot start a cell inside a name.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(
        [*map(_cell, row), *[""] * (len(rows[0]) - len(row))] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def _figures(
    roster: Sequence[Person], values: Sequence[Cell], players: Container[int]
) -> list[Cell]:
    """Blank for those who took no part."""
    return [values[person.number] if person.number in players else "" for person in roster]


def _game_rows(game: SheetGame, roster: Sequence[Person]) -> Iterator[list[Cell]]:
    for line in game.lines:
        row, figures = game.rows.get(line.id), []
        if row and row.counted:
            figures += _figures(roster, row.changes, {*row.position.present, *row.players})
            figures += _figures(roster, row.scores, game.players)
        told = " · ".join([describe(game, line), *pattern_names(game, line)])
        yield [game.number, hand_of(game, line), told, mark_of(game, line), *figures]
    if game.has_begun:
        standing, note = game.state.standing, "" if game.state.over else _("not finished")
        totals: list[tuple[object, Sequence[Cell]]] = [
            (_("Score"), standing.scores),
            (_("Place"), [place or "" for place in standing.places]),
        ]
        if game.part.words.results:
            totals.append((game.part.words.results, standing.results))
        for label, values in totals:
            figures = _figures(roster, values, game.players)
            yield [game.number, "", str(label), note, *[""] * len(roster), *figures]


def to_csv(night: Night) -> bytes:
    roster = night.roster
    names = [night.names[person.number] for person in roster]
    header: list[Cell] = [_("Game"), _("Hand number"), _("Entry"), _("Note")]
    header += [labelled(name, word) for word in (_("change"), _("total")) for name in names]
    rows = [header, *(row for game in night.games for row in _game_rows(game, roster))]
    totals = _figures(roster, night.total("balances"), range(len(night.people)))
    rows.append(["", "", _("The night's total"), "", *[""] * len(roster), *totals])
    return csv_file(rows)


def to_export(night: Night) -> bytes:
    records = [write_record(night.part, replace(record, phone="")) for record in night.records]
    return f'{{"format":{FORMAT},"log":[\n{_NEXT.join(map(to_json, records))}\n]}}\n'.encode()


def from_export(content: bytes) -> Night:
    values = sum(map(content.count, b",[{"))
    document = parse(content) if values <= limits.IMPORT_VALUES else None
    if not isinstance(document, dict) or not {"format", "log"} <= document.keys():
        raise SheetError("not_an_export", _("This is not a score sheet's JSON export."))
    if (version := at("format", as_text, document["format"])) not in ("1", str(FORMAT)):
        raise unknown_format().within("format")

    def read(log: object) -> Night:
        check_wins(log, limits.RECORDS)
        bodies = as_list(as_object, limits.RECORDS)(log)
        part, records = read_log(format_1.upgraded(bodies) if version == "1" else bodies)
        check_log(part, records)
        night = Night(part, records)
        night.check_size()
        return night

    return required(document, "log", read)
