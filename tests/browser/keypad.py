"""Helpers for the tests of Hand's pages."""

import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

PINFU = "234m567p34678s88p5s"


def key(page, name):
    if re.fullmatch(r"\d[mpszf]", name):
        return page.locator(f'[data-tile="{name}"]')
    if "=" in name:
        return page.locator('#live [name="{}"][value="{}"]'.format(*name.split("=")))
    return page.locator(f'#pad [data-mode="{name}"], #{name}')


def tap(page, names):
    for name in names.split():
        key(page, name).click()


def remove(page, tile):
    page.locator(f'#rack button:not(.set, .last):has([href$="#{tile}"])').first.click()


def settled(page):
    """The URL's query, once the answer to the last change has come."""
    page.wait_for_selector("body:not(.stale)", state="attached")
    return {name: texts[0] for name, texts in parse_qs(urlsplit(page.url).query).items()}


def greyed(page, name):
    return key(page, name).get_attribute("aria-disabled") == "true"


def expect_answer(page, view):
    expect(page.locator("body:not(.stale) .verdict")).to_have_attribute("data-answer", view)
