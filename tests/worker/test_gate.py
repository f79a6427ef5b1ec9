"""A guest of a host's phone is as untrusted as on a server."""

import json

import pytest

from tests.rooms.playing import act, do, play_on, refusal
from tests.support.site import RECORDS
from tests.worker.phones import Tab
from volcano.rooms.limits import MESSAGE_BYTES
from volcano.worker import guest_replays, rations
from volcano.worker.gate import MOST_UNGREETED
from volcano.worker.rations import CROWD, LIMITS

SHORT = {"options": {"tiles_each": 1}}


def asks(phone, method, url, body=b"", token="", guest_id="guest"):
    """The refusal's code, or None."""
    return phone.request(method, url, body, token, guest_id).get("error", {}).get("code")


def test_a_guest_reaches_its_table_and_no_spelling_of_anything_else(phone, party):
    private = party("tiptoe", **SHORT)
    play_on(phone, private)
    other, record = phone.code, phone.request("GET", f"tables/{phone.code}/games/1/record")
    phone.open_table("island")
    own, token = phone.code, private[0].token
    assert phone.request("GET", f"tables/{own}", guest_id="guest")["game"] == "island"
    assert phone.request("GET", "health", guest_id="guest")["open_tables"] == 1

    for method in ("GET", "DELETE"):  # even with its host's token, and just as for no table
        for url in (f"tables/{other}", f"tables/{other}/games/1/record", "tables/BBBBB"):
            assert asks(phone, method, url, token=token) == "no_table"
    escaped = "".join(f"%{ord(letter):x}" for letter in other)
    odd = [f"../{other}", f"..%2F{other}", f"games/../../{other}", "games/1/record/..", "socket"]
    urls = [f"tables/{own}/{rest}" for rest in (*odd, "", "games/-1/record", "games/\u0661/record")]
    urls += [f"tables/{own}{mark}{other}" for mark in ("?code=", "#", "\n", "\0", ";", " ")]
    urls += [f"tables/{escaped}", f"tables/{other.lower()}-", f"/tables/{other}", f"tables/{own}\n"]
    urls += [f"//host/tables/{other}", "tables", "tables/", "", "health?x", "backstage", "\ud800"]
    urls += ["progress", "options/island/board", "replay?seat=0&seat=1", "replay/", "replay?x"]
    urls += [f"tools/island/{tool}" for tool in ("shipped", "check", "trial")]
    for url in urls:
        for method in ("GET", "POST", "DELETE", "PUT", "get"):
            assert asks(phone, method, url, b'{"game": "tiptoe"}', token) == "no_route", url
    assert asks(phone, "POST", "replay", json.dumps(record).encode()) == "no_game"
    for code in (other, other.lower(), "BBBBB"):
        tab = Tab(phone, token, "guest", code)
        assert (tab.refusals, len(tab.frames), tab.is_open) == (["no_table"], 1, False)


def test_five_guests_and_a_tv_get_their_own_views_and_no_record_until_the_end(phone, party):
    pages, tv = party("tiptoe", "abcde", **SHORT), phone.guest("t")
    path = f"tables/{phone.code}/games/1/record"
    act(pages[0])
    assert asks(phone, "GET", path, token=pages[1].token) == "not_over"
    assert refusal(pages[1], "story") == "not_over"
    assert refusal(pages[1], "hint", seat=0) == "not_your_seat"
    assert refusal(pages[1], "act", seat=2, decision=0, action={}) == "not_your_seat"
    play_on(phone, pages)
    for seats, page in (*(([str(n)], page) for n, page in enumerate(pages)), ([], tv)):
        assert all(list(frame["own"]) == seats for frame in page.frames if frame["type"] == "game")
        assert page is pages[0] or pages[0].token not in json.dumps(page.frames)
    assert phone.request("GET", path, guest_id="guest") == phone.request("GET", path)
    summary = phone.request("GET", f"tables/{phone.code}", b"", pages[2].token, "guest")
    [game] = summary["yours"]["finished"]
    assert [each["name"] for each in game["players"] if each["you"]] == ["Guest b"]


def test_only_the_tables_ended_games_are_replayed_and_each_is_worked_out_once(
    phone, party, monkeypatch
):
    pages, worked, replay = party("tiptoe", **SHORT), [], guest_replays.replay
    monkeypatch.setattr(guest_replays, "replay", lambda *a: worked.append(a) or replay(*a))
    play_on(phone, pages)
    record = phone.request("GET", f"tables/{phone.code}/games/1/record")
    sent = json.dumps(record, indent=1, sort_keys=True).encode()
    do(pages[1], "start", after=1)
    for guest_id in "abcde":
        answer = phone.request("POST", "replay", sent, guest_id=guest_id)
    assert (answer, len(worked)) == (phone.request("POST", "replay", sent), 1)
    forged = json.dumps(record | {"options": {"players": 6}}).encode()
    assert phone.request("POST", "replay", forged, guest_id="a") == answer

    running = json.dumps(record | {"log": []}).encode()
    for body in (running, (RECORDS / "tiptoe-chaos.json").read_bytes(), b"[]"):
        assert asks(phone, "POST", "replay", body) == "no_game"
    assert asks(phone, "POST", "replay", b"{") == "invalid"
    assert asks(phone, "POST", "replay", b" " * 2**21) == "too_large"
    monkeypatch.setattr(guest_replays, "KEPT", 1)
    codes = [asks(phone, "POST", f"replay?seat={n % 3}", sent, "", f"new{n}") for n in range(40)]
    assert (len(worked), codes[-1]) == (CROWD * 8, "too_fast")


