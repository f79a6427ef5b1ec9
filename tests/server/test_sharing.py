"""Inviting someone far away. The tunnel is a stand-in on loopback: no real one is ever started."""

import os
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import psutil
import pytest
import segno
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client, Refused
from tests.support.party import wait_until
from tests.support.process import ServerProcess
from volcano.cli import main
from volcano.rooms.limits import Limits
from volcano.server import gate, launch, sharing

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")


def state(site):
    return site.http.get("api/v1/share").json()["state"]


def visitor(run, number=1):
    transport = httpx.HTTPTransport(local_address=f"127.0.0.{number}", verify=False)
    return httpx.Client(base_url=run["proxy"], transport=transport, trust_env=False)


def far_client(run, code, number=1):
    return Client(run["proxy"], code, source_address=(f"127.0.0.{number}", 0))


def is_running(run):
    try:
        return psutil.Process(run["pid"]).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_someone_far_away_joins_by_the_invite_until_sharing_is_turned_off(site, tunnel):
    ticket = site.create("tiptoe", [None], start=False)
    run = tunnel.share(site)
    invite = site.http.get(f"api/v1/tables/{ticket.code}/invite").json()
    assert (invite["url"], invite["can_open"]) == (f"{run['url']}t/{ticket.code}", True)
    expected = segno.make_qr(invite["url"], error="m").matrix
    assert [bytearray(map(int, row)) for row in invite["qr"]] == list(expected)
    with far_client(run, ticket.code) as guest, Client(site.url, ticket.code, ticket.token) as host:
        guest.ask("join", name="Far")
        assert site.http.delete("api/v1/share").json() == {"url": None}
        with pytest.raises(ConnectionClosed):
            guest.sync()
        assert host.sync().table["seats"][1]["name"] == "Far"
    assert (state(site), is_running(run)) == ("off", False)
    assert site.http.get(f"api/v1/tables/{ticket.code}/invite").json()["url"] is None
    with pytest.raises(httpx.ConnectError):
        site.http.get(run["origin"])
    assert tunnel.share(site)["url"] != run["url"]


def test_the_wifi_link_is_offered_too_but_never_to_those_far_away(site, tunnel):
    path = f"api/v1/tables/{site.create('island', [None]).code}/invite"
    home, run = site.http.post("api/v1/wifi").json()["url"], tunnel.share(site)
    assert site.http.get(path).json()["near"]["url"].startswith(home)
    with visitor(run) as far:
        assert far.get(path).json()["url"].startswith(run["url"])
        assert home not in far.get(path).text + far.get("api/v1/wifi").text


def test_nothing_that_comes_by_the_tunnel_counts_as_this_computer(site, tunnel):
    run = tunnel.share(site)
    for origin in (run["proxy"], run["origin"]):  # the second has no sign of a proxy at all
        for host in (run["origin"], site.url):
            headers = {"host": host.split("/")[2]}
            for method, path in [(m, p) for m in ("POST", "DELETE") for p in ("wifi", "share")]:
                answer = site.http.request(method, f"{origin}api/v1/{path}", headers=headers)
                assert answer.json()["error"]["code"] == "not_local"
            assert site.http.get(f"{origin}api/v1/share", headers=headers).json() == {"state": None}
    assert state(site) == "on"


def test_each_visitor_has_limits_of_their_own_whatever_they_claim(new_site, tunnel):
    site = new_site(limits=Limits(new_tables_per_hour=1))
    run = tunnel.share(site)

    def makes_a_table(client, claim="198.51.100.1"):
        headers = {"x-forwarded-for": claim, "cf-connecting-ip": claim}
        return client.post("api/v1/tables", json={"game": "island"}, headers=headers).is_success

    with visitor(run, 1) as one, visitor(run, 2) as other:
        assert makes_a_table(one) and not makes_a_table(one, "198.51.100.2")
        assert makes_a_table(other)
    site.create("island", [None])


