"""Challenges, stories, requests, quick bots and the progress file, as a client meets them."""

import json
from pathlib import Path

import pytest

from tests.support.client import Client
from volcano.rooms.limits import Limits

SAMPLE = Path(__file__).parent.parent / "samples" / "progress" / "format-1.json"
HOUSEHOLD = SAMPLE.with_name("format-2.json")


@pytest.fixture
def take_up(site):
    clients = []

    def connect(challenge, **more):
        made = site.http.post("api/v1/tables", json={"challenge": challenge, "start": True} | more)
        assert made.status_code == 201, made.text
        clients.append(Client(site.url, made.json()["code"], made.json()["token"]))
        return clients[-1].sync()

    yield connect
    for client in clients:
        client.close()


def finish(site, client):
    while "winners" not in client.sync().game:
        if client.asked:
            client.act(client.asked[0])
        site.advance(5000)


def test_a_challenge_sets_the_game_the_options_and_the_seats(take_up):
    rival, island = take_up("rival/2", name="Ann"), take_up("expedition/5", game="island")
    assert [(seat["name"], seat["bot"]) for seat in rival.table["seats"]] == [
        ("Ann", None),
        ("Coco", "coco"),
    ]
    assert (island.table["challenge"], island.table["house"]["drums_only"]) == (
        "expedition/5",
        True,
    )
    assert island.game["view"]["board"]["name"] == "Firefly Atoll"


def test_given_seats_are_kept_and_a_day_is_the_same_at_every_table(take_up):
    first, second = (take_up("daily/2027-03-01", seats=[{}, {}]) for _ in range(2))
    assert [seat["bot"] for seat in first.table["seats"]] == [None, None]
    assert first.game["view"] == second.game["view"]
    assert take_up("daily/2027-03-02", seats=[{}, {}]).game["view"] != first.game["view"]


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"challenge": "rivals/1"}, "'rival'"),
        ({"challenge": "rival/9"}, "from 1 to 8, not '9'"),
        ({"challenge": "expedition/0"}, "from 1 to 12"),
        ({"challenge": "expedition/01"}, "from 1 to 12"),
        ({"challenge": "expedition"}, "from 1 to 12"),
        ({"challenge": "daily/2027-02-29"}, "a date such as"),
        ({"challenge": "daily/20270101"}, "a date such as"),
        ({"challenge": "rival/1", "game": "island"}, "a game of tiptoe"),
        ({"challenge": "expedition/1", "options": {"level": "easy"}}, "only pace and time_scale"),
        ({"game": "island", "seats": [{"bot": "pip"}]}, "bot level"),
        ({}, "game"),
    ],
)
def test_a_wrong_challenge_is_refused_with_its_cause(site, asked, cause):
    answer = site.http.post("api/v1/tables", json=asked)
    assert answer.status_code == 400 and cause in answer.json()["error"]["message"]


def test_more_time_keeps_a_challenge_and_any_other_change_ends_it(site, take_up):
    host = take_up("expedition/1")
    printed = host.game["view"]["countdown_ms"]
    host.ask("start", after=1, options={"pace": "family"})
    assert (host.table["challenge"], host.game["view"]["countdown_ms"]) == (
        "expedition/1",
        2 * printed,
    )
    host.ask("start", after=2, options={"level": "tricky"})
    assert (host.table["challenge"], host.game["view"]["level"]) == (None, "tricky")


def test_a_guest_may_ask_for_more_time_and_nothing_else(gather):
    _, guest = gather("island", 2).people
    assert guest.refusal("start", after=1, options={"level": "freaky"}) == "host_only"
    guest.ask("start", after=1, options={"pace": "young"})
    assert guest.game["view"]["countdown_ms"] == 28 * 60_000


def test_a_rival_stays_out_of_the_other_game(take_up):
    host = take_up("rival/1", start=False)
    host.ask("choose", game="island")
    assert (host.table["challenge"], host.table["seats"][1]["bot"]) == (None, "steady")


def test_a_story_waits_for_the_end_and_stars_go_to_winners_who_met_the_rival(site, take_up):
    met, dodged = take_up("rival/8"), take_up("rival/8", seats=[{}, {"bot": "random"}])
    assert met.refusal("story") == "not_over"
    for client in (met, dodged):
        finish(site, client)
    told = met.ask("story")
    assert told["stars"] == [met.game["winners"] == [0]] and len(told["story"]["awards"]) == 2
    assert "stars" not in dodged.ask("story")


