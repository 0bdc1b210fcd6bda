"""The proper names on a board whose points are bare. They lie on the ground, as the names on a street map do."""

import math
from collections.abc import Iterator

from linework.engine.core.bits import members
from linework.engine.pictures.board_frames import BoardFrame
from linework.engine.pictures.captions import Captions, Line
from linework.engine.pictures.page import Box, around, middle, polar
from linework.engine.pictures.plane import Xy

_SIZES = (0.15, 0.135, 0.12)  # in steps
_WIDTHS = (0.92, 1.4, 0.7)
_BADGE_OUT, _BADGE, _CELL, _SIGN, _GAP = 0.29, 0.17, 0.29, 0.17, 0.08  # in steps, all from the middles
_SIDES = (270, 90, 0, 180, 315, 225, 45, 135)  # above comes first, since a screen writes a point's own name below it
_TURNS = (0, 30, -30, 60, -60, 90, -90)


class PlaceNames(Captions):
    """A name keeps clear of the signs in marked cells. On the rim it stands off the board, beyond the point's badge."""

    def __init__(self, frame: BoardFrame) -> None:
        board, step = frame.board, frame.step
        self._badges = {
            point: polar(frame.spots[point], _BADGE_OUT * step, outward)
            for point in members(board.point_marks.get("rim", 0))
            if (outward := frame.outward(point)) is not None
        }
        marked = {cell for cells in board.cell_marks.values() for cell in members(cells)}
        self._cells = [around(middle(frame.corners(cell)), _CELL * step) for cell in sorted(marked)]
        self._signs = [box.inset((_CELL - _SIGN) * step) for box in self._cells]
        gates = {point for mark, points in board.point_marks.items() if mark != "rim" for point in members(points)}
        self._signs += [around(spot, _BADGE * step) for point, spot in self._badges.items() if point in gates]
        super().__init__(frame)

    def _name_point(self, point: int, texts: list[Line]) -> None:
        """In the largest size that is clear of all signs and other names, and off the marked cells if it can be."""
        for size in (self._frame.step * share for share in _SIZES):
            if free := {box: lines for box, lines in self._places(point, texts, size) if self._is_free(box)}:
                box = min(free, key=lambda box: sum(map(box.overlap, self._cells)) / size**2 // 0.5)
                self._names.add(box.inset(-size * 0.2))
                self._placed.append((point, box, free[box], size))
                return

    def _growth(self, point: int | None) -> float:
        """A laptop shows those that do not meet. A phone shows those outside the board, and the rest on zooming."""
        return 2.5 if point in self._badges else 1.75

    def _is_free(self, box: Box) -> bool:
        is_within = box.overlap(self._frame.room) > 0.999 * box.width * box.height
        return is_within and not self._names.cost(box) and not any(map(box.overlap, self._signs))

    def _places(self, point: int, texts: list[Line], size: float) -> Iterator[tuple[Box, list[Line]]]:
        frame = self._frame
        blocks = [self._block(texts, frame.step * share, size) for share in _WIDTHS]
        ways: list[tuple[Xy, float, float]] = [(frame.spots[point], _GAP, side) for side in _SIDES]
        if point in self._badges and (outward := frame.outward(point)) is not None:
            ways[:0] = [(self._badges[point], _BADGE + 0.02, outward + turn) for turn in _TURNS]
        for (x, y), gap, angle in ways:
            across, down = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            for lines, width, height in blocks:
                # It moves that way until it is clear of the square round the spot.
                clear = (gap * frame.step + side / 2 for side in (width, height))
                away = min(reach / max(abs(part), 1e-9) for reach, part in zip(clear, (across, down), strict=True))
                yield Box(x + across * away - width / 2, y + down * away - height / 2, width, height), lines
