"""Bots at a table: their speed, the turn timer, hints and skipping."""

import threading

import pytest

from volcano.registry import GAMES
from volcano.rooms.play import minds


def moments_of_play(party, ms, step=100):
    """When each entry arrived."""
    moments = []
    for passed in range(step, ms + 1, step):
        party.site.advance(step)
        moments += [passed] * (party.site.entries(party.code) - len(moments))
    return moments


def test_a_bots_delay_is_the_same_whatever_it_hides(gather, new_site):
    moments, layouts = set(), set()
    for seed in range(3):
        party = gather("tiptoe", 1, bots=["random", "steady"], site=new_site(seed=seed))
        (host,) = party.people
        host.act(0)
        hid = moments_of_play(party, 2000)
        host.act(0, {"do": "bid", "count": 1})
        moments.add((*hid, moments_of_play(party, 200, step=50)[4]))
        layouts.add(str(party.site.view(party.code, 1)["tiles"]))
    assert len(layouts) > 1
    assert moments == {(100, 1200, 1200, 150)}


def test_a_bot_with_secrets_has_thought_long_before_it_acts(gather, monkeypatch):
    party = gather("tiptoe", 1, bots=["steady"], start=False)
    thought, choose = [], minds.Minds.choose

    def note_when(*arguments):
        thought.append(party.site.clock.ms)
        return choose(*arguments)

    monkeypatch.setattr(minds.Minds, "choose", note_when)
    party.people[0].ask("start", after=0)
    began = party.site.clock.ms
    party.wait(1200)
    assert thought == [began]


def test_a_bots_turn_on_the_island_takes_about_four_seconds(gather):
    party = gather("island", 1, bots=["steady"] * 3)
    (host,) = party.people
    host.ask("remove", seat_id=party.seat_id(0))
    host.press("start")
    party.wait(120_000)
    assert 3.3 <= 120 / host.game["view"]["turns"] <= 4.7


def test_a_broken_bot_does_not_stop_the_game(gather, monkeypatch, caplog):
    monkeypatch.setattr(GAMES["tiptoe"].bots()["rookie"], "choose", lambda *_: 1 / 0)
    party = gather("tiptoe", 1, bots=["rookie"])
    party.wait(1200)
    assert party.people[0].game["view"]["to_act"] == [0]
    assert "the rookie bot failed" in caplog.text
    caplog.clear()


def test_a_bot_that_sits_down_late_hears_the_game_once_and_in_order(gather, monkeypatch):
    heard = []
    monkeypatch.setattr(GAMES["tiptoe"].bots()["steady"], "observe", lambda _, e: heard.extend(e))
    party = gather("tiptoe", 2)
    host, guest = party.people
    host.act(0)
    guest.act(1)
    host.act(0, {"do": "bid", "count": 8})
    guest.ask("leave")
    party.play_out(until=lambda game: game["view"]["round"] == 2)
    party.wait(4500)
    kinds = [type(event).__name__ for event in heard]
    assert kinds[:5] == ["Hid", "Hid", "BiddingOpened", "Raised", "Challenged"]
    assert set(kinds[5:-1]) == {"Stepped"}
    assert kinds[-1] == "RoundEnded"
    assert [event.tiles is None for event in heard[:2]] == [True, False]


def test_when_the_turn_timer_runs_out_a_bot_acts_once(gather):
    party = gather("tiptoe", 2, house={"turn_seconds": 10})
    host, guest = party.people
    assert guest.game["turn_ms"] == {"0": 11_200, "1": 11_200}
    party.wait(6000)
    host.act(0)
    party.wait(5199)
    assert guest.asked == [1]
    party.wait(1)
    assert [note["seat"] for note in host.notes("timeout")] == [1]
    host.act(0, {"do": "bid", "count": 1})
    party.wait(10_149)
    assert (guest.seats, guest.asked) == ([1], [1])
    host.ask("house", house={})
    party.wait(60_000)
    assert (guest.asked, "turn_ms" in guest.game) == ([1], False)


def test_the_island_has_no_turn_timer(gather):
    party = gather("island", 1, house={"turn_seconds": 5})
    party.people[0].press("start")
    party.wait(20_000)
    assert party.people[0].game["entries"] == 2


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_legal_and_private_and_stays_the_same(gather, game):
    party = gather(game, 2)
    host, guest = party.people
    if game == "island":
        host.press("start")
        assert guest.refusal("hint", seat=1) == "not_your_turn"
    hint = host.ask("hint", seat=0)
    assert hint["action"] in host.view(0)["legal"]
    assert hint["reason"]["key"].startswith(f"{game}_coach.")
    assert [host.ask("hint", seat=0) for _ in range(3)] == [hint] * 3
    assert guest.notes("hint") == [{"type": "note", "kind": "hint", "seat": 0}] * 4
    host.ask("house", house={"hints": False})
    assert host.refusal("hint", seat=0) == "hints_off"


