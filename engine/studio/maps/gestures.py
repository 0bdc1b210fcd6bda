"""What can be done to a sketch. Each public method is a gesture, and its parameters are the gesture's fields."""

from linework.engine.errors import UsageError
from linework.engine.mapmaking.sketch import HEADING, Line, banks_of
from linework.engine.studio.maps.link_gestures import LinkGestures
from linework.engine.studio.maps.piece_gestures import PieceGestures
from linework.engine.studio.maps.sheet_gestures import SheetGestures
from linework.engine.studio.maps.station_gestures import StationGestures


class Gestures(StationGestures, LinkGestures, PieceGestures, SheetGestures):
    def title(self, key: str, text: str) -> None:
        if key not in HEADING or not (text.strip() or key != "name"):
            raise UsageError("A map needs a name.")
        self._sketch.heading[key] = text.strip()

    def _line(self, corners: list[tuple[float, float]]) -> Line:
        return [list(self._rounded(x, y)) for x, y in corners]

    def course(self, border: str, line: list[tuple[float, float]]) -> None:
        """With no line, the border's line is taken away. Its areas stay."""
        if len(line) == 1:
            raise UsageError("Draw it as a line, from one side of the map to another.")
        self._sketch.families.pop(banks_of(border), None)
        self._sketch.courses.pop(border, None)
        if line:
            self._sketch.courses[border] = self._line(line)

    def water(self, border: str, outline: list[tuple[float, float]]) -> None:
        if banks_of(border) in self._sketch.families:
            raise UsageError(f"This map knows only the banks of its {border}. Draw that as a line first.")
        if len({*map(tuple, corners := self._line(outline))}) < 3:
            raise UsageError("Draw all the way round the water.")
        self._sketch.waters.setdefault(border, []).append(corners)

    def drain(self, border: str, position: int) -> None:
        """Takes away one of a border's areas."""
        areas = self._sketch.waters.get(border, [])
        if position not in range(len(areas)):
            raise UsageError("That water is no longer there.")
        del areas[position]
        if not areas:
            del self._sketch.waters[border]

    def paint(self, tile: str, on: str, number: int, mark: str) -> None:
        """For a hexagon. With no mark, the point or cell is plain again."""
        board, marks = self._text.board, self._sketch.surfaces.get((tile, on))
        in_slot = board.placements[0][0] if board.placements else ()
        if marks is None or number not in (in_slot if tile else range(len(getattr(board, on)))):
            raise UsageError("That cannot be painted.")
        for numbers in marks.values():
            numbers.discard(number)
        if mark:
            marks.setdefault(mark, set()).add(number)
