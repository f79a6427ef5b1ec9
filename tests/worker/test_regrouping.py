"""The host's phone reloads or sleeps, and its guests are cut off with it."""

import pytest

from tests.rooms.playing import act, do
from tests.worker.phones import Tab
from volcano.rooms.clock import Clock
from volcano.rooms.hub import HEARTBEAT, SWEEP
from volcano.rooms.play.tabletime import COUNTDOWN
from volcano.rooms.regrouping import PATIENCE
from volcano.rooms.table.roles import AWAY_AFTER


def reload(phone, host):
    phone.reload(600_000)
    return Tab(phone, host.token)


def sleep(phone, host):
    for tab in phone.tabs:
        tab.is_reachable = tab is host
    phone.sleep()
    return host


@pytest.fixture(params=[reload, sleep])
def interrupt(request, phone):
    """Gives the host's page once it is back, ahead of any guest's."""
    return lambda host: request.param(phone, host)


def table_time(phone):
    return phone.host.hub.rooms[phone.code].time.now()


def running_island(phone, party):
    pages = party("island")
    do(pages[0], "act", seat=None, decision=pages[0].game["clock_decision"], action={"do": "start"})
    act(pages[0])
    phone.advance(9000)
    return pages


def test_the_clock_waits_for_every_guest_though_it_is_the_hosts_turn(phone, party, interrupt):
    host = running_island(phone, party)[0]
    before, time = host.game, table_time(phone)
    host = interrupt(host)
    assert time - HEARTBEAT <= (time := table_time(phone)) <= 9000 + SWEEP
    phone.advance(10_000)
    first = phone.guest("a")
    phone.advance(10_000)
    assert (first.game["hold"], first.game["view"]["to_act"]) == ("away", [0])
    assert [seat["away"] for seat in first.table["seats"]] == [False, False, True]
    last = phone.guest("b")
    assert (last.game["hold"], last.game["entries"]) == ("countdown", before["entries"])
    phone.advance(COUNTDOWN)
    assert table_time(phone) == time
    phone.advance(1000)
    assert (table_time(phone), host.game.get("hold")) == (time + 1000, None)


def test_no_turn_timer_runs_until_they_are_back_and_then_it_is_whole(phone, party, interrupt):
    host = party("tiptoe", house={"turn_seconds": 15})[0]
    phone.advance(12_000)
    entries, host = host.game["entries"], interrupt(host)
    phone.advance(PATIENCE - 2000)
    assert (host.game["entries"], host.game.get("turn_ms")) == (entries, None)
    assert all(seat["player"] == seat["device"] for seat in host.table["seats"])
    guests = [phone.guest(letter) for letter in "ab"]
    assert min(guests[1].game["turn_ms"].values()) >= 15_000
    assert [list(guest.game["own"]) for guest in guests] == [["1"], ["2"]]


def test_a_guest_who_stays_away_is_then_away_as_on_a_server(phone, party, interrupt):
    host = interrupt(party("tiptoe", house={"turn_seconds": 15})[0])
    guest, entries = phone.guest("a"), host.game["entries"]
    phone.advance(PATIENCE + SWEEP)
    assert set(guest.game["turn_ms"]) == {"0", "1", "2"}
    phone.advance(20_000)
    assert guest.game["entries"] >= entries + 3


def test_the_players_need_not_wait_for_one_whose_seat_they_give_to_a_bot(phone, party, interrupt):
    host = interrupt(running_island(phone, party)[0])
    phone.guest("a")
    do(host, "cover", seat_id=host.table["seats"][2]["id"], by="bot")
    assert host.game["hold"] == "countdown"
    assert phone.guest("b").seats == [2]


def test_one_guest_dropping_out_stops_nothing_until_it_is_their_turn(phone, party):
    host, _, gone = running_island(phone, party)
    gone.close()
    phone.advance(20_000)
    assert (host.table["seats"][2]["away"], table_time(phone)) == (True, 29_000)


def test_losing_every_guest_at_once_is_taken_for_the_hosts_own_network(phone, party):
    host, *guests = running_island(phone, party)
    for guest in guests:
        guest.is_reachable = False
    phone.advance(PATIENCE)
    assert (host.game["hold"], table_time(phone)) == ("away", 9000 + AWAY_AFTER)
    phone.advance(AWAY_AFTER + SWEEP)
    assert host.game["hold"] == "countdown"


def test_a_sleep_holds_up_neither_one_phone_nor_guests_whose_links_lasted(phone, party):
    alone = phone.open_table("island", start=True)
    do(alone, "act", seat=None, decision=alone.game["clock_decision"], action={"do": "start"})
    host = running_island(phone, party)[0]
    phone.sleep()
    phone.advance(SWEEP)
    assert (alone.game.get("hold"), host.game["hold"]) == (None, "countdown")


def test_the_real_clock_counts_a_sleep_and_leaves_it_out():
    readings = iter([0, 500, 90_000, 90_500])
    clock = Clock(lambda: next(readings) * 10**6)
    assert [(clock.now(), clock.sleeps) for _ in range(3)] == [(500, 0), (500, 1), (1000, 1)]
