"""Practice tables: a record taken up at one decision, where nothing counts."""

import json

import pytest

from tests.rooms.playing import do, finished, play_on, record, refusal
from tests.support.inline import Page
from tests.support.site import RECORDS
from volcano.api import from_record
from volcano.core.errors import VolcanoError
from volcano.core.referee import MAX_TIME
from volcano.rooms import api, practice, results
from volcano.rooms.limits import Limits

TIPTOE, ISLAND = (
    json.loads((RECORDS / f"{name}.json").read_text())
    for name in ("tiptoe-three-players", "island-won")
)
FIRST_BID = 3
A_MOVE = [n for n, entry in enumerate(ISLAND["log"]) if entry["do"] == "move"][4]


def ask(host, kept, entry, **more):
    seat, players = kept["log"][entry]["seat"], kept["options"]["players"]
    seats = [{"name": "Me"} if each == seat else {"bot": "rookie"} for each in range(players)]
    asked = {"record": kept, "entry": entry, "seats": seats} | more
    return host.run(api.create_practice(host.hub, json.dumps(asked).encode()))


def known(kept, entry):
    view = from_record(kept | {"log": kept["log"][:entry]}).view(kept["log"][entry]["seat"])
    return json.loads(api.frames.encode(view))


def own_view(page):
    [own] = page.game["own"].values()
    return own["view"]


def test_it_begins_with_what_the_player_knew_and_other_secrets(host):
    secrets = set()
    for _ in range(8):
        ticket = ask(host, TIPTOE | {"names": ["Ana", "Ben", "Ember"]}, FIRST_BID)
        page, session = Page(host, ticket.code, ticket.token), host.hub.rooms[ticket.code].session
        assert own_view(page) == known(TIPTOE, FIRST_BID)
        secrets.add(api.frames.encode(session.game.secrets(session.state)))
    assert len(secrets) > 1
    assert [seat["name"] for seat in page.table["seats"]] == ["Me", "Cinder", "Ember"]


def test_it_outlasts_a_restart_counts_for_nothing_and_begins_again_at_the_same_moment(host):
    ticket = ask(host, TIPTOE, FIRST_BID, action={"do": "bid", "count": 2})
    code, page = ticket.code, Page(host, ticket.code, ticket.token)
    assert [event["count"] for frame in page.frames[-3:] for event in frame.get("events", ())] == [
        2
    ]
    host.restart()
    page = Page(host, code, ticket.token)
    assert (page.table["practice"], page.game["entries"]) == (True, FIRST_BID + 1)

    play_on(host, [page])
    assert finished(host, code, page) == []
    assert host.run(results.as_stored(host.hub.services, code, 1)).practice
    do(page, "start", after=1)
    assert (page.game["jump"], own_view(page)) == (True, known(TIPTOE, FIRST_BID))
    do(page, "lobby", after=2)
    do(page, "start", after=2)
    assert ("practice" in page.table, page.game["entries"]) == (False, 0)


def test_once_it_is_over_its_players_leaving_deletes_it(host):
    ticket = ask(host, TIPTOE, FIRST_BID)
    play_on(host, [Page(host, ticket.code, ticket.token)])
    host.run(api.remove(host.hub, ticket.code, None, ticket.token))
    assert host.database.execute("SELECT count(*) FROM entries").fetchone() == (0,)


def test_the_clock_waits_for_its_player_and_fixed_luck_is_dropped(host):
    lucky = ISLAND | {"options": ISLAND["options"] | {"luck": 7}}
    move = {"do": "move", "to": ISLAND["log"][A_MOVE]["to"]}
    ticket = ask(host, lucky, A_MOVE, action=move)
    host.advance(20_000)
    page = Page(host, ticket.code, ticket.token)
    assert (page.game["hold"], page.game["elapsed_ms"]) == ("countdown", 0)
    assert page.game["view"]["remaining_ms"] == known(ISLAND, A_MOVE)["remaining_ms"]
    assert (page.table["same_deal"], page.table["challenge"]) == (False, None)
    host.advance(3500)
    assert "hold" not in page.game
    do(page, "start", after=1)
    assert (page.game["hold"], own_view(page)) == ("countdown", known(ISLAND, A_MOVE))
    assert record(host, ticket.code)["options"].get("luck") is None


@pytest.mark.parametrize(
    "wrong",
    [
        {"entry": FIRST_BID + 1},
        {"entry": 2000},
        {"action": {"do": "bid", "count": 99}},
        {"record": []},
    ],
)
def test_what_is_no_decision_makes_no_table(host, wrong):
    seats = [{"name": "Me"}, {"bot": "rookie"}, {"bot": "rookie"}]
    asked = {"record": TIPTOE, "entry": FIRST_BID, "seats": seats} | wrong
    with pytest.raises(VolcanoError):
        host.run(api.create_practice(host.hub, json.dumps(asked).encode()))
    assert host.hub.rooms == {}


@pytest.mark.parametrize("bots", [(None, None, "rookie"), (None, "rookie"), ("rookie",) * 3])
def test_the_wrong_seats_are_told_from_the_wrong_moment(host, bots):
    with pytest.raises(VolcanoError, match="3 seats"):
        ask(host, TIPTOE, FIRST_BID, seats=[{"bot": bot} for bot in bots])


def test_a_games_very_first_choice_can_be_played_on_from(host):
    hide = {"do": "hide", "tiles": TIPTOE["log"][0]["tiles"]}
    ticket = ask(host, TIPTOE, 0, action=hide)
    page = Page(host, ticket.code, ticket.token)
    assert own_view(page) == known(TIPTOE | {"log": TIPTOE["log"][:1] * 2}, 1)
    do(page, "start", after=1)
    assert (page.table["practice"], own_view(page)) == (True, known(TIPTOE, 0))
    with pytest.raises(VolcanoError, match="no choice"):  # the deal comes first
        ask(host, ISLAND | {"log": [{"seat": 0}]}, 0)


def test_a_game_at_the_end_of_time_makes_no_table_that_could_not_be_stored(host):
    later = MAX_TIME - ISLAND["log"][A_MOVE]["at"]
    log = [each | {"at": each["at"] + later} if "at" in each else each for each in ISLAND["log"]]
    with pytest.raises(VolcanoError, match="at most"):
        ask(host, ISLAND | {"log": log}, A_MOVE)


def test_beginning_again_is_rationed_by_how_much_must_be_replayed(host, monkeypatch):
    monkeypatch.setattr(practice, "ENTRIES_PER_REMARK", 2)
    host.hub.services.limits = Limits()
    ticket = ask(host, ISLAND, A_MOVE)
    page = Page(host, ticket.code, ticket.token)
    do(page, "start", after=1)
    assert refusal(page, "start", after=2) == "too_fast"
    host.advance(10_000)
    do(page, "start", after=2)


def test_a_daily_is_practised_by_its_rules_but_not_with_its_dice(host):
    code, page = host.create(challenge="daily/2026-03-02", start=True)
    do(page, "act", seat=None, decision=page.game["clock_decision"], action={"do": "start"})
    play_on(host, [page], until=lambda game: game["entries"] > 12)
    do(page, "start", after=1)
    daily = record(host, code)
    ticket = ask(host, daily, max(n for n, entry in enumerate(daily["log"]) if "seat" in entry))
    room = host.hub.rooms[ticket.code]
    assert (room.table.challenge, room.session.options.luck) == (None, None)
    assert room.table.seeds == {"par": daily["options"]["par"]}
