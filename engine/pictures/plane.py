"""Plane geometry for pictures: the area nearest to each spot, the course of a border between banks, and clipping."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

Xy = tuple[float, float]
_ROUNDINGS = 3


def towards(start: Xy, end: Xy, share: float) -> Xy:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def bezier(handles: Sequence[Xy], pieces: int) -> list[Xy]:
    """Spots along the curve from the first handle to the last."""

    def at(share: float) -> Xy:
        spots = handles
        while len(spots) > 1:
            spots = [towards(*pair, share) for pair in pairwise(spots)]
        return spots[0]

    return [at(piece / pieces) for piece in range(pieces + 1)]


def hatching(corners: Sequence[Xy], gap: float) -> list[tuple[Xy, Xy]]:
    """Slanting strokes across a polygon. They line up with those of its neighbours."""
    levels = [(x + y) / (gap * math.sqrt(2)) for x, y in corners]
    edges = list(pairwise([*zip(corners, levels, strict=True), (corners[0], levels[0])]))
    strokes: list[tuple[Xy, Xy]] = []
    for level in range(math.ceil(min(levels)), math.ceil(max(levels))):
        cuts = sorted(towards(a, b, (level - m) / (n - m)) for (a, m), (b, n) in edges if (m < level) != (n < level))
        strokes += zip(cuts[::2], cuts[1::2], strict=True)
    return strokes


def nearest_area(spot: Xy, spots: dict[Xy, int], corners: Sequence[Xy]) -> list[tuple[Xy, int | None]]:
    """The polygon, within the corners, that is nearer to this spot than to any other.

    With each of its corners goes the number of the spot beyond the edge that starts there.
    """
    polygon: list[tuple[Xy, int | None]] = [(corner, None) for corner in corners]
    for other in sorted(spots, key=lambda other: math.dist(spot, other))[1:]:
        if math.dist(spot, other) > 2 * max(math.dist(spot, corner) for corner, _ in polygon):
            break
        beyond = [math.dist(corner, spot) ** 2 - math.dist(corner, other) ** 2 for corner, _ in polygon]
        kept = []
        for number, (corner, neighbour) in enumerate(polygon):
            after = (number + 1) % len(polygon)
            if beyond[number] <= 0:
                kept.append((corner, neighbour))
            if (beyond[number] <= 0) != (beyond[after] <= 0):
                cut = towards(corner, polygon[after][0], beyond[number] / (beyond[number] - beyond[after]))
                kept.append((cut, spots[other] if beyond[number] <= 0 else neighbour))
        polygon = kept
    return polygon


def within(line: Sequence[Xy], low_corner: Xy, high_corner: Xy) -> list[tuple[Xy, Xy]]:
    """The stretches of a polyline that lie inside the rectangle with these corners."""
    found = []
    for start, end in pairwise(line):
        enters, leaves = 0.0, 1.0
        for axis, low, high in zip((0, 1), low_corner, high_corner, strict=True):
            if run := end[axis] - start[axis]:
                first, last = sorted(((low - start[axis]) / run, (high - start[axis]) / run))
                enters, leaves = max(enters, first), min(leaves, last)
            elif not low <= start[axis] <= high:
                leaves = -1
        if enters < leaves:
            found.append((towards(start, end, enters), towards(start, end, leaves)))
    return found


def clipped(outline: Sequence[Xy], low_corner: Xy, high_corner: Xy) -> list[Xy]:
    """The part of a polygon that lies inside the rectangle with these corners."""
    corners = list(outline)
    for axis in (0, 1):
        for limit, sign in ((low_corner[axis], -1), (high_corner[axis], 1)):
            kept = []
            for start, end in pairwise(corners + corners[:1]):
                before, after = sign * (start[axis] - limit), sign * (end[axis] - limit)
                kept += [start] if before <= 0 else []
                kept += [towards(start, end, before / (before - after))] if before * after < 0 else []
            corners = kept
    return corners


def spans_across(outline: Sequence[Xy], y: float) -> list[tuple[float, float]]:
    """Where a level line enters a closed outline, and where it leaves it again."""
    xs = sorted(
        towards(start, end, (y - start[1]) / (end[1] - start[1]))[0]
        for start, end in pairwise(outline)
        if (start[1] <= y) != (end[1] <= y)
    )
    return list(zip(xs[::2], xs[1::2], strict=True))


def courses(spots: Sequence[Xy], banks: Sequence[int], corners: Sequence[Xy]) -> Iterator[list[Xy]]:
    """Smooth lines that keep as far as they can from the points on either side. `corners` are the board's."""
    bank_at = dict(zip(spots, banks, strict=True))
    onward: dict[Xy, list[Xy]] = {}
    for spot, bank in bank_at.items():
        polygon = nearest_area(spot, bank_at, corners)
        for (corner, beyond), (after, _) in pairwise([*polygon, polygon[0]]):
            if beyond is not None and beyond < bank and (start := _rounded(corner)) != (end := _rounded(after)):
                onward.setdefault(start, []).append(end)
    ends = {end for each in onward.values() for end in each}
    for start in sorted(onward, key=lambda start: start in ends):  # open lines from their start, and then loops
        line = [start]
        while onward.get(line[-1]):
            line.append(onward[line[-1]].pop())
        if len(line) > 1:
            yield _smoothed(line)


def _rounded(spot: Xy) -> Xy:
    return round(spot[0], 3), round(spot[1], 3)


def _smoothed(line: list[Xy]) -> list[Xy]:
    for _ in range(_ROUNDINGS):
        line = [line[0], *(towards(*pair, share) for pair in pairwise(line) for share in (0.25, 0.75)), line[-1]]
    return line
