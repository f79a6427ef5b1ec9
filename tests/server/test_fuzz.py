"""Whatever is sent gets an answer in a sentence, and a refusal changes nothing."""

import json
from copy import deepcopy
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from tests.support.client import Refused
from tests.support.site import RECORDS
from volcano.rooms.limits import Limits
from volcano.rooms.wire import frames, messages

ROOMY = Limits(**dict.fromkeys(vars(Limits()), 1_000_000))
WORDS = ["tiptoe", "island", "steady", "players", "board", "level", "do", "hide", "lava", "bot"]
WORDS += ["Time scale", "time_scale", "blinks", "\ud800", "\x00", ""]
OPTIONS = {"tiptoe": {"blinks": 12}, "island": {"level": "easy", "time_scale": 2}}
words = st.sampled_from(WORDS) | st.text(max_size=8)
numbers = st.integers(-1, 7) | st.sampled_from([2**63, -(2**64), 10**400]) | st.floats()
values = st.recursive(
    st.none() | st.booleans() | numbers | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=4,
)


def fuzz(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def damaged(random, sound, value, new_key):
    """An object with one part, at any depth, replaced, removed or added. Now and then, none."""
    whole = part = deepcopy(sound)
    while True:
        keys = list(part if isinstance(part, dict) else range(len(part)))
        key, roll = random.choice(keys or [None]), random.random()
        if key is None or roll < 0.1:
            return whole
        if isinstance(part[key], dict | list) and roll < 0.8:
            part = part[key]
            continue
        if random.random() < 0.15:
            del part[key]
        else:
            part[new_key if isinstance(part, dict) and random.random() < 0.2 else key] = value
        return whole


def sound_messages(client, game):
    seat_id = client.table["seats"][-1]["id"] if client.table["seats"] else 0
    asked = client.game and client.asked
    move = client.move(asked[0]) if asked else {"seat": None, "decision": 0, "action": {}}
    return {
        "act": move,
        "hello": {"token": "x" * 32},
        "join": {"name": "Ann"},
        "queue": {"name": "Di"},
        "add": {"bot": "steady", "name": "Robo"},
        "edit": {"seat_id": seat_id, "name": "Bo", "bot": None},
        "remove": {"seat_id": seat_id},
        "order": {"seat_ids": [seat["id"] for seat in client.table["seats"]]},
        "choose": {"game": game, "options": OPTIONS[game]},
        "house": {"house": {"hints": True, "turn_seconds": 5}},
        "lock": {"locked": False},
        "start": {"after": client.table["number"], "options": OPTIONS[game]},
        "lobby": {"after": -1},
        "leave": {},
        "ask": {"seat_id": seat_id, "name": "Cy"},
        "answer": {"device": 0, "allow": True},
        "cover": {"seat_id": seat_id, "by": "me"},
        "speaker": {"only_me": True},
        "restore": {"seat_id": seat_id},
        "unqueue": {"device": 0},
        "introduce": {"name": "Ed"},
        "noted": {},
        "key": {},
        "claim": {"key": "BCDF GHJK"},
        "skip": {},
        "hint": {"seat": 1},
        "history": {"entries": 2},
        "chat": {"text": "Hello"},
        "react": {"reaction": "fire"},
        "point": {"place": "temple"},
        "request": {"wish": "meet 1", "to": 1},
        "story": {},
    }


def check_sentence(error):
    assert error["code"] != "failed"
    if error["code"] == "invalid":  # the page can put it into its own words
        assert error["values"]["cause"]["key"].partition(".")[0].endswith("faults")
    assert 0 < len(error["message"]) < 500
    assert "\n" not in error["message"]


@pytest.mark.parametrize("start", [False, True])
@pytest.mark.parametrize("game", ["tiptoe", "island"])
def test_socket_messages(gather, new_site, game, start):
    party = gather(game, 2, start=start, site=new_site(limits=ROOMY))
    senders = [party.people[0], party.people[1], party.connect()]
    if start and game == "island":
        senders[0].press("start")
    kinds = {kind.__name__.lower() for kind in messages.Message.__subclasses__()}
    assert kinds - {"ping", "pong"} == set(sound_messages(senders[0], game))

    @fuzz(200)
    @given(st.randoms(use_true_random=True), values, words)
    def send(random, value, key):
        sender = random.choice([senders[0], *senders]).sync()
        sound = sound_messages(sender, game)
        kind = random.choice([*sound, *["act" if start else "choose"] * 6])
        fields = damaged(random, sound[kind], value, key)
        before = party.room.table, party.room.session and party.room.session.entries
        try:
            sender.ask(kind, **fields)
        except Refused as refused:
            check_sentence(vars(refused))
            assert (party.room.table, party.room.session and party.room.session.entries) == before

    send()
    table = senders[0].sync().table
    party.restart()
    again = [party.bring_back(sender) for sender in senders]
    assert again[0].sync().table == table


def test_any_bytes_on_a_socket(gather, new_site):
    (host,) = gather("island", 1, site=new_site(limits=ROOMY)).people

    @fuzz(100)
    @given(st.binary(max_size=40) | values.map(json.dumps).map(str.encode), st.booleans())
    def send(data, as_text):
        assume(data not in (frames.PING, frames.PONG))  # Hypothesis tries the source's constants
        host.socket.send(data, text=as_text)
        check_sentence(host.read()["error"])

    send()


def bodies():
    island = json.loads((RECORDS / "island-erupted.json").read_text())
    tiptoe = json.loads((RECORDS / "tiptoe-chaos.json").read_text())
    table = {"house": {"turn_seconds": 9}, "seats": [{"name": "Ann"}, {"bot": "rookie"}]}
    return [
        ("tables", table | {"game": "tiptoe", "options": {"blinks": 4}, "start": True}),
        ("tables", table | {"game": "island", "options": {"time_scale": 1}, "start": True}),
        (
            "replay?seat=0",
            island | {"log": island["log"][:6], "names": ["Ann"] * island["options"]["players"]},
        ),
        ("replay", tiptoe | {"log": tiptoe["log"][:4]}),
        ("options/island/board", island["options"]["board"]),
    ]


def test_post_bodies(new_site):
    site, sound = new_site(limits=ROOMY), bodies()
    for path, body in sound:
        assert site.http.post(f"api/v1/{path}", json=body).is_success

    @fuzz(300)
    @given(st.sampled_from(sound), st.randoms(use_true_random=True), values, words)
    def post(request, random, value, key):
        body = json.dumps(damaged(random, request[1], value, key))
        response = site.http.post(f"api/v1/{request[0]}", content=body)
        if not response.is_success:
            assert response.status_code == 400
            check_sentence(response.json()["error"])

    post()


def test_paths_and_queries(new_site):
    site = new_site(limits=ROOMY)
    table = f"api/v1/tables/{site.create('island', [None]).code}"
    paths = ["{}", "t/{}", "ui/{}", "api/v1/tables/{}", table + "/games/{}/record"]
    paths += [table + "/invite?site={}", table + "/invite?site=http://{}", "api/v1/replay?seat={}"]
    paths += ["api/v1/options/{}/board", "api/v1/options/island/{}"]
    odd = [
        "../../registry.py",
        "\x00",
        "x" * 5000,
        "²",
        "[",
        "٣",
        "🌋" * 200,
        "players",
        "__class__",
    ]
    for path in paths:
        for part in [*(quote(text, safe="") for text in odd), "%ff%ed%a0%80"]:
            for method in ("GET", "POST"):
                response = site.http.request(method, path.format(part), content="1")
                assert response.status_code < 500, (method, path, part)
                assert "GAMES" not in response.text
