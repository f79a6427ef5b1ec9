"""Damage is named as damage, and never served as if whole."""

import os
import shutil
import sqlite3
import stat
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.support.client import Client, Refused
from tests.support.inline import Host
from tests.support.party import wait_until
from volcano.rooms import api
from volcano.rooms.refusal import Refusal
from volcano.rooms.store.database import Store
from volcano.server import disk
from volcano.server.settings import CannotServe

PAGE = 4096
NOBODY = 65534


def zero_page(folder, number):
    with (folder / disk.DATABASE).open("r+b") as file:
        file.seek((number - 1) * PAGE)
        file.write(bytes(PAGE))


def root_of(folder, name):
    with closing(sqlite3.connect(folder / disk.DATABASE)) as database:
        return database.execute(
            "SELECT rootpage FROM sqlite_schema WHERE name = ?", [name]
        ).fetchone()[0]


def test_a_zeroed_second_page_is_named_at_the_start(site):
    site.create("island", [None])
    site.stop()
    zero_page(site.settings.data, 2)
    with pytest.raises(CannotServe, match="It is damaged: restore a backup"):
        site.start()


def test_damage_that_is_met_later_is_not_called_a_full_disk_and_fails_the_health_check(site):
    site.create("island", [None])
    site.stop()
    zero_page(site.settings.data, root_of(site.settings.data, "tables_by_age"))
    site.start()
    wait_until(lambda: site.http.get("api/v1/health").status_code == 503)
    refusal = site.http.post("api/v1/tables", json={"game": "island"}).json()["error"]
    assert (refusal["code"], "database is damaged" in refusal["message"]) == ("damaged", True)
    health = site.http.get("api/v1/health")
    assert (health.status_code, health.json()["trouble"]) == (503, "damaged")
    with pytest.raises(Refused, match="damaged"):  # it may be one that was lost
        Client(site.url, "BBBBB")


def test_random_bytes_never_pass_for_a_whole_table(tmp_path):
    host, random, played = Host(), Random(1), []
    for _ in range(6):
        seats = [{"bot": "rookie"}] * 3
        code, page = host.create(game="tiptoe", options={"blinks": 6}, seats=seats, start=True)
        while "winners" not in page.game:
            host.advance(20_000)
        played.append(code)
    sound = host.database.serialize()

    def served(code):
        try:
            return host.run(host.hub.table(code)), host.run(api.game_record(host.hub, code, "1"))
        except Refusal as refusal:
            return refusal.code

    host.restart()
    whole, outcomes = {code: served(code) for code in played}, set()
    for _ in range(300):
        data = bytearray(sound)
        for _ in range(20):
            data[random.randrange(PAGE, len(data))] = random.randrange(256)
        with closing(sqlite3.connect(":memory:")) as database:
            database.deserialize(data)
            host.hub.services.store = Store(database)
            for code in played:
                found = served(code)
                outcomes.add("whole" if found == whole[code] else str(found)[:200])
    host.hub.services.store = Store(host.database)
    host.close()
    assert outcomes == {"whole", "damaged"}


@pytest.fixture
def folder_of_an_ordinary_user():
    """Root can write to anything."""
    folder, is_root = Path(tempfile.mkdtemp()), os.geteuid() == 0
    if is_root:
        os.chown(folder, NOBODY, NOBODY)
        os.seteuid(NOBODY)
    yield folder
    if is_root:
        os.seteuid(0)
    shutil.rmtree(folder)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_database_that_was_read_only_opens_once_it_is_writable(folder_of_an_ordinary_user):
    folder = folder_of_an_ordinary_user
    disk.open_database(folder).close()
    path = folder / disk.DATABASE
    path.chmod(stat.S_IRUSR)
    with pytest.raises(CannotServe, match=r"Cannot write to .*volcano\.db: Permission denied"):
        disk.open_database(folder)
    with closing(sqlite3.connect(path)) as reader:  # as the first release did
        reader.execute("SELECT * FROM tables")
    assert not Path(f"{path}-shm").stat().st_mode & stat.S_IWUSR
    path.chmod(stat.S_IRUSR | stat.S_IWUSR)
    with closing(disk.open_database(folder)) as database:
        database.execute("INSERT INTO facts VALUES ('written', 1)")
        assert database.execute("SELECT * FROM facts").fetchall() == [("written", 1)]
