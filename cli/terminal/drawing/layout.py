"""Where each point, link and cell of a board falls on the character grid, at each scale."""

import math
from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import count

from linework.cli.terminal.drawing.braille import braille_line
from linework.cli.terminal.drawing.canvas import Spot, clipped, places
from linework.cli.terminal.drawing.look import Look
from linework.cli.terminal.drawing.text import safe
from linework.engine.core.board.model import Board, Cell, Position
from linework.engine.pictures.board_outline import plan_of

Stroke = tuple[Spot, str]
"""A spot on a line, and the way the line runs there: one of - | / \\."""

_FREE_SCALES = [
    (across, down) for across in (16, 12, 10, 9, 8, 7, 6) for down in range(2, 8) if 1.5 <= across / down <= 3
]
# Columns and rows to a step, roomiest first. These keep a lattice's diagonals straight.
_SCALES = {
    "square": ((8, 4), (6, 3), (4, 2)),
    "named": sorted(_FREE_SCALES, key=lambda scale: -scale[0] * scale[1]),
    "triangular": ((8, 4), (6, 3)),
    "sheet": ((8, 4), (6, 2), (4, 2)),
    "honeycomb": ((12, 6), (8, 4)),
}
_LONGEST_NAME = 14


class Layout:
    def __init__(self, board: Board, look: Look, across: int, down: int) -> None:
        self.board, self.look, self.across, self.down = board, look, across, down
        self.plan = plan = plan_of(board)
        self.names = [clipped(safe(point.name, look), _LONGEST_NAME) for point in board.points]
        self.sheet = board.lattice == "sheet"
        self.triangular = _kind(board) in ("triangular", "honeycomb")
        self.named_beside = _kind(board) == "named"
        self._rows_a_step = down / (math.sqrt(3) / 2) if self.triangular else down
        longest = max((len(places(name)) for name in self.names), default=0)
        if self.sheet:
            self.left, self.top, right, bottom = 3, 1 + 2 * self.triangular, 0, 2 * self.triangular
        elif self.triangular:
            self.left, self.top, right, bottom = longest // 2 + 2, 0, longest // 2 + 2, 0
        elif self.named_beside:
            # Just enough for each name to be centred under its point.
            halves = [
                ((len(places(name)) - 1) // 2, x) for name, (x, _) in zip(self.names, plan.positions, strict=True)
            ]
            self.left, self.top, bottom = (
                max(1, *(math.ceil(half - x * across) for half, x in halves)),
                int(down < 3),
                1,
            )
            right = max(2, *(math.ceil(half - (plan.width - x) * across) for half, x in halves))
        else:
            self.left, self.top, right, bottom = max(map(len, plan.rows.values())) + 3, 1 + (down > 2), 2, 0
        column, row = self.spot(plan.width, plan.height)
        self.width, self.height = column + right + 1, row + bottom + 1
        self._paths: dict[int, list[Stroke]] = {}

    def spot(self, x: float, y: float) -> Spot:
        return self.left + math.floor(x * self.across + 0.5), self.top + math.floor(y * self._rows_a_step + 0.5)

    def place(self, position: Position) -> Spot:
        """Where a position of the board lies."""
        return self.spot(*self._in_plan(position))

    @cached_property
    def _in_plan(self) -> Callable[[Position], Position]:
        points, (x, y) = self.board.points, self.plan.positions[0]
        span = max(
            max(p.x for p in points) - min(p.x for p in points), max(p.y for p in points) - min(p.y for p in points)
        )
        xs, ys = zip(*self.plan.positions, strict=True)
        scale = max(max(xs) - min(xs), max(ys) - min(ys)) / span if span else 1
        return lambda at: (x + (at[0] - points[0].x) * scale, y + (at[1] - points[0].y) * scale)

    def middle(self, on: str, index: int) -> Spot:
        if on == "points":
            return self.points[index]
        if on == "cells" and self.board.lattice != "triangular":
            return self.place(self.board.cells[index].centre)
        spots = self.cells[index][0] if on == "cells" else [spot for spot, _ in self.path(index)]
        return spots[len(spots) // 2] if spots else self.points[self.board.links[index].end]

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
        wanted = [self.spot(x, y) for x, y in self.plan.positions]
        if self.board.lattice != "free":
            return wanted
        found, taken = [], set[Spot]()
        for spot in wanted:
            column, row = self._free_spot_near(spot, taken)
            found.append((column, row))
            taken.update((column + shift, row) for shift in range(-2, 3))
        return found

    def _free_spot_near(self, spot: Spot, taken: set[Spot]) -> Spot:
        """Points that would hide one another are nudged apart."""
        for reach in count():
            for down in sorted(range(-reach, reach + 1), key=abs):
                for across in sorted(range(-2 * reach, 2 * reach + 1), key=abs):
                    column, row = near = spot[0] + across, spot[1] + down
                    if near not in taken and 1 <= column < self.width - 2 and 0 <= row < self.height:
                        return near
            if reach > 12:
                break
        return spot

    def path(self, link: int) -> list[Stroke]:
        """The strokes between a link's two points. A link and its reverse have the same."""
        if (found := self._paths.get(link >> 1)) is None:
            found = self._paths[link >> 1] = strokes(*self.ends(link))
        return found

    def smooth(self, link: int, *, thick: bool) -> dict[Spot, str]:
        """A slanting link in braille, or nothing if its strokes serve better.

        Output without colour may be going to a file or a screen reader, where strokes say more than dots.
        """
        start, end = self.ends(link)
        if self.triangular or self.look.ascii or not self.look.colour or start[0] == end[0] or start[1] == end[1]:
            return {}
        return braille_line(start, end, thick=thick)

    @cached_property
    def cells(self) -> list[list[list[Spot]]]:
        """The inside of each cell, as rows of spots, the widest first."""
        if self.board.lattice != "triangular":
            return [self._inside(cell) for cell in self.board.cells]
        found = []
        for cell in self.board.cells:
            corners = sorted((self.points[corner] for corner in cell.corners), key=lambda spot: spot[1])
            tip, base = (corners[-1], corners[0]) if corners[0][1] == corners[1][1] else (corners[0], corners[-1])
            towards_base = 1 if base[1] > tip[1] else -1
            found.append(
                [
                    [(tip[0] + shift, tip[1] + depth * towards_base) for shift in range(1 - depth, depth)]
                    for depth in range(self.down - 1, 0, -1)
                ]
            )
        return found

    def _inside(self, cell: Cell) -> list[list[Spot]]:
        """On a sheet, all that lies within the sides. Elsewhere two short rows, which fit in most shapes."""
        column, row = self.place(cell.centre)
        if not self.sheet:
            return [[(column + shift, top) for shift in (-1, 0, 1)] for top in (row, row - 1)[: 1 + (self.down > 2)]]
        across, down = self.across // 2 - 1, self.down // 2 - 1
        return [[(column + x, row + y) for x in range(-across, across + 1)] for y in range(-down, down + 1)]

    @property
    def roomy(self) -> bool:
        """Whether undrawn links can be shown without drowning the rest."""
        return self.triangular or (self.across >= 10 and self.down >= 4 if self.named_beside else self.down >= 3)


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


def _kind(board: Board) -> str:
    if board.lattice == "sheet":
        return "sheet" if len(board.cells[0].sides) == 4 else "honeycomb"
    return "triangular" if board.lattice == "triangular" else "square" if plan_of(board).columns else "named"


@lru_cache(maxsize=16)
def _layouts(board: Board, look: Look) -> list[Layout]:
    return [Layout(board, look, *scale) for scale in _SCALES[_kind(board)]]


def layout_for(board: Board, look: Look, width: int | None, height: int | None) -> Layout:
    """The roomiest layout that fits, or else the smallest."""
    layouts = _layouts(board, look)
    for layout in layouts:
        if (width is None or layout.width <= width) and (height is None or layout.height <= height):
            return layout
    return layouts[-1]
