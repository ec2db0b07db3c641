"""On the narrowest phone, and with text twice as large, every kind of page can still be read."""

from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.sheet_steps import expect_scores, record, start, up_to_date

TEXT_FAULTS = Path(__file__).with_name("text_faults.js").read_text("utf-8")
RIICHI_WIN = "123m456p789s23s55p4s&riichi=1&seat=east&win=self&dora=1m2m4p4p9s&ura=4p&honba=3"
PAGES = [
    "?rules=riichi&yakuman=6&dealer=1&win=self&honba=12&sticks=3&honba_value=1500",
    "?rules=riichi&fu=count&han=1",
    "?rules=hk&faan=13&table=full&unit=100&win=self",
    "?rules=taiwan&tai=24&base=30000&per_tai=1000&win=self&streak=3",
    "?rules=nmjl&value=x",
    "embed/?rules=sichuan&win=self",
    f"hand/?rules=riichi&hand={RIICHI_WIN}",
    "hand/?rules=mcr&hand=1112345678999m",
    f"hand/?rules=taiwan&hand={quote('123m567p23499s78m1z[555z]')}",
    "hand/?rules=hk&patterns=none",
    "settle/?scores=112000,-12300,200,100",
    "overtake/",
    "sheet/?rules=riichi",
    "drills/?rules=riichi",
    "drills/riichi/score/?seed=1",
    "guides/",
    "guides/riichi/",
    "guides/mcr/patterns/",
    "guides/glossary/",
    "guides/tables/?rules=riichi",
    "embedding/?rules=hk",
    "install/",
]


def text_faults(page):
    """With every fold open, by text size."""
    page.evaluate(
        """() => {
            for (const fold of document.querySelectorAll("details")) fold.open = true;
            for (const text of document.querySelectorAll("main *")) {
                text.style.contentVisibility = "visible";
            }
        }"""
    )
    faults = []
    for size in ("100%", "200%"):
        page.evaluate("(size) => (document.documentElement.style.fontSize = size)", size)
        faults += [f"{size} {fault}" for fault in page.evaluate(TEXT_FAULTS)]
    return faults


@pytest.fixture(autouse=True)
def narrow(page):
    page.set_viewport_size({"width": 320, "height": 568})


@pytest.mark.parametrize("path", PAGES)
def test_no_text_is_cut_off_or_overlaps(phone, page, path):
    faults = []
    for language in ("en", "zh-hant"):
        assert page.goto(f"/{language}/{path}").status == 200
        phone.settle()
        faults += [f"{language} {fault}" for fault in text_faults(page)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("language", ["en", "zh-hant"])
def test_no_text_of_a_sheet_is_cut_off_or_overlaps(page, language):
    start(page, "rules=riichi", language, ["Bartholomew", "歐陽小明同學", "Maximiliana", "Jo"])
    record(page, 0, 2, "han=5")
    expect_scores(page, "37,000 25,000 13,000 25,000")
    up_to_date(page)
    faults = text_faults(page)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ("<p style='width:2em;overflow:hidden'>12,000</p>", "cut off"),
        ("<p style='width:2em;overflow-wrap:anywhere'>12,000</p>", "broken figure"),
        ("<p>12,000<b style='margin-left:-2em'>8,000</b></p>", "overlap"),
        ("<p style='margin-left:300px'>12,000</p>", "off screen"),
    ],
)
def test_the_check_finds_each_kind_of_fault(page, markup, fault):
    page.set_content(markup)
    assert any(fault in each for each in text_faults(page))


@pytest.mark.parametrize("language", ["zh-hans", "zh-hant", "en"])
def test_the_first_screen_has_the_name_the_answer_and_its_controls(phone, page, language):
    page.set_viewport_size({"width": 360, "height": 640})
    phone.open(f"/{language}/")
    for part in (".front-door", ".headline", "#total", ".stepper", "[data-control=win]"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=1)
