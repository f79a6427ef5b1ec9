"""The networks that ship with the game, run in plain Python."""

import math
import struct
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, islice, pairwise, repeat
from operator import mul
from pathlib import Path

import msgspec
from msgspec import Struct

from volcano.core.errors import BadFile
from volcano.tiptoe import odds
from volcano.tiptoe.state import EVEN_ODDS

FORMAT = 2
PATH = Path(__file__).with_name("weights.json")
# How the weights change when Chaos is never lava, and when it always is.
TILTS = PATH.with_name("tilts.json")
# Each network's widths. An answer is judged by "answer", with "table" added to its first layer.
SHAPES = {
    "value": (32, 64, 48, 6),
    "hide": (104, 96, 64, 10),
    "table": (112, 128, 96, 48),
    "answer": (25, 48, 40, 10),
}
# A choice that is rarer than this is what training left over, and is never made.
RAREST = 0.02

Numbers = Sequence[float]
# Weights and facts are whole numbers of these parts of 1.
_BITS = 22
_ONE = float(2**_BITS)
# A letter is so many notches from the level one. Letters compress better than packed floats do.
_LEVEL, _FURTHEST = ord("O"), 44
_COARSE, _FINE, _TILT = 1 / 8, 1 / 640, 1 / 64
_REMEDY = "Install the game again, or run scripts/tune tiptoe."


class _Weights(Struct, frozen=True):
    format: int
    # Coarse letters, then fine ones: layer by layer, the biases and then each input's weights.
    networks: dict[str, tuple[str, str]]


def _letters(numbers: Iterable[float], notch: float) -> str:
    notches = (max(-_FURTHEST, min(_FURTHEST, round(number / notch))) for number in numbers)
    return bytes(_LEVEL + count for count in notches).decode()


def _added(numbers: Iterable[float], letters: str, notch: float) -> list[float]:
    """The numbers, each with what its letter stands for."""
    worth = [notch * (code - _LEVEL) for code in range(256)]
    return [n + worth[code] for n, code in zip(numbers, letters.encode(), strict=True)]


def encode(networks: Mapping[str, Numbers]) -> bytes:
    written = {}
    for name, part in networks.items():
        coarse = _letters(part, _COARSE)
        written[name] = coarse, _letters(_added(part, coarse, -_COARSE), _FINE)
    return msgspec.json.format(msgspec.json.encode(_Weights(FORMAT, written))) + b"\n"


def read(path: Path) -> dict[str, Numbers]:
    try:
        weights = msgspec.json.decode(path.read_bytes(), type=_Weights)
        if weights.format != FORMAT:
            raise BadFile(f"The expert's weights have format {weights.format}. {_REMEDY}")
        written = {name: weights.networks[name] for name in SHAPES}
        return {
            name: _added(_added([0.0] * size_of(name), coarse, _COARSE), fine, _FINE)
            for name, (coarse, fine) in written.items()
        }
    except (OSError, KeyError, ValueError, msgspec.DecodeError) as error:
        raise BadFile(f"The expert's weights are missing or damaged. {_REMEDY}") from error


def size_of(name: str) -> int:
    return sum((given + 1) * made for given, made in pairwise(SHAPES[name]))


def encode_tilts(tilts: Mapping[int, Numbers]) -> bytes:
    written = {end: _letters(tilt, _TILT) for end, tilt in tilts.items()}
    return msgspec.json.format(msgspec.json.encode(written)) + b"\n"


def weights_at(lava: int) -> list[float]:
    """Every network's, in a row. They move in a line from the usual odds of Chaos to each end."""
    usual = [*chain.from_iterable(read(PATH).values())]
    if lava == EVEN_ODDS:
        return usual
    try:
        tilts = msgspec.json.decode(TILTS.read_bytes(), type=dict[int, str])
        notch = _TILT * abs(lava - EVEN_ODDS) / EVEN_ODDS
        return _added(usual, tilts[100 * (lava > EVEN_ODDS)], notch)
    except (OSError, KeyError, ValueError, msgspec.DecodeError) as error:
        raise BadFile(f"The expert's weights are missing or damaged. {_REMEDY}") from error


class _Layer:
    """A row of sums is one long integer, with 64 bits for each, so that Python adds it at once."""

    def __init__(self, block: Sequence[int], width: int) -> None:
        self._lanes = struct.Struct(f"<{width}q")
        self._signs = int.from_bytes(self._lanes.pack(*[-(2**63)] * width), "little")
        packed, size = struct.pack(f"<{len(block)}q", *block), self._lanes.size
        rows = (packed[start : start + size] for start in range(0, len(packed), size))
        biases, *self.rows = (
            (int.from_bytes(row, "little") ^ self._signs) - self._signs for row in rows
        )
        self.biases = biases << _BITS

    def spread(self, sums: int) -> Sequence[int]:
        packed = (sums + self._signs) ^ self._signs
        return self._lanes.unpack(packed.to_bytes(self._lanes.size, "little"))


@lru_cache(maxsize=12)
def _layers(lava: int) -> dict[str, list[_Layer]]:
    numbers = map(math.trunc, map(mul, weights_at(lava), repeat(_ONE)))
    return {
        name: [_Layer([*islice(numbers, (a + 1) * b)], b) for a, b in pairwise(widths)]
        for name, widths in SHAPES.items()
    }


def sums(name: str, lava: int, given: Numbers, added: int = 0) -> int:
    """What the network makes, as the first layer of another can add it."""
    layers = _layers(lava)[name]
    told = zip(layers[0].rows, given, strict=True)
    made = sum([row * int(fact * _ONE) for row, fact in told if fact], layers[0].biases + added)
    for before, layer in pairwise(layers):
        totals = zip(layer.rows, before.spread(made), strict=True)
        made = sum([row * (total >> _BITS) for row, total in totals if total > 0], layer.biases)
    return made


def run(name: str, lava: int, given: Numbers, added: int = 0) -> list[float]:
    made = _layers(lava)[name][-1].spread(sums(name, lava, given, added))
    return [*map(mul, made, repeat(_ONE**-2))]


def softmax(logits: Numbers) -> list[float]:
    most = max(logits)
    return odds.normalised([math.exp(max(logit - most, -40)) for logit in logits])


def played(mix: Mapping[int, float]) -> dict[int, float]:
    kept = {choice: share for choice, share in mix.items() if share >= RAREST}
    return dict(zip(kept, odds.normalised(list(kept.values())), strict=True))
