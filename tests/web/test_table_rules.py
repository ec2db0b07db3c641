import json
import re
from html import unescape

import pytest


def page_rules(client, url):
    markup = client.get(url).content.decode()
    return json.loads(re.search(r'id="page-rules"[^>]*>(.*?)</script>', markup)[1])


def link(client, url, label):
    markup = client.get(url).content.decode()
    return unescape(re.search(rf'<a href="([^"]*)"[^>]*>{label}</a>', markup)[1])


@pytest.mark.parametrize(
    ("url", "bare"),
    [
        ("/en/", True),
        ("/en/?rules=hk&win=self&utm_source=chat", True),
        ("/en/hand/?rules=riichi&seat=west", True),
        ("/en/?rules=hk&faan=3", False),
        ("/en/?rules=hk&cap=10", False),
        ("/en/?rules=riichi&open_tanyao=0", False),
        ("/en/hand/?rules=riichi&hand=1m", False),
        ("/en/embed/?rules=hk", False),
    ],
)
def test_saved_rules_apply_only_without_a_value_or_a_table_rule(client, url, bare):
    assert page_rules(client, url)["bare"] == bare


def test_only_an_optional_rule_is_left_out_when_it_cannot_be_used(client):
    in_force = page_rules(client, "/en/?rules=hk&unit=x&cap=0&minimum=1&optional=unit,minimum")
    assert in_force["inForce"]["table"] == {"cap": "0", "minimum": "1"}
    assert in_force["inForce"]["invalid"] == ["cap"]


@pytest.mark.parametrize(("rules", "name"), [("hk", "self_pays"), ("sichuan", "self_bonus")])
def test_a_self_draws_rule_is_offered_beside_a_discard(client, rules, name):
    assert (
        f'data-control="{name}" aria-describedby'
        in client.get(f"/en/?rules={rules}").content.decode()
    )


def test_a_links_rules_go_only_to_places_that_have_its_rule_set(client):
    url = "/en/sheet/?rules=nmjl&players=5"
    assert link(client, url, "Pay") == "/en/?rules=nmjl&players=5"
    assert link(client, url, "Hand") == "/en/hand/?rules=nmjl"


def test_an_embeds_tabs_return_to_its_hosts_rules_without_scripts(client):
    away = link(client, "/en/embed/?rules=hk&faan=7&table=full&unit=4&cap=8", "MCR")
    back = link(client, f"/en/embed/{away}", "Hong Kong")
    assert 'id="total">512<' in client.get(f"/en/embed/{back}").content.decode()


def test_rare_rules_are_folded_until_one_is_wrong(client):
    for query, tag in (("", 'class="fold">'), ("&chip_value=x", 'class="fold" open>')):
        markup = client.get(f"/en/sheet/?rules=riichi{query}").content.decode()
        assert 'name="chip_value"' in markup.partition(f'id="more-rules" {tag}')[2]
