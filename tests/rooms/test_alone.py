"""The room engine needs nothing of the server's."""

import subprocess
import sys
from pathlib import Path

SCRIPT = """
import json, pkgutil, socket, sys, threading

for name in ("starlette", "uvicorn", "uvloop", "websockets", "volcano.server"):
    sys.modules[name] = None  # importing it now fails

import volcano.rooms
from tests.support.inline import Host
from volcano.rooms import api, replays

for module in pkgutil.walk_packages(volcano.rooms.__path__, "volcano.rooms."):
    __import__(module.name)
host = Host()  # an event loop has a socket pair of its own
socket.socket = threading.Thread.start = None
for game, options in (("tiptoe", {"blinks": 4}), ("island", {"time_scale": 0.25})):
    code, page = host.create(game=game, options=options, seats=[{"bot": "expert"}] * 2, start=True)
    if game == "island":
        page.ask("act", seat=None, decision=page.game["clock_decision"], action={"do": "start"})
    while "winners" not in page.game:
        host.advance(10_000)
    record = host.run(api.game_record(host.hub, code, "1"))
    replay = json.loads(b"".join(replays.replay(record, None)))
    print(game, len(replay["frames"]) - page.game["entries"])
host.close()
"""


def test_both_games_are_played_and_replayed_with_no_web_library_socket_or_thread():
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", SCRIPT], cwd=root, capture_output=True, text=True)
    assert (done.stdout.split(), done.stderr) == (["tiptoe", "1", "island", "1"], "")
