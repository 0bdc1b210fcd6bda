"""Triangular lattices: a grid of any outline with its rows staggered, and the hexagon.

A hexagon's rows have letters, and a point's number stays the same down to the right.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from linework.engine.core.bits import bitset
from linework.engine.core.board.draft import Draft, Pair, Site
from linework.engine.core.board.geometry import UNIT, Spot
from linework.engine.core.board.words import Report, letters

SIDES = ("top", "upper right", "lower right", "bottom", "lower left", "upper left")
ORIENTATIONS = 3
ROW_HEIGHT = round(UNIT * 3**0.5 / 2)

Axial = tuple[int, int]
"""Steps from the middle: to the right, and down to the right."""
Triangle = frozenset[Axial]


def _turned(point: Axial, sixths: int) -> Axial:
    """Turned clockwise about the middle."""
    across, down = point
    for _ in range(sixths):
        across, down = -down, across + down
    return across, down


@dataclass(frozen=True)
class Hexagon:
    size: int

    @cached_property
    def point_rows(self) -> list[list[Axial]]:
        span = range(-self.size, self.size + 1)
        return [[(across, down) for across in span if abs(across + down) <= self.size] for down in span]

    @cached_property
    def points(self) -> dict[Axial, int]:
        return {point: number for number, point in enumerate(point for row in self.point_rows for point in row)}

    @cached_property
    def cell_rows(self) -> list[list[Triangle]]:
        """The cells below each row of points but the last, from left to right."""
        rows = []
        for row in self.point_rows[:-1]:
            both = [
                frozenset(corners)
                for a, d in row
                for corners in (((a, d), (a - 1, d + 1), (a, d + 1)), ((a, d), (a + 1, d), (a, d + 1)))
            ]
            rows.append([cell for cell in both if all(corner in self.points for corner in cell)])
        return rows

    @cached_property
    def cells(self) -> dict[Triangle, int]:
        return {cell: number for number, cell in enumerate(cell for row in self.cell_rows for cell in row)}

    @cached_property
    def slot_rows(self) -> list[list[Triangle]]:
        """The cells of the first slot, the triangle between the top side and the middle."""
        return [
            [cell for cell in row if all(across >= 0 and across + down <= 0 for across, down in cell)]
            for row in self.cell_rows[: self.size]
        ]

    def draft(self, report: Report) -> Draft:
        size = self.size
        sites = [
            Site(
                f"{letters(down + size)}{across + size + 1}",
                ((2 * (across + size) + down) * UNIT // 2, (down + size) * ROW_HEIGHT),
            )
            for across, down in self.points
        ]
        draft = Draft(report, "triangular", sites)
        for cell in self.cells:
            draft.add_polygon(tuple(sorted(self.points[corner] for corner in cell)))
        draft.regions["sides"] = {
            side: bitset(self.points[_turned(point, sixths)] for point in self.point_rows[0])
            for sixths, side in enumerate(SIDES)
        }
        draft.marks["points"]["rim"] = bitset(
            number for (a, d), number in self.points.items() if size in (abs(a), abs(d), abs(a + d))
        )
        return draft

    def placements(self) -> tuple[tuple[dict[int, int], ...], ...]:
        """For each slot clockwise from the top and each clockwise third of a turn, where the first slot's cells go."""

        def moved(point: Axial, slot: int, thirds: int) -> Axial:
            for _ in range(thirds):
                across, down = _turned(point, 2)
                point = across, down - self.size
            return _turned(point, slot)

        first = [cell for row in self.slot_rows for cell in row]
        return tuple(
            tuple(
                {self.cells[cell]: self.cells[frozenset(moved(c, slot, thirds) for c in cell)] for cell in first}
                for thirds in range(ORIENTATIONS)
            )
            for slot in range(len(SIDES))
        )


def staggered(square: Spot) -> Spot:
    """Where a square of a grid lies once every second row is moved half a step to the right."""
    row = square[1] // UNIT
    return square[0] + row % 2 * UNIT // 2, row * ROW_HEIGHT


def neighbouring(spots: Sequence[Spot]) -> set[Pair]:
    """The pairs of spots that are one step apart on a triangular lattice."""
    numbers = {spot: number for number, spot in enumerate(spots)}
    onward = ((UNIT, 0), (UNIT // 2, ROW_HEIGHT), (-UNIT // 2, ROW_HEIGHT))
    found = ((one, numbers.get((x + dx, y + dy))) for (x, y), one in numbers.items() for dx, dy in onward)
    return {(min(one, other), max(one, other)) for one, other in found if other is not None}


def stagger(draft: Draft) -> Draft:
    """Turns a square lattice of any outline into a triangular one, with a cell between any three neighbours."""
    sites = [replace(site, spot=staggered(site.spot), square=site.spot) for site in draft.sites]
    draft = Draft(draft.report, "triangular", sites, draft.size, draft.origin)
    later: list[set[int]] = [set() for _ in sites]
    for one, other in neighbouring([site.spot for site in sites]):
        later[one].add(other)
    for ring in sorted((a, b, c) for a, others in enumerate(later) for b in others for c in others & later[b]):
        draft.add_polygon(ring)
    around = Counter(corner for area in draft.areas for corner in area.ring)
    draft.marks["points"]["rim"] = bitset(point for point in range(len(sites)) if around[point] < 6)
    return draft
