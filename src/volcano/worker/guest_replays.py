"""A guest's page has no Python, so the host replays and reviews its table's ended games alone."""

import asyncio
import hashlib
import json
from collections.abc import Callable

from volcano.core import jsonfile
from volcano.rooms import api
from volcano.rooms.hub import Hub
from volcano.rooms.refusal import Refusal
from volcano.rooms.replays import replay
from volcano.rooms.reviews import Question, Reviews
from volcano.worker.spells import joined

KEPT = 4


def _fingerprint(record: bytes) -> bytes:
    """Of its log, however a page has spaced it."""
    parsed = jsonfile.parse(record)
    log = parsed.get("log") if isinstance(parsed, dict) else None
    return hashlib.sha256(json.dumps(log, sort_keys=True).encode()).digest()


class GuestReplays:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._fingerprints: dict[tuple[str, int], bytes] = {}
        # After a game, everyone asks for the same one.
        self._latest: dict[tuple[str, int, int | None], bytes] = {}
        self._reviews = Reviews(KEPT)
        self._turn = asyncio.Lock()

    async def answer(
        self, code: str, sent: bytes, seat: int | None, pay: Callable[[], None]
    ) -> bytes:
        """What was `sent` only names a game. `pay` may refuse one that has to be worked out."""
        async with self._turn:
            number = await self._find(code, _fingerprint(sent))
            if (answer := self._latest.pop((code, number, seat), None)) is None:
                pay()
                stored = await api.game_record(self._hub, code, str(number))
                answer = await joined(replay(stored, seat))
            self._latest[code, number, seat] = answer
            if len(self._latest) > KEPT:
                del self._latest[next(iter(self._latest))]
            return answer

    async def review(
        self, code: str, sent: bytes, asked: Question, pay: Callable[[], None]
    ) -> bytes:
        async with self._turn:
            number = await self._find(code, _fingerprint(sent))
            stored = await api.game_record(self._hub, code, str(number))
            if stored not in self._reviews:
                pay()
            return await joined(self._reviews.answer(asked, stored))

    async def _find(self, code: str, wanted: bytes) -> int:
        table = await self._hub.table(code)
        for number in range(table.number - (table.status == "playing"), 0, -1):
            if (code, number) not in self._fingerprints:
                stored = await api.game_record(self._hub, code, str(number))
                self._fingerprints[code, number] = _fingerprint(stored)
            if self._fingerprints[code, number] == wanted:
                return number
        raise Refusal("no_game")
