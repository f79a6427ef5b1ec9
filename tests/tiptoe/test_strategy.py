"""The learnt strategy: that what plays is what was trained, and that the measure of it is true."""

from collections import Counter

import numpy as np
import pytest

from benchmarks.tiptoe_farming import farm
from tests.tiptoe.gullible import Gullible
from tests.tiptoe.positions import hidden
from volcano import VolcanoError
from volcano.core.tuning import Tuning
from volcano.island.bots.style import FITTED
from volcano.tiptoe import TIPTOE, rules
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.odds import believed_curve, blind_curve
from volcano.tiptoe.solver import book
from volcano.tiptoe.state import HouseRules
from volcano.tiptoe.strategy import network, spot, standings
from volcano.tiptoe.strategy.casual import Read
from volcano.tiptoe.strategy.position import Position
from volcano.tiptoe.training import selfplay, spots, tables, tuning
from volcano.tiptoe.training.nets import shipped
from volcano.tiptoe.training.walks import walked


def dealt(size, lava):
    positions, reads = selfplay.deal(np.random.default_rng(5), size, 0, 0.5 if lava == 50 else 1)
    for n, players in enumerate(positions.players):
        lives, each, out = (part[n].tolist() for part in positions)
        seats = zip(*(part[n, :players].tolist() for part in reads), strict=True)
        plain = (
            Position(tuple(lives[:players]), each, out, lava),
            tuple(Read(c, tuple(h), tuple(v)) for c, h, v in seats),
        )
        yield plain, (positions.where([n]), tables.Reads(*(part[[n]] for part in reads)))


@pytest.mark.parametrize(("lava", "tables_dealt"), [(50, 25), (0, 4), (30, 4), (100, 4)])
def test_plain_python_plays_what_numpy_trained(lava, tables_dealt):
    random, nets = np.random.default_rng(6), shipped(lava)
    for (position, reads), batched in dealt(tables_dealt, lava):
        mine, many = (
            spot.spot_at(position, reads),
            spots.opening(*batched, tables.hide(nets, *batched)[1]),
        )
        chaos = [*position.chaos, *[position.each] * position.out]
        lives = [*position.lives, *[0] * position.out]
        chances = standings.chances(
            lives, chaos, 0, position.each > 0, HouseRules(lava_percent=lava)
        )[: len(reads)]
        assert chances == pytest.approx(
            tables.weigh(nets, batched[0])[1][0, : len(reads)], abs=1e-4
        )
        while mine.standing < position.board:
            thought, hands = spots.think(nets, many), position.lives[mine.player] + 1
            for count in mine.answers[0].mix:
                expected = thought.chances(np.array([0]), np.array([count]))[0, :, :hands]
                found = np.reshape(mine.likelihood(count), (2, -1))[:, :hands]
                assert found == pytest.approx(expected, abs=2e-3)
            count = min(position.board, mine.standing + int(random.integers(1, 7)))
            counts = np.array([count])
            mine = mine.after(count)
            many = many.hearing(thought.chances(np.array([0]), counts)).raised(counts)


def walks_of(table, bidder):
    """Each way in which the expert's walk can go if no tile is lava, by the steps on each seat."""
    state, found = table.state, Counter()
    ways = {frozenset(): (state, 1.0)}
    for _ in range(state.bids[-1][1]):
        longer = {}
        for taken, (state, reach) in ways.items():
            first = {}
            for step, chance in Expert().policy(TIPTOE.view(state, bidder)):
                step = first.setdefault(step.owner, step)
                after, before = longer.get(taken | {step}) or (rules.apply(state, bidder, step), 0)
                longer[taken | {step}] = after, before + reach * chance
        ways = longer
    for taken, (_, reach) in ways.items():
        found[
            tuple(sum(step.owner == seat for step in taken) for seat in range(state.players))
        ] += reach
    return found


@pytest.mark.parametrize("bids", [(5,), (2, 3, 4, 5, 6)])
def test_step_by_step_it_takes_the_walks_that_training_took_it_to(bids):
    table = hidden("...", "....", "..", "...").bid(*bids).challenge()
    side = Expert().side(table.seen_by(0))
    curves = [believed_curve(belief, 0) for belief in side.beliefs]
    walks = walks_of(table, 0)
    made = [
        sum(
            share * blind_curve(4, 0, traps)[one] * curves[2][two] * curves[3][three]
            for (_, one, two, three), share in walks.items()
        )
        for traps in range(5)
    ]
    hands = [
        [1, 0, 0, 0, 0],
        *(np.pad(belief, (0, 5 - len(belief))) for belief in side.beliefs[1:]),
    ]
    nobody = [1, 0, 0, 0, 0]
    beliefs = np.array([[*hands[1:], nobody, nobody, hands[0]]], np.float32)
    lives = np.array([[4, 2, 3, 0, 0, 3]])
    trained = walked(beliefs, beliefs, lives, 0 * lives, np.array([0]), np.array([bids[-1]]))
    assert made == pytest.approx(trained[0, 0], abs=0.01)


def test_the_best_response_farms_a_gullible_expert_and_gains_far_less_from_the_real_one():
    def share(kind):
        return sum(farm(kind, 3, False, seed, tiles=3).skill for seed in range(9)) / 3

    assert share(Gullible) - 1 > 2 * (share(Expert) - 1) > 0


def test_a_stopped_run_goes_on_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(tuning, "_SAVE_EVERY", 2)
    monkeypatch.setattr(tuning, "ROUNDS_A_STEP", 8)

    def weights(name, report=str, seed=1):
        (folder := tmp_path / name).mkdir(exist_ok=True)
        tuning.learn(Tuning(seed, 3.5 / tuning.STAGES[0].steps, folder, folder, report))
        return network.read(folder / network.PATH.name)

    def stop(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        weights("stopped", stop)
    told = []
    assert weights("stopped", told.append) == weights("whole") != weights("other", seed=2)
    assert told == ["Step 4 of 8.", "Step 6 of 8.", "Step 8 of 8."]


def test_tuning_for_other_odds_writes_what_the_expert_reads(tmp_path, monkeypatch):
    monkeypatch.setattr(tuning, "ROUNDS_A_STEP", 8)
    monkeypatch.setattr(
        tuning, "TILTING", dict.fromkeys((0, 100), tuning.Stage(2, 10, (0.03, 0.03), 0))
    )
    (tmp_path / network.PATH.name).write_bytes(network.PATH.read_bytes())
    run = Tuning(1, 1, tmp_path, tmp_path, str)
    tuning.learn_odds(run)
    monkeypatch.setattr(network, "TILTS", tmp_path / network.TILTS.name)
    change = np.subtract(network.weights_at(75), network.weights_at(50))
    assert change.any() and np.abs(2 * change - tuning.tilt(run, 100)).max() < 0.01
    network.TILTS.write_text("{}")
    with pytest.raises(VolcanoError, match="scripts/tune tiptoe"):
        network.weights_at(75)


@pytest.mark.parametrize(
    "content", [b"", b'{"format":1,"networks":{}}', b'{"format":2,"networks":{}}']
)
def test_damaged_weights_say_what_to_do(tmp_path, content):
    (tmp_path / "weights.json").write_bytes(content)
    with pytest.raises(VolcanoError, match="scripts/tune tiptoe"):
        network.read(tmp_path / "weights.json")


def test_all_that_the_bots_ship_with_is_under_two_megabytes():
    assert (
        sum(path.stat().st_size for path in (network.PATH, network.TILTS, book.PATH, FITTED))
        < 2_000_000
    )
