"""What the island's log can hold. Names of cards and tiles are forgiven their letter case."""

from volcano.core.game import Action
from volcano.core.parsing import folded


class Deal(Action, frozen=True):
    """Chance: the shuffled deck, and the tiles in the order of the board's obstacle spaces."""

    cards: tuple[str, ...]
    obstacles: tuple[str, ...]
    mysteries: tuple[str, ...]


class Die(Action, frozen=True):
    """Chance: the face rolled. A record may give a number bare."""

    face: str | int


class Start(Action, frozen=True):
    pass


class Pause(Action, frozen=True):
    pass


class Resume(Action, frozen=True):
    pass


class Tick(Action, frozen=True):
    pass


class Roll(Action, frozen=True):
    pass


class Draw(Action, frozen=True):
    pass


class Pass(Action, frozen=True):
    pass


class Move(Action, frozen=True):
    to: str


class Take(Action, frozen=True):
    holder: int
    card: str


class Clear(Action, frozen=True):
    """Three (seat, card) pairs. `legal` lists them sorted; any order is accepted."""

    cards: tuple[tuple[int, str], ...]


class Carry(Action, frozen=True):
    carrier: int


START, PAUSE, RESUME, TICK = Start(), Pause(), Resume(), Tick()
ROLL, DRAW, PASS = Roll(), Draw(), Pass()


def face_name(face: str | int) -> str:
    return str(folded(str(face))).replace("_", "")


def respell(action: Action) -> Action:
    """The action with its names spelled as the rules spell them."""
    match action:
        case Deal(cards, obstacles, mysteries):
            return Deal(*(tuple(map(folded, names)) for names in (cards, obstacles, mysteries)))
        case Die(face):
            return Die(face_name(face))
        case Take(holder, card):
            return Take(holder, folded(card))
        case Clear(cards):
            return Clear(tuple((seat, folded(card)) for seat, card in cards))
    return action
