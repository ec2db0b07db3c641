import re

import pytest
from playwright.sync_api import expect

from calculator.drills.part import Setting, drills_parts


def right_answers(seed, level="easy"):
    part = drills_parts()["riichi"]
    setting = Setting("riichi", part.table_form({}).rules(), {}, level, (), seed)
    return {ask.name: ask.right for ask in part.drills[0].ask(setting).asks}


def wait_no_longer(page):
    """Ends the moment in which a new step ignores taps."""
    page.evaluate("document.getAnimations().forEach((each) => each.finish())")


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
        wait_no_longer(page)
        for name, right in right_answers(seed_of(page)).items():
            value = f'[value="{right.text}"]'
            miss = (number, name) == (4, "payment")
            page.locator(f"[name={name}]" + (f":not({value})" if miss else value)).first.click()
        expect(page.locator("#marks .wrong:is(li)")).to_have_count(int(number == 4))
        expect(page.get_by_role("link", name="Open in Hand")).to_be_visible()
        if number == 4:
            assert_accessible(page)
        wait_no_longer(page)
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


@pytest.mark.parametrize(
    ("rules", "saved", "words"),
    [
        ("hk", {"cap": "8", "minimum": "5"}, "cap 8 faan"),
        ("riichi", {"open_tanyao": "0"}, "Open tanyao"),
        ("taiwan", {"base": "300"}, "base 300"),
        ("taiwan", {"base": "0"}, "base 0"),
    ],
)
def test_my_rules_are_drilled(page, phone, rules, saved, words):
    phone.save(last=rules, **{rules: saved})
    phone.open("/en/drills/")
    expect(page.locator("#table-summary")).to_contain_text(words)
    assert phone.loads == 1
    phone.follow("button[value=easy]")
    expect(page.locator("#round header")).to_contain_text(words)
    expect(page.locator("#link-rules")).to_be_hidden()
    assert phone.query.items() >= saved.items()
    assert phone.saved == {rules: saved}


def test_a_round_begun_before_my_rules_have_shown_is_under_my_rules(page, phone):
    phone.save(taiwan={"base": "300"})
    with phone.slow_line(re.compile("fragment=")):
        page.goto("/en/drills/?rules=taiwan")
        page.locator("button[value=easy]").first.click()
        expect(page.locator("#round header")).to_contain_text("base 300")


def test_a_friends_question_keeps_its_rules_until_i_ask_for_mine(page, phone):
    phone.save(taiwan={"base": "300"})
    phone.open("/en/drills/taiwan/score/?seed=1")
    expect(page.locator("#round header")).to_contain_text("base 100")
    page.get_by_role("button", name="Use mine").click()
    expect(page.locator("#round header")).to_contain_text("base 300")
    assert phone.query["seed"] == "1"


def tap(page, target):
    """Unlike `click`, this does not wait until the target can take it."""
    box = target.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_double_tap_neither_skips_a_mark_nor_answers_the_next_question(page):
    page.goto("/en/drills/riichi/table/?seed=1")
    choice = page.locator("[name=payment]").first
    choice.click(trial=True)
    # Time stands still from here, as it nearly does between the two halves of a double tap.
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    choice.click()
    tap(page, page.locator("#next"))
    expect(page.locator("#marks")).to_be_visible()
    wait_no_longer(page)
    page.locator("#next").click()
    expect(page.locator("#round header b")).to_have_text("2/10")
    tap(page, choice)
    expect(page.locator("#asks:not([aria-busy])")).to_be_visible()
    expect(page.locator("#asks :checked")).to_have_count(0)


def test_the_misses_are_asked_again_and_nothing_else(page):
    page.goto("/en/drills/riichi/discards/?seed=30&done=ok.x.ok.ok.ok.ok.x.ok.ok.ok")
    page.get_by_role("link", name="Try the missed questions again").click()
    for number, seed in enumerate((21, 26), 1):
        expect(page.locator("#round header b")).to_have_text(f"{number}/2")
        assert seed_of(page) == seed
        page.locator("[name=discard]").first.click()
        expect(page.locator(".throws")).to_be_visible()
        page.locator("#next").click()
    expect(page.locator("#results")).to_contain_text("of 2 right")


@pytest.mark.parametrize("rules", list(drills_parts()))
def test_a_question_and_its_answers_fit_a_small_phone(page, rules):
    page.set_viewport_size({"width": 360, "height": 640})
    for drill in drills_parts()[rules].drills:
        for level in drill.levels:
            page.goto(f"/en/drills/{rules}/{drill.id}/?level={level.id}&seed=4")
            box = page.locator("#asks").bounding_box()
            assert box["y"] + box["height"] <= 640, page.url
            assert page.evaluate("document.documentElement.scrollWidth") == 360, page.url
