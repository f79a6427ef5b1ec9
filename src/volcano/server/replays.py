"""A record as the frames that the replay page and the guide step through."""

from typing import Any

from volcano.api import from_record
from volcano.core import jsonfile, record, referee
from volcano.core.errors import BadFile
from volcano.core.game import Step
from volcano.core.match import game_of, names_of, state_of, steps_of
from volcano.core.text import stock_names
from volcano.server.frames import encode

# Several times the longest game that a clock allows at a human pace.
MAX_ENTRIES = 10_000
MAX_BYTES = 64 * 1024 * 1024


def replay(data: bytes, seat: int | None) -> bytes:
    parsed = jsonfile.parse(data)
    if (entries := len(record.parse(parsed).log)) > MAX_ENTRIES:
        raise BadFile(f"This page shows records of {MAX_ENTRIES:,} entries at most.")
    match = from_record(parsed)
    # Loading draws any chance that is still due, but that never happened in this game.
    game, steps = game_of(match), steps_of(match)[: max(entries, 1)]
    first = steps[0].before if steps else state_of(match)
    seat = referee.check_seat(first, seat)

    knowing = None if seat is None else [seat]

    def frame(state: Any, step: Step | None) -> dict[str, Any]:
        events = game.events(step, None) if step else []
        shown = {
            "entry": step and record.entry_of(game, step),
            "view": game.view(state, None),
            "events": events,
            "details": [game.details(step, event, knowing) for event in events if step],
        }
        own = {} if seat is None else {"seat_view": game.view(state, seat)}
        return shown | own | {"secrets": game.secrets(state)}

    frames = [frame(first, None)]
    if len(encode(frames[0])) * len(steps) > MAX_BYTES:
        raise BadFile("This record is too long, on so large a board, for this page to show.")
    frames += [frame(step.after, step) for step in steps]
    names = names_of(match) or stock_names(first.players)
    result = {"game": game.name, "names": names, "frames": frames}
    return encode(result if seat is not None else result | {"review": game.review(steps)})
