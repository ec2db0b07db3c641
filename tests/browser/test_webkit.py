"""The main path of each place in Safari's engine, driven through WebKitGTK."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


class Safari:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def wait(self, condition):
        stale = [StaleElementReferenceException]
        return WebDriverWait(self.driver, 20, 0.05, stale).until(lambda _: condition())

    def open(self, path):
        self.driver.get(self.site + path)

    def find(self, selector, text=""):
        def shown():
            found = self.driver.find_elements(By.CSS_SELECTOR, selector)
            return next((each for each in found if text in each.text), None)

        try:
            return self.wait(shown)
        except TimeoutException:
            page = self.driver.find_element(By.TAG_NAME, "body").text
            pytest.fail(f"No {selector} with {text!r} at {self.driver.current_url}:\n{page}")

    def tap(self, selector, text=""):
        # This driver waits neither for a page's scripts nor for a guard against double taps.
        ready = "return document.readyState === 'complete' && !document.getAnimations().length"
        self.wait(lambda: self.driver.execute_script(ready))
        element = self.find(selector, text)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def shows_total(self, total):
        assert self.find("body:not(.stale, .unsettled) #total", total).text == total


@pytest.fixture(scope="module")
def webkit():
    driver, browser = (
        shutil.which("WebKitWebDriver"),
        Path("/usr/lib").glob("*/webkit*/MiniBrowser"),
    )
    if not (driver and shutil.which("Xvfb")):
        pytest.skip("WebKit tests need Debian's webkit2gtk-driver and xvfb")
    options = WebKitGTKOptions()
    options.binary_location = str(next(browser))
    options.add_argument("--automation")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = WebKitGTKService(driver, env=os.environ | display)
            with WebKitGTK(options=options, service=service) as session:
                session.set_window_size(450, 900)  # as narrow as its window goes
                yield session
        finally:
            screen.terminate()


@pytest.fixture
def safari(webkit, site):
    webkit.get(f"{site}/robots.txt")
    webkit.execute_script("localStorage.clear()")
    return Safari(webkit, site)


def test_pay_and_saved_rules(safari):
    safari.open("/en/?rules=hk")
    safari.tap("[aria-label='Faan +']")
    safari.shows_total("16")
    safari.tap("#table-rules > summary")
    safari.tap("button", "One-two")
    safari.shows_total("64")
    safari.open("/en/")
    safari.shows_total("32")
    safari.tap("[aria-label='Faan +']")
    safari.shows_total("64")
    safari.open("/en/?rules=hk&faan=5")
    safari.shows_total("24")
    safari.tap("#use-mine")
    safari.shows_total("96")


def test_a_reference_row_sets_the_value(safari):
    safari.open("/en/?rules=hk")
    safari.tap("summary", "Reference table")
    safari.tap("#reference [value='faan=6']")
    safari.shows_total("32")


def test_hand(safari):
    safari.open("/en/hand/?rules=riichi&hand=234m567p345678s8p")
    safari.tap("#keys button[data-tile='8p']")
    safari.shows_total("1,300")
    assert safari.find("svg.tile").size["width"] > 10


def test_settle_and_overtake(safari):
    safari.open("/en/settle/?rules=riichi&scores=45000,30000,15000,10000")
    safari.find("#answer", "+55")
    safari.tap("main a[href*=overtake]")
    safari.wait(lambda: "overtake" in safari.driver.current_url)
    assert safari.find("[name=score0]").get_attribute("value") == "45000"


def test_a_sheet(safari):
    safari.open("/en/sheet/?rules=riichi")
    safari.find("[name=name1]").send_keys("Bob")
    safari.tap("#start .primary")
    for button in (
        "#seat-1 .face",
        "#seat-2 .face",
        "label:has([name=usual][value='han=5'])",
        "#save",
    ):
        safari.tap(button)
    safari.find("body:not(:has(#outbox li, .outdated)) #seat-1", "33,000")
    safari.driver.refresh()
    assert "Bob" in safari.find("#seat-1", "33,000").text


def test_drills(safari):
    safari.open("/en/drills/?rules=hk")
    safari.tap("button[name=level]")
    safari.find("#round", "1/10")
    for part in range(1, len(safari.driver.find_elements(By.CSS_SELECTOR, "#asks fieldset")) + 1):
        safari.tap(f"#asks fieldset:nth-of-type({part}) label")
    safari.find("#next")


def test_guides(safari):
    safari.open("/en/guides/glossary/")
    safari.find("input[type=search]").send_keys("furiten")
    safari.wait(lambda: "Tenpai" not in safari.find("main").text)
    safari.find("main", "uriten")


def test_an_embed_on_another_site(safari, other_site, tmp_path):
    frame = f'<iframe src="{safari.site}/en/embed/?rules=hk" width="320" height="100"></iframe>'
    script = f'<script src="{safari.site}/embed.js"></script>'
    (tmp_path / "index.html").write_text(f"<!doctype html>{frame}{script}")
    safari.driver.get(other_site)
    safari.wait(lambda: safari.find("iframe").size["height"] > 300)
    safari.driver.switch_to.frame(safari.find("iframe"))
    safari.tap("[aria-label='Faan +']")
    safari.shows_total("16")
    fits = "const root = document.documentElement; return root.scrollHeight <= innerHeight"
    safari.wait(lambda: safari.driver.execute_script(f"{fits} && root.scrollWidth <= innerWidth"))
