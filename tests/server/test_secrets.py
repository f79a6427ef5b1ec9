"""Nobody sees what they should not, tested on the wire."""

import itertools
import json
import logging
from itertools import zip_longest

import pytest

from tests.support.client import Client
from tests.support.site import RECORDS
from volcano.rooms import codes
from volcano.rooms.play.session import RECENT_EVENTS


def wire(client):
    """Everything it was sent, less what tells any two tables or sockets apart."""
    unique = ("code", "token", "id")
    return [{k: v for k, v in frame.items() if k not in unique} for frame in client.sync().frames]


def tiptoe_frames(gather, site, secret):
    """A round in which seat 1's last two tiles are never stepped on."""
    party = gather("tiptoe", 3, site=site, chaos=True, house={"turn_seconds": 60})
    host, keeper, third = party.people
    viewers = [host, third, party.connect()]

    def reconnect():
        viewers.extend(party.connect(viewer.token) for viewer in viewers[:3])
        party.wait(500)

    keeper.act(1, {"do": "hide", "tiles": ["safe", "safe", *secret]})
    reconnect()
    for seat in (0, 2):
        party.people[seat].act(seat)
    host.act(0, {"do": "bid", "count": 3})
    keeper.ask("hint", seat=1)
    assert keeper.refusal("act", **keeper.move(1, {"do": "bid", "count": 2})) == "invalid"
    keeper.act(1, {"do": "challenge"})
    for owner, tile in ((0, 0), (1, 0)):
        host.act(0, {"do": "step", "owner": owner, "tile": tile})
    reconnect()
    host.act(0, {"do": "step", "owner": 1, "tile": 1})
    reconnect()
    frames = [wire(viewer) for viewer in viewers], wire(keeper)
    party.restart()
    frames[0].extend(wire(party.connect(viewer.token)) for viewer in viewers[:3])
    party.close()
    return frames


def test_two_games_of_tiptoe_that_differ_in_hidden_tiles_send_everyone_else_the_same(gather, site):
    others_a, keeper_a = tiptoe_frames(gather, site, ["safe", "safe"])
    others_b, keeper_b = tiptoe_frames(gather, site, ["lava", "lava"])
    assert others_a == others_b
    assert keeper_a != keeper_b


def frames_from(site, record, upto, act):
    """What the device with every seat, and a spectator, get on joining, in play and on return."""
    ticket = site.open_record(record, upto)
    with Client(site.url, ticket.code, ticket.token) as host, Client(site.url, ticket.code) as tv:
        act(host)
        with Client(site.url, ticket.code, ticket.token) as again:
            session = site.hub.rooms[ticket.code].session
            return [wire(client) for client in (host, tv, again)], session.game.secrets(
                session.state
            )


def test_not_even_their_owner_is_told_how_chaos_tiles_settled(site):
    record = json.loads((RECORDS / "tiptoe-chaos.json").read_text())
    place = next(n for n, entry in enumerate(record["log"]) if entry["do"] == "settle")
    seen = []
    for lava in (True, False):
        record["log"][place]["lava"] = [lava] * len(record["log"][place]["lava"])
        seen.append(frames_from(site, record, place + 1, lambda host: host.act(host.asked[0])))
    assert seen[0][0] == seen[1][0]
    assert seen[0][1] != seen[1][1]


@pytest.mark.parametrize("secret", ["cards", "obstacles", "mysteries"])
def test_two_islands_that_differ_in_what_is_face_down_send_everyone_the_same(site, secret):
    def play(host):
        host.press("start")
        for _ in range(2):
            site.hub.services.random.seed(5)
            host.act(host.asked[0])

    record = json.loads((RECORDS / "island-won.json").read_text())
    record["options"]["level"] = "tricky"  # so that the last eight cards are all in the pile
    frames, secrets = frames_from(site, record, 1, play)
    record["log"][0][secret][-8:] = record["log"][0][secret][:-9:-1]
    other_frames, other_secrets = frames_from(site, record, 1, play)
    assert frames == other_frames
    assert secrets != other_secrets


def test_the_record_can_be_downloaded_only_once_the_game_is_over(gather):
    party = gather("tiptoe", 2, blinks=2)

    def download(number):
        return party.site.http.get(f"api/v1/tables/{party.code}/games/{number}/record")

    party.people[0].act(0)
    assert [download(n).status_code for n in (0, 1, 2, "-1", "x")] == [404, 403, 404, 400, 400]
    party.play_out()
    party.people[0].ask("start", after=1)
    assert download(2).json()["error"]["code"] == "not_over"
    replayed = party.site.http.post("api/v1/replay", content=download(1).content).json()
    assert replayed["names"] == ["Player 1", "Player 2"]
    assert replayed["frames"][-1]["view"]["winner"] is not None


def test_tokens_are_random_stored_hashed_and_kept_out_of_logs_and_others_frames(gather, caplog):
    caplog.set_level(logging.DEBUG, "volcano")
    caplog.set_level(logging.INFO, "uvicorn")
    party = gather("tiptoe", 3, blinks=3)
    party.play_out()
    tokens = [person.token for person in party.people]
    assert len(set(tokens)) == 3
    assert min(map(len, tokens)) >= 32
    stored = b"".join(path.read_bytes() for path in party.site.settings.data.iterdir())
    assert f"Table {party.code}: game 1 ended" in caplog.text
    for token in tokens:
        assert codes.key_of(token).encode() in stored
        assert token.encode() not in stored
        assert token not in caplog.text
    for one, other in itertools.permutations(party.people, 2):
        assert one.token not in str(other.frames)
        assert codes.key_of(one.token)[:12] not in str(other.frames)
    assert party.connect(codes.key_of(tokens[0])).table["you"] is None


def told(frame):
    """A frame's events as a device with one seat, or none, takes them."""
    if frame["type"] != "game" or frame.get("jump"):
        return []
    pairs = zip_longest(frame["events"], frame.get("details", []), fillvalue={})
    own = [seat["events"] for seat in frame["own"].values() if "events" in seat]
    return own[0] if own else [event | details for event, details in pairs]


def test_a_seats_private_events_reach_its_owner_alone_and_not_a_later_one(gather):
    party = gather("tiptoe", 2)
    (host, guest), new = party.people, party.connect()
    guest.act(1, {"do": "hide", "tiles": ["lava"] * 4})
    public = {"event": "hid", "seat": 1, "tiles": None}
    assert told(guest.game) == guest.ask("history", entries=1) == [public | {"tiles": ["lava"] * 4}]
    assert told(host.sync().game) == guest.game["events"] == [public]
    new.ask("claim", key=guest.ask("key")["key"])
    assert new.ask("history", entries=1) == [public]


def test_the_history_is_whole_and_tells_of_chaos_as_the_frames_did(gather):
    party = gather("tiptoe", 2, chaos=True)
    watcher = party.connect()
    party.play_out()
    chaos_steps = []
    for seat, client in [*enumerate(party.people), (None, watcher)]:
        shown = [event for frame in client.frames for event in told(frame)]
        assert len(shown) > RECENT_EVENTS
        assert client.ask("history", entries=client.game["entries"]) == shown
        assert client.ask("history", entries=1) == shown[:1]
        chaos_steps += [(seat, event["owner"]) for event in shown if event.get("chaos")]
    assert chaos_steps
    assert all(seat == owner for seat, owner in chaos_steps)
