"""Whether a harder bot is harder for each style: python -m benchmarks.tiptoe_ladder TABLE"""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import click

from benchmarks.tiptoe_panel import HELD_OUT, TUNED_ON
from benchmarks.tiptoe_tournament import PLAYERS, Row, wins
from volcano.core.intervals import Z, rate
from volcano.tiptoe.bots.rivals import RIVALS

LADDERS = {"levels": ("rookie", "steady", "expert"), "rivals": tuple(RIVALS)}
# Nothing was chosen by games from here on.
FIRST_SEED = 2_400_000


def clearly_more(won: int, than: int, games: int) -> bool:
    """Whether Newcombe's 95% interval for the difference lies above 0."""
    more, fewer = rate(won, games), rate(than, games)
    margin = ((more.rate - more.low) ** 2 + (fewer.high - fewer.rate) ** 2) ** 0.5
    return more.rate - fewer.rate > margin


def out_of_order(won: Mapping[str, int], games: int) -> list[str]:
    """The bots that are clearly easier than the one before."""
    return [bot for before, bot in pairwise(won) if clearly_more(won[bot], won[before], games)]


def _mean(counts: Sequence[int], games: int) -> str:
    shares = [count / games for count in counts]
    spread = (sum(share * (1 - share) for share in shares) / games) ** 0.5
    return f"{100 * sum(shares) / len(shares):.1f} ±{100 * Z * spread / len(shares):.1f}"


@click.command()
@click.argument("ladder", type=click.Choice(list(LADDERS)))
@click.option("--players", type=click.IntRange(2, 6), default=2)
@click.option("--games", type=click.IntRange(1), default=600, help="In a cell.")
@click.option("--chaos", is_flag=True)
@click.option("--tuning", is_flag=True, help="The styles and seeds that bots may be tuned on.")
@click.option(
    "--beside",
    type=click.Choice(list(PLAYERS)),
    multiple=True,
    metavar="BOT",
    help="A further column.",
)
def main(
    ladder: str, players: int, games: int, chaos: bool, tuning: bool, beside: Sequence[str]
) -> None:
    """Prints the per cent of games that one player of each style wins at a table of each bot."""
    first, rows = 0 if tuning else FIRST_SEED, []
    # A seed gives the seat. Whoever challenges a rival opens the first round.
    apart = players if ladder == "rivals" else 1
    seeds, bots = range(first, first + games * apart, apart), (*LADDERS[ladder], *beside)
    print("Style", *bots, "Out of order", sep=" | ")
    for style in TUNED_ON if tuning else HELD_OUT:
        won = {
            bot: sum(wins(Row(style, bot, 1), players, chaos, seed) for seed in seeds)
            for bot in bots
        }
        rows.append(won.values())
        shares = (f"{100 * count / games:.0f}" for count in won.values())
        easier = out_of_order({bot: won[bot] for bot in LADDERS[ladder]}, games)
        print(style, *shares, ", ".join(easier), sep=" | ", flush=True)
    print("All", *(_mean(counts, games) for counts in zip(*rows, strict=True)), sep=" | ")


if __name__ == "__main__":
    main()
