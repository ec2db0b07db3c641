"""static/push/watch.js, in a browser."""

import pytest

from benchmarks.server import chromium_path
from tests.server.helpers import new_topic

WATCH = """async (topic) => {
  const { watch } = await import("/static/push/watch.js");
  Object.assign(window, { shown: 0, failures: 0, gone: false, online: null });
  watch({
    topics: () => ({ [topic]: shown }),
    async onChange() {
      if (failures-- > 0) throw new Error("The page could not be fetched");
      shown = (await (await fetch(`/push?${topic}=0`)).json())[topic];
    },
    onGone: () => (gone = true),
    onConnection: (state) => (online = state),
  });
}"""


@pytest.fixture(scope="session")
def browser_type_launch_args():
    return {"executable_path": chromium_path() or pytest.skip("needs chromium on PATH")}


def is_held(request):
    return "wait=1" in request.url


@pytest.fixture
def topic():
    return new_topic()


@pytest.fixture
def open_page(context, site, topic):
    def open_page():
        page = context.new_page()
        page.goto(f"{site.url}/healthz")
        with page.expect_request(is_held):
            page.evaluate(WATCH, topic)
        return page

    return open_page


def test_it_follows_changes_retries_a_failed_update_and_stops_when_the_link_goes(
    open_page, elsewhere, topic
):
    page = open_page()
    elsewhere(f"notify('{topic}')")
    page.wait_for_function("() => shown === 1")
    page.evaluate("failures = 1")
    elsewhere(f"notify('{topic}')")
    page.wait_for_function("() => shown === 2")
    elsewhere(f"close('{topic}')")
    page.wait_for_function("() => gone")


def test_it_catches_up_after_losing_the_line(open_page, context, elsewhere, topic):
    page = open_page()
    context.set_offline(True)
    page.wait_for_function("() => online === false")
    elsewhere(f"notify('{topic}')")
    context.set_offline(False)
    page.wait_for_function("() => online && shown === 1")


def test_it_reconnects_after_sleep(open_page, context):
    context.clock.install()
    page = open_page()
    with page.expect_request(lambda request: not is_held(request), timeout=10_000):
        context.clock.fast_forward(15_000)
    page.wait_for_function("() => online")


def test_a_hidden_page_lets_its_connection_go_and_catches_up(open_page, elsewhere, topic):
    page = open_page()
    set_hidden = """(value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    with page.expect_event("requestfailed", is_held):
        page.evaluate(set_hidden, True)
    elsewhere(f"notify('{topic}')")
    page.evaluate(set_hidden, False)
    page.wait_for_function("() => shown === 1")


def test_seven_pages_leave_connections_free_and_all_hear_the_news(open_page, elsewhere, topic):
    pages = [open_page() for _ in range(7)]
    assert pages[0].evaluate(
        "async () => (await fetch('/healthz', { signal: AbortSignal.timeout(10000) })).ok"
    )
    elsewhere(f"notify('{topic}')")
    for page in pages:
        page.wait_for_function("() => shown === 1")
