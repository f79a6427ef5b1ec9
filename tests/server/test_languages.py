"""What a table keeps and sends belongs to no one language."""

import pytest

from tests.support.client import Client
from volcano.rooms.store import writes


def test_default_names_are_stored_in_no_language_and_programs_still_get_english(site):
    ticket = site.create("tiptoe", [None, "steady"])
    with Client(site.url, ticket.code, ticket.token) as host:
        host.ask("chat", text="hi")
        table = host.sync().table
    assert [seat["name"] for seat in table["seats"]] == ["Player 1", "Ember"]
    assert table["name"] == table["host_name"] == table["chat"][0]["name"] == "Player 1"
    assert table["stock"] == {
        "Player 1": {"key": "common.player", "values": {"number": 1}},
        "Ember": {"key": "common.bot_name", "values": {"number": 1, "context": 1}},
    }
    stored = writes.as_json(site.hub.rooms[ticket.code].table)
    assert r'"name":"\u001fplayer 1"' in stored
    assert "Player" not in stored
    assert "Ember" not in stored


def test_a_person_called_ash_is_not_translated_and_no_bot_takes_the_name(site):
    ticket = site.create("tiptoe", [None], start=False)
    with Client(site.url, ticket.code, ticket.token) as host:
        host.ask("edit", seat_id=host.table["seats"][0]["id"], name="Ash")
        for _ in range(4):
            host.ask("add", bot="rookie")
        table = host.sync().table
    assert [seat["name"] for seat in table["seats"]] == [
        "Ash",
        "Ember",
        "Cinder",
        "Flint",
        "Pumice",
    ]
    assert sorted(table["stock"]) == ["Cinder", "Ember", "Flint", "Pumice"]


def test_a_face_gives_a_default_name_and_a_person_called_bee_keeps_her_own(site):
    seats = [{"name": "\x1fFox"}, {"name": "Bee"}]
    ticket = site.http.post("api/v1/tables", json={"game": "tiptoe", "seats": seats}).json()
    with Client(site.url, ticket["code"]) as guest:
        assert [seat["name"] for seat in guest.table["seats"]] == ["Fox", "Bee"]
        assert guest.table["stock"] == {"Fox": {"key": "common.face.fox", "values": {}}}
        assert guest.refusal("join", name="\x1fBee") == "name_taken"


def test_a_rival_has_a_default_name_too(site):
    code = site.http.post("api/v1/tables", json={"challenge": "rival/1"}).json()["code"]
    with Client(site.url, code) as watcher:
        assert watcher.table["stock"]["Pip"] == {"key": "tiptoe_rivals.pip", "values": {}}


def test_a_set_phrase_is_sent_by_name_with_its_english(site):
    ticket = site.create("tiptoe", [None, "steady"])
    with Client(site.url, ticket.code, ticket.token) as host:
        host.ask("chat", phrase="good_luck")
        [line] = host.sync().table["chat"]
    assert (line["phrase"], line["text"]) == ("good_luck", "Good luck!")


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ({"type": "chat"}, "chat_blank"),
        ({"type": "chat", "phrase": "../common.title"}, "invalid"),
        ({"type": "join", "name": "Player 1"}, "name_taken"),
        ({"type": "join", "name": "ember"}, "name_taken"),
    ],
)
def test_what_is_neither_a_phrase_nor_a_free_name_is_refused(site, message, code):
    ticket = site.create("tiptoe", [None, "steady"], start=False)
    with Client(site.url, ticket.code, ticket.token) as host:
        assert host.refusal(message.pop("type"), **message) == code
