"""What a host must supply, besides a SQLite connection for the store."""

from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Outlet(Protocol):
    """The way to one page. None of this ever waits."""

    @property
    def is_open(self) -> bool: ...

    def post(self, frame: bytes) -> None: ...

    def close(self, reason: str) -> None:
        """Ends it, after what has been posted."""

    def hang_up(self) -> None:
        """Ends it at once."""


class Worker(Protocol):
    """Somewhere for slow work to be done, one piece at a time and in order."""

    def __call__(self, work: Callable[[], T], /) -> Awaitable[T]: ...


async def inline(work: Callable[[], T]) -> T:
    """The worker of a host that has no threads."""
    return work()
