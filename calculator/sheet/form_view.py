"""The entry form with its preview, as templates/sheet/entry.html shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from django.urls import reverse
from django.utils.translation import gettext as _

from calculator.scoring.entries import Entry
from calculator.scoring.payment import Amount
from calculator.sheet import changes
from calculator.sheet.controls import FOLDED, NONE, Pick, Section, Typed
from calculator.sheet.entry_form import EntryForm
from calculator.sheet.errors import SheetError
from calculator.sheet.kinds import Kind
from calculator.sheet.night import Night
from calculator.sheet.questions import consequences_in_words
from calculator.web.controls import Control
from calculator.web.pages import with_query
from calculator.web.text import Text


@dataclass(frozen=True)
class Preview:
    words: str  # the entry, or what is missing or wrong
    state: Literal["complete", "incomplete", "error"]
    changes: Sequence[Amount] = ()
    notices: Sequence[str] = ()
    consequences: Sequence[str] = ()  # saving asks about them too, since they may be out of view


@dataclass(frozen=True)
class FormView:
    form: EntryForm
    preview: Preview

    def on_cards(self, style: str) -> Control | None:
        """The first control for a "winner" or a "discarder" has the players' cards for buttons."""
        controls = (each for section in self.form.sections for each in section.controls)
        return next((each for each in controls if each.field.style == style), None)

    @property
    def tabs(self) -> list[Kind[Entry]]:
        return [kind for kind in self.form.kinds if kind.common or kind is self.form.kind]

    @property
    def more_tabs(self) -> list[Kind[Entry]]:
        return [kind for kind in self.form.kinds if not kind.common and kind is not self.form.kind]

    @property
    def sections(self) -> list[Section]:
        on_cards = self.on_cards("winner"), self.on_cards("discarder")
        sections = [
            Section(style, [each for each in controls if each not in on_cards])
            for style, controls in self.form.sections
            if style != FOLDED
        ]
        return [section for section in sections if section.controls]

    @property
    def folded(self) -> Section | None:
        return next((each for each in self.form.sections if each.style == FOLDED), None)

    @property
    def folded_labels(self) -> list[Text]:
        labels = [each.field.label or "" for each in self.folded.controls] if self.folded else []
        another = [_("Another winner")] if self.form.most_winners > 1 else []
        return list(dict.fromkeys([*another, *labels]))

    @property
    def is_unfolded(self) -> bool:
        """A choice that changes the payments is never out of sight."""
        controls = self.folded.controls if self.folded else []
        return self.form.winners > 1 or any(map(_is_chosen, controls))

    @property
    def frames(self) -> dict[str, str]:
        """The URL that takes the tiles, by the name of the control of values."""
        return {
            f"usual{suffix}": with_query(
                reverse("hand-embed"), {**frame.query, "given": ",".join(frame.known)}
            )
            for suffix, frame in self.form.frames.items()
        }


def _is_chosen(control: Control) -> bool:
    field = control.field
    usual = {"", NONE, field.write(field.default) if field.default is not None else ""}
    fixed = field.disabled if isinstance(field, Pick) else set()
    return not control.hidden and bool(set(control.ticked) - usual - fixed)


def form_view(night: Night, form: EntryForm, typed: Typed) -> FormView:
    try:
        found = changes.preview(night, {**typed, "action": "save"}, form)
    except SheetError as error:
        is_missing = error.code == "required"
        return FormView(form, Preview(error.message, "incomplete" if is_missing else "error"))
    if form.corrects and found.record.op == "same":
        return FormView(form, Preview(_("Tap what should be different."), "incomplete"))
    listed = consequences_in_words(night, found)
    preview = Preview(found.words, "complete", found.changes, found.notices, listed)
    return FormView(form, preview)
