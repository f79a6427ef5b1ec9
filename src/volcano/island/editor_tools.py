"""What the board editor asks: what is wrong with a board, and how hard it is."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.json import encode

from volcano.core import jsonfile
from volcano.core.errors import BadOption
from volcano.core.intervals import Rate, rate
from volcano.core.match import Match
from volcano.core.options import TABLE_BYTES
from volcano.core.parsing import convert
from volcano.core.playout import decisions
from volcano.core.text import Phrase, phrase
from volcano.island import ISLAND, boardfile
from volcano.island.board import Board
from volcano.island.cards import HAND_SIZES, Level
from volcano.island.state import MAX_MOVERS, PACES, Pace

# One request starts no new game after this many decisions, so that other requests get their turn.
DECISIONS_A_REQUEST = 1500
DECISIONS_A_PIECE = 10
# The values of a problem that can name a space.
_PLACES = ("name", "one", "other", "a", "b", "c", "d")

Count = Annotated[int, Meta(ge=0, le=10**6)]


class Limits(Struct):
    """What the page draws within."""

    gap: float
    spaces: int
    faces: int
    name: int
    movers: int


class Shipped(Struct):
    boards: list[Board]
    limits: Limits
    levels: list[Level]
    paces: list[Pace]


class BoardProblem(Struct):
    """A phrase, and the spaces that it names."""

    key: str
    values: dict[str, Any]
    spaces: list[str]


class Checked(Struct):
    """The board as it was read, and all that is wrong with it."""

    board: Board
    problems: list[BoardProblem]


class Tally(Struct):
    """How a trial stands."""

    games: int
    wins: Rate


def shipped(_: bytes) -> Iterator[bytes]:
    limits = Limits(
        boardfile.MIN_GAP, boardfile.MAX_SPACES, boardfile.MAX_FACES, boardfile.MAX_NAME, MAX_MOVERS
    )
    boards = list(map(boardfile.shipped_board, boardfile.shipped_names()))
    yield encode(Shipped(boards, limits, [*HAND_SIZES], [*PACES]))


def _located(board: Board, problem: Phrase) -> BoardProblem:
    named = (problem.values.get(field) for field in _PLACES)
    spaces = [name for name in named if name in board.spaces]
    return BoardProblem(problem.key, problem.values, spaces)


def check(body: bytes) -> Iterator[bytes]:
    """For a board file, sound or not."""
    board = boardfile.read_shape(jsonfile.parse(body))
    problems = boardfile.problems(board)
    if not problems and len(encode(board)) > TABLE_BYTES:
        problems = [phrase("island_faults.board.large", most=TABLE_BYTES // 1024)]
    yield encode(Checked(board, [_located(board, each) for each in problems]))


class Trial(Struct, forbid_unknown_fields=True):
    board: Any
    level: Level
    pace: Pace
    players: int
    bots: Literal["rookie", "steady", "expert"]
    seconds: Annotated[int, Meta(ge=4, le=60)]
    # How it stands, and the games at which to stop.
    games: Count
    wins: Count
    until: Count


def trial(body: bytes) -> Iterator[bytes]:
    """Plays a few more games. Game n has the same seeds on every board, level and pace."""
    asked = convert(jsonfile.parse(body), Trial, BadOption, phrase("island_faults.trial"))
    if not asked.wins <= asked.games < asked.until:
        raise BadOption(phrase("island_faults.trial.counts"))
    options = ISLAND.options({n: getattr(asked, n) for n in ("board", "level", "pace", "players")})
    games, wins, made, kind = asked.games, asked.wins, 0, ISLAND.bots()[asked.bots]
    while games < asked.until and made < DECISIONS_A_REQUEST:
        match = Match(ISLAND, options, games)
        bots = [kind(games * MAX_MOVERS + seat) for seat in range(options.players)]
        for _ in decisions(match, bots, 1000 * asked.seconds):
            if (made := made + 1) % DECISIONS_A_PIECE == 0:
                yield b""
        games, wins = games + 1, wins + bool(match.outcome and match.outcome.winners)
    yield encode(Tally(games, rate(wins, games)))
