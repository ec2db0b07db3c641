"""Saving on a bad line, and from two phones."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.proxy import Fault, Line
from tests.browser.sheet_steps import (
    answer,
    choice,
    expect_scores,
    fill_in,
    record,
    start,
    up_to_date,
)

DENY_STORAGE = """for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


@pytest.fixture
def line(site):
    with Line(site) as line:
        yield line


@pytest.fixture
def other(new_context):
    """Another phone."""
    return new_context().new_page()


def test_a_lost_answer_is_not_called_unsent_and_saves_once(page, line):
    start(page, "rules=hk", origin=line.url)
    record(page, 0, 1, "faan=3")
    up_to_date(page)
    line.spoil_posts(Fault.LOSE_ANSWER)
    record(page, 2, 3, "faan=4")
    expect(page.locator("#outbox")).to_contain_text("No answer yet")
    expect_scores(page, "+8 −8 +16 −16")
    line.mend()
    up_to_date(page)

    line.spoil_posts(Fault.LOSE_ANSWER)
    page.click("#undo")
    expect(page.locator("#outbox")).to_contain_text("Undo · Cy wins off Di: 4 faan")
    expect_scores(page, "+8 −8 0 0")
    line.mend()
    up_to_date(page)
    expect_scores(page, "+8 −8 0 0")


def test_hands_wait_in_order_through_a_reload(page, line):
    start(page, "rules=taiwan", origin=line.url)
    line.cut()
    record(page, 1, 2, "tai=1")
    record(page, 1, 3, "tai=0")
    expect(page.locator("#outbox li")).to_have_count(2)
    line.spoil_posts(Fault.LOSE_REQUEST)
    page.reload()
    expect(page.locator("#outbox li")).to_have_count(2)
    line.mend()
    # Bob deals the second hand, which adds the dealer's tai.
    expect_scores(page, "0 +240 −120 −120", timeout=10_000)


def test_two_phones_are_asked_whether_it_is_the_same_hand(page, other, new_context):
    start(page, "rules=hk")
    other.goto(page.url)
    watcher = new_context().new_page()
    watcher.goto(page.locator(".link a").last.get_attribute("href"))
    fill_in(other, 0, 1, "other")
    other.fill("[name=faan]", "4")

    record(page, 0, 1, "faan=3")
    for phone in (page, other, watcher):
        expect_scores(phone, "+8 −8 0 0")
    expect(other.locator("[name=faan]")).to_be_focused()
    expect(other.locator("#news")).to_contain_text("another phone: Ann wins off Bob: 3 faan")
    expect(watcher.locator("#entry-form, #undo")).to_have_count(0)

    other.click("#save")
    expect(other.locator("#question")).to_contain_text("another phone: Ann wins off Bob: 3 faan")
    expect(other.locator("#question")).to_contain_text("not saved yet: Ann wins off Bob: 4 faan")
    answer(other, "Same hand, but mine is right")
    expect_scores(page, "+16 −16 0 0")

    # An untouched form has followed the sheet, so its next hand meets no question.
    record(page, 2, 3, "faan=3")
    expect_scores(watcher, "+16 −16 +8 −8")


def test_a_begun_form_follows_the_dealer_and_is_not_blocked_by_its_own_phone(page):
    start(page, "rules=riichi")
    record(page, 1, 2, "han=1&fu=30")
    up_to_date(page)
    fill_in(page, 1, 3, "han=5")
    price = page.locator(".values label:has(:checked) small")
    expect(price).to_have_text(re.compile("12,?000"))
    page.click("[href='#people']")
    page.click("#member-1 summary")
    page.fill("#name-1", "Rob")
    page.click("#rename-1 button")
    expect(page.locator("#told")).to_contain_text("Rob wins off Di")
    page.click("#save")
    expect_scores(page, "25,000 38,000 24,000 13,000")


def test_a_second_tap_does_nothing(page):
    start(page, "rules=hk")
    for winner, scores in ((0, "+8 −8 0 0"), (2, "+8 −16 +8 0")):
        fill_in(page, winner, 1, "faan=3")
        page.dblclick("#save", delay=80)
        expect_scores(page, scores)
        expect(page.locator(".board :checked, .values :checked")).to_have_count(0)
    up_to_date(page)
    page.dblclick("#undo", delay=80)
    expect(page.locator("#redo")).to_be_visible()
    up_to_date(page)
    expect_scores(page, "+8 −8 0 0")


def test_a_refused_hand_says_why_and_goes_back_into_the_form(page, line):
    start(page, "rules=hk", origin=line.url)
    fill_in(page, 0, 1, "other")
    expect(page.locator("[name=faan]")).to_be_visible()
    line.cut()
    page.fill("[name=faan]", "x")
    page.click("#save")
    line.mend()
    expect(page.locator("#outbox .refused")).to_contain_text("Not saved")
    page.get_by_role("button", name="Change it").click()
    expect(page.locator("[name=faan]")).to_have_value("x")
    expect(choice(page, "from", 1)).to_be_checked()
    page.fill("[name=faan]", "4")
    page.click("#save")
    expect_scores(page, "+16 −16 0 0")
    up_to_date(page)


