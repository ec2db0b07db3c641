import pytest
from playwright.sync_api import expect


def test_the_snippet_works_on_another_site(page, other_site, tmp_path):
    page.goto("/en/embedding/?rules=hk&theme=dark")
    snippet = page.locator("#snippet").inner_text()
    (tmp_path / "index.html").write_text(f"<!doctype html>{snippet}", "utf-8")
    page.goto(other_site)
    history = page.evaluate("history.length")
    frame = page.frame_locator("iframe")

    def fitted_height():
        height = frame.locator("html").evaluate(
            "root => Math.ceil(root.getBoundingClientRect().height)"
        )
        expect(page.locator("iframe")).to_have_css("height", f"{height}px")
        return height

    frame.get_by_label("Faan +", exact=True).click()
    expect(frame.locator("#total")).to_have_text("16")
    folded = fitted_height()
    frame.get_by_text("Table rules").click()
    assert fitted_height() > folded
    frame.get_by_text("Table rules").click()
    assert fitted_height() == folded

    frame.get_by_role("link", name="MCR").click()
    expect(frame.locator("#total")).to_have_text("32")
    expect(frame.locator("html")).to_have_attribute("data-theme", "dark")
    assert page.evaluate("history.length") == history
    assert page.context.cookies() == []


def test_another_site_cannot_frame_the_full_page(page, site, other_site, tmp_path):
    frames = f'<iframe src="{site}/en/embed/"></iframe><iframe src="{site}/en/"></iframe>'
    (tmp_path / "index.html").write_text(frames)
    visitor = page.context.new_page()
    visitor.goto(other_site)
    assert [frame.locator("#total").count() for frame in visitor.frames[1:]] == [1, 0]


@pytest.fixture
def host(page, site, other_site, tmp_path):
    """Opens another site's page with this embed in it."""

    def open_(query):
        frame = f'<iframe src="{site}/en/embed/?{query}" width="100%" height="760"></iframe>'
        script = f'<script src="{site}/embed.js"></script>'
        (tmp_path / "index.html").write_text(f"<!doctype html>{frame}{script}")
        page.goto(other_site)
        return page.frame_locator("iframe")

    return open_


def test_an_embed_has_nothing_to_scroll(page, host):
    host("rules=hk")
    page.frames[1].wait_for_function("() => document.documentElement.scrollHeight <= innerHeight")


def test_the_result_stays_in_view_beside_the_fu_helper(host):
    frame = host("rules=riichi&fu=count")
    frame.get_by_role("radio", name="Single").check()
    frame.locator("#id-honba").scroll_into_view_if_needed()
    expect(frame.locator("#total")).to_be_in_viewport(ratio=1)


def test_the_hosts_parameters_return_and_my_rules_are_left_alone(phone, page):
    phone.save(hk={"minimum": "1", "unit": "2"})
    phone.open("/en/embed/?rules=hk&table=full&unit=4&cap=8")
    phone.set("faan", "7")
    expect(phone.total).to_have_text("512")
    page.locator("[data-rules=hk]").click()
    phone.set("unit", "1")
    expect(phone.total).to_have_text("128")
    phone.follow("[data-rules=mcr]")
    phone.set("points", "9")
    expect(phone.total).to_have_text("33")
    page.reload()
    phone.follow("[data-rules=hk]")
    phone.set("faan", "7")
    expect(phone.total).to_have_text("512")
    assert phone.saved == {"hk": {"minimum": "1", "unit": "2"}}
    phone.open("/en/embed/?rules=hk")
    expect(phone.total).to_have_text("8")


def test_the_snippet_has_my_rules_and_follows_its_controls(phone, page):
    phone.save(hk={"unit": "2", "seven_pairs": "1"})
    phone.open("/en/embedding/?rules=hk")
    expect(page.locator("#snippet")).to_contain_text('/en/embed/?rules=hk&amp;unit=2"')
    expect(page.frame_locator("iframe").locator("#total")).to_have_text("16")
    page.get_by_role("radio", name="Pay", exact=True).press("ArrowRight")
    expect(page.locator("#snippet")).to_contain_text("hand/?rules=hk&amp;unit=2&amp;seven_pairs=1")
    expect(page.get_by_role("radio", name="Hand", exact=True)).to_be_focused()
    phone.follow("[data-rules=mcr]")
    page.go_back()
    expect(page.locator("#snippet")).to_contain_text("hand/?rules=hk")
    expect(page.get_by_role("radio", name="Hand", exact=True)).to_be_checked()
