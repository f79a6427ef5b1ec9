"""The address in an invite, and "Open to my Wi-Fi". Nothing here listens beyond loopback."""

import socket
from types import SimpleNamespace

import httpx
import ifaddr
import pytest
import segno

from tests.support.client import Client
from tests.support.site import HOME_ADDRESS
from volcano.server import network
from volcano.server.settings import Settings


def invite(site, code, **options):
    return site.http.get(f"api/v1/tables/{code}/invite", **options).json()


def answers_at_home(site):
    with socket.socket() as line:
        return line.connect_ex((HOME_ADDRESS, site.port)) == 0


def test_open_to_my_wifi_needs_no_restart_and_lasts_the_evening(site):
    code, home = site.create("island", [None]).code, f"http://{HOME_ADDRESS}:{site.port}/"
    assert invite(site, code) == {"url": None, "qr": None, "can_open": True}
    assert not answers_at_home(site)
    for _ in range(2):
        assert site.http.post("api/v1/wifi").json() == {"url": home}
    opened = invite(site, code)
    assert (opened["url"], opened["can_open"]) == (f"{home}t/{code}", False)
    expected = segno.make_qr(opened["url"], error="m").matrix
    assert [bytearray(map(int, row)) for row in opened["qr"]] == list(expected)
    assert httpx.get(opened["url"], trust_env=False, verify=False).is_success
    site.restart()
    Client(home, code).close()
    site.clock.ms += 13 * 3_600_000
    site.restart()
    assert not answers_at_home(site)


def test_a_restart_on_another_network_does_not_open_to_that_one(site, monkeypatch):
    site.http.post("api/v1/wifi")
    monkeypatch.setattr("tests.support.site.HOME_ADDRESS", "127.0.0.3")
    site.restart()
    assert site.server.network.invite_url() is None


def test_open_to_my_wifi_never_works_through_a_proxy(site, new_site):
    code = site.create("island", [None]).code
    signs = [{name: "127.0.0.1"} for name in ("x-forwarded-for", "x-real-ip", "forwarded", "via")]
    for headers in [*signs, {"host": f"example.test:{site.port}"}, {"host": "localhost:1"}]:
        assert site.http.post("api/v1/wifi", headers=headers).json()["error"]["code"] == "not_local"
        assert not invite(site, code, headers=headers)["can_open"]
    with socket.create_connection(("127.0.0.1", site.port), 30) as line:  # nginx's default
        line.sendall(f"POST /api/v1/wifi HTTP/1.0\r\nHost: 127.0.0.1:{site.port}\r\n\r\n".encode())
        assert line.recv(100).startswith(b"HTTP/1.1 403")
    assert not answers_at_home(site)
    public = new_site(public_url="https://example.test/games/")
    assert public.http.post("api/v1/wifi").status_code == 403


def test_open_to_my_wifi_says_why_it_cannot(site, monkeypatch):
    with socket.create_server((HOME_ADDRESS, site.port)):
        assert site.http.post("api/v1/wifi").json()["error"]["code"] == "cannot_listen"
    monkeypatch.setattr("tests.support.site.HOME_ADDRESS", None)
    assert site.http.post("api/v1/wifi").json()["error"]["code"] == "no_network"


@pytest.mark.parametrize(
    ("settings", "url"),
    [
        ({}, None),
        ({"host": "localhost"}, None),
        ({"host": "0.0.0.0"}, "http://192.168.1.7:80/"),
        ({"host": "2001:db8::7"}, "http://[2001:db8::7]:80/"),
        ({"host": "0.0.0.0", "public_url": "https://example.test/a/"}, "https://example.test/a/"),
    ],
)
def test_the_invite_carries_an_address_that_phones_can_reach(tmp_path, settings, url):
    unbound = network.Network(Settings(tmp_path, **settings), 80, lambda: "192.168.1.7", None)
    assert unbound.invite_url() == url


def test_the_home_address_is_the_wifis_and_not_a_containers(monkeypatch):
    adapters = {"lo": "127.0.0.1", "docker0": "192.168.0.1", "eth1": "169.254.1.1"}
    adapters |= {"eth0": "172.20.0.4", "v6": ("fe80::1", 0, 0), "wlan0": "10.0.0.9"}

    def get_adapters():
        return [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
            for name, ip in adapters.items()
        ]

    monkeypatch.setattr(ifaddr, "get_adapters", get_adapters)
    assert network.home_address() == "10.0.0.9"
    adapters = {"lo": "127.0.0.1"}
    assert network.home_address() is None


def test_naming_the_host_keeps_the_wifi_closed_after_a_restart(new_site):
    site = new_site(reopens_wifi=False)
    site.http.post("api/v1/wifi")
    site.restart()
    assert not answers_at_home(site)
