"""Where each point, link and cell of a board falls on the character grid. Each sort of board has a class."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from linework.cli.terminal.drawing.canvas import Spot, clipped, places, slanting_line
from linework.cli.terminal.drawing.look import Look, safe
from linework.engine.core.board.lattices import FreeLattice, HoneycombSheet, TileSheet, TriangularLattice
from linework.engine.core.board.model import Board, Cell, Position
from linework.engine.pictures.board_plan import plan_of

Stroke = tuple[Spot, str]
"""A spot on a line, and the way the line runs there: one of - | / \\."""

UP, DOWN, LEFT, RIGHT = 1, 2, 4, 8
"""The directions in which a line goes on from a spot. Their sum picks a box-drawing character from a string."""

_SCALES = [(across, down) for across in (16, 12, 10, 9, 8, 7, 6) for down in range(2, 8) if 1.5 <= across / down <= 3]
_LONGEST_NAME, _SHORT_NAME, _STUB, _FURTHEST_NUDGE = 14, 9, 4, 13
_MOST_STRETCH = 1.5


class TextLayout:
    """A board at one scale. This class suits points that are known by the names written beside them."""

    scales: Sequence[tuple[int, int]] = sorted(_SCALES, key=lambda scale: -scale[0] * scale[1])
    """The columns and rows that a step may take, the roomiest first."""
    staggered = False
    """Whether every second row is moved by half a step, so that slanting lines are steep."""
    named_beside = True
    named_in_place = False
    """Whether each point is drawn as its name, with no symbol beside it."""

    def __init__(self, board: Board, look: Look, across: int, down: int, room: Spot | None = None) -> None:
        """With `room`, the board is stretched to take that many columns and rows."""
        self.board, self.look, self.across, self.down = board, look, across, down
        self.plan = plan = plan_of(board)
        self.names = [clipped(safe(point.name, look), self._longest_name()) for point in board.points]
        self.rows_a_step = down / (math.sqrt(3) / 2) if self.staggered else down
        self.columns_a_step = float(across)
        self.left, self.top, right, bottom = self._margins()
        if room:
            self.columns_a_step = _stretched(across, room[0] - self.left - right - 1, plan.width)
            self.rows_a_step = _stretched(down, room[1] - self.top - bottom - 1, plan.height)
        column, row = self.spot(plan.width, plan.height)
        self.width, self.height = column + right + 1, row + bottom + 1
        self._paths: dict[int, list[Stroke]] = {}

    def _longest_name(self) -> int:
        return _LONGEST_NAME

    def _margins(self) -> tuple[int, int, int, int]:
        """The room at the left, top, right and bottom. Here it is just enough to centre each name under its point."""
        spots = zip(self.names, self.plan.positions, strict=True)
        halves = [((len(places(name)) - 1) // 2, x) for name, (x, _) in spots]
        left = max(1, *(math.ceil(half - x * self.across) for half, x in halves))
        right = max(2, *(math.ceil(half - (self.plan.width - x) * self.across) for half, x in halves))
        return left, int(self.down < 3), right, 1

    def spot(self, x: float, y: float) -> Spot:
        across, down = x * self.columns_a_step, y * self.rows_a_step
        return self.left + math.floor(across + 0.5), self.top + math.floor(down + 0.5)

    def place(self, position: Position) -> Spot:
        """Where a position of the board lies."""
        return self.spot(*self.plan.at(position))

    def middle(self, on: str, index: int) -> Spot:
        if on == "points":
            return self.points[index]
        if on == "cells":
            return self.place(self.board.cells[index].centre)
        path = self.path(index)
        return path[len(path) // 2][0] if path else self.points[self.board.links[index].end]

    def covered(self, point: int) -> list[Spot]:
        """The whole rectangle of a large point."""
        if not (corners := [self.place(square) for square in self.board.points[point].covers]):
            return []
        (left, top), (right, bottom) = min(corners), max(corners)
        return [(column, row) for column in range(left, right + 1) for row in range(top, bottom + 1)]

    def ends(self, link: int) -> tuple[Spot, Spot]:
        """Parallel links lie a row, or two columns, apart."""
        drawn = self.board.links[link & ~1]
        start, end = (
            map(self.place, drawn.course) if drawn.course else (self.points[drawn.start], self.points[drawn.end])
        )
        level = abs(end[0] - start[0]) > 2.5 * abs(end[1] - start[1])
        across, down = (0, math.ceil(drawn.shift)) if level else (round(2 * drawn.shift), 0)
        return (start[0] + across, start[1] + down), (end[0] + across, end[1] + down)

    @cached_property
    def points(self) -> list[Spot]:
        return [self.spot(x, y) for x, y in self.plan.positions]

    def path(self, link: int) -> list[Stroke]:
        """The strokes between a link's two points. A link and its reverse have the same."""
        if (found := self._paths.get(link >> 1)) is None:
            found = self._paths[link >> 1] = strokes(*self.ends(link))
        return found

    def smooth(self, link: int, *, thick: bool) -> dict[Spot, str]:
        """A slanting link in blocks if it is thick and in braille if not, or nothing if its strokes serve better.

        Output without colour may be going to a file or a screen reader, where strokes say more than dots. Links
        between towns run at any angle, though, and strokes cannot tell them apart.
        """
        start, end = self.ends(link)
        is_plain = self.look.ascii or not (self.look.colour or self.named_in_place)
        if self.staggered or is_plain or start[0] == end[0] or start[1] == end[1]:
            return {}
        return slanting_line(start, end, solid=thick)

    @cached_property
    def cells(self) -> list[list[list[Spot]]]:
        """The inside of each cell, as rows of spots, the widest first."""
        return [self._inside(cell) for cell in self.board.cells]

    def _inside(self, cell: Cell) -> list[list[Spot]]:
        """Two short rows, which fit in most shapes."""
        column, row = self.place(cell.centre)
        return [[(column + shift, top) for shift in (-1, 0, 1)] for top in (row, row - 1)[: 1 + (self.down > 2)]]

    @property
    def roomy(self) -> bool:
        """Whether undrawn links can be shown without drowning the rest."""
        if self.look.ascii and self.plan.region_of:
            return False
        return self.across >= 10 and self.down >= 4 if self.named_beside else self.down >= 3


