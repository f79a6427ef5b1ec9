"""A table knows its people: the host, the queue, names, removals and the way back to a seat."""

import logging
import re
from unittest.mock import ANY

import pytest

HIDE = {"do": "hide", "tiles": ["lava", "safe", "safe", "lava"]}


def names(client):
    return [seat["name"] for seat in client.sync().table["seats"]]


def is_host(client):
    return client.sync().table["host"] == client.table["you"]


def yours(party, client):
    headers = {"volcano-token": client.token}
    return party.site.http.get(f"api/v1/tables/{party.code}", headers=headers).json()["yours"]


@pytest.mark.parametrize("each", [1, 2])
def test_tiles_each_outlasts_a_latecomer_and_a_change_of_game(gather, each):
    party = gather("tiptoe", 3, tiles_each=each)
    host, late = party.people[0], party.connect()
    late.ask("queue")
    host.ask("start", after=1)
    assert (late.sync().seats, late.game["view"]["lives"]) == ([3], [each] * 4)
    host.ask("lobby", after=2)
    for game in ("island", "tiptoe"):
        host.ask("choose", game=game)
    assert host.table["shown"] == {
        "tiles_each": each,
        "chaos": False,
        "handicap": 0,
        "elders": 1,
        "opens": "winner",
        "lava_percent": 50,
        "chaos_stays": True,
    }
    host.ask("add", bot="rookie")
    host.ask("start", after=2)
    assert host.game["view"]["lives"] == [each] * 5


@pytest.mark.parametrize("game", ["tiptoe", "island"])
def test_a_form_that_nobody_has_touched_shows_what_is_usual(gather, game):
    host = gather(game, 2).people[0]
    host.ask("lobby", after=1)
    fields = host.frames[0]["offer"]["games"][game]["options"]
    shown = [host.table["shown"][field["name"]] for field in fields]
    assert shown and shown == [field["usual"] for field in fields]


def test_a_finished_game_keeps_its_players_date_and_winner_whatever_the_table_does(gather):
    party = gather("tiptoe", 2, tiles_each=1)
    (host, guest), late = party.people, party.connect()
    party.play_out()
    winners, date = host.game["winners"], party.site.clock.date()
    late.ask("queue", name="Late")
    host.ask("start", after=1)
    host.ask("edit", seat_id=party.seat_id(0), name="Renamed")
    host.ask("lobby", after=2)
    guest.ask("leave")
    players = [{"name": "Player 1", "you": False}, {"name": "Player 2", "you": True}]
    fact = {"number": 1, "game": "tiptoe", "date": date, "players": players, "winners": winners}
    fact |= {"bots": [None, None], "marks_due": True}
    assert yours(party, guest) == {"has_part": False, "finished": [fact], "stock": ANY}
    assert yours(party, late) == {"has_part": True, "finished": [], "stock": ANY}
    assert {"Player 1", "Player 2"} <= yours(party, guest)["stock"].keys()


def test_a_stand_in_stays_host_whatever_the_order_until_the_host_is_back(gather):
    party = gather("tiptoe", 3, start=False)
    host, stand_in, third = party.people
    party.send_away(host)
    stand_in.ask("order", seat_ids=[party.seat_id(place) for place in (2, 1, 0)])
    assert (is_host(stand_in), third.sync().table["host_name"]) == (True, "Player 2")
    party.restart()
    stand_in, third = party.bring_back(stand_in), party.bring_back(third)
    assert is_host(stand_in)
    host = party.connect(host.token)
    assert host.frames[1]["host"] == host.frames[1]["you"]


def test_a_program_hosts_only_until_a_person_comes(gather):
    party = gather("tiptoe", 1, start=False)
    (host,), program, guest, late = party.people, party.connect(), party.connect(), party.connect()
    program.ask("join", program=True)
    guest.ask("join")
    host.ask("leave")
    assert is_host(guest)
    guest.ask("leave")
    assert is_host(program)
    late.ask("join")
    assert is_host(late)


def test_an_old_host_with_no_seat_does_not_take_the_role_back(gather):
    party = gather("tiptoe", 2, start=False)
    host, stand_in = party.people
    party.send_away(host)
    stand_in.ask("remove", seat_id=party.seat_id(0))
    host = party.bring_back(host)
    assert (is_host(stand_in), host.table["news"]) == (True, "removed")


