"""Random walks over places, rule changes, links, reloads and Back, beside a model of "my rules"."""

import os
from contextlib import nullcontext
from random import Random
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect

STEPS = int(os.environ.get("WALK_STEPS", 25))
# Each rule's values, the default first. Pay does not know those in NOT_ON_PAY.
RULES = {
    "hk": {"table": ["half", "full"], "unit": ["1", "2", "0.5"], "seven_pairs": ["0", "1"]},
    "riichi": {
        "kiriage": ["0", "1"],
        "honba_value": ["300", "1500"],
        "open_tanyao": ["1", "0"],
        "uma": ["20,10,-10,-20", "30,10,-10,-30"],
    },
    "taiwan": {"base": ["100", "300", "0"], "per_tai": ["20", "50"], "any_flower": ["0", "1"]},
}
NOT_ON_PAY = {"seven_pairs", "open_tanyao", "any_flower", "uma"}
VALUES = {
    "hk": {"faan": "7"},
    "riichi": {"han": "4", "fu": "30", "honba": "1"},
    "taiwan": {"tai": "5"},
}
TILES = {"hk": "123456789m11122z", "riichi": "123456789m234p55s", "taiwan": "123456789m234567p55s"}
PLACES = {"Pay": "/en/", "Hand": "/en/hand/", "Sheet": "/en/sheet/", "Drills": "/en/drills/"}
RIICHI_TOOLS = {"Final results": "/en/settle/", "Last-hand targets": "/en/overtake/"}


def rules_in(rule_set, query):
    """Those that differ from their defaults."""
    usual = {name: values[0] for name, values in RULES[rule_set].items()}
    return {name: query[name] for name in usual if query.get(name, usual[name]) != usual[name]}