class _FreeLayout(TextLayout):
    """Points that would hide one another are nudged apart."""

    @cached_property
    def points(self) -> list[Spot]:
        found, taken = [], set[Spot]()
        for position in self.plan.positions:
            column, row = self._free_spot_near(self.spot(*position), taken)
            found.append((column, row))
            taken.update((column + shift, row) for shift in range(-2, 3))
        return found

    def _free_spot_near(self, spot: Spot, taken: set[Spot]) -> Spot:
        for reach in range(_FURTHEST_NUDGE + 1):
            for down in sorted(range(-reach, reach + 1), key=abs):
                for across in sorted(range(-2 * reach, 2 * reach + 1), key=abs):
                    column, row = near = spot[0] + across, spot[1] + down
                    if near not in taken and 1 <= column < self.width - 2 and 0 <= row < self.height:
                        return near
        return spot


class _TownsLayout(_FreeLayout):
    """A free board without symbols. Its links run from name to name, and it fills the room that there is."""

    named_in_place = True

    def __init__(self, board: Board, look: Look, across: int, down: int, room: Spot | None = None) -> None:
        super().__init__(board, look, across, down, room)
        widths = [len(places(name)) for name in self.names]
        in_order = sorted(range(len(widths)), key=lambda point: self.points[point][::-1])
        for one, other in pairwise(in_order):  # names in one row are cut until there is a space between them
            (left, row), (right, next_row) = self.points[one], self.points[other]
            while row == next_row and left + widths[one] // 2 + 1 >= right - (widths[other] - 1) // 2:
                if widths[longer := max(one, other, key=widths.__getitem__)] <= _STUB:
                    break
                widths[longer] -= 1
        self.names = _told_apart([safe(point.name, look) for point in board.points], widths)

    def _longest_name(self) -> int:
        """A longer name would hide the links round it."""
        return min(max(round(self.across * 1.3), _SHORT_NAME), _LONGEST_NAME)

    def _margins(self) -> tuple[int, int, int, int]:
        left, _, right, _ = super()._margins()
        return left, 0, right, 0


class _SquareLayout(TextLayout):
    """The points are known by the headings of their columns and rows. These scales keep the diagonals straight."""

    scales, named_beside = ((8, 4), (6, 3), (4, 2)), False

    def _margins(self) -> tuple[int, int, int, int]:
        return max(map(len, self.plan.rows.values())) + 3, 1 + (self.down > 2), 2, 0


