import re
import time
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

SMALL_PHONE = {"width": 360, "height": 640}
PINFU = "234m567p34678s88p5s"


def key(page, name):
    if re.fullmatch(r"\d[mpszf]", name):
        return page.locator(f'[data-tile="{name}"]')
    if "=" in name:
        return page.locator('#pad [name="{}"][value="{}"]'.format(*name.split("=")))
    return page.locator(f'#pad [data-mode="{name}"], #{name}')


def tap(page, names):
    for name in names.split():
        key(page, name).click()


def settled(page):
    """The address, once the answer to the last change has come."""
    expect(page.locator("body")).not_to_have_class(re.compile("stale"))
    return {name: texts[0] for name, texts in parse_qs(urlsplit(page.url).query).items()}


def greyed(page, name):
    return key(page, name).get_attribute("aria-disabled") == "true"


def test_a_riichi_win_with_an_indicator_takes_twelve_taps(page):
    page.goto("/en/hand/")
    taps = "8p 8p run 2m 5p 3s 6s"
    tap(page, taps)
    expect(page.locator("#prompt")).to_have_text("Which tile won? Tap it.")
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
    expect(page.locator("#prompt")).to_have_text("Which tile won? Tap it.")
    page.get_by_role("button", name="Won on 3 characters").click()
    expect(page.locator("#total")).to_have_text("1,300")
    tap(page, "won 2m")
    expect(page.locator("#total")).to_have_text("2,000")


def test_no_tile_won_a_hand_that_is_not_complete(page):
    page.goto("/en/hand/")
    tap(page, "8p 1z run 2m 5p 3s 6s")
    expect(page.get_by_role("heading", name="Not a win")).to_be_visible()


def test_no_quick_tap_is_lost_on_a_slow_connection(page):
    page.goto("/en/hand/")
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    slow = {"offline": False, "latency": 300, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", slow)
    names = ["pon", "7z", "closedKong", "9p", "2m", "3m", "4m", "5s", "6s", "1z", "1z", "7s"]
    boxes = [key(page, name).bounding_box() for name in names]
    for number, box in enumerate(boxes):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        # Some answers arrive between taps, and most are overtaken.
        time.sleep(0.35 if number % 4 == 3 else 0.04)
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
    expect(page.locator(".verdict .headline")).to_have_css("opacity", "0.35")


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
        '.verdict, #rack, #modes *, #clear, #backspace, [data-tile$=s], .under > div')]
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
        assert page.evaluate(places) == before, name
    fits = "(each) => each.scrollWidth <= each.clientWidth + 1"
    assert all(page.locator(part).evaluate(fits) for part in ("html", "#rack", ".verdict"))


def test_a_fifth_copy_is_grey_counting_indicators_and_norths(page):
    page.goto("/en/hand/?players=3&kita=3&hand=111p4z&dora=1p")
    assert [greyed(page, name) for name in ("1p", "4z", "2p", "chi")] == [True, True, False, True]
    expect(key(page, "2m")).to_be_hidden()
    expect(key(page, "seat=north")).to_be_disabled()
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


def test_playing_with_flowers_is_remembered(page):
    page.goto("/en/hand/?rules=hk")
    tap(page, "flowers 2f")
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
    for names in ("1z 1z", "pon 2m", "kong 3m", "chi 4p", "7s 8s 9s"):
        tap(page, names)
        for tile in page.locator("#rack > *").all():
            box = tile.bounding_box()
            assert box["width"] >= 36
            assert box["y"] + box["height"] <= rack["y"] + rack["height"]
    expect(page.locator(".under").last).to_be_in_viewport(ratio=1)


def test_a_tables_pattern_values_are_linked_and_remembered(page):
    page.goto(f"/en/hand/?rules=hk&hand={PINFU}")
    page.locator("#table-rules > summary").click()
    page.locator("#values > summary").click()
    page.get_by_role("button", name="All chows +").click()
    expect(page.locator("#total")).to_have_text("8")
    page.locator('[name="cap"][value="13"]').click()
    expect(page.locator("#id-value_all_honours")).to_have_attribute("placeholder", "13")
    assert settled(page).keys() == {"rules", "hand", "cap", "value_all_chows"}
    page.goto("/en/hand/?rules=hk")
    expect(page.locator("#id-value_all_chows")).to_have_value("2")
    page.goto(f"/en/hand/?rules=hk&hand={PINFU}")
    expect(page.locator("#id-value_all_chows")).to_have_value("1")


def test_a_keyboard_can_skip_the_keypad(page):
    page.goto("/en/hand/")
    page.get_by_role("link", name="Sichuan").focus()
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
    assert page.locator(".verdict :is(.headline, dd)").evaluate_all(fits) == [True] * 4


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