def test_a_host_on_a_new_phone_is_host_again(gather):
    party = gather("tiptoe", 2)
    (host, stand_in), new = party.people, party.connect()
    party.send_away(host)
    new.ask("ask", seat_id=party.seat_id(0))
    stand_in.ask("answer", device=new.table["you"], allow=True)
    assert is_host(new)
    assert party.bring_back(host).table["news"] == "moved"
    assert is_host(new)


def test_a_seat_key_moves_every_seat_and_works_once(gather):
    party = gather("tiptoe", 1, start=False)
    (old,), new, stranger = party.people, party.connect(), party.connect()
    old.ask("join")
    old.ask("lock", locked=True)
    old.ask("start", after=0)
    old.act(1, HIDE)
    key = old.ask("key")["key"]
    party.send_away(old)
    assert stranger.refusal("key") == "players_only"
    assert stranger.refusal("claim", key=party.code) == "wrong_key"
    new.ask("claim", key=f" {key[:4].lower()}-{key[4:]}")
    assert (new.seats, is_host(new), new.view(1)["tiles"]) == ([0, 1], True, HIDE["tiles"])
    assert stranger.refusal("claim", key=key) == "wrong_key"


def test_when_nobody_can_answer_the_servers_log_has_the_key_and_the_asker_does_not(gather, caplog):
    caplog.set_level(logging.INFO, "volcano")
    party = gather("tiptoe", 1, bots=["steady"])
    new = party.connect()
    new.ask("ask", seat_id=party.seat_id(0))
    assert "seat key" not in caplog.text
    party.send_away(*party.people)
    new.ask("ask", seat_id=party.seat_id(0))
    party.wait(60_000)
    (key,) = re.findall(r"Its seat key is (\w+)", caplog.text)
    assert (new.seats, is_host(new), key in str(new.frames)) == ([], False, False)
    new.ask("answer", device=new.table["you"], allow=False)
    assert (new.table["requests"], new.table["news"]) == ([], None)
    new.ask("claim", key=key)
    assert new.seats == [0]


def test_the_queue_can_be_edited_and_left_and_goes_with_the_lock(gather):
    party = gather("tiptoe", 2)
    host, (first, second, third) = party.people[0], (party.connect() for _ in range(3))
    for client, name in ((first, "A"), (second, "B"), (third, "C"), (first, "Ann")):
        client.ask("queue", name=name)
    assert [late["name"] for late in host.sync().table["waiting"]] == ["Ann", "B", "C"]
    assert first.refusal("unqueue", device=second.table["you"]) == "host_only"
    first.ask("unqueue", device=first.table["you"])
    host.ask("unqueue", device=second.table["you"])
    host.ask("lock", locked=True)
    host.ask("start", after=1)
    assert names(host) == ["Player 1", "Player 2"]
    news = [client.sync().table["news"] for client in (first, second, third)]
    assert news == [None, "declined", "declined"]
    third.ask("noted")
    assert (third.table["news"], third.table["name"]) == (None, "C")


def test_whoever_waits_inherits_a_table_that_its_last_player_leaves(gather):
    party = gather("tiptoe", 1, bots=["steady"])
    late = party.connect()
    late.ask("queue", name="Late")
    party.people[0].ask("leave")
    assert is_host(late)
    late.ask("start", after=1)
    assert late.seats == [2]
    asker = party.connect()
    asker.ask("ask", seat_id=party.seat_id(0), name="Sam")
    late.ask("leave")
    assert (is_host(asker), asker.seats, names(asker)[0]) == (True, [0], "Sam")


def test_people_keep_their_names_when_they_watch_ask_or_are_removed(gather):
    party = gather("tiptoe", 2, bots=["steady"])
    (host, guest), watcher = party.people, party.connect()
    assert watcher.refusal("introduce", name="player 1") == "name_taken"
    watcher.ask("introduce", name="Sam")
    watcher.ask("ask", seat_id=party.seat_id(2))
    assert host.sync().table["requests"][0]["who"] == "Sam"
    host.ask("answer", device=watcher.table["you"], allow=False)
    host.ask("remove", seat_id=party.seat_id(1))
    assert [c.sync().table["news"] for c in (watcher, guest)] == ["declined", "removed"]
    for client in (watcher, guest):
        client.ask("chat", text="hi")
    assert [line["name"] for line in host.sync().table["chat"]] == ["Sam", "Player 2"]
    assert names(host) == ["Player 1", "Cinder", "Ember"]
    guest.ask("queue", name="Player 2")


