"""My rules and a link's rules. Hong Kong's full table pays 2 ** faan, times the stake."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.sheet_steps import expect_scores, record, start, up_to_date

MINE = {"table": "full", "unit": "2"}
FRIENDS = "/en/?rules=hk&faan=7&cap=8&unit=0.5"


def test_a_rule_that_only_the_sheet_knows_reloads_no_page(phone):
    phone.save(taiwan={"gone": "x", "base": "x", "per_tai": "50"})
    phone.open("/en/sheet/?rules=taiwan")
    phone.page.locator("#table-rules > summary").click()
    phone.page.get_by_role("checkbox", name="Several winners").check()
    phone.go_to("Hand")
    phone.go_to("Pay")
    assert phone.loads == 3
    assert phone.query["per_tai"] == "50"
    expect(phone.total).to_be_visible()


def test_a_friends_link_changes_nothing_of_mine_until_i_keep_it(phone, page):
    phone.save(hk=MINE | {"value_all_chows": "2"})
    phone.open(FRIENDS)
    phone.set("cap", "13")
    expect(phone.total).to_have_text("24")
    assert phone.saved == {"hk": MINE | {"value_all_chows": "2"}}
    page.get_by_role("button", name="Keep these").click()
    assert phone.saved == {"hk": {"cap": "13", "unit": "0.5", "value_all_chows": "2"}}
    expect(page.locator("#link-rules")).to_be_hidden()


def test_use_mine_keeps_the_links_hand(phone, page):
    phone.save(hk=MINE)
    phone.open(FRIENDS)
    page.get_by_role("button", name="Use mine").click()
    expect(phone.total).to_have_text("256")
    assert phone.query == {"rules": "hk", "faan": "7", **MINE}
    assert phone.loads == 1


def test_a_links_rules_follow_me_through_places_that_do_not_know_them(phone):
    phone.save(riichi={"kiriage": "1"})
    phone.open("/en/hand/?rules=riichi&hand=123m&open_tanyao=0")
    for place in ("Pay", "Guides", "Hand"):
        phone.go_to(place)
    assert (phone.page.is_checked("[name=open_tanyao][value='1']"), phone.loads) == (False, 4)
    expect(phone.page.locator("[name=kiriage][value='1']")).not_to_be_checked()
    assert phone.saved == {"riichi": {"kiriage": "1"}}


def test_only_the_rule_that_i_change_changes(phone):
    mine = {"open_tanyao": "0", "uma": "30,10,-10,-30"}
    phone.save(riichi=mine)
    phone.open("/en/?rules=riichi")
    phone.set("players", "3")
    phone.set("honba", "2")
    phone.set("honba_value", "250")
    expect(phone.page.locator("#error-honba_value")).not_to_be_empty()
    assert phone.saved == {"riichi": mine | {"players": "3"}}
    phone.open("/en/settle/")
    expect(phone.page.locator("#id-uma")).to_have_value("20,0,-20")


def test_a_rule_of_mine_that_cannot_be_used_is_no_difference(phone, page):
    phone.save(riichi={"uma": "30,10,-10,-30", "players": "3"})
    phone.open("/en/settle/")
    phone.open(page.url)
    expect(page.locator("#link-rules")).to_be_hidden()
    phone.set("players", "4")
    expect(page.locator("#id-uma")).to_have_value("30,10,-10,-30")
    phone.open("/en/settle/?rules=riichi&players=4")
    expect(page.locator("#link-rules")).to_be_visible()


def test_guides_open_on_the_last_rule_set_and_its_tables_take_my_rules(phone, page):
    phone.save(last="taiwan", taiwan={"base": "300"})
    phone.open("/en/guides/")
    expect(page.locator(".featured h2")).to_have_text("Taiwanese mahjong")
    phone.follow(".featured a:text-is('Point tables')")
    expect(page).to_have_url(re.compile("rules=taiwan&base=300"))


def test_a_drill_with_no_seed_takes_my_rules(phone, page):
    phone.save(riichi={"open_tanyao": "0"})
    phone.open("/en/drills/riichi/score/")
    expect(page.locator("#round header")).to_contain_text("Open tanyao: off")
    assert phone.query.keys() == {"rules", "level", "seed", "began", "open_tanyao"}
    expect(page.locator("#link-rules")).to_be_hidden()


@pytest.mark.parametrize("place", ["?", "hand/?", "hand/?patterns=none&"])
def test_a_sichuan_table_of_three_does_not_offer_all_its_opponents_twice(phone, page, place):
    phone.open(f"/en/{place}rules=sichuan&win=self")
    options = page.locator("[data-control=payers] label:visible")
    phone.set("players", "3")
    expect(options).to_have_text(["All", "1"])
    phone.set("players", "4")
    expect(options).to_have_text(["All", "2", "1"])


@pytest.mark.parametrize("scripts_are_late", [False, True])
@pytest.mark.parametrize(
    ("saved", "total"),
    [({"hk": MINE}, "256"), ({"last": "taiwan", "taiwan": {"base": "300"}}, "440")],
)
def test_what_is_typed_before_my_rules_arrive_stays(phone, page, saved, total, scripts_are_late):
    phone.save(**saved)
    with phone.slow_line(re.compile(r"\.js$" if scripts_are_late else "optional=")):
        page.goto("/zh-hant/", wait_until="commit" if scripts_are_late else "load")
        page.locator("#id-faan").fill("7")
        expect(page.locator("#total")).to_be_hidden()
    expect(phone.total).to_have_text(total)
    expect(page.locator("#live input:focus")).to_have_value("7")
    assert phone.loads == 1


def test_the_address_bar_means_the_same_on_another_phone(phone, new_context):
    phone.open("/en/?rules=hk&win=self")
    other = type(phone)(new_context().new_page())
    other.save(hk=MINE)
    other.open(phone.page.evaluate("location.href"))
    expect(other.total).to_have_text("12")
    expect(other.page.locator("#link-rules")).to_be_visible()


def test_the_last_rule_set_opens_with_its_keypad(phone, page):
    phone.open("/en/?rules=taiwan")
    phone.open("/en/hand/")
    page.locator("#pad button[data-tile='1m']").first.click()
    expect(page).to_have_url(re.compile("rules=taiwan&hand=1m"))
    assert phone.loads == 2


def test_a_browser_in_taiwan_opens_on_its_rules_until_it_uses_others(new_context, phone):
    phone = type(phone)(new_context(locale="zh-TW").new_page())
    phone.open("/")
    assert phone.query["rules"] == "taiwan"
    phone.follow("[data-rules=mcr]")
    phone.open("/")
    expect(phone.total).to_have_text("32")


@pytest.mark.parametrize(
    ("preset", "ticks", "total"), [("mahjong_soul", "1", "8,000"), ("wrc", "10", "7,700")]
)
def test_a_switch_set_before_its_presets_answer_overrides_it(phone, preset, ticks, total):
    phone.open("/en/?rules=riichi&han=4&fu=30")
    with phone.slow_line():
        phone.set("preset", preset)
        for tick in ticks:
            phone.set("kiriage", tick)
    expect(phone.total).to_have_text(total)


def test_a_switch_overrides_a_new_preset_without_scripts(new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto("/en/?rules=riichi")
    expect(page.locator("#total")).to_be_visible()
    page.locator("#id-han").fill("4")
    page.locator("#table-rules > summary").click()
    page.get_by_role("radio", name="Mahjong Soul").check()
    page.get_by_role("checkbox", name="Kiriage").check()
    page.get_by_role("button", name="Show the result").click()
    expect(page.locator("#total")).to_have_text("8,000")


def test_a_rule_changed_just_before_leaving_is_kept(phone):
    phone.open("/en/?rules=hk")
    with phone.slow_line():
        phone.set("cap", "8")
        phone.page.goto("/en/hand/?rules=hk")
    assert phone.query["cap"] == "8"


def test_the_tabs_keep_each_rule_sets_own_parameters(phone, page):
    phone.open(
        "/en/hand/?rules=riichi&hand=123m456p789s23s55p4s&seat=west&riichi=1&dora=1m&honba=2"
    )
    before, total = phone.query, phone.total.inner_text()
    page.locator("[data-rules=riichi]").click()
    assert (phone.query, phone.loads) == (before, 1)
    phone.follow("[data-rules=mcr]")
    assert phone.query["seat"] == "west"
    phone.follow("[data-rules=sichuan]")  # which has no seats
    page.reload()
    phone.follow("[data-rules=riichi]")
    assert phone.query["seat"] == "west"
    expect(phone.total).to_have_text(total)


@pytest.mark.parametrize("answer", [lambda route: None, lambda route: route.abort()])
def test_sharing_never_sends_the_previous_hand(phone, page, answer):
    phone.open("/en/?rules=mcr&points=8")
    page.route(re.compile("fragment="), answer)
    phone.set("points", "24")
    assert "32" not in page.get_by_role("link", name="LINE").get_attribute("href").split("text=")[1]
    phone.open(page.locator("[data-share-link]").get_attribute("data-copy"))
    expect(phone.total).to_have_text("48")


@pytest.fixture
def storage_denied(page):
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"]) {
            const get = () => { throw new DOMException("Denied", "SecurityError") };
            Object.defineProperty(window, name, { get });
        }"""
    )


def test_with_storage_denied_a_sheet_still_records(page, storage_denied):
    start(page, "rules=riichi")
    record(page, 1, 2, "han=5")
    up_to_date(page)
    page.reload()
    expect_scores(page, "25,000 33,000 17,000 25,000")


def test_with_storage_denied_the_rules_still_follow_me(phone, page, storage_denied):
    phone.open("/en/?rules=hk")
    phone.set("unit", "4")
    expect(phone.total).to_have_text("32")
    for place in ("Hand", "Sheet", "Drills", "Guides", "Pay"):
        phone.go_to(place)
        expect(page.locator("#link-rules")).to_be_hidden()
    expect(phone.total).to_have_text("32")


def test_an_embeds_rule_can_be_changed_and_is_not_saved(phone):
    phone.open("/en/embed/?rules=hk&faan=7&table=full&unit=4")
    phone.set("unit", "2")
    expect(phone.total).to_have_text("256")
    phone.set("table", "half")
    expect(phone.total).to_have_text("96")
    assert phone.saved == {}
