import socket

import pytest

from game.base.errors import BadInputError
from game.phones.addresses import Address, Network, best_first, own_addresses
from game.phones.listen_address import ListenAddress
from game.phones.server.process import open_port

MACHINES = {
    "a Deck with containers and a mesh VPN": [
        ("192.168.1.20", "wlan0"),
        ("100.101.5.9", "tailscale0"),
        ("172.17.0.1", "docker0"),
        ("127.0.0.1", "lo"),
    ],
    "a Windows laptop with WSL and VirtualBox": [
        ("10.0.0.31", "Intel(R) Wi-Fi 6 AX201 160MHz"),
        ("192.168.0.7", "Realtek PCIe GbE Family Controller"),
        ("10.8.0.2", "TAP-Windows Adapter V9"),
        ("192.168.56.1", "VirtualBox Host-Only Ethernet Adapter"),
        ("172.22.48.1", "Hyper-V Virtual Ethernet Adapter"),
    ],
    "a Mac on a VPN whose range looks like a home's": [
        ("172.20.10.3", "en0"),
        ("192.168.200.4", "utun3"),
        ("192.168.64.1", "bridge100"),
    ],
    "a machine with a public address": [("203.0.113.9", "eth0"), ("10.2.0.2", "wg0")],
}


@pytest.mark.parametrize("machine", MACHINES)
def test_the_home_network_comes_first_and_the_others_are_still_offered(machine):
    addresses = [Address(*it) for it in MACHINES[machine]]
    assert best_first(reversed(addresses)) == addresses


def test_an_adapter_with_no_network_is_left_out():
    assert best_first([Address("169.254.3.4", "Bluetooth Device")]) == []


def test_finding_the_addresses_opens_no_socket(monkeypatch):
    monkeypatch.setattr(socket.socket, "__init__", lambda *_, **__: pytest.fail("It made one."))
    assert own_addresses()[-1].network is Network.THIS_MACHINE


@pytest.mark.parametrize(
    ("text", "wanted"),
    [(" 192.168.1.2:80 ", ("192.168.1.2", 80)), ("LocalHost:0", ("127.0.0.1", 0))],
)
def test_an_address_is_read_as_people_type_it(text, wanted):
    assert ListenAddress.read(text) == wanted


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7767", "is not ADDRESS:PORT"),
        ("my-laptop:80", "is not ADDRESS:PORT"),
        ("[::1]:80", "IPv4"),
        ("127.0.0.1:", "is not a port"),
        ("127.0.0.1:65536", "from 0 to 65535"),
        ("127.0.0.1:-1", "is not a port"),
        ("127.0.0.1:" + "9" * 5000, "is not a port"),
    ],
    ids=lambda it: it[:20],
)
def test_a_bad_address_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInputError, match=cause):
        ListenAddress.read(text)


def test_a_busy_port_is_named():
    with open_port(ListenAddress("127.0.0.1", 0)) as first:
        address = ListenAddress(*first.getsockname())
        with pytest.raises(BadInputError, match=f"already listening on {address}"):
            open_port(address)
