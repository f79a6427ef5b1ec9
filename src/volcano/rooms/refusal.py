"""A room's way of saying no."""

from collections.abc import Callable
from functools import partial

from volcano.core.errors import VolcanoError
from volcano.core.printable import printable
from volcano.core.text import Phrase, text

_STATUS = {
    "no_table": 404,
    "no_game": 404,
    "no_route": 404,
    "not_over": 403,
    "bad_origin": 403,
    "not_local": 403,
    "too_slow": 408,
    "too_large": 413,
    "too_fast": 429,
    "wrong_codes": 429,
    "too_many_tables": 429,
    "too_many_trials": 429,
    "too_many_sockets": 429,
    "damaged": 500,
    "tunnel_failed": 502,
    "no_tunnel_program": 503,
    "unreadable": 503,
    "server_full": 503,
    "disk": 507,
}


class Refusal(VolcanoError):
    """A request that changed nothing. Its code names a sentence in the catalogue."""

    def __init__(self, code: str, **values: object) -> None:
        super().__init__(text(f"errors.{code}", values))
        self.code = code
        self.values = values
        self.status = _STATUS.get(code, 400)

    def __reduce__(self) -> tuple[Callable[[], "Refusal"], tuple[()]]:
        """One that could not be unpickled would break the process that it came from."""
        return partial(Refusal, self.code, **self.values), ()

    def afresh(self) -> "Refusal":
        """A copy with no traceback, which would keep everything that it passed through."""
        return Refusal(self.code, **self.values)


def as_refusal(problem: VolcanoError) -> Refusal:
    """What the rules and the readers of files refuse is `invalid`, with the cause as a phrase."""
    if isinstance(problem, Refusal):
        return problem
    cause = {"cause": problem.cause} if isinstance(problem.cause, Phrase) else {}
    return Refusal("invalid", reason=printable(str(problem)), **cause)
