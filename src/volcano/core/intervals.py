"""How often something happened, and how sure that is."""

import math

from msgspec import Struct

# How many standard errors a 95% interval reaches to either side.
Z = 1.959963984540054


class Rate(Struct, frozen=True):
    """`count` games out of all, with Wilson's interval, which holds near 0 and 1 too."""

    count: int
    rate: float
    low: float
    high: float


def rate(count: int, games: int) -> Rate:
    scale = games + Z**2
    middle = (count + Z**2 / 2) / scale
    margin = Z * math.sqrt(count * (games - count) / games + Z**2 / 4) / scale
    low = middle - margin if count else 0.0
    high = middle + margin if count < games else 1.0
    return Rate(count, count / games, low, high)
