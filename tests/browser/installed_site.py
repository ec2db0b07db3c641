"""The site installed on a phone, in a real browser, with the server really stopped.

These fetch Pyodide and take minutes, so only .ci/run calls them, by file name.
"""

import re
import shutil
import socket
import time
from contextlib import contextmanager
from random import Random
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect
from selenium.webdriver.support.wait import WebDriverWait

from benchmarks.server import ROOT, free_port, running_site
from calculator.drills.part import drills_parts
from calculator.endgame.part import endgame_parts
from calculator.hand.part import hand_parts
from calculator.pay.part import pay_parts
from calculator.scoring import generate
from calculator.scoring.notation import write_hand
from calculator.sheet.part import sheet_parts
from calculator.urls import PLACES
from calculator.web.languages import TAGS
from tests.browser.sheet_steps import (
    answer,
    expect_scores,
    fill_in,
    pause_for_breath,
    record,
    start,
    up_to_date,
)
from tests.browser.test_webkit import Safari, webkit  # noqa: F401

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

SLOWLY = 120_000  # an install compiles and starts Python
PINFU = "/hand/?rules=riichi&hand=34m567p345678s88p2m&riichi=1"  # 3 han 30 fu: 3,900


class Site:
    """One origin, whose server can be stopped and started again."""

    def __init__(self, data_dir):
        self.data_dir, self.port = data_dir, free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    @contextmanager
    def running(self, code=ROOT):
        with running_site(self.data_dir, cwd=code, PORT=str(self.port), PHONE_BUNDLE="1") as site:
            deadline = time.monotonic() + 300
            while status_of(f"{self.url}/phone/bundle.json") != 200:
                log = (self.data_dir / "server.log").read_text()
                assert "cannot install" not in log
                assert time.monotonic() < deadline, log
                time.sleep(0.2)
            yield site

    @contextmanager
    def stalled(self):
        """Connections are accepted and never answered."""
        with socket.create_server(("127.0.0.1", self.port), backlog=128):
            yield


def status_of(url):
    try:
        return urlopen(url).status
    except HTTPError as error:
        return error.code


@pytest.fixture(scope="module")
def origin(tmp_path_factory, pytestconfig):
    if not shutil.which("npm"):
        pytest.skip("the phone's bundle needs npm (Debian: apt-get install npm)")
    data_dir = tmp_path_factory.mktemp("phone-site")
    # A later run then builds only the files whose inputs have changed.
    (data_dir / "phone").symlink_to(pytestconfig.cache.mkdir("phone"))
    return Site(data_dir)


@pytest.fixture(scope="module")
def open_phone(browser_type, browser_type_launch_args, origin):
    """Starts a browser on a profile that outlives it."""

    @contextmanager
    def opened(profile):
        context = browser_type.launch_persistent_context(
            profile,
            base_url=origin.url,
            viewport={"width": 390, "height": 844},
            **browser_type_launch_args,
        )
        try:
            yield context.pages[0]
        finally:
            context.close()

    return opened


def install(page):
    page.goto("/en/install/")
    page.locator("#install").click()
    page.locator("#remove").wait_for(timeout=SLOWLY)
    expect(page.locator("#installed")).to_be_visible()


@pytest.fixture(scope="module")
def installed_profile(origin, open_phone, tmp_path_factory):
    profile = tmp_path_factory.mktemp("profile")
    with origin.running(), open_phone(profile) as page:
        install(page)
    return profile


@pytest.fixture
def phone(installed_profile, open_phone, tmp_path):
    """A phone that has installed the site, and has closed its browser since."""
    with open_phone(shutil.copytree(installed_profile, tmp_path / "profile", True)) as page:
        yield page


def test_a_hand_link_scores_with_the_server_stopped(phone):
    phone.goto(f"/zh-hant{PINFU}")
    expect(phone.locator("#answer")).to_contain_text("3,900")
    phone.locator("[name=win][value=self]").check()
    expect(phone.locator("#answer")).to_contain_text("5,200")  # 4 han 20 fu

    phone.goto("/?rules=mcr&points=8")
    expect(phone.locator("#total")).to_have_text("32")


def test_the_sheets_frame_uses_the_runtime_and_other_embeds_do_not(phone):
    start(phone, "rules=riichi")
    fill_in(phone, 1, 3, "tiles")
    frame = phone.frame_locator("#tiles iframe")
    frame.locator("[name=hand]").fill("777z123m456p55s789s")
    expect(frame.locator("#answer")).to_contain_text("1 han 40 fu")

    phone.goto("/en/embed/?rules=hk")
    expect(phone.get_by_role("heading", level=1)).to_have_text("No connection")


