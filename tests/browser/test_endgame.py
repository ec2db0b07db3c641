import re

from playwright.sync_api import expect


def type_scores(page, *scores):
    page.locator("#id-score0").click()
    for score in scores:
        page.keyboard.type(score)
        page.keyboard.press("Enter")


def test_from_the_last_hand_to_the_settlement(page, assert_accessible):
    page.goto("/en/overtake/")
    expect(page.locator(".headline")).to_contain_text("Example")
    expect(page.locator("#id-score0")).to_have_attribute("placeholder", "27300")
    type_scores(page, "34,000", "30000", "37000", "1000")
    page.get_by_role("button", name="North: change the sign").click()
    page.get_by_label("South: Name").fill("Bo")
    page.get_by_role("group", name="Who is chasing").get_by_label("Bo").check()
    expect(page.locator(".quarters")).to_contain_text("Off West 4,500")
    expect(page).to_have_url(
        "/en/overtake/?rules=riichi&scores=34000,30000,37000,-1000&name1=Bo&player=1"
    )
    assert_accessible(page)

    page.locator(".endgame-tabs").get_by_text("Settle").click()
    expect(page.locator(".quarters .best")).to_have_text("West · 1st +47")
    expect(page.locator(".quarters")).to_contain_text("Bo · 3rd")

    page.locator("#table-rules > summary").click()
    page.get_by_label("Three players").check()
    expect(page.locator("#id-score3")).to_be_hidden()
    page.locator("#id-score2").fill("")
    page.get_by_role("button", name="West has the other 41,000").click()
    expect(page.locator(".quarters .best")).to_have_text("West · 1st +36")


def test_house_rules_ask_about_each_player(page, assert_accessible):
    page.goto("/en/settle/?scores=45600,30100,25200,-900")
    north = page.get_by_role("group", name="North", exact=True)
    expect(north.get_by_text("Yakitori")).to_be_hidden()
    page.locator("#table-rules > summary").click()
    page.get_by_text("More rules", exact=True).click()
    page.locator("#id-yakitori").fill("4")
    page.locator("#id-bust_bonus").fill("10")
    north.get_by_label("Yakitori").check()
    north.get_by_label("West").check()
    expect(page.locator(".quarters dd")).to_have_text(["+59.6", "+14.1", "−0.8", "−72.9"])
    assert_accessible(page)


def test_mcr_from_the_gap_to_the_table_points(page):
    page.goto("/en/overtake/")
    page.locator(".chooser").get_by_text("MCR").click()
    page.wait_for_url("**rules=mcr*")
    type_scores(page, "20", "100", "-40")
    page.get_by_role("button", name="North has the other −80").click()
    expect(page.locator(".headline")).not_to_contain_text("Example")
    expect(page.locator(".quarters")).to_contain_text("Off South 25 points")
    page.locator(".endgame-tabs").get_by_text("Settle").click()
    expect(page.locator(".quarters .best")).to_have_text("South · 1st 4 +100")


def test_the_fu_helper_asks_which_triplet_the_discard_completed(page):
    sets = "set1=closed_triplet_terminal&set2=closed_triplet_simple"
    page.goto(f"/en/?rules=riichi&han=3&fu=count&{sets}")
    page.get_by_label("Two pairs").check()
    expect(page.locator(".headline")).to_contain_text("Which one was it?")
    page.locator("[name=completed][value=terminal]").check()
    expect(page.locator("#total")).to_have_text("5,200")


def test_my_rules_work_the_example_and_follow_to_the_other_page(phone):
    mine = {"preset": "wrc", "yakitori": "4"}
    phone.save(riichi=mine)
    phone.open("/en/overtake/")
    expect(phone.page.locator("#id-score0")).to_have_attribute("placeholder", "32300")
    with phone.slow_line(re.compile("fragment=")):
        type_scores(phone.page, "40000", "35000", "25000", "20000")
        phone.follow(".endgame-tabs a:text-is('Settle')")
    expect(phone.page.locator("#link-rules")).to_be_hidden()
    phone.set("yakitori3", "1")
    expect(phone.page.locator(".quarters dd")).to_have_text(["+29", "+14", "−6", "−37"])
    assert phone.saved == {"riichi": mine}
