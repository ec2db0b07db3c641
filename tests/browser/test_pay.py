import re

import pytest
from playwright.sync_api import expect

FRAGMENTS = re.compile("fragment=")


def total(page):
    return page.locator("body:not(.stale) #total")


def test_every_change_updates_the_answer_and_every_link(page):
    page.goto("/en/?rules=mcr")
    page.get_by_label("Hand points +").click()
    page.get_by_role("radio", name="Self-draw").check()
    expect(total(page)).to_have_text("51")
    state = "?rules=mcr&points=9&win=self"
    expect(page).to_have_url(f"/en/{state}")
    expect(page).to_have_title(re.compile("receives 51"))
    expect(page.get_by_role("status")).to_contain_text("receives 51")
    expect(page.get_by_role("link", name="LINE")).to_have_attribute(
        "href", re.compile("points%3D9")
    )
    page.get_by_role("link", name="QR code").click()
    expect(page.locator("img.qr")).to_have_attribute("src", re.compile("points%3D9"))
    page.get_by_role("link", name="繁").click()
    expect(page).to_have_url(f"/zh-hant/{state}")
    expect(total(page)).to_have_text("51")


def test_fast_typing_loses_no_key(page):
    page.goto("/en/?rules=mcr")
    page.locator("#id-points").click()
    page.keyboard.type("188")
    page.keyboard.press("Backspace")
    page.keyboard.type("7\n")
    expect(total(page)).to_have_text("211")
    expect(page.locator("#id-points")).to_have_value("187")
    expect(page.locator("#id-points")).to_be_focused()


def test_an_ime_is_not_interrupted(page):
    page.goto("/zh-hans/")
    page.locator("#id-points").click()
    devtools = page.context.new_cdp_session(page)
    for draft in ("２", "２４"):
        at = len(draft)
        devtools.send(
            "Input.imeSetComposition", {"text": draft, "selectionStart": at, "selectionEnd": at}
        )
    expect(total(page)).to_have_count(0)
    devtools.send("Input.insertText", {"text": "２４"})
    expect(total(page)).to_have_text("48")
    expect(page.locator("#id-points")).to_have_value("２４")


def test_a_late_answer_does_not_overwrite_a_newer_one(page):
    page.goto("/en/?rules=mcr")
    held = []
    page.route(re.compile("fragment=.*points=9"), lambda route: held.append((route, route.fetch())))
    page.get_by_label("Hand points +").click()
    while not held:
        page.wait_for_timeout(10)
    page.get_by_label("Hand points +").click()
    expect(total(page)).to_have_text("34")
    held[0][0].fulfill(response=held[0][1])
    page.wait_for_timeout(200)
    expect(total(page)).to_have_text("34")
    expect(page).to_have_url(re.compile("points=10$"))


def test_back_and_reload_end_on_the_right_amount(page):
    page.goto("/en/?rules=mcr")
    page.locator("#id-points").fill("24")
    expect(total(page)).to_have_text("48")
    page.locator(".chooser").get_by_text("Riichi").click()
    expect(total(page)).to_have_text("3,900")
    for move in (page.go_back, page.reload):
        move()
        expect(total(page)).to_have_text("48")
        expect(page.locator("#id-points")).to_have_value("24")


def test_a_wrong_value_leaves_no_amount(page):
    page.goto("/en/?rules=mcr")
    page.locator("#id-points").fill("8x")
    expect(page.locator("#error-points")).to_have_text("Enter a number in digits.")
    expect(page.locator("#total")).to_have_count(0)
    page.locator("#id-points").fill("8")
    expect(total(page)).to_have_text("32")
    expect(page.locator("#error-points")).to_be_empty()


@pytest.mark.parametrize(
    "fail", [lambda route: route.abort(), lambda route: route.fulfill(status=502)]
)
def test_a_failed_request_leaves_no_amount(page, fail):
    page.goto("/en/?rules=mcr")
    page.route(FRAGMENTS, fail)
    page.get_by_label("Flowers +").click()
    expect(page.locator("#answer")).to_contain_text("No answer came")
    expect(page.locator("#total")).to_have_count(0)
    page.unroute(FRAGMENTS)
    page.get_by_role("button", name="Try again").click()
    expect(total(page)).to_have_text("33")


