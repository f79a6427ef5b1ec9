"""The public Python surface, as docs/programmers/api.md describes it."""

import copy
import pickle
import re
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import msgspec
import numpy as np
import pytest

import volcano
from tests.support.manual import page
from volcano.core.game import Event
from volcano.core.match import encoded, state_of
from volcano.island.actions import Clear, Move
from volcano.registry import GAMES
from volcano.tiptoe.actions import Bid, Hide

every_game = pytest.mark.parametrize("game", GAMES)

LOOP = []
LOOP.append(LOOP)
# No argument takes any of these.
JUNK = [
    *(-(10**5000), float("nan"), float("inf"), 1j, Decimal("sNaN"), Fraction(10**400, 3)),
    *("", "\0", "\ud800", "x" * 100_000, b"\xff", object(), int, LOOP, {1, 2}, np.zeros(3)),
    *([[]], {10**5000: 1}, {"do": 1}, {"do": np.zeros(3)}, {"do": "bid", "count": LOOP}),
    *({"do": "bid", 10**5000: 1}, {"do": "bid", "count": Fraction(10**400, 3)}),
    *({"do": "move", "to": "\ud800"}, {"do": "hide", "tiles": "safe"}, {"do": "roll", "x": 1}),
    *(Bid("x"), Bid(np.zeros(3)), Bid(Decimal("sNaN")), Hide(None), Move([]), Clear(((0,),))),
]


def team(game, match, level="random"):
    return [volcano.bot(game, level, seed=seat) for seat in range(state_of(match).players)]


def under_way(game, seed=0):
    """A match a few decisions in, with seat 0 to act: to bid, or to roll."""
    match = volcano.new(game, seed=seed, players=2)
    if match.legal(None):
        match.play(None, {"do": "start"})
    for seat in match.to_act if len(match.to_act) > 1 else ():
        match.play(seat, match.legal(seat)[0])
    return match


CALLS = {
    "new(game)": lambda game, match, junk: volcano.new(junk),
    "new(players)": lambda game, match, junk: volcano.new(game, players=junk),
    "new(blinks)": lambda game, match, junk: volcano.new(game, blinks=junk),
    "new(chaos)": lambda game, match, junk: volcano.new(game, chaos=junk),
    "new(level)": lambda game, match, junk: volcano.new(game, level=junk),
    "new(time_scale)": lambda game, match, junk: volcano.new(game, time_scale=junk),
    "new(board)": lambda game, match, junk: volcano.new(game, board=junk),
    "new(seed)": lambda game, match, junk: volcano.new(game, seed=[junk]),
    "load": lambda game, match, junk: volcano.load(junk),
    "bot(game)": lambda game, match, junk: volcano.bot(junk),
    "bot(level)": lambda game, match, junk: volcano.bot(game, junk),
    "bot(seed)": lambda game, match, junk: volcano.bot(game, "steady", [junk]),
    "legal": lambda game, match, junk: match.legal(junk),
    "view": lambda game, match, junk: match.view(junk),
    "events(seat)": lambda game, match, junk: match.events(junk),
    "events(since)": lambda game, match, junk: match.events(0, junk),
    "play(seat)": lambda game, match, junk: match.play(junk, match.legal(0)[0]),
    "play(action)": lambda game, match, junk: match.play(0, junk),
    "play(at)": lambda game, match, junk: match.play(0, match.legal(0)[0], junk),
    "play_out(match)": lambda game, match, junk: volcano.play_out(junk, team(game, match)),
    "play_out(bots)": lambda game, match, junk: volcano.play_out(match, junk),
    "play_out(bot)": lambda game, match, junk: volcano.play_out(match, [junk, None]),
    "play_out(seconds)": lambda game, match, junk: volcano.play_out(match, team(game, match), junk),
}


@every_game
@pytest.mark.parametrize("call", CALLS)
def test_junk_gets_one_short_printable_sentence_and_changes_nothing(game, call):
    match = under_way(game)
    before = encoded(match)
    for junk in JUNK:
        with pytest.raises(volcano.VolcanoError) as refusal:
            CALLS[call](game, match, junk)
        assert str(refusal.value).isprintable()
        assert 10 < len(str(refusal.value)) < 400
    assert encoded(match) == before


@every_game
@pytest.mark.parametrize("level", ["random", "rookie", "steady", "expert"])
def test_a_bot_refuses_what_is_not_the_view_of_a_seat_to_act(game, level):
    bot, match = volcano.bot(game, level), under_way(game)
    for view in (None, match, {"legal": [1]}, match.view(), match.view(1)):
        for ask in (bot.choose, bot.policy):
            with pytest.raises(volcano.VolcanoError, match="view of a seat that is to act"):
                ask(view)


