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
        "/en/guides/tables/?rules=all",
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


@pytest.mark.parametrize("guides", ["guides/?rules=taiwan", "guides/taiwan/", "guides/glossary/"])
def test_the_point_tables_are_under_my_rules(page, phone, guides):
    phone.save(last="taiwan", taiwan={"base": "300"})
    phone.open(f"/en/{guides}")
    phone.follow("main a[href*='/tables/']")
    expect(page.locator(".sheet-of-tables")).to_contain_text("base 300")
    expect(page.locator("main tbody td").first).to_contain_text("300")
    assert (phone.loads, phone.query["base"]) == (2, "300")


def test_each_rule_sets_point_tables_are_under_my_rules_for_it(page, phone):
    phone.save(hk={"unit": "100"})
    phone.open("/en/guides/tables/?rules=all")
    phone.follow("[data-rules=hk]")
    expect(page.locator("main table")).to_contain_text("12,800")
    page.evaluate("window.print = () => { window.printed = true }")
    page.get_by_role("button", name="Print").click()
    page.wait_for_function("window.printed")


FIRST_FOUND = {
    "en/guides/riichi/patterns": {
        "thirteen orphans": "kokushi_musou",
        "All Simples": "tanyao",
        "half flush": "honitsu",
        "yakuhai": "haku|hatsu|chun|seat_wind|round_wind",
        "一通": "ittsu",
        "斷幺九": "tanyao",
        "対対和": "toitoi",
        "對對胡": "toitoi",
        "平胡": "pinfu",
        "門清自摸": "menzen_tsumo",
        "杠上开花": "rinshan_kaihou",
        "suuankou": "suuankou",
    },
    "zh-hans/guides/mcr/patterns": {
        "碰碰胡": "all_pungs",
        "斷幺九": "all_simples",
        "all honors": "all_honors",
        "清七对": "seven_pairs",
        "自摸": "self_drawn",
    },
    "zh-hant/guides/hk/patterns": {
        "对对胡": "all_pungs",
        "平胡": "all_chows",
        "杠上开花": "after_kong",
    },
    "zh-hant/guides/taiwan/patterns": {"全求人": "all_begging", "門清自摸": "concealed_self_draw"},
    "en/guides/glossary": {
        "han": "han",
        "fu": "fu",
        "番": "faan",
        "pon": "pung_call",
        "yakuhai": "value_honours",
        "thirteen orphans": "thirteen_orphans",
        "一通": "pure_straight",
        "對對胡": "all_triplets",
        "延单": "nobetan",
    },
}


@pytest.mark.parametrize("path", FIRST_FOUND)
def test_search_knows_common_names_and_puts_exact_ones_first(page, path):
    page.goto(f"/{path}/")
    ids = "(entries) => entries.map((entry) => entry.id)"
    in_order = page.locator(".entry").evaluate_all(ids)
    for words, id_ in FIRST_FOUND[path].items():
        page.get_by_role("searchbox").fill(words)
        expect(page.locator(".entry:visible").first, words).to_have_id(re.compile(f"^({id_})$"))
    page.get_by_role("searchbox").clear()
    assert page.locator("#unsearched .entry").evaluate_all(ids) == in_order


def test_a_pattern_list_shows_its_hands_only_as_they_come_near(page):
    page.goto("/en/guides/mcr/patterns/")
    expect(page.locator(".entry").first.locator(".tile")).to_have_count(14)
    assert page.locator(".entry .hand").count() < 20
    page.get_by_role("searchbox").fill("big four winds")
    expect(page.locator("#big_four_winds .tile")).to_have_count(14)


@pytest.mark.parametrize("language", ["en", "zh-hans", "zh-hant"])
def test_the_tables_print_on_one_sheet(page, language):
    for query in ("?rules=all", *(f"?rules={id_}" for id_ in pay_parts())):
        page.goto(f"/{language}/guides/tables/{query}")
        for paper in ("A4", "Letter"):
            sheets = re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))
            assert len(sheets) == 1, (query, paper)


def test_no_printed_table_is_wider_than_its_column(page):
    page.set_viewport_size({"width": 718, "height": 1046})  # A4, less the margins
    page.emulate_media(media="print")
    page.goto("/en/guides/tables/?rules=all")
    too_wide = page.locator("main table").evaluate_all(
        "all => all.filter(each => each.offsetWidth > each.parentNode.offsetWidth + 1).length"
    )
    assert too_wide == 0
