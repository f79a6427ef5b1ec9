"""A practice table: a game taken up at one player's decision, with its secrets dealt afresh."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pkgutil import resolve_name
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from volcano.core import record, referee
from volcano.core.bot import LEVEL_NAMES
from volcano.core.coaching import Coach
from volcano.core.errors import BadOption
from volcano.core.game import Step
from volcano.core.options import Seed, Unlisted
from volcano.core.text import phrase
from volcano.registry import GAMES_FILES, find_game
from volcano.rooms.connection import Connection
from volcano.rooms.limits import MESSAGE_BYTES
from volcano.rooms.refusal import Refusal
from volcano.rooms.reviews import MOST_COACHED
from volcano.rooms.room import Room
from volcano.rooms.table import choosing, seating, table_settings
from volcano.rooms.table.model import Person, Practice, Table
from volcano.rooms.table.names import for_bots, spelt
from volcano.rooms.table.words import likeness
from volcano.rooms.wire.messages import NewPractice, NewSeat

# The table's time goes on from the record's, and must stay fit for a log.
LATEST = referee.MAX_TIME // 2
# A rematch replays and stores the game so far, so it is rationed by its length.
ENTRIES_PER_REMARK = 200


def lay(asked: NewPractice, key: str, random: Random) -> tuple[Table, list[Step]]:
    """The table, and its game so far."""
    parsed = record.parse(asked.record, GAMES_FILES)
    game = find_game(parsed.game)
    if game.coach is None or asked.entry > MOST_COACHED:
        raise Refusal("no_coach")
    if len(msgspec.json.encode(parsed.options)) > MESSAGE_BYTES:
        raise Refusal("too_large", limit=MESSAGE_BYTES // 1024, context="option")
    people = [place for place, seat in enumerate(asked.seats) if seat.bot is None]
    players = game.begin(game.options(parsed.options)).players
    if len(people) != 1 or len(asked.seats) != players:
        raise BadOption(phrase("faults.record.seats", seats=players))
    if asked.entry > len(parsed.log):
        raise BadOption(phrase("faults.record.no_choice"))
    practice = Practice(people[0], asked.entry)
    table = Table(game.name, host=0, people=(Person(0, key),), practice=practice)
    table = _with_options(table, parsed.options)
    for seat, name in zip(asked.seats, _names(asked.seats, parsed.names or ()), strict=True):
        table = seating.add_seat(table, name, table.host, seat.bot)
    steps = _dealt_afresh(table, practice, parsed.log[: asked.entry], random)
    if asked.action is not None:
        referee.play(game, *_end_of(table, steps), practice.seat, asked.action, None)
    return table_settings.change(table, {table_settings.QUICK_BOTS.name: True}), steps


def _with_options(table: Table, options: Mapping[str, Any]) -> Table:
    """But for a seed, which would show what the real game's dice have in store."""
    declared = find_game(table.game).options.by_name
    unlisted = {name for name in options if isinstance(declared.get(name), Unlisted)}
    kept = {name: options[name] for name in unlisted if not isinstance(declared[name], Seed)}
    seeds = {name: value for name, value in kept.items() if value is not None}
    chosen = {name: options[name] for name in options if name not in {"players", *unlisted}}
    return choosing.choose_game(replace(table, seeds=seeds), table.game, chosen)


def _names(seats: Sequence[NewSeat], before: Sequence[str]) -> Iterator[str | None]:
    """A bot keeps the name that it had, and one that takes a person's place gets a spare one."""
    taken = {likeness(seat.name) for seat in seats if seat.name}
    free = {spelt(name): name for name in for_bots() if likeness(name) not in taken}
    kept = {place: free.pop(name) for place, name in enumerate(before) if name in free}
    spare = iter(free.values())
    for place, seat in enumerate(seats):
        is_plain = seat.name is None and seat.bot in LEVEL_NAMES
        yield (kept.get(place) or next(spare)) if is_plain else seat.name


async def once_more(room: Room, sender: Connection, table: Table) -> tuple[Table, list[Step]]:
    """A rematch goes back to the same decision. With other options or more players, it cannot."""
    practice, session, services = table.practice, room.session, room.services
    if practice is None:
        return table, []
    if session is None or table.waiting or choosing.game_options(table) != session.options:
        return replace(table, practice=None), []
    for _ in range(1 + practice.entry // ENTRIES_PER_REMARK):
        room.presence.allow_remark(sender, sender.heard)
    _, stored = await services.store.game(room.code, session.number)
    log = map(msgspec.json.decode, stored[: practice.entry])
    random = Random(services.random.getrandbits(64))
    return table, await services.load(lambda: _dealt_afresh(table, practice, log, random))


def _end_of(table: Table, steps: Sequence[Step]) -> tuple[Any, int]:
    """The state after them, and its table time."""
    if steps:
        return steps[-1].after, steps[-1].at
    return find_game(table.game).begin(choosing.game_options(table)), 0


def _dealt_afresh(
    table: Table, practice: Practice, log: Iterable[Any], random: Random
) -> list[Step]:
    game, options = find_game(table.game), choosing.game_options(table)
    steps = list(record.replay(game, options, log))
    state, at = _end_of(table, steps)
    if state.chance_due or practice.seat not in state.to_act:
        raise BadOption(phrase("faults.record.no_choice"))
    if at > LATEST:
        raise BadOption(phrase("faults.time.too_late", most=LATEST))
    coach: Coach = resolve_name(game.coach or "")
    dealt = zip(steps, coach.redeal(steps, practice.seat, random), strict=True)
    entries = [record.entry_of(game, replace(step, action=action)) for step, action in dealt]
    # As they will be stored, with lists for tuples.
    return list(record.replay(game, options, msgspec.json.decode(msgspec.json.encode(entries))))
