"""This machine's own addresses, the likeliest to be on the home network first."""

import ipaddress
from typing import NamedTuple

# Virtual machines, containers and VPNs, as Linux, macOS and Windows name their adapters.
_VIRTUAL = (
    *("docker", "br-", "veth", "podman", "cni", "lxc", "lxd", "incus", "waydroid"),
    *("virbr", "qemu", "vmnet", "vmenet", "vmware", "vbox", "vnic", "virtual", "bridge"),
    *("tun", "tap", "wg", "wireguard", "vpn", "tailscale", "zt", "zerotier"),
)


class Address(NamedTuple):
    ip: str
    adapter: str


def _unlikeliness(address: Address) -> tuple[bool, bool, bool, int]:
    virtual = any(word in address.adapter.lower() for word in _VIRTUAL)
    # A computer that is the home's router or hotspot has an outward side too.
    outward = not ipaddress.ip_address(address.ip).is_private
    # On a real network the router is .1. On one that this machine made up, it is itself.
    gateway = address.ip.endswith(".1")
    # Home routers mostly hand out 192.168, and containers 172.
    block = {"192": 0, "10": 1, "172": 2}.get(address.ip.partition(".")[0], 3)
    return virtual, outward, gateway, block


def own_addresses() -> list[Address]:
    """Those that another device might reach."""
    import ifaddr

    found = [
        Address(entry.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
        and not ((ip := ipaddress.ip_address(entry.ip)).is_loopback or ip.is_link_local)
    ]
    return sorted(found, key=_unlikeliness)
