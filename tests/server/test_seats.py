"""A seat belongs to a token: being away, being covered, coming back and changing phones."""

import pytest

from tests.support.party import wait_until
from volcano.rooms import codes


def players(client):
    return [seat["player"] for seat in client.sync().table["seats"]]


def away(client):
    return [seat["away"] for seat in client.sync().table["seats"]]


def test_a_second_tab_has_the_same_seat_and_closing_the_first_changes_nothing(gather):
    party = gather("tiptoe", 2)
    host, older = party.people
    older.act(1, {"do": "hide", "tiles": ["lava", "safe", "safe", "lava"]})
    newer = party.connect(older.token)
    assert newer.seats == [1]
    assert newer.view(1) == older.view(1)
    seen = len(host.sync().frames)
    party.send_away(older)
    assert host.frames[seen:] == []


def test_a_reload_is_not_a_leaving(gather):
    party = gather("island", 2)
    host, guest = party.people
    host.press("start")
    seen = len(guest.sync().frames)
    party.drop(host)
    party.wait(4500)
    party.bring_back(host)
    party.wait(10_000)
    assert guest.frames[seen:] == []


def test_away_is_five_seconds_of_silence_on_a_socket_that_looks_open(gather):
    party = gather("tiptoe", 2)
    host, sleeper = party.people
    silent = [codes.key_of(sleeper.token)]
    party.site.advance(4500, silent)
    assert away(host) == [False, False]
    party.site.advance(500, silent)
    assert away(host) == [False, True]
    assert sleeper.read()["type"] == "ping"
    sleeper.sync()
    assert away(host) == [False, False]


def test_a_client_that_only_answers_pings_is_never_away_and_any_message_is_an_answer(gather):
    party = gather("tiptoe", 2)
    host, answerer = party.people
    silent, seen = [codes.key_of(answerer.token)], len(host.frames)
    for _ in range(40):
        party.site.advance(500, silent)
        asked = party.room.presence.connections[1]
        if asked.pinged == party.site.clock.ms:
            assert answerer.read()["type"] == "ping"
            wait_until(lambda asked=asked: asked.heard == party.site.clock.ms)
    for _ in range(3):
        party.site.advance(4000, silent)
        answerer.socket.send('{"type": "noted"}')
        wait_until(lambda: party.room.presence.connections[1].heard == party.site.clock.ms)
    assert host.sync().frames[seen:] == []


def test_a_code_never_lets_you_act_for_someone(gather):
    party = gather("tiptoe", 2)
    host, guest = party.people
    move = host.move(0)
    for other in (guest, party.connect(), party.connect("a guessed token, long enough to pass")):
        assert other.refusal("act", **move) == other.refusal("hint", seat=0) == "not_your_seat"
    stranger = party.connect()
    party.send_away(host)
    assert stranger.refusal("cover", seat_id=party.seat_id(0), by="bot") == "players_only"
    stranger.ask("ask", seat_id=party.seat_id(0))
    assert stranger.refusal("answer", device=stranger.table["you"], allow=True) == "host_only"
    assert stranger.refusal("act", **move) == "not_your_seat"
    assert party.site.entries(party.code) == 0


def test_a_bot_covers_for_someone_who_is_away_until_they_return(gather):
    party = gather("tiptoe", 2)
    host, guest = party.people
    assert host.refusal("cover", seat_id=party.seat_id(1), by="bot") == "not_away"
    party.send_away(guest)
    assert host.refusal("cover", seat_id=party.seat_id(1), by="me") == "rival"
    host.ask("cover", seat_id=party.seat_id(1), by="bot")
    party.wait(1200)
    assert (host.game["view"]["to_act"], list(host.game["own"])) == ([0], ["0"])
    guest = party.bring_back(guest)
    assert guest.seats == [1]
    assert len(guest.view(1)["tiles"]) == 4
    party.send_away(guest)
    assert players(host)[1] == guest.table["you"], "the cover ended when they came back"


def test_one_action_results_when_a_teammate_and_the_returning_owner_both_act(gather):
    party = gather("island", 2)
    owner, teammate = party.people
    owner.press("start")
    roll = owner.move(0)
    party.send_away(owner)
    teammate.ask("cover", seat_id=party.seat_id(0), by="me")
    assert teammate.seats == [0, 1]
    teammate.act(0)
    entries = party.site.entries(party.code)
    owner = party.bring_back(owner)
    assert owner.refusal("act", **roll) == "stale"
    assert teammate.refusal("act", **roll) == "not_your_seat"
    assert party.site.entries(party.code) == entries


