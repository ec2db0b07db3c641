"""What the table is asked before a change is saved."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from calculator.scoring.payment import Amount
from calculator.sheet import replies
from calculator.sheet.changes import Confirm, SameHand
from calculator.sheet.consequences import Consequences, Effect
from calculator.sheet.night import Night
from calculator.sheet.phrases import labelled, listed
from calculator.sheet.replies import Answer, Reply
from calculator.web.text import signed


def _amounts(night: Night, changes: Sequence[Amount] | None) -> str:
    pairs = zip(night.names, changes or (), strict=False)
    return listed([f"{name} {signed(change)}" for name, change in pairs if change])


def _effect(night: Night, effect: Effect) -> str:
    game = night.part.game_name(effect.game) if night.games[1:] else ""
    before, after = _amounts(night, effect.before), _amounts(night, effect.after)
    amounts = before if before == after else f"{before or 0} → {after or 0}"
    entry = " · ".join(filter(None, [game, effect.hand, effect.words]))
    return "\n".join(filter(None, [entry, effect.what, amounts]))


def consequences_in_words(night: Night, consequences: Consequences) -> list[str]:
    return [*consequences.warnings, *(_effect(night, each) for each in consequences.effects)]


def confirmation(asked: Confirm) -> Reply:
    consequences = asked.consequences
    return replies.question(
        _("Before this is saved: {change}").format(change=consequences.words),
        consequences_in_words(asked.night, consequences),
        [Answer(_("Cancel"), None), Answer(_("Save anyway"), {"confirmed": consequences.digest})],
    )


def same_hand(asked: SameHand) -> Reply:
    details = []
    for rival in asked.rivals:
        source = _("Saved from this phone") if rival.is_own else _("Saved from another phone")
        lines = [labelled(source, rival.words), _amounts(asked.night, rival.changes)]
        details.append("\n".join(filter(None, lines)))
    details.append(labelled(_("Yours, not saved yet"), asked.mine))
    answers = [
        Answer(_("Same hand"), asked.answer("same")),
        Answer(_("Another hand"), asked.answer("another")),
    ]
    if asked.rivals[0].words != asked.mine:
        answers.append(Answer(_("Same hand, but mine is right"), asked.answer("replace")))
    return replies.question(_("Is this the same hand?"), details, answers)
