"""The outlines of a board's regions, and borders cut to the board's edge. Lengths are in steps."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from linework.engine.core.board.model import Board
from linework.engine.pictures.board_outline import plan_of
from linework.engine.pictures.nearest import Xy, nearest_area, towards
from linework.engine.pictures.page import Box

Patch = tuple[int, list[tuple[Xy, int | None]]]
"""A region's number and a polygon of it. With each corner goes the region beyond the edge that starts there."""


def patches(board: Board, frame: Box) -> list[Patch]:
    """Polygons that cover the frame, each in one region. Region -1 is for points that are in none."""
    plan = plan_of(board)
    if not plan.region_of:
        return []
    regions = [plan.region_of.get(point, -1) for point in range(len(board.points))]
    if board.lattice == "free":
        spots = dict(zip(plan.positions, regions, strict=True))
        corners = frame[:2], (frame.right, frame.top), (frame.right, frame.bottom), (frame.left, frame.bottom)
        return [(region, nearest_area(spot, spots, corners)) for spot, region in spots.items()]
    areas = plan.areas
    sides = ((-0.5, -0.5, 0, -1), (0.5, -0.5, 1, 0), (0.5, 0.5, 0, 1), (-0.5, 0.5, -1, 0))
    return [
        (region, [((x + dx, y + dy), areas.get((x + across, y + down))) for dx, dy, across, down in sides])
        for (x, y), region in areas.items()
    ]


def boundaries(found: Sequence[Patch]) -> Iterator[tuple[int, int, tuple[Xy, Xy]]]:
    """Each edge between two regions, once, with the two."""
    for region, polygon in found:
        for (corner, neighbour), (after, _) in pairwise([*polygon, polygon[0]]):
            if neighbour is not None and neighbour < region:
                yield region, neighbour, (corner, after)


def within(line: Sequence[Xy], frame: Box) -> list[tuple[Xy, Xy]]:
    """The stretches of a polyline that lie inside the frame."""
    found = []
    for start, end in pairwise(line):
        enters, leaves = 0.0, 1.0
        for axis, low, high in ((0, frame.left, frame.right), (1, frame.top, frame.bottom)):
            if run := end[axis] - start[axis]:
                first, last = sorted(((low - start[axis]) / run, (high - start[axis]) / run))
                enters, leaves = max(enters, first), min(leaves, last)
            elif not low <= start[axis] <= high:
                leaves = -1
        if enters < leaves:
            found.append((towards(start, end, enters), towards(start, end, leaves)))
    return found
