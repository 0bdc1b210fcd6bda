"""Water on the grid: a bank for each square, the rivers between the banks, and the outlines of open water."""

from collections import Counter
from collections.abc import Callable, Collection
from itertools import product

import numpy as np
import shapely

from linework.engine.mapmaking.city import Numbers, Spot, Spots
from linework.engine.mapmaking.fitting.grid import Grid
from linework.engine.mapmaking.geography import distances
from linework.engine.mapmaking.water import corners_of, outlines

_ROOM = 1.35  # squares for each station of a bank
_MOST_ROUNDS = 400


def paint_banks(grid: Grid, shares: Spots, targets: Spots, banks: Numbers) -> list[int]:
    """Gives each square a bank. A bank that lacks room for its stations spreads until it has enough.

    `shares` has a row for each square, which says how much of it really lies on each bank.
    """
    members = np.eye(shares.shape[1])[banks]
    away = distances(grid.spots, targets)
    nearest = np.array([away[:, column > 0].min(axis=1) for column in members.T]).T
    pull = shares + 1.2 * np.exp(-2 * away**2) @ members - 0.3 * nearest
    needed = np.floor(_ROOM * members.sum(axis=0))
    for _ in range(_MOST_ROUNDS):
        cramped = np.bincount(pull.argmax(axis=1), minlength=len(needed)) < needed
        if not cramped.any():
            break
        pull += 0.02 * cramped
    return [int(bank) for bank in pull.argmax(axis=1)]


def smooth_banks(grid: Grid, paint: list[int], shares: Spots, occupied: Collection[int]) -> None:
    """Takes out the scraps of a bank that have no station, and the kinks that the real river does not have."""
    for square in [square for square in grid.squares if square not in occupied] * 2:
        was, beside = paint[square], grid.beside[square]
        others = Counter(paint[other] for other in beside if paint[other] != was)
        parts = grid.parts_of(paint, was)
        is_scrap = not any(other in occupied for part in parts if square in part for other in part)
        is_kink = 2 * others.total() > len(beside) and shares[square, was] < 0.6
        if others and (is_scrap or is_kink):
            paint[square] = others.most_common(1)[0][0]


def rivers(grid: Grid, parted: Callable[[int, int], bool]) -> list[list[Spot]]:
    """Lines through the middle of each side between two parted squares, and out past the edge. The longest is first."""
    sides: dict[Spot, list[Spot]] = {}  # from each corner of a square, the middles of such sides
    for square in grid.squares:
        for other in grid.beside[square]:
            if other > square and parted(square, other):
                (x, y), (u, v) = grid.at(square), grid.at(other)
                middle = (x + u) / 2, (y + v) / 2
                for sign in (-0.5, 0.5):
                    sides.setdefault((middle[0] + sign * (v - y), middle[1] + sign * (u - x)), []).append(middle)
    stretches: list[list[Spot]] = []
    for corner, (first, *others) in sides.items():
        # Where rivers meet, they keep off the corner, through which diagonal links run.
        stretches += [[first, middle] for middle in others]
        if not others:
            is_inland = 0 < corner[0] < grid.width - 1 and 0 < corner[1] < grid.height - 1
            reach = 0.6 if is_inland else 2
            end = first[0] + reach * (corner[0] - first[0]), first[1] + reach * (corner[1] - first[1])
            stretches.append([first, end])
    lines = shapely.get_parts(shapely.line_merge(shapely.MultiLineString(stretches)))
    return [
        [(round(x, 2), round(y, 2)) for x, y in corners_of(line)]
        for line in sorted(lines, key=lambda line: -line.length)
    ]


def open_water(grid: Grid, wet: Collection[int]) -> list[list[Spot]]:
    """Outlines round these squares. They cut each corner as a river does, and run out past the edge."""

    def is_wet(x: int, y: int) -> bool:
        return min(max(y, 0), grid.height - 1) * grid.width + min(max(x, 0), grid.width - 1) in wet

    pieces = []
    for x, y in product(range(-1, grid.width), range(-1, grid.height)):
        block = list(product((x, x + 1), (y, y + 1)))
        reached = [((a + c) / 2, (b + d) / 2) for a, b in block if is_wet(a, b) for c, d in block if a == c or b == d]
        pieces.append(shapely.MultiPoint(reached).convex_hull)
    return outlines(shapely.union_all(pieces))
