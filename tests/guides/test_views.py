"""Every page of the guides, in every language, and every link on it."""

import re
from functools import cache
from html.parser import HTMLParser
from urllib.parse import urldefrag, urljoin, urlsplit

import pytest
from django.conf import settings
from django.test import RequestFactory
from django.test.client import ClientHandler

from calculator.guides.urls import sitemap
from calculator.hand.part import hand_parts

LANGUAGES = [code for code, _name in settings.LANGUAGES]


class Main(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.ids, self.links, self.texts = [], [], []
        self.feed(html[html.index("<main") : html.index("</main>")])

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.ids += filter(None, [attributes.get("id")])
        if tag == "a" and "href" in attributes:
            self.links.append(attributes["href"])

    def handle_data(self, data):
        self.texts.append(data)

    @property
    def text(self):
        return "".join(self.texts)


# The test client would copy the context of every template, on a thousand linked pages.
SITE = ClientHandler()


@cache
def html_of(url):
    response = SITE(RequestFactory().get(url).environ)
    assert response.status_code == 200, url
    return response.content.decode()


@cache
def fetch(url):
    return Main(html_of(url))


@pytest.mark.django_db
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("path", sitemap())
def test_a_page_renders_and_its_links_lead_somewhere(path, language):
    url = f"/{language}/{path}"
    page = fetch(url)
    assert len(page.ids) == len(set(page.ids))
    assert not re.search(r"[{}`*\x02]|\[\[|\]\(|None\b(?<!\nNone)", page.text)
    assert page.links
    for link in page.links:
        target, anchor = urldefrag(urljoin(url, link))
        assert target.startswith(f"/{language}/"), link
        assert not anchor or anchor in fetch(target).ids, link
        assert 'aria-invalid="true"' not in html_of(target), link


def test_the_front_page_leads_to_every_other():
    assert {f"/en/{path}" for path in sitemap()[1:]} <= set(fetch("/en/guides/").links)


def test_the_front_page_opens_on_the_rule_set_that_was_carried_to_it():
    assert fetch("/en/guides/?rules=sichuan").links[0] == "/en/guides/sichuan/"
    assert fetch("/zh-hant/guides/?rules=nonsense").links[0] == "/zh-hant/guides/hk/"


@pytest.mark.parametrize("path", ["nonsense/", "nonsense/patterns/", "nmjl/patterns/"])
def test_an_unknown_guide_is_not_found(client, path):
    assert client.get(f"/en/guides/{path}").status_code == 404


def test_a_drawn_hand_links_to_the_same_score(client):
    html = html_of("/en/guides/riichi/")
    examples = re.findall(r'class="live-hand" href="([^"]+)"(.*?)</figure>', html, re.S)
    assert len(examples) >= 30
    for link, drawn in examples:
        query = urlsplit(link.replace("&amp;", "&")).query
        answer = client.get(f"/api/v1/hand?{query}").json()
        if answer["state"] == "win":
            assert re.search("<strong>(.*?)</strong>", drawn)[1] == f"{answer['total']:,}"


def test_a_hand_that_scores_dora_shows_its_indicator():
    examples = re.findall("<figure.*?</figure>", html_of("/en/guides/riichi/"), re.S)
    with_dora = [each for each in examples if "patterns/#dora" in each]
    assert with_dora
    assert all("Dora indicator" in each for each in with_dora)


@pytest.mark.parametrize("rules", hand_parts())
def test_every_pattern_is_listed_with_a_link_that_scores_it(client, rules):
    html = html_of(f"/en/guides/{rules}/patterns/")
    listed = dict(re.findall(r'entry pattern" id="(\w+)".*?live-hand" href="([^"]+)"', html, re.S))
    assert listed.keys() == hand_parts()[rules].scorer.patterns.by_id.keys()
    for id_, link in listed.items():
        answer = client.get(f"/api/v1/hand?{urlsplit(link.replace('&amp;', '&')).query}").json()
        assert id_ in [pattern["id"] for pattern in answer["patterns"]]
        assert answer["state"] == "win", id_


def entry(rules, id_):
    html = html_of(f"/en/guides/{rules}/patterns/")
    found = re.search(rf'id="{id_}".*?>(.*?)</article>', html, re.S)[1]
    return " ".join(re.sub("<[^>]*>", " ", found).split())


@pytest.mark.parametrize(
    ("rules", "id_", "words"),
    [
        ("riichi", "junchan", "3 han 2 han if open"),
        ("riichi", "junchan", "Replaces Chanta"),
        ("riichi", "iipeikou", "1 han closed only"),
        ("riichi", "iipeikou", "Not counted with Isshoku sanjun Ryanpeikou"),
        ("riichi", "isshoku_sanjun", "3 han 2 han if open"),
        ("riichi", "daisharin", "Yakuman"),
        ("taiwan", "migi", "8 tai"),
        ("riichi", "riichi", "41.4% of wins"),
        ("riichi", "daisangen", "1 win in 3,600"),
        ("hk", "thirteen_orphans", "limit hand"),
        ("mcr", "big_four_winds", "88 points"),
        ("taiwan", "big_dragons", "8 tai"),
    ],
)
def test_an_entry_says(rules, id_, words):
    assert words in entry(rules, id_)


def test_an_entry_says_a_thing_once():
    assert entry("riichi", "daisuushii").count("at some tables") == 1
    assert entry("mcr", "big_three_winds").count("of terminals or honours") == 1


def test_the_frequencies_are_credited():
    assert "Tenhou's" in fetch("/en/guides/riichi/patterns/").text


def test_one_rule_sets_tables_follow_its_table_rules():
    assert "12,800" in fetch("/en/guides/tables/?rules=hk&unit=100").text
    assert "12,800" not in fetch("/en/guides/tables/?rules=hk").text


def test_a_wrong_table_rule_is_named_on_the_tables():
    text = fetch("/en/guides/tables/?rules=hk&unit=lots").text
    assert "Enter a number in digits. These tables use the default instead." in text
