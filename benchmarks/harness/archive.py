"""A data folder with many finished games: one that the server stored, copied under new codes."""

import json
import sqlite3
from contextlib import closing
from itertools import islice, product
from pathlib import Path
from random import Random

import msgspec

from benchmarks.harness.processes import running, volcano_command
from benchmarks.harness.visitor import new_game, next_game_frame, request
from volcano.rooms.codes import CODE_ALPHABET, CODE_LENGTH
from volcano.rooms.store import writes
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
        ((document, touched),) = database.execute("SELECT document, touched FROM tables")
        ((header,),) = database.execute("SELECT header FROM games")
        ((result,),) = database.execute("SELECT result FROM results")
        log = database.execute("SELECT entry, receipt FROM entries ORDER BY position").fetchall()
        table, finished = msgspec.Raw(document), msgspec.Raw(result)
        for code in codes[1:]:
            rows, checksum = [], writes.opening_checksum(code, 1, header)
            for position, (entry, receipt) in enumerate(log):
                checksum = writes.checksum(entry, checksum)
                rows.append((code, 1, position, entry, receipt, checksum))
            for statement in (
                writes.put_table(code, table, touched),
                *writes.put_game(code, 1, header),
                *writes.put_entries(rows),
                writes.put_result(code, 1, finished),
            ):
                database.execute(*statement)
    with running(volcano_command(data)) as server:  # it must take a copy for a real game
        request(server.port(), f"/api/v1/tables/{codes[-1]}/games/1/record")