def test_the_coach_is_told_which_bots_are_at_the_table(gather, monkeypatch):
    met = []
    monkeypatch.setattr(GAMES["tiptoe"].bots()["expert"], "meet", lambda _, bots: met.append(bots))
    gather("tiptoe", 1, bots=["rookie"]).people[0].ask("hint", seat=0)
    assert met == [[None, "rookie"]]


def test_a_slow_hint_holds_up_neither_its_socket_nor_the_table(gather):
    party = gather("tiptoe", 2)
    host, release = party.people[0], threading.Event()
    services = party.site.hub.services

    async def occupy_the_bots():
        services.spawn(services.think(lambda: release.wait(60)))

    party.site.run(occupy_the_bots())
    try:
        asked = host.post("hint", seat=0)
        host.act(0)
    finally:
        release.set()
    assert host.answer(asked)["action"]["do"] == "hide"


def out_first(gather, **options):
    """A person who has lost their only tile, with bots left to play."""
    party = gather("tiptoe", 1, bots=["rookie"] * 3, blinks=4, **options)
    (host,) = party.people
    assert host.refusal("skip") == "cannot_skip"
    host.act(0, {"do": "hide", "tiles": ["lava"]})
    party.wait(1200)
    host.act(0, {"do": "bid", "count": 4})
    party.play_out(until=lambda game: game.get("can_skip"))
    return party, host


def test_a_player_who_is_out_can_skip_to_the_result(gather):
    party, host = out_first(gather)
    assert party.connect().refusal("skip") == "players_only"
    before = host.game["entries"]
    host.frames.clear()
    host.ask("skip")
    party.wait(0)
    assert len(host.game["winners"]) == 1
    told = {frame["entries"] for frame in host.frames if frame["type"] == "game"}
    assert told - {before} == {party.site.entries(party.code)}  # all the moves at once
    ended = host.game["view"]
    party.restart()
    assert party.people[0].game["view"] == ended


def test_a_skip_to_ones_turn_hurries_bots_that_far_and_no_further(gather):
    party = gather("tiptoe", 1, bots=["steady"] * 2, house={"turn_seconds": 30})
    (host,) = party.people
    host.act(0, {"do": "hide", "tiles": ["safe"] * 4})
    host.ask("skip", to="turn")
    party.wait(100)
    assert host.asked == [0]
    party.wait(1000)
    left = host.game["turn_ms"]["0"] - 1000
    host.ask("skip", to="turn")  # it came too late, and neither decides nor buys time
    assert party.site.hub.rooms[party.code].autoplay.time_left() == {0: left}
    host.act(0, {"do": "bid", "count": 1})
    assert moments_of_play(party, 150, step=50)[4:] == [150]


def test_nobody_skips_to_their_turn_at_a_table_with_company(gather):
    party = gather("tiptoe", 2, bots=["steady"])
    for seat, person in enumerate(party.people):
        person.act(seat)
    party.people[0].ask("skip", to="turn")
    assert moments_of_play(party, 1200)[2:] == [1200]


def test_a_skip_ends_when_a_person_takes_a_seat_that_is_still_in(gather):
    party, host = out_first(gather, house={"turn_seconds": 30})
    newcomer = party.connect()
    newcomer.ask("ask", seat_id=party.seat_id(1))
    host.ask("skip")
    host.ask("answer", device=newcomer.table["you"], allow=True)
    party.wait(10_000)
    assert newcomer.asked == [1]


@pytest.mark.parametrize(
    ("bots", "options", "withheld"),
    [
        (3, {"tiles_each": 1}, ["expert"]),
        (3, {"blinks": 7}, ["expert"]),
        (2, {"chaos": True, "lava_percent": 0}, ["expert"]),
        (3, {"lava_percent": 0}, None),
        (1, {"tiles_each": 1}, None),
    ],
)
def test_the_expert_is_not_offered_where_it_is_no_better_but_a_program_may_seat_it(
    gather, bots, options, withheld
):
    table = gather("tiptoe", 1, bots=["expert"] * bots, **options).people[0].table
    assert (table.get("withheld"), table["seats"][1]["bot"]) == (withheld, "expert")
