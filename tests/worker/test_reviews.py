"""The coach's findings, as the host's own pages and its guests ask for them."""

import json

import pytest

import volcano
from tests.rooms.playing import act, do, play_on
from tests.support.site import RECORDS
from volcano.core.coaching import Coach
from volcano.core.match import encoded
from volcano.rooms import reviews
from volcano.tiptoe import TIPTOE
from volcano.tiptoe.actions import CHALLENGE

RECORD = (RECORDS / "tiptoe-three-players.json").read_bytes()


def findings(phone, record, seat, guest_id=None):
    found, shares = [], []
    while None not in shares:
        url = f"review?seat={seat}&after={len(found)}"
        answer = phone.request("POST", url, record, guest_id=guest_id)
        found += answer["found"]
        shares.append(answer["progress"])
    return found, shares


@pytest.fixture
def spells(monkeypatch):
    """Each request gets one spell, and this lists those that have been worked."""
    worked, real = [], reviews.resolve_name(TIPTOE.coach)

    def highlights(steps, seats, bots):
        for spell in real.highlights(steps, seats, bots):
            worked.append(spell)
            yield spell

    counting = Coach(highlights=highlights, marks=real.marks, redeal=real.redeal)
    monkeypatch.setattr(reviews, "resolve_name", lambda name: counting)
    for limit in ("BRIEFLY", "AT_MOST"):
        monkeypatch.setattr(reviews, limit, 0)
    return worked


def test_the_coach_works_only_when_asked_and_does_nothing_twice(phone, spells):
    assert phone.request("POST", "review", RECORD)["coached"] and spells == []
    phone.request("POST", "review?seat=0&after=0", RECORD)
    phone.advance(5000)
    assert len(spells) == 1
    found, shares = findings(phone, RECORD, 0)
    assert len(shares) == len(spells) > 2 and shares[:-1] == sorted(shares[:-1])
    assert [each["highlight"]["entry"] for each in found] == [
        highlight.entry for _, highlights in spells for highlight in highlights
    ]
    assert findings(phone, RECORD, 0) == (found, [None])


def test_a_position_holds_only_what_its_seat_knew(phone):
    other = json.loads(RECORD)
    other["log"] = other["log"][:4]
    rivals = next(entry for entry in other["log"] if entry["seat"] == 2)
    rivals["tiles"] = [*rivals["tiles"][1:], rivals["tiles"][0]]
    assert other["log"] != json.loads(RECORD)["log"][:4]
    ask = "review?seat=0&entry=3"
    position = phone.request("POST", ask, RECORD)
    assert position["seat_view"]["legal"] and len(position["past"]) >= 3
    assert position == phone.request("POST", ask, json.dumps(other).encode())
    for wrong in ("seat=1&entry=3", "seat=0&entry=9999", "seat=7&after=0", "seat=0&after=x"):
        assert phone.request("POST", f"review?{wrong}", RECORD)["error"]["code"] == "invalid"


def test_a_game_that_is_too_long_has_no_coach(phone, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_COACHED", 5)
    assert not phone.request("POST", "review", RECORD)["coached"]
    assert phone.request("POST", "review?seat=0&after=0", RECORD)["error"]["code"] == "no_coach"


def test_a_guest_gets_its_own_time_in_the_seat_and_only_its_tables_ended_games(phone, party):
    host, guest, leaver = party("tiptoe", options={"tiles_each": 2})
    path = f"tables/{phone.code}/games/1"
    assert phone.request("GET", path, guest_id="a")["error"]["code"] == "not_over"
    act(leaver)
    do(leaver, "leave")
    play_on(phone, [host, guest])
    sitters = phone.request("GET", path, token=leaver.token, guest_id="b")["sitters"]
    assert [(s["seat"], s["you"], s["since"], s["until"]) for s in sitters] == [
        *((0, False, 0, None), (1, False, 0, None)),
        *((2, True, 0, 1), (2, False, 1, None)),
    ]
    record = json.dumps(phone.request("GET", f"{path}/record")).encode()
    guessed = phone.request("POST", "review", record, guest_id="a")["sitters"]
    assert guessed == [each | {"you": False} for each in sitters]
    assert findings(phone, record, 1, "a")[0] == findings(phone, record, 1)[0]
    assert phone.request("POST", "review", RECORD, guest_id="a")["error"]["code"] == "no_game"
    assert phone.request("POST", "practice", record, guest_id="a")["error"]["code"] == "no_route"


def test_what_the_timer_chose_is_not_the_players(phone, party):
    pages = party("tiptoe", "a", options={"tiles_each": 2}, house={"turn_seconds": 5})
    act(pages[0])
    phone.advance(8000)
    play_on(phone, pages)
    sitters = phone.request("GET", f"tables/{phone.code}/games/1")["sitters"]
    assert [each["covered"] for each in sitters] == [[], [1]]


def test_challenging_every_bid_is_a_slip_unless_the_rival_is_known_to_bluff(phone):
    match = volcano.new("tiptoe", players=2, seed=1)
    while match.outcome is None:
        legal = match.view(seat := match.to_act[0]).legal
        match.play(seat, CHALLENGE if CHALLENGE in legal else legal[0])

    def moments(rival):
        record = json.loads(encoded(match)) | {"names": [rival, "Bo"]}
        return findings(phone, json.dumps(record).encode(), 1)[0]

    assert moments("Ana") and not moments("Coco")
