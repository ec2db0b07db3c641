import html
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from calculator.drills.part import drills_parts

SCORE = "/en/drills/riichi/score/"


def query(url):
    return dict(parse_qsl(urlsplit(url).query))


def answer(client, url, wrong=()):
    """Fills in the page's form as a browser with no script would."""
    page = client.get(url)
    sent = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text))
    for part in page.context["question"].asks:
        if part.several:
            sent[part.name] = list(part.right)
            continue
        marks = {o.value: part.mark({part.name: o.value}, False).right for o in part.options}
        sent[part.name] = next(v for v, right in marks.items() if right != (part.name in wrong))
    return client.get(urlsplit(url).path, sent | {"check": "1"})


def link(page, pattern):
    return html.unescape(re.search(pattern, page.text)[1])


def test_a_round_without_javascript(client, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1_800_000_000)
    start = client.get(
        SCORE, {"level": "easy", "only_score": "", "preset": "wrc", "rules": "riichi"}
    )
    assert start["Cache-Control"] == "no-store"
    url = start["Location"]
    for number in range(1, 11):
        marked = answer(client, url, wrong=["payment"] if number in (2, 7) else [])
        assert f"{number}/10" in marked.text
        assert "WRC · Kiriage mangan" in marked.text
        assert "public" in marked["Cache-Control"]
        assert not marked.cookies
        url = link(marked, r'id="next"[^>]* href="([^"]+)"')
    monkeypatch.setattr("time.time", lambda: 1_800_000_095)
    end = client.get(url, follow=True)
    assert "80%" in end.text
    assert "1:35" in end.text
    again = link(end, r'href="([^"]+)">Payment <mark>2<')
    assert query(again) == {"level": "easy", "only": "payment", "preset": "wrc"}
    first = int(query(start["Location"])["seed"])

    url = link(end, r'id="retry"[^>]* href="([^"]+)"')
    for number, seed in enumerate((first + 1, first + 6), 1):
        assert query(url)["seed"] == str(seed)
        marked = answer(client, url, wrong=["payment"] if number == 2 else [])
        assert f"{number}/2" in marked.text
        url = link(marked, r'id="next"[^>]* href="([^"]+)"')
    end = client.get(url, follow=True)
    assert "1 of 2 right" in end.text
    assert query(link(end, r'id="retry"[^>]* href="([^"]+)"'))["retry"] == str(first + 6)


@pytest.mark.parametrize("language", ["en", "zh-hans", "zh-hant"])
def test_every_drill_is_asked_marked_and_linked(client, each_level, language):
    rules, drill, level = each_level
    url = f"/{language}/drills/{rules}/{drill.id}/?level={level}&typing=0&seed=7"
    marked = answer(client, url)
    assert 'class="wrong"' not in marked.text
    assert query(marked.context["next"])["done"] == "ok"
    assert client.get(marked.context["solution"].url).status_code == 200


@pytest.mark.parametrize(
    ("rules", "winds"), [("mcr", ["圈风", "门风"]), ("riichi", ["场风", "自风"])]
)
def test_the_winds_are_given_in_the_rule_sets_words_and_not_as_fan(client, rules, winds):
    page = client.get(f"/zh-hans/drills/{rules}/score/?seed=1")
    assert [str(given.label) for given in page.context["question"].givens[1:3]] == winds


def test_a_question_does_not_give_its_answer_away(client):
    page = client.get(SCORE, {"seed": 3})
    assert "/hand/?hand" not in page.text
    assert "in-all" not in page.text
    assert "in-all" in answer(client, f"{SCORE}?seed=3").text


def test_a_half_answer_is_kept_and_not_marked(client):
    page = client.get(SCORE, {"seed": 3, "level": "hard", "han": "<b>2", "payment": "many"})
    assert 'value="&lt;b&gt;2"' in page.text
    assert "Enter a number in digits." in page.text
    assert 'id="marks"' not in page.text


def test_the_front_page_carries_the_rule_set(client):
    for rules, part in drills_parts().items():
        page = client.get("/en/drills/", {"rules": rules})
        offered = set(re.findall(r'formaction="/en/drills/([^"]+)/"', page.text))
        assert offered == {f"{rules}/{drill.id}" for drill in part.drills}
        assert f'href="/en/hand/?rules={rules}"' in page.text
    assert client.get("/en/drills/", {"rules": "nmjl"}).context["rule_set"].id == "riichi"


@pytest.mark.parametrize(
    ("parameters", "words"),
    [
        ({"seed": "abc"}, "Enter a number in digits."),
        ({"seed": "-1"}, "from 0 to 999,999,999"),
        ({"retry": "1.x"}, "Enter a number in digits."),
        ({"level": "expert"}, "easy, hard, rare"),
        ({"seed": "1", "preset": "home"}, "tenhou"),
    ],
)
def test_a_bad_url_says_what_is_wrong(client, parameters, words):
    page = client.get(SCORE, parameters)
    assert page.status_code == 400
    assert words in page.text


def test_what_is_not_offered(client):
    assert client.get("/en/drills/nmjl/score/").status_code == 404
    assert client.get("/en/drills/mcr/yaku/").status_code == 404
    assert client.post(SCORE).status_code == 405


NAMES = (
    "seed level only typing done ms began check pick fu han payment payment2 yaku waits fan total"
    " retry discard"
)
TEXTS = st.text(max_size=8) | st.sampled_from(
    [
        "",
        "0",
        "1",
        "hard",
        "fu,x",
        "9" * 400,
        "1e9",
        "0.5",
        "ok." * 30,
        "x.-." * 6,
        "NaN",
        "\0",
        "٣",
    ]
)
PATHS = [
    f"/zh-hant/drills/{rules}/{drill.id}/"
    for rules, part in drills_parts().items()
    for drill in part.drills
]


@settings(
    derandomize=True,
    deadline=None,
    max_examples=150,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    st.sampled_from(PATHS),
    st.dictionaries(st.sampled_from([*NAMES.split(), "unit", "base", "basis", "players"]), TEXTS),
)
def test_a_mangled_url_is_never_a_server_error(client, path, mangled):
    assert client.get(path, {"seed": "1"} | mangled, follow=True).status_code in (200, 400)
