import re

import pytest
from playwright.sync_api import expect

from calculator.drills.part import Setting, drills_parts


def right_answers(seed, level="easy"):
    part = drills_parts()["riichi"]
    setting = Setting("riichi", part.table_form({}).rules(), {}, level, (), seed)
    return {ask.name: ask.right for ask in part.drills[0].ask(setting).asks}


def seed_of(page):
    return int(page.locator("[name=seed]").input_value())


def test_a_round_from_the_front_page_to_the_missed_kinds(page, assert_accessible):
    page.goto("/en/drills/?rules=riichi")
    assert_accessible(page)
    page.get_by_role("button", name="Easy").first.click()
    for number in range(1, 11):
        expect(page.locator("#round header b")).to_have_text(f"{number}/10")
        if number == 1:
            assert_accessible(page)
        for name, right in right_answers(seed_of(page)).items():
            value = f'[value="{right.text}"]'
            miss = (number, name) == (4, "payment")
            page.locator(f"[name={name}]" + (f":not({value})" if miss else value)).first.click()
        expect(page.locator("#marks .wrong:is(li)")).to_have_count(int(number == 4))
        expect(page.get_by_role("link", name="Open in Hand")).to_be_visible()
        if number == 4:
            assert_accessible(page)
        page.locator("#next").click()
    expect(page.locator("#results")).to_contain_text(re.compile(r"90%.*\d:\d\d", re.S))
    assert_accessible(page)
    page.locator("#missed").get_by_role("link", name="Payment").click()
    expect(page.locator("#asks legend")).to_have_text(["Payment"])


def test_typing_needs_only_digits_and_enter(page, assert_accessible):
    seed = next(n for n in range(99) if len(right_answers(n, "hard")["payment"].amounts) == 2)
    page.goto(f"/zh-hant/drills/riichi/score/?level=hard&seed={seed}")
    assert_accessible(page)
    for right in right_answers(seed, "hard").values():
        for amount in right.amounts:
            expect(page.locator(":focus")).to_have_attribute("inputmode", "numeric")
            page.keyboard.type(f"{amount}\n")
    expect(page.locator("#next")).to_be_focused()
    expect(page.locator("#marks .wrong")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator(".boxes input").first).to_be_focused()
    assert seed_of(page) == seed + 1


def test_the_next_question_is_already_loaded_and_a_lost_answer_is_kept(page, assert_accessible):
    page.goto("/zh-hans/drills/riichi/waits/?level=one_suit&seed=1")
    assert_accessible(page)
    page.locator("[name=waits]").first.check()
    with page.expect_event("requestfinished", lambda request: "seed=2" in request.url):
        page.locator("[name=check]").click()
    page.context.set_offline(True)
    page.locator("#next").click()
    expect(page.locator("#round header b")).to_have_text("2/10")
    page.locator("[name=waits]").first.check()
    page.locator("[name=check]").click()
    expect(page.locator("#unreachable")).to_be_visible()
    page.context.set_offline(False)
    page.locator("[name=check]").click()
    expect(page.locator("#marks")).to_be_visible()
    page.get_by_role("link", name="EN", exact=True).click()
    expect(page.get_by_role("link", name="Next question")).to_be_visible()


def test_arrow_keys_do_not_answer(page):
    page.goto("/en/drills/riichi/table/?seed=1")
    page.locator("[name=payment]").first.focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    chosen = page.locator("[name=payment]").nth(2).input_value()
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(f"payment={chosen}&"))


def test_remembered_table_rules_are_drilled(page):
    page.goto("/en/drills/?rules=hk")
    page.evaluate("site.keepTableRules('hk', {cap: '8', minimum: '5'})")
    page.goto("/en/drills/?rules=hk", wait_until="commit")
    expect(page.locator("#table-rules summary")).to_contain_text("cap 8 faan")
    page.get_by_role("button", name="Easy").first.click()
    expect(page.locator("#round header")).to_contain_text("cap 8 faan")


@pytest.mark.parametrize("rules", list(drills_parts()))
def test_a_question_and_its_answers_fit_a_small_phone(page, rules):
    page.set_viewport_size({"width": 360, "height": 640})
    for drill in drills_parts()[rules].drills:
        for level in drill.levels:
            page.goto(f"/en/drills/{rules}/{drill.id}/?level={level.id}&seed=4")
            box = page.locator("#asks").bounding_box()
            assert box["y"] + box["height"] <= 640, page.url
            assert page.evaluate("document.documentElement.scrollWidth") == 360, page.url
