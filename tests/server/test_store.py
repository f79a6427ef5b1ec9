"""The disk: full, read-only, damaged, older, newer, or in another server's hands."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.client import Client, Refused
from volcano.rooms.store import schema, writes
from volcano.server import disk
from volcano.server.settings import CannotServe

VERSION_1 = Path(__file__).parent.parent / "samples" / "store-version-1.sql"


def pragma(site, text):
    site.hub.services.store.database.execute(f"PRAGMA {text}")


def database_in(folder):
    folder.mkdir(exist_ok=True)
    return closing(sqlite3.connect(folder / disk.DATABASE, isolation_level=None))


def test_commits_are_durable(site):
    database = site.hub.services.store.database
    assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert database.execute("PRAGMA synchronous").fetchone() == (2,)


def test_a_read_only_disk_refuses_with_a_message_and_loses_nothing(gather, caplog):
    party = gather("tiptoe", 2, bots=["steady"])
    site, (host, guest) = party.site, party.people
    host.act(0)
    seen, hide = len(host.frames), guest.move(1)
    pragma(site, "query_only = ON")
    with pytest.raises(Refused, match="disk: The server cannot save to its disk"):
        guest.ask("act", id="again", **hide)
    assert guest.refusal("chat", text="hello?") == host.refusal("start", after=1) == "disk"
    assert site.http.post("api/v1/tables", json={"game": "island"}).status_code == 507
    party.wait(10_000)
    assert [frame["type"] for frame in host.frames[seen:]] == ["error"]
    assert site.http.get("api/v1/health").status_code == 503
    assert caplog.text.count("Cannot save") == 1
    pragma(site, "query_only = OFF")
    assert site.http.get("api/v1/health").json() == {"ok": True, "open_tables": 1, "sockets": 2}
    guest.ask("act", id="again", **hide)
    party.wait(2000)
    party.restart()
    assert party.bring_back(host).game["view"]["phase"] == "bid"


def test_a_full_disk_holds_the_clock_and_keeps_every_acknowledged_action(gather):
    party = gather("island", 1)
    site, (host,) = party.site, party.people
    host.press("start")
    pragma(site, "max_page_count = 1")  # as small as it can be: the present size
    for _ in range(1000):
        site.advance(10)
        if (refusal := host.refusal("act", **host.move(0))) is not None:
            break
    assert (refusal, host.game["hold"]) == ("disk", "disk")
    acknowledged = host.game["view"]
    party.restart()
    host = party.bring_back(host)
    assert host.game["view"] == acknowledged
    host.act(0)


def test_the_clock_of_an_island_where_nobody_acts_stands_still_while_the_disk_is_full(gather):
    party = gather("island", 1)
    (host,) = party.people
    host.press("start")
    pragma(party.site, "query_only = ON")
    party.wait(50_000)
    assert (host.game["hold"], host.game["elapsed_ms"] <= 2000) == ("disk", True)
    pragma(party.site, "query_only = OFF")
    party.wait(6000)
    assert ("hold" in host.game, party.room.time.now() <= 6000) == (False, True)


def test_an_eruption_that_cannot_be_saved_is_not_shown_until_it_is(gather):
    party = gather("island", 1, time_scale=0.25)
    (host,) = party.people
    host.press("start")
    party.wait(119_000)
    pragma(party.site, "query_only = ON")
    party.wait(30_000)
    assert (host.game["hold"], host.game["view"]["result"]) == ("disk", None)
    pragma(party.site, "query_only = OFF")
    party.wait(5000)
    assert host.game["view"]["result"] == "lost"


def test_a_hold_that_could_not_be_saved_costs_no_time_after_a_crash(gather, tmp_path):
    left = gather("island", 1)
    site, busy = left.site, gather("island", 1, site=left.site, time_scale=10)
    for party in (left, busy):
        party.people[0].press("start")
    pragma(site, "query_only = ON")
    left.send_away(*left.people)
    site.advance(600_000)
    pragma(site, "query_only = OFF")
    for _ in range(5):  # a crash at any moment of the recovery
        site.advance(500)
        with database_in(site.settings.data) as live, database_in(tmp_path / "crash") as copy:
            live.backup(copy)
        with closing(disk.open_database(tmp_path / "crash")) as recovered:
            sql = "SELECT time FROM tables WHERE code = ?"
            assert recovered.execute(sql, [left.code]).fetchone()[0] <= 5000
    site.advance(1000)
    assert left.code not in site.hub.rooms


def test_a_read_never_overtakes_an_earlier_write(site):
    async def write_then_read():
        saved = site.hub.services.store
        saved.write([writes.put_fact("order", 1)])
        return await saved.fact("order")

    assert site.run(write_then_read()) == 1


DAMAGE = [
    "UPDATE tables SET document = '{\"game\": ' WHERE code = ?",
    "UPDATE tables SET document = CAST(x'ff00fe' AS TEXT) WHERE code = ?",
    "UPDATE tables SET document = json_set(document, '$.game', 'chess') WHERE code = ?",
    "UPDATE tables SET document = json_set(document, '$.seats[0].device', NULL) WHERE code = ?",
    "UPDATE tables SET document = json_remove(document, '$.seats[0]') WHERE code = ?",
    "UPDATE tables SET time = 'noon' WHERE code = ?",
    "UPDATE tables SET time = 99999 WHERE code = ?",
    "DELETE FROM tables WHERE code = ?",
    "DELETE FROM seals WHERE code = ?",
    "DELETE FROM games WHERE code = ?",
    "DELETE FROM entries WHERE code = ?",
    'UPDATE entries SET entry = \'{"do": "roll"}\' WHERE code = ?',
    "UPDATE entries SET entry = 'junk' WHERE code = ?",
]


def test_a_damaged_table_says_so_and_the_others_play_on(site, caplog):
    sound, *others = [site.create("island", [None, "steady"]) for _ in range(len(DAMAGE) + 1)]
    site.stop()
    with database_in(site.settings.data) as database:
        for damage, ticket in zip(DAMAGE, others, strict=True):
            database.execute(damage, [ticket.code])
    site.start()
    for ticket in others:
        with pytest.raises(Refused, match="damaged"):
            Client(site.url, ticket.code, ticket.token)
    assert f"Table {others[0].code} is damaged" in caplog.text
    with Client(site.url, sound.code, sound.token) as host:
        host.press("start")
        host.act(0)


@pytest.fixture
def version_1(tmp_path):
    """The sample, in the folder that the first site will use."""
    with database_in(tmp_path / "data0") as database:
        database.executescript(VERSION_1.read_text("utf-8"))
    return tmp_path / "data0"


def test_a_version_1_database_always_opens(version_1, new_site):
    site, token = new_site(), "sample-{}-" + "x" * 32
    with Client(site.url, "TPTTT", token.format("guest")) as guest:
        assert (guest.table["seats"][1]["name"], guest.table["finished"]) == ("Zoë 🌋", 1)
        assert (guest.table["chat"][0]["text"], guest.view(1)["tiles"]) == ("Again!", ["lava"])
        guest.ask("act", id="last", seat=1, decision=0, action={})
    record = site.http.get("api/v1/tables/TPTTT/games/1/record").content
    assert site.http.post("api/v1/replay", content=record).status_code == 200
    with Client(site.url, "SWNDD", token.format("host")) as host:
        left = host.game["view"]["remaining_ms"] - host.game["elapsed_ms"]
        assert (host.game["view"]["turns"], host.game["hold"], left) == (3, "countdown", 465_500)
        host.act(0)


def test_migrations_run_in_order_once_and_a_failed_one_changes_nothing(version_1, monkeypatch):
    def shape():
        with database_in(version_1) as database:
            columns = [row[1] for row in database.execute("PRAGMA table_info(facts)")]
            return database.execute("PRAGMA user_version").fetchone()[0], columns[2:]

    steps = [*schema.MIGRATIONS, ("ALTER TABLE facts ADD a", None)]
    steps.append(("ALTER TABLE facts RENAME a TO b", None))
    latest = len(steps)
    monkeypatch.setattr(schema, "MIGRATIONS", steps)
    for _ in range(2):
        disk.open_database(version_1).close()
        assert shape() == (latest, ["b"])
    steps.append(("ALTER TABLE facts ADD c; DROP TABLE missing", None))
    with pytest.raises(CannotServe, match="no such table"):
        disk.open_database(version_1)
    assert shape() == (latest, ["b"])


def test_a_newer_database_is_refused_and_left_alone(version_1, new_site):
    with database_in(version_1) as database:
        database.execute("PRAGMA user_version = 99")
    before = (version_1 / disk.DATABASE).read_bytes()
    with pytest.raises(CannotServe, match=r"a newer Volcano Games wrote it \(schema 99"):
        new_site()
    assert (version_1 / disk.DATABASE).read_bytes() == before


def test_a_folder_that_cannot_hold_games_is_named(tmp_path):
    (tmp_path / disk.DATABASE).write_text("A shopping list, not a database. " * 9)
    with pytest.raises(CannotServe, match=r"Cannot use .*volcano\.db: file is not a database"):
        disk.open_database(tmp_path)
    with pytest.raises(CannotServe, match="Cannot keep games in"):
        disk.lock_folder(tmp_path / disk.DATABASE)


def test_a_commit_asks_for_the_drive_itself_on_every_system(site):
    ask = site.hub.services.store.database.execute
    assert [ask(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")] == [
        (2,),
        (1,),
    ]
