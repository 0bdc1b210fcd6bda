"""The shortest ways through a small network."""

from collections.abc import Iterable

import numpy as np

from linework.engine.mapmaking.city import Spots


def shortest_ways(points: int, links: Iterable[tuple[int, int, float]]) -> Spots:
    """The length of the shortest way between each two points, or infinity. A link is its two ends and its length."""
    ways = np.where(np.eye(points), 0, np.inf)
    for one, other, length in links:
        ways[one, other] = ways[other, one] = min(length, ways[one, other])
    for stop in range(points):
        ways = np.minimum(ways, ways[:, stop, None] + ways[stop])
    return ways
