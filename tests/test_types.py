"""The client's declarations are up to date, and true of what is really sent."""

import json
import subprocess
from pathlib import Path
from random import Random

import msgspec
import pytest

from tests.rooms.playing import act, do, guest
from tests.support.inline import Host
from tests.support.site import RECORDS
from typegen.contents import declarations
from volcano.core.text import WEB
from volcano.registry import GAMES
from volcano.rooms import api
from volcano.rooms.replays import replay

ROOT = Path(__file__).parent.parent
TAGS = ("type", "kind", "event", "do")


def test_the_declarations_are_up_to_date():
    for path, text in declarations().items():
        assert path.read_text("utf-8") == text, "Run scripts/types."


def shape(value, key=None):
    """Equal for values that no type could tell apart, but for its lists of words."""
    if isinstance(value, dict):
        return frozenset((name, shape(item, name)) for name, item in value.items())
    if isinstance(value, list):
        return frozenset(map(shape, value))
    return value if key in TAGS else type(value)


def sent_at_a_table(game):
    """All that a player and a spectator get of one game, each with its type."""
    host, random = Host(), Random(1)
    code, player = host.create(game=game, seats=[{}, {"bot": "rookie"}])
    watcher = guest(host, code, "w")
    do(watcher, "introduce", name="Wanda")
    do(watcher, "speaker", only_me=True)
    do(player, "chat", phrase="hello")
    do(player, "react", reaction="fire")
    do(player, "start", after=0)
    do(watcher, "queue")
    player.ask("start", after=0)
    if clock := player.game.get("clock_decision"):
        do(player, "act", seat=None, decision=clock, action={"do": "start"})
    yield "net.Results['hint']", do(player, "hint", seat=0)
    while "winners" not in player.game:
        host.advance(10_000)
        if legal := player.game["own"].get("0", {}).get("view", {}).get("legal"):
            act(player, random.choice(legal))
    yield "net.Results['story']", (told := do(player, "story"))
    for moment in told["story"]["moments"] if told["story"] else ():
        yield f"{game}.Moment", {"name": moment["name"], "values": moment["values"]}
    yield "net.Results['key']", do(player, "key")
    for event in do(player, "history", entries=10_000):
        yield f"{game}.GameEvent", event
    aids = f"{game}.Aids" if GAMES[game].aids else "never"
    for frame in (*player.frames, *watcher.frames):
        own = f"net.GameFrame<{game}.View, {game}.GameEvent, {aids}>"
        yield own if frame["type"] == "game" else "net.Frame", frame
    yield "net.Summary", msgspec.to_builtins(host.run(api.summary(host.hub, code, player.token)))
    host.close()


def sent_for_a_record(path, seat):
    answer = json.loads(b"".join(replay(path.read_bytes(), seat)))
    game = answer["game"]
    own = f"{game}.View, {game}.GameEvent, {game}.Secrets"
    yield f"net.Replay<{own}, {game}.Review>", answer | {"frames": []}
    for frame in answer["frames"]:
        yield f"net.ReplayFrame<{own}>", frame
        for event, details in zip(frame["events"], frame["details"], strict=True):
            yield f"{game}.GameEvent", event | details


@pytest.mark.tooling
def test_what_is_really_sent_fits_the_declarations(tmp_path):
    """TypeScript refuses a literal that lacks a field, has one too many or has a wrong one."""
    sent = [each for game in GAMES for each in sent_at_a_table(game)]
    for path in sorted(RECORDS.glob("*-*.json")):
        sent += [*sent_for_a_record(path, None), *sent_for_a_record(path, 0)]
    samples = {(kind, shape(value)): value for kind, value in sent}
    files = {"net": WEB / "net" / "frames.js"} | {g: WEB / "games" / g / "types.js" for g in GAMES}
    lines = [f"import type * as {name} from {json.dumps(str(p))};" for name, p in files.items()]
    lines += [f"({json.dumps(value)}) satisfies {kind};" for (kind, _), value in samples.items()]
    (tmp_path / "sent.ts").write_text("\n".join(lines))
    settings = {"strict": True, "noEmit": True, "module": "es2022", "lib": ["es2022"], "types": []}
    (tmp_path / "tsconfig.json").write_text(json.dumps({"compilerOptions": settings}))
    command = [ROOT / "node_modules" / ".bin" / "tsc", "--project", tmp_path]
    checked = subprocess.run(command, capture_output=True, text=True, check=False)
    assert checked.returncode == 0, checked.stdout[:4000]
