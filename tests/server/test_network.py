"""The address that Invite names, on made-up adapters."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from calculator.web.network import host_names, origin_for_phones


@pytest.fixture
def adapters(monkeypatch, settings):
    """By name: its address, and whether it is up."""
    found = {"lo": ("127.0.0.1", True)}
    settings.LISTENING_ON, settings.ALLOWED_HOSTS = "0.0.0.0", ["localhost"]

    def addresses():
        family = socket.AF_INET
        return {name: [SimpleNamespace(family=family, address=found[name][0])] for name in found}

    def states():
        return {name: SimpleNamespace(isup=found[name][1]) for name in found}

    monkeypatch.setattr(psutil, "net_if_addrs", addresses)
    monkeypatch.setattr(psutil, "net_if_stats", states)
    return found


@pytest.mark.parametrize(
    "first",
    [
        {"eth0": ("192.168.0.9", False)},
        {"en5": ("169.254.3.3", True)},
        {"docker0": ("172.17.0.1", True)},
        {"vEthernet (WSL)": ("192.168.80.1", True)},
        {"utun3": ("10.0.0.2", True)},
    ],
)
def test_invite_names_the_wifi_whatever_adapter_comes_first(adapters, rf, first):
    adapters |= first | {"wlan0": ("10.1.1.5", True)}
    assert origin_for_phones(rf.get("/", HTTP_HOST="localhost:8000")) == "http://10.1.1.5:8000"


def test_there_may_be_no_address_for_phones(adapters, rf, settings):
    request = rf.get("/", HTTP_HOST="localhost")
    adapters["eth0"] = ("169.254.3.3", True)
    assert origin_for_phones(request) is None
    adapters["eth0"], settings.LISTENING_ON = ("192.168.1.5", True), "::1"
    assert (origin_for_phones(request), host_names()) == (None, ["[::1]"])


def test_an_address_acquired_after_the_start_is_served_and_kept_in_links(adapters, client):
    assert client.get("/healthz", HTTP_HOST="10.1.1.5:8000").status_code == 400
    adapters |= {"eth0": ("192.168.1.5", True), "wlan0": ("10.1.1.5", True)}
    response = client.get("/healthz", HTTP_HOST="10.1.1.5:8000")
    assert response.status_code == 200
    assert origin_for_phones(response.wsgi_request) == "http://10.1.1.5:8000"
    assert client.get("/healthz", HTTP_HOST="10.1.1.6:8000").status_code == 400
