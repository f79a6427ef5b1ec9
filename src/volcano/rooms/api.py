"""Each route of docs/protocol.md as a plain function. A host adds its transport and its limits."""

from collections.abc import Iterable
from contextlib import suppress
from pkgutil import resolve_name
from typing import Any

import msgspec
from msgspec.structs import replace

from volcano.core import jsonfile, record
from volcano.core.checks import typed_number
from volcano.core.errors import BadOption, brief
from volcano.core.options import TABLE_BYTES
from volcano.core.text import phrase
from volcano.registry import find_game
from volcano.rooms import codes, progress
from volcano.rooms.hub import Hub
from volcano.rooms.play.session import Header, Session
from volcano.rooms.refusal import Refusal
from volcano.rooms.store import writes
from volcano.rooms.table.lifecycle import Finished
from volcano.rooms.table.names import spelt, stock_among
from volcano.rooms.wire import frames, messages

PAST_GAMES = 20


async def health(hub: Hub) -> dict[str, Any]:
    store = hub.services.store
    if store.failing:  # see whether it has recovered
        with suppress(Refusal):
            await store.write([writes.put_fact("probe", hub.services.clock.date())])
    trouble = "damaged" if store.damaged else "disk" if store.failing else None
    sockets = sum(len(room.presence.connections) for room in hub.rooms.values())
    report = {"ok": trouble is None, "open_tables": len(hub.rooms), "sockets": sockets}
    return report if trouble is None else {**report, "trouble": trouble}


async def create(hub: Hub, body: bytes) -> dict[str, str]:
    room, token = await hub.create(messages.decode(body, messages.NEW_TABLE))
    return {"code": room.code, "token": token}


async def summary(hub: Hub, code: str, token: str | None = None) -> dict[str, Any]:
    table = await hub.table(code)
    ended = table.number - (table.status == "playing")
    games = await hub.services.store.games_up_to(code, ended, PAST_GAMES)
    facts = {
        "code": code,
        "names": [spelt(seat.name) for seat in table.seats],
        "past": [{"number": number, "game": game} for number, game in games],
        "game": table.game,
        "status": table.status,
        "number": table.number,
    }
    if token:
        key = codes.key_of(token)
        played = await _finished(hub, code, key)
        facts["yours"] = {
            "has_part": table.device_of(key) is not None,
            "finished": [_shown(fact, key) for fact in played],
            "stock": stock_among(
                [*table.names, *(each.name for fact in played for each in fact.players)]
            ),
        }
    return facts


async def _finished(hub: Hub, code: str, key: str) -> list[Finished]:
    stored = await hub.services.store.results_with(code, key, PAST_GAMES)
    facts = [msgspec.json.decode(text, type=Finished) for text in stored]
    known = [await _decided(hub, code, fact) if fact.winners is None else fact for fact in facts]
    return [fact for fact in known if fact is not None]


async def _decided(hub: Hub, code: str, fact: Finished) -> Finished | None:
    """A game from a version 1 database with its winners, or None if it was abandoned."""
    services, number = hub.services, fact.number
    stored = await services.store.game(code, number)
    outcome = (await services.load(lambda: Session.restore(code, number, *stored))).state.outcome
    decided = None if outcome is None else replace(fact, winners=outcome.winners)
    write = (
        writes.put_result(code, number, decided) if decided else writes.delete_result(code, number)
    )
    services.spawn(services.store.write([write]))
    return decided


def _shown(fact: Finished, key: str) -> dict[str, Any]:
    players = [{"name": spelt(each.name), "you": each.key == key} for each in fact.players]
    return msgspec.structs.asdict(fact) | {"players": players}


async def game_record(hub: Hub, code: str, typed: str) -> bytes:
    number = _whole_number(typed, "faults.game_number")
    table = await hub.table(code)
    if not 1 <= number <= table.number:
        raise Refusal("no_game")
    if number == table.number and table.status == "playing":
        raise Refusal("not_over")
    stored, entries = await hub.services.store.game(code, number)
    header = msgspec.json.decode(stored, type=Header)
    names = [spelt(name) for name in header.names]
    return record.encode(header.game, header.options, map(msgspec.Raw, entries), names)


def read_option(game: str, name: str, data: bytes) -> bytes:
    """Reads a file, such as a board, as an option's value: pages parse no files."""
    options = find_game(game).options({name: jsonfile.parse(data)})
    value = frames.encode(getattr(options, name))
    if len(value) > TABLE_BYTES:
        raise Refusal("too_large", limit=TABLE_BYTES // 1024, context="option")
    return value


def use_tool(game: str, name: str, data: bytes) -> Iterable[bytes]:
    """The pieces of the answer. Between two, a host with no threads can see to its tables."""
    if (tool := find_game(game).tools.get(name)) is None:
        raise Refusal("no_route")
    pieces: Iterable[bytes] = resolve_name(tool)(data)
    return pieces


def read_progress(data: bytes) -> bytes:
    return frames.encode(progress.read(data))


def seat_in(typed: str | None) -> int | None:
    return None if typed is None else _whole_number(typed, "faults.seat.not_whole")


def _whole_number(typed: str, fault: str) -> int:
    """A number in a URL. `fault` is the catalogue's refusal of anything else."""
    if (number := typed_number(typed)) is None:
        raise BadOption(phrase(fault, found=brief(typed)))
    return number