class _TriangularLayout(TextLayout):
    """The margins leave room for the name of a point on the rim."""

    scales, staggered, named_beside = ((8, 4), (6, 3)), True, False

    def _margins(self) -> tuple[int, int, int, int]:
        side = max(len(places(name)) for name in self.names) // 2 + 2
        for_labels = int(any(point.label for point in self.board.points))
        return side, for_labels, side, for_labels

    @property
    def roomy(self) -> bool:
        return False

    def middle(self, on: str, index: int) -> Spot:
        if on != "cells":
            return super().middle(on, index)
        widest = self.cells[index][0]
        return widest[len(widest) // 2]

    def _inside(self, cell: Cell) -> list[list[Spot]]:
        corners = sorted((self.points[corner] for corner in cell.corners), key=lambda spot: spot[1])
        tip, base = (corners[-1], corners[0]) if corners[0][1] == corners[1][1] else (corners[0], corners[-1])
        towards_base = 1 if base[1] > tip[1] else -1
        return [
            [(tip[0] + shift, tip[1] + depth * towards_base) for shift in range(1 - depth, depth)]
            for depth in range(self.down - 1, 0, -1)
        ]


class _SheetLayout(TextLayout):
    scales: Sequence[tuple[int, int]] = ((8, 4), (6, 2), (4, 2))
    named_beside = False

    def _margins(self) -> tuple[int, int, int, int]:
        return 3, 1 + 2 * self.staggered, 0, 2 * self.staggered

    def _inside(self, cell: Cell) -> list[list[Spot]]:
        column, row = self.place(cell.centre)
        across, down = self.across // 2 - 1, self.down // 2 - 1
        return [[(column + x, row + y) for x in range(-across, across + 1)] for y in range(-down, down + 1)]


class _SeveralEndsLayout(_SheetLayout):
    scales = ((12, 6), (8, 4))


class _HoneycombLayout(_SheetLayout):
    scales, staggered = ((12, 6), (8, 4)), True


def _told_apart(names: list[str], widths: list[int]) -> list[str]:
    """The names cut to these widths. One that could then be another ends with the letters in which they differ."""
    cut = []
    for name, width in zip(names, widths, strict=True):
        start = clipped(name, width)
        alike = [other for other in names if other != name and other.startswith(start)]
        own = next((at for at in range(len(name)) if not any(each.startswith(name[: at + 1]) for each in alike)), 0)
        end = clipped(name[own:], width // 3) if own >= len(start) else ""
        cut.append(clipped(name, width - len(places(end))) + end)
    return cut


def _stretched(step: int, room: int, steps: float) -> float:
    return min(max(step, room / steps), step * _MOST_STRETCH) if steps else step


def strokes(start: Spot, end: Spot) -> list[Stroke]:
    """A straight line between two spots, without them."""
    (left, top), (right, bottom) = sorted((start, end))
    across, down = right - left, bottom - top
    slant = "\\" if down > 0 else "/"
    if across > 2.5 * abs(down):
        rows = [top + math.floor(down * step / across + 0.5) for step in range(across + 1)]
        return [
            ((left + step, rows[step]), "-" if rows[step] == rows[step - 1] else slant) for step in range(1, across)
        ]
    steps = abs(down)
    way = "|" if across * 2 < steps else slant
    return [
        ((left + math.floor(across * step / steps + 0.5), top + step * down // steps), way) for step in range(1, steps)
    ]


def joined(lines: Iterable[tuple[Spot, Spot]]) -> dict[Spot, int]:
    """The spots of some level and upright lines, each with the directions in which the lines go on from it."""
    joins: dict[Spot, int] = {}
    for start, end in lines:
        for x, y in (start, *(spot for spot, _ in strokes(start, end)), end):
            for to_x, to_y in (start, end):
                ways = UP * (to_y < y) | DOWN * (to_y > y) | LEFT * (to_x < x) | RIGHT * (to_x > x)
                joins[x, y] = joins.get((x, y), 0) | ways
    return joins


def _layout_class(board: Board) -> type[TextLayout]:
    match board.lattice:
        case HoneycombSheet():
            return _HoneycombLayout
        case TileSheet():
            return _SeveralEndsLayout if board.has_several_ends else _SheetLayout
        case TriangularLattice():
            return _TriangularLayout
        case FreeLattice():
            return _FreeLayout if board.symbols else _TownsLayout
    return _SquareLayout if plan_of(board).columns else TextLayout


@lru_cache(maxsize=16)
def _layouts(board: Board, look: Look) -> list[TextLayout]:
    layout = _layout_class(board)
    return [layout(board, look, *scale) for scale in layout.scales]


@lru_cache(maxsize=16)
def layout_for(board: Board, look: Look, width: int | None, height: int | None) -> TextLayout:
    """The roomiest layout that fits, or else the smallest."""
    layouts = _layouts(board, look)
    for layout in layouts:
        if (width is None or layout.width <= width) and (height is None or layout.height <= height):
            if layout.named_in_place and width and height:
                return _TownsLayout(
                    board, look, layout.across, layout.down, (width, height - height // 12)
                )  # the key needs a row or two
            return layout
    return layouts[-1]
