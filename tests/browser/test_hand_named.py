"""Hand's list of patterns."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.keypad import expect_answer, settled


def choice(page, id_):
    return page.locator(f'[data-id="{id_}"] button').first


@pytest.mark.parametrize("path", ["hand/", "embed/hand/"])
def test_a_hong_kong_hand_takes_three_taps_once_the_list_is_open(page, path):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"/zh-hant/{path}?rules=hk&unit=2")
    page.locator(".verdict .other-way").click()
    expect_answer(page, "unnamed")
    taps = [page.get_by_role("button", name=name) for name in ("混一色", "對對糊")]
    taps.append(page.get_by_role("radio", name="自摸"))
    for control, faan in zip(taps, ("3 番", "6 番", "7 番"), strict=True):
        expect(control).to_be_in_viewport(ratio=1)
        control.click()
        expect(page.locator(".verdict .value")).to_have_text(faan)
    # 7 faan is 48 points, at 2 each; three players pay half.
    expect(page.locator("#total")).to_have_text("144")
    assert settled(page)["patterns"] == "half_flush,all_pungs"


@pytest.mark.parametrize("rules", ["mcr", "hk", "riichi", "taiwan", "sichuan"])
def test_the_common_patterns_share_a_small_screen_with_the_answer(page, rules):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"/zh-hans/hand/?rules={rules}&patterns=none")
    expect(page.locator(".picker > .pattern-choices")).to_be_in_viewport(ratio=1)


def test_clashes_are_grey_and_what_is_absorbed_says_so(page, assert_accessible):
    page.goto("/en/hand/?rules=hk&patterns=all_pungs,dragon_pung")
    expect(choice(page, "all_chows")).to_be_disabled()
    choice(page, "all_chows").click(force=True)
    expect(choice(page, "all_chows")).to_contain_text("cannot go with")
    choice(page, "small_dragons").click()
    expect(choice(page, "dragon_pung")).to_contain_text("not counted")
    assert_accessible(page)
    page.get_by_role("button", name="Clear").click()
    expect(choice(page, "all_chows")).to_be_enabled()


def test_quick_taps_count_up_and_none_is_lost(page):
    page.goto("/en/hand/?rules=riichi&patterns=none")
    page.route("**/*fragment*", lambda route: None)
    for id_ in ("riichi", "dora", "dora", "dora"):
        choice(page, id_).click()
    page.unroute("**/*fragment*")
    page.get_by_role("button", name="Dora −", exact=True).click()
    assert settled(page)["patterns"] == "riichi,dora*2"
    expect(page.locator("#total")).to_have_text("5,200")


def test_fu_follow_the_yaku_until_the_player_gives_them(phone, page):
    phone.open("/en/hand/?rules=riichi&patterns=none")
    choice(page, "riichi").click()
    expect(phone.total).to_have_text("1,300")  # a closed ron without pinfu has 40 fu or more
    assert phone.query["fu"] == "40"
    page.reload()
    phone.set("win", "self")
    expect(phone.total).to_have_text("2,000")
    page.get_by_role("button", name="Fu +").click()
    expect(phone.total).to_have_text("2,700")


def test_a_rare_pattern_is_a_search_away(page):
    page.goto("/en/hand/?rules=riichi&patterns=none")
    page.get_by_role("searchbox").fill("thirteen orphans")
    expect(choice(page, "riichi")).to_be_hidden()
    choice(page, "kokushi_musou").click()
    expect(page.locator("#total")).to_have_text("32,000")


def test_the_list_follows_the_table_rules_and_leads_back_to_the_tiles(page):
    page.goto("/en/hand/?rules=taiwan&patterns=none&win=self")
    expect(choice(page, "any_flower")).to_be_hidden()
    page.locator("#table-rules > summary").click()
    page.get_by_role("radio", name="Every flower").click()
    expect(choice(page, "any_flower")).to_be_visible()
    page.get_by_role("link", name="From the tiles").click()
    expect_answer(page, "empty")
    expect(page).to_have_url(re.compile("win=self.*any_flower=1"))


def test_without_javascript(new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto("/en/hand/?rules=hk&patterns=none")
    for id_ in ("half_flush", "all_pungs"):
        choice(page, id_).click()
    expect(page.locator("#total")).to_have_text("32")


@pytest.mark.parametrize(
    ("query", "reason"),
    [("門清自摸", "needs no tap"), ("見花", "not played"), ("xyz", "No pattern has that name")],
)
def test_a_search_says_why_a_pattern_is_not_offered(page, query, reason):
    page.goto("/en/hand/?rules=taiwan&patterns=none")
    page.get_by_role("searchbox").fill(query)
    expect(page.locator(".picker [role=status]")).to_contain_text(reason)
