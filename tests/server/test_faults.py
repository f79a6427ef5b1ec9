"""A real server is killed, and sockets are cut, at random moments in both games.

The seed fixes the faults and the players' choices, but not the dice or the system's scheduling.
"""

import json
import socket
import sqlite3
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random

import msgspec
from websockets.exceptions import WebSocketException

from tests.support.client import Client, Refused
from tests.support.party import wait_until
from tests.support.process import ServerProcess
from volcano.rooms.play.session import Session

SEED = 3
KILLS = 6


class Phone:
    """Plays as a page does: it reconnects, and resends whatever has no answer."""

    def __init__(self, url, code, token, seed):
        self.url, self.code, self.token, self.random = url, code, token, Random(seed)
        self.client = self.unanswered = None
        self.acknowledged, self.refused, self.shown = {}, set(), []
        self.resends = 0
        self.stop = threading.Event()

    def run(self):
        while not self.stop.is_set() or self.unanswered:
            try:
                with Client(self.url, self.code, self.token) as self.client:
                    self.resends += self.unanswered is not None
                    self.play(self.client)
            except (OSError, WebSocketException):
                time.sleep(0.05)
            if self.client:
                self.shown += [frame for frame in self.client.frames if frame["type"] == "game"]
                self.client = None

    def play(self, client):
        while not self.stop.is_set() or self.unanswered:
            self.unanswered = self.unanswered or self.choose(client)
            if self.unanswered is None:
                with suppress(TimeoutError):
                    client.read(timeout=0.2)
                continue
            kind, fields = self.unanswered
            client.post(kind, **fields)
            if self.random.random() < 0.1:  # few of the other faults land before an answer
                cut(client)
            time.sleep(self.random.uniform(0.01, 0.06))
            try:
                client.answer(fields["id"])
                if kind == "act":
                    self.acknowledged[fields["id"]] = fields
            except Refused as refused:
                assert refused.code == "stale"
                self.refused.add(fields["id"])
            self.unanswered = None

    def choose(self, client):
        game, new = client.sync().game, {"id": f"{self.random.getrandbits(64):x}"}
        if "winners" in game:
            return "start", new | {"after": game["number"]}
        if game["view"].get("clock") == "waiting":
            return "act", new | client.move(None, {"do": "start"})
        for seat in client.asked:
            return "act", new | client.move(seat, self.random.choice(client.view(seat)["legal"]))
        return None


def seat_phones(server, random, game, people, **options):
    ticket = server.create(game, [None], start=False, **options)
    tokens = [ticket.token]
    with Client(server.url, ticket.code, ticket.token) as host:
        for _ in range(people - 1):
            with Client(server.url, ticket.code) as guest:
                guest.ask("join")
                tokens.append(guest.token)
        host.ask("start", after=0)
    return [Phone(server.url, ticket.code, token, random.random()) for token in tokens]


class Thinker(Phone):
    """Starts the clock and never moves, so only the heartbeat records its time."""

    def choose(self, client):
        return super().choose(client) if client.game["view"]["clock"] == "waiting" else None


def read_clock(server, code):
    """Table time as a spectator sees it."""
    with Client(server.url, code) as watcher:
        return watcher.game["view"]["played_ms"] + watcher.game["elapsed_ms"]


def kill_and_compare_clocks(server, codes):
    began = time.monotonic()
    before = [read_clock(server, code) for code in codes]
    server.kill()
    killed = time.monotonic()
    with closing(sqlite3.connect(f"file:{server.data}/volcano.db?mode=ro", uri=True)) as left:
        assert left.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    server.start()
    ready = time.monotonic()
    after = [read_clock(server, code) for code in codes]
    # Clocks also run while they are being read.
    slack = 1000 * (killed - began + time.monotonic() - ready) + 100
    for was, now in zip(before, after, strict=True):
        assert -slack <= was - now <= 5000


def stored_games(server):
    """By table and number: the rows, and the spectator's view after each."""
    games = {}
    with closing(sqlite3.connect(server.data / "volcano.db")) as database:
        for code, number, header in database.execute("SELECT * FROM games").fetchall():
            sql = (
                "SELECT entry, receipt FROM entries WHERE code = ? AND number = ? ORDER BY position"
            )
            rows = database.execute(sql, (code, number)).fetchall()
            session = Session.restore(code, number, header, [])
            states = [session.state, *(s.after for s in session.replay(row[0] for row in rows))]
            games[code, number] = rows, states, session.game
    return games


def check_against_store(phones, games):
    stored = defaultdict(list)
    for rows, _, _ in games.values():
        for entry, receipt in rows:
            if receipt and (entry := json.loads(entry))["do"] not in ("die", "settle"):
                entry.pop("at", None)
                stored[receipt.partition(":")[2]].append(entry)
    acknowledged = {}
    for phone in phones:
        for message_id, sent in phone.acknowledged.items():
            seat = {} if sent["seat"] is None else {"seat": sent["seat"]}
            acknowledged[message_id] = [seat | sent["action"]]
        # Nothing that anyone saw was taken back.
        for frame in phone.shown:
            _, states, game = games[phone.code, frame["number"]]
            view = game.view(states[frame["entries"]], None)
            assert json.loads(msgspec.json.encode(view)) == frame["view"]
    assert stored == acknowledged


def test_every_acknowledged_action_is_stored_once_and_clocks_get_five_seconds_at_most(tmp_path):
    random = Random(SEED)
    with ServerProcess(tmp_path) as server:
        tiptoe = seat_phones(server, random, "tiptoe", 3, chaos=True, blinks=6)
        island = seat_phones(server, random, "island", 2, level="ultimate")
        ticket = server.create("island", [None])
        thinker = Thinker(server.url, ticket.code, ticket.token, 0)
        phones = [*tiptoe, *island, thinker]
        with ThreadPoolExecutor(len(phones)) as threads:
            playing = [threads.submit(phone.run) for phone in phones]
            try:
                # Long enough that losing the heartbeat would give back more than is allowed.
                while read_clock(server, thinker.code) < 6000:
                    cut_one(random, phones[:-1])
                for _ in range(KILLS):
                    kill_and_compare_clocks(server, [thinker.code, island[0].code])
                    done = [len(table[0].acknowledged) for table in (tiptoe, island)]
                    wait_until(lambda done=done: progressed(done, (tiptoe, island), playing))
                    for _ in range(random.randrange(4)):
                        cut_one(random, phones)
                    time.sleep(random.uniform(0, 0.1))
            finally:
                for phone in phones:
                    phone.stop.set()
                if server.process.poll() is not None:  # nothing will ever answer them
                    server.start()
            for player in playing:
                player.result()
        server.kill()
        assert "Traceback" not in server.log
        games = stored_games(server)
    check_against_store(phones, games)
    assert sum(phone.resends for phone in phones) >= KILLS
    assert Counter(code for code, _ in games)[tiptoe[0].code] > 1, "whole games were played"


def progressed(done, tables, playing):
    for player in playing:
        if player.done():
            player.result()
    return all(len(table[0].acknowledged) > n for table, n in zip(tables, done, strict=True))


def cut_one(random, phones):
    time.sleep(random.uniform(0.05, 0.3))
    if (client := random.choice(phones).client) is not None:
        cut(client)


def cut(client):
    with suppress(OSError):
        client.socket.socket.shutdown(socket.SHUT_RDWR)
