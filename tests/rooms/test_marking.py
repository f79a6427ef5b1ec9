"""Marks are worked out once, after the result, from the decisions that were a person's own."""

from dataclasses import replace

import pytest

from tests.rooms.playing import act, do, finished, guest, play_on
from volcano.core.coaching import Coach, Habit, Marks
from volcano.registry import GAMES
from volcano.rooms import api
from volcano.rooms.marking import HEAD_START

LAVA, SAFE = ({"do": "hide", "tiles": [tile]} for tile in ("lava", "safe"))
marked = []


def count_decisions(steps, counts):
    """Its habit is how many of a seat's decisions counted."""
    marked.append(len(steps))
    yield
    seats = sorted({step.seat for step in steps} - {None})
    own = [[counts(n) for n, step in enumerate(steps) if step.seat == seat] for seat in seats]
    return [Marks(50, 1, {"own": Habit(sum(each), len(each))}) for each in own]


def fail(steps, counts):
    marked.append(len(steps))
    raise ValueError


COUNTER, BROKEN = (Coach(highlights=None, marks=f, redeal=None) for f in (count_decisions, fail))


@pytest.fixture
def coach(monkeypatch):
    def appoint(name="COUNTER"):
        monkeypatch.setitem(GAMES, "tiptoe", replace(GAMES["tiptoe"], coach=f"{__name__}:{name}"))

    marked.clear()
    appoint()
    return appoint


def begin(host, **asked):
    code, ana = host.create(
        game="tiptoe", seats=[{"name": "Ana"}], options={"tiles_each": 1}, **asked
    )
    do(ben := guest(host, code, "b"), "join", name="Ben")
    do(ana, "start", after=0)
    return code, ana, ben


def left_out(host, code, page):
    """By seat, how many decisions did not count."""
    finished(host, code, page)
    host.advance(HEAD_START)
    marks = finished(host, code, page)[0]["marks"]
    return [
        each and each["habits"]["own"]["chances"] - each["habits"]["own"]["times"] for each in marks
    ]


def test_marks_follow_the_result_once_even_across_a_restart_and_are_told_to_their_owner(
    host, coach
):
    code, ana, ben = begin(host)
    play_on(host, [ana, ben])
    [fact] = finished(host, code, ana)
    assert (fact["marks_due"], fact["bots"], marked) == (True, [None, None], [])
    host.restart()
    assert (left_out(host, code, ana), left_out(host, code, ben)) == ([0, None], [None, 0])
    assert len(marked) == 1 and "marks_due" not in finished(host, code, ana)[0]


def test_a_hinted_decision_and_a_timers_are_left_out(host, coach):
    code, ana, ben = begin(host, house={"turn_seconds": 30})
    do(ana, "hint", seat=0)
    act(ana, SAFE)
    host.advance(35_000)
    play_on(host, [ana, ben])
    assert (left_out(host, code, ana), left_out(host, code, ben)) == ([1, None], [None, 1])


def test_an_action_that_followed_a_hint_is_still_known_when_it_is_sent_again(host, coach):
    code, ana, _ = begin(host)
    do(ana, "hint", seat=0)
    decision = ana.game["own"]["0"]["decision"]
    message = {"type": "act", "id": "once", "seat": 0, "decision": decision, "action": SAFE}
    ana.send(message)
    host.restart()
    (again := type(ana)(host, code, ana.token)).send(message)
    assert again.frames[-1] == {"type": "ok", "id": "once"}


@pytest.mark.parametrize(("name", "others"), [("Di", 1), ("Ben", 0)])
def test_an_earlier_holders_decisions_count_only_for_the_same_person(host, coach, name, others):
    code, ana, ben = begin(host)
    act(ben, LAVA)
    do(later := guest(host, code, "d"), "ask", seat_id=ana.table["seats"][1]["id"], name=name)
    do(ana, "answer", device=later.table["you"], allow=True)
    play_on(host, [ana, later])
    assert left_out(host, code, later) == [None, others]


def test_a_coach_that_fails_is_not_asked_again(host, coach, caplog):
    coach("BROKEN")
    code, ana, ben = begin(host)
    play_on(host, [ana, ben])
    for _ in range(3):
        [fact] = finished(host, code, ana)
        host.advance(HEAD_START)
    assert len(marked) == 1 and not fact.keys() & {"marks", "marks_due"}
    assert "could not be marked" in caplog.text
    caplog.clear()


@pytest.mark.parametrize("hints", [True, False])
def test_a_game_whose_footprints_showed_the_way_has_no_score(host, hints):
    asked = {"options": {"pace": "printed"}, "house": {"hints": hints}}
    code, ana = host.create(game="island", seats=[{"name": "Ana"}], **asked)
    do(ana, "start", after=0)
    do(ana, "act", seat=None, decision=ana.game["clock_decision"], action={"do": "start"})
    for _ in range(12):
        act(ana)
    while "winners" not in ana.game:
        host.advance(60_000)
    finished(host, code, ana)
    host.advance(HEAD_START)
    [marks] = finished(host, code, ana)[0]["marks"]
    [sitter] = host.run(api.who_played(host.hub, code, "1", ana.token)).sitters
    assert (marks is None, bool(sitter.guided), sitter.hinted) == (hints, hints, [])
