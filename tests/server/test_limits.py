"""Origins, headers and limits: each refuses quickly and clearly, and none troubles a party."""

import json
import socket

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.client import Client, Refused, socket_url
from tests.support.party import wait_until
from tests.support.site import RECORDS
from volcano.cli import main
from volcano.island.boardfile import SHIPPED
from volcano.rooms.limits import MESSAGE_BYTES, Limits
from volcano.server import uploads

POSTS = ("tables", "replay", "options/island/board", "wifi")


def code_of(response):
    return response.status_code, response.json()["error"]["code"]


def at(address):
    """What a proxy on loopback says of a client. Nothing is ever sent to the address."""
    return {"x-forwarded-for": address}


def test_sockets_and_posts_from_another_site_are_refused(new_site):
    site = new_site(public_url="https://example.test/games/")
    code = site.create("island", [None]).code
    for origin in ("http://evil.test", "null", "http://127.0.0.1:1", "https://example.test.evil"):
        for path in POSTS:
            response = site.http.post(f"api/v1/{path}", headers={"origin": origin})
            assert code_of(response) == (403, "bad_origin")
        with pytest.raises(InvalidStatus, match="403"):
            Client(site.url, code, origin=origin)
    for origin in (site.url.rstrip("/"), "https://example.test"):
        Client(site.url, code, origin=origin).close()
        made = site.http.post("api/v1/tables", json={"game": "island"}, headers={"origin": origin})
        assert made.status_code == 201


def test_every_response_has_a_strict_policy(site):
    for path in (
        "",
        "t/BBBBB",
        "tv/BBBBB",
        "net/connection.js",
        "missing",
        "api/v1/health",
        "api/x",
    ):
        headers = site.http.get(path).headers
        rules = dict(rule.split(" ", 1) for rule in headers["content-security-policy"].split("; "))
        assert (rules["default-src"], rules["frame-ancestors"]) == ("'self'", "'none'")
        assert set(rules.values()) == {"'self'", "'none'"}
        assert headers["x-content-type-options"] == "nosniff"
        assert headers["cache-control"] in ("no-cache", "no-store")
    for page in ("", "t/BBBBB", "replay.html"):  # or a link out would give a table's code away
        assert site.http.get(page).headers["referrer-policy"] == "same-origin"
    assert code_of(site.http.get("api/v1/tables")) == (404, "no_route")


def test_a_file_is_sent_again_only_under_another_tag(site):
    tags = [site.http.get(f"net/{name}.js").headers["etag"] for name in ("connection", "api")]
    again = [site.http.get("net/connection.js", headers={"if-none-match": tag}) for tag in tags]
    assert [answer.status_code for answer in again] == [304, 200]


def test_size_and_nesting(gather):
    party = gather("island", 1)
    (host,), post = party.people, party.site.http.post
    for depth in (17, 20_000):
        deep = "[" * depth + "]" * depth
        host.socket.send(f'{{"type": "act", "action": {{"do": {deep}}}}}')
        assert "nested more than 16 levels" in host.read()["error"]["message"]
        for path in POSTS[:3]:
            assert "nested more than 16 levels" in post(f"api/v1/{path}", content=deep).text
    assert code_of(post("api/v1/tables", content=" " * (MESSAGE_BYTES + 1))) == (413, "too_large")
    assert code_of(post("api/v1/replay", content=" " * (4 * 2**20 + 1))) == (413, "too_large")
    host.socket.send('{"type": "ping"}'.ljust(MESSAGE_BYTES))
    assert host.read()["type"] == "pong"
    host.socket.send(" " * (MESSAGE_BYTES + 1))
    with pytest.raises(ConnectionClosed, match=r"1009 \(message too big\)"):
        host.read()


def test_a_flood_of_messages_is_refused_and_then_cut_off(gather, new_site):
    party = gather("island", 1, site=new_site(limits=Limits(messages_per_second=10)))
    (host,) = party.people
    party.site.advance(2000)
    answers = [host.refusal("skip") for _ in range(22)]
    assert answers == ["cannot_skip"] * 20 + ["too_fast"] * 2
    party.site.advance(100)
    assert host.refusal("skip") == "cannot_skip"
    with pytest.raises(ConnectionClosed, match="too_fast"):
        for _ in range(30):
            host.refusal("skip")


