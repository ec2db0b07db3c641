"""The site installed on a phone. The server is stopped, so only the phone can answer."""

from pathlib import Path
from statistics import median

from playwright.sync_api import CDPSession, Page

from benchmarks.report import Report
from benchmarks.server import running_site
from benchmarks.site.phone import LOADS, SLOWER, Visit, browser_page, tap_ms, usable_ms, visits
from calculator.phone.bundle import Bundle

WARM_UPS = 3  # taps, while the browser compiles the parts of Python that they use
SHEET_COPIES = "async () => (await (await caches.open('phone-sheets')).keys()).length"


def _megabytes(bundle: Bundle) -> tuple[float, float]:
    """The whole download, and an update that keeps the runtime."""
    runtime = [url for name, url in bundle.parts.items() if name != "app.zip"]
    whole = sum(bundle.sizes.values())
    return whole / 1e6, (whole - sum(bundle.sizes[url] for url in runtime)) / 1e6


def _install(page: Page, origin: str, sheet: Visit) -> None:
    page.goto(f"{origin}/en/install/")
    page.click("#install")
    page.locator("#remove").wait_for(timeout=300_000)
    page.goto(origin + sheet.url)
    while not page.evaluate(SHEET_COPIES):
        page.wait_for_timeout(50)


def _cold_start_ms(page: Page, devtools: CDPSession, url: str) -> float:
    page.goto("about:blank")
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    page.goto(url)
    return usable_ms(page)


def _tap_ms(page: Page, origin: str, visit: Visit) -> tuple[float, float]:
    """The time to the answer, and the worker's own part of it."""
    page.goto(origin + visit.url)
    page.wait_for_timeout(200)  # a player looks before tapping
    with page.expect_response(lambda response: "server-timing" in response.headers) as answered:
        waited = tap_ms(page, visit)
    return waited, float(answered.value.headers["server-timing"].removeprefix("python;dur="))


def run(report: Report, data_dir: Path) -> None:
    pages = {visit.name: visit for visit in visits()}
    with browser_page() as (page, devtools):
        with running_site(data_dir, PHONE_BUNDLE="1") as site:
            bundle_url, log = f"{site.url}/phone/bundle.json", data_dir / "server.log"
            while not page.request.get(bundle_url).ok:
                if "cannot install" in log.read_text():
                    raise RuntimeError(log.read_text())
                page.wait_for_timeout(200)
            whole, update = _megabytes(Bundle(**page.request.get(bundle_url).json()))
            _install(page, site.url, pages["Sheet"])
        figures = [
            ("Download", whole, 8.0, "MB"),
            ("Update that keeps the runtime", update, 2, "MB"),
        ]
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        for name in ("Pay", "Hand", "Sheet"):
            taps = [_tap_ms(page, site.url, pages[name]) for _ in range(WARM_UPS + LOADS)]
            waited, in_worker = map(median, zip(*taps[WARM_UPS:], strict=True))
            label = f"Tap on {name}: {waited:.0f} + {SLOWER - 1} × {in_worker:.1f}"
            figures.append((label, waited + (SLOWER - 1) * in_worker, 50, "ms"))
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        starts = [
            _cold_start_ms(page, devtools, site.url + pages["Hand"].url) for _ in range(LOADS)
        ]
        figures.append(("Cold start of Hand, unthrottled", median(starts) / 1000, 1.5, "s"))
    rows = [
        [name, f"{value:.1f} {unit}", report.verdict(name, {f"{most:g} {unit}": value < most})]
        for name, value, most, unit in figures
    ]
    report.table("Installed, with the server stopped", ["Measure", "Value", "Goals"], rows)
    print(f"\nA tap is timed with the CPU {SLOWER}× slower. That does not reach the worker,")
    print(f"so {SLOWER - 1} times the worker's own time is added.")
