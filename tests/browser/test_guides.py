import re

import pytest
from playwright.sync_api import expect

from calculator.pay.part import pay_parts


@pytest.mark.parametrize(
    "path",
    [
        "/en/guides/",
        "/en/guides/riichi/",
        "/zh-hant/guides/riichi-in-your-head/",
        "/zh-hans/guides/sichuan/",
        "/en/guides/compare/",
        "/en/guides/riichi/patterns/",
        "/zh-hant/guides/taiwan/patterns/",
        "/zh-hans/guides/glossary/",
        "/en/guides/tables/",
    ],
)
def test_accessible(page, assert_accessible, path):
    page.goto(path)
    assert_accessible(page)


def test_a_hand_in_a_guide_opens_on_the_hand_page(page):
    page.goto("/en/guides/riichi/")
    page.locator(".live-hand").first.click()
    expect(page.locator("#total")).to_have_text("3,900")


@pytest.mark.parametrize("words", ["san shoku doukou", "ＤＯＵＫＯＵ", "dōukou", "三色同刻"])
def test_search_finds_a_pattern_in_any_language(page, words):
    page.goto("/en/guides/riichi/patterns/")
    page.get_by_role("searchbox").fill(words)
    expect(page.locator(".entry:visible")).to_have_id("sanshoku_doukou")
    expect(page.locator(".listed:visible")).to_have_count(1)


def test_search_crosses_scripts_and_says_when_nothing_matches(page):
    page.goto("/zh-hans/guides/glossary/")
    page.get_by_role("searchbox").fill("卡窿")
    expect(page.locator(".entry:visible")).to_have_id("wait_closed")
    page.get_by_role("searchbox").fill("xyzzy")
    expect(page.locator("#nothing")).to_be_visible()


def test_a_link_to_an_entry_that_the_search_hid_still_arrives(page):
    page.goto("/en/guides/mcr/patterns/")
    page.get_by_role("searchbox").fill("big four winds")
    page.locator('#big_four_winds a[href="#all_pungs"]').click()
    expect(page.locator("#all_pungs h3")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("path", "anchor"), [("mcr/patterns/", "seven_pairs"), ("riichi/", "three-players")]
)
def test_an_anchor_far_down_a_long_page_lands_in_view(page, path, anchor):
    page.goto(f"/en/guides/{path}#{anchor}")
    page.wait_for_function(
        "id => { const { top } = document.getElementById(id).getBoundingClientRect();"
        " return top >= 0 && top < 200 }",
        arg=anchor,
        timeout=5000,
    )
    expect(page.locator(f"#{anchor}")).to_be_in_viewport()


def test_the_tables_take_the_table_rules_set_on_the_pay_page(page):
    page.goto("/en/guides/tables/")
    page.evaluate("site.keepTableRules('hk', { unit: '100' })")
    page.reload()
    page.get_by_role("link", name="Hong Kong").click()
    expect(page.locator("main table")).to_contain_text("12,800")


@pytest.mark.parametrize("language", ["en", "zh-hans", "zh-hant"])
def test_the_tables_print_on_one_sheet(page, language):
    for query in ("", *(f"?rules={id_}" for id_ in pay_parts())):
        page.goto(f"/{language}/guides/tables/{query}")
        for paper in ("A4", "Letter"):
            sheets = re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))
            assert len(sheets) == 1, (query, paper)


def test_no_printed_table_is_wider_than_its_column(page):
    page.set_viewport_size({"width": 718, "height": 1046})  # A4, less the margins
    page.emulate_media(media="print")
    page.goto("/en/guides/tables/")
    too_wide = page.locator("main table").evaluate_all(
        "all => all.filter(each => each.offsetWidth > each.parentNode.offsetWidth + 1).length"
    )
    assert too_wide == 0
