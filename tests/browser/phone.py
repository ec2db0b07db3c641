"""A player's phone, for tests of the live pages: what it shows, what it has saved, and its line."""

import json
import re
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

# A live form's fragments, and a page that is fetched again under saved rules.
ANSWERS = re.compile(r"[?&](fragment|optional)=")


class Phone:
    def __init__(self, page):
        self.page = page
        self.loads = 0
        page.on("request", self._count)

    def _count(self, request):
        self.loads += request.is_navigation_request() and request.frame == self.page.main_frame

    def save(self, last=None, **rules):
        """Sets what an earlier visit left."""
        self.page.goto("/robots.txt")
        stored = {"table-rules": json.dumps(rules), "rule-set": json.dumps(last)}
        self.page.evaluate("(stored) => Object.assign(localStorage, stored) && null", stored)
        self.loads = 0

    @property
    def saved(self):
        stored = json.loads(self.page.evaluate("localStorage['table-rules'] ?? '{}'"))
        return {rule_set: rules for rule_set, rules in stored.items() if rules}

    @property
    def query(self):
        return dict(parse_qsl(urlsplit(self.page.evaluate("location.href")).query))

    @property
    def total(self):
        return self.page.locator("body:not(.stale, .unsettled) #total")

    def settle(self):
        self.page.wait_for_load_state()
        expect(self.page.locator("body:not(.stale, .unsettled)")).to_be_attached()

    def open(self, url):
        self.page.goto(url)
        self.settle()

    def follow(self, link):
        with self.page.expect_event("load"):
            self.page.locator(link).first.click()
        self.settle()

    def go_to(self, place):
        self.follow(f".places a:text-is('{place}')")

    def set(self, name, text):
        """Sets a control as a player would, opening the folds around it."""
        inputs = self.page.locator(f"#live input[name={name}]:not([type=hidden])")
        kind = inputs.first.evaluate(
            """(input) => {
                for (const fold of document.querySelectorAll("details")) {
                    fold.open ||= fold.contains(input);
                }
                return input.type;
            }"""
        )
        if kind == "checkbox":
            inputs.set_checked(text == "1")
        elif kind == "radio":
            inputs.and_(self.page.locator(f"[value='{text}']")).check()
        else:
            inputs.fill(text)

    @contextmanager
    def slow_line(self, requests=ANSWERS):
        """No answer comes until the block ends."""
        self.page.route(requests, lambda route: None)
        yield
        self.page.unroute(requests)  # which lets the held requests go on
        self.settle()
