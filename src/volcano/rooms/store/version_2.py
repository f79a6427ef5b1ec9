"""Rewriting the rows of a version 2 database. It uses plain JSON, since the model moves on."""

import json
import re
import sqlite3
from contextlib import suppress
from typing import Any

from volcano.rooms.store import writes
from volcano.rooms.store.version_1 import DAMAGE

_DAILY = re.compile(r"Island of \d{4}-\d\d-\d\d")


def upgrade(database: sqlite3.Connection) -> None:
    sql = "SELECT CAST(code AS BLOB), CAST(document AS BLOB), checksum, touched FROM tables"
    for (row,) in database.execute("SELECT rowid FROM tables").fetchall():
        code, document, check, touched = database.execute(
            f"{sql} WHERE rowid = ?", (row,)
        ).fetchone()
        with suppress(*DAMAGE):
            code = code.decode()
            table = _checked(code, 0, document, check)
            result = _latest_result(database, code, table)
            database.execute(*writes.put_table(code, _table(table, result), touched))
            if result is not None and table.get("challenge"):  # its stars may yet be picked up
                result["challenge"] = table["challenge"]
                database.execute(*writes.put_result(code, table["number"], result))


def _checked(code: str, number: int, text: bytes, check: int) -> Any:
    if check != writes.opening_checksum(code, number, text.decode()):
        raise ValueError("It does not match its checksum.")
    return json.loads(text)


def _latest_result(database: sqlite3.Connection, code: str, table: dict[str, Any]) -> Any:
    sql = "SELECT CAST(result AS BLOB), checksum FROM results WHERE code = ? AND number = ?"
    with suppress(*DAMAGE):
        if table["status"] == "over":
            text, check = database.execute(sql, (code, table["number"])).fetchone()
            return _checked(code, table["number"], text, check)
    return None


def _table(old: dict[str, Any], result: Any) -> dict[str, Any]:
    """With its game's account, and the daily's luck apart from its chosen options."""
    keys = {person["id"]: person["key"] for person in old["people"]}
    seated = [
        {"name": seat["name"], "bot": seat["bot"], "key": keys.get(seat["device"])}
        for seat in old["seats"]
    ]
    players = zip(result["players"] if result else seated, old["seats"], strict=False)
    table = old | {"players": [player | {"wins": seat["wins"]} for player, seat in players]}
    for chosen in old["wishes"].values():
        board = chosen.get("board")
        if "luck" in chosen and isinstance(board, dict) and _DAILY.fullmatch(board["name"]):
            luck = chosen.pop("luck")
            table["seeds"] = {"luck": luck} if old.get("challenge") else {}
    return table
