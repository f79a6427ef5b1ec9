"""The people at a table, and their names."""

from itertools import count
from typing import Any

from msgspec.structs import replace

from volcano.core.text import text
from volcano.rooms.refusal import Refusal
from volcano.rooms.table.model import ChatLine, Person, Table
from volcano.rooms.table.words import likeness, tidy_chat, tidy_name

CHAT_LINES = 30
# How many people who only watch are remembered by name.
WATCHERS_KEPT = 50


def admit(table: Table, key: str) -> tuple[Table, int]:
    """The table with this token's person at it, and their id."""
    if (known := table.person_of(key)) is not None:
        return table, known.id
    people = (*table.people, Person(table.next_id, key))
    return replace(table, people=people, next_id=table.next_id + 1), table.next_id


def change_person(table: Table, device: int | None, **changes: Any) -> Table:
    people = (replace(each, **changes) if each.id == device else each for each in table.people)
    return replace(table, people=tuple(people))


def forget_strangers(table: Table) -> Table:
    """Keeps whoever has a part or a score to come back to, and the latest others who are named."""
    scored = {removal.seat.device for removal in table.removed}
    others = [each for each in table.people if not (table.has_part(each.id) or each.id in scored)]
    if not others:
        return table
    kept = [each for each in others if each.name or each.news][-WATCHERS_KEPT:]
    people = tuple(each for each in table.people if each in kept or each not in others)
    return replace(table, people=people)


def free_name(table: Table, name: str | None, bot: bool = False, keep: int | None = None) -> str:
    """The name, checked against the queue and every seat but `keep`; with none, a stock one."""
    taken = {likeness(seat.name) for seat in table.seats if seat.id != keep}
    taken |= {likeness(latecomer.name) for latecomer in table.waiting}
    if name is None:
        # Nobody else gets a name that its owner may come back to.
        gone = (removal.seat for removal in table.removed)
        taken |= {likeness(seat.name) for seat in gone if seat.device is not None}
        key = "common.bot_name" if bot else "common.player"
        stock = (text(key, {"number": number}) for number in count(1))
        return next(name for name in stock if likeness(name) not in taken)
    name = tidy_name(name)
    if likeness(name) in taken:
        raise Refusal("name_taken", name=name)
    return name


def introduce(table: Table, key: str, name: str) -> Table:
    table, device = admit(table, key)
    return change_person(table, device, name=free_name(table, name))


def add_chat(table: Table, key: str, words: str) -> Table:
    device = None if (person := table.person_of(key)) is None else person.id
    seat = next((seat.id for seat in table.seats_of(device)), None)
    line = ChatLine(table.next_id, table.name_of(device), tidy_chat(words), seat)
    return replace(table, chat=(*table.chat, line)[-CHAT_LINES:], next_id=table.next_id + 1)
