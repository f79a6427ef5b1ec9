"""A bot of your own in a seat at a live table."""

import asyncio
import json
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.client import process_exception
from websockets.exceptions import ConnectionClosed, WebSocketException

from volcano.core.errors import BadOption, VolcanoError, brief
from volcano.lab.sitter import Frame, Sitter
from volcano.registry import find_game
from volcano.rooms.codes import CODE_ALPHABET, CODE_LENGTH, is_code, read_code

# A server is never silent for much over two seconds, so after this long the line is dead.
SILENT_SECONDS = 8


def socket_address(link: str) -> str:
    """From a table's link, with or without its http://."""
    with suppress(ValueError):
        parts = urlsplit(link.strip() if "//" in link else f"http://{link.strip()}")
        if "table=" in parts.query:
            raise BadOption("That table lives inside one browser, so nothing else can join it.")
        found = re.fullmatch(r"(.*)/tv?/([\w-]+)/?", parts.path, re.ASCII)
        if found and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            site = f"{parts.scheme.replace('http', 'ws')}://{parts.netloc}{found[1]}"
            return f"{site}/api/v1/tables/{found[2]}/socket"
    raise BadOption(f"A table's link looks like http://HOST:PORT/t/CODE, not {brief(link)}.")


def _no_table_at(address: str) -> str:
    parts = urlsplit(address)
    code = read_code(parts.path.split("/")[-2])
    if is_code(code):
        cause = "The code is mistyped or another server's, or its table has been removed."
    else:
        cause = f"A code has {CODE_LENGTH} characters, out of {CODE_ALPHABET}."
    missing = f"The server at {parts.netloc} has no table {brief(code)}."
    return f"{missing} {cause} Copy the link from the table's Invite."


class Guest:
    """Takes a seat, plays from it, and comes back to it when the line drops."""

    def __init__(
        self,
        make_bot: Callable[[str], Any],
        name: str,
        report: Callable[[str], None],
        wait: float,
        games: int | None,
    ) -> None:
        """`make_bot` is given a game's name. With no `games`, it stays while it has a seat."""
        self._make_bot, self._name, self._report = make_bot, name, report
        self._wait, self._games_left = wait, games
        self._address = ""
        self._socket: ClientConnection | None = None
        self._token: str | None = None
        # The same ids after a reconnect, so that each acts once.
        self._sitting_down, self._leaving = secrets.token_hex(8), secrets.token_hex(8)
        self._has_place = False
        self._table: Frame = {}
        self._sitter: Sitter | None = None
        self._news = asyncio.Event()

    async def sit(self, link: str) -> None:
        address = self._address = socket_address(link)
        playing = asyncio.create_task(self._play())
        try:
            async for socket in connect(address, proxy=None, process_exception=self._fatal):
                self._socket = socket
                try:
                    return await self._listen(socket)
                except (ConnectionClosed, TimeoutError):
                    self._report("The line dropped. Trying again…")
                except asyncio.CancelledError:
                    await self._send("leave")
                    raise
        except (OSError, WebSocketException) as problem:
            raise VolcanoError(f"Cannot reach the table at {link}: {problem}.") from None
        finally:
            playing.cancel()

    def _fatal(self, problem: Exception) -> Exception | None:
        """A link that never worked is a mistake. One that did may work again."""
        return process_exception(problem) if self._token else problem

    async def _send(self, kind: str, **fields: Any) -> None:
        """Whatever is lost with the line is sent again once the frames come back."""
        with suppress(ConnectionClosed):
            assert self._socket is not None
            await self._socket.send(json.dumps({"type": kind, **fields}))

    async def _listen(self, socket: ClientConnection) -> None:
        await self._send("hello", token=self._token)
        while True:
            frame = json.loads(await asyncio.wait_for(socket.recv(), SILENT_SECONDS))
            match frame["type"], frame.get("id"):
                case "ping", _:
                    await self._send("pong")
                case "welcome", _:
                    self._token = frame["token"]
                case "table", _:
                    await self._see_table(frame)
                case "game", _:
                    await self._see_game(frame)
                case "ok", asked if asked == self._leaving:
                    return
                case "ok", asked if self._sitter and asked == self._sitter.asked:
                    self._sitter.past = frame["result"]
                    self._news.set()
                case "error", asked:
                    await self._see_refusal(asked, frame["error"])

    async def _see_refusal(self, asked: str | None, error: Frame) -> None:
        if asked is None and error["code"] == "no_table":
            raise VolcanoError(_no_table_at(self._address))
        if (asked is None and self._token is None) or asked == self._sitting_down:
            raise VolcanoError(error["message"])
        if self._sitter and asked == self._sitter.asked:  # it cannot play without the past
            assert self._socket is not None
            await asyncio.sleep(1)
            await self._socket.close()

    async def _see_table(self, table: Frame) -> None:
        self._table, me = table, table["you"]
        seated = me is not None and any(seat["device"] == me for seat in table["seats"])
        if seated or any(late["device"] == me for late in table["waiting"]):
            if not self._has_place:
                when = "is at" if seated else "will play the next game at"
                self._report(f"{self._name} {when} table {table['code']}. Ctrl-C leaves.")
            self._has_place = True
        elif self._has_place and self._games_left != 0:
            raise VolcanoError(f"{self._name} no longer has a seat at table {table['code']}.")
        elif not self._has_place:
            self._make_bot(table["game"])  # one that cannot even be made takes no seat
            kind = "join" if table["status"] == "lobby" else "queue"
            await self._send(kind, id=self._sitting_down, name=self._name, program=True)

    async def _see_game(self, frame: Frame) -> None:
        seats, sitter = self._table["seats"], self._sitter
        mine = [n for n, seat in enumerate(seats) if seat["device"] == self._table["you"]]
        if self._table["you"] is None or not mine:
            return
        if sitter is None or sitter.number != frame["number"]:
            game = find_game(self._table["game"])
            sitter = Sitter(game, frame["number"], mine[0], self._make_bot, self._report)
            self._sitter = sitter
        was_over = sitter.is_over
        if sitter.see(frame):
            await self._send("history", id=sitter.asked, entries=frame["entries"])
        self._news.set()
        if sitter.is_over and not was_over:
            self._report(
                f"Game {sitter.number}: {'won' if mine[0] in frame['winners'] else 'lost'}."
            )
            self._games_left = self._games_left and self._games_left - 1
        if self._games_left == 0:
            await self._send("leave", id=self._leaving)

    async def _play(self) -> None:
        """The bot thinks on a thread, since a seat that answers no ping counts as away."""
        while await self._news.wait():
            self._news.clear()
            if (sitter := self._sitter) and (turn := sitter.turn()):
                action, _ = await asyncio.gather(
                    asyncio.to_thread(sitter.choose, *turn), asyncio.sleep(self._wait)
                )
                await self._send("act", seat=sitter.seat, decision=turn[0], action=action)
