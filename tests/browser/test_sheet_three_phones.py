"""Three phones on bad lines play at random. The test keeps its own account of what they meant."""

import re
from collections import Counter
from contextlib import ExitStack
from itertools import permutations
from random import Random
from threading import Lock
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.proxy import Fault, Line
from tests.browser.sheet_steps import NAMES, card, choice, start

STEPS = 16
HAND = re.compile(r"\w+ wins off \w+: value \d+")
# Everything that the outbox tells a player, as it appears.
LISTEN = """new MutationObserver(() => {
  for (const line of document.querySelectorAll("#outbox li")) told(line.dataset.id, line.className);
}).observe(document, { subtree: true, childList: true })"""
# A truthful answer to the question on screen. It returns the saved hands that were shown.
ANSWER = """pattern => {
  const all = (selector) => [...document.querySelectorAll(`#question[open] ${selector}`)];
  const rivals = all("li").map((line) => line.textContent);
  const mine = rivals.pop()?.match(pattern)[0];
  const isSame = rivals.some((each) => each.match(pattern)[0] === mine);
  const label = isSame ? "Same hand" : "Another hand";
  all("button").find((button) => button.textContent === label)?.click();
  return rivals;
}"""
QUESTION_OR_DONE = """() => document.querySelector("#question[open]")
  ? "question" : !document.querySelector("#outbox li:not(.refused)")"""


class Phone:
    def __init__(self, page, line, url, chance):
        self.page, self.line = page, line
        self.meant, self.told, self.questions = set(), set(), []
        page.expose_function("told", lambda *message: self.told.add(message))
        page.add_init_script(LISTEN)
        page.set_default_timeout(15_000)
        page.goto(line.url + urlsplit(url).path)
        page.add_locator_handler(page.locator("#question[open]"), self.answer, no_wait_after=True)
        lock = Lock()

        def fault_for(method, path):
            if method == "GET" and "?" not in path:  # the page itself, and its files
                return Fault.NONE
            with lock:
                return chance.choice([Fault.NONE] * 3 + list(Fault))

        line.fault_for = fault_for

    def answer(self):
        if rivals := self.page.evaluate(ANSWER, HAND.pattern):
            self.questions.append(rivals)

    def fill_in(self, hand):
        winner, payer, value = hand
        card(self.page, winner).click()
        card(self.page, payer).click()
        choice(self.page, "usual", f"value={value}").click()
        self.meant.add(words(hand))

    def save(self):
        self.page.dblclick("#save")

    def undo(self, allowed):
        """Returns the hand that the button named, if it is one of those."""
        return self.page.evaluate(
            """allowed => {
              const button = document.getElementById("undo");
              const named = allowed.find((words) => button?.dataset.words.includes(words));
              if (named && button.checkVisibility()) return button.click(), named;
            }""",
            allowed,
        )

    def refused(self):
        return " ".join(self.page.locator("#outbox .refused").all_inner_texts())


def words(hand):
    winner, payer, value = hand
    return f"{NAMES[winner]} wins off {NAMES[payer]}: value {value}"


def totals(hands):
    """American rules: the discarder pays twice the value, and the others the value."""
    scores = [0] * 4
    for winner, payer, value in hands:
        for player in set(range(4)) - {winner}:
            paid = value * (2 if player == payer else 1)
            scores[player] -= paid
            scores[winner] += paid
    return [f"{score:+,}".replace("-", "−") if score else "0" for score in scores]


@pytest.mark.parametrize("seed", [1])
def test_each_hand_is_there_once_and_nothing_false_is_said(page, new_context, site, seed):
    chance = Random(seed)
    unplayed = [(*pair, value) for pair in permutations(range(4), 2) for value in (25, 30, 35)]
    chance.shuffle(unplayed)
    start(page, "rules=nmjl&rounds=0")
    played, by_one_phone, undone = [], [], {}

    with ExitStack() as stack:
        phones = [
            Phone(new_context().new_page(), stack.enter_context(Line(site)), page.url, Random(each))
            for each in chance.sample(range(1000), 3)
        ]
        for _ in range(STEPS):
            one, other = chance.sample(phones, 2)
            step = chance.choice(["hand", "hand", "both record it", "undo", "reload", "release"])
            if step in ("hand", "both record it"):
                played.append(hand := unplayed.pop())
                recording = [one] if step == "hand" else [one, other]
                for phone in recording:
                    phone.fill_in(hand)
                for phone in recording:
                    phone.save()
                by_one_phone += [words(hand)] * (step == "hand")
            elif step == "undo":
                if named := one.undo([each for each in by_one_phone if each not in undone]):
                    undone[named] = one
            elif step == "reload":
                one.page.reload()
            else:
                one.line.release()

        for phone in phones:
            phone.line.mend()
            phone.page.evaluate("dispatchEvent(new Event('online'))")
        for phone in phones:
            while phone.page.wait_for_function(QUESTION_OR_DONE).json_value() == "question":
                phone.answer()

        # An Undo may be refused, when a later hand got there first. No hand may be.
        gone = {named for named, phone in undone.items() if named not in phone.refused()}
        kept = [hand for hand in played if words(hand) not in gone]
        for each in (page, *(phone.page for phone in phones)):
            expect(each.locator(".seat strong")).to_have_text(totals(kept), timeout=20_000)
            expect(each.locator("#history tbody")).to_have_count(len(kept))

    log = page.request.get(f"{page.url}sheet.json").json()["log"]
    ids = Counter(record["id"] for record in log)
    assert set(ids.values()) == {1}
    assert any(phone.questions for phone in phones)
    for phone in phones:
        assert {id_ for id_, state in phone.told if state == "saved"} <= ids.keys()
        assert ids.keys().isdisjoint(id_ for id_, state in phone.told if state == "refused")
        others = set().union(*(each.meant for each in phones if each is not phone))
        for rival in (each for rivals in phone.questions for each in rivals):
            assert HAND.search(rival)[0] in (others if "another phone" in rival else phone.meant)
