"""Chooses the address that phones should use, from the machine's own interfaces.

It only reads what the system knows, and sends nothing anywhere.
"""

import re
from collections.abc import Iterable
from enum import IntEnum
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

_VPN = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|nord|proton|cscotun|gpd)"
    r"|vpn|tailscale|zerotier|wireguard|wintun|anyconnect|hamachi|tunnel",
    re.IGNORECASE,
)
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|incus|podman|cni|flannel|waydroid|bridge1|vnic)"
    r"|hyper-v|virtualbox|vmware|wsl",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)
_MESH_VPN_RANGE = IPv4Network("100.64.0.0/10")
_HOME_RANGES = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


class Network(IntEnum):
    """An address is on one of these kinds of network. Phones are likeliest to reach the first."""

    HOME = 0
    OTHER = 1
    VPN = 2
    VIRTUAL = 3
    THIS_MACHINE = 4


class Address(NamedTuple):
    """One of this machine's addresses, with the name of the adapter that has it."""

    ip: str
    adapter: str

    @property
    def network(self) -> Network:
        ip = IPv4Address(self.ip)
        if ip.is_loopback:
            return Network.THIS_MACHINE
        if _VIRTUAL.search(self.adapter):
            return Network.VIRTUAL
        if _VPN.search(self.adapter) or ip in _MESH_VPN_RANGE:
            return Network.VPN
        return Network.HOME if any(ip in home for home in _HOME_RANGES) else Network.OTHER


def best_first(addresses: Iterable[Address]) -> list[Address]:
    """Sort addresses by how likely a phone is to reach them.

    One that an adapter gave itself, for want of a network, is left out.
    """

    def rank(address: Address) -> tuple[Network, bool, list[bool]]:
        outside = [IPv4Address(address.ip) not in home for home in _HOME_RANGES]
        return address.network, not _WIRELESS.search(address.adapter), outside

    return sorted((it for it in addresses if not IPv4Address(it.ip).is_link_local), key=rank)


def own_addresses() -> list[Address]:
    """List this machine's IPv4 addresses, the best first. An IPv6 one is too long to type."""
    return best_first(
        Address(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )
