import html
import json
import re

import pytest
from django.conf import settings

HTMX = {"HX-Request": "true"}


def text(response):
    return html.unescape(response.content.decode())


def total(response):
    found = re.search(r'id="total">([^<]*)', text(response))
    return found and found[1]


def state(response):
    return json.loads(re.search(r'id="state"[^>]*>(.*?)</script>', response.content.decode())[1])


@pytest.mark.parametrize(
    ("language", "shares"),
    [("zh-hans", ["16", "8", "8"]), ("zh-hant", ["8"]), ("en", ["50", "25", "25"])],
)
def test_each_language_opens_on_its_own_rule_set(client, language, shares):
    assert re.findall(r"<dd>(\d+)</dd>", text(client.get(f"/{language}/"))) == shares


@pytest.mark.parametrize(
    ("query", "phrase"),
    [
        ("riichi&win=self", "1,000 / 2,000"),
        ("riichi&win=self&dealer=1", "2,000 all"),
        ("riichi&sticks=2", "Sticks from the table: 2,000"),
        ("riichi", "960 × 4 = 3,840 → 3,900"),
        ("riichi&fu=count&pair=value", "32 → 40"),
        ("riichi&han=1&fu=25", "25 fu is only seven pairs"),
        ("hk&faan=12", "12 count as 10"),
        ("hk&faan=3&unit=0.25&discard_pays=half", "2 × ¼ = 0.5"),
        ("mcr&points=5", "this hand has 5"),
        ("sichuan&win=self&payers=2", "The two players still in pay 3 each."),
    ],
)
def test_the_answer_explains_itself(client, query, phrase):
    assert phrase in text(client.get(f"/en/?rules={query}", headers=HTMX))


@pytest.mark.parametrize(
    ("query", "copied"),
    [
        ("riichi&han=4&fu=40", "4 han 40 fu · Mangan, ron: the winner"),
        ("riichi&han=2&honba=2&sticks=1", "2 han 30 fu, 2 honba, 1 riichi stick, ron: the winner"),
        ("taiwan&dealer=1&streak=2", "1 tai, 5 more for the dealer's streak of 2, discard: the"),
        ("sichuan&win=self&self_bonus=fan", "1 fan, 1 bonus fan, self-draw: the"),
    ],
)
def test_copied_text_has_all_that_is_paid_for(client, query, copied):
    assert copied in state(client.get(f"/en/?rules={query}", headers=HTMX))["result"]


@pytest.mark.parametrize(
    "query",
    [
        "riichi&sticks=2&honba=1",
        "riichi&sticks=1&win=self&players=3",
        "hk&win=self&liability=1",
        "sichuan&win=self&payers=2",
        "sichuan&win=self&players=2",
        "taiwan&win=self&tai=0&base=0&streak=1",
        "nmjl&bettor=1",
    ],
)
def test_the_shares_add_up_to_the_total_and_none_is_zero(client, query):
    response = client.get(f"/en/?rules={query}", headers=HTMX)
    shares = [int(each.replace(",", "")) for each in re.findall("<dd>(.*)</dd>", text(response))]
    assert f"{sum(shares):,}" == total(response)
    assert all(shares)


def test_the_marked_row_of_the_overview_is_this_hand(client):
    texts = state(client.get("/en/?rules=nmjl&value=60&win=self", headers=HTMX))["texts"]
    assert (texts["row_discard"], texts["row_self"]) == ("120 / 60 / 60", "120 / 120 / 120")


@pytest.mark.parametrize(
    ("query", "rule"), [("hk&win=discard", "self_pays"), ("sichuan&win=discard", "self_bonus")]
)
def test_table_rules_do_not_depend_on_the_way_of_winning(client, query, rule):
    assert rule not in state(client.get(f"/en/?rules={query}", headers=HTMX))["hidden"]


