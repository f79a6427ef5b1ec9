"""What the board editor asks of either host, and house rules at a table."""

import asyncio
import json
import threading

import msgspec
import pytest

import volcano
from tests.support.party import wait_until
from volcano.island.boardfile import shipped_board
from volcano.rooms import progress
from volcano.server.gate import TOOLS_AT_ONCE
from volcano.worker.host import Host

EMBER = json.loads(msgspec.json.encode(shipped_board()))
TRIAL = {"board": EMBER, "level": "tricky", "pace": "printed", "players": 2, "bots": "steady"}
TRIAL |= {"seconds": 8, "games": 0, "wins": 0, "until": 3}


def ask(site, tool, body):
    return site.http.post(f"api/v1/tools/island/{tool}", json=body).json()


def test_a_faulty_board_comes_back_with_every_problem_and_its_places(site):
    spaces = EMBER["spaces"] | {f"rock{n}": [20, 40 * n] for n in range(8)}
    answer = ask(site, "check", EMBER | {"spaces": spaces})
    assert answer["board"]["spaces"] == spaces
    assert [each["spaces"] for each in answer["problems"]] == [[f"rock{n}"] for n in range(8)]
    assert ask(site, "check", EMBER)["problems"] == []
    assert "record of a game" in ask(site, "check", {"format": 1, "log": []})["error"]["message"]


def test_a_trial_plays_the_games_that_it_says_and_goes_on_from_there(site):
    def wins(number):
        match = volcano.new("island", seed=number, players=2, level="tricky")
        bots = [volcano.bot("island", "steady", 4 * number + seat) for seat in range(2)]
        return bool(volcano.play_out(match, bots).winners)

    first = ask(site, "trial", TRIAL)
    more = ask(site, "trial", TRIAL | {"games": 3, "wins": first["wins"]["count"], "until": 10**6})
    assert first["games"] == 3 < more["games"] < 20
    assert more["wins"]["count"] == sum(map(wins, range(more["games"])))


@pytest.mark.parametrize(
    "change", [{"seconds": 0}, {"wins": 1}, {"bots": "os:system"}, {"players": 9}, {"board": 5}]
)
def test_a_bad_trial_is_refused(site, change):
    assert ask(site, "trial", TRIAL | change)["error"]["code"] == "invalid"


def test_trials_hold_up_no_table_and_one_address_can_queue_only_a_few(gather, monkeypatch):
    party, let_go, answers = gather("tiptoe", people=1, bots=["steady"]), threading.Event(), []
    monkeypatch.setattr("volcano.island.bench.trial", lambda _: [b"%d" % let_go.wait(60)])
    for _ in range(TOOLS_AT_ONCE + 1):
        threading.Thread(target=lambda: answers.append(ask(party.site, "trial", TRIAL))).start()
    try:
        wait_until(lambda: answers)
        party.people[0].act(0)
        party.site.advance(3000)
        assert party.site.view(party.code)["phase"] == "bid"
    finally:
        let_go.set()
    wait_until(lambda: len(answers) > TOOLS_AT_ONCE)
    assert answers[0]["error"]["code"] == "too_fast" and answers[1:] == [1] * TOOLS_AT_ONCE


def test_with_no_threads_a_trial_lets_other_work_in_between():
    async def body(_):
        return json.dumps(TRIAL).encode()

    async def turns_during_a_trial():
        host, turns = Host(b"", lambda _: asyncio.sleep(0)), 0
        trial = asyncio.create_task(host.request("POST", "tools/island/trial", "", body))
        while not trial.done():
            await asyncio.sleep(0)
            turns += 1
        return turns, json.loads(trial.result()[1])["games"]

    turns, games = asyncio.run(turns_during_a_trial())
    assert games == 3 and turns > 30


def test_a_progress_file_keeps_its_boards_and_refuses_a_faulty_one():
    players = [{"id": "a", "name": None, "pace": None, "results": {}}]

    def read(board):
        return progress.read(
            json.dumps({"format": 1, "players": players, "boards": [board]}).encode()
        )

    assert read(EMBER).boards == [shipped_board()]
    with pytest.raises(volcano.VolcanoError, match="must be 4, not 0"):
        read(EMBER | {"shrines": []})


def test_a_hand_that_suits_two_can_be_chosen_and_is_refused_only_when_four_start(gather):
    host = gather("island", people=1, bots=["steady"] * 3, start=False, hand=12, die="+6").people[0]
    assert [host.table["shown"][name] for name in ("hand", "die", "board")] == [
        12,
        "+6",
        "Ember Isle",
    ]
    assert host.refusal("start", after=0) == "invalid"
    for seat in host.table["seats"][2:]:
        host.ask("remove", seat_id=seat["id"])
    host.ask("start", after=0)
    view = host.game["view"]
    assert (view["pile"], view["rules"], view["board"]["die"].count("6")) == (6, {"hand": 12}, 3)
