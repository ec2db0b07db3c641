"""The entry form and its preview, as templates/sheet/entry.html draws them."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from calculator.sheet.actions import news
from calculator.sheet.draft import Draft
from calculator.sheet.fields import Control, controls
from calculator.sheet.history import cells
from calculator.sheet.kinds import Kind
from calculator.sheet.refusals import SheetError
from calculator.sheet.tiles import frame
from calculator.sheet.win_kind import WinKind
from calculator.web.pages import with_query


class Tab(NamedTuple):
    kind: Kind
    url: str
    current: bool


class Drawn(NamedTuple):
    style: str
    controls: list[Control]
    is_open: bool


def preview(draft: Draft, saving: bool = False) -> dict[str, Any]:
    """Everyone's change, or what is missing. Only saving makes a gap an error."""
    names = draft.night.names
    shown: dict[str, Any] = {
        "news": news(draft.night, draft.typed) if "seen" in draft.typed else []
    }
    shown["refused"] = saving
    try:
        outcome = draft.outcome()
    except SheetError as error:
        blank = [("–", "level")] * len(names)
        return shown | {
            "cells": list(zip(names, blank, strict=True)),
            "words": error.message,
            "is_error": saving or error.code != "required",
        }
    return shown | {
        "cells": list(zip(names, cells(outcome.changes), strict=True)),
        "words": outcome.words,
        "warnings": outcome.warnings,
    }


def entry_form(draft: Draft, path: str, saving: bool) -> dict[str, Any]:
    kind, typed = draft.kind, draft.typed
    winners = 0
    if isinstance(kind, WinKind):
        typed, winners = kind.with_defaults(typed), len(kind.suffixes(typed))
    blank = {c.name: c.text for s in kind.sections({}, ()) for c in controls(s.fields, {})}
    sections = []
    for style, fields in kind.sections(typed, draft.out):
        drawn = controls(fields, typed)
        sections.append(Drawn(style, drawn, any(c.text != blank.get(c.name) for c in drawn)))
    tabs = [
        Tab(each, with_query(path, draft.place | {"kind": each.id}), each is kind)
        for each in draft.offered
    ]
    can_add_winner = isinstance(kind, WinKind) and winners < kind.most_winners
    return {
        "kind": kind,
        "place": draft.place,
        "tabs": [tab for tab in tabs if tab.kind.common or tab.current],
        "more_tabs": [tab for tab in tabs if not (tab.kind.common or tab.current)],
        "sections": [each for each in sections if each.controls and each.style != "folded"],
        "folded": next((each for each in sections if each.style == "folded"), None),
        "winners": winners,
        "can_add_winner": can_add_winner,
        "out": [str(player) for player in draft.out],
        "dealer": draft.position.dealer,
        "frame": frame(draft.game, draft.position) if winners else None,
        "save": _("Save the correction") if draft.replaces else _("Save"),
        "heading": _("Correct it") if draft.replaces else _("Add"),
        "piece": draft.index if draft.replaces else None,
        "preview": preview(draft, saving),
    }
