import re

import pytest
from playwright.sync_api import expect

from tests.browser.keypad import PINFU, expect_answer, greyed, key, remove, settled, tap

SMALL_PHONE = {"width": 360, "height": 640}


def test_a_riichi_win_with_an_indicator_takes_twelve_taps(page):
    page.goto("/en/hand/")
    taps = "8p 8p run 2m 5p 3s 6s"
    tap(page, taps)
    expect(page.locator("#prompt")).to_have_text("Which tile won?")
    expect(page.locator("#total")).to_be_hidden()
    rest = "3s riichi=1 win=self dora 1z"
    tap(page, rest)
    assert len(f"{taps} {rest}".split()) == 12
    assert settled(page)["hand"] == "234m56788p45678s3s"
    # Riichi, self-draw, pinfu and tanyao: 4 han 20 fu.
    expect(page.locator("#total")).to_have_text("5,200")
    expect(key(page, "dora")).to_have_accessible_name("Dora indicator east → south")


def test_the_winning_tile_is_asked_until_it_is_given(page):
    page.goto("/en/hand/")
    tap(page, "8p 8p run 2m 5p 3s 6s dora 1z tile")
    expect(page.locator("#prompt")).to_have_text("Which tile won?")
    page.get_by_role("button", name="Won on 3 characters").click()
    expect(page.locator("#total")).to_have_text("1,300")
    tap(page, "won 2m")
    expect(page.locator("#total")).to_have_text("2,000")


@pytest.mark.parametrize("reloading", [False, True])
def test_mending_a_tile_leaves_the_winning_tile_as_it_was(page, reloading):
    page.goto("/en/hand/?hand=134m567p345678s88p")
    remove(page, "1m")
    if reloading:
        settled(page)
        page.reload()
    tap(page, "2m")
    assert settled(page)["hand"] == "234m5678p345678s8p"
    # Tanyao on a single wait, 40 fu. On 2m it would have been a pinfu too.
    expect(page.locator("#total")).to_have_text("1,300")


@pytest.mark.parametrize("winning_tile_first", [False, True])
def test_mending_the_winning_tile_and_another_asks_which_won(page, winning_tile_first):
    page.goto("/en/hand/?hand=134m567p34678s88p9s")
    steps = [lambda: remove(page, "1m"), page.locator("#rack .last").click]
    for step in steps[:: -1 if winning_tile_first else 1]:
        step()
    tap(page, "5s 2m")
    expect_answer(page, "which_tile")


def test_nothing_states_a_score_while_the_winning_tile_is_asked(page):
    page.goto("/en/hand/")
    tap(page, "8p 8p run 2m 5p 3s 6s")
    assert settled(page)["winning_tile"] == "unknown"
    page.reload()
    expect(page).to_have_title(re.compile(r"Which tile won\?$"))
    assert "winning_tile=unknown" in page.locator("[data-share-link]").get_attribute("data-copy")
    page.locator(".verdict").get_by_role("button", name="2 characters").click()
    expect(page.locator("#total")).to_have_text("2,000")


def test_a_trays_keys_leave_the_hand_alone_and_the_reverse(page):
    page.goto(f"/en/hand/?hand={PINFU}")
    tap(page, "dora")
    assert greyed(page, "backspace")
    tap(page, "1z")
    remove(page, "2m")
    tap(page, "5m")
    assert settled(page).items() >= {"hand": "345m56788p34678s5s", "dora": "1z"}.items()


def test_the_keys_do_not_overwrite_text_that_cannot_be_read(page):
    page.goto("/en/hand/")
    page.locator("#id-hand").fill("123m456p78")
    expect_answer(page, "errors")
    key(page, "1z").click(force=True)
    expect(page.locator("#id-hand")).to_have_value("123m456p78")
    expect(page.locator("#prompt")).to_contain_text("typed text")
    tap(page, "clear clear")
    expect(page.locator("#id-hand")).to_have_value("123m456p78")


