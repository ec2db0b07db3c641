"""The sheet's screen. Each expected figure is worked out from the rules."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.sheet_steps import (
    answer,
    card,
    choice,
    count_taps,
    expect_scores,
    fill_in,
    record,
    start,
    up_to_date,
)
from tests.browser.test_layout import text_faults


@pytest.mark.parametrize(
    ("rules", "language", "usual", "changes"),
    [
        ("mcr", "zh-hans", "points=12", "−8 +36 −20 −8"),
        ("hk", "zh-hant", "faan=5", "0 +24 −24 0"),
        ("riichi", "en", "han=5", "0 +8,000 −8,000 0"),
        ("nmjl", "en", "value=25", "−25 +100 −50 −25"),
        ("taiwan", "zh-hant", "tai=2", "0 +140 −140 0"),
        ("sichuan", "zh-hans", "fan=2", "0 +4 −4 0"),
    ],
)
def test_four_taps_record_a_win_on_a_small_phone(page, rules, language, usual, changes):
    page.set_viewport_size({"width": 360, "height": 640})
    start(page, f"rules={rules}", language)
    taps = count_taps(page)
    fill_in(page, 1, 2, usual)
    expect(page.locator(".seat .change")).to_have_text(changes.split())
    bar = page.locator("#dock").bounding_box()
    for button in page.locator(".values label").all():
        box = button.bounding_box()
        assert box["y"] + box["height"] <= bar["y"] + 1
    assert bar["y"] + bar["height"] <= 640
    assert page.evaluate("scrollY") == 0
    page.click("#save")
    expect(page.locator("#history td")).to_have_text(changes.split())
    assert taps() == 4
    page.click("#undo")
    expect(page.locator("#history")).to_have_count(0)


def test_prices_follow_the_way_of_winning_and_a_tap_shows_gaps(page):
    start(page, "rules=hk")
    price = page.locator(".values label:has([value='faan=7']) small")
    fill_in(page, 0, None, "faan=7")
    expect(price).to_have_text("72")
    card(page, 1).click()
    expect(price).to_have_text("48")
    page.click("#save")
    up_to_date(page)
    card(page, 1).click()
    expect(page.locator(".gap")).to_have_text(["gap +96", "gap +48", "gap +48"])
    card(page, 1).click()
    expect(page.locator(".gap")).to_have_count(0)
    expect(page.locator("#undo")).to_be_visible()


def test_a_declared_riichi_shows_on_every_phone_and_survives_a_reload(page, new_context):
    start(page, "rules=riichi")
    other = new_context().new_page()
    other.goto(page.url)
    page.get_by_role("button", name="Riichi: Di").click()
    expect_scores(other, "25,000 25,000 25,000 24,000")
    page.reload()
    expect(page.get_by_role("button", name="Riichi: Di", pressed=True)).to_be_visible()
    other.click("#kind-draw")
    expect(other.locator("#told")).to_contain_text("Draw")
    other.click("#save")
    expect_scores(page, "24,000 24,000 24,000 27,000")
    expect(page.locator("#remarks")).to_contain_text("Riichi sticks: 1")


def test_a_value_from_the_tiles_is_kept_with_its_row(page, assert_accessible):
    start(page, "rules=riichi")
    page.get_by_role("button", name="Riichi: Bob").click()
    up_to_date(page)
    fill_in(page, 1, 3, "tiles")
    frame = page.frame_locator("#tiles iframe")
    frame.locator("[name=hand]").fill("222z123m456p55s789s")
    expect(frame.locator("#answer")).to_contain_text("2 han 40 fu")
    page.click("#tiles .primary")
    expect(page.locator("#told")).to_contain_text("2 han 40 fu")
    page.click("#save")
    expect(page.locator("#history")).to_contain_text("Riichi")
    page.click("#history a")
    expect(page.locator("#row .tile").first).to_be_visible()
    assert_accessible(page)

    choice(page, "usual", "han=5").click()
    page.click("#save")
    expect_scores(page, "25,000 33,000 25,000 17,000")
    expect(page.locator("#history mark")).to_have_text("Corrected")
    expect(page).not_to_have_url(re.compile("row="))


def test_a_late_arrival_starts_from_nothing_and_the_leaver_still_pays(page, assert_accessible):
    start(page, "rules=hk")
    record(page, 0, 1, "faan=3")
    page.click("[href='#people']")
    assert_accessible(page)
    page.fill("#newcomer", "Eve")
    page.locator("#arrival").get_by_role("button", name="Bob").click()
    expect(page.locator(".seat .name")).to_have_text(["Ann", "Eve", "Cy", "Di"])
    expect_scores(page, "+8 0 0 0")
    page.click("[href='#settle']")
    expect(page.locator("#settle .transfers tr")).to_have_text(["Bob → Ann 8"], use_inner_text=True)
    page.click("#end-game")
    page.get_by_role("button", name="Rotate").click()
    expect(page.locator(".deals .name")).to_have_text("Eve")


def test_removing_a_hand_lists_what_it_changes_first(page):
    start(page, "rules=taiwan")
    record(page, 0, 1, "tai=0")
    record(page, 2, 0, "tai=0")
    expect_scores(page, "−40 −120 +160 0")
    page.locator("#history a").last.click()
    page.click("#remove")
    expect(page.locator("#question")).to_contain_text("Ann −160, Cy +160 → Ann −120, Cy +120")
    answer(page, "Save anyway")
    expect_scores(page, "−120 0 +120 0")


def test_rules_change_from_the_next_hand_and_leave_mine_alone(page, assert_accessible):
    page.goto("/en/?rules=hk")
    page.click("#table-rules summary")
    page.get_by_role("button", name="Five-one").click()
    expect(page).to_have_url(re.compile("unit=2"))
    page.goto("/en/sheet/?rules=hk")
    page.fill("[name=title]", "Friday")
    page.click("#start .primary")
    record(page, 0, 1, "faan=3")
    expect_scores(page, "+16 −16 0 0")

    page.click("#setup summary")
    page.get_by_role("link", name="Change the table rules").click()
    page.fill("[name=unit]", "4")
    page.click("#start .primary")
    record(page, 2, 3, "faan=3")
    expect_scores(page, "+16 −16 +32 −32")
    page.click("[href='#invite']")
    assert_accessible(page)

    page.goto("/en/sheet/?rules=hk")
    expect(page).to_have_url(re.compile("unit=2"))
    expect(page.locator("#recent b")).to_have_text("Friday")
    assert_accessible(page)


def test_a_double_tap_forgets_one_sheet_and_can_be_undone(page):
    for rules in ("hk", "mcr"):
        start(page, f"rules={rules}")
    page.goto("/en/sheet/?rules=hk")
    page.locator("#recent button").first.dblclick()
    expect(page.locator("#recent button")).to_have_text(["Undo", "Forget"])
    page.locator("#recent button").first.press("Enter")
    page.reload()
    expect(page.locator("#recent li")).to_have_count(2)


def test_three_players_have_three_names(page):
    page.goto("/en/sheet/?rules=riichi")
    page.click("#table-rules > summary")
    page.check("[name=players][value='3']")
    expect(page.locator("[name=name3]")).to_be_hidden()
    page.click("#start .primary")
    expect_scores(page, "35,000 35,000 35,000")


def test_a_sheet_works_without_javascript(new_context):
    page = new_context(java_script_enabled=False).new_page()
    start(page, "rules=taiwan")
    fill_in(page, 2, None, "tai=3")
    page.locator("#saving noscript button").click()
    expect(page.locator(".seat .change")).to_have_text(["−180", "−160", "+500", "−160"])
    page.click("#save")
    expect_scores(page, "−180 −160 +500 −160")
    record(page, 2, None, "tai=3")
    answer(page, "Another hand")
    expect(page.locator("#history tbody")).to_have_count(2)
    page.click("[href='#settle']")
    page.click("#end-game")
    expect(page.locator("#game-over")).to_be_visible()


def test_naming_the_patterns_takes_six_taps_and_the_history_names_them(page):
    start(page, "rules=hk", "zh-hant")
    taps = count_taps(page)
    fill_in(page, 1, None, "patterns")
    for name in ("混一色", "對對糊"):
        page.locator(".picker").get_by_role("button", name=name).click()
    page.click("#save")
    expect_scores(page, "−24 +72 −24 −24")  # 3 + 3 + 1 faan
    assert taps() == 6
    for name in ("混一色", "對對糊", "自摸"):
        expect(page.locator("#history")).to_contain_text(name)


def test_a_tally_takes_four_taps_and_offers_an_amount_again(page):
    start(page, "rules=tally&players=6")
    taps = count_taps(page)
    record(page, 1, None, "amount=5")
    expect_scores(page, "−5 +25 −5 −5 −5 −5")
    assert taps() == 4
    fill_in(page, 0, 2, "other")
    page.keyboard.type("37")
    page.click("#save")
    record(page, 3, 4, "amount=37")
    expect_scores(page, "+32 +25 −42 +32 −42 −5")


def test_a_tallys_last_figure_balances_itself(page):
    start(page, "rules=tally&players=3", names=["Ann", "Bob", "Cy"])
    card(page, 0).click()
    choice(page, "from", "own").click()
    page.get_by_label("Bob pays").fill("4")
    page.get_by_label("Ann wins in all").fill("10")
    expect(page.locator(".seat .change")).to_have_text(["+10", "−4", "−6"])


def test_the_clock_runs_on_every_phone(page, new_context):
    start(page, "rules=riichi")
    watcher = new_context().new_page()
    watcher.clock.install()
    watcher.goto(page.locator(".link a").last.get_attribute("href"))
    page.click("[href='#clock']")
    page.get_by_role("button", name="50 min").click()
    for phone in (page, watcher):
        expect(phone.get_by_role("timer")).to_have_text(re.compile("50:00|49:"))
    watcher.clock.fast_forward("10:30")
    expect(watcher.get_by_role("timer")).to_have_text(re.compile("39:"))


@pytest.mark.parametrize("query", ["rules=nmjl&players=5", "rules=riichi"])
def test_long_names_fit_a_narrow_phone_with_large_text(page, query):
    names = ["Bartholomew Featherstone", "歐陽小明同學" * 2, "Maximiliana", "W" * 24, "Jo-Anne Lee"]
    page.set_viewport_size({"width": 320, "height": 568})
    start(page, query, names=names[: 4 if "riichi" in query else 5])
    record(page, 1, 2, "yakuman=1" if "riichi" in query else "value=75")
    expect(page.locator("#history")).to_be_visible()
    up_to_date(page)
    assert text_faults(page) == []
