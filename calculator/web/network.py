"""The addresses at which phones can reach a computer at home. They change while the site runs."""

import socket
from ipaddress import IPv4Address

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

EVERY_ADDRESS = ("0.0.0.0", "::")
_THIS_COMPUTER = ("localhost", "127.0.0.1", "[::1]")
# How the adapters of containers, virtual machines and VPNs are named. Phones are seldom on those.
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "lxc", "lxd", "cni", "podman", "bridge"),
    *("vmnet", "vmware", "vbox", "virtualbox", "tun", "utun", "tap", "wg", "zt", "tailscale"),
)


def network_addresses() -> list[str]:
    """Those that are up, with the likeliest to be the Wi-Fi's first."""
    import psutil  # here, because it does not exist where the site runs inside a browser

    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (adapter.lower().startswith(_VIRTUAL), IPv4Address(each.address))
        for adapter, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if adapter in up and each.family == socket.AF_INET
    ]
    ranked = sorted(
        (is_virtual, not address.is_private, not str(address).startswith("192.168."), address)
        for is_virtual, address in found
        if not (address.is_loopback or address.is_link_local or address.is_unspecified)
    )
    return [str(address) for *_rank, address in ranked]


def host_names() -> list[str]:
    """Where the server can be reached now, as a URL spells it."""
    host: str = settings.LISTENING_ON
    if host in EVERY_ADDRESS:
        return ["127.0.0.1", *network_addresses()]
    return [f"[{host}]" if ":" in host else host] if host else []


def origin_for_phones(request: HttpRequest) -> str | None:
    """Where other devices can reach the site. To them, `localhost` is themselves."""
    name, port = split_domain_port(request.get_host())
    if name in (*_THIS_COMPUTER, "0.0.0.0"):
        name = next((each for each in host_names() if each not in _THIS_COMPUTER), "")
    return f"{request.scheme}://{name}{port and f':{port}'}" if name else None