def times_of_bots(gather, site, quick):
    """What a round cost on the clock, and how long the player waited for it."""
    party = gather("island", 1, ["steady"] * 3, site=site, house={"quick_bots": quick}, luck=7)
    (host,), waited = party.people, 0
    host.press("start")
    while host.sync().game["view"]["turns"] < 4:
        if host.asked:
            host.act(0)
        else:
            party.wait(10)
            waited += 10
    return host.game["view"]["played_ms"], waited


def test_quick_bots_save_the_players_time_and_not_the_clocks(gather, new_site):
    site = new_site(limits=Limits(messages_per_second=10_000))
    (charged, waited), (usual, usual_wait) = (
        times_of_bots(gather, site, quick) for quick in (True, False)
    )
    assert charged == usual == usual_wait and waited == pytest.approx(0.3 * usual, abs=60)


def test_a_quick_bot_cannot_outrun_the_eruption(gather):
    party = gather("island", 1, ["steady"], house={"quick_bots": True}, luck=7)
    (host,) = party.people
    host.press("start")
    party.wait(479_000)
    while host.sync().asked:
        host.act(0)
    party.wait(700)
    assert (host.game["view"]["result"], host.game["view"]["turns"]) == ("lost", 1)


def test_a_request_reaches_the_table_and_only_the_bot_that_was_asked(gather):
    party = gather("island", 1, ["steady"] * 2, luck=7)
    (host,), watcher = party.people, party.connect()
    host.press("start")
    assert host.refusal("request", wish="meet 8") == "no_request"
    assert host.refusal("request", wish="meet 0", to=3) == "invalid"
    assert watcher.refusal("request", wish="alone") == "players_only"
    host.ask("request", wish="meet 0", to=2)
    party.play_out(until=lambda game: game["view"]["turns"] >= 9)
    assert [note["wish"] for note in watcher.notes("request")] == ["meet 0"]
    heeded = [note for note in host.notes("say") if note["phrase"]["key"].endswith("heed")]
    assert {note["seat"] for note in heeded} == {2}


def test_a_challenge_seats_others_of_the_same_device_in_its_bots_places(take_up):
    seats = take_up("expedition/1", name="Ann", others=["Bo", "Cy"]).table["seats"]
    assert [seat["name"] for seat in seats if not seat["bot"]] == ["Ann", "Bo", "Cy"]
    assert len(seats) == 4 and {seat["device"] for seat in seats} == {0, None}


@pytest.mark.parametrize("sample", [SAMPLE, HOUSEHOLD, HOUSEHOLD.with_name("format-3.json")])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_stored_progress_file_opens_however_it_was_saved(site, encoding, sample):
    text = sample.read_text("utf-8")
    typed = text.replace("\n", "\r\n").replace('"young"', '"Young"')
    answer = site.http.post("api/v1/progress", content=typed.encode(encoding))
    assert answer.json() == json.loads(text)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 2', '"format": 4', "upgrade"),
        ('"format": 2', '"format": 1', "face"),
        ('"handicap": 2', '"handicap": 9', "handicap"),
        ('"family"', '"famly"', "'famly'"),
        ('"read_aloud": true', '"read_aloud": "yes"', "read_aloud"),
        ('"players"', '"log"', "holds no progress"),
        ('"stars": 3', '"stars": 30', "stars"),
        ('"Zoë"', '"  "', "name"),
        ('"young"', '"yung"', "'yung'"),
        (" ]\n}", "", "JSON"),
    ],
)
def test_a_bad_progress_file_is_refused_with_its_cause(site, old, new, cause):
    answer = site.http.post(
        "api/v1/progress", content=HOUSEHOLD.read_text("utf-8").replace(old, new)
    )
    assert answer.status_code == 400 and cause in answer.json()["error"]["message"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("1170w14/12", "1170 won", "days[...][...]: it is not written in the right form"),
        ('"31"', '"32"', "days"),
        ('"score": 71', '"score": 171', "score"),
    ],
)
def test_a_bad_day_or_game_in_a_progress_file_is_refused(site, old, new, cause):
    text = HOUSEHOLD.with_name("format-3.json").read_text("utf-8")
    answer = site.http.post("api/v1/progress", content=text.replace(old, new))
    assert answer.status_code == 400 and cause in answer.json()["error"]["message"]