def test_ippatsu_does_not_come_back_with_riichi(page):
    page.goto(f"/en/hand/?hand={PINFU}&riichi=1&ippatsu=1")
    tap(page, "riichi=1")
    settled(page)
    tap(page, "riichi=1")
    assert "ippatsu" not in settled(page)


def test_the_rule_set_tabs_lose_nothing(page):
    page.goto(f"/en/hand/?rules=riichi&hand={PINFU}&seat=east&riichi=1&dora=1m&honba=2")
    before = settled(page).keys()
    for name in ("Riichi", "MCR", "Riichi"):
        page.locator(".chooser").get_by_role("link", name=name).click()
        expect(page.locator(".chooser [aria-current]")).to_have_text(name)
        page.wait_for_load_state()
    # The dealer's riichi, pinfu, tanyao and dora, with two honba.
    expect(page.locator("#total")).to_have_text("12,200")
    assert settled(page).keys() == before


def test_a_full_hand_gives_the_keys_room_to_the_discards(page):
    page.set_viewport_size(SMALL_PHONE)
    page.goto("/en/hand/?hand=234m567p34678s88p")
    tap(page, "1z")
    expect(key(page, "1m")).to_be_hidden()
    expect(page.locator(".discards tbody button").first).to_be_in_viewport(ratio=0.5)


def test_a_double_tap_on_the_last_key_does_not_leave_the_page(page):
    page.goto("/en/hand/?hand=123456p789s1z1z78m")
    box = key(page, "9m").bounding_box()
    page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] - 2)
    assert settled(page)["hand"] == "78m123456p789s11z9m"
    expect(page.locator("#id-hand")).not_to_be_focused()


def test_five_indicators_can_be_read(page):
    page.set_viewport_size(SMALL_PHONE)
    page.goto(f"/en/hand/?hand={PINFU}&riichi=1&dora=12345z&ura=12345z")
    widths = [tile.bounding_box()["width"] for tile in page.locator(".tray .tile").all()]
    assert len(widths) == 10
    assert min(widths) >= 20


def test_choosing_a_wait_by_keyboard_keeps_the_focus(page):
    page.goto("/en/hand/?hand=234m567p34678s88p")
    page.locator(".waits").get_by_role("button", name="5 bamboo").press("Enter")
    expect(page.locator('[data-answer="win"]')).to_be_focused()


def test_a_sheets_frame_shows_the_value_alone(page):
    page.goto(f"/en/embed/hand/?hand={PINFU}&win=self&seat=east&given=seat,round,win")
    left_out = page.locator(".chooser, #table-rules, #total, [type=radio]")
    expect(left_out.locator("visible=true")).to_have_count(0)
    tap(page, "riichi=1")
    expect(page.locator(".verdict .value")).to_contain_text("dealer's 4 han 20 fu")


def test_no_tile_won_a_hand_that_is_not_complete(page):
    page.goto("/en/hand/")
    tap(page, "8p 1z run 2m 5p 3s 6s")
    expect(page.get_by_role("heading", name="Not a win")).to_be_visible()


