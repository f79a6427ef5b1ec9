"""Each version of the database, as it was written, with what was then served from it."""

import json
from pathlib import Path

import pytest

from tests.rooms.playing import do, finished, guest, play_on, record
from tests.support.inline import Page
from volcano.rooms import api
from volcano.rooms.marking import HEAD_START
from volcano.rooms.store import schema

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.fixture(params=[2, 3])
def stored(request, host):
    """By name, each table's `code`, its host's `token`, and what was served."""
    for (part,) in host.database.execute("SELECT tbl_name FROM sqlite_schema").fetchall():
        host.database.execute(f"DROP TABLE IF EXISTS {part}")
    host.database.executescript((SAMPLES / f"store-version-{request.param}.sql").read_text("utf-8"))
    host.restart()
    return json.loads((SAMPLES / f"store-version-{request.param}.json").read_bytes())


def open_table(host, table):
    return table["code"], Page(host, table["code"], table["token"])


def test_a_finished_challenge_keeps_its_record_and_gives_its_stars(host, stored):
    code, page = open_table(host, stored["rival"])
    assert record(host, code) == stored["rival"]["record"]
    [fact], [then] = finished(host, code, page), stored["rival"]["finished"]
    assert fact == then | {"challenge": "rival/1", "stars": 1}
    assert [player["name"] for player in page.table["players"]] == ["Zoë", "Pip"]


def test_a_game_in_play_goes_on_and_a_noted_seat_key_works(host, stored):
    code, page = open_table(host, stored["playing"])
    assert page.game["view"] == stored["playing"]["view"]
    do(other := guest(host, code, "z"), "claim", key=stored["playing"]["key"])
    play_on(host, [other])
    assert finished(host, code, other)[0]["players"][0] == {"name": "Sam", "you": True}


def test_the_days_luck_lasts_just_as_long_as_its_challenge(host, stored):
    _, page = open_table(host, stored["daily"])
    do(page, "start", after=1, options={"time_scale": 1})
    assert page.table["challenge"] and page.game["view"] == stored["daily"]["view"]
    _, page = open_table(host, stored["changed"])
    assert (page.table["challenge"], page.table["same_deal"]) == (None, False)


def test_the_latest_version_has_a_sample():
    assert (SAMPLES / f"store-version-{len(schema.MIGRATIONS)}.sql").exists()


@pytest.mark.parametrize("stored", [4], indirect=True)
def test_marks_and_a_days_score_are_kept_and_those_that_were_due_still_come(host, stored):
    for name in ("marked", "daily"):
        assert finished(host, *open_table(host, stored[name])) == stored[name]["finished"]
    table = open_table(host, stored["unmarked"])
    assert finished(host, *table)[0]["marks_due"]
    host.advance(HEAD_START)
    assert finished(host, *table)[0]["marks"][0]["weight"] > 0


@pytest.mark.parametrize("stored", [4], indirect=True)
def test_help_is_still_known_and_practice_still_counts_for_nothing(host, stored):
    marked, guided = (
        host.run(api.who_played(host.hub, stored[name]["code"], "1", None)).sitters[0]
        for name in ("marked", "guided")
    )
    assert (len(marked.hinted), marked.guided, guided.hinted) == (1, [], [])
    assert guided.guided
    code, page = open_table(host, stored["practice"])
    assert (page.table["status"], finished(host, code, page)) == ("over", [])
    do(page, "start", after=1)
    assert page.game["own"]["0"]["view"] == stored["practice"]["view"]
