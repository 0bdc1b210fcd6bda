"""A hexagon of triangular cells. Rows have letters, and a point's number stays the same down to the right."""

from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

from linework.engine.core.bits import bitset
from linework.engine.core.board.draft import Draft, Site
from linework.engine.core.board.geometry import UNIT, turn
from linework.engine.core.board.model import Flank
from linework.engine.core.board.words import Report, letters

SIDES = ("top", "upper right", "lower right", "bottom", "lower left", "upper left")
ORIENTATIONS = 3
_ROW_HEIGHT = round(UNIT * 3**0.5 / 2)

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
                ((2 * (across + size) + down) * UNIT // 2, (down + size) * _ROW_HEIGHT),
            )
            for across, down in self.points
        ]
        draft = Draft(report, "triangular", sites)
        draft.cells = {tuple(sorted(self.points[c] for c in cell)): number for cell, number in self.cells.items()}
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


def find_flanks(draft: Draft) -> tuple[Flank, ...]:
    """Each directed link with each cell beside it, in the order of the links and the left cell first."""
    flanks = [
        Flank(draft.links[start, end], cell, turn(*(draft.sites[point].spot for point in (start, end, third))) < 0)
        for corners, cell in draft.cells.items()
        for start, end, third in permutations(corners)
        if (start, end) in draft.links
    ]
    return tuple(sorted(flanks, key=lambda flank: (flank.link, not flank.left)))