def test_no_quick_tap_is_lost_on_a_slow_connection(page):
    page.goto("/en/hand/")
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    slow = {"offline": False, "latency": 150, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", slow)
    names = ["pon", "7z", "closedKong", "9p", "2m", "3m", "4m", "5s", "6s", "1z", "1z", "7s"]
    boxes = [key(page, name).bounding_box() for name in names]
    for number, box in enumerate(boxes):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        # Some answers arrive between taps, and most are overtaken.
        if number % 4 == 3:
            settled(page)
    expect(page.locator("#rack .tile")).to_have_count(15)
    assert settled(page)["hand"] == "234m56s11z[777z](9999p)7s"
    # Red dragon, with 20 + 4 + 32 + 2 = 58 fu.
    expect(page.locator("#total")).to_have_text("2,000")
    page.reload()
    expect(page.locator("#rack .tile")).to_have_count(15)


def test_a_tap_on_the_hand_outlasts_an_answer(page):
    page.goto(f"/en/hand/?hand={PINFU}")
    page.get_by_role("button", name="Remove 2 characters").hover()
    page.mouse.down()
    page.evaluate("document.getElementById('live').requestSubmit()")
    settled(page)
    page.mouse.up()
    expect(page.locator("#rack .tile")).to_have_count(13)


def test_an_old_answer_is_dimmed_while_the_tile_is_already_drawn(page):
    page.goto(f"/en/hand/?hand={PINFU}")
    page.route("**/*fragment*", lambda route: None)
    page.get_by_role("button", name="Remove 2 characters").click()
    expect(page.locator("#rack .tile")).to_have_count(13)
    expect(page.locator(".verdict .receives")).to_have_css("opacity", "0.35")


@pytest.mark.parametrize(
    ("address", "taps"),
    [
        ("en/hand/?rules=riichi", "kong 1m closedKong 2p kong 3s kong 4z 7z 7z win=self dora 1z"),
        ("en/hand/?rules=riichi", "riichi=1 run 1m 4m 7m triplet 9p 1s 1s ura 2z 3z 4z 5z 6z"),
        ("zh-hans/hand/?rules=mcr", "1m 9m 1p 9p 1s 9s 1z 2z 3z 4z 5z 6z 7z 7z"),
        ("en/hand/?rules=hk", "flowers 1f 2f 3f 4f 5f 6f 7f 8f 1m"),
        ("zh-hant/hand/?rules=taiwan", "kong 1m kong 2p kong 3s kong 4z closedKong 5z 7z 7z"),
        ("en/hand/?rules=taiwan", "run 1m 1m 4m 7m 7m 5m 5m win=self"),
        ("en/hand/?rules=sichuan", "pon 1m run 2m 5m 1p 9p 9p win=self payers=2"),
    ],
)
def test_everything_shares_a_small_screen_and_nothing_moves(page, address, taps):
    page.set_viewport_size(SMALL_PHONE)
    page.goto(f"/{address}")
    places = """() => [...document.querySelectorAll(
        '.verdict, #situation .control, #rack, #clear, #backspace, #modes *, [data-tile$=s]')]
        .filter((each) => each.offsetParent && !each.matches('.full #keyboard *'))
        .map((each) => each.getBoundingClientRect().toJSON())"""
    before = page.evaluate(places)
    assert all(box["top"] >= 0 and box["bottom"] <= 640 for box in before)
    sizes = page.locator("#keys button:visible").evaluate_all(
        "(keys) => keys.map((key) => key.getBoundingClientRect().toJSON())"
    )
    assert all(box["width"] >= 36 and box["height"] >= 44 for box in sizes)
    for name in taps.split():
        tap(page, name)
        settled(page)
        assert [box for box in page.evaluate(places) if box not in before] == [], name
    fits = "(each) => each.scrollWidth <= each.clientWidth + 1"
    assert all(page.locator(part).evaluate(fits) for part in ("html", "#rack", ".verdict"))


def test_a_fifth_copy_is_grey_counting_indicators_and_norths(page):
    page.goto("/en/hand/?players=3&kita=3&hand=111p4z&dora=1p")
    assert [greyed(page, name) for name in ("1p", "4z", "2p", "chi")] == [True, True, False, True]
    expect(key(page, "2m")).to_be_hidden()
    expect(key(page, "seat=north")).to_be_hidden()
    tap(page, "dora 1m")
    expect(page.get_by_role("img", name="1 characters → 9 characters")).to_be_visible()


def test_red_fives_go_into_sets_or_replace_a_plain_five(page):
    page.goto("/en/hand/")
    tap(page, "chi 0m 3m pon 0p run 3s 6s 2z 2z")
    assert greyed(page, "0m")
    tap(page, "0s")
    assert settled(page)["hand"] == "340678s2z[340m][055p]2z"


def test_backspace_and_clear_which_can_be_undone(page):
    page.goto(f"/en/hand/?hand={PINFU}&riichi=1&ippatsu=1&dora=1z&honba=2&seat=west")
    shared = settled(page)
    tap(page, "clear")
    assert settled(page) == {"rules": "riichi", "seat": "west"}
    page.get_by_role("button", name="Undo").click()
    assert settled(page).items() >= shared.items() - {("hand", PINFU)}
    tap(page, "backspace")
    expect(page.locator(".verdict h2")).to_contain_text("Ready")


def test_a_discard_and_a_wait_can_be_tapped(page):
    page.goto("/en/hand/?hand=234m567p34678s88p1z")
    page.locator(".discards").get_by_role("button", name="east").click()
    page.locator(".verdict").get_by_role("button", name="5 bamboo").click()
    expect(page.locator("#total")).to_have_text("2,000")
    expect(page.locator("#rack .last")).to_have_accessible_name(re.compile("5 bamboo"))


def test_typed_tiles_are_drawn_and_the_keys_go_on_from_them(page):
    page.goto("/zh-hans/hand/")
    page.locator("#id-hand").press_sequentially("123万 456筒 东东")
    expect(page.locator("#rack .tile")).to_have_count(8)
    expect(page.locator("#id-hand")).to_have_value("123万 456筒 东东")
    tap(page, "9s")
    assert settled(page)["hand"] == "123m456p9s11z"


def test_tiles_follow_to_another_rule_set(page):
    page.goto("/en/hand/")
    tap(page, "1m 0m 1z win=self")
    settled(page)
    page.get_by_role("link", name="Sichuan").click()
    expect(page.locator("#rack .tile")).to_have_count(3)
    expect(page.locator('[data-tile="1z"], [data-mode="chi"]')).to_have_count(0)
    page.get_by_role("button", name="Drop what does not fit").click()
    assert settled(page) == {"rules": "sichuan", "hand": "1m0m", "win": "self"}


def test_flowers_are_toggled_and_none_differs_from_not_in_play(page):
    page.goto(f"/en/hand/?rules=hk&hand={PINFU}")
    tap(page, "flowers 6f 2f")
    assert settled(page)["flowers"] == "26f"
    tap(page, "6f 2f")
    assert settled(page)["flowers"] == "none"
    page.get_by_role("button", name="Not in play").click()
    assert settled(page).keys() == {"rules", "hand"}


def test_only_the_table_rule_makes_flowers_remembered(page):
    page.goto("/en/hand/?rules=hk")
    tap(page, "flowers 2f")
    settled(page)
    page.goto("/en/hand/?rules=hk")
    expect(key(page, "flowers")).to_contain_text("Not in play")
    page.locator("#table-rules > summary").click()
    page.get_by_label("Played with flowers").check()
    settled(page)
    page.goto("/en/hand/?rules=hk")
    expect(key(page, "flowers")).to_contain_text("None")
    page.locator("#id-hand").fill(PINFU)
    expect(page.locator(".patterns")).to_contain_text("No flowers")
    tap(page, "flowers 2f")
    page.locator("#table-rules > summary").click()
    page.get_by_label("Played with flowers").uncheck()
    assert settled(page).keys() == {"rules", "hand"}
    expect(key(page, "flowers")).to_contain_text("Not in play")


@pytest.mark.parametrize("rules", ["riichi", "taiwan"])
def test_a_tall_phone_has_larger_tiles_in_two_rows(page, rules):
    page.set_viewport_size({"width": 390, "height": 720})
    page.goto(f"/en/hand/?rules={rules}")
    rack = page.locator("#rack").bounding_box()
    for names in ("1z 1z", "pon 2m", "kong 3m", "chi 4p", "7s 8s"):
        tap(page, names)
        for tile in page.locator("#rack > *").all():
            box = tile.bounding_box()
            assert box["width"] >= 36
            assert box["y"] + box["height"] <= rack["y"] + rack["height"]
    expect(page.locator("#keys")).to_be_in_viewport(ratio=1)


def test_a_tables_pattern_values_are_linked_and_remembered(page):
    page.goto(f"/en/hand/?rules=hk&hand={PINFU}")
    page.locator("#table-rules > summary").click()
    page.locator("#values > summary").click()
    page.get_by_role("button", name="All chows +").click()
    expect(page.locator("#total")).to_have_text("8")
    page.locator("#id-cap").fill("13")
    expect(page.locator("#id-value_all_honours")).to_have_attribute("placeholder", "13")
    assert settled(page).keys() == {"rules", "hand", "cap", "value_all_chows"}
    page.goto("/en/hand/?rules=hk")
    expect(page.locator("#id-value_all_chows")).to_have_value("2")
    page.goto(f"/en/hand/?rules=hk&hand={PINFU}")
    expect(page.locator("#id-value_all_chows")).to_have_value("1")


def test_a_keyboard_can_skip_the_keypad(page):
    page.goto("/en/hand/")
    key(page, "riichi=1").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.keyboard.type(PINFU)
    expect(page.locator("#total")).to_have_text("2,000")


@pytest.mark.parametrize("query", ["", "&win=self", "&win=self&seat=east"])
@pytest.mark.parametrize("width", [328, 360])
def test_no_amount_is_clipped_in_a_narrow_frame(page, width, query):
    page.set_viewport_size({"width": width, "height": 640})
    page.goto(f"/en/embed/hand/?hand=19m19p19s1234567z1m{query}")
    fits = "(all) => all.map((each) => each.scrollWidth <= each.clientWidth)"
    fitting = page.locator("html, .verdict, .verdict dd").evaluate_all(fits)
    assert fitting == [True] * (5 if query else 3)


def test_without_javascript(new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto("/en/hand/")
    expect(page.locator("#keys")).to_be_hidden()
    page.get_by_label("Type or paste the hand").fill("234m567p34678s88p")
    page.locator('[name="riichi"][value="1"]').check()
    page.get_by_role("button", name="Show the result").click()
    page.locator(".waits").get_by_role("button", name="2 bamboo").click()
    expect(page.locator("#total")).to_have_text("3,900")


def test_the_first_load_is_under_60_kb(page):
    page.goto("/zh-hant/hand/", wait_until="networkidle")
    loaded = page.evaluate(
        "performance.getEntries().filter((each) => each.encodedBodySize)"
        ".map((each) => [each.name, each.encodedBodySize])"
    )
    assert any("tiles" in name and ".svg" in name for name, _ in loaded)
    assert sum(dict(loaded).values()) < 60_000


@pytest.mark.parametrize(
    "address",
    [
        "en/hand/?hand=111222333m789p5s5s&riichi=1&dora=1m&ura=2p",
        "zh-hans/hand/?hand=[123m]456p678s23s99m4s",
        "zh-hant/hand/?hand=123m456p789s2345s&flowers=12f",
        "en/embed/hand/?rules=taiwan&hand=11122344556778999m",
        "en/hand/?rules=sichuan&hand=123m11z",
    ],
)
def test_accessible(page, assert_accessible, address):
    page.goto(f"/{address}")
    page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
    assert_accessible(page)


@pytest.mark.parametrize(
    ("selector", "hand"),
    [
        ("#rack button >> nth=1", "24m56788p34678s1z"),
        ("#clear", None),
        (".verdict .offer", "234m56788p34678s"),
    ],
)
def test_a_double_tap_acts_once_where_something_else_comes_under_the_finger(page, selector, hand):
    page.goto("/en/hand/?rules=riichi&hand=234m567p34678s88p1z")
    box = page.locator(selector).bounding_box()
    page.mouse.move(box["x"] + 10, box["y"] + box["height"] / 2)
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        assert settled(page).get("hand") == hand