def test_a_change_that_only_the_phone_has_stays_until_the_server_has_it(page, other):
    def answer_in_the_servers_place(route):
        if route.request.method != "POST":
            return route.fallback()
        sent.append(route.request.headers["outbox"])
        headers = {"Answered-By": "phone", "Outbox-Reply": "1"}
        return route.fulfill(json={"outcome": "saved"}, headers=headers)

    sent = []
    start(page, "rules=hk")
    other.goto(page.url)
    page.route("**/sheet/*/", answer_in_the_servers_place)
    record(page, 0, 1, "faan=3")
    record(page, 2, 3, "faan=4")
    expect(page.locator("#outbox li")).to_contain_text(["Not sent yet (2)"])
    assert (sent[0], "local" in sent) == ("server", True)

    record(other, 0, 1, "faan=3")
    expect_scores(other, "+8 −8 0 0")
    page.unroute_all(behavior="wait")
    page.evaluate("dispatchEvent(new Event('online'))")
    answer(page, "Same hand")
    expect_scores(other, "+8 −8 +16 −16")


@pytest.mark.parametrize("has_storage", [True, False])
def test_a_lost_answer_to_new_links_locks_nobody_out(page, other, line, has_storage):
    if not has_storage:
        page.add_init_script(DENY_STORAGE)
        page.on("dialog", lambda leaving: leaving.accept())
    start(page, "rules=hk", origin=line.url)
    expect(page.locator("#keep-link")).to_be_visible(visible=not has_storage)
    old = urlsplit(page.url).path
    other.goto(old)
    record(page, 0, 1, "faan=3")
    up_to_date(page)

    line.spoil_posts(Fault.LOSE_ANSWER)
    page.click("#danger summary")
    page.click("#replace-links button")
    assert "moved" not in page.url  # it needs the tick
    page.check("#replace-links [type=checkbox]")
    page.click("#replace-links button")
    page.wait_for_url(lambda url: old not in url)
    expect_scores(page, "+8 −8 0 0")
    expect(page.locator("#invite")).to_be_visible()
    expect(other.locator("#gone")).to_be_visible()
    if has_storage:
        page.goto(f"{line.url}/en/sheet/")
        page.click("#recent a")
        expect_scores(page, "+8 −8 0 0")


def test_a_lost_answer_to_start_makes_one_sheet(page, line):
    page.goto(f"{line.url}/en/sheet/?rules=hk")
    line.spoil_posts(Fault.LOSE_ANSWER)
    page.click("#start .primary")
    expect(page.locator("#outbox")).to_contain_text("No answer yet")
    line.mend()
    expect_scores(page, "0 0 0 0")
    page.goto(f"{line.url}/en/sheet/")
    expect(page.locator("#recent li")).to_have_count(1)


def test_two_phones_rename_different_people_and_the_end_shows_over_a_begun_form(page, other):
    start(page, "rules=hk")
    record(page, 0, 1, "faan=3")
    other.goto(page.url)
    for phone, person, name in ((page, 0, "Anna"), (other, 1, "Rob")):
        phone.click("[href='#people']")
        phone.click(f"#member-{person} summary")
        phone.fill(f"#name-{person}", name)
    page.click("#rename-0 button")
    expect(other.locator("#seat-0 .name")).to_have_text("Anna")
    other.click("#rename-1 button")
    expect(page.locator(".seat .name")).to_have_text(["Anna", "Rob", "Cy", "Di"])

    for phone in (page, other):
        choice(phone, "usual", "faan=4").click()
    page.click("[href='#settle']")
    page.click("#end-game")
    for phone in (page, other):
        expect(phone.locator("#game-over .transfers")).to_contain_text("Rob → Anna")
    expect(page.locator("#entry-form")).to_have_count(0)


def test_a_missed_sichuan_hand_keeps_its_events_on_a_slow_line(page, line):
    start(page, "rules=sichuan&players=3", names=("Ann", "Bob", "Cy"), origin=line.url)
    record(page, 0, 1, "fan=0")
    page.click("#history a")
    page.get_by_role("link", name="Add a missed hand before it").click()
    line.spoil_posts(Fault.DELAY_REQUEST)
    record(page, 1, 2, "fan=1")
    expect(page.locator("#board")).to_have_css("pointer-events", "none")
    line.mend()
    up_to_date(page)
    record(page, 2, 0, "fan=2")
    expect(page.locator("#history tbody").last).to_contain_text("Cy wins off Ann: 2 fan")


def test_the_last_winner_can_pay_before_the_page_has_heard_from_the_server(page, line):
    start(page, "rules=hk", origin=line.url)
    fill_in(page, 0, 1, "faan=3")
    up_to_date(page)
    line.cut()
    page.click("#save")
    record(page, 2, 0, "faan=4")
    line.mend()
    expect_scores(page, "−8 −8 +16 0", timeout=10_000)


def test_a_late_preview_does_not_put_a_saved_hand_back_in_the_form(page, line):
    start(page, "rules=hk", origin=line.url)
    line.fault_for = lambda method, path: (
        Fault.LOSE_REQUEST if method == "POST" or "usual=" not in path else Fault.DELAY_ANSWER
    )
    fill_in(page, 0, 1, "faan=3")
    with page.expect_event("requestfailed", lambda request: "usual=faan" in request.url):
        page.click("#save")
    line.mend()
    up_to_date(page)
    expect_scores(page, "+8 −8 0 0")
    expect(page.locator("#board :checked")).to_have_count(0)


def test_a_reload_before_the_outbox_has_stored_a_hand_does_not_lose_it(page):
    start(page, "rules=hk")
    page.evaluate("() => { indexedDB.open = () => ({}) }")  # it never answers
    record(page, 0, 1, "faan=3")
    page.reload()
    expect_scores(page, "+8 −8 0 0")