@pytest.mark.parametrize(("game", "other"), [("tiptoe", "island"), ("island", "tiptoe")])
@pytest.mark.parametrize("level", ["rookie", "steady", "expert"])
def test_a_bot_refuses_another_game(game, other, level):
    match = under_way(other)
    bot = volcano.bot(game, level)
    for ask in (bot.choose, bot.policy):
        with pytest.raises(volcano.VolcanoError, match="another game"):
            ask(match.view(0))
    with pytest.raises(volcano.VolcanoError, match="another game"):
        volcano.play_out(match, team(game, match, level))


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: volcano.new("tiptoes"), "no game 'tiptoes'; did you mean 'tiptoe'?"),
        (lambda: volcano.new("island", chaos=True), "no option 'chaos'"),
        (lambda: volcano.new("island", level="hard"), "choose from easy, tricky, freaky, ultimate"),
        (lambda: volcano.new("tiptoe", players=True), "players must be a whole number from 2 to 6"),
        (lambda: volcano.new("tiptoe", seed=1.5), "A seed is a whole number, not 1.5."),
        (lambda: volcano.bot("island", "master"), "no bot level 'master'"),
        (lambda: under_way("tiptoe").view(2), "no seat 2; seats are 0 to 1"),
        (lambda: under_way("tiptoe").view(-1), "no seat -1"),
        (lambda: under_way("tiptoe").play(0, {"do": "bid"}), "missing key 'count'"),
        (lambda: under_way("tiptoe").play(0, {"do": "bid", "count": True}), "a whole number"),
        (lambda: under_way("tiptoe").play(0, {"do": "settle", "lava": []}), "no action 'settle'"),
        (lambda: under_way("island").play(0, {"do": "pause"}), "takes no seat"),
        (lambda: under_way("island").play(None, {"do": "roll"}), "needs a seat"),
        (lambda: under_way("island").play(0, {"do": "roll"}, at=-1), "Time cannot go back"),
        (lambda: under_way("island").save(None), "path is needed"),
        (lambda: under_way("island").save(Path(__file__) / "game.json"), "Cannot write"),
        (lambda: volcano.play_out(under_way("island"), []), "a list of 2 bots"),
    ],
)
def test_a_mistake_is_named(mistake, cause):
    with pytest.raises(volcano.VolcanoError, match=re.escape(cause)):
        mistake()


def test_numpys_numbers_are_welcome():
    match = volcano.new("tiptoe", players=np.int8(2), seed=np.int64(1), chaos=np.True_)
    for seat in np.arange(2):
        match.play(seat, {"do": "hide", "tiles": ["safe"] * 4}, at=np.int64(5))
    match.play(np.int32(0), {"do": "bid", "count": np.int64(3)})
    assert msgspec.json.encode(match.view(np.uint8(1)).bids) == b"[[0,3]]"
    assert b'"chaos":true' in encoded(match)


@every_game
def test_the_same_seeds_give_the_same_game(game):
    def record(seed):
        match = volcano.new(game, seed=seed, **({"chaos": True} if game == "tiptoe" else {}))
        volcano.play_out(match, team(game, match))
        return encoded(match)

    assert record(1) == record(1) != record(2)


def test_without_a_seed_games_differ():
    assert len({encoded(volcano.new("island")) for _ in range(3)}) == 3


@every_game
@pytest.mark.parametrize("seed", [7, None])
@pytest.mark.parametrize(
    "twin_of", [copy.copy, copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))]
)
def test_a_copy_goes_its_own_way_and_keeps_the_seed(game, seed, twin_of):
    match = under_way(game, seed)
    before = encoded(match), match.events(0), match.view(0)
    twin = twin_of(match)
    assert (encoded(twin), twin.events(0), twin.view(0)) == before
    assert volcano.play_out(twin, team(game, twin)) == twin.outcome
    assert (encoded(match), match.events(0), match.view(0)) == before
    if seed is not None:
        volcano.play_out(match, team(game, match))
        assert encoded(match) == encoded(twin)


@every_game
def test_scribbling_on_a_view_or_on_events_changes_no_match(game):
    match = under_way(game)
    before = copy.deepcopy((match.view(0), match.events(0)))
    for value in (*msgspec.structs.astuple(match.view(0)), match.events(0)):
        if isinstance(value, list):
            value.clear()
    assert (match.view(0), match.events(0)) == before


@every_game
def test_play_out_feeds_each_bot_its_own_events_once(game):
    class Listener(volcano.Bot):
        heard = ()

        def observe(self, events):
            self.heard += tuple(events)

        def policy(self, view):
            assert list(self.heard) == match.events(view.seat)
            return [(view.legal[-1], 1)]

    match, bots = volcano.new(game, players=2, seed=0), [Listener(), Listener()]
    volcano.play_out(match, bots)
    assert [list(bot.heard) for bot in bots] == [match.events(0), match.events(1)]


def test_play_out_spends_its_seconds_on_each_turn_and_sits_out_a_pause():
    class Idler(volcano.Bot):
        def policy(self, view):
            return [(view.legal[0], 1)]  # the first move on offer is to stay put

    match = under_way("island")
    match.play(None, {"do": "pause"})
    assert volcano.play_out(match, [Idler(), Idler()], seconds_per_turn=50).winners == ()
    assert (match.view().turns, match.view().played_ms) == (9, 480_000)


def test_play_out_gives_up_on_a_game_that_would_never_end(monkeypatch):
    monkeypatch.setattr("volcano.core.playout.MAX_DECISIONS", 20)
    match = volcano.new("island", time_scale=None)
    with pytest.raises(volcano.VolcanoError, match="did not finish the game in 20 decisions"):
        volcano.play_out(match, team("island", match))


@pytest.mark.parametrize("policy", [[], None, [Bid(1)], [(Bid(1), 0)], [(Bid(1), "all")]])
def test_a_broken_policy_is_named(policy):
    class Broken(volcano.Bot):
        def policy(self, view):
            return policy

    with pytest.raises(volcano.VolcanoError, match=r"Broken\.policy must give"):
        Broken().choose(under_way("tiptoe").view(0))


@every_game
def test_the_manual_lists_every_name_action_view_field_and_event(game):
    manual = page("programmers/api")
    events = [kind for kind in Event.__subclasses__() if f".{game}." in kind.__module__]
    names = [*volcano.__all__, *(name for name in vars(volcano.Match) if name[0] != "_")]
    names += under_way(game).view().__struct_fields__
    for kind in (*GAMES[game].actions, *events):
        names += [kind.__struct_config__.tag, *kind.__struct_fields__]
    assert [name for name in names if not re.search(rf"[`.]{name}[`(]", manual)] == []
