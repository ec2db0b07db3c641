"""What a player does on a sheet's page."""

from playwright.sync_api import expect

NAMES = ("Ann", "Bob", "Cy", "Di")


def start(page, query, language="en", names=NAMES, origin=""):
    page.set_default_timeout(10_000)
    page.goto(f"{origin}/{language}/sheet/?{query}")
    for seat, name in enumerate(names):
        page.fill(f"[name=name{seat}]", name)
    page.click("#start .primary")
    page.wait_for_url(lambda url: "?" not in url)


def choice(page, name, value):
    return page.locator(f'#play input[name="{name}"][value="{value}"]')


def card(page, person):
    return page.locator(f'[id="seat-{person}"] .face')


def fill_in(page, winner, payer, usual):
    """Three taps. `payer` is None for a self-draw."""
    card(page, winner).click()
    (page.locator("#centre") if payer is None else card(page, payer)).click()
    choice(page, "usual", usual).click()


def record(page, winner, payer, usual):
    fill_in(page, winner, payer, usual)
    page.click("#save")


def up_to_date(page):
    expect(page.locator("#outbox li, .outdated")).to_have_count(0)


def expect_scores(page, scores, **options):
    expect(page.locator(".seat strong")).to_have_text(scores.split(), **options)


def answer(page, label):
    page.locator("#question").get_by_role("button", name=label, exact=True).click()


def pause_for_breath(page):
    """A second tap on the same spot counts only after the time that a double tap takes."""
    since = page.evaluate("performance.now()")
    page.wait_for_function("since => performance.now() > since + 500", arg=since)


def count_taps(page):
    """Returns a function that tells how often a finger has come down since."""
    page.evaluate("window.taps = 0; addEventListener('pointerdown', () => taps++, true)")
    return lambda: page.evaluate("taps")
