"""The course of a border that a map gives only by its banks."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from linework.engine.pictures.nearest import Xy, nearest_area, towards

_ROUNDINGS = 3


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