def test_remarks_are_limited_by_device_and_strangers_use_up_no_players_share(gather):
    party = gather("tiptoe", 2)
    host, guest = party.people

    def cheers(client, count):
        return [client.refusal("react", reaction="cheer") for _ in range(count)]

    party.wait(10_000)
    assert cheers(guest, 21) == [None] * 20 + ["too_fast"]
    assert cheers(party.connect(guest.token), 1) == ["too_fast"]
    assert cheers(party.connect(), 101)[-2:] == [None, "too_fast"]
    assert party.connect().refusal("ask", seat_id=party.seat_id(0)) == "too_fast"
    assert cheers(host, 1) == cheers(party.connect(additional_headers=at("192.0.2.1")), 1) == [None]
    guest.act(1)
    party.wait(500)
    assert cheers(guest, 2) == [None, "too_fast"]


def test_guessing_codes_is_shut_out_but_players_at_that_address_are_not(site):
    ticket = site.create("island", [None])
    guesses = [site.http.get("api/v1/tables/AAAAA").status_code for _ in range(61)]
    assert guesses == [404] * 60 + [429]
    for path in ("", "/invite", "/games/1/record"):
        assert code_of(site.http.get(f"api/v1/tables/{ticket.code}{path}")) == (429, "wrong_codes")
    for code in (ticket.code, "AAAAA"):
        with pytest.raises(Refused, match="wrong_codes"):
            Client(site.url, code)
    Client(site.url, ticket.code, ticket.token).close()
    assert site.http.get(f"api/v1/tables/{ticket.code}", headers=at("192.0.2.1")).is_success
    site.advance(1000)
    assert site.http.get(f"api/v1/tables/{ticket.code}").is_success


def test_new_tables_and_open_tables(new_site):
    site = new_site(limits=Limits(new_tables_per_hour=2, open_tables=3))

    def create(address):
        return site.http.post("api/v1/tables", json={"game": "island"}, headers=at(address))

    first = create("2001:db8::1").json()
    assert create("2001:db8::2").is_success
    assert code_of(create("2001:db8::3")) == (429, "too_many_tables"), "one home, one allowance"
    assert create("192.0.2.1").is_success
    assert code_of(create("192.0.2.2")) == (503, "server_full")
    site.advance(31_000)
    assert all(create(f"192.0.2.{number}").is_success for number in (3, 4, 5))
    with pytest.raises(Refused, match="server_full"):
        Client(site.url, **first)


def test_sockets_by_address_and_in_all(gather, new_site):
    party = gather("island", 2, site=new_site(limits=Limits(sockets_per_address=2, sockets=3)))
    with pytest.raises(Refused, match="too_many_sockets"):
        party.connect()
    party.connect(additional_headers=at("192.0.2.1"))
    with pytest.raises(Refused, match="server_full"):
        party.connect(additional_headers=at("192.0.2.2"))
    party.drop(party.people[1])
    party.bring_back(party.people[1])


def test_a_crowd_of_spectators_bars_neither_players_nor_other_addresses(gather, new_site):
    party = gather("island", 1, site=new_site(limits=Limits(watchers_per_table=3)))
    crowd = [party.connect(additional_headers=at("192.0.2.1")) for _ in range(3)]
    with pytest.raises(Refused, match="too_many_sockets"):
        party.connect(additional_headers=at("192.0.2.1"))
    party.connect(party.people[0].token)
    party.connect()
    with pytest.raises(ConnectionClosed):
        crowd[-1].read()


def test_a_socket_must_say_hello_first_and_soon(site):
    url = socket_url(site.url, site.create("island", [None]).code)
    with connect(url, proxy=None) as rude, connect(url, proxy=None) as mute:
        rude.send('{"type": "ping"}')
        assert json.loads(rude.recv(30))["error"]["code"] == "hello_first"
        site.advance(10_000)
        with pytest.raises(ConnectionClosed):
            mute.recv(30)


