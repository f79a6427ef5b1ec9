"""The server owns the clock: deadlines, pauses, holds and their countdowns."""

import asyncio

from tests.support.client import Client
from tests.support.site import RECORDS
from volcano.rooms.clock import Clock


def time_left(party):
    """What a page that loaded now would show."""
    fresh = party.connect()
    party.drop(fresh)
    view = fresh.game["view"]
    return view["remaining_ms"] - (fresh.game["elapsed_ms"] if view["clock"] == "running" else 0)


def running(gather, people=2, **options):
    party = gather("island", people, time_scale=0.25, **options)
    party.people[0].press("start")
    return party


def test_the_volcano_taunts_and_erupts_to_the_millisecond_with_no_word_from_a_page(gather):
    party = running(gather)
    guest = party.people[1]
    party.wait(119_999)
    assert (guest.game["entries"], guest.game["view"]["remaining_ms"]) == (3, 60_000)
    assert time_left(party) == 1
    party.wait(1)
    assert (guest.game["view"]["result"], guest.game["winners"]) == ("lost", [])
    record = party.site.http.get(f"api/v1/tables/{party.code}/games/1/record").json()
    assert record["log"][2:] == [{"do": "tick", "at": 60_000}, {"do": "tick", "at": 120_000}]


def test_an_action_that_overtakes_the_timer_is_shown_the_eruption_before_its_refusal(gather):
    party = running(gather)
    host = party.people[0]
    party.wait(119_999)
    party.site.clock.ms += 1  # time passes, and no timer rings
    assert host.refusal("act", **host.move(0, {"do": "roll"})) == "invalid"
    assert host.game["view"]["result"] == "lost"


def test_a_client_can_neither_set_the_time_nor_let_it_pass(gather):
    party = running(gather)
    host = party.people[0]
    for seat, action in ((None, {"do": "tick"}), (0, {"do": "roll", "at": 5})):
        assert host.refusal("act", **host.move(seat, action)) == "invalid"
    watcher = party.connect()
    assert watcher.refusal("act", **watcher.move(None, {"do": "pause"})) == "players_only"


def test_a_pause_shows_on_reload_replaces_the_deadline_and_ends_after_ten_minutes(gather):
    party = running(gather)
    party.wait(10_000)
    party.people[1].press("pause")
    party.wait(599_999)
    reloaded = party.connect(party.people[0].token).game
    assert (reloaded["view"]["clock"], reloaded["entries"]) == ("paused", 3)
    assert (reloaded["elapsed_ms"], time_left(party)) == (599_999, 110_000)
    party.wait(1)
    assert party.people[0].game["view"]["clock"] == "running"
    party.wait(5000)
    assert time_left(party) == 105_000


def test_the_deadlines_of_an_ended_pause_and_of_a_reset_game_never_fire(gather):
    party = gather("island", 1, time_scale=2)
    (host,) = party.people
    for button in ("start", "pause", "resume"):
        host.press(button)
    party.wait(610_000)
    assert host.game["entries"] == 4
    host.ask("start", after=1)
    party.wait(400_000)
    assert (host.game["entries"], host.game["view"]["clock"]) == (1, "waiting")


def test_a_placed_totem_replaces_the_eruption(site):
    frames = site.http.post(
        "api/v1/replay", content=(RECORDS / "island-won.json").read_bytes()
    ).json()["frames"]
    upto = next(n for n, frame in enumerate(frames) if frame["view"]["placed"])
    before, entry = frames[upto - 1]["view"], dict(frames[upto]["entry"])
    ticket = site.open_record("island-won.json", upto - 1)
    with Client(site.url, ticket.code, ticket.token) as host:
        site.advance(3000 + before["remaining_ms"] - 1000)
        del entry["at"]
        host.act(entry.pop("seat"), entry)
        site.advance(10_000)
        assert (host.sync().game["view"]["placed"], host.game["view"]["result"]) == (1, None)


def test_the_clock_holds_for_the_player_to_act_and_counts_them_back_in(gather):
    party = running(gather)
    host, guest = party.people
    party.send_away(host)
    assert (guest.game["hold"], time_left(party)) == ("away", 115_000)
    party.wait(200_000)
    host = party.bring_back(host)
    assert (guest.game["hold"], guest.game["countdown_ms"]) == ("countdown", 3000)
    party.wait(2999)
    assert (guest.game["hold"], time_left(party)) == ("countdown", 115_000)
    party.wait(1001)
    assert ("hold" in guest.game, time_left(party)) == (False, 114_000)


def test_the_clock_runs_while_someone_else_is_away_and_holds_when_their_turn_comes(gather):
    party = running(gather)
    host, guest = party.people
    party.send_away(guest)
    party.wait(4500)
    assert ("hold" in host.game, time_left(party)) == (False, 110_000)
    party.play_out(until=lambda game: game["view"]["to_act"] == [1])
    assert host.game["hold"] == "away"
    host.ask("cover", seat_id=party.seat_id(1), by="bot")
    entries = host.game["entries"]
    party.wait(2999)
    assert (host.game["hold"], host.game["entries"]) == ("countdown", entries)
    party.wait(2301)
    assert "hold" not in host.game
    assert host.game["entries"] > entries


def test_bots_do_not_play_on_when_the_last_person_has_gone(gather):
    party = running(gather, 1, bots=["steady"] * 3)
    (host,), tv = party.people, party.connect()
    party.play_out(until=lambda game: game["view"]["to_act"] == [1])
    party.send_away(host)
    entries, left = tv.game["entries"], time_left(party)
    party.wait(300_000)
    assert (tv.game["entries"], time_left(party), tv.game["hold"]) == (entries, left, "away")


def test_after_a_restart_the_clock_waits_for_the_player_and_has_lost_nothing(gather):
    party = running(gather)
    host, guest = party.people
    party.wait(20_300)
    party.restart()
    party.site.advance(3_600_000)
    guest = party.bring_back(guest)
    party.wait(10_000)
    assert (guest.game["hold"], time_left(party)) == ("away", 99_700)
    party.bring_back(host)
    party.wait(4000)
    assert ("hold" in guest.game, time_left(party)) == (False, 98_700)


def test_a_game_with_no_running_clock_shows_no_hold_after_a_restart(gather):
    party = gather("island", 1)
    party.restart()
    assert "hold" not in party.connect().game


def test_time_in_which_the_machine_slept_does_not_count_and_rings_no_timer():
    async def scenario():
        ms, rung = 0, asyncio.Event()
        clock = Clock(lambda: ms * 1_000_000)
        ms = 500
        assert clock.now() == 500
        clock.call_at(501, rung.set)
        ms += 3_600_000
        await asyncio.sleep(0.02)
        assert (clock.now(), rung.is_set()) == (500, False)
        ms += 1
        await asyncio.wait_for(rung.wait(), 30)

    asyncio.run(scenario())
