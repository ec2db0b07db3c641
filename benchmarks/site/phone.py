"""First loads and taps in Chromium, throttled like a slow phone, from the production server."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import CDPSession, Page, sync_playwright

from benchmarks.report import Report
from benchmarks.server import chromium_path, running_site
from benchmarks.site.sheets import stored

LOADS = 3
SLOWER = 4  # times this machine's CPU
LINE = {"latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
USABLE_MS = 1000
PAINTED = "() => performance.getEntriesByName('first-contentful-paint').length"
# The page is painted, every script has run, and the tiles have their faces.
USABLE = """() => Math.max(
  performance.getEntriesByName("first-contentful-paint")[0].startTime,
  performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd,
  ...performance.getEntriesByType("resource")
    .filter(({ name }) => name.includes("/tiles/")).map(({ responseEnd }) => responseEnd),
)"""
# From a tap until its answer is laid out. A drill replaces its round; the others send an event.
TAP = """(control) => new Promise((resolve, reject) => {
  const began = performance.now(), round = document.getElementById("round");
  const done = () => resolve(document.body.offsetHeight && performance.now() - began);
  for (const name of ["live:answer", "sheet:shown"]) addEventListener(name, done, true);
  if (round) new MutationObserver(done).observe(round.parentNode, { childList: true });
  setTimeout(() => reject(new Error(`No answer at ${location}`)), 20_000);
  control.click();
})"""
STEP = "[data-control]:not([hidden]) [data-move='1']"
SCORES = "scores=34000,30000,20000,16000"


class Visit(NamedTuple):
    name: str
    url: str
    control: str = ""  # a tap on it needs an answer
    most_kb: int = 60


def visits() -> list[Visit]:
    """Call this before the browser starts: Django stores no sheet while an event loop runs."""
    return [
        Visit("Pay", "/en/?rules=riichi", STEP, most_kb=40),
        Visit("Hand", "/zh-hans/hand/?rules=riichi&hand=34m567p345678s88p", "[data-tile='2m']"),
        Visit(
            "Hand, by names",
            "/zh-hans/hand/?rules=mcr&patterns=none",
            "[name=pick][value^=patterns]",
        ),
        Visit("New sheet", "/zh-hant/sheet/?rules=hk", STEP),
        Visit("Sheet", stored("hk", 15, Random(1)), "[name=winner][value='1']"),
        Visit("Settle", f"/en/settle/?{SCORES}", STEP),
        Visit("Overtake", f"/en/overtake/?{SCORES}", "[name=player][value='2']"),
        Visit("Drill", "/en/drills/mcr/score/?seed=1", "#round form button"),
        Visit("Guide", "/zh-hans/guides/mcr/patterns/"),
    ]


@contextmanager
def browser_page() -> Iterator[tuple[Page, CDPSession]]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        page = browser.new_context(viewport={"width": 390, "height": 844}).new_page()
        yield page, page.context.new_cdp_session(page)


def usable_ms(page: Page) -> float:
    page.wait_for_function(PAINTED)
    return float(page.evaluate(USABLE))


def tap_ms(page: Page, visit: Visit) -> float:
    return float(page.locator(visit.control).first.evaluate(TAP))


def _rows(report: Report, origin: str) -> Iterator[list[str]]:
    pages = visits()
    sizes: dict[str, int | None] = {}  # by request, with its headers; None until it has arrived
    with browser_page() as (page, devtools):

        def on_request(event: dict[str, Any]) -> None:
            if "/push?" not in event["request"]["url"]:  # which waits for news
                sizes[event["requestId"]] = None

        def on_end(event: dict[str, Any]) -> None:
            sizes[event["requestId"]] = event.get("encodedDataLength", 0)

        def first_visit(visit: Visit) -> tuple[float, float, float]:
            page.goto("about:blank")
            devtools.send("Network.clearBrowserCache")
            devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
            sizes.clear()
            page.goto(origin + visit.url)
            page.wait_for_function(PAINTED)
            while None in sizes.values():
                page.wait_for_timeout(20)
            kilobytes = sum(filter(None, sizes.values())) / 1000
            return kilobytes, usable_ms(page), tap_ms(page, visit) if visit.control else 0

        devtools.on("Network.requestWillBeSent", on_request)
        devtools.on("Network.loadingFinished", on_end)
        devtools.on("Network.loadingFailed", on_end)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", {"offline": False, **LINE})
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        for visit in pages:
            loads = [first_visit(visit) for _ in range(LOADS)]
            kb, usable, tap = map(median, zip(*loads, strict=True))
            goals = {f"{visit.most_kb} KB": kb < visit.most_kb, "1 s": usable <= USABLE_MS}
            verdict = report.verdict(f"First load of {visit.name}", goals)
            yield [visit.name, f"{kb:.1f}", f"{usable:.0f}", f"{tap:.0f}" if tap else "", verdict]


def run(report: Report, data_dir: Path) -> None:
    with running_site(data_dir) as site:
        report.table(
            f"A first visit on a slow phone: 1.6 Mbit/s, 150 ms, CPU {SLOWER}× slower",
            ["Page", "KB", "Usable, ms", "Tap, ms", "Goals"],
            _rows(report, site.url),
        )
