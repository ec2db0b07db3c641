import gzip

import brotli
import pytest

BOTH = {"Accept-Encoding": "gzip, br"}


def test_a_public_page_is_sent_in_brotli_to_those_who_accept_it(client):
    plain = client.get("/en/?rules=hk").content
    assert brotli.decompress(client.get("/en/?rules=hk", headers=BOTH).content) == plain
    only_gzip = client.get("/en/?rules=hk", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(only_gzip.content) == plain


@pytest.mark.django_db
def test_a_page_with_a_secret_link_keeps_the_padded_gzip(client):
    path = f"/en/sheet/{'1' * 32}/"
    client.post(path, {"action": "start", "id": "2" * 32, "table": "rules=hk"})
    assert client.get(path, headers=BOTH)["Content-Encoding"] == "gzip"
