"""Every bot, hint, review and story, under every option that a lobby offers."""

import os
from itertools import cycle, islice
from pkgutil import resolve_name
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

import volcano
from tests.island.positions import Table, island
from volcano.core.bot import Companion, Talker
from volcano.core.match import state_of, steps_of
from volcano.core.playout import decisions
from volcano.core.text import text
from volcano.island.actions import Move
from volcano.registry import GAMES

# Set it higher to explore.
SEEDS = range(int(os.environ.get("OPTION_SEEDS", "1")))
# With no clock, a weak team can wander for a very long time.
MOST_DECISIONS = 700
NAMES = ["Ana", "Ben", "Cai", "Dev", "Eli", "Fay"]


def telling_values(option):
    """All of a short list. Of a long one, its ends, its default and the value after that."""
    values = option.form()["values"]
    if len(values) <= 6:
        return values
    usual = values.index(option.default)
    return list(dict.fromkeys([*values[:2], *values[usual : usual + 2], *values[-2:]]))


def covering(game, random):
    """Sets of options that can be played, and that between them hold every telling value."""
    offered = {
        name: option
        for name, option in game.options.by_name.items()
        if option.form() and name != "blinks"  # tiles_each sets it
    }
    wanted = [(name, value) for name, option in offered.items() for value in telling_values(option)]
    while wanted:
        given = {}
        # A value such as eight totems can be played only once another has made way for it.
        for name, value in random.sample(wanted, len(wanted)):
            for _ in range(50 * (name not in given)):
                others = {n: random.choice(telling_values(o)) for n, o in offered.items()}
                try:
                    game.options(tried := others | given | {name: value})
                except volcano.VolcanoError:
                    continue
                given[name], chosen = value, tried
                break
        assert given, f"These can never be played: {wanted}"
        wanted = [pair for pair in wanted if pair not in chosen.items()]
        yield chosen


class Panel:
    """Every bot in one seat. One plays, and at each decision another is asked what it would do."""

    def __init__(self, game, match, level, random):
        self.game, self.match, self.random = game, match, random
        self.bots = {name: kind(random.getrandbits(32)) for name, kind in game.bots().items()}
        self.player = self.bots[level]
        self.queue = cycle(random.sample(list(self.bots.values()), len(self.bots)))
        self.asked = set()

    def observe(self, events):
        for bot in self.bots.values():
            bot.observe(events)

    def choose(self, view):
        other = next(self.queue)
        self.asked.add(type(other))
        self.pester(other)
        policy = other.policy(view)
        assert {action for action, _ in policy} <= set(view.legal)
        assert sum(chance for _, chance in policy) == pytest.approx(1)
        if isinstance(other, Companion):
            action, reason = other.advise(view)
            assert action in view.legal and text(reason.key, reason.values, NAMES)
        if self.game.aids and (aids := resolve_name(self.game.aids)(view)):
            msgspec.json.encode(aids)
        action = self.player.choose(view)
        if isinstance(self.player, Talker) and (said := self.player.remark(view, action)):
            assert text(said.key, said.values, NAMES)
        return action

    def pester(self, bot):
        state = state_of(self.match)
        if isinstance(bot, Talker) and bot is not self.player and self.random.random() < 0.1:
            seat = self.random.randrange(state.players)
            if self.random.random() < 0.5 and (places := self.game.places(state)):
                bot.notice(seat, self.random.choice(places))
            elif wishes := self.game.wishes(state):
                bot.hear(seat, self.random.choice(wishes))


def play(game, options, levels, random):
    match = volcano.new(game.name, seed=random.getrandbits(32), **options)
    panels = [Panel(game, match, next(levels), random) for _ in range(options["players"])]
    for _ in islice(decisions(match, panels, random.choice([2000, 8000])), MOST_DECISIONS):
        pass
    steps = steps_of(match)
    msgspec.json.encode(resolve_name(game.review)(steps))
    if match.outcome is not None:
        story = resolve_name(game.story)(steps)
        assert len(story.awards) == options["players"]
        assert all(count >= 0 for count in resolve_name(game.statistics)(steps).values())
    return match, set().union(*(panel.asked for panel in panels))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", ["island", "tiptoe"])
def test_every_bot_plays_and_advises_under_every_option(name, seed):
    game, random, finished = GAMES[name], Random(seed), []
    levels = cycle(random.sample(list(game.bots()), len(game.bots())))
    for options in covering(game, random):
        print(options)  # a failure shows the last
        match, asked = play(game, options, levels, random)
        finished.append(match.outcome is not None)
        assert asked == set(game.bots().values()) or len(steps_of(match)) < 100
    assert sum(finished) > len(finished) / 2


@pytest.mark.parametrize("seed", SEEDS)
def test_planners_win_beside_a_rookie_who_digs_up_more_totems_than_are_needed(seed):
    random, spare = Random(seed), 0
    for totems in islice(cycle((5, 6, 7, 8)), 60):
        options = {"players": 4, "totems": totems, "ambushes": 0, "time_scale": 10, "hand": 7}
        levels = iter(["rookie", "expert", "rookie", "steady"])
        match, _ = play(GAMES["island"], options, levels, random)
        assert match.outcome.winners
        if (spare := spare + any(match.view().carrying)) == 2:
            break
    assert spare == 2


@pytest.mark.parametrize("level", ["steady", "expert"])
@pytest.mark.parametrize(
    ("filled", "carrying"),
    [
        (("shrine2", "shrine3", "shrine4"), (1, 1, 0)),
        (("shrine2", "shrine3", "shrine4"), (1, 2, 0)),
        (("shrine3", "shrine4"), (1, 1, 2)),
    ],
)
def test_a_carrier_at_a_shrine_does_not_wait_for_a_totem_that_is_spare(level, filled, carrying):
    beside_shrine2 = island("start").view.board.paths.distances("shrine2")
    second = next(space for space, steps in beside_shrine2.items() if steps == 1)
    dug = len(filled) + sum(carrying)
    state = island("path4", second, "temple", carrying=carrying, filled=filled).state
    state = replace(
        state,
        options=replace(state.options, totems=6),
        mysteries=("totem",) * 6 + ("ambush",) * 2,
        sites=("cleared",) * dug + ("hidden",) * (8 - dug),
    )
    view = Table(GAMES["island"], state).roll(2).seen_by(0)
    action, reason = volcano.bot("island", level).advise(view)
    assert (action, reason.key) == (Move("shrine1"), "island_coach.hint.place")
