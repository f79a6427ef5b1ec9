"""Codes, the lobby, the host's powers, and a table that outlasts its games."""

import json

import pytest

from tests.support.client import Client, Refused
from tests.support.site import RECORDS
from volcano.rooms import codes


def names(client):
    return [seat["name"] for seat in client.sync().table["seats"]]


def test_codes_have_five_characters_and_no_vowels_or_look_alikes():
    made = [codes.new_code() for _ in range(2000)]
    assert {len(code) for code in made} == {5}
    assert set("".join(made)) == set(codes.CODE_ALPHABET)
    assert not set(codes.CODE_ALPHABET) & set("AEIOU01258LV")


def test_a_code_forgives_case_and_spaces_and_a_wrong_one_is_named(site):
    code = site.create("tiptoe", [None, "steady"]).code
    assert site.http.get(f"api/v1/tables/ {code[:2].lower()} - {code[2:]}").json() == {
        "code": code,
        "names": ["Player 1", "Ember"],
        "game": "tiptoe",
        "status": "playing",
        "number": 1,
        "past": [],
    }
    with Client(site.url, code.lower()) as client:
        assert client.table["code"] == code
    assert site.http.get("api/v1/tables/AAAAA").status_code == 404
    with pytest.raises(Refused, match="no_table: There is no table with that code"):
        Client(site.url, "AAAAA")


def test_a_code_is_never_given_twice(site, monkeypatch):
    drawn = iter(["BBBBB", "BBBBB", "BBBBB", "CCCCC"])
    monkeypatch.setattr(codes, "new_code", lambda initials: next(drawn))
    assert site.create("island", [None]).code == "BBBBB"
    site.advance(31_000)
    assert site.create("island", [None]).code == "CCCCC"


def test_any_mix_of_people_devices_and_bots_plays_a_whole_game(gather):
    party = gather("tiptoe", 2, bots=["rookie"], start=False)
    host, guest = party.people
    host.ask("join", name="Gran")
    guest.ask("edit", seat_id=party.seat_id(1), name="Kim")
    host.ask("edit", seat_id=party.seat_id(2), name="Robo", bot="steady")
    host.ask("order", seat_ids=[party.seat_id(place) for place in (3, 1, 2, 0)])
    host.ask("choose", game="tiptoe", options={"blinks": 8, "chaos": True})
    host.ask("start", after=0)
    assert names(guest) == ["Gran", "Kim", "Robo", "Player 1"]
    assert (host.seats, guest.seats) == ([0, 3], [1])
    assert (guest.game["view"]["lives"], guest.game["view"]["chaos_mode"]) == ([2] * 4, True)
    party.play_out()
    assert guest.table["status"] == "over"


def test_a_person_takes_a_bots_seat_at_a_full_table_but_never_a_persons(gather):
    party = gather("island", 3, bots=["steady"], start=False)
    party.connect().ask("join", name="Late")
    assert names(party.people[0]) == ["Player 1", "Player 2", "Player 3", "Late"]
    assert party.connect().refusal("join") == "table_full"


def test_a_start_that_does_not_fit_is_explained_and_changes_nothing(gather):
    (host,) = gather("tiptoe", 1, start=False).people
    with pytest.raises(Refused, match="players must be a whole number from 2 to 6"):
        host.ask("start", after=0)
    with pytest.raises(Refused, match="did you mean 'chaos'"):
        host.ask("choose", game="tiptoe", options={"chaoss": True})
    with pytest.raises(Refused, match="did you mean 'steady'"):
        host.ask("add", bot="stedy")
    assert (host.table["status"], host.table["options"], names(host)) == ("lobby", {}, ["Player 1"])


def hosts_messages(party):
    ids = [seat.id for seat in party.room.table.seats]
    return {
        "order": {"seat_ids": ids[::-1]},
        "add": {"bot": "steady"},
        "edit": {"seat_id": ids[0], "name": "Renamed"},
        "choose": {"game": "island"},
        "house": {"house": {"hints": False}},
        "lock": {"locked": True},
        "remove": {"seat_id": ids[0]},
        "start": {"after": 0},
        "lobby": {"after": 1},
    }


def test_the_hosts_powers_are_the_hosts_alone(gather):
    party = gather("tiptoe", 2, start=False)
    before = party.room.table
    for client in (party.people[1], party.connect()):
        for kind, fields in (
            hosts_messages(party) | {"answer": {"device": 1, "allow": True}}
        ).items():
            assert client.refusal(kind, **fields) == "host_only", kind
    assert party.room.table == before


@pytest.mark.parametrize("how", ["leaves", "vanishes"])
def test_when_the_host_goes_someone_else_gets_every_power(gather, how):
    party = gather("tiptoe", 3, start=False)
    host, heir, third = party.people
    if how == "leaves":
        host.ask("leave")
        heir.ask("add", bot="rookie")
        heir.ask("order", seat_ids=[party.seat_id(place) for place in (2, 0, 1)])
    else:
        party.send_away(host)
    assert third.sync().table["host"] == heir.table["you"]
    messages = hosts_messages(party)
    for kind, fields in messages.items():
        assert heir.refusal(kind, **fields) is None, kind


