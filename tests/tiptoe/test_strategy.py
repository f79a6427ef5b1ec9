"""The learnt strategy: that what plays is what was trained, and that the measure of it is true."""

import numpy as np
import pytest

from volcano.tiptoe.strategy import spot, standings
from volcano.tiptoe.strategy.casual import Read
from volcano.tiptoe.strategy.position import Position
from volcano.tiptoe.training import selfplay, spots, tables
from volcano.tiptoe.training.nets import shipped


def dealt(size):
    positions, reads = selfplay.deal(np.random.default_rng(5), size)
    for n, players in enumerate(positions.players):
        lives, each, out = (part[n].tolist() for part in positions)
        seats = zip(*(part[n, :players].tolist() for part in reads), strict=True)
        plain = (
            Position(tuple(lives[:players]), each, out),
            tuple(Read(c, tuple(h), tuple(v)) for c, h, v in seats),
        )
        yield plain, (positions.where([n]), tables.Reads(*(part[[n]] for part in reads)))


def test_plain_python_plays_what_numpy_trained():
    random = np.random.default_rng(6)
    for (position, reads), batched in dealt(25):
        mine, many = (
            spot.spot_at(position, reads),
            spots.opening(*batched, tables.hide(shipped(), *batched)[1]),
        )
        chaos = [*position.chaos, *[position.each] * position.out]
        lives = [*position.lives, *[0] * position.out]
        chances = standings.chances(lives, chaos, 0, position.each > 0)[: len(reads)]
        assert chances == pytest.approx(
            tables.weigh(shipped(), batched[0])[1][0, : len(reads)], abs=1e-4
        )
        while mine.standing < position.board:
            thought, hands = spots.think(shipped(), many), position.lives[mine.player] + 1
            for count in mine.answers[0].mix:
                expected = thought.chances(np.array([0]), np.array([count]))[0, :, :hands]
                found = np.reshape(mine.likelihood(count), (2, -1))[:, :hands]
                assert found == pytest.approx(expected, abs=2e-3)
            count = min(position.board, mine.standing + int(random.integers(1, 7)))
            counts = np.array([count])
            mine = mine.after(count)
            many = many.hearing(thought.chances(np.array([0]), counts)).raised(counts)
