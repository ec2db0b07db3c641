import re
from xml.etree import ElementTree

import pytest


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("", "zh-hans"),
        ("*", "zh-hans"),
        ("fr-FR,de;q=0.8", "en"),
        ("zh-CN,zh;q=0.9", "zh-hans"),
        ("zh-Hans-HK", "zh-hans"),
        ("zh-TW", "zh-hant"),
        ("zh-HK,en;q=0.9", "zh-hant"),
        ("zh-MO", "zh-hant"),
        ("yue-HK", "zh-hant"),
        ("ja,en-GB;q=0.8,zh;q=0.5", "en"),
        ("en;q=0,zh-Hant;q=0.2", "zh-hant"),
    ],
)
def test_the_root_follows_the_browser(client, accepted, language):
    response = client.get("/?rules=hk", headers={"Accept-Language": accepted})
    assert response.url == f"/{language}/?rules=hk"
    assert "Accept-Language" in response["Vary"]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("/zh-Hant/", "/zh-hant/"),
        ("/zh-tw/embed/?faan=5", "/zh-hant/embed/?faan=5"),
        ("/zh_CN", "/zh-hans/"),
        ("/en", "/en/"),
        ("/en-US/embed", "/en/embed/"),
        ("/embed/", "/zh-hans/embed/"),
    ],
)
def test_other_spellings_find_their_page(client, typed, found):
    assert client.get(typed).url == found


def test_switching_language_keeps_the_state(client):
    page = client.get("/zh-hant/?faan=7&cap=8").content.decode()
    assert '<html lang="zh-Hant"' in page
    assert 'href="/en/?rules=hk&amp;faan=7&amp;cap=8"' in page


def test_alternates_and_the_canonical_link(client):
    page = client.get("/en/?rules=hk&faan=7").content.decode()
    assert dict(
        re.findall(r'rel="alternate" hreflang="(.*?)" href="http://testserver(.*?)"', page)
    ) == {
        "zh-Hans": "/zh-hans/?rules=hk",
        "zh-Hant": "/zh-hant/?rules=hk",
        "en": "/en/?rules=hk",
        "x-default": "/?rules=hk",
    }
    assert 'rel="canonical" href="http://testserver/en/?rules=hk"' in page


@pytest.mark.django_db
def test_every_page_in_the_sitemap_opens_and_is_its_own_canonical(client):
    sitemap = ElementTree.fromstring(client.get("/sitemap.xml").content)
    addresses = [each.text for each in sitemap.iterfind(".//{*}loc")]
    assert "http://testserver/zh-hant/?rules=taiwan" in addresses
    for address in addresses:
        assert f'rel="canonical" href="{address}"' in client.get(address).content.decode()


@pytest.mark.parametrize(
    ("accepted", "rules"), [("zh-TW", "taiwan"), ("zh-Hant-TW", "taiwan"), ("zh-HK", "hk")]
)
def test_a_first_visit_opens_on_the_regions_rule_set(client, accepted, rules):
    page = client.get("/", headers={"Accept-Language": accepted}, follow=True).content.decode()
    assert f'name="rules" value="{rules}"' in page