def test_a_table_that_everyone_left_belongs_to_whoever_comes_next(gather):
    for start in (False, True):
        party = gather("tiptoe", 1, bots=["steady"], start=start)
        party.people[0].ask("lock", locked=True)
        party.people[0].ask("leave")
        assert party.people[0].table["you"] is None
        newcomer = party.connect()
        if start:
            newcomer.ask("ask", seat_id=party.seat_id(0))
        else:
            newcomer.ask("join")
        assert len(newcomer.seats) == 1
        assert newcomer.table["host"] == newcomer.table["you"]


def test_a_removed_player_stays_out_of_a_locked_table(gather):
    party = gather("tiptoe", 2, start=False)
    host, pest = party.people
    host.ask("remove", seat_id=party.seat_id(1))
    host.ask("lock", locked=True)
    assert pest.refusal("join") == pest.refusal("ask", seat_id=party.seat_id(0)) == "locked"
    for kind, fields in {
        "chat": {"text": "hi"},
        "react": {"reaction": "fire"},
        "speaker": {"only_me": False},
    }.items():
        assert pest.refusal(kind, **fields) == "players_only"
    host.ask("lock", locked=False)
    assert pest.refusal("join") is None


def test_in_a_game_a_seat_is_never_dropped_but_goes_to_a_bot(gather):
    party = gather("island", 3)
    host, removed, leaver = party.people
    hands = host.game["view"]["hands"]
    host.ask("remove", seat_id=party.seat_id(1))
    leaver.ask("leave")
    assert [seat["player"] for seat in host.sync().table["seats"]] == [0, "steady", "steady"]
    assert host.game["view"]["hands"] == hands
    assert removed.refusal("act", **removed.move(None, {"do": "start"})) == "players_only"
    assert removed.refusal("join") == "in_game"


def test_a_rematch_and_a_switch_keep_the_table_and_its_score(gather):
    party = gather("tiptoe", 2, blinks=2)
    host, guest = party.people
    score = [0, 0]
    for number in (1, 2):
        assert guest.sync().game["number"] == number
        party.play_out(seed=number)
        score[guest.game["winners"][0]] += 1
        if number == 1:
            guest.ask("start", after=1)
            assert host.refusal("start", after=1) == "stale"
    host.ask("lobby", after=2)
    host.ask("choose", game="island", options={"level": "tricky"})
    host.ask("start", after=2)
    party.restart()
    table = party.bring_back(guest).table
    assert (table["game"], table["number"], table["finished"]) == ("island", 3, 2)
    assert [seat["wins"] for seat in table["seats"]] == score


def test_a_player_can_reset_the_island_only_once_it_is_paused_and_the_record_is_kept(gather):
    party = gather("island", 2)
    guest = party.people[1]
    guest.press("start")
    assert guest.refusal("start", after=1) == "host_only"
    party.wait(7000)
    guest.press("pause")
    guest.ask("start", after=1)
    view = guest.game["view"]
    assert (guest.game["number"], view["clock"], view["remaining_ms"]) == (2, "waiting", 480_000)
    record = party.site.http.get(f"api/v1/tables/{party.code}/games/1/record").json()
    assert record["log"][-1] == {"do": "pause", "at": 7000}


def test_chat_reactions_and_pointing_reach_everyone(gather):
    party = gather("island", 2)
    (host, guest), watcher = party.people, party.connect()
    space = host.game["view"]["tiki"]
    guest.ask("chat", text="  go   left ")
    watcher.ask("chat", text="no, right")
    guest.ask("react", reaction="gasp")
    watcher.ask("point", place=space)
    assert guest.refusal("point", place="Atlantis") == "no_place"
    for client in (host, guest, watcher):
        lines = [(line["name"], line["text"]) for line in client.sync().table["chat"]]
        assert lines == [("Player 2", "go left"), (None, "no, right")]
        assert [(n["seat"], n["reaction"]) for n in client.notes("react")] == [(1, "gasp")]
        assert [(n["seat"], n["place"]) for n in client.notes("point")] == [(None, space)]
    for number in range(35):
        party.site.advance(500)
        host.ask("chat", text=str(number))
    assert [line["text"] for line in host.table["chat"]] == [str(n) for n in range(5, 35)]


def test_a_table_is_not_left_silent_when_its_only_speaker_goes(gather):
    party = gather("island", 1)
    (host,), tv = party.people, party.connect()
    tv.ask("speaker", only_me=True)
    host.ask("answer", device=tv.table["you"], allow=True)
    assert host.table["speaker"] == tv.table["you"]
    party.send_away(tv)
    assert host.table["speaker"] is None
    assert party.bring_back(tv).table["speaker"] == tv.table["you"]


def test_a_tables_summary_lists_its_ended_games(gather):
    party = gather("tiptoe", 2, blinks=2)
    party.play_out()
    host = party.people[0]
    host.ask("lobby", after=1)
    host.ask("choose", game="island")
    for number in (1, 2):
        host.ask("start", after=number)
    past = party.site.http.get(f"api/v1/tables/{party.code}").json()["past"]
    assert past == [{"number": 2, "game": "island"}, {"number": 1, "game": "tiptoe"}]


def test_a_replay_invents_no_roll_for_a_record_that_stops_before_one(site):
    record = json.loads((RECORDS / "island-won.json").read_text())
    record["log"] = record["log"][:3]
    frames = site.http.post("api/v1/replay", json=record).json()["frames"]
    assert [frame["entry"]["do"] for frame in frames[1:]] == ["deal", "start", "roll"]