def test_a_stalled_line_counts_as_no_line(phone, origin):
    with origin.stalled():
        phone.goto(f"/en{PINFU}", timeout=20_000)
        expect(phone.locator("#answer")).to_contain_text("3,900")


def test_a_broken_download_resumes_and_can_be_removed(origin, open_phone, tmp_path):
    with open_phone(tmp_path) as page:
        with origin.running():
            page.goto("/en/install/")
            expect(page.locator("#install")).to_contain_text(re.compile(r"\([5-7]\.\d MB\)"))
            page.route("**/*.app.zip", lambda route: route.abort())
            page.locator("#install").click()
            expect(page.locator("#install")).to_contain_text(
                re.compile(r"\([01]\.\d MB\)"), timeout=SLOWLY
            )
            expect(page.get_by_text("The download stopped")).to_be_visible()

            page.unroute_all()
            fetched = []
            page.on("request", lambda request: fetched.append(request.url))
            page.locator("#install").click()
            expect(page.locator("#installed")).to_be_visible(timeout=SLOWLY)
            assert [url for url in fetched if url.endswith((".wasm", "stdlib.zip"))] == []

            page.locator("#remove").click()
            expect(page.locator("#install")).to_be_visible()
            assert page.evaluate("navigator.serviceWorker.controller.scriptURL").endswith(
                "/worker.js"
            )

        page.goto("/zh-hant/drills/")
        expect(page.get_by_role("heading", level=1)).to_have_text("沒有網路")
        with origin.running():
            expect(page.locator("nav.places")).to_be_visible(timeout=20_000)


def seeded_paths(rng):
    """Below the language: every listed page, and questions for every rule set's places."""
    yield from (path for place in PLACES for path in place.sitemap() if "club" not in path)
    for rules, part in pay_parts().items():
        value = next(name for name, field in part.win_form.parameters().items() if field.is_value)
        yield f"?rules={rules}&{value}={rng.randint(1, 13)}&win=self"
        yield f"?rules={rules}&{value}=many"
    for rules, part in hand_parts().items():
        sets = part.scorer.form(part.table_form({}).rules()).sets
        won = generate.complete_hand(rng, generate.one_suit_theme(rng), sets)
        for hand in (won, generate.ready_hand(won), generate.dealt_hand(rng, won.size)):
            yield f"hand/?{urlencode({'rules': rules, 'hand': write_hand(hand)})}"
    for rules in endgame_parts():
        lead = 100 * rng.randint(1, 200)
        scores = f"{25000 + lead},{25000 - lead},26000,24000"
        yield f"settle/?rules={rules}&scores={scores}"
        yield f"overtake/?rules={rules}&scores={scores}&player=1"
    for rules, part in drills_parts().items():
        yield from (
            f"drills/{rules}/{drill.id}/?seed={rng.randrange(999)}" for drill in part.drills
        )


def from_server(url, headers=(), form=None):
    request = Request(url, urlencode(form).encode() if form else None, dict(headers))
    try:
        response = urlopen(request)
    except HTTPError as error:
        response = error
    return [response.status, response.read().decode()]


FETCH_ALL = """async (requests) => {
  const answers = [];
  for (const [url, headers] of requests) {
    const response = await fetch(url, { headers });
    answers.push([response.status, await response.text()]);
  }
  return answers;
}"""
COPIES = "async () => (await (await caches.open('phone-sheets')).keys()).length"


def test_the_phone_and_the_server_give_the_same_answers(phone, origin):
    rng = Random(16)
    sheets = {rules: f"sheet/{rng.getrandbits(128):032x}/" for rules in sheet_parts()}
    paths = [*seeded_paths(rng), *sheets.values()]
    requests = [(f"/{language}/{path}", {}) for language in TAGS for path in paths]
    requests += [
        (url, {"HX-Request": "true"}) for url, _ in requests if re.search("hand=|win=", url)
    ]
    with origin.running():
        phone.goto("/en/")
        for rules, path in sheets.items():
            form = {"action": "start", "id": "a" * 32, "table": f"rules={rules}"}
            assert from_server(f"{origin.url}/en/{path}", {"Outbox": "server"}, form)[0] == 200
            phone.evaluate(FETCH_ALL, [(f"/en/{path}", {})])
        while phone.evaluate(COPIES) < len(sheets):
            phone.wait_for_timeout(50)
        expected = [from_server(origin.url + url, headers) for url, headers in requests]

    answers = phone.evaluate(FETCH_ALL, requests)
    fresh_secret = re.compile(r'(token" value="|moved=)[0-9a-f]{32}')
    for request, (status, text), answered in zip(requests, expected, answers, strict=True):
        assert (request, answered[0]) == (request, status)
        assert fresh_secret.sub("", answered[1]) == fresh_secret.sub("", text), request


