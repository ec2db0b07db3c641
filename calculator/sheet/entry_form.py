"""The entry form for what has been tapped so far: its controls, and the entry that they make."""

from dataclasses import dataclass, replace
from typing import Any

from calculator.scoring.entries import Entry
from calculator.scoring.table import Position
from calculator.sheet.controls import Answers, Frame, Section, Typed
from calculator.sheet.errors import SheetError
from calculator.sheet.kinds import Kind
from calculator.sheet.night import Night
from calculator.sheet.place import Place, place_of
from calculator.sheet.sheet_game import Line, SheetGame
from calculator.web.text import Text


@dataclass(frozen=True)
class EntryForm:
    place: Place
    kind: Kind[Any]
    hint: Text
    position: Position
    hidden: dict[str, str]
    sections: list[Section]
    frames: dict[str, Frame]
    winners: int  # 0 unless it is a win
    most_winners: int
    entry: Entry | None
    error: SheetError | None  # why there is no entry yet

    @property
    def game(self) -> SheetGame:
        return self.place.game

    @property
    def line(self) -> Line | None:
        return self.place.line

    @property
    def event(self) -> str:
        return self.place.event.id if self.place.event else ""

    @property
    def kinds(self) -> list[Kind[Any]]:
        return self.place.kinds

    @property
    def corrects(self) -> bool:
        return self.place.replaced is not None


def is_past(night: Night, game: SheetGame, typed: Typed) -> bool:
    """Whether another phone has recorded the hand that a change was meant for.

    That is the one after `hand`, or after the last that this phone has since recorded itself.
    """
    hand, phone = night.row_of(typed.get("hand", "")), typed.get("phone")
    ids = [game.id, *(line.id for line in game.hands)]
    # An entry that was answered "Same hand" has the other phone's as its target.
    own = [each for each in night.records if phone and each.phone == phone]
    recorded = {each.id if each.op == "add" else each.target for each in own}
    return hand in ids and ids[-1] != hand and ids[-1] not in recorded


def entry_form(night: Night, typed: Typed) -> EntryForm:
    """`typed` is a URL's query, or the form as sent. Raises SheetError if its row is gone."""
    part, place = night.part, place_of(night, typed)
    game, replaced = place.game, place.replaced
    usual = part.kind_of(replaced) if replaced else place.kinds[0]
    offered = place.kinds if place.line else part.kinds.values()
    kind = {each.id: each for each in offered}.get(typed.get("kind", ""), usual)
    scene = place.scene(kind)
    if replaced and kind is usual and "action" not in typed and "hand" not in typed:
        typed = kind.typed(replaced, scene)
    hidden = {"game": game.id, "hand": game.hand, "kind": kind.id, **place.query}
    if part.declaration and (not place.line or "declared" in typed):
        if place.line or is_past(night, game, typed):
            # What was declared went with the other phone's hand, or never reached the sheet.
            ids = typed.get("declared", "").split(",")
            scene = replace(scene, declared=tuple(p.number for p in night.people if p.id in ids))
            hidden["hand"] = typed.get("hand", "")
        hidden["declared"] = ",".join(night.people[player].id for player in scene.declared)

    answers = Answers(typed)
    entry = kind.ask(answers, scene)
    winners = len(part.wins.suffixes(answers, scene.rules)) if kind is part.wins else 0
    if winners:
        hidden["winners"] = str(winners)
    return EntryForm(
        place,
        kind,
        kind.hint(scene.rules),
        scene.position,
        hidden,
        answers.sections,
        answers.frames,
        winners,
        part.wins.most_winners(scene.rules) if winners else 0,
        entry,
        answers.error,
    )
