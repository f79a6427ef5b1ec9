"""The clock's first press may say who is playing, and it is still the same game."""

import pytest

from tests.rooms.playing import do, finished, guest, record, refusal
from tests.support.inline import Page

MINUTE = 60_000


def press(page, name="start", **options):
    decision = page.game["clock_decision"]
    return {"seat": None, "decision": decision, "action": {"do": name}, "options": options}


@pytest.mark.parametrize("challenge", [None, "daily/2027-03-01", "expedition/2"])
def test_an_answer_starts_the_game_that_was_dealt_at_its_pace(host, challenge):
    asked = {"challenge": challenge, "options": {"time_scale": 1}}
    code, page = host.create(game="island", seats=[{}], start=True, **asked)
    dealt = page.game["view"]
    do(page, "act", **press(page, pace="family"))
    host.restart()
    page = Page(host, code, page.token)
    view, table = page.game["view"], page.table
    assert (view["clock"], view["countdown_ms"]) == ("running", 2 * dealt["countdown_ms"])
    assert (view["hands"], view["board"]) == (dealt["hands"], dealt["board"])
    assert (table["number"], table["challenge"]) == (1, challenge)
    assert table["options"]["pace"] == "family"
    while "winners" not in page.game:
        host.advance(MINUTE)
    assert record(host, code)["options"]["pace"] == "family"
    assert [game["number"] for game in finished(host, code, page)] == [1]


def test_of_two_answers_the_first_counts_and_a_spectator_has_none(host):
    code, page = host.create(game="island", seats=[{}])
    friend, watcher = guest(host, code, "f"), guest(host, code, "w")
    do(friend, "join")
    do(page, "start", after=0)
    late = press(page, pace="printed")
    assert refusal(watcher, "act", **late) == "players_only"
    do(friend, "act", **press(friend, pace="young"))
    assert refusal(page, "act", **late) == "stale"
    assert page.game["view"]["countdown_ms"] == 28 * MINUTE


def test_a_bad_or_late_answer_changes_nothing(host):
    _, page = host.create(game="island", seats=[{}], start=True)
    for bad in (press(page, pace="glacial"), press(page, level="tricky")):
        assert refusal(page, "act", **bad) == "invalid"
    assert refusal(page, "act", **press(page, "pause", pace="young")) == "invalid"
    do(page, "act", **press(page))
    assert refusal(page, "act", **press(page, "pause", pace="young")) == "in_game"
    assert (page.table["options"], page.game["view"]["pace"]) == ({}, "printed")
