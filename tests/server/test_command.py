"""`volcano serve`: its flags and variables, its greeting, its refusals and its end."""

import os
import signal
import socket
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client
from tests.support.process import ServerProcess, plain_environment
from volcano.cli import main
from volcano.core import output
from volcano.rooms.limits import Limits
from volcano.server import launch
from volcano.server.adapters import Address
from volcano.server.app import Server
from volcano.server.settings import CannotServe, Settings

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


@pytest.fixture
def settings_for(monkeypatch):
    """What a command line would serve with. Nothing is bound."""
    for name in [name for name in os.environ if name.startswith("VOLCANO_")]:
        monkeypatch.delenv(name)
    calls = []
    monkeypatch.setattr(
        launch, "launch", lambda settings, browser: calls.append((settings, browser))
    )
    return lambda *words: calls.pop() if main(words) == 0 else None


def test_volcano_alone_serves_on_loopback_from_the_users_data_folder(settings_for):
    settings, browser = settings_for()
    assert (settings, browser) == (Settings(settings.data, "127.0.0.1", 8350), True)
    assert (settings.data.name, settings.keep_days) == ("volcano-games", 0)
    assert settings_for("--lan")[0] == replace(settings, host="0.0.0.0")


def test_every_flag_has_a_variable(settings_for, monkeypatch):
    flags = {"host": "::1", "port": "9", "data": "here", "public-url": "https://example.test/a"}
    flags |= {"keep-days": "7", "limit": "sockets=5", "code-initials": "bc"}
    expected = Settings(
        Path("here"), "::1", 9, "https://example.test/a/", 7, "BC", Limits(sockets=5), False
    )
    words = [word for name, value in flags.items() for word in (f"--{name}", value)]
    assert settings_for("serve", *words, "--no-browser") == (expected, False)
    for name, value in (flags | {"no-browser": "1"}).items():
        monkeypatch.setenv(f"VOLCANO_{name.upper().replace('-', '_')}", value)
    assert settings_for() == (expected, False)
    monkeypatch.delenv("VOLCANO_HOST")
    monkeypatch.setenv("VOLCANO_LAN", "1")
    monkeypatch.setenv("VOLCANO_LIMIT", "sockets=5 open_tables=6")
    settings, _ = settings_for("--port", "10")
    assert settings == replace(
        expected,
        reopens_wifi=True,
        host="0.0.0.0",
        port=10,
        limits=Limits(sockets=5, open_tables=6),
    )


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("--port 70000", "70000"),
        ("--public-url example.test", "must look like https://"),
        ("--public-url http://example.test:x/", "must look like https://"),
        ("--limit socket=5", "did you mean 'sockets'"),
        ("--limit sockets=0", "a whole number above 0"),
        ("--code-initials AB", "takes some of BCD"),
    ],
)
def test_a_bad_flag_gets_a_sentence(settings_for, capsys, words, complaint):
    assert settings_for(*words.split()) is None
    assert complaint in capsys.readouterr().err


@pytest.mark.parametrize(
    ("display", "browser", "opens"),
    [(True, True, True), (True, False, False), (False, True, False)],
)
def test_the_browser_opens_only_with_a_display(site, monkeypatch, capsys, display, browser, opens):
    opened = []
    monkeypatch.setattr(launch, "has_display", lambda: display)
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setenv("VOLCANO_SCRIPT", "scripts/run")
    before = set(threading.enumerate())
    launch.greet(site.server, site.settings, browser)
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
    assert opened == [site.url] * opens
    greeting = capsys.readouterr().out
    assert site.url in greeting
    assert (": scripts/run play tiptoe" in greeting) != display


@pytest.mark.parametrize(
    ("found", "program"), [("/bin/volcano", "volcano"), (None, '"/my games/python" -m volcano')]
)
def test_a_suggested_command_is_one_that_can_be_run(monkeypatch, found, program):
    monkeypatch.setattr("shutil.which", lambda _: found)
    monkeypatch.setattr("sys.executable", "/my games/python")
    assert output.command("play island") == f"{program} play island"


def refused_start(port, data):
    command = [sys.executable, "-m", "volcano", "--no-browser", "--port", str(port), "--data", data]
    ended = subprocess.run(
        command, capture_output=True, text=True, timeout=120, env=plain_environment()
    )
    assert (ended.returncode, ended.stdout, "Traceback" in ended.stderr) == (1, "", False)
    return " ".join(ended.stderr.split())


def test_a_busy_port_and_a_second_server_on_one_folder_are_refused(site, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is busy" in refused_start(port, tmp_path / "other")
    with pytest.raises(CannotServe, match="Another server is already using"):
        Server(replace(site.settings, port=0), print)
    site.create("island", [None])


@posix_only
def test_a_signal_stops_it_cleanly_with_games_in_play(tmp_path):
    with ServerProcess(tmp_path) as server:
        ticket = server.create("island", [None, "steady"])
        for how, button in ((signal.SIGTERM, "start"), (signal.SIGINT, "pause")):
            with Client(server.url, ticket.code, ticket.token) as host:
                host.press(button)
                assert server.stop(how) == 0
                with pytest.raises(ConnectionClosed, match=r"1012 \(service restart\)"):
                    host.until(lambda: False)
            assert not list(server.data.glob("*-wal"))
            if how == signal.SIGTERM:
                server.restart()
        if sys.platform == "linux":
            assert "volcano play" in server.process.stdout.read()
        assert server.log.count("Stopped. Every game is saved.") == 2
        assert f"Table {ticket.code}: game 1, island for 2." in server.log
        assert not any(word in server.log for word in ("Traceback", "ERROR", ticket.token))


@pytest.mark.skipif(sys.platform != "linux", reason="changes a running process's limits")
def test_when_the_system_refuses_to_write_nothing_acknowledged_is_lost(tmp_path, new_site):
    import resource

    with ServerProcess(tmp_path) as server:
        ticket = server.create("island", [None])
        with Client(server.url, ticket.code, ticket.token) as host:
            host.press("start")
            most = (server.data / "volcano.db-wal").stat().st_size + 30_000
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, most))
            answers = [host.refusal("act", **host.move(0)) for _ in range(20)]
        assert (answers[0], answers[-1], set(answers)) == (None, "disk", {None, "disk"})
    site = new_site()
    site.stop()
    site.settings = replace(site.settings, data=server.data)  # as `kill -9` left it
    site.start()
    with Client(site.url, ticket.code, ticket.token) as again:
        assert again.game["view"] == host.game["view"]
        again.act(0)


@pytest.mark.parametrize(("host", "listed"), [("0.0.0.0", True), ("127.0.0.1", False)])
def test_the_greeting_lists_other_addresses_only_if_it_answers_there(
    site, monkeypatch, capsys, host, listed
):
    other = [Address("127.0.0.3", "wlan0")]
    monkeypatch.setattr("volcano.server.network.own_addresses", lambda: other)
    launch.greet(site.server, replace(site.settings, host=host), browser=False)
    assert ("127.0.0.3 (wlan0)" in capsys.readouterr().out) == listed
