"""The part of a board that lies nearest to each point."""

import math
from collections.abc import Sequence

Xy = tuple[float, float]


def towards(start: Xy, end: Xy, share: float) -> Xy:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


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