def test_a_message_that_is_too_large_or_broken_is_refused(phone, party):
    _, guest, other = party("tiptoe")
    for broken in ('{"type": "chat", "text": "\ud800"}', "[", ""):
        guest.send(broken)
    assert (guest.refusals, guest.is_open) == (["invalid"] * 3, True)
    other.send('"' + "é" * (MESSAGE_BYTES // 2) + '"')
    assert (other.refusals, other.is_open) == (["too_large"], False)
    assert asks(phone, "GET", f"tables/{phone.code}", token="\ud800") is None


def answered(pages, kind, times, **fields):
    return sum(page.ask(kind, **fields)["type"] == "ok" for page in pages for _ in range(times))


def test_a_new_socket_or_id_brings_no_new_rate_and_the_others_play_on(phone, party):
    host, _, other = party("tiptoe")
    again = (phone.guest("a") for _ in range(5))
    assert answered(again, "key", 150) == 2 * LIMITS.messages_per_second
    assert answered([host, other], "key", 1) == 2
    phone.advance(2000)
    assert answered((phone.guest("a") for _ in range(5)), "history", 5, entries=9) == 12
    assert answered([other], "history", 1, entries=9) == 1

    flood = phone.guest("z", "flood")
    for _ in range(500):
        flood.send("?")
    assert (flood.is_open, phone.guest("y", "flood").refusals) == (False, ["too_fast"])
    assert [phone.guest("a") for _ in range(60)][-1].refusals == ["too_fast"]
    assert phone.guest("b").seats == [2]


def test_strangers_share_their_rates_whatever_they_call_themselves(phone, party):
    guest = party("tiptoe")[1]
    assert (
        answered(map(phone.guest, "mnopqrstuv"), "chat", 20, text="Hi") == 100 - 2
    )  # two sat down
    path = f"tables/{phone.code}"
    served = [asks(phone, "GET", path, guest_id=f"new{n}") for n in range(200)]
    assert served.count(None) == CROWD * 60
    assert asks(phone, "GET", path, token=guest.token) is None
    assert answered([guest], "chat", 1, text="Hi") == 1


def test_sockets_are_counted_but_a_player_always_gets_in(phone, party):
    party("tiptoe")
    mute = [Tab(phone, None, f"mute{n}") for n in range(40)]
    assert sum(tab.is_open for tab in mute) == MOST_UNGREETED
    twins = [phone.guest("t", "twin") for _ in range(9)]
    assert [tab.is_open for tab in twins] == [False] * 5 + [True] * 4
    crowd = [phone.guest(letter) for letter in "ghijklmnop"]
    assert [tab.refusals for tab in crowd] == [[]] * 8 + [["too_many_sockets"]] * 2
    assert phone.guest("a").seats == [1]
    phone.advance(10_000)
    assert not any(tab.is_open for tab in mute)


def test_a_guest_cannot_fill_the_store_with_games_or_presses(phone, party, monkeypatch):
    monkeypatch.setattr(rations, "ACTIONS_PER_HOUR", 60)
    phone.reload(0)
    host, guest, _ = party("island")
    for _ in range(40):
        guest.ask("start", after=host.table["number"])
    assert host.table["number"] == 31
    dealt = host.game["entries"]
    for press in range(70):
        action = {"do": ("resume", "pause")[press % 2] if press else "start"}
        guest.ask("act", seat=None, decision=guest.game["clock_decision"], action=action)
    assert (host.game["entries"] - dealt, guest.refusals) == (60, ["too_fast"] * 20)
    do(host, "start", after=31)


def test_the_host_removes_a_guest_and_locks_the_table(phone):
    host, guest = phone.open_table("tiptoe"), phone.guest("a")
    do(guest, "join", name="Guest")
    own, theirs = (seat["id"] for seat in host.table["seats"])
    assert refusal(guest, "remove", seat_id=own) == refusal(guest, "lock", locked=True)
    do(host, "remove", seat_id=theirs)
    do(host, "lock", locked=True)
    for page in (guest, phone.guest("a"), phone.guest("b")):
        assert refusal(page, "join") == refusal(page, "ask", seat_id=own) == "locked"
        assert refusal(page, "chat", text="Hi") == "players_only"
    assert asks(phone, "DELETE", f"tables/{phone.code}", token=guest.token) == "players_only"
    assert [seat["name"] for seat in host.table["seats"]] == ["Host"]


@pytest.mark.parametrize("seats", [[], [{"name": "Host"}]])
def test_no_guest_stands_in_for_the_host(phone, party, seats):
    host = party("tiptoe", seats=seats)[0]
    phone.reload(60_000)
    guest = phone.guest("a")
    phone.advance(120_000)
    assert refusal(guest, "remove", seat_id=guest.table["seats"][-1]["id"]) == "host_only"
    back = Tab(phone, host.token)
    assert back.table["host"] == back.table["you"] == host.table["you"]
