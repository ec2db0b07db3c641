"""A table at play: one phone records hands on a sheet, and the others watch."""

import json
import re
from time import monotonic

from benchmarks.load.connection import Connection
from calculator.sheet import keys

PARTS = {"Sheet-Parts": "1"}
HIDDEN_INPUT = re.compile(r'name="(game|hand|seen)"\s+value="([^"]*)"')


class Table:
    """The first hand is worth 1 tai, the second 2 and so on, by which each is known in the log."""

    def __init__(self, url: str) -> None:
        self.url, self.links = url, keys.Links.of(keys.new_key())
        self.path = f"/en/sheet/{self.links.writing}/"
        self.sent_at: list[float] = []
        self.waits: list[float] = []

    async def start(self) -> None:
        fields = {"action": "start", "id": keys.new_key(), "table": "rules=taiwan&rounds=0"}
        with Connection(self.url) as phone:
            await phone.change(self.path, fields)

    async def record(self, twice: bool) -> None:
        """`twice` is a phone that heard no answer, and sends the hand again."""
        with Connection(self.url) as phone:
            hand = dict(HIDDEN_INPUT.findall(await phone.ask(self.path, PARTS)))
            hand |= {"action": "save", "id": keys.new_key(), "answer": "another"}
            hand |= {"winner": "1", "from": "2", "usual": "other"}
            self.sent_at.append(monotonic())
            for _ in range(1 + twice):
                reply = await phone.change(self.path, hand | {"tai": str(len(self.sent_at))})
                if json.loads(reply)["outcome"] != "saved":
                    raise RuntimeError(reply)

    async def watch(self, hands: int) -> None:
        """Times each hand from the tap on Save until this phone has the new scores."""
        shown = 0  # hands; the sheet's version is one more
        with Connection(self.url) as phone:
            while shown < hands:
                url = f"/push?{self.links.locator}={shown + 1}&wait=1"
                if news := await phone.ask(url, {}, expected=(200, 204)):
                    await phone.ask(self.path, PARTS)
                    latest = json.loads(news)[self.links.locator] - 1
                    self.waits += [monotonic() - sent for sent in self.sent_at[shown:latest]]
                    shown = latest

    async def lost_and_doubled(self) -> tuple[int, int]:
        with Connection(self.url) as phone:
            export = await phone.ask(f"{self.path}sheet.json", {})
        stored = [int(tai) for tai in re.findall(r'"tai": ?(\d+)', export)]
        saved = set(range(1, len(self.sent_at) + 1))
        return len(saved - set(stored)), len(stored) - len(set(stored))
