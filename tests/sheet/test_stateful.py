"""Random nights under random house rules, through the forms' own code."""

import random
from collections import Counter
from urllib.parse import urlencode

import pytest

from calculator.scoring.transfers import fewest_transfers
from calculator.sheet import files, wording
from calculator.sheet.changes import Confirm, Failed, Saved
from calculator.sheet.entry_form import entry_form
from calculator.sheet.kept_hands import kept_hands
from calculator.web.fields import Choice
from tests.sheet.table import Table

SWITCH = (0, 1)
HOUSE_RULES = {
    "mcr": {"penalties": ("1998", "mil")},
    "hk": {
        "players": (4, 5),
        "rotation": ("dealer", "manual"),
        "unit": (1, 0.25),
        "cap": (6, 10),
        "minimum": (0, 3),
        "discard_pays": ("all", "half"),
        "false_win_pays": ("share", "discard", "self_draw"),
        "rounds": (1, 4),
    },
    "riichi": {
        "preset": ("tenhou", "mahjong_soul", "ema", "wrc", "jpml_a"),
        "players": (4, 4, 3),
        "length": ("east", "south"),
        "sticks_to": ("auto", "first", "own", "split"),
        "chip_value": (0, 2, 0.5),
        "yakitori": (0, 4),
        "yakitori_to": ("each", "nobody"),
        "bust_bonus": (0, 10),
        "round_results": SWITCH,
        "last_hands": (1, 2),
    },
    "nmjl": {"players": (4, 5), "pie": (0, 300), "pie_each_game": SWITCH},
    "taiwan": {"multiple_winners": SWITCH, "kitty": (0, 100), "kitty_cap": (0, 150)},
    "sichuan": {
        "players": (4, 3, 2),
        "mode": ("battle", "river"),
        "suits": (3, 2),
        "call_transfer": SWITCH,
        "pig_pays": SWITCH,
    },
    "tally": {"players": (2, 4, 8)},
}
PATTERNS = {
    "mcr": "full_flush",
    "hk": "half_flush,all_pungs",
    "riichi": "riichi,tanyao,red_five",
    "taiwan": "half_flush",
    "sichuan": "root",
}


def house_rules(rules, chance):
    table = {name: chance.choice(values) for name, values in HOUSE_RULES[rules].items()}
    return table | ({"players": 4} if table.get("preset") in ("ema", "wrc", "jpml_a") else {})


def tapped(night, place, chance):
    """A form filled in one control after another, with what each then offers."""
    kinds = entry_form(night, place).kinds
    typed = place | {"action": "save", "kind": chance.choice(kinds + kinds[:2] * 3).id}
    typed |= {"winners": chance.choice("1112"), "patterns": PATTERNS.get(night.part.id, "")}
    typed |= {"amount": "300", "change0": "100", "change1": "100", "pays1": "1", "amounts.1": "7"}
    for _ in range(3):
        for style, controls in entry_form(night, typed).sections:
            for name, field, *_rest in controls:
                if name not in typed and isinstance(field, Choice) and not name.startswith("pays"):
                    options = sorted(field.options.keys() - (field.disabled or set()))
                    is_usual = style == "folded" or name.startswith(("seat", "yakuman"))
                    if options and (not is_usual or chance.random() < 0.1):
                        typed[name] = chance.choice(options)
                        if name == "winner":
                            break
    return typed


def some_change(night, chance):
    people = [person.id for person in night.roster]
    row = {}
    if night.lines:
        line = chance.choice(list(night.lines.values()))[1]
        row = {"row": line.id, "event": chance.choice(line.events).id}
    undone = chance.choice(night.standing[-3:] or night.records)
    return chance.choice(
        [
            *[lambda: tapped(night, {}, chance)] * 8,
            *[lambda: tapped(night, row, chance)] * 2,
            lambda: tapped(night, row | {"insert": chance.choice(["row", "event"])}, chance),
            lambda: {"action": chance.choice(["remove", "restore"]), **row},
            lambda: {"action": "undo", "record": undone.id},
            lambda: {"action": "redo", "record": (night.redoable or undone).id},
            lambda: {"action": "seat", "name": f"N{night.version}", "replaces": people[0]},
            lambda: dict(
                zip(("person", "replaces"), chance.sample(people, 2), strict=True), action="seat"
            ),
            lambda: {"action": "seat", chance.choice(["person", "replaces"]): people[-1]},
            lambda: {"action": "declare", "person": chance.choice(people)},
            lambda: {"action": "next_game", "seats": "random"},
            lambda: {
                "action": "rules",
                "table": urlencode(house_rules(night.part.id, chance)),
                "whole_game": chance.choice("01"),
            },
        ]
    )()


def amounts(night):
    """What each entry pays, by person."""
    return {
        id_: {p: change for p, change in enumerate(row.changes) if change} if row.counted else None
        for game in night.games
        for id_, row in game.rows.items()
    }


def check_nothing_is_made_or_lost(game):
    state, rules, table = game.state, game.rules, game.state.table
    start = game.table.referee.start_points * len(table.scores)
    played = state.rows[-1].after if state.rows else table
    assert sum(played.scores) + 1000 * played.sticks + played.fines == start
    assert sum(table.chips) == 0
    to_nobody = table.fines
    if game.part.id == "riichi":
        winless = len(set(table.position.seats) - table.winners)
        to_nobody = table.fines / 1000 + state.standing.sticks + rules.chombo * len(table.chombos)
        to_nobody += rules.yakitori * winless if rules.yakitori_to == "nobody" else 0
    assert float(sum(state.standing.balances)) == pytest.approx(-float(to_nobody))


def play_a_night(rules, seed, changes, taken):
    chance = random.Random(f"{rules} {seed}")
    table = Table(rules, **house_rules(rules, chance))
    for number in range(changes):
        before = table.night
        change = table.change(**some_change(before, chance), answer="another", id=f"{number:032}")
        outcome = table.send(change)
        listed = 0
        if isinstance(outcome, Confirm):
            listed = len(outcome.consequences.effects)
            outcome = table.send(change | {"confirmed": outcome.consequences.digest})
        if isinstance(outcome, Failed):
            assert outcome.night is before
            continue
        assert isinstance(outcome, Saved)
        taken[outcome.record.op] += 1
        was, now = amounts(before), amounts(table.night)
        record = outcome.record
        own = {table.night.row_of(record.id), table.night.row_of(record.target or "")}
        assert sum(was[id_] != now[id_] for id_ in (was.keys() & now.keys()) - own) <= listed
        assert table.send(change).night is outcome.night
        for game in table.night.games:
            check_nothing_is_made_or_lost(game)
        if record.op != "same" and table.night.undoable is record and chance.random() < 0.1:
            table.do(action="undo", record=record.id)
            assert amounts(table.night) == was

    night, left = table.night, table.totals
    assert files.to_csv(night)
    assert all(wording.describe_record(night, record) for record in night.records[1:])
    for game, line in night.lines.values():
        assert wording.describe(game, line)
        assert all(wording.story(game, line))
        assert all(kept.query for kept in kept_hands(game, line))
        assert entry_form(night, {"row": line.id}).kind
    for transfer in fewest_transfers(list(left)):
        for player, sign in ((transfer.payer, 1), (transfer.payee, -1)):
            if player is not None:
                left[player] += sign * transfer.amount
    assert not any(left)


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_no_point_is_made_or_lost_and_no_entry_changes_unannounced(rules):
    taken = Counter()
    for seed in range(4):
        play_a_night(rules, seed, 50, taken)
    assert min(taken[op] for op in ("add", "correct", "undo", "rules")) > 0
