"""The guides' files: every example is what its text says, and the languages agree."""

import json
import re
from collections import Counter

import pytest
from django.conf import settings

from calculator.guides import library, prose
from calculator.guides.figures import work_out
from calculator.guides.library import Guide, GuideError, guides
from calculator.pay.part import pay_parts

LANGUAGES = [code for code, _name in settings.LANGUAGES]
EXAMPLES = [
    pytest.param(guide, example, id=f"{guide.slug}-{name}")
    for guide in guides().values()
    for name, example in guide.examples().items()
    if example.kind != "table"
]


def as_toml(value):
    return json.loads(json.dumps(value, default=float))


def marks(guide, language):
    return Counter(
        mark["tiles"] or mark[0] for mark in prose.MARKUP.finditer(guide.source(language))
    )


@pytest.mark.parametrize(("guide", "example"), EXAMPLES)
def test_an_example_has_the_value_that_its_text_is_about(guide, example):
    facts = work_out(example, guide.rules).facts
    assert example.expect
    assert {name: as_toml(facts[name]) for name in example.expect} == example.expect
    if "patterns" in facts and "state" not in example.expect:
        assert facts["state"] == "win"


def test_every_rule_set_has_a_guide():
    assert all(guides()[id_].rules == id_ for id_ in pay_parts())


@pytest.mark.parametrize("guide", guides().values(), ids=guides())
def test_the_languages_have_the_same_sections_examples_and_figures(guide):
    anchors = [
        re.findall(r"^#+ .*?(\{#[\w-]+\})?$", guide.source(code), re.M) for code in LANGUAGES
    ]
    assert all(anchors[0])
    assert anchors == [anchors[0]] * len(LANGUAGES)
    for language in LANGUAGES:
        assert marks(guide, language) == marks(guide, "en")


@pytest.mark.parametrize("guide", guides().values(), ids=guides())
def test_every_example_is_used(guide):
    assert guide.examples().keys() <= set(re.findall(r"\{(\w+)", guide.source("en")))


@pytest.fixture
def written(tmp_path, monkeypatch):
    monkeypatch.setattr(library, "folder", lambda: tmp_path)

    def write(text, examples="", encoding="utf-8"):
        folder = tmp_path / "prose" / "new"
        folder.mkdir(parents=True)
        (folder / "examples.toml").write_text(f'rules = "hk"\n{examples}', encoding)
        (folder / "en.md").write_text(text, encoding)
        return Guide("new", "hk")

    return write


HEAD = "title: New\nsummary: Short.\n\n"


def test_a_guide_is_found_by_its_files(written):
    guide = written(HEAD)
    assert guides.__wrapped__() == {"new": guide}


def test_figures_come_from_the_engine(written):
    text = "{big.payments} under {rule.cap}; [[full_flush]] is {value.full_flush}. [Go](/hand/)"
    guide = written(HEAD + text, '[pay]\nbig = { faan = 10, win = "self", unit = 100 }')
    assert prose.article(guide).html == (
        "<p>6,400 / 6,400 / 6,400 under 10; "
        '<a href="/en/guides/hk/patterns/#full_flush">Full flush</a> is 7. '
        '<a href="/en/hand/">Go</a></p>'
    )


def test_punctuation_stays_with_the_tiles_before_it(written):
    html = prose.article(written(HEAD + "`12m`，`3m` end")).html
    assert re.findall(r'<span class="inline-tiles">.*?</span>(.?)</span>', html) == ["，", ""]


def test_files_saved_on_windows_read_the_same(written):
    guide = written((HEAD + "## One {#one}\n").replace("\n", "\r\n"), encoding="utf-8-sig")
    assert prose.heading(guide) == ("New", "Short.")
    assert prose.article(guide).contents == [("one", "One")]


@pytest.mark.parametrize(
    ("text", "examples", "message"),
    [
        ("No heading", "", "must open with title:"),
        (HEAD + "{absent}", "", "new/en.md: cannot fill in {absent}"),
        (HEAD + "{a.totl}", "[pay]\na = { faan = 3 }", "cannot fill in {a.totl}"),
        (HEAD + "{a.total.x}", "[pay]\na = { faan = 3 }", "cannot fill in {a.total.x}"),
        (HEAD + "[[pinfu]]", "", "cannot fill in [[pinfu]]"),
        (HEAD + "`123x`", "", "cannot fill in `123x`"),
        (HEAD, "[pay]\na = { fan = 3 }", "examples.toml, a: unknown parameter fan"),
        (HEAD, '[hand]\na = { hand = "11111m" }', "examples.toml, a: {'hand'"),
        (HEAD, '[hand]\na = { hand = "147m147p147s1234z" }', "neither complete nor ready"),
        (HEAD, '[table]\na = { table = "x" }', "unknown table x"),
        (HEAD, "[dice]\na = {}", "unknown kind of example dice"),
        (HEAD, "[pay]\na = {}\n[hand]\na = {}", "two examples are named a"),
    ],
)
def test_a_slip_names_its_place(written, text, examples, message):
    with pytest.raises(GuideError, match=re.escape(message)):
        prose.article(written(text, examples))
