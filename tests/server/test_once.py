"""Whatever a finger or a network repeats, it happens once."""

import pytest

from tests.support.client import Refused


def test_a_double_tap_acts_once_though_the_next_seat_is_on_the_same_device(gather):
    party = gather("tiptoe", 1, start=False)
    (host,) = party.people
    host.ask("join")
    host.ask("start", after=0)
    for seat in (0, 1):
        host.act(seat)
    tap = host.move(0, {"do": "bid", "count": 1})
    first, second = host.post("act", **tap), host.post("act", **tap)
    host.answer(first)
    with pytest.raises(Refused, match="stale"):
        host.answer(second)
    assert (host.game["view"]["bids"], host.asked) == ([[0, 1]], [1])


def test_a_double_tap_rolls_once_for_a_mover_who_is_asked_again(gather):
    (host,) = gather("island", 1).people
    host.press("start")
    for _ in range(12):
        tap = host.move(0)
        host.ask("act", **tap)
        entries = host.game["entries"]
        assert (host.refusal("act", **tap), host.game["entries"]) == ("stale", entries)


def test_a_resend_gets_the_first_answer_on_any_socket_and_after_a_restart(gather):
    party = gather("tiptoe", 2)
    host, guest = party.people
    hide, early = host.move(0), guest.move(1, {"do": "bid", "count": 1})
    twin = party.connect(host.token)
    for client in (host, twin):
        client.post("act", id="hide", **hide)
    assert host.answer("hide") is twin.answer("hide") is None
    assert guest.refusal("act", id="early", **early) == "invalid"
    guest.act(1)
    assert guest.refusal("act", id="early", **early) == "invalid"
    party.restart()
    assert party.bring_back(host).refusal("act", id="hide", **hide) is None
    assert party.site.entries(party.code) == 2


@pytest.mark.parametrize("moving_on", ["start", "lobby"])
def test_a_resend_gets_the_first_answer_after_its_game_is_left_and_a_restart(gather, moving_on):
    party = gather("tiptoe", 2)
    host, guest = party.people
    hide = guest.move(1)
    guest.ask("act", id="hide", **hide)
    host.ask(moving_on, after=1)
    party.restart()
    assert party.bring_back(guest).refusal("act", id="hide", **hide) is None


def test_a_busy_table_does_not_forget_a_sleeping_phones_answer(gather):
    party = gather("tiptoe", 2)
    host, guest = party.people
    hide = guest.move(1)
    guest.ask("act", id="mine", **hide)
    for _ in range(60):
        assert host.refusal("skip") == "cannot_skip"
    assert guest.refusal("act", id="mine", **hide) is None


def test_two_devices_may_use_the_same_id(gather):
    party = gather("tiptoe", 2)
    for seat, person in enumerate(party.people):
        person.ask("act", id="1", **person.move(seat))
    assert party.site.entries(party.code) == 2


def test_lobby_changes_and_chat_happen_once_across_a_restart(gather):
    party = gather("tiptoe", 1, start=False)
    clients = [party.people[0], party.connect(), party.connect()]
    for _ in range(2):
        host, guest, watcher = clients
        host.ask("add", id="a", bot="steady")
        guest.ask("join", id="a")
        watcher.ask("chat", id="a", text="hello")
        host.ask("start", id="b", after=0)
        assert (len(host.table["seats"]), len(host.table["chat"])) == (3, 1)
        party.restart()
        clients = [party.bring_back(client) for client in clients]
    assert clients[0].table["number"] == 1


def test_six_players_hide_at_the_same_moment(gather):
    party = gather("tiptoe", 6)
    sent = [person.post("act", **person.move(seat)) for seat, person in enumerate(party.people)]
    for person, message_id in zip(party.people, sent, strict=True):
        person.answer(message_id)
    party.sync()
    for person in party.people:
        assert [f["entries"] for f in person.frames if f["type"] == "game"] == list(range(7))
        assert person.game["view"]["phase"] == "bid"


def test_an_action_from_the_last_game_does_not_land_in_the_next(gather):
    host, _ = gather("tiptoe", 2).people
    late = host.move(0)
    host.ask("start", after=1)
    assert host.refusal("act", **late) == "stale"
