"""The table as the page shows it: a card for each player, round the name of the hand."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from calculator.scoring.payment import Amount
from calculator.scoring.table import Position
from calculator.sheet.controls import Pick
from calculator.sheet.form_view import FormView
from calculator.sheet.night import Night
from calculator.sheet.part import WINDS
from calculator.sheet.sheet_game import SheetGame
from calculator.sheet.summary import score_text
from calculator.web.controls import Control
from calculator.web.text import Text, signed

# By the number of chairs. Play passes to the right, so anticlockwise on the screen.
SIDES = {
    2: "bottom top",
    3: "bottom right left",
    4: "bottom right top left",
    5: "bottom right top-right top-left left",
    6: "bottom bottom-right top-right top top-left bottom-left",
    7: "bottom bottom-right right top-right top-left left bottom-left",
    8: "bottom bottom-right right top-right top top-left left bottom-left",
}


class Tap(NamedTuple):
    """A card as one option of a control in the entry form."""

    control: Control
    value: str
    label: Text
    disabled: bool

    @property
    def checked(self) -> bool:
        return self.control.text == self.value


@dataclass(frozen=True)
class Seat:
    id: str
    name: str
    side: str  # "" for someone who waits
    score: str
    place: int  # 0 before the game has begun
    role: Text
    deals: bool
    is_out: bool
    has_declared: bool
    can_declare: bool
    first_tap: Tap | None
    second_tap: Tap | None
    gap: str  # to the player whose card has been tapped
    change: Amount | None  # what the entry in the form would do


@dataclass(frozen=True)
class Board:
    seats: list[Seat]
    bench: list[Seat]
    hand_name: str
    remarks: list[str]
    other_taps: list[Tap]  # second taps that name nobody; the first is the self-draw
    seconds_left: int | None

    @property
    def time_left(self) -> str:
        return "{}:{:02}".format(*divmod(self.seconds_left or 0, 60))


def _tap(control: Control | None, value: str, is_winner: bool = False) -> Tap | None:
    """CSS hides the winner's second tap. Disabled, it would stay so until the next answer came."""
    if control is None or not isinstance(control.field, Pick) or value not in control.field.options:
        return None
    label = control.field.options[value].label
    return Tap(control, value, label, value in control.field.disabled and not is_winner)


def _other_taps(night: Night, control: Control | None) -> list[Tap]:
    values = control.field.options if control and isinstance(control.field, Pick) else {}
    people = {person.id for person in night.people}
    return [tap for value in values if value not in people and (tap := _tap(control, value))]


def _role(game: SheetGame, position: Position, player: int) -> Text:
    referee, is_now = game.table.referee, position == game.state.position
    if game.state.over and is_now:
        return ""
    if player in referee.sitting_out(position):
        return _("Sits out")
    if is_now and player in game.out:
        return _("Has won")
    if is_now and player in game.state.table.barred:
        return _("Dead hand")
    if referee.has_winds:
        return WINDS[position.seat_wind(player)]
    return _("Dealer") if referee.has_dealer and player == position.dealer else ""


def _remarks(game: SheetGame) -> list[str]:
    last_hand = [_("Last hand")] if game.state.last_hand else []
    return [*last_hand, *game.part.remarks(game)]


def _seconds_left(game: SheetGame) -> int | None:
    if game.clock_ends is None or game.state.over:
        return None
    return max(0, round((game.clock_ends - timezone.now()).total_seconds()))


def board(night: Night, game: SheetGame, view: FormView | None, gaps_to: str) -> Board:
    """Without a form, `gaps_to` is the id of the person whose card has been tapped."""
    state = game.state
    position = view.form.position if view else state.position
    is_now = position == state.position
    is_over = state.over and is_now
    scores = state.scores if state.over else game.live.stacks
    first, second = (view.on_cards("winner"), view.on_cards("discarder")) if view else (None, None)
    changes, tapped = view.preview.changes if view else (), first.text if first else gaps_to
    chosen = next((each for each in position.present if night.people[each].id == tapped), None)

    def seat(player: int, side: str) -> Seat:
        id_ = night.people[player].id
        has_gap = chosen not in (None, player)
        return Seat(
            id_,
            night.names[player],
            side,
            score_text(game, scores[player]),
            state.standing.places[player] if game.has_begun else 0,
            _role(game, position, player),
            game.table.referee.has_dealer and player == position.dealer and not is_over,
            player in game.table.referee.sitting_out(position) or (is_now and player in game.out),
            player in game.declared,
            bool(game.part.declaration) and game.can_declare(player),
            _tap(first, id_),
            _tap(second, id_, is_winner=id_ == tapped),
            signed(scores[player] - scores[chosen]) if has_gap and chosen is not None else "",
            changes[player] if any(changes) and player < len(changes) else None,
        )

    sides = SIDES[len(position.seats)].split()
    return Board(
        [seat(player, side) for player, side in zip(position.seats, sides, strict=True)],
        [seat(player, "") for player in position.waiting],
        _("Game over") if is_over else game.part.hand_name(position),
        _remarks(game) if is_now and not is_over else [],
        _other_taps(night, second),
        _seconds_left(game),
    )