def test_sockets_leave_the_tunnel_room_for_pages(site, tunnel, monkeypatch):
    monkeypatch.setattr(gate, "SOCKETS_FROM_AFAR", 3)
    monkeypatch.setattr(gate, "SOCKETS_FROM_AFAR_EACH", 2)
    code, run = site.create("island", [None]).code, tunnel.share(site)
    with ExitStack() as held:
        for number, refusal in [
            (1, None),
            (1, None),
            (1, "too_many"),
            (2, None),
            (3, "server_full"),
        ]:
            if refusal:
                with pytest.raises(Refused, match=refusal):
                    far_client(run, code, number)
            else:
                held.enter_context(far_client(run, code, number))
        Client(site.url, code).close()
    site.wait_for_sockets(code, 0)
    far_client(run, code, 3).close()


def test_a_page_at_the_tunnels_address_is_this_site(site, tunnel):
    code, run = site.create("island", [None]).code, tunnel.share(site)
    name = run["url"].split("/")[2]
    with socket.create_connection(("127.0.0.1", httpx.URL(run["proxy"]).port)) as line:
        Client(f"http://{name}/", code, sock=line, origin=f"https://{name}").close()


def test_a_double_tap_starts_one_tunnel_that_ignores_the_users_own(site, tunnel, monkeypatch):
    monkeypatch.setenv("TUNNEL_NAME", "their-own")
    with ThreadPoolExecutor(2) as taps:
        answers = taps.map(site.http.post, ["api/v1/share"] * 2)
        tunnel.run_until(site, "on")
    [run] = tunnel.runs
    assert [answer.json()["url"] for answer in answers] == [run["url"]] * 2
    assert (run["settings"], "TUNNEL_NAME" in run["variables"]) == ("no-autoupdate: true\n", False)


def invited_to(site, code):
    return site.http.get(f"api/v1/tables/{code}/invite").json()["url"]


def test_the_link_is_held_back_until_it_has_connected_and_its_name_has_spread(site, tunnel):
    code = site.create("island", [None]).code
    tunnel.behave("cut off")
    with ThreadPoolExecutor(1) as thread:
        asking = thread.submit(site.http.post, "api/v1/share")
        for _ in range(20):
            site.advance(tunnel.next_wait())
        wait = tunnel.next_wait()
        tunnel.behave("no UDP")
        site.advance(wait)
        assert tunnel.next_wait() == 25_000
        site.advance(24_999)
        assert (state(site), invited_to(site, code), asking.done()) == ("starting", None, False)
        site.advance(1)
    assert invited_to(site, code) == f"{asking.result().json()['url']}t/{code}"


@pytest.mark.parametrize("connects_briefly", [False, True])
def test_an_address_with_no_connection_is_never_handed_out(site, tunnel, connects_briefly):
    tunnel.behave("well" if connects_briefly else "cut off")
    with ThreadPoolExecutor(1) as thread:
        asking = thread.submit(site.http.post, "api/v1/share")
        wait = tunnel.next_wait()
        tunnel.behave("cut off")
        site.advance(wait)
        tunnel.run_until(site, "off")
    error = asking.result().json()["error"]
    assert (error["code"], is_running(tunnel.runs[0])) == ("tunnel_failed", False)
    assert error["message"].endswith("online." if connects_briefly else "Cloudflare edge")


def test_a_connection_that_drops_and_comes_back_is_told_each_time(site, tunnel, caplog):
    caplog.set_level("INFO", "volcano")
    code, run = site.create("island", [None]).code, tunnel.share(site)
    for _ in range(2):
        tunnel.behave("cut off")
        tunnel.run_until(site, "reconnecting")
        site.advance(tunnel.next_wait())
        assert (state(site), invited_to(site, code)) == ("reconnecting", None)
        assert site.http.post("api/v1/share").json()["error"]["code"] == "tunnel_failed"
        tunnel.behave("well")
        tunnel.run_until(site, "on")
        assert invited_to(site, code) == f"{run['url']}t/{code}"
    assert caplog.text.count("The link is down") == 2
    assert caplog.text.count(f"The link works again: {run['url']}") == 2
    tunnel.behave("cut off")
    tunnel.run_until(site, "reconnecting")
    site.http.delete("api/v1/share")
    assert (state(site), tunnel.runs, is_running(run)) == ("off", [run], False)