@pytest.mark.parametrize("in_lobby", [False, True])
def test_removals_are_undone_with_their_places_and_scores(gather, in_lobby):
    party = gather("tiptoe", 3, tiles_each=1)
    host = party.people[0]
    while not any(seat["wins"] for seat in host.sync().table["seats"][1:]):
        party.play_out(seed=host.table["number"])
        host.ask("start", after=host.table["number"])
    if in_lobby:
        host.ask("lobby", after=host.table["number"])
    before, seat_ids = host.table["seats"], [party.seat_id(1), party.seat_id(2)]
    for seat_id in seat_ids:
        host.ask("remove", seat_id=seat_id)
    assert party.people[1].refusal("restore", seat_id=seat_ids[0]) == "host_only"
    for seat_id in seat_ids:
        host.ask("restore", seat_id=seat_id)
    assert (host.table["seats"], host.table["removed"]) == (before, [])
    assert party.people[1].sync().table["news"] is None


def test_whoever_leaves_is_not_put_back_but_gets_their_score_on_returning(gather):
    party = gather("tiptoe", 2, tiles_each=1)
    party.play_out()
    party.people[0].ask("lobby", after=1)
    winner = party.people[party.room.table.seats[1].wins]
    seat_id = party.seat_id(winner.seats[0])
    winner.ask("leave")
    other = next(person for person in party.people if person is not winner)
    assert other.refusal("restore", seat_id=seat_id) == "no_seat"
    winner.ask("join", name="Back")
    assert winner.table["seats"][1]["wins"] == 1


def test_a_pause_counts_if_it_crosses_with_a_move_but_not_turns_later(gather):
    party = gather("island", 2)
    host, guest = party.people
    host.press("start")
    pause = guest.sync().move(None, {"do": "pause"}) | {"entries": guest.game["entries"]}
    party.wait(10_000)
    host.act(0)
    party.wait(2500)
    assert guest.refusal("act", **pause) == "too_late"
    pause["entries"] = guest.game["entries"]
    asked = next(person for person in party.people if person.asked)
    asked.act(asked.asked[0])
    party.wait(1500)
    guest.ask("act", **pause)
    assert guest.game["view"]["clock"] == "paused"


@pytest.mark.parametrize("locked", [False, True])
def test_a_spectator_silences_nobody_unless_the_host_agrees(gather, locked):
    party = gather("island", 1)
    (host,), tv, pest = party.people, party.connect(), party.connect()
    host.ask("lock", locked=locked)
    tv.ask("speaker", only_me=True)
    assert (host.sync().table["speaker"], host.table["requests"]) == (None, [])
    host.ask("answer", device=host.table["speaker_requests"][0]["device"], allow=True)
    assert pest.refusal("speaker", only_me=False) == "players_only"
    assert host.sync().table["speaker"] == tv.sync().table["you"] is not None


def test_leaving_and_asking_shows_nobody_a_rivals_tiles(gather):
    party = gather("tiptoe", 2, bots=["steady"])
    spy, victim = party.people
    spy.act(0)
    victim.act(1, HIDE)
    victim.ask("leave")
    spy.ask("leave")
    assert spy.refusal("ask", seat_id=party.seat_id(1)) == "rival"
    for _ in range(5):  # other devices passing through its seat do not wipe the memory
        passer = party.connect()
        passer.ask("ask", seat_id=party.seat_id(0))
        passer.ask("leave")
    assert spy.refusal("ask", seat_id=party.seat_id(1)) == "rival"
    victim.ask("ask", seat_id=party.seat_id(1))
    assert spy.refusal("claim", key=victim.ask("key")["key"]) == "rival"
    assert victim.view(1)["tiles"] == HIDE["tiles"]


def test_a_seat_shows_its_owners_face_until_it_changes_hands(gather):
    party = gather("tiptoe", 2)
    host, guest = party.people
    seat_id = host.table["seats"][1]["id"]
    guest.ask("edit", seat_id=seat_id, face="koala")
    assert [seat.get("face") for seat in host.sync().table["seats"]] == [None, "koala"]
    assert guest.refusal("edit", seat_id=seat_id, face="<svg>") == "invalid"
    host.ask("remove", seat_id=seat_id)
    assert "face" not in host.sync().table["seats"][1]