class Walk:
    """Each step returns how many pages it may load."""

    def __init__(self, phone, random):
        self.phone, self.page, self.random = phone, phone.page, random
        self.mine = {rule_set: {} for rule_set in RULES}
        self.pages_behind = 0

    @property
    def rule_set(self):
        return self.phone.query["rules"]

    @property
    def path(self):
        return urlsplit(self.page.url).path

    def offered(self):
        """The rules that this page has a control for."""
        return [
            name for name in RULES[self.rule_set] if self.page.locator(f"[name={name}]").count()
        ]

    def known(self):
        """The rules of this page, and those that its URL passes on."""
        return {*self.offered(), *self.phone.query.keys() & RULES[self.rule_set]}

    def shown(self):
        return rules_in(self.rule_set, self.phone.query)

    def mine_in_force(self):
        shown, mine = self.shown(), self.mine[self.rule_set]
        return all(shown.get(name) == mine.get(name) for name in self.known())

    def open_bare(self):
        rule_set = self.random.choice(list(RULES))
        with self.phone.slow_line():
            self.page.goto(f"{self.random.choice(list(PLACES.values()))}?rules={rule_set}")
            if self.mine[rule_set].keys() - NOT_ON_PAY:
                expect(self.page.locator("#total")).to_be_hidden()
        assert self.mine_in_force()
        self.pages_behind += 1
        return 1

    def open_tool(self):
        self.phone.open(f"{self.random.choice(list(RIICHI_TOOLS.values()))}?rules=riichi")
        assert self.mine_in_force()
        self.pages_behind += 1
        return 1

    def open_link(self):
        rule_set = self.random.choice(list(RULES))
        table = {name: self.random.choice(texts) for name, texts in RULES[rule_set].items()}
        table = rules_in(rule_set, table)
        links = [("Pay", VALUES[rule_set]), ("Hand", {"hand": TILES[rule_set], "win": "self"})]
        place, value = self.random.choice(links)
        self.phone.open(f"{PLACES[place]}?{urlencode({'rules': rule_set, **value, **table})}")
        assert self.shown() == table
        self.pages_behind += 1
        return 1

    def go_to_place(self):
        expected = self.mine[self.rule_set] if self.mine_in_force() else self.shown()
        places = PLACES | (RIICHI_TOOLS if self.rule_set == "riichi" else {})
        place = self.random.choice([each for each in places if places[each] != self.path])
        self.phone.follow(f":is(.places, .foot) a:text-is('{place}')")
        assert self.shown() == {name: expected[name] for name in self.known() if name in expected}
        self.pages_behind += 1
        return 1

    def choose_rule_set(self):
        """A tab gets my rules, unless it was left a moment ago: then it is as it was left."""
        if self.path in RIICHI_TOOLS.values():
            return 0
        rule_set = self.random.choice([id_ for id_ in RULES if id_ != self.rule_set])
        returning = f"{rule_set}%3Drules" in self.page.get_attribute(
            f"[data-rules={rule_set}]", "href"
        )
        self.phone.follow(f"[data-rules={rule_set}]")
        assert self.rule_set == rule_set
        assert returning or self.mine_in_force()
        self.pages_behind += 1
        return 1

    def open_home(self):
        rule_set = self.rule_set
        self.phone.open("/en/")
        assert self.rule_set == rule_set
        assert self.mine_in_force()
        self.pages_behind += 1
        return 1

    def change_rules(self):
        rule_set, mine_in_force = self.rule_set, self.mine_in_force()
        offered = self.offered()
        slow = self.random.random() < 0.5
        names = self.random.sample(offered, min(2 if slow else 1, len(offered)))
        changes = {name: self.random.choice(RULES[rule_set][name]) for name in names}
        expected = rules_in(rule_set, self.shown() | changes)
        with self.phone.slow_line() if slow else nullcontext():
            for name, text in changes.items():
                self.phone.set(name, text)
        self.phone.settle()
        assert all(self.shown().get(name) == expected.get(name) for name in offered)
        if mine_in_force:
            self.mine[rule_set] = rules_in(rule_set, self.mine[rule_set] | changes)
        return 0

    def answer_the_line(self):
        if self.mine_in_force():
            return 0
        if self.random.random() < 0.5:
            mine = self.mine[self.rule_set]
            others = {name: mine[name] for name in mine if name not in self.known()}
            self.mine[self.rule_set] = others | self.shown()
            self.page.click("#keep-these")
        else:
            self.page.click("#use-mine")
        self.phone.settle()
        assert self.mine_in_force()
        return 0

    def reload(self):
        before = self.shown()
        self.page.reload()
        self.phone.settle()
        assert self.shown() == before
        return 1

    def back(self):
        if self.pages_behind < 2:
            return 0
        self.page.go_back()
        self.phone.settle()
        self.pages_behind = 1  # opening the URL that is already shown adds no page to go back to
        return 1

    def check(self):
        assert self.phone.saved == {id_: rules for id_, rules in self.mine.items() if rules}
        expect(self.page.locator("#link-rules")).to_be_visible(visible=not self.mine_in_force())
        query = self.phone.query
        if self.path == PLACES["Pay"] or query.get("hand") == TILES[self.rule_set]:
            call = "hand" if "hand" in query else "pay"
            answer = self.page.request.get(f"/api/v1/{call}", params=query).json()
            amounts = [f"{answer['total']:,}"] if answer.get("state", "win") == "win" else []
            expect(self.page.locator("#total")).to_have_text(amounts)


@pytest.mark.parametrize("seed", range(int(os.environ.get("WALKS", 2))))
def test_my_rules_change_only_as_the_model_allows(phone, seed):
    walk = Walk(phone, Random(seed))
    steps = [walk.open_bare, walk.open_link, walk.go_to_place, walk.answer_the_line]
    steps += [walk.change_rules, walk.change_rules, walk.reload, walk.back]
    steps += [walk.choose_rule_set, walk.open_home, walk.open_tool]
    for step in [walk.open_link, *walk.random.choices(steps, k=STEPS)]:
        phone.loads = 0
        most_loads = step()
        walk.check()
        assert phone.loads <= most_loads, step.__name__
