"""Tables brought to the brink of each game's heaviest scenes, with the most seats it allows."""

import json
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

import volcano
from tests.support.client import Client
from tests.support.site import Site, Ticket
from volcano.core.match import encoded
from volcano.registry import GAMES

TICK_MS = 250
PERSON_EVERY = 6


class Scene(NamedTuple):
    ticket: Ticket
    # Called with the player's socket at each tick of real time, counted from 0.
    tick: Callable[[Client, int], None]
    # An event without which it was not this scene.
    event: str


def _seats(game: str, person: int) -> list[str | None]:
    return [None if seat == person else "rookie" for seat in range(GAMES[game].max_players)]


def steady_play(site: Site, game: str, event: str) -> Scene:
    """Bots at their usual speed, and a person who is quick."""
    random = Random(0)

    def tick(player: Client, count: int) -> None:
        site.advance(TICK_MS)
        if count == 0 and "clock_decision" in player.sync().game:
            player.press("start")
        elif count % PERSON_EVERY == 0 and player.sync().asked:
            player.act(0, random.choice(player.view(0)["legal"]))

    return Scene(site.create(game, _seats(game, 0)), tick, event)


def _bots_record(game: str, event: str) -> dict[str, Any]:
    """A game between bots, up to the first action that leads to the event."""
    players = GAMES[game].max_players
    for seed in range(100):
        match = volcano.new(game, seed=seed, players=players)
        bot = volcano.bot(game, "steady", seed)
        if GAMES[game].timing is not None:
            match.play(None, {"do": "start"})
        while match.to_act:
            seat, seen = match.to_act[0], len(match.events(None))
            match.play(seat, bot.choose(match.view(seat)))
            if any(told.__struct_config__.tag == event for told in match.events(None)[seen:]):
                return json.loads(encoded(match))
    raise volcano.VolcanoError(f"No game of {game} came to the event {event}.")


def one_action(site: Site, game: str, event: str) -> Scene:
    record = _bots_record(game, event)
    last = max(n for n, entry in enumerate(record["log"]) if entry.get("seat") is not None)
    seat = record["log"][last]["seat"]
    action = {key: value for key, value in record["log"][last].items() if key not in ("seat", "at")}

    def tick(player: Client, count: int) -> None:
        if count == 0:
            player.act(seat, action)

    return Scene(site.open_record(record, last, _seats(game, seat)), tick, event)


def last_seconds(site: Site, game: str, event: str) -> Scene:
    """The drums at their fastest, and then the eruption."""
    ticket = site.create(game, _seats(game, 0))
    with Client(site.url, ticket.code, ticket.token) as player:
        player.press("start")
        site.advance(player.sync().game["view"]["remaining_ms"] - 4 * TICK_MS)
    return Scene(ticket, lambda player, count: site.advance(TICK_MS), event)


class Plan(NamedTuple):
    stage: Callable[[Site, str, str], Scene]
    game: str
    event: str
    # How long it takes to play out, as far as the result panel where the game ends.
    least_seconds: int


SCENES = {
    "tiptoe: steady play": Plan(steady_play, "tiptoe", "raised", 12),
    "tiptoe: a round ends": Plan(one_action, "tiptoe", "round_ended", 6),
    "tiptoe: victory": Plan(one_action, "tiptoe", "won", 7),
    "island: steady play": Plan(steady_play, "island", "rolled", 12),
    "island: a totem is placed": Plan(one_action, "island", "totem_placed", 3),
    "island: victory": Plan(one_action, "island", "won", 6),
    "island: eruption": Plan(last_seconds, "island", "erupted", 5),
}
