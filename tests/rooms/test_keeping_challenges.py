"""A challenge lasts until someone changes it, and its stars wait for whoever earned them."""

import json

import pytest

from tests.rooms.playing import do, erupt, finished, guest, play_on, record, refusal
from tests.support.inline import Page

DAILY = "daily/2027-03-01"


def after_a_restart(host, code, page):
    host.restart()
    return Page(host, code, page.token)


@pytest.mark.parametrize("challenge", [DAILY, *(f"expedition/{n}" for n in range(1, 13))])
def test_more_time_keeps_a_challenge_that_has_been_stored(host, challenge):
    code, page = host.create(challenge=challenge, start=True)
    page = after_a_restart(host, code, page)
    do(page, "start", after=1, options={"pace": "family"})
    do(page, "lobby", after=2)
    do(page, "choose", game="island", options=page.table["options"] | {"pace": "young"})
    assert page.table["challenge"] == challenge


@pytest.mark.parametrize("by_way_of", [[], ["tiptoe"]])
def test_the_days_luck_ends_with_its_challenge(host, by_way_of):
    code, page = host.create(challenge=DAILY, start=True)
    do(page, "start", after=1)
    do(page, "lobby", after=2)
    assert page.table["same_deal"] and record(host, code, 1)["log"] == record(host, code, 2)["log"]
    changed = page.table["options"] | {"level": "tricky"}
    for game in by_way_of:
        do(page, "choose", game=game)
    for _ in range(2):  # a quick second change is sent with the options as they were
        do(page, "choose", game="island", options=None if by_way_of else changed)
    for number in (2, 3, 4):
        do(page, "start", after=number)
    assert (page.table["challenge"], page.table["same_deal"]) == (None, False)
    assert record(host, code, 3)["log"] != record(host, code, 4)["log"]


def test_a_luck_of_ones_own_is_kept(host):
    _, page = host.create(game="island", seats=[{}], options={"luck": 7}, start=True)
    do(page, "start", after=1, options={"level": "tricky"})
    assert (page.table["options"]["luck"], page.table["same_deal"]) == (7, True)


def test_stars_wait_for_a_device_that_was_away_though_the_table_has_moved_on(host):
    seats = [{"name": "Ana"}, {"bot": "pip"}]
    code, ana = host.create(challenge="rival/1", seats=seats)
    do(ben := guest(host, code, "b"), "join", name="Ben")
    do(ana, "start", after=0)
    play_on(host, [ana, ben])
    winners = ana.game["winners"]
    do(ana, "lobby", after=1)
    do(ana, "choose", game="island")
    host.restart()
    for _ in range(2):  # as worked out, and as stored
        [fact] = finished(host, code, ben)
        assert (fact["challenge"], fact["stars"], fact["winners"]) == ("rival/1", 1, winners)


def test_a_lost_day_counts_and_a_dodged_rival_does_not(host):
    code, page = host.create(challenge=DAILY, seats=[{}], options={"time_scale": 1}, start=True)
    erupt(host, page)
    [fact] = finished(host, code, page)
    assert (fact["challenge"], fact["winners"]) == (DAILY, [])
    code, page = host.create(challenge="rival/8", seats=[{}, {}], start=True)
    play_on(host, [page])
    assert "challenge" not in json.dumps(finished(host, code, page))


def test_the_host_alone_changes_the_bots_for_a_rematch(host):
    code, ana = host.create(game="island", seats=[{}, {"bot": "steady"}])
    do(ben := guest(host, code, "b"), "join", name="Ben")
    do(ana, "start", after=0)
    own, bot, _ = (str(seat["id"]) for seat in ana.table["seats"])
    assert refusal(ben, "start", after=1, bots={bot: "expert"}) == "host_only"
    assert refusal(ana, "start", after=1, bots={own: "expert"}) == "stale"
    assert refusal(ana, "start", after=1, bots={bot: "wizard"}) == "invalid"
    do(ana, "start", after=1, bots={bot: "expert"})
    assert [seat["bot"] for seat in ben.table["seats"]] == [None, "expert", None]
