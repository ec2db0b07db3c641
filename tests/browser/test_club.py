"""A club's evening, as its organiser and its tables live it."""

import re
from collections import Counter, defaultdict

from playwright.sync_api import expect

from tests.browser.sheet_steps import choice, pause_for_breath, record, up_to_date
from tests.browser.test_layout import text_faults

NINE = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus", "Hal", "Ivy"]
BONUS = (50, 10, -10, -30)  # M.League's uma, with the oka for first place


class Ledger:
    """The standings, worked out from the final scores."""

    def __init__(self):
        self.games = defaultdict(list)

    def add(self, names, scores):
        ranked = sorted(zip(scores, names, strict=True), reverse=True)
        for index, (score, name) in enumerate(ranked):
            self.games[name].append((index + 1, (score - 30_000) // 1000 + BONUS[index]))

    def rows(self):
        totals = {name: sum(result for _, result in games) for name, games in self.games.items()}
        for name, games in self.games.items():
            places = [place for place, _ in games]
            yield [
                str(1 + sum(other > totals[name] for other in totals.values())),
                name,
                f"{totals[name]:+}".replace("-", "−") if totals[name] else "0",
                str(len(games)),
                f"{sum(places) / len(games):.2f}",
                "·".join(str(places.count(place)) for place in (1, 2, 3, 4)),
            ]


def start_club(page):
    page.set_default_timeout(15_000)
    page.goto("/en/club/?rules=riichi&preset=m_league")
    page.fill("#name", "Tuesdays")
    page.fill("#names", ", ".join(NINE))
    page.click("#start .primary")
    expect(page.locator("#ticked")).to_have_text("9 ticked", timeout=15_000)


def seat(page, number):
    """One tap. Returns the names at each table."""
    page.click("#seat-tables")
    expect(page.locator("#playing > h2")).to_contain_text(f"Round {number}")
    pause_for_breath(page)
    return [each.locator("li span").all_inner_texts() for each in page.locator(".club-table").all()]


def enter_scores(page, scores):
    page.locator(".club-table").get_by_text("Final scores").first.click()
    for index, score in enumerate(scores[:3]):
        page.fill(f"#score{index}", str(score))
    page.get_by_role("button", name=f"Fill in the last score: {scores[3]:,}").click()
    expect(page.locator(".adds-up")).to_be_visible()
    page.click("#save")
    expect(page.locator("#ticked")).to_contain_text("ticked", timeout=15_000)


def test_an_evening_of_nine_with_a_late_arrival_and_a_correction(page, assert_accessible):
    start_club(page)
    ledger, sat_out = Ledger(), Counter()

    first, second = seat(page, 1)
    sat_out.update(page.locator("#waiting span").all_inner_texts())
    assert sorted([*first, *second, *sat_out]) == NINE
    table = page.context.new_page()
    table.goto(page.locator(".club-table .primary").first.get_attribute("href"))
    record(table, 1, 2, "han=5")
    live = page.locator(".club-table").first.locator("li b")
    expect(live).to_have_text(["25,000", "33,000", "17,000", "25,000"], timeout=15_000)
    pause_for_breath(table)
    record(table, 3, 0, "han=6")
    up_to_date(table)
    table.click('a[href="#settle"]')
    table.click("#end-game")
    expect(page.locator(".club-table").first).to_contain_text("Finished", timeout=15_000)
    enter_scores(page, scores := (41_000, 9_000, 28_000, 22_000))
    ledger.add(second, scores)

    for number in (2, 3):
        tables = seat(page, number)
        sat_out.update(page.locator("#waiting span").all_inner_texts())
        if number == 2:
            page.fill("#names", "Jo")
            page.click("#arrive button")
            expect(page.locator("#waiting")).to_contain_text("Jo")
            expect(page.locator("#ticked")).to_have_text("10 ticked")
        for index, names in enumerate(tables):
            scores = (12_000 + 1000 * number, 35_000, 30_000 + 1000 * index)
            enter_scores(page, scores := (*scores, 100_000 - sum(scores)))
            ledger.add(names, scores)
    assert "Jo" in tables[0] + tables[1]
    assert list(sat_out.values()) == [1, 1, 1, 1]

    # The first hand of the night was a baiman, which takes first place from the haneman.
    table.locator("#history tbody", has_text="East 1").locator("a").first.click()
    choice(table, "usual", "han=8").click()
    table.click("#save")
    ledger.add(first, (13_000, 41_000, 9_000, 37_000))
    rows = page.locator(".standings tbody tr")
    for row in ledger.rows():
        cells = rows.filter(has=page.get_by_role("link", name=row[1])).locator("th, td")
        expect(cells).to_have_text(row, timeout=15_000)
    expect(rows).to_have_count(10)
    assert_accessible(page)

    page.get_by_text("Picture for the chat").click()
    picture, copy = page.locator("#picture"), page.locator("#copy")
    expect(picture).to_have_attribute("src", re.compile("^data:image/png"))
    expect(picture).to_have_js_property("naturalWidth", 1000)
    expect(copy).not_to_have_attribute("data-copy", re.compile("→|http"))
    page.check("#with-transfers")
    page.check("#with-link")
    expect(copy).to_have_attribute("data-copy", re.compile("→.*/club/watch/", re.DOTALL))


def test_settle_saves_into_a_club_and_a_slip_loses_nothing(page):
    start_club(page)
    names = "name0=ann&name1=Bob&name2=Cy&name3=Zed"
    page.goto(f"/en/settle/?rules=riichi&scores=42000,31000,18000,8000&sticks=1&{names}")
    page.locator("#my-clubs").get_by_text("Tuesdays").click()
    expect(page.locator("#outcome0")).to_have_text("No. 1 +63")
    page.select_option("#member1", label="Ann")
    page.click("#save")
    expect(page.locator("#outbox")).to_contain_text("Ann is named twice.")
    expect(page.locator("#score3")).to_have_value("8000")
    page.select_option("#member1", label="Bob")
    pause_for_breath(page)
    page.click("#save")
    expect(page.locator(".game tr").first).to_have_text("1 Ann 43,000 +63", timeout=15_000)
    expect(page.locator(".game tr").last).to_have_text("4 Zed 8,000 −52")
    expect(page.locator("#outbox li")).to_have_count(0)


def test_every_page_can_be_read_on_the_narrowest_phone(page):
    page.set_viewport_size({"width": 320, "height": 568})
    start_club(page)
    club = page.url
    seat(page, 1)
    enter_scores(page, (112_300, -31_000, 9_700, 9_000))
    player = page.locator(".standings a").first.get_attribute("href")
    faults = {}
    for url in (
        "/en/club/",
        player,
        *(club + each for each in ("", "games/", "setup/", "scores/")),
    ):
        page.goto(url)
        faults[url] = text_faults(page)
    assert not any(faults.values()), faults


def test_scores_typed_without_a_connection_are_saved_once(page):
    start_club(page)
    page.get_by_text("Enter final scores").click()
    expect(page.locator("#scores")).to_be_visible()
    page.wait_for_load_state()
    page.context.set_offline(True)
    for index, score in enumerate((42_000, 31_000, 18_000, 9_000)):
        page.select_option(f"#member{index}", label=NINE[index])
        page.fill(f"#score{index}", str(score))
    page.dblclick("#save")
    expect(page.locator("#outbox li")).to_contain_text(["This phone keeps it"])
    page.context.set_offline(False)
    expect(page.locator(".game")).to_have_count(1, timeout=15_000)
    expect(page.locator("#outbox li")).to_have_count(0)
