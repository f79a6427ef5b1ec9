"""The networks that ship with the game, run in plain Python."""

import math
import struct
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import msgspec
from msgspec import Struct

from volcano.core.errors import BadFile
from volcano.tiptoe import odds

FORMAT = 1
PATH = Path(__file__).with_name("weights.json")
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
# Python 3.12 and later do this several times as fast.
_dot: Callable[[Numbers, Numbers], float] = getattr(math, "sumprod", odds.dot)


class _Weights(Struct, frozen=True):
    format: int
    # Little-endian half floats: layer by layer, the biases and then each input's weights.
    networks: dict[str, bytes]


def encode(networks: Mapping[str, Numbers]) -> bytes:
    packed = {name: struct.pack(f"<{len(part)}e", *part) for name, part in networks.items()}
    return msgspec.json.format(msgspec.json.encode(_Weights(FORMAT, packed))) + b"\n"


def read(path: Path) -> dict[str, Numbers]:
    remedy = "Install the game again, or run scripts/tune tiptoe."
    try:
        weights = msgspec.json.decode(path.read_bytes(), type=_Weights)
        if weights.format != FORMAT:
            raise BadFile(f"The expert's weights have format {weights.format}. {remedy}")
        return {
            name: struct.unpack(f"<{size_of(name)}e", weights.networks[name]) for name in SHAPES
        }
    except (OSError, KeyError, struct.error, msgspec.DecodeError) as error:
        raise BadFile(f"The expert's weights are missing or damaged. {remedy}") from error


def size_of(name: str) -> int:
    return sum((given + 1) * made for given, made in pairwise(SHAPES[name]))


@cache
def _layers() -> dict[str, list[tuple[Numbers, list[Numbers]]]]:
    layers: dict[str, list[tuple[Numbers, list[Numbers]]]] = {name: [] for name in SHAPES}
    for name, rest in read(PATH).items():
        for given, made in pairwise(SHAPES[name]):
            block, rest = rest[: (given + 1) * made], rest[(given + 1) * made :]
            layers[name].append((block[:made], [block[made + n :: made] for n in range(made)]))
    return layers


def run(name: str, given: Numbers, added: Numbers | None = None) -> list[float]:
    made: list[float] = []
    for number, (biases, rows) in enumerate(_layers()[name]):
        if number:
            given = [total if total > 0 else 0.0 for total in made]
        elif added is not None:
            biases = [bias + more for bias, more in zip(biases, added, strict=True)]
        made = [bias + _dot(row, given) for bias, row in zip(biases, rows, strict=True)]
    return made


def softmax(logits: Numbers) -> list[float]:
    most = max(logits)
    return odds.normalised([math.exp(max(logit - most, -40)) for logit in logits])


def played(mix: Mapping[int, float]) -> dict[int, float]:
    kept = {choice: share for choice, share in mix.items() if share >= RAREST}
    return dict(zip(kept, odds.normalised(list(kept.values())), strict=True))
