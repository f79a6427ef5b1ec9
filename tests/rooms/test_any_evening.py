"""Four devices send any messages in any order, and come and go."""

from collections import defaultdict

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from tests.support.inline import Host, Page
from volcano.rooms import codes
from volcano.rooms.table import choosing, lifecycle
from volcano.rooms.table.model import NOBODY
from volcano.rooms.table.words import likeness
from volcano.rooms.wire import messages

NAMES = [None, "Ann", "Bo", "Cy", "Di", "Ember"]
OPTIONS = {"tiptoe": [None, {"tiles_each": 1}, {"chaos": True}], "island": [None, {}]}
# Faults take several messages of a few kinds in a row, so each spell of talk favours some.
FAVOURITES = [
    [],
    ["act", "start", "join"],
    ["act", "leave", "ask", "ask", "answer", "answer"],
    ["act", "remove", "restore", "claim", "ask", "answer"],
    ["queue", "leave", "leave", "unqueue", "lock", "ask"],
]


def seat_key_of(page):
    people = (each for room in page.host.hub.rooms.values() for each in room.table.people)
    return codes.seat_key_of(page.key, next((p.salt for p in people if p.key == page.key), 0))


def every_message(random, page, pages):
    table, game, pick = page.table, page.game, random.choice
    seat_ids = [seat["id"] for seat in table["seats"]]
    seat_id = pick(seat_ids + [each["id"] for each in table["removed"]] or [0])
    asking = table["requests"] + table["speaker_requests"] + table["waiting"]
    device = pick([each["device"] for each in asking] or [0])
    moves = [
        {"seat": int(seat), "decision": own["decision"], "action": action}
        for seat, own in (game["own"] if game else {}).items()
        for action in own["view"]["legal"]
    ]
    press = {"do": pick(["start", "pause", "resume"])}
    clock = {"seat": None, "decision": (game or {}).get("clock_decision", 0), "action": press}
    chosen = pick(["tiptoe", "tiptoe", "island"])
    return {
        "hello": {},
        "ping": {},
        "pong": {},
        "act": pick(moves or [clock]),
        "join": {"name": pick(NAMES), "program": pick([False, False, True])},
        "queue": {"name": pick(NAMES), "program": pick([False, False, True])},
        "unqueue": {"device": device},
        "introduce": {"name": pick(NAMES[1:])},
        "noted": {},
        "add": {"bot": "rookie"},
        "edit": {"seat_id": seat_id}
        | pick([{"name": pick(NAMES)}, {"bot": pick([None, "rookie"])}]),
        "remove": {"seat_id": seat_id},
        "restore": {"seat_id": seat_id},
        "order": {"seat_ids": random.sample(seat_ids, len(seat_ids))},
        "choose": {"game": chosen, "options": pick(OPTIONS[chosen])},
        "house": {"house": {"turn_seconds": pick([None, 5])}},
        "lock": {"locked": pick([True, False])},
        "start": {"after": table["number"]},
        "lobby": {"after": table["number"]},
        "leave": {},
        "ask": {"seat_id": seat_id, "name": pick(NAMES)},
        "answer": {"device": device, "allow": random.random() < 0.8},
        "key": {},
        "claim": {"key": seat_key_of(pick(pages))},
        "cover": {"seat_id": seat_id, "by": pick(["bot", "me"])},
        "speaker": {"only_me": pick([True, False])},
        "skip": {},
        "hint": {"seat": pick(page.seats or [0])},
        "history": {"entries": 1000},
        "chat": {"text": "Hello"},
        "react": {"reaction": "fire"},
        "point": {"place": "temple"},
        "request": {"wish": pick(["alone", "meet 0"])},
        "story": {},
    }


