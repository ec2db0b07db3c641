"""Browser tests drive the installed Chromium against the production server."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from benchmarks.server import chromium_path, running_site
from tests.browser.phone import Phone

expect.set_options(timeout=15_000)  # tests run side by side, on machines that may be slow


@pytest.fixture(scope="session")
def browser_type_launch_args():
    chromium = chromium_path()
    if not chromium:
        pytest.skip("browser tests need chromium on PATH (Debian: apt-get install chromium)")
    return {"executable_path": chromium}


@pytest.fixture(scope="session")
def site(browser_type_launch_args, tmp_path_factory):
    with running_site(tmp_path_factory.mktemp("site")) as running:
        yield running.url


@pytest.fixture(scope="session")
def browser_context_args(site):
    return {"base_url": site, "viewport": {"width": 390, "height": 844}, "service_workers": "block"}


@pytest.fixture
def page(page):
    """A script error or a breach of the content security policy fails the test."""
    faults = []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    yield page
    assert faults == []


@pytest.fixture
def phone(page):
    return Phone(page)


@pytest.fixture
def other_site(tmp_path):
    """Another origin, which serves tmp_path."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://localhost:{server.server_port}/"
        server.shutdown()


@pytest.fixture
def assert_accessible():
    """axe finds nothing in either colour scheme, and nothing is wider than the screen."""

    def check(page):
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            results = Axe().run(page)
            assert results.violations_count == 0, results.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    return check