def test_table_rules_are_remembered_but_never_change_a_shared_link(page):
    page.goto("/en/?rules=hk")
    page.get_by_text("Table rules").first.click()
    page.get_by_role("button", name="One-two").click()
    page.get_by_role("radio", name="Self-draw").check()
    page.get_by_role("checkbox", name="Liability").check()
    expect(page.locator("#answer")).to_contain_text("Liable player alone pays 48")
    page.goto("/en/?rules=hk&faan=3")
    expect(total(page)).to_have_text("8")
    page.goto("/en/?rules=hk")
    expect(total(page)).to_have_text("32")
    expect(page).to_have_url("/en/?rules=hk&faan=3&unit=4")


def test_a_preset_sets_the_switches(page):
    page.goto("/en/?rules=riichi&han=4&honba=1&players=3")
    expect(total(page)).to_have_text("7,900")
    page.get_by_text("Table rules").first.click()
    page.get_by_role("radio", name="WRC").check()
    expect(total(page)).to_have_text("8,300")
    expect(page.get_by_role("checkbox", name="Kiriage")).to_be_checked()
    expect(page.get_by_role("radio", name="Three players")).to_be_hidden()
    page.get_by_role("checkbox", name="Kiriage").uncheck()
    expect(page).to_have_url("/en/?rules=riichi&han=4&fu=30&honba=1&preset=wrc&kiriage=0")


def test_tapping_a_cell_selects_it_and_the_answer_stays_in_view(page):
    page.goto("/en/?rules=riichi&yakuman=1")
    page.get_by_text("Reference table").click()
    page.get_by_role("button", name="9,600 3,200 all").first.click()
    expect(total(page)).to_have_text("9,600")
    expect(total(page)).to_be_in_viewport()
    expect(page.locator("#id-fu")).to_have_value("25")
    expect(page.locator("#reference [aria-current]")).to_be_focused()


def test_links_and_tables_fit_a_small_phone(page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto("/en/?rules=taiwan&base=1000000")
    page.get_by_text("Reference table").click()
    for part in ("html", ".chooser"):
        assert page.locator(part).evaluate("(each) => each.scrollWidth <= each.clientWidth")
    gaps = page.locator(".places a").evaluate_all(
        """(links) => links.map((link) => {
            const words = new Range();
            words.selectNodeContents(link);
            return link.offsetWidth - words.getBoundingClientRect().width;
        })"""
    )
    assert min(gaps) >= 10


def test_copy_gives_a_line_for_a_chat(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("/zh-hans/")
    page.get_by_role("button", name="复制", exact=True).click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == "国标麻将，8 分，点和：赢家共得 32。点炮者付 16，另外两家各付 8。"


def test_the_form_works_without_javascript(new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto("/en/?rules=riichi")
    page.locator("#id-han").fill("4")
    page.get_by_text("Table rules").first.click()
    page.get_by_role("radio", name="EMA").check()
    page.get_by_role("button", name="Show the result").click()
    expect(page.locator("#total")).to_have_text("8,000")
    page.get_by_text("Reference table").click()
    page.get_by_role("button", name="1,300 400/700").click()
    expect(page.locator("#total")).to_have_text("1,300")


@pytest.mark.parametrize(
    "path",
    [
        "/zh-hans/?points=5",
        "/zh-hant/?unit=x",
        "/en/?rules=riichi&fu=count",
        "/en/",
        "/en/embed/?rules=taiwan",
        "/zh-hant/embedding/",
        "/en/nothing/",
    ],
)
def test_accessible_on_a_small_phone(page, assert_accessible, path):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(path)
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    assert_accessible(page)


@pytest.mark.parametrize(
    ("query", "name", "texts", "switch"),
    [
        ("hk&faan=7&win=self", "win", ("discard", "self"), "liability"),
        ("taiwan&tai=3", "dealer", ("1", "0"), "dealer_discarded"),
    ],
)
def test_a_switch_that_stopped_applying_does_not_come_back(phone, query, name, texts, switch):
    phone.open(f"/en/?rules={query}&{switch}=1")
    for text in texts:
        phone.set(name, text)
        phone.settle()
    assert switch not in phone.query