class Evening(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 99), players=st.integers(1, 3), start=st.booleans())
    def gather(self, seed, players, start):
        self.host = Host(seed)
        self.code, first = self.host.create(game="tiptoe", seats=[{}, {"bot": "rookie"}])
        self.pages = [first, *(Page(self.host, self.code, letter * 32) for letter in "bcd")]
        # By device, game and round: the seats whose tiles it saw.
        self.learnt = defaultdict(set)
        # By game and round: each device's seats, before anything was hidden.
        self.shared = defaultdict(list)
        self.seats_now = defaultdict(list)
        for page in self.pages[1:players]:
            page.ask("join")
        if start:
            first.ask("start", after=0)

    def teardown(self):
        if hasattr(self, "host"):
            self.host.close()

    @property
    def room(self):
        return self.host.run(self.host.hub.room(self.code))

    def open_page(self, number):
        if not self.pages[number].is_open:
            self.read(self.pages[number])
            self.pages[number] = Page(self.host, self.code, self.pages[number].token)
        return self.pages[number]

    @rule(random=st.randoms(use_true_random=True))
    def talk(self, random):
        favourites = random.choice(FAVOURITES) * 20
        for _ in range(12):
            page = self.open_page(random.randrange(4))
            sound = every_message(random, page, self.pages)
            assert set(sound) == {
                kind.__name__.lower() for kind in messages.Message.__subclasses__()
            }
            kind, before = random.choice([*sound, *favourites]), self.room.table
            if kind in ("ping", "pong"):
                page.send({"type": kind})
            elif (answer := page.ask(kind, **sound[kind]))["type"] == "error":
                assert answer["error"]["code"] not in ("failed", "damaged")
                assert answer["error"]["code"] != "invalid" or "cause" in answer["error"]["values"]
                assert self.room.table == before
            self.has_one_host_and_a_way_forward()

    @rule(number=st.integers(0, 3), ms=st.sampled_from([0, 6000]))
    def close_a_page(self, number, ms):
        self.pages[number].close()
        self.wait(ms)

    @rule(ms=st.sampled_from([2000, 6000, 12_000]))
    def wait(self, ms):
        for _ in range(ms // 1000):  # no round can begin and be hidden in within a second
            self.host.advance(1000)
            self.note_who_shares(self.room.table, self.room.session)

    @rule(number=st.integers(0, 3))
    def restart(self, number):
        table = self.room.table
        for page in self.pages:
            page.close()
        self.host.restart()
        assert self.room.table == table
        self.open_page(number)
        self.wait(6000)

    @invariant()
    def has_one_host_and_a_way_forward(self):
        room = self.room
        table, here = room.table, room.roles.here
        self.note_who_shares(table, room.session)
        present = [page for page in self.pages if page.is_open]
        assert {page.table["host"] for page in present} <= {table.host}
        hopeful = {each.device for each in (*table.waiting, *table.requests)}
        # A seat's owner who is away is waited for; strangers cannot take over from them.
        persons = {each.id for each in table.people if not each.program}
        able = here & (persons & set(table.owners) or persons & hopeful)
        if able and not room.presence.host_may_return:
            assert table.host in here & persons
        if table.host == NOBODY:
            assert not (table.owners or hopeful or table.locked)
        else:
            assert table.person(table.host) is not None
        names = [likeness(each.name) for each in (*table.seats, *table.waiting)]
        assert len(set(names)) == len(names)
        assert all((seat.bot is None) == bool(table.person(seat.device)) for seat in table.seats)
        if table.status == "playing":
            for place in room.session.game.still_in(room.session.state):
                assert table.players[place].name == table.seats[place].name
        following = lifecycle.next_game(table)
        if len(following.seats) > 1 and (table.game == "tiptoe" or len(following.seats) <= 4):
            choosing.game_options(following)  # whatever was chosen, the host can start

    @invariant()
    def no_frame_holds_anothers_secret(self):
        for page in self.pages:
            self.read(page)

    def read(self, page):
        for frame in page.frames:
            if frame["type"] == "table":
                seats = enumerate(frame["seats"])
                self.seats_now[page.key] = [
                    n for n, seat in seats if seat["player"] == frame["you"]
                ]
            elif frame["type"] == "game":
                self.check_game(page.key, frame)
            elif frame["type"] == "ok" and isinstance(frame.get("result"), list):
                told = {event["seat"] for event in frame["result"] if event.get("tiles")}
                assert told <= set(self.seats_now[page.key])
            others = [other for other in self.pages if other is not page]
            for other in others:
                assert other.key[:12] not in str(frame)
                assert seat_key_of(other) not in str(frame)
        page.frames.clear()

    def check_game(self, key, frame):
        assert {int(seat) for seat in frame["own"]} <= set(self.seats_now[key])
        if "round" not in (view := frame["view"]):
            return
        assert view["tiles"] is None
        assert all(event.get("tiles") is None for event in frame["events"])
        moment = key, frame["number"], view["round"]
        playing = [seat for seat, lives in enumerate(view["lives"]) if lives]
        for seat, own in frame["own"].items():
            assert all(e["seat"] == int(seat) for e in own.get("events", ()) if e.get("tiles"))
            if own["view"]["tiles"] and int(seat) in playing:
                self.learnt[moment].add(int(seat))
        # Several players may share a device, if they did so before anything was hidden.
        learnt, shared = self.learnt[moment], self.shared[moment[1:]]
        assert len(learnt) <= 1 or any(learnt <= seats for seats in shared)

    def note_who_shares(self, table, session):
        if session is not None and table.game == "tiptoe" and not session.has_secrets:
            self.shared[session.number, session.state.round] = [
                {place for place, seat in enumerate(table.seats) if seat.device == device}
                for device in table.owners
            ]


@pytest.mark.many_games
def test_a_table_always_has_one_host_and_a_way_forward_and_keeps_its_secrets():
    quick = settings(
        max_examples=50,
        stateful_step_count=30,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Evening, settings=quick)