def test_a_covering_bot_does_not_act_once_the_owner_is_back(gather):
    party = gather("tiptoe", 2)
    host, guest = party.people
    party.send_away(guest)
    host.ask("cover", seat_id=party.seat_id(1), by="bot")
    party.wait(1199)  # it has chosen, and is about to act
    guest = party.bring_back(guest)
    party.wait(60_000)
    assert guest.asked == [1]


def test_a_teammates_cover_does_not_follow_them_into_a_game_with_secrets(gather):
    party = gather("island", 2)
    host, guest = party.people
    party.send_away(guest)
    host.ask("cover", seat_id=party.seat_id(1), by="me")
    host.ask("lobby", after=1)
    host.ask("choose", game="tiptoe")
    host.ask("start", after=1)
    assert (host.seats, list(host.game["own"])) == ([0], ["0"])


def test_the_host_hands_a_seat_to_a_new_device_even_at_a_locked_table(gather):
    party = gather("tiptoe", 2)
    host, lost = party.people
    host.ask("lock", locked=True)
    lost.act(1, {"do": "hide", "tiles": ["lava"] * 4})
    party.send_away(lost)
    new = party.connect()
    for allow in (False, True):
        new.ask("ask", seat_id=party.seat_id(1))
        assert new.game["own"] == {}
        host.ask("answer", device=new.table["you"], allow=allow)
        assert (new.sync().seats, host.table["requests"]) == ([1] if allow else [], [])
    assert new.view(1)["tiles"] == ["lava"] * 4
    lost = party.bring_back(lost)
    assert (lost.table["you"], lost.game["own"]) == (None, {})


def test_a_host_who_changes_phones_stays_host(gather):
    party = gather("island", 2)
    new = party.connect()
    new.ask("ask", seat_id=party.seat_id(0))
    party.people[0].ask("answer", device=new.table["you"], allow=True)
    assert new.sync().table["host"] == new.table["you"]


def test_hidden_tiles_never_go_to_an_opponents_device_in_mid_round(gather):
    party = gather("tiptoe", 3)
    host, guest, _ = party.people
    guest.act(1)
    party.send_away(guest)
    host.ask("ask", seat_id=party.seat_id(1))
    assert host.refusal("answer", device=0, allow=True) == "rival"
    assert list(host.game["own"]) == ["0"]


def test_giving_up_a_seat_does_not_stop_a_device_being_an_opponent(gather):
    party = gather("tiptoe", 2)
    host, guest = party.people
    guest.act(1)
    host.ask("remove", seat_id=party.seat_id(0))
    host.ask("ask", seat_id=party.seat_id(1))
    assert host.refusal("answer", device=0, allow=True) == "rival"
    host.ask("ask", seat_id=party.seat_id(0))
    host.ask("answer", device=0, allow=True)
    assert host.seats == [0]


@pytest.mark.parametrize("next_step", ["start", "lobby"])
def test_a_latecomer_sits_down_for_the_next_game_in_a_bots_place(gather, next_step):
    party = gather("island", 3, bots=["steady"])
    host, late, later = party.people[0], party.connect(), party.connect()
    assert late.refusal("queue", name="Player 1") == "name_taken"
    late.ask("queue", name="Late")
    assert later.refusal("queue") == "table_full"
    assert (late.seats, late.refusal("act", **late.move(None, {"do": "start"}))) == (
        [],
        "players_only",
    )
    host.ask(next_step, after=1)
    assert (late.sync().seats, late.table["waiting"]) == ([3], [])
    assert late.table["seats"][3]["name"] == "Late"


def test_a_latecomer_for_whom_there_are_no_tiles_does_not_block_a_rematch(gather):
    party = gather("tiptoe", 2, blinks=2)
    late = party.connect()
    late.ask("queue")
    party.people[0].ask("start", after=1)
    assert (late.sync().seats, len(late.table["waiting"])) == ([], 1)
    late.ask("leave")
    assert (late.table["you"], late.table["waiting"]) == (None, [])
