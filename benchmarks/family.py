"""Who can win, and how often: python -m benchmarks.family [TABLE ...]"""

import statistics
from collections.abc import Callable, Iterator
from typing import Any

import click

import volcano
from benchmarks.tiptoe_habits import CHILD
from benchmarks.tiptoe_tournament import PLAYERS
from volcano.core.bot import Policy
from volcano.core.intervals import rate
from volcano.core.match import steps_of
from volcano.island.actions import DRAW, Move
from volcano.island.aids import aids
from volcano.island.bots.rookie import Rookie
from volcano.island.challenges.expedition import ISLANDS, expedition
from volcano.island.review import review
from volcano.island.view import View
from volcano.lab import simulate

# Nothing was chosen by the games of this seed.
SEED = 32_000
PERSON_SECONDS, BOT_SECONDS, CHILD_SECONDS = 12, 4, 15

Rows = Iterator[dict[str, Any]]


class Follower(Rookie):
    """Always follows the first trail of footprints, and is otherwise a beginner."""

    def policy(self, view: View) -> Policy:
        found = aids(view)
        return (
            [(Move(found.picks[0].space), 1.0)] if found and found.picks else super().policy(view)
        )


def shown(won: int, games: int) -> str:
    wins = rate(won, games)
    return f"{wins.rate:.0%} ({wins.low:.0%}-{wins.high:.0%})"


def team_wins(games: int, bots: list[Any], seconds: float, **options: Any) -> str:
    (result,) = simulate(
        "island", games=games, bots=bots, seed=SEED, seconds_per_turn=seconds, **options
    ).results
    return shown(round(result.team.rate * games), games)


def paces(games: int) -> Rows:
    teams = {
        "rookies": ["rookie"] * 2,
        "followers": [Follower] * 2,
        "with steady": ["rookie", "steady"],
    }
    for pace in ("printed", "family", "young"):
        yield {"pace": pace} | {
            name: team_wins(games, bots, CHILD_SECONDS, pace=pace) for name, bots in teams.items()
        }


def drawing(games: int) -> Rows:
    """Waiting is a turn in which the mover neither went anywhere nor got a card."""
    for level, draw_instead in (
        (level, on) for level in ("easy", "tricky") for on in (False, True)
    ):
        won, turns, waits, late, late_waits, drawn = 0, [], 0, 0, 0, 0
        for seed in range(SEED, SEED + games):
            match = volcano.new(
                "island", seed=seed, players=3, level=level, draw_instead=draw_instead
            )
            bots = [volcano.bot("island", "steady") for _ in range(3)]
            won += bool(volcano.play_out(match, bots, 10).winners)
            played = review(steps_of(match)).turns
            turns.append(len(played))
            waits += sum(turn.activity == "waiting" for turn in played)
            late += len(second_half := played[len(played) // 2 :])
            late_waits += sum(turn.activity == "waiting" for turn in second_half)
            drawn += sum(s.action == DRAW and s.before.phase == "move" for s in steps_of(match))
        yield {
            "level": level,
            "draw instead": draw_instead,
            "wins": shown(won, games),
            "turns": round(statistics.fmean(turns)),
            "waiting": f"{waits / sum(turns):.0%}",
            "in the second half": f"{late_waits / late:.0%}",
            "draws": round(drawn / games, 1),
        }


def islands(games: int) -> Rows:
    """One person with the island's own bots. The lab gives every turn the table's mean length."""
    for number, island in enumerate(ISLANDS, 1):
        challenge = expedition(str(number))
        mates = list(challenge.bots)
        seconds = (PERSON_SECONDS + BOT_SECONDS * len(mates)) / island.movers
        yield {"island": f"{number} {island.name}"} | {
            person: team_wins(games, [person, *mates], seconds, **challenge.options)
            for person in ("rookie", "steady")
        }


def _first_wins(
    games: int, first: Callable[[int], Any], second: Callable[[int], Any], **options: Any
) -> int:
    matches = (
        (seed, volcano.new("tiptoe", seed=seed, **options)) for seed in range(SEED, SEED + games)
    )
    return sum(
        volcano.play_out(m, [first(seed), second(-seed)]).winners == (0,) for seed, m in matches
    )


def handicaps(games: int) -> Rows:
    """The younger player's wins."""
    pairs = {"rookie v steady": "rookie", "child v steady": CHILD}
    for handicap in range(4):
        row: dict[str, Any] = {"handicap": handicap}
        for parent in ("steady", "expert"):
            for name, child in pairs.items():
                lost = _first_wins(
                    games, PLAYERS[parent], PLAYERS.get(child, child), handicap=handicap
                )
                row[name.replace("steady", parent)] = shown(games - lost, games)
        yield row


TABLES = {each.__name__: each for each in (paces, drawing, islands, handicaps)}


@click.command()
@click.argument("tables", nargs=-1, type=click.Choice(list(TABLES)))
@click.option("--games", type=click.IntRange(1), default=400, help="In a cell.")
def main(tables: tuple[str, ...], games: int) -> None:
    for name in tables or TABLES:
        for row in TABLES[name](games):
            print(" | ".join(f"{key}: {value}" for key, value in row.items()), flush=True)


if __name__ == "__main__":
    main()
