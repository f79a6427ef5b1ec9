"""`volcano join`: a bot of your own at a live table."""

import asyncio
from random import Random
from typing import Any

import click

from volcano.core.errors import BadOption
from volcano.core.output import complain
from volcano.core.printable import NAME_LENGTH


@click.command()
@click.argument("link")
@click.argument("bot")
@click.option("--name", help="What it is called; by default, its class or level.")
@click.option("--games", type=click.IntRange(1), metavar="N", help="Leave after so many games.")
@click.option(
    "--wait",
    type=click.FloatRange(0, 60),
    default=1.5,
    metavar="SECONDS",
    help="The least that a decision takes, so that people can follow; 1.5 by default.",
)
@click.option("--seed", type=int, metavar="N", help="For the bot's own chance.")
def join(
    link: str, bot: str, name: str | None, games: int | None, wait: float, seed: int | None
) -> None:
    """Seat a bot at the table that LINK invites you to.

    BOT is module:Class, path/to/file.py:Class, or one of the built-in levels.
    """
    from volcano.lab.entrants import describe, entrant, maker
    from volcano.lab.guest import Guest

    seeds = Random(seed)

    def make_bot(game: str) -> Any:
        make = maker(game, entrant(game, bot))
        try:
            return make(seeds.getrandbits(48))
        except Exception as problem:
            raise BadOption(f"Cannot make the bot {bot}: it raised {describe(problem)}.") from None

    called = name or bot.rpartition(":")[2].strip()[:NAME_LENGTH]
    asyncio.run(Guest(make_bot, called, complain, wait, games).sit(link))
