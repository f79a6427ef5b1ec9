"""A data folder with many finished games: one that the server stored, copied under new codes."""

import json
import sqlite3
from contextlib import closing
from itertools import islice, product
from pathlib import Path
from random import Random

from benchmarks.harness.processes import running, volcano_command
from benchmarks.harness.visitor import new_game, next_game_frame, request
from volcano.rooms.codes import CODE_ALPHABET, CODE_LENGTH
from volcano.server.disk import DATABASE


def _play_one_game(data: Path) -> None:
    random = Random(0)
    with running(volcano_command(data)) as server, new_game(server.port(), [{}, {}]) as socket:
        while "winners" not in (frame := next_game_frame(socket)):
            seat = frame["view"]["to_act"][0]
            own = frame["own"][str(seat)]
            move = {"decision": own["decision"], "action": random.choice(own["view"]["legal"])}
            socket.send(json.dumps({"type": "act", "seat": seat} | move))


def fill(data: Path, games: int) -> None:
    _play_one_game(data)
    with closing(sqlite3.connect(data / DATABASE)) as database, database:
        database.execute("PRAGMA journal_mode = OFF")
        (original,) = database.execute("SELECT code FROM tables").fetchone()
        every_code = map("".join, product(sorted(CODE_ALPHABET), repeat=CODE_LENGTH))
        codes = [original, *islice((code for code in every_code if code != original), games - 1)]
        for part in ("tables", "games", "entries"):
            database.execute(f"CREATE TEMP TABLE one_of_{part} AS SELECT * FROM {part}")
            columns = [name for _, name, *_ in database.execute(f"PRAGMA table_info({part})")]
            values = ", ".join("?" if name == "code" else name for name in columns)
            copy = f"INSERT INTO {part} SELECT {values} FROM one_of_{part}"
            database.executemany(copy, zip(codes[1:]))
    with running(volcano_command(data)) as server:  # it must take a copy for a real game
        request(server.port(), f"/api/v1/tables/{codes[-1]}/games/1/record")
