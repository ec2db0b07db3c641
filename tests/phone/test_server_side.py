import pytest

from calculator.phone import sources
from calculator.phone.bundle import file_path
from calculator.phone.preparing import preparing_bundle

NAME = "0123456789ab.app.zip"


@pytest.fixture(autouse=True)
def no_bundle(settings, tmp_path):
    settings.PHONE_DIR = settings.STATIC_ROOT = tmp_path
    settings.PHONE_BUNDLE = True


def test_without_npm_one_line_says_so_and_the_rest_is_served(client, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    with preparing_bundle():
        statuses = {
            path: client.get(path).status_code
            for path in ("/en/install/", "/worker.js", "/installed-worker.js", "/phone/bundle.json")
        }
    assert list(statuses.values()) == [200, 200, 404, 404], statuses
    (line,) = capsys.readouterr().out.splitlines()
    assert "npm" in line


def test_the_bundle_holds_no_secret_and_no_server_setting(settings, tmp_path):
    (tmp_path / "staticfiles.json").write_text("{}")
    files = sources.app()
    assert "calculator/phone/settings.py" in files
    assert [name for name in files if name.startswith("mahjong_site")] == []
    for private in (settings.SECRET_KEY, str(settings.DATA_DIR)):
        assert [name for name, content in files.items() if private.encode() in content] == []


@pytest.mark.parametrize(("accepted", "sent"), [("gzip, br", b"br"), ("gzip", b"gz")])
def test_a_file_is_sent_as_it_was_compressed(client, accepted, sent):
    file_path(NAME).parent.mkdir()
    for suffix, content in (("", b"plain"), (".br", b"br"), (".gz", b"gz")):
        file_path(NAME + suffix).write_bytes(content)
    response = client.get(f"/phone/{NAME}", headers={"Accept-Encoding": accepted})
    assert (response.content, response["Uncompressed-Length"]) == (sent, "5")
    assert client.get("/phone/..%2Fsecret-key").status_code == 404


@pytest.mark.django_db
def test_a_copy_needs_one_of_the_sheets_links(client):
    path = f"/en/sheet/{'1' * 32}/"
    assert client.get(f"{path}copy.json").status_code == 410
    client.post(path, {"action": "start", "id": "2" * 32, "table": "rules=hk"})
    response = client.get(f"{path}copy.json")
    assert (response.status_code, response["Sheet-Version"]) == (200, "1")
    assert "no-store" in response["Cache-Control"]
    assert client.get(f"/en/sheet/watch/{'1' * 32}/copy.json").status_code == 410


def test_the_manifest_opens_the_site_in_its_language(client):
    manifest = client.get("/zh-hant/manifest.json").json()
    assert (manifest["name"], manifest["start_url"]) == ("麻將計分器", "/zh-hant/")
