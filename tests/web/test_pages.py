import pytest

from calculator.pay import views


@pytest.mark.parametrize(
    ("path", "words"),
    [("/zh-hans/x/", "找不到页面"), ("/zh-hant/x/", "找不到頁面"), ("/en/x/", "Page not found")],
)
def test_the_404_page_is_translated(client, path, words):
    response = client.get(path)
    assert response.status_code == 404
    assert words in response.content.decode()


def test_the_500_page_is_translated(client, monkeypatch):
    monkeypatch.delattr(views, "query_of")
    client.raise_request_exception = False
    response = client.get("/zh-hant/")
    assert response.status_code == 500
    assert "出錯了" in response.content.decode()


def test_the_api_fails_in_json(client):
    assert client.get("/api/v1/nothing").json()["errors"]["request"][0]["code"] == "not_found"


def test_an_unknown_host_is_told_what_to_set(client):
    response = client.get("/en/", headers={"Host": "club.example"})
    assert response.status_code == 400
    assert "ALLOWED_HOSTS" in response.content.decode()


@pytest.mark.parametrize("path", ["/en/embed/", "/en/embed/hand/"])
def test_anyone_may_frame_an_embed(client, path):
    response = client.get(path, {"theme": "dark"})
    assert 'data-theme="dark"' in response.content.decode()
    assert "X-Frame-Options" not in response
    assert "frame-ancestors" not in response["Content-Security-Policy"]
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert not response.cookies


@pytest.mark.parametrize("path", ["/en/", "/en/hand/", "/en/embedding/", "/en/guides/", "/en/x/"])
def test_nobody_may_frame_another_page(client, path):
    response = client.get(path)
    assert response["X-Frame-Options"] == "DENY"
    assert "frame-ancestors 'none'" in response["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("path", "status"),
    [("/en/?rules=hk", 200), ("https://elsewhere.example/", 400), ("/" + "x" * 3000, 400)],
    ids=["ours", "foreign", "long"],
)
def test_qr_codes_are_only_for_our_own_pages(client, path, status):
    assert client.get("/qr.svg", {"path": path}).status_code == status


@pytest.mark.parametrize(("rules", "offered"), [("riichi", True), ("hk", False)])
def test_the_footer_offers_only_this_rule_sets_tools(client, rules, offered):
    footer = client.get(f"/en/sheet/?rules={rules}").content.decode().partition("<footer")[2]
    assert ("/en/settle/" in footer) == offered
    assert "not for gambling" in footer


def test_mainland_pages_share_through_wechat_first(client):
    sharing = client.get("/zh-hans/").content.decode().partition('class="share"')[2]
    assert sharing.index("微信") < sharing.index("data-share-link")
    assert "wa.me" not in sharing
    assert "wa.me" in client.get("/zh-hant/").content.decode()