def another_phone(new_context, url):
    """As a phone that has not installed sees the sheet."""
    page = new_context().new_page()
    page.goto(url)
    return page


def test_a_night_played_with_no_signal_reaches_the_server_once(phone, origin, new_context):
    start(phone, "rules=hk")
    record(phone, 0, 1, "faan=3")
    expect_scores(phone, "+8 −8 0 0")
    pause_for_breath(phone)
    record(phone, 2, 3, "faan=4")
    expect_scores(phone, "+8 −8 +16 −16")
    expect(phone.locator("#history .unsent")).to_have_count(2)

    phone.reload()
    phone.locator("#history a", has_text="3 faan").click()
    phone.locator("#play input[name=usual][value='faan=5']").click()
    phone.click("#save")
    expect_scores(phone, "+24 −24 +16 −16")
    phone.click("[href='#settle']")
    expect(phone.locator("#settle")).to_contain_text(re.compile(r"Bob.+Ann.+24", re.S))

    sheet = phone.url
    phone.goto("/en/install/")
    phone.click("#remove")
    expect(phone.get_by_text("have not been sent yet")).to_be_visible()
    phone.goto(sheet)

    with origin.running():
        expect(phone.locator("#outbox li, .unsent, .unstarted")).to_have_count(0, timeout=30_000)
        other = another_phone(new_context, sheet)
        expect_scores(other, "+24 −24 +16 −16")
        expect(other.locator("#history tbody")).to_have_count(2)


def test_the_table_chooses_when_another_phone_recorded_meanwhile(phone, origin, new_context):
    with origin.running():
        start(phone, "rules=hk")
        record(phone, 0, 1, "faan=3")
        expect_scores(phone, "+8 −8 0 0")
        sheet = phone.url
    pause_for_breath(phone)
    record(phone, 2, 3, "faan=4")
    expect_scores(phone, "+8 −8 +16 −16")
    pause_for_breath(phone)
    record(phone, 1, 0, "faan=5")
    expect_scores(phone, "−16 +16 +16 −16")

    phone.context.set_offline(True)
    with origin.running():
        other = another_phone(new_context, sheet)
        record(other, 2, 3, "faan=4")
        up_to_date(other)
        phone.context.set_offline(False)
        expect(phone.locator("#question")).to_contain_text("Cy wins off Di", timeout=30_000)
        answer(phone, "Same hand")
        up_to_date(phone)
        for each in (phone, other):
            expect_scores(each, "−16 +16 +16 −16")


def test_a_new_release_takes_over_and_accepts_an_unsent_hand(phone, origin, new_context, tmp_path):
    start(phone, "rules=hk")
    record(phone, 0, 1, "faan=3")
    expect_scores(phone, "+8 −8 0 0")
    sheet = phone.url
    phone.goto("/en/?rules=mcr&points=8")
    expect(phone.locator("#total")).to_have_text("32")

    code = tmp_path / "next-release"
    for folder in ("calculator", "locale", "mahjong_site", "static", "templates"):
        shutil.copytree(ROOT / folder, code / folder)
    shutil.copy(ROOT / "package.json", code)
    scorer = code / "calculator/scoring/mcr/payments.py"
    scorer.write_text(scorer.read_text().replace("BASIC_POINTS = 8", "BASIC_POINTS = 10"))

    with origin.running(code):
        phone.reload()
        expect(phone.locator("#total")).to_have_text("38", timeout=SLOWLY)
        files = (
            "async () => (await (await caches.open('phone-files')).keys()).map((each) => each.url)"
        )
        release = urlopen(f"{origin.url}/healthz").headers["Release"]
        deadline = time.monotonic() + SLOWLY / 1000
        while [url[-10:] for url in phone.evaluate(files) if "snapshot" in url] != [release]:
            assert time.monotonic() < deadline
            phone.wait_for_timeout(200)
        expect_scores(another_phone(new_context, sheet), "+8 −8 0 0")
    phone.goto("/en/?rules=mcr&points=9")
    expect(phone.locator("#total")).to_have_text("39")


def test_safaris_engine_installs_and_scores_with_the_server_stopped(webkit, origin):  # noqa: F811
    """Its driver keeps no profile, so the browser cannot be closed in between."""
    safari = Safari(webkit, origin.url)
    with origin.running():
        safari.open("/en/install/")
        safari.tap("#install", "Download")
        done = "return !document.getElementById('remove').closest('[hidden]')"
        WebDriverWait(webkit, SLOWLY / 1000).until(lambda _: webkit.execute_script(done))
        safari.find("#installed", "Installed")
    safari.open(f"/en{PINFU}")
    safari.shows_total("3,900")
    safari.open("/en/?rules=hk&faan=3")
    safari.tap("[aria-label='Faan +']")
    safari.shows_total("16")