def test_uploads_are_limited_in_rate_in_number_and_in_time(new_site, monkeypatch):
    site = new_site(limits=Limits(uploads_per_minute=2))
    answers = [code_of(site.http.post("api/v1/replay", content="{}")) for _ in range(3)]
    assert answers == [(400, "invalid")] * 2 + [(429, "too_fast")]
    site.advance(60_000)
    with monkeypatch.context() as patch:
        patch.setattr(uploads, "HELD_BYTES", uploads.LEAST_BYTES + 1)
        assert code_of(site.http.post("api/v1/replay", content="{}")) == (503, "server_full")
    assert site.server.uploads.held == 0
    monkeypatch.setattr(uploads, "TRANSFER_SECONDS", 0)
    with socket.create_connection(("127.0.0.1", site.port), 30) as line:
        line.sendall(b"POST /api/v1/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
        assert line.recv(100).startswith(b"HTTP/1.1 408")


def long_record():
    """A third of a megabyte, whose replay is over a hundred times that."""
    record = json.loads((RECORDS / "island-erupted.json").read_text())
    presses = [
        {"do": ("pause", "resume")[n % 2], "at": record["log"][1]["at"] + n} for n in range(9_998)
    ]
    return json.dumps(record | {"log": record["log"][:2] + presses}).encode()


def test_answers_that_are_never_read_hold_little_and_not_for_long(site, monkeypatch):
    monkeypatch.setattr(uploads, "TRANSFER_SECONDS", 2)
    record = long_record()
    head = f"POST /api/v1/replay?seat=0 HTTP/1.1\r\nHost: x\r\nContent-Length: {len(record)}"
    with socket.create_connection(("127.0.0.1", site.port), 30) as line:
        line.sendall(f"{head}\r\n\r\n".encode() + record)
        assert line.recv(12) == b"HTTP/1.1 200"
        assert 0 < site.server.uploads.held < 4 * 2**20
        wait_until(lambda: site.server.uploads.held == 0)
    monkeypatch.setattr(uploads, "TRANSFER_SECONDS", 60)
    assert len(site.http.post("api/v1/replay?seat=0", content=record).content) > 100 * len(record)


def test_a_board_too_large_for_a_table_is_told_so_by_the_check_and_by_the_table(
    site, tmp_path, capsys
):
    board = json.loads((SHIPPED / "ember-isle.json").read_text())
    board["trails"] += [board["trails"][0]] * (700 // len(board["trails"][0]))
    text = json.dumps(board)
    for name in board["spaces"].keys() - board.keys():
        text = text.replace(json.dumps(name), json.dumps(name.ljust(60, "火")))
    (tmp_path / "long.json").write_text(text)
    assert main(["board", "check", str(tmp_path / "long.json")]) == 0
    assert "63 KiB at most" in capsys.readouterr().err
    refusal = site.http.post("api/v1/options/island/board", content=text).json()["error"]
    assert "A table takes a file of 63 KiB at most" in refusal["message"]


def test_a_party_of_a_dozen_behind_one_address_meets_no_limit(gather):
    party = gather("tiptoe", 6, blinks=6)
    site, devices = party.site, party.people + [party.connect() for _ in range(6)]
    # With no time passing, every device does all of this at once.
    for device in devices:
        for typo in ("AAAAA", "AAAA", "AAAAB"):
            assert site.http.get(f"api/v1/tables/{typo}").status_code == 404
        assert site.http.get(f"api/v1/tables/{party.code}/invite").is_success
        site.create("island", [None], start=False)
        for _ in range(3):  # more tabs, or sockets that a sleeping phone left behind
            party.connect(device.token)
        device.ask("chat", text="Hello")
        for _ in range(9):
            device.ask("react", reaction="cheer")
        assert site.http.post("api/v1/replay", content="{}").status_code == 400
    party.play_out()
    assert all(frame["type"] != "error" for device in devices for frame in device.frames)
