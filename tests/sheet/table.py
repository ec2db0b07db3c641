"""A table that drives the sheet's model directly, with no page and no database."""

import json
from urllib.parse import urlencode

from calculator.sheet import files, keys, sheets
from calculator.sheet.changes import Confirm, Failed, SameHand, Saved, decide
from calculator.sheet.entry_form import entry_form

NAMES = ("Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus", "Hal")


def texts(fields):
    def text(value):
        return ",".join(map(str, value)) if isinstance(value, list) else str(value)

    return {name.rstrip("_"): text(value) for name, value in fields.items()}


def a_win(winner, discarder, usual, **more):
    payer = "none" if discarder is None else discarder
    return {"kind": "wins", "winner": winner, "from": payer, "usual": usual, **more}


class Table:
    def __init__(self, rules, people=None, **table):
        names = NAMES[: people or table.get("players", 4)]
        boxes = {f"name{number}": name for number, name in enumerate(names)}
        self.night = sheets.new_night({"table": urlencode({"rules": rules, **table}), **boxes})

    def change(self, **fields):
        """Form data, as a phone that has seen everything would send it."""
        envelope = {"id": keys.new_key(), "phone": "a", "seen": self.night.seen, "action": "save"}
        return envelope | texts(fields)

    def send(self, change):
        outcome = decide(self.night, change)
        self.night = outcome.night
        return outcome

    def ask(self, **fields):
        return self.send(self.change(**fields))

    def do(self, **fields):
        """Saves it, as another hand and whatever it does to the others. Returns its id."""
        change = self.change(answer="another", **fields)
        outcome = self.send(change)
        if isinstance(outcome, Confirm):
            outcome = self.send(change | {"confirmed": outcome.consequences.digest})
        assert isinstance(outcome, Saved), outcome[1:]
        return change["id"]

    def win(self, winner, discarder, usual, **more):
        return self.do(**a_win(winner, discarder, usual, **more))

    def error(self, **fields):
        outcome = self.ask(answer="another", **fields)
        assert isinstance(outcome, Failed), outcome[1:]
        return outcome.error

    def consequences(self, **fields):
        outcome = self.ask(**fields)
        assert isinstance(outcome, Confirm), outcome[1:]
        return outcome.consequences

    def is_asked(self, change):
        return isinstance(decide(self.night, change), SameHand)

    def controls(self, **fields):
        form = entry_form(self.night, texts(fields))
        return {each.name: each for section in form.sections for each in section.controls}

    def filled(self, row, **place):
        """What the form that corrects this row would send."""
        form = entry_form(self.night, {"row": row, **place})
        shown = {each.name: each.text for section in form.sections for each in section.controls}
        return form.hidden | shown

    @property
    def game(self):
        return self.night.current

    @property
    def scores(self):
        return list(self.game.state.scores)

    @property
    def totals(self):
        """After an export and an import, so that every test checks those too."""
        exported = files.to_export(self.night)
        again = files.from_export(exported)
        assert json.loads(files.to_export(again)) == json.loads(exported)
        assert again.total("balances") == self.night.total("balances")
        return again.total("balances")
