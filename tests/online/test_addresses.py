"""The system's answers are made up, so that these run anywhere."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from hearts_lab.online.addresses import addresses_of
from hearts_lab.online.settings import Limits

ADAPTERS = {
    "Loopback": (True, "127.0.0.1", "::1"),
    "Ethernet, unplugged": (False, "192.0.2.9", "2001:db8::9"),
    "Bluetooth": (True, "169.254.3.4", "fe80::4%7"),
    "Wi-Fi": (True, "192.0.2.20", "2001:db8::20"),
}


@pytest.mark.parametrize(
    ("host", "names"),
    [
        ("0.0.0.0", ["192.0.2.20", "127.0.0.1"]),
        ("::", ["[2001:db8::20]", "[::1]"]),
        ("127.0.0.1", ["127.0.0.1"]),
    ],
)
def test_only_addresses_that_work_are_given(monkeypatch, host, names):
    states, addresses = {}, {}
    for adapter, (is_up, old, new) in ADAPTERS.items():
        states[adapter] = SimpleNamespace(isup=is_up)
        addresses[adapter] = [
            SimpleNamespace(family=socket.AF_INET, address=old),
            SimpleNamespace(family=socket.AF_INET6, address=new),
        ]
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    assert addresses_of(host, 80) == [f"http://{name}:80/" for name in names]


def test_windows_is_never_given_more_connections_than_it_can_wait_on(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    assert Limits().connections < 512