def test_a_tunnel_that_dies_is_reported_and_can_be_made_again(site, tunnel, caplog):
    code, run = site.create("island", [None]).code, tunnel.share(site)
    os.kill(run["pid"], signal.SIGKILL)
    wait_until(lambda: state(site) == "lost")
    assert invited_to(site, code) is None
    assert "Sharing has ended" in caplog.text
    far_client(tunnel.share(site), code).close()


def test_with_no_internet_the_programs_own_words_are_passed_on(site, tunnel):
    tunnel.behave("offline")
    error = site.http.post("api/v1/share").json()["error"]
    assert (error["code"], state(site)) == ("tunnel_failed", "off")
    assert error["message"].endswith("no such host")


@pytest.mark.parametrize(("end", "code"), [("wait", "tunnel_failed"), ("stop", "not_shared")])
def test_a_program_that_gives_no_address_is_ended(site, tunnel, end, code):
    tunnel.behave("silent")
    with ThreadPoolExecutor(1) as thread:
        asking = thread.submit(site.http.post, "api/v1/share")
        wait_until(lambda: tunnel.runs)
        assert state(site) == "starting"
        if end == "wait":
            site.advance(sharing.CONNECT_WITHIN)
        else:
            site.http.delete("api/v1/share")
        assert asking.result(30).json()["error"]["code"] == code
    assert (state(site), is_running(tunnel.runs[0])) == ("off", False)


def test_without_the_program_it_says_how_to_install_it(site, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("volcano.server.tunnel.sys.platform", "darwin")
    assert "brew install cloudflared" in site.http.post("api/v1/share").json()["error"]["message"]
    monkeypatch.undo()
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("volcano.server.launch.Server", None)  # it must not get that far
    assert main(["--share", "--port=0", f"--data={tmp_path}"]) == 1
    assert "needs the free program cloudflared. Install it" in " ".join(
        capsys.readouterr().err.split()
    )


def test_the_command_line_prints_the_invite_only_once_it_works(site, tunnel, capsys):
    with ThreadPoolExecutor(1) as thread:
        printing = thread.submit(site.run, launch.share(site.server))
        wait = tunnel.next_wait()
        assert "https" not in capsys.readouterr().out
        site.advance(wait)
        printing.result()
    link, warning, code, *_ = capsys.readouterr().out.splitlines()
    assert link == f"People far away can join at {tunnel.runs[0]['url']}"
    assert "passes through Cloudflare" in warning
    assert set(code.strip()) <= set("█▀▄ ")


@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_the_flag_starts_a_tunnel_and_all_that_the_server_started_ends_with_it(
    tmp_path, tunnel, how
):
    with ServerProcess(tmp_path, "--share") as server:
        assert any("Making a link" in line for line in server.process.stdout)
        wait_until(lambda: tunnel.runs)
        with visitor(tunnel.runs[0]) as far:
            assert far.get("api/v1/health").json()["ok"]
        if how == "SIGKILL":  # the process for trials must notice by itself
            assert server.http.post("api/v1/tools/island/trial", json={}).status_code == 400
        started = psutil.Process(server.process.pid).children(recursive=True)
        assert tunnel.runs[0]["pid"] in [child.pid for child in started]
        server.stop(getattr(signal, how))
        wait_until(lambda: not any(is_running({"pid": child.pid}) for child in started))
        assert not any(word in server.log for word in ("Sharing has ended", "ERROR"))
