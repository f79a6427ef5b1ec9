"""Long work on the one thread that also runs the tables."""

import asyncio
import time
from collections.abc import Iterable

SPELL_SECONDS = 0.01


async def joined(pieces: Iterable[bytes]) -> bytes:
    """The tables have their turn at each empty piece, and between others every so often."""
    whole, rested = [], time.monotonic()
    for piece in pieces:
        whole.append(piece)
        if not piece or time.monotonic() - rested > SPELL_SECONDS:
            await asyncio.sleep(0)
            rested = time.monotonic()
    return b"".join(whole)
