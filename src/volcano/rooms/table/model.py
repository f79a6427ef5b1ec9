"""A table as it is stored."""

from typing import Any, Literal

from msgspec import Struct

# The host of a table that everyone has left.
NOBODY = -1
# Their seat was taken away, it went to another device, or their request for one was turned down.
News = Literal["removed", "moved", "declined"]
Status = Literal["lobby", "playing", "over"]


class Person(Struct, frozen=True):
    """A name with a device, whether seated, waiting or watching."""

    id: int
    # Of the device's token.
    key: str
    # While they have a seat, they go by its name.
    name: str | None = None
    # What they have yet to acknowledge.
    news: News | None = None
    # A program in a person's place, which would not know how to host.
    program: bool = False
    # Makes their seat key one that has never been used.
    salt: int = 0


class Seat(Struct, frozen=True):
    # Stays the same when the order changes.
    id: int
    name: str
    # Exactly one of these two is set.
    device: int | None = None
    bot: str | None = None
    # Who plays while the owner is away: a bot's level or a device.
    cover: str | int | None = None
    wins: int = 0
    # The keys of earlier owners who may know its secrets.
    held_by: tuple[str, ...] = ()
    # The entry at which its owner came to it. What it was told before that is not theirs to know.
    since: int = 0
    # The picture that its owner chose. Only pages know them.
    face: str | None = None


class Player(Struct, frozen=True):
    """Whoever held a seat in one game."""

    name: str
    bot: str | None
    # Of the device that had the seat.
    key: str | None
    # Their score at the table.
    wins: int = 0


class Stint(Struct, frozen=True):
    """A player whose seat changed hands when the log had `until` entries."""

    seat: int
    player: Player
    until: int


class Request(Struct, frozen=True):
    """Someone asks the host for a seat or, with none, to be the table's speaker."""

    device: int
    seat: int | None
    # The seat's new name, if it is to change.
    name: str | None = None


class Latecomer(Struct, frozen=True):
    """Someone who gets a seat when the game in play is over."""

    device: int
    name: str


class Removal(Struct, frozen=True):
    """A seat as it was when it was given up, so that neither it nor its score is lost."""

    seat: Seat
    # The ids of the seats that came after it, those removed earlier among them.
    ahead_of: tuple[int, ...]
    # The game until whose successor the host can undo it. None if its owner chose to go.
    number: int | None


class ChatLine(Struct, frozen=True):
    id: int
    # None for a spectator who has given no name.
    name: str | None
    text: str
    # The id of the seat that it came from.
    seat: int | None = None
    # The set phrase of which the text is the English.
    phrase: str | None = None


class Practice(Struct, frozen=True):
    """The decision at which a table's games begin. Nothing that comes of them counts."""

    seat: int
    entry: int


class Table(Struct, frozen=True, rename={"chosen_options": "wishes", "settings": "house"}):
    game: str
    host: int
    people: tuple[Person, ...]
    # By game: its options as they were asked for. They are worked out when it starts.
    chosen_options: dict[str, dict[str, Any]] = {}
    settings: dict[str, Any] = {}
    seats: tuple[Seat, ...] = ()
    requests: tuple[Request, ...] = ()
    waiting: tuple[Latecomer, ...] = ()
    removed: tuple[Removal, ...] = ()
    chat: tuple[ChatLine, ...] = ()
    locked: bool = False
    # A host who went away and gets the role back on returning.
    absent_host: int | None = None
    # The one device that makes sound, if the table has chosen one.
    speaker: int | None = None
    # The latest game's number, from 1.
    number: int = 0
    status: Status = "lobby"
    finished: int = 0
    next_id: int = 1
    # Of the latest messages that changed it.
    receipts: tuple[str, ...] = ()
    # What set its options, for as long as they stay as they were set.
    challenge: str | None = None
    # The options by which the challenge fixes chance and par. Nobody chose them; they end with it.
    seeds: dict[str, int] = {}
    # The latest game's account: by seat, who has played it last, and who did before them.
    players: tuple[Player, ...] = ()
    earlier: tuple[Stint, ...] = ()
    practice: Practice | None = None

    def person_of(self, key: str) -> Person | None:
        for person in self.people:
            if person.key == key:
                return person
        return None

    def person(self, device: int | None) -> Person | None:
        for person in self.people:
            if person.id == device:
                return person
        return None

    def has_part(self, device: int) -> bool:
        """Whether that person does more than watch."""
        return (
            device in (self.host, self.speaker)
            or device in self.owners
            or any(late.device == device for late in self.waiting)
            or any(request.device == device for request in self.requests)
        )

    def device_of(self, key: str) -> int | None:
        """None for a spectator."""
        person = self.person_of(key)
        return person.id if person is not None and self.has_part(person.id) else None

    def seats_of(self, device: int | None) -> list[Seat]:
        return [seat for seat in self.seats if device is not None and seat.device == device]

    @property
    def names(self) -> list[str | None]:
        """Every name that it holds, as stored."""
        seats = (*self.seats, *(removal.seat for removal in self.removed))
        players = (*self.players, *(stint.player for stint in self.earlier))
        groups = (seats, players, self.people, self.requests, self.waiting, self.chat)
        return [each.name for group in groups for each in group]

    def name_of(self, device: int | None) -> str | None:
        if seats := self.seats_of(device):
            return seats[0].name
        return None if (person := self.person(device)) is None else person.name

    @property
    def owners(self) -> list[int]:
        """The people who have seats, in playing order."""
        return [seat.device for seat in self.seats if seat.device is not None]
