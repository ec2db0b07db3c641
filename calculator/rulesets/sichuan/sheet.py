from collections.abc import Collection, Sequence
from typing import Any, ClassVar

from django.utils.translation import gettext_lazy as _

from calculator.rulesets.sichuan.hand import SichuanHandTable
from calculator.rulesets.sichuan.sheet_entries import BATTLE, FALSE_WIN, KONG, WINS
from calculator.scoring.entries import Entry, FalseWin, HandEntry
from calculator.scoring.errors import RuleError
from calculator.scoring.sichuan.entries import Battle, Kong, SichuanWon
from calculator.scoring.sichuan.game import Referee
from calculator.scoring.sichuan.rules import Rules
from calculator.sheet.kinds import EVERY_TABLE, Kind
from calculator.sheet.part import SheetPart
from calculator.web.fields import MORE_RULES, Choice, Number, Switch


class SichuanGameTable(SichuanHandTable):
    hand_count = Number(
        _("Hands in a game"), 0, 999, hint=_("0: until you stop"), step=4, style="wide"
    )
    call_transfer = Switch(
        _("Call transfer"),
        hint=_("a kong's income goes to whoever wins on its discard"),
        style="wide",
    )
    pig_pays = Switch(
        _("Flower pig"), (_("A pig is fined 24"), _("A pig pays each the cap")), style="wide"
    )
    mode = Choice(
        _("After a win"),
        [("battle", _("The winner leaves")), ("river", _("The winner plays on"))],
        style="wide",
        fold=MORE_RULES,
    )


class SichuanSheet(SheetPart):
    id = "sichuan"
    table_form = SichuanGameTable
    wins = WINS
    other_kinds = (KONG, BATTLE, FALSE_WIN)
    error_messages: ClassVar = {
        "already_won": _("{player} has already won this hand."),
        "hand_over": _("Only one player is left, so the hand is over."),
        "kong_not_claimed": _("Only a claimed kong has a discarder."),
        "discard_without_kong": _("The event before this win is not a kong by the discarder."),
        "pig_ready": _("A flower pig cannot be ready."),
        "no_pigs": _("With two suits nobody gives one up, so there is no flower pig."),
    }

    def referee(self, rules: Rules) -> Referee:
        return Referee(rules)

    @property
    def entry_kinds(self) -> list[Kind[Any]]:
        return [BATTLE, *EVERY_TABLE]

    def is_event(self, entry_type: type[Entry]) -> bool:
        return issubclass(entry_type, HandEntry)

    def events(self, entry: Entry, rules: Rules) -> list[Entry]:
        """The end of the wall is an event too: a `Battle` with none of its own."""
        if not isinstance(entry, Battle):
            return [entry]
        events: list[Entry] = [*entry.events, *map(FalseWin, entry.false_wins)]
        if not (entry.in_play or self._is_won_out(events, rules)):
            events.append(Battle(ready=entry.ready, pigs=entry.pigs))
        return events

    def joined(self, events: Sequence[Entry], rules: Rules) -> Entry:
        if events and not self.is_event(type(events[0])):
            return events[0]
        played = tuple(event for event in events if isinstance(event, Kong | SichuanWon))
        false_wins = tuple(event.player for event in events if isinstance(event, FalseWin))
        ends = [event for event in events if isinstance(event, Battle)]
        is_won_out = self._is_won_out(events, rules)
        if is_won_out or not ends:
            return Battle(played, false_wins=false_wins, in_play=not is_won_out)
        # A correction may have made a winner of someone who was ready at the end.
        out = self.out_after(events, rules)
        ready = tuple((player, fan) for player, fan in ends[-1].ready if player not in out)
        pigs = tuple(player for player in ends[-1].pigs if player not in out)
        return Battle(played, ready, pigs, false_wins)

    def is_open(self, entry: Entry) -> bool:
        return isinstance(entry, Battle) and entry.in_play

    def event_at_fault(self, events: Sequence[Entry], error: RuleError) -> int | None:
        played = [i for i, event in enumerate(events) if isinstance(event, Kong | SichuanWon)]
        index = error.details.get("event")
        return played[index] if isinstance(index, int) else None

    def out_after(self, events: Sequence[Entry], rules: Rules) -> Collection[int]:
        wins = [event for event in events if isinstance(event, SichuanWon)]
        return {claim.winner for won in wins for claim in won.wins if rules.mode == "battle"}

    def _is_won_out(self, events: Sequence[Entry], rules: Rules) -> bool:
        return len(self.out_after(events, rules)) >= rules.players - 1


PART = SichuanSheet()
