"""Small networks, and the steps that fit them."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from volcano.tiptoe.state import EVEN_ODDS
from volcano.tiptoe.strategy.network import SHAPES, size_of, weights_at

Array = NDArray[Any]


class Net:
    """Layers with a rectifier between them. Its arrays are views into one vector."""

    def __init__(self, widths: Sequence[int], flat: Array) -> None:
        self.layers: list[tuple[Array, Array]] = []
        for given, made in pairwise(widths):
            block, flat = flat[: (given + 1) * made], flat[(given + 1) * made :]
            self.layers.append((block[made:].reshape(given, made), block[:made]))

    def forward(self, given: Array, added: Array | None = None) -> list[Array]:
        """Every layer's input, and last the result."""
        seen = [given.astype(np.float32, copy=False)]
        for number, (weights, bias) in enumerate(self.layers):
            made = seen[-1] @ weights
            made += bias if added is None or number else added + bias
            if number < len(self.layers) - 1:
                np.maximum(made, 0, out=made)
            seen.append(made)
        return seen

    def backward(self, seen: Sequence[Array], slope: Array, into: "Net") -> Array:
        """Adds the gradient to `into`, and gives that of the first layer's sums."""
        slope = slope.astype(np.float32, copy=False)
        for number in reversed(range(len(self.layers))):
            weights, bias = into.layers[number]
            weights += seen[number].T @ slope
            bias += np.ones(len(slope), np.float32) @ slope
            if number:
                slope = slope @ self.layers[number][0].T
                slope *= seen[number] > 0
        return slope


class Nets:
    """For one set of odds: `lava` is how often a Chaos tile is lava, in per cent."""

    def __init__(self, flat: Array | None = None, lava: int = EVEN_ODDS) -> None:
        self.lava, self.luck = lava, 1 - lava / 100
        sizes = [size_of(name) for name in SHAPES]
        self.flat = np.zeros(sum(sizes), np.float32) if flat is None else flat
        self.parts = dict(zip(SHAPES, np.split(self.flat, np.cumsum(sizes)[:-1]), strict=True))
        self.value, self.hide, self.table, self.answer, self.edge = self.all = [
            Net(SHAPES[name], part) for name, part in self.parts.items()
        ]


@cache
def shipped(lava: int = EVEN_ODDS) -> Nets:
    return Nets(np.array(weights_at(lava), np.float32), lava)


def untrained(random: np.random.Generator) -> Nets:
    nets = Nets()
    for net in nets.all:
        for weights, _ in net.layers:
            weights[:] = random.normal(0, (2 / len(weights)) ** 0.5, weights.shape)
        if net is not nets.table:
            net.layers[-1][0][:] *= 0.05
    return nets


def softmax(logits: Array, allowed: Array, axis: int) -> Array:
    logits = np.where(allowed, logits, np.float32(-1e4))
    chances: Array = np.exp(np.maximum(logits - logits.max(axis, keepdims=True), -40)) * allowed
    chances /= np.maximum(chances.sum(axis, keepdims=True), 1e-30)
    return chances


def _squared_up(matrix: Array) -> Array:
    """With all its singular values near 1, by Newton and Schulz's iteration."""
    matrix = matrix / (float(np.linalg.norm(matrix)) + 1e-12)
    for _ in range(5):
        gram = matrix.T @ matrix
        matrix = 3.4445 * matrix + matrix @ (2.0315 * gram @ gram - 4.775 * gram)
    return matrix


def climb(weights: Array, gradient: Array, moments: Array, step: int, rate: float) -> None:
    """One step uphill: Muon's for hidden weights, Adam's for the rest. `moments` has two rows."""
    moments[0] += 0.1 * (gradient - moments[0])
    moments[1] += 0.005 * (gradient * gradient - moments[1])
    spread = np.sqrt(moments[1] / (1 - 0.995**step))
    change = Nets(moments[0] / (1 - 0.9**step) / (spread + 1e-8))
    for net, trend in zip(change.all, Nets(moments[0]).all, strict=True):
        for (block, _), (mean, _) in zip(net.layers, trend.layers, strict=True):
            if min(block.shape) > 10:
                block[:] = _squared_up(mean) * 0.25 * max(block.shape) ** 0.5
    weights += rate * change.flat
