"""A sheet of cells as the things that can be changed on it: its cells, their marks, its exits and its tiles."""

from dataclasses import dataclass
from math import dist
from typing import Any

from linework.engine.core.bits import members
from linework.engine.core.board.geometry import UNIT
from linework.engine.core.board.lattices import TileSheet
from linework.engine.core.board.model import Board, Position
from linework.engine.core.board.words import square_of

Square = tuple[int, int]
End = tuple[Square, str]
"""A cell, and the name of one of its track ends."""
Track = tuple[str, ...]
"""One end, for a track to the middle; or two, clockwise, for a track that passes by."""
MIDDLE = "middle"


@dataclass
class SheetSketch:
    shape: TileSheet
    cells: set[Square]
    cell_marks: dict[str, set[Square]]
    listed: set[str]
    """The marks that the file lists. The others are letters in the drawing, so a cell has at most one of those."""
    end_marks: dict[str, set[End]]
    tiles: dict[str, dict[str, set[Track]]]

    def middle(self, square: Square) -> Position:
        x, y = self.shape.place((square[0] * UNIT, square[1] * UNIT))
        return x / UNIT, y / UNIT

    def beyond(self, end: End) -> Square:
        """The square on the other side of a track end."""
        (column, row), (x, y) = end[0], self.middle(end[0])
        across, down = end_positions(self.shape)[end[1]]
        around = ((column + a, row + b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b)
        return min(around, key=lambda square: dist(self.middle(square), (x + across, y + down)))

    def is_on_rim(self, end: End) -> bool:
        return end[0] in self.cells and end[1] in self.shape.ends and self.beyond(end) not in self.cells


def end_positions(shape: TileSheet) -> dict[str, Position]:
    """Where each track end lies, as seen from the middle of its cell."""
    return {name: (x / UNIT, y / UNIT) for name, (x, y) in shape.ends.items()}


def sheet_sketch_of(data: dict[str, Any], board: Board) -> SheetSketch | None:
    if not isinstance(shape := board.lattice, TileSheet):
        return None
    squares = [square for cell in board.cells if (square := square_of(cell.name))]
    ends: dict[int, End] = {}
    for square, cell in zip(squares, board.cells, strict=True):
        for name, point in zip((MIDDLE, *shape.ends), (cell.middle, *cell.sides), strict=True):
            ends.setdefault(point, (square, name))
    names = {position: name for name, position in end_positions(shape).items()}
    return SheetSketch(
        shape,
        set(squares),
        {mark: {squares[cell] for cell in members(bits)} for mark, bits in board.cell_marks.items()},
        set(data.get("marks", ())),
        {mark: {ends[point] for point in members(bits)} for mark, bits in board.point_marks.items() if mark != "rim"},
        {
            layout.tile: {
                sort: {tuple(names[end] for end in stroke if end in names) for stroke in strokes}
                for sort, strokes in layout.strokes.items()
                if strokes
            }
            for layout in board.layouts
            if not layout.turns and not layout.mirrored
        },
    )
