"""The networks that ship with the game, run in plain Python."""

import math
import struct
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, repeat
from operator import mul, sub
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
    # Only training asks this one.
    "edge": (74, 64, 40, 6),
}
# A choice that is rarer than this is what training left over, and is never made.
RAREST = 0.02
# Anyone is believed to give any answer this often, so that an odd bid says little about a hand.
SLIP = 0.004

Numbers = Sequence[float]
# Weights and facts are whole numbers of these parts of 1.
_BITS = 22
_ONE = float(2**_BITS)
# A letter is so many notches from the level one. Letters compress better than packed floats do.
_LEVEL, _FURTHEST = ord("O"), 44
_COARSE, _FINE, _TILT = 1 / 8, 1 / 640, 1 / 64
_REMEDY = "Install the game again, or run scripts/tune tiptoe."
_DAMAGED = f"The expert's weights are missing or damaged. {_REMEDY}"
# A letter for each weight, and the size of a notch. A weight is the sum of its parts.
_Part = tuple[bytes, float]


class _Weights(Struct, frozen=True):
    format: int
    # Coarse letters, then fine ones: layer by layer, the biases and then each input's weights.
    networks: dict[str, tuple[str, str]]


def _letters(numbers: Iterable[float], notch: float) -> str:
    notches = (max(-_FURTHEST, min(_FURTHEST, round(number / notch))) for number in numbers)
    return bytes(_LEVEL + count for count in notches).decode()


def encode(networks: Mapping[str, Numbers]) -> bytes:
    written = {}
    for name, part in networks.items():
        coarse = _letters(part, _COARSE)
        left = map(sub, part, _summed([(coarse.encode(), _COARSE)]))
        written[name] = coarse, _letters(left, _FINE)
    return msgspec.json.format(msgspec.json.encode(_Weights(FORMAT, written))) + b"\n"


def _written(path: Path) -> list[_Part]:
    try:
        weights = msgspec.json.decode(path.read_bytes(), type=_Weights)
        if weights.format != FORMAT:
            raise BadFile(f"The expert's weights have format {weights.format}. {_REMEDY}")
        coarse, fine = zip(*(weights.networks[name] for name in SHAPES), strict=True)
        return [_part("".join(coarse), _COARSE), _part("".join(fine), _FINE)]
    except (OSError, KeyError, ValueError, msgspec.DecodeError) as error:
        raise BadFile(_DAMAGED) from error


def _part(letters: str, notch: float) -> _Part:
    if len(codes := letters.encode()) != sum(map(size_of, SHAPES)):
        raise BadFile(_DAMAGED)
    return codes, notch


def _parts_at(lava: int) -> list[_Part]:
    """The weights move in a line from the usual odds of Chaos to each end."""
    if lava == EVEN_ODDS:
        return _written(PATH)
    try:
        tilt = msgspec.json.decode(TILTS.read_bytes(), type=dict[int, str])[
            100 * (lava > EVEN_ODDS)
        ]
    except (OSError, KeyError, msgspec.DecodeError) as error:
        raise BadFile(_DAMAGED) from error
    return [*_written(PATH), _part(tilt, _TILT * abs(lava - EVEN_ODDS) / EVEN_ODDS)]


def _summed(parts: Iterable[_Part]) -> list[float]:
    numbers = ([notch * (code - _LEVEL) for code in codes] for codes, notch in parts)
    return [*map(sum, zip(*numbers, strict=True))]


def read(path: Path) -> list[float]:
    """Every network's weights, in a row."""
    return _summed(_written(path))


def weights_at(lava: int) -> list[float]:
    return _summed(_parts_at(lava))


def size_of(name: str) -> int:
    return sum((given + 1) * made for given, made in pairwise(SHAPES[name]))


def encode_tilts(tilts: Mapping[int, Numbers]) -> bytes:
    written = {end: _letters(tilt, _TILT) for end, tilt in tilts.items()}
    return msgspec.json.format(msgspec.json.encode(written)) + b"\n"


class _Layer:
    """A row of sums is one long integer, with 64 bits for each, so that Python adds it at once."""

    def __init__(self, parts: Sequence[_Part], start: int, given: int, made: int) -> None:
        self._lanes = struct.Struct(f"<{made}q")
        self._signs = int.from_bytes(self._lanes.pack(*[-(2**63)] * made), "little")
        level = int.from_bytes(self._lanes.pack(*[_LEVEL] * made), "little")
        rows, size = [0] * (given + 1), self._lanes.size
        for codes, notch in parts:
            lanes, scale = bytearray(len(rows) * size), round(notch * _ONE)
            lanes[::8] = codes[start : start + len(rows) * made]
            for n in range(len(rows)):
                rows[n] += (
                    int.from_bytes(lanes[n * size : (n + 1) * size], "little") - level
                ) * scale
        self.biases, self.rows = rows[0] << _BITS, rows[1:]

    def spread(self, sums: int) -> Sequence[int]:
        packed = (sums + self._signs) ^ self._signs
        return self._lanes.unpack(packed.to_bytes(self._lanes.size, "little"))


@lru_cache(maxsize=12)
def _layers(lava: int) -> dict[str, list[_Layer]]:
    parts, start, layers = _parts_at(lava), 0, {name: list[_Layer]() for name in SHAPES}
    for name, widths in SHAPES.items():
        for given, made in pairwise(widths):
            layers[name].append(_Layer(parts, start, given, made))
            start += (given + 1) * made
    return layers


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
