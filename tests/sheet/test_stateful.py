"""Random nights through the forms' own code: entries, corrections, undo and redo."""

from collections import Counter

import pytest
from calculator.sheet.draft import Draft
from calculator.sheet.refusals import SheetError
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from calculator.scoring.transfers import fewest_transfers
from calculator.sheet import actions, files, table_rules
from calculator.sheet.board import board
from calculator.sheet.history import PAGE_LENGTH, history
from calculator.sheet.night import Night
from calculator.sheet.part import sheet_parts
from calculator.sheet.records import Change
from calculator.web.fields import Choice

TABLES = [
    ("mcr", {}),
    ("mcr", {"penalties": "mil"}),
    ("hk", {"unit": "0.25", "discard_pays": "half", "rounds": "1"}),
    ("riichi", {"length": "east"}),
    ("riichi", {"preset": "mahjong_soul", "players": "3"}),
    ("riichi", {"preset": "wrc", "length": "east"}),
    ("nmjl", {"players": "5", "pie": "300"}),
    ("taiwan", {"multiple_winners": "1", "per_tai": "0.5"}),
    ("sichuan", {"call_transfer": "1", "pig_pays": "0", "hand_count": "3"}),
]
CHANCE = st.randoms(use_true_random=True)


def tapped(draft, chance):
    """A random form, mostly as a player would fill it in."""
    kind = chance.choice(draft.offered + draft.offered[:2] * 3)
    typed = {"kind": kind.id, "winners": chance.choice("1112")}
    for style, fields in kind.sections(typed, draft.out):
        for name, field in fields.items():
            if isinstance(field, Choice) and (style != "folded" or chance.random() < 0.2):
                typed[name] = chance.choice([each for each in field.options if each != "tiles"])
    players = [str(player) for player in range(len(draft.night.names))]
    seats = {f"seat{chair}": p for chair, p in enumerate(chance.sample(players, len(players)))}
    sums = {"amount": "300", "change0": "100", "change1": "100", "pays0": "0", "pays1": "1"}
    return typed | seats | sums


def state(night):
    return [(game.game.history, game.game.standing, game.game.position) for game in night.games]


@pytest.mark.parametrize(("rules", "query"), TABLES)
def test_no_point_is_made_or_lost(rules, query):
    part = sheet_parts()[rules]
    table = table_rules.required(part, query)
    players, taken = table.referee.players, Counter()

    class Evening(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.night = Night(part, [Change("start", names=("",) * players, table=table)])
            self.past, self.future = [], []

        def decide(self, typed):
            typed |= {"seen": str(self.night.version), "token": ""}
            self.night = actions.act(typed, self.night)
            change = self.night.changes[-1]
            taken[change.op] += 1

        def act(self, **typed):
            before = state(self.night)
            try:
                self.decide(typed)
            except SheetError:
                return
            self.past.append(before)
            self.future.clear()

        def place(self, chance):
            row = chance.choice(list(self.night.lines))
            return {"row": str(row), "piece": chance.choice("001")}

        @rule(chance=CHANCE)
        def record(self, chance):
            for _ in range(3):
                self.act(**tapped(Draft(self.night, {}), chance))

        @precondition(lambda self: self.night.lines)
        @rule(chance=CHANCE, insert=st.sampled_from(["", "", "row", "piece"]))
        def correct(self, chance, insert):
            place = self.place(chance) | {"insert": insert}
            self.act(**place, **tapped(Draft(self.night, place), chance))

        @precondition(lambda self: self.night.lines)
        @rule(chance=CHANCE, action=st.sampled_from(["remove", "remove_piece", "restore"]))
        def remove_or_restore(self, chance, action):
            self.act(action=action, **self.place(chance))

        @precondition(lambda self: self.night.current.game.over)
        @rule()
        def another_game(self):
            self.act(action="next_game")

        @precondition(lambda self: self.past)
        @rule()
        def undo(self):
            self.future.append(state(self.night))
            self.decide({"action": "undo"})
            assert state(self.night) == self.past.pop()

        @precondition(lambda self: self.future)
        @rule()
        def redo(self):
            self.past.append(state(self.night))
            self.decide({"action": "redo"})
            assert state(self.night) == self.future.pop()

        @invariant()
        def points_are_conserved(self):
            for each in self.night.games:
                held = sum(each.game.scores) + 1000 * each.game.table.sticks + each.game.table.fines
                assert held == players * table.referee.start_points

        def teardown(self):
            night = self.night
            assert state(files.from_export(files.to_export(night))) == state(night)
            for game in night.games:
                assert board(night, game)["seats"]
                assert len(history(game, 1).rows) == min(len(game.lines), PAGE_LENGTH)
            left = night.total("balances")
            for transfer in fewest_transfers(list(left)):
                for player, sign in ((transfer.payer, 1), (transfer.payee, -1)):
                    if player is not None:
                        left[player] += sign * transfer.amount
            assert not any(left)

    run_state_machine_as_test(
        Evening,
        settings=settings(
            max_examples=12, stateful_step_count=20, suppress_health_check=list(HealthCheck)
        ),
    )
    assert min(taken[op] for op in ("add", "correct", "remove", "undo")) > 0
