"""The daily island: its par, its rules, and who can get a score."""

import datetime
import json
from contextlib import closing

import msgspec
import pytest
from msgspec.structs import replace

import volcano
from tests.rooms.playing import act, do, finished, guest, play_on, record, refusal
from tests.support.inline import Host
from volcano.island import ISLAND
from volcano.island.actions import Move
from volcano.island.challenges import daily
from volcano.island.challenges.pacer import Pacer
from volcano.island.challenges.shapes import draw_board
from volcano.island.review import review
from volcano.island.story import story

DAY = "2027-01-01"
CHALLENGE = f"daily/{DAY}"


@pytest.fixture
def host():
    with closing(Host()) as host:
        yield host


def options_of(day):
    return ISLAND.options({**daily.daily(day).options, "players": 1})


def start(page):
    do(page, "act", seat=None, decision=page.game["clock_decision"], action={"do": "start"})


def test_a_day_never_changes():
    options = options_of(DAY)
    assert (options.luck, options.par, options.board.spaces["site1"]) == (1065, 20, (664, 141))


@pytest.mark.parametrize("day", [DAY, "2028-02-29", "2028-12-31", "0001-01-01", "9999-12-31"])
def test_the_route_of_any_day_makes_its_par(day):
    route = json.loads(b"".join(daily.route_of_par(json.dumps(day).encode())))
    ends = [leg["spaces"][-1] for leg in route["legs"]]
    assert route["legs"][-1]["turn"] == options_of(day).par
    assert len(set(ends)) == 8 and set(route["board"]["shrines"]) < set(ends)


@pytest.mark.parametrize("asked", [b'"today"', b"20270101", b"null", b"{"])
def test_a_route_needs_a_date(asked):
    with pytest.raises(volcano.VolcanoError):
        list(daily.route_of_par(asked))


@pytest.mark.many_games
def test_par_is_made_all_through_the_book_on_boards_that_rounding_cannot_change():
    for place in range(0, len(daily.book()), 20):
        options = options_of(str(daily.FIRST_DAY + datetime.timedelta(place)))
        *_, last = daily.play_alone(options, Pacer(options.board).choose)
        assert daily.turns_taken(last.after) == options.par
        shape = daily.shape_of(options.luck)
        nudged = replace(shape, turn=shape.turn + 1e-12, stretch=shape.stretch - 1e-12)
        assert draw_board(options.board.name, nudged, daily.DIE) == options.board


def test_a_mover_who_goes_nowhere_sees_it_erupt_at_twice_par():
    options = options_of(DAY)
    *_, last = steps = list(daily.play_alone(options, lambda view: view.legal[0]))
    assert (story(steps).moments, review(steps).lessons) == ([], [])
    assert (last.after.outcome.winners, last.after.turns) == ((), 2 * options.par)
    assert last.after.sites == ("open",) * 8


def test_a_lone_player_gets_no_advice_and_a_score_that_replays(host):
    code, page = host.create(challenge=CHALLENGE, house={"hints": True}, start=True)
    options = options_of(DAY)
    start(page)
    assert refusal(page, "hint", seat=0) == "hints_off"
    for step in daily.play_alone(options, Pacer(options.board).choose):
        if isinstance(step.action, Move):
            assert page.game["own"]["0"]["aids"]["picks"] == []
        if step.seat is not None:
            act(page, msgspec.to_builtins(step.action))
    assert finished(host, code, page)[0]["figures"] == [options.par, options.par]
    assert record(host, code)["options"]["par"] == options.par


@pytest.mark.parametrize("seats", [[{}, {}], [{}, {"bot": "expert"}, {}, {}]])
def test_a_team_plays_the_day_at_any_pace_for_no_score(host, seats):
    eased = {"pace": "young", "time_scale": 10}
    code, page = host.create(challenge=CHALLENGE, seats=seats, options=eased, start=True)
    start(page)
    play_on(host, [page])
    [fact] = finished(host, code, page)
    assert fact["challenge"] == CHALLENGE and "figures" not in fact


def test_no_bot_covers_for_a_lone_player(host):
    code, ana = host.create(challenge=CHALLENGE)
    do(ana, "remove", seat_id=ana.table["seats"][0]["id"])
    do(ben := guest(host, code, "b"), "join", name="Ben")
    do(ana, "start", after=0)
    ben.close()
    host.advance(60_000)
    assert refusal(ana, "cover", seat_id=ana.table["seats"][0]["id"], by="bot") == "own_score"


def test_whoever_takes_over_gets_no_score(host):
    code, ana = host.create(challenge=CHALLENGE, start=True)
    start(ana)
    act(ana)
    do(ben := guest(host, code, "b"), "ask", seat_id=ana.table["seats"][0]["id"], name="Ben")
    do(ana, "answer", device=ben.table["you"], allow=True)
    play_on(host, [ben])
    assert "figures" not in finished(host, code, ben)[0]
