"""Practice tables: a record taken up at one decision, where nothing counts."""

import json

import pytest

from tests.rooms.playing import do, finished, play_on, record
from tests.support.inline import Page
from tests.support.site import RECORDS
from volcano.api import from_record
from volcano.core.errors import VolcanoError
from volcano.rooms import api, results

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
        {"entry": 0},
        {"entry": FIRST_BID + 1},
        {"entry": 2000},
        {"seats": [{"name": "Me"}, {"name": "You"}, {"bot": "rookie"}]},
        {"seats": [{"name": "Me"}, {"bot": "rookie"}]},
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
