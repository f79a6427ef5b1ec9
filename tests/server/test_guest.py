"""`volcano join`: a bot of your own at a live table."""

import asyncio
import socket
import threading
from random import Random

import pytest

import volcano
from tests.support.party import wait_until
from tests.support.relay import Relay
from volcano.api import from_record
from volcano.cli import main
from volcano.lab.guest import Guest, socket_address


class Witness(volcano.Bot):
    """Plays as `steady` does, and notes each view with the events that it knew by then."""

    def __init__(self, game):
        super().__init__()
        self.steady, self.heard, self.asked = volcano.bot(game, "steady", 1), [], []

    def observe(self, events):
        self.heard += events

    def policy(self, view):
        self.asked.append((view, list(self.heard)))
        return self.steady.policy(view)


def seat(link, bot, games=1):
    """Runs a guest on a thread, and gives what it reports, and at last "gone"."""
    reports = []

    def visit():
        try:
            asyncio.run(Guest(lambda _: bot, "Mine", reports.append, 0, games).sit(link))
        except volcano.VolcanoError as problem:
            reports.append(str(problem))
        reports.append("gone")

    threading.Thread(target=visit, daemon=True).start()
    wait_until(lambda: reports)
    return reports


def play_along(host, until):
    """The host takes any legal action, and waits for the guest's."""
    random = Random(1)
    while not until() and "winners" not in host.sync().game:
        if host.asked:
            host.act(0, random.choice(host.view(0)["legal"]))
        else:
            entries = host.game["entries"]
            wait_until(lambda entries=entries: host.sync().game["entries"] > entries or until())


def views_in(record):
    """For the second seat: each view in which it was to act, with its events so far."""
    for upto in range(1, len(record["log"])):
        if "seat" in record["log"][upto] or record["game"] == "tiptoe":
            match = from_record(record | {"log": record["log"][:upto]})
            yield match.view(1), match.events(1)


@pytest.mark.parametrize("game", ["tiptoe", "island"])
def test_a_bot_gets_a_matchs_own_views_and_events_though_its_line_drops(gather, game):
    party = gather(game, people=1, start=False, **({"chaos": True} if game == "tiptoe" else {}))
    host, relay, bot = party.people[0], Relay(party.site.port), Witness(game)
    reports = seat(f"{relay.url}t/{party.code}", bot)
    host.ask("start", after=0)
    if game == "island":
        host.press("start")
    play_along(host, lambda: len(bot.asked) >= 4)
    relay.cut()
    play_along(host, lambda: len(bot.asked) >= 12)
    assert reports[:2] == [
        f"Mine is at table {party.code}. Ctrl-C leaves.",
        "The line dropped. Trying again…",
    ]
    assert [each["name"] for each in host.table["seats"]][1:] == ["Mine"]

    host.ask("lobby", after=1)
    host.ask("remove", seat_id=host.table["seats"][1]["id"])
    wait_until(lambda: "gone" in reports)
    assert "no longer has a seat" in reports[-2]
    record = party.site.http.get(f"api/v1/tables/{party.code}/games/1/record").json()
    real = list(views_in(record))
    assert len(bot.asked) >= 12 and all(asked in real for asked in bot.asked[:11])
    relay.close()


def test_a_latecomer_queues_and_a_bot_that_fails_holds_nobody_up(gather):
    party = gather("tiptoe", people=1, bots=["rookie"], tiles_each=1)
    host = party.people[0]
    reports = seat(f"{party.site.url}t/{party.code}", volcano.bot("island"))
    assert "will play the next game" in reports[0]
    host.ask("lobby", after=1)
    host.ask("remove", seat_id=host.table["seats"][1]["id"])
    host.ask("start", after=1)
    play_along(host, lambda: False)
    wait_until(lambda: "gone" in reports)
    assert "made for another game" in reports[1] and reports[-2].startswith("Game 2: ")
    assert host.sync().table["seats"][1]["device"] is None


def test_the_command_names_the_cause_of_a_refusal(gather, capsys):
    party = gather("tiptoe", people=1, start=False)
    party.people[0].ask("lock", locked=True)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        for link, bot, cause in (
            (f"{party.site.url}t/{party.code}", "steady", "locked"),
            (f"{party.site.url}t/{party.code}", "nowhere.py:Mine", "no such file"),
            (f"{party.site.url}t/BBBBB", "steady", "no table 'BBBBB'. The code is mistyped"),
            (f"{party.site.url}t/bbbb", "steady", "no table 'BBBB'. A code has 5 characters"),
            (f"{party.site.url}t/?table=BBBBB", "steady", "inside one browser"),
            (party.code, "steady", "looks like http://"),
            (f"127.0.0.1:{unheard.getsockname()[1]}/t/BBBBB", "steady", "Cannot reach"),
        ):
            assert main(["join", link, bot]) == 1
            assert cause in capsys.readouterr().err


def test_a_link_keeps_its_path_and_its_security():
    expected = "wss://games.test/family/api/v1/tables/BCDFG/socket"
    assert socket_address(" https://games.test/family/tv/BCDFG/?x=1#y ") == expected


def test_the_hosts_role_passes_a_bot_by(gather):
    party = gather("tiptoe", people=1, start=False)
    reports, person = seat(f"{party.site.url}t/{party.code}", Witness("tiptoe")), party.connect()
    person.ask("join")
    party.people[0].ask("leave")
    assert person.sync().table["host"] == person.table["you"]
    person.ask("remove", seat_id=person.table["seats"][0]["id"])
    wait_until(lambda: "gone" in reports)
