"""The addresses at which players can reach a server."""

import socket
from ipaddress import ip_address

import psutil

_EVERYWHERE = {"0.0.0.0": socket.AF_INET, "": socket.AF_INET, "::": socket.AF_INET6}


def addresses_of(host: str, port: int) -> list[str]:
    """A server that listens everywhere has all the computer's own that work, with loopback last."""
    names = _own_addresses(_EVERYWHERE[host]) if host in _EVERYWHERE else [host]
    return [_url(name, port) for name in names or ["localhost"]]


def network_addresses() -> list[str]:
    """Those by which another device could reach this computer."""
    return [address for address in _own_addresses(socket.AF_INET) if not is_loopback(address)]


def is_loopback(host: str) -> bool:
    return host in ("localhost", "::1") or host.startswith("127.")


def url_on_this_computer(host: str, port: int) -> str:
    if host in _EVERYWHERE:
        host = "::1" if _EVERYWHERE[host] == socket.AF_INET6 else "127.0.0.1"
    return _url(host, port)


def _own_addresses(family: socket.AddressFamily) -> list[str]:
    # Windows lists adapters that are down. One that has found no network has a link-local address.
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    found = [
        ip_address(entry.address)
        for adapter, entries in psutil.net_if_addrs().items()
        for entry in entries
        if adapter not in down and entry.family == family
    ]
    found.sort(key=lambda address: address.is_loopback)
    return [str(address) for address in found if not address.is_link_local]


def _url(name: str, port: int) -> str:
    is_ipv6 = ":" in name
    return f"http://[{name}]:{port}/" if is_ipv6 else f"http://{name}:{port}/"
