"""What the board editor asks of either host, and house rules at a table."""

import asyncio
import json
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed

import msgspec
import psutil
import pytest

import volcano
from tests.support.party import wait_until
from volcano.island import editor_tools
from volcano.island.boardfile import shipped_board
from volcano.rooms import progress
from volcano.rooms.limits import Limits
from volcano.server import trial_process
from volcano.server.gate import TOOLS_AT_ONCE
from volcano.worker.host import Host

EMBER = json.loads(msgspec.json.encode(shipped_board()))
TRIAL = {"board": EMBER, "level": "tricky", "pace": "printed", "players": 2, "bots": "steady"}
TRIAL |= {"seconds": 8, "games": 0, "wins": 0, "until": 3}
SHORT = TRIAL | {"seconds": 60, "until": 1}


def ask(site, tool, body, address="127.0.0.1"):
    """The address is only what a proxy on loopback would say of its client."""
    headers = {"x-forwarded-for": address}
    return site.http.post(f"api/v1/tools/island/{tool}", json=body, headers=headers).json()


def trial(body):
    return json.loads(b"".join(editor_tools.trial(json.dumps(body).encode())))


def test_a_faulty_board_comes_back_with_every_problem_and_its_places(site):
    spaces = EMBER["spaces"] | {f"rock{n}": [20, 40 * n] for n in range(8)}
    answer = ask(site, "check", EMBER | {"spaces": spaces})
    assert answer["board"]["spaces"] == spaces
    assert [each["spaces"] for each in answer["problems"]] == [[f"rock{n}"] for n in range(8)]
    assert ask(site, "check", EMBER)["problems"] == []
    assert "record of a game" in ask(site, "check", {"format": 1, "log": []})["error"]["message"]


def trial_processes():
    return [child for child in psutil.Process().children() if "spawn_main" in str(child.cmdline())]


def test_a_trial_plays_the_games_that_it_says_and_goes_on_from_there(monkeypatch):
    def wins(number):
        match = volcano.new("island", seed=number, players=2, level="tricky")
        bots = [volcano.bot("island", "steady", 4 * number + seat) for seat in range(2)]
        return bool(volcano.play_out(match, bots).winners)

    first = trial(TRIAL | {"until": 2})
    monkeypatch.setattr(editor_tools, "DECISIONS_A_REQUEST", 250)
    more = trial(TRIAL | {"games": 2, "wins": first["wins"]["count"], "until": 10**6})
    assert first["games"] == 2 and 3 < more["games"] < 7
    assert 0 < more["wins"]["count"] < more["games"]
    assert more["wins"]["count"] == sum(map(wins, range(more["games"])))


@pytest.mark.parametrize(
    "change", [{"seconds": 0}, {"wins": 1}, {"bots": "os:system"}, {"players": 9}, {"board": 5}]
)
def test_a_bad_trial_is_refused(change):
    with pytest.raises(volcano.VolcanoError):
        trial(TRIAL | change)


@pytest.mark.skipif(sys.platform == "win32", reason="reads a process's niceness")
def test_trials_run_apart_from_tables_and_checks_and_only_a_few_can_queue(gather, monkeypatch):
    party, others = gather("tiptoe", people=1, bots=["steady"]), set(trial_processes())
    site = party.site
    refusal = ask(site, "trial", SHORT | {"wins": 1})["error"]
    assert (refusal["code"], refusal["values"]["cause"]["key"]) == (
        "invalid",
        "island_faults.trial.counts",
    )
    [process] = set(trial_processes()) - others
    assert process.nice() == min(19, psutil.Process().nice() + trial_process.NICENESS)
    process.suspend()
    with ThreadPoolExecutor(TOOLS_AT_ONCE + 1) as threads:
        try:
            asked = [threads.submit(ask, site, "trial", SHORT) for _ in range(TOOLS_AT_ONCE + 1)]
            assert next(as_completed(asked, 30)).result()["error"]["code"] == "too_fast"
            wait_until(lambda: site.server.trial_process.waiting == TOOLS_AT_ONCE)
            monkeypatch.setattr(trial_process, "MOST_WAITING", TOOLS_AT_ONCE)
            assert ask(site, "trial", SHORT, "192.0.2.1")["error"]["code"] == "server_full"
            assert ask(site, "check", EMBER, "192.0.2.1")["problems"] == []
            party.people[0].act(0)
            site.advance(3000)
            assert site.view(party.code)["phase"] == "bid"
        finally:
            process.resume()
    assert [each.result() for each in asked].count(trial(SHORT)) == TOOLS_AT_ONCE
    process.kill()
    assert ask(site, "trial", SHORT)["error"]["code"] == "failed"
    assert ask(site, "trial", SHORT)["games"] == 1


def test_trials_are_rationed_by_address_and_checks_are_not(new_site, monkeypatch):
    monkeypatch.setattr(trial_process, "_new_process", ThreadPoolExecutor)
    site = new_site(limits=Limits(trials_per_hour=2))
    assert [ask(site, "trial", SHORT)["games"] for _ in range(2)] == [1, 1]
    refused = site.http.post("api/v1/tools/island/trial", json=SHORT)
    assert (refused.status_code, refused.json()["error"]["code"]) == (429, "too_many_trials")
    assert ask(site, "check", EMBER)["problems"] == []
    assert ask(site, "trial", SHORT, "192.0.2.1")["games"] == 1
    site.clock.ms += 31 * 60_000
    assert ask(site, "trial", SHORT)["games"] == 1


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


def test_a_board_file_cannot_pass_for_a_built_in_board(gather):
    board = EMBER | {"die": ["6", "tiki1", "draw"]}
    host = gather("island", people=1, start=False, board=board).people[0]
    assert host.table["shown"]["board"] == {"file": "Ember Isle"}
    host.ask("choose", game="island", options={"board": "Ember Isle"})
    assert host.table["shown"]["board"] == "Ember Isle"
    host.ask("start", after=0)
    assert host.game["view"]["board"]["die"] == EMBER["die"]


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