def test_a_shared_link_states_its_result(client):
    page = text(client.get("/en/?rules=mcr&points=24"))
    assert "receives 48" in re.search("<title>(.*)</title>", page)[1]
    assert "receives 48" in re.search('og:description" content="(.*)"', page)[1]


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        ("rules=hk&faan=３&cap=10&unit=2.50&basis=&x=1", "rules=hk&faan=3&unit=2.5"),
        ("rules=hk&liability=1&self_pays=full&basis=", "rules=hk&faan=3&self_pays=full"),
        (
            "rules=riichi&preset=ema&kiriage=1&counted_yakuman=1",
            "rules=riichi&han=3&fu=30&preset=ema&counted_yakuman=1",
        ),
        ("rules=riichi&count_fu=1&fu=40&basis=tenhou/4", "rules=riichi&han=3&fu=count"),
        ("rules=riichi&yakuman=2&han=5&basis=tenhou/4", "rules=riichi&yakuman=2"),
        # A new preset or number of players keeps only the switches that overrode the old one.
        (
            "rules=riichi&preset=wrc&players=3&kiriage=0&basis=tenhou/3",
            "rules=riichi&han=3&fu=30&preset=wrc",
        ),
        (
            "rules=riichi&players=3&kiriage=1&honba_value=300&basis=tenhou/4",
            "rules=riichi&han=3&fu=30&players=3&kiriage=1",
        ),
        (
            "rules=riichi&preset=mahjong_soul&players=3&basis=tenhou/3",
            "rules=riichi&han=3&fu=30&preset=mahjong_soul&players=3",
        ),
        (
            "rules=riichi&preset=mahjong_soul&kiriage=1&counted_yakuman=1&basis=tenhou/4",
            "rules=riichi&han=3&fu=30&preset=mahjong_soul&kiriage=1",
        ),
        ("rules=mcr&points=8&pick=points%3D24", "rules=mcr&points=24"),
    ],
)
def test_the_address_keeps_the_value_and_what_differs(client, sent, kept):
    assert client.get(f"/en/?{sent}", headers=HTMX)["HX-Replace-Url"] == f"/en/?{kept}"


def test_a_wrong_value_is_kept_and_no_amount_is_shown(client):
    response = client.get("/en/", {"rules": "mcr", "points": '"><b>x'})
    assert total(response) is None
    assert 'value="&quot;&gt;&lt;b&gt;x"' in response.content.decode()
    assert "<b>x" not in response.content.decode()
    assert list(state(response)["errors"]) == ["points"]


def test_a_mangled_link_opens_a_usable_page(client):
    assert total(client.get("/zh-hans/?rules=m%00cr&amp;points=%ff&=&pick=%3D%3D")) == "32"


def test_a_hidden_control_cannot_block_the_form(client):
    response = client.get("/en/?rules=taiwan&dealer=1&dealer_discarded=1&basis=", headers=HTMX)
    assert total(response) == "140"


@pytest.mark.parametrize(
    ("query", "marked"),
    [
        ("hk&faan=5", ["faan=5"]),
        ("mcr&points=9", []),
        ("riichi&han=7&dealer=1", ["han=6&fu=30&count_fu=0&yakuman=0&dealer=1"]),
        ("riichi&han=2&fu=40", ["han=2&fu=40&count_fu=0&yakuman=0&dealer=0"]),
    ],
)
def test_the_reference_table_marks_the_current_entry(client, query, marked):
    fragment = text(client.get(f"/en/?rules={query}", headers=HTMX))
    assert re.findall(r'value="([^"]*)" aria-current', fragment) == marked


def test_reference_tables_follow_the_table_rules(client):
    assert "11,600" in text(client.get("/en/?rules=riichi", headers=HTMX))
    assert "11,600" not in text(client.get("/en/?rules=riichi&kiriage=1", headers=HTMX))


@pytest.mark.parametrize(("rules", "folded"), [("mcr", False), ("nmjl", False), ("hk", True)])
def test_table_rules_are_absent_where_there_are_none(client, rules, folded):
    assert ('id="table-rules"' in text(client.get(f"/en/?rules={rules}"))) == folded


def test_no_cache_can_mix_up_a_page_and_a_fragment(client):
    own_address = f"/en/?rules=mcr&fragment={settings.RELEASE}"
    page, fragment = client.get("/en/?rules=mcr"), client.get(own_address, headers=HTMX)
    for response in (page, fragment):
        assert response["Cache-Control"].startswith("public")
        assert "HX-Request" in response["Vary"]
        assert not response.cookies
    assert "<html" not in text(fragment)
    assert client.get("/en/?rules=mcr", headers=HTMX)["Cache-Control"] == "no-store"
    opened = client.get(own_address)
    assert (opened.url, opened["Cache-Control"]) == ("/en/?rules=mcr&points=8", "no-store")


def test_a_page_of_an_earlier_release_is_sent_to_the_new_one(client):
    response = client.get("/en/?rules=mcr&points=9&fragment=earlier", headers=HTMX)
    assert response["HX-Redirect"] == "/en/?rules=mcr&points=9"
    assert (response.content, response["Cache-Control"]) == (b"", "no-store")
