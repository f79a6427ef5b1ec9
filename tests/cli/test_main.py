"""What every command shares: routing, refusals, and unusual consoles."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from volcano.cli.application import COMMANDS
from volcano.server import launch

RECORD = Path(__file__).parent.parent / "samples" / "records" / "island-won.json"
COMMAND = [sys.executable, "-m", "volcano"]


@pytest.mark.parametrize(("line", "port"), [("", 8350), ("--port 7", 7), ("serve --port=8", 8)])
def test_with_no_command_it_serves(volcano, monkeypatch, line, port):
    served = []
    monkeypatch.delenv("VOLCANO_PORT", raising=False)
    monkeypatch.setattr(launch, "launch", lambda settings, browser: served.append(settings.port))
    assert volcano(line).status == 0
    assert served == [port]


def test_help_lists_every_command_and_version_is_its_own(volcano):
    assert all(f" {name} " in volcano("--help").out for name in ("serve", "board", *COMMANDS))
    assert volcano("--version").out.startswith("Volcano Games 1.")


def test_serving_loads_nothing_that_only_other_commands_need(tmp_path):
    script = (
        "import sys, volcano.cli as cli, volcano.server.launch as server;"
        "server.launch = lambda *a, **k: print(*sys.modules); sys.exit(cli.main())"
    )
    command = [sys.executable, "-c", script, "--no-browser", "--port", "0", "--data", tmp_path]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "volcano.cli.serve" in loaded
    assert not {"rich", "numpy", "volcano.lab", "volcano.terminal"} & set(loaded)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulat", "'simulate'"),
        ("--prot 8", "--prot"),
        ("--port", "requires an argument"),
        ("--data ~no-such-user/games", "home folder"),
        ("--port ²", "from 0 to 65535"),
        ("play", "GAME"),
        ("play chess", "choose from tiptoe, island"),
        ("play tiptoe --players 7", "from 2 to 6"),
        ("play tiptoe --players two", "'--players'"),
        ("play tiptoe --level easy", "no option --level"),
        ("play tiptoe --players 3 --seat 3", "no seat 3"),
        ("play tiptoe --seat 0,1", "one seat"),
        ("play tiptoe --seat none", "a seat for you"),
        ("play tiptoe --bots stedy", "did you mean 'steady'?"),
        ("play tiptoe --players 2 --bots rookie,rookie", "2 bots for 1"),
        ("play tiptoe --save nowhere/game.json", "Cannot write"),
        ("play island --time-scale nan", "0.25 to 10"),
        ("play island --board atlantis", "no board file atlantis"),
        ("simulate island --chaos", "no option --chaos"),
        ("simulate tiptoe --seconds-per-turn 8", "no option --seconds-per-turn"),
        ("simulate tiptoe --games 0", "from 1"),
        ("simulate tiptoe --workers 0", "from 1"),
        ("simulate tiptoe --players 2,,3", "needs a number"),
        ("simulate tiptoe --json --csv", "one of"),
        ("simulate tiptoe --bots absent:Bot", "no module 'absent'"),
        ("simulate tiptoe --report .", "folder"),
        ("simulate island --level easy,freeky", "did you mean 'freaky'?"),
        ("simulate island --die +7", "no face"),
        ("replay absent.json", "Cannot read absent.json"),
        ("replay \x1b[2J.json", "\\x1b[2J.json"),
        ("board check .", "Cannot read"),
    ],
)
def test_a_mistake_gets_one_line_and_changes_nothing(volcano, tmp_path, line, cause):
    done = volcano(line)
    assert done.status in (1, 2)
    assert cause in done.err
    assert (done.out, done.err.count("\n")) == ("", 1)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_ends_it_quietly(flags):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*COMMAND, "replay", RECORD, *flags], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_console_that_is_not_utf_8_gets_stand_ins():
    done = subprocess.run(
        [*COMMAND, "play", "island", "--name", "Zoë火", "--time-scale", "2"],
        input=b"\n\xff\xfe\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "cp437"},
    )
    assert (done.returncode, done.stderr) == (0, b"")
    shown = done.stdout.decode("cp437")
    assert "You play Zoë?." in shown
    assert "time x2" in shown
