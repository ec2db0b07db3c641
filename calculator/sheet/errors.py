"""Why an entry, a record or a request cannot be accepted, in the user's language."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculator.scoring.errors import RuleError
from calculator.web.forms import QueryForm
from calculator.web.inputs import Inputs
from calculator.web.text import Text, amount

# By the engine's code. A rule set's part words the codes of its own.
MESSAGES: Mapping[str, Text] = {
    "game_over": _("The game is over. Choose to play on, or start another game."),
    "unknown_entry": _("These rules have no such entry."),
    "unknown_player": _("There is no player {player} at this table."),
    "repeated_player": _("{player} is named twice."),
    "no_winner": _("A win needs a winner."),
    "shared_self_draw": _("A self-draw has only one winner."),
    "two_discarders": _("Several winners must all win on the same discard."),
    "winner_discarded": _("Nobody wins on their own discard."),
    "winner_liable": _("The winner cannot be the liable player."),
    "winner_barred": _("{player} has a dead hand, and cannot win this one."),
    "too_many_winners": _("Too many winners: this table allows {most} on one discard."),
    "below_minimum": _("This hand is under the table's minimum of {minimum}."),
    "bad_seats": _("Give every player one seat."),
    "one_change_each": _("Give one change for each of the {players} players."),
    "unbalanced": _("The changes must add up to 0, and these add up to {difference}."),
    "penalty_not_positive": _("A penalty must be more than 0."),
    "discarder_missing": _("This needs a discarder."),
    "sitting_out": _("{player} is sitting out this hand."),
}


class SheetError(ValueError):
    """`path` leads to the part of a JSON value that is at fault."""

    def __init__(self, code: str, message: Text, *path: str | int) -> None:
        super().__init__(str(message))
        self.code, self.message, self.path = code, str(message), path

    def within(self, *outer: str | int) -> "SheetError":
        return SheetError(self.code, self.message, *outer, *self.path)

    def located(self) -> str:
        """As in "hands[3].wins[0].han: ..."."""
        steps = [f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.path]
        return f"{''.join(steps).lstrip('.')}: {self.message}" if steps else self.message


def no_row() -> SheetError:
    return SheetError("no_row", gettext("That entry is no longer on the sheet."))


def no_game() -> SheetError:
    return SheetError("no_game", gettext("That game is no longer on the sheet."))


def wrong_name_count() -> SheetError:
    return SheetError("name_count", gettext("Give one name for each player."))


def worded(error: RuleError, messages: Mapping[str, Text], names: Sequence[str] = ()) -> SheetError:
    details = {
        key: amount(value) if isinstance(value, int | Decimal) else value
        for key, value in error.details.items()
    }
    player = error.details.get("player")
    if isinstance(player, int) and 0 <= player < len(names):
        details["player"] = names[player]
    return SheetError(error.code, messages[error.code].format(**details))


def first_error(inputs: Inputs[QueryForm]) -> SheetError:
    name, errors = next(iter(inputs.api_error().errors.items()))
    return SheetError(errors[0]["code"], errors[0]["message"], name)
